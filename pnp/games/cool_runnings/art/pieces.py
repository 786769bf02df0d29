"""Each seat's colour and symbol, the ice token and the mascot."""

from pnp.games.cool_runnings.art.brush import DEEP_ICE, FLAME, ICE, NAVY, WATER, Brush
from pnp.games.cool_runnings.art.cube import block, drop, runner
from pnp.games.cool_runnings.art.signs import snowflake
from pnp.paper.colour import is_dark
from pnp.paper.drawing import WHITE, Drawing, Figure, Shape, circle, ellipse, outline, place
from pnp.paper.lettering import numeral
from pnp.paper.settings import Ink

# Blue diamond, yellow star, green triangle, pink heart, purple moon and orange square.
_SEATS = (
    ("#1f6ad4", "M0 -5 L4 0 L0 5 L-4 0 Z"),
    ("#ffd23c", "M0 -5 L1.4 -1.8 L4.8 -1.5 L2.2 0.8 L3 4.1 L0 2.4 L-3 4.1 L-2.2 0.8 L-4.8 -1.5 L-1.4 -1.8 Z"),
    ("#1c8440", "M0 -4.8 L4.3 3 L-4.3 3 Z"),
    ("#fa8fc0", "M0 4.5 C-9 -1.5 -2.5 -6.8 0 -2.2 C2.5 -6.8 9 -1.5 0 4.5 Z"),
    ("#6a35b0", "M1 -4.5 C-6.2 -4.6 -6.4 4.6 0.4 4.6 Q3 4.5 4.3 2.2 C-0.6 3.2 -2.4 -1.8 1 -4.5 Z"),
    ("#f98a24", "M-3.3 -3.3 L3.3 -3.3 L3.3 3.3 L-3.3 3.3 Z"),
)


def seat_colour(seat: int) -> str:
    """Seats count from 0."""
    return _SEATS[seat][0]


def seat_symbol(seat: int, brush: Brush) -> Figure:
    """10 units across, for a ground of the seat's colour."""
    colour, path = _SEATS[seat]
    return brush.solid(outline(path), brush.edge(colour) if brush.spare else WHITE if is_dark(colour) else NAVY)


def badge(seat: int, brush: Brush) -> list[Shape]:
    """The seat's symbol on a disc 10 units across."""
    disc = Brush(brush.ink, 0.45).body(circle(0, 0, 4.75), seat_colour(seat))
    return [disc, place(seat_symbol(seat, brush), scale=0.68)]


def ice_chip(brush: Brush) -> list[Shape]:
    """What stands for an ice token: a faceless cube 10 units across."""
    return [place(block(Brush(brush.ink, 3)), scale=0.21)]


def piece(seat: int, ink: Ink) -> Drawing:
    """8 × 8 mm. Seats count from 0."""
    return Drawing(8, 8, (place(badge(seat, Brush(ink)), 4, 4, 0.8),), f"piece-{seat}")


def token(ink: Ink, worth: int | None = None) -> Drawing:
    """8 × 8 mm."""
    brush = Brush(ink)
    chip = place(ice_chip(brush), 4, 4, 0.8)
    if worth is None:
        return Drawing(8, 8, (chip,), "ice-token")
    figure = numeral(str(worth), 3.4, 4.6, min(3.6, 5.4 / len(str(worth))), brush.tone(NAVY))
    return Drawing(8, 8, (chip, figure), f"ice-token-{worth}")


def mascot(ink: Ink) -> Drawing:
    """The running cube, 60 × 50 mm, for a white or pale ground."""
    brush = Brush(ink)
    shapes = [
        *brush.wash(ellipse(-4, 44, 50, 4), ICE),
        brush.line("M-66 -12 L-42 -12 M-58 -2 L-46 -2 M-68 8 L-48 8 M-62 20 L-50 20", WATER, 1.2),
        drop(brush, -34, -24, 0.9, 110),
        drop(brush, -46, -30, 0.7, 105),
        *(snowflake(brush.tone(DEEP_ICE), *spot) for spot in ((40, -34, 1.3), (43, 18, 0.9), (-60, -38, 1))),
        *runner(brush, FLAME),
    ]
    return Drawing(60, 50, (place(shapes, 35, 25, 0.5),))

"""The track's spaces and ends, as the tiles and the rulebook's diagrams draw them."""

from collections.abc import Sequence
from functools import cache
from itertools import product

from pnp.games.cool_runnings.art import brush as colours
from pnp.games.cool_runnings.art.brush import DEEP_ICE, FLAME, FORWARD, FROST, NAVY, SUN, WATER, Brush, move_colour
from pnp.games.cool_runnings.art.course import Course
from pnp.games.cool_runnings.art.signs import arrow, signed, snowflake
from pnp.paper.colour import mix
from pnp.paper.drawing import WHITE, Drawing, Figure, Outline, Shape, circle, outline, place, polyline, rectangle
from pnp.paper.lettering import numeral
from pnp.paper.settings import Ink
from pnp_engine.games.cool_runnings.rules import ICE, LAVA, PLAIN, Space

_FLAME = outline(
    "M0 3.5 C-3.4 3.5 -3.6 0.2 -2.2 -1.6 Q-1.9 -0.6 -1.3 -0.4 C-1.6 -2 -0.8 -3.2 0.5 -3.9 "
    "C0.3 -2.4 1.3 -1.8 1.6 -0.7 Q2.2 -1 2.3 -1.7 C3.6 0.4 3.2 3.5 0 3.5 Z"
)
_SHIELD = outline("M0 -3.6 Q1.5 -2.7 3 -2.7 C3.2 1 2.4 2.6 0 3.8 C-2.4 2.6 -3.2 1 -3 -2.7 Q-1.5 -2.7 0 -3.6 Z")


def space_shapes(kind: Space, brush: Brush, heading: float = 0) -> list[Shape]:
    """A disc 10 units across about (0, 0), on a track that runs this many degrees clockwise from rightwards."""

    def disc(fill: str, rim: str) -> Figure:
        return Figure(circle(0, 0, 5 - brush.width / 2), brush.ground(fill), brush.tone(rim), brush.width)

    if kind == LAVA:
        return [
            disc(mix(SUN, WHITE, 0.55), FLAME),
            brush.body(_FLAME, FLAME),
            *brush.wash("M0 3.1 C-2.2 3.1 -1.8 1 0 -0.4 C1.8 1 2.2 3.1 0 3.1 Z", SUN),
            brush.line("M-1.3 0.7 L-0.4 1.1 M1.3 0.7 L0.4 1.1 M-0.8 2 Q0 2.7 0.8 2", NAVY, 0.9),
            *(brush.solid(circle(x, 1.3, 0.22)) for x in (-0.75, 0.75)),
        ]
    if kind == ICE:
        flake = snowflake(brush.tone(FORWARD), 0, -0.1, 0.44, 0.75)
        return [disc(colours.ICE, WATER), brush.body(_SHIELD, WHITE), flake]
    if kind == PLAIN:
        return [disc(WHITE, NAVY)]
    move = int(kind)
    tone, turn = brush.tone(move_colour(move)), heading + (180 if move < 0 else 0)
    pointer = Figure(outline("M3.2 -1.3 L4.4 0 L3.2 1.3 Z"), tone, tone, 0.2)
    tail = Figure(outline("M-4.1 -0.9 L-3.4 0 L-4.1 0.9"), None, tone, 0.35)
    return [
        disc(mix(move_colour(move), WHITE, 0.88), move_colour(move)),
        place([pointer, tail], turn=turn),
        numeral(signed(move), 0, 0, 2.9, tone),
    ]


def chequers(x: float, y: float, columns: int, rows: int, side: float, brush: Brush) -> list[Shape]:
    dark = (cell for cell in product(range(columns), range(rows)) if sum(cell) % 2 == 0)
    squares = tuple(step for at, down in dark for step in rectangle(x + at * side, y + down * side, side, side))
    frame = Figure(rectangle(x, y, columns * side, rows * side), WHITE, brush.tone(NAVY), side / 10)
    return [frame, brush.solid(squares, DEEP_ICE if brush.spare else NAVY)]


def space(kind: Space, ink: Ink) -> Drawing:
    """10 × 10 mm, on a track that runs to the right."""
    return Drawing(10, 10, (place(space_shapes(kind, Brush(ink, 0.35)), 5, 5),), f"space-{kind}")


def start(ink: Ink) -> Drawing:
    """10 × 10 mm: a pen with an arrow."""
    brush = Brush(ink, 0.35)
    shapes = (brush.body(rectangle(0.2, 0.2, 9.6, 9.6, 2), FROST), place(brush.solid(arrow(7, 5.4), FORWARD), 5, 5))
    return Drawing(10, 10, shapes, "track-start")


def finish(ink: Ink) -> Drawing:
    """10 × 10 mm: a chequered flag."""
    brush = Brush(ink, 0.6)
    shapes = (*chequers(1.4, 0.8, 4, 3, 1.95, brush), brush.line("M1.2 0.5 L1.2 9.6"))
    return Drawing(10, 10, shapes, "track-finish")


@cache
def _small_road(course: Course) -> Outline:
    return polyline(*course.points(0.8, course.length - 0.8))


def small_tile(spaces: Sequence[Space], ink: Ink) -> Drawing:
    """A whole tile, 21 × 29.7 mm. Those that touch side by side join up, half-way down."""
    brush, course = Brush(ink, 0.5), Course(21, 28, len(spaces))
    sheet, road = rectangle(0.1, 0.1, 20.8, 29.5), _small_road(course)
    shapes: list[Shape] = [Figure(road, None, brush.tone(DEEP_ICE), 0.5 if brush.spare else 1.6)]
    for kind, (x, y, heading) in zip(spaces, course.stops, strict=True):
        shapes.append(place(space_shapes(kind, brush, heading), x, y, course.road / 10))
    shapes.append(place(brush.solid(arrow(3, 3), FORWARD), 8.8, 0))
    return Drawing(21, 29.7, (Figure(sheet, WHITE, brush.tone(NAVY), 0.2), place(shapes, 10.5, 14.85)))

"""A card's face: the attack above, the move below. Lengths are those of a poker card, which other sizes scale."""

from collections.abc import Sequence
from dataclasses import dataclass

from pnp.games.cool_runnings.art.brush import NAVY, Brush, move_colour
from pnp.games.cool_runnings.art.cube import runner
from pnp.games.cool_runnings.art.pictograms import SIDE, pictogram
from pnp.games.cool_runnings.art.pieces import ice_chip
from pnp.games.cool_runnings.art.signs import arrow, emblem, signed
from pnp.paper import pictograms
from pnp.paper.area import Area
from pnp.paper.colour import is_dark, legible, mix
from pnp.paper.drawing import WHITE, Figure, Group, Picture, Shape, circle, mirrored, outline, place, polygon, rectangle
from pnp.paper.lettering import numeral
from pnp.paper.looks import Look
from pnp_engine.games.cool_runnings.rules import Card

_POKER_WIDTH, _POKER_HEIGHT = 58.1, 83.5
ROUNDING, GAP = 2.7, 1.4
# The band along the top, and the tab that hangs from each of its ends.
_BAND, _TAB_WIDTH, _TAB_HEIGHT = 6.0, 10.4, 17.6
_MOST_CHIPS = 4


@dataclass(frozen=True)
class Layout:
    """For a card of this size in mm. The halves are in the scaled lengths, from the corner inside the border."""

    width: float
    height: float

    @property
    def border(self) -> float:
        """White, since cards touch on the sheet and a stray cut must not show a neighbour's colour."""
        return min(2.7, min(self.width, self.height) / 14)

    @property
    def scale(self) -> float:
        return min((self.width - 2 * self.border) / _POKER_WIDTH, (self.height - 2 * self.border) / _POKER_HEIGHT)

    @property
    def lower(self) -> Area:
        right, bottom = ((side - 2 * self.border) / self.scale for side in (self.width, self.height))
        return Area(0, 0.73 * bottom, right, bottom)

    @property
    def upper(self) -> Area:
        return Area(0, 0, self.lower.right, self.lower.top - GAP)


def face(card: Card, cost: int | None, colour: str, picture: Picture | None, layout: Layout, brush: Brush) -> Group:
    """A picture is in mm, and takes the pictogram's place. `cost` is for the dry game."""
    shapes = [place(picture, scale=1 / layout.scale)] if picture else scene(card.attack, colour, layout.upper, brush)
    return two_halves(shapes, emblem_on(card.attack, colour, brush), card.move, cost, colour, layout, brush)


def two_halves(
    picture: Sequence[Shape],
    sign: Sequence[Shape],
    move: int,
    cost: int | None,
    colour: str,
    layout: Layout,
    brush: Brush,
) -> Group:
    """`sign` is the attack's emblem, for the corners."""
    shapes = [
        *upper_half(picture, _index(sign, move, brush), colour, layout.upper, brush),
        *_move(move, layout.lower, brush),
    ]
    if cost is not None:
        shapes.append(place(_cost(cost, brush), layout.upper.width / 2, 5.9))
    return place(shapes, layout.border, layout.border, layout.scale)


def upper_half(picture: Sequence[Shape], index: Sequence[Shape], colour: str, upper: Area, brush: Brush) -> list[Shape]:
    panel = rectangle(0, 0, upper.width, upper.height, ROUNDING)
    return [
        Group((*picture, _band(colour, upper.width, brush)), clip=panel),
        brush.line(panel, legible(colour, WHITE, 1.6), 0.22),
        *(place(index, x, 0) for x in (_TAB_WIDTH / 2, upper.width - _TAB_WIDTH / 2)),
    ]


def stage(upper: Area, between_tabs: bool = False) -> tuple[float, float, float]:
    """The centre and the side of the square for a pictogram. A small one may rise between the corner indices."""
    top = 11.5 if upper.width > 70 or between_tabs else 15
    return upper.width / 2, (top + upper.height - 2) / 2, min(upper.width - 6, upper.height - top - 2)


def rays(colour: str, upper: Area, x: float, y: float, side: float, brush: Brush) -> list[Shape]:
    reach = upper.width + upper.height
    ray = brush.wash(polygon((0, 0), (reach, -0.13 * reach), (reach, 0.13 * reach)), mix(colour, WHITE, 0.76))
    return [
        *brush.wash(upper.outline, mix(colour, WHITE, 0.86)),
        *(place(ray, x, y, turn=turn) for turn in range(0, 360, 30) if ray),
        *brush.wash(circle(x, y, 0.47 * side), mix(colour, WHITE, 0.96)),
    ]


def scene(attack: str, colour: str, upper: Area, brush: Brush, between_tabs: bool = False) -> list[Shape]:
    x, y, side = stage(upper, between_tabs)
    picture = place(pictogram(attack, brush.ink, colour), x - side / 2, y - side / 2, side / SIDE)
    return [*rays(colour, upper, x, y, side, brush), picture]


def _band(colour: str, width: float, brush: Brush) -> Figure:
    """It drips like melting ice, and its two longest drips hold the corner indices."""
    tab, foot, between = _TAB_WIDTH, _TAB_HEIGHT, width - 2 * _TAB_WIDTH
    drips = round(between / 7.5)
    step = between / (2 * drips + 1)
    path = f"M-1 -1 L-1 {foot} L{tab - 3} {foot} Q{tab} {foot} {tab} {foot - 3}"
    for at in range(2 * drips + 1):
        left, right = tab + at * step, tab + (at + 1) * step
        y = _BAND + ((3.8, 0.8, 2.2, 0.4, 3)[at // 2 % 5] if at % 2 else 0)
        bulge = y + step * (0.66 if at % 2 else -0.66)
        path += f" L{left} {y} C{left} {bulge} {right} {bulge} {right} {y}"
    path += f" L{width - tab} {foot - 3} Q{width - tab} {foot} {width - tab + 3} {foot} L{width + 1} {foot}"
    shape = outline(f"{path} L{width + 1} -1 Z")
    return Figure(shape, WHITE, brush.edge(colour), 0.25) if brush.spare else brush.solid(shape, colour)


def mark_on(colour: str, brush: Brush) -> str:
    """What shows on a ground of this colour."""
    return brush.tone(legible(colour) if brush.spare else WHITE if is_dark(colour) else legible(NAVY, colour))


def emblem_on(attack: str, colour: str, brush: Brush) -> list[Shape]:
    """The attack's emblem, for a ground of this colour."""
    return emblem(attack, mark_on(colour, brush), brush.ground(colour))


def step_pictogram(look: Look, brush: Brush) -> list[Shape]:
    return pictograms.pictogram(look.pictogram, look.colour, brush.edge(look.colour), brush.ink)


def _index(sign: Sequence[Shape], move: int, brush: Brush) -> list[Shape]:
    way, tone = (-1 if move < 0 else 1), brush.tone(move_colour(move))
    return [
        place(sign, 0, 5, 0.72),
        *brush.wash(rectangle(-4.2, 9.6, 8.4, 7, 2), WHITE),
        numeral(signed(move), 0, 12.2, 3.7, tone),
        place(Figure(outline("M-2.4 0 L2.4 0 M1.4 -0.7 L2.4 0 L1.4 0.7"), None, tone, 0.5), 0, 15.3, 1, 90 - 90 * way),
    ]


def _cost(cost: int, brush: Brush) -> list[Shape]:
    chips = cost if 0 < cost <= _MOST_CHIPS else 1
    width = 8.4 + 5.8 * chips
    return [
        Figure(rectangle(-width / 2, -4.3, width, 8.6, 4.3), WHITE, brush.tone(NAVY), 0.35),
        numeral(str(cost), 4.2 - width / 2, 0, 5, brush.tone(NAVY)),
        *(place(ice_chip(brush), 9.6 + 5.8 * at - width / 2, 0, 0.52) for at in range(chips)),
    ]


def move_arrow(move: int, brush: Brush) -> list[Shape]:
    """34 × 18 about (0, 0). Back is hollow where forward is solid, so that they differ at a glance in grey."""
    way, tone = (-1 if move < 0 else 1), brush.tone(move_colour(move))
    hollow = brush.spare or move < 0
    return [
        Figure(arrow(33, 17, way), WHITE if hollow else tone, tone, 0.4 if brush.spare else 1.2),
        numeral(signed(move), -0.6 * way, 0, 7 if brush.spare else 8.4, tone if hollow else WHITE),
    ]


def _move(move: int, lower: Area, brush: Brush) -> list[Shape]:
    colour, way = move_colour(move), -1 if move < 0 else 1
    panel = rectangle(lower.left, lower.top, lower.width, lower.height, ROUNDING)
    figure = runner(Brush(brush.ink, 2.6), colour, "keen" if move > 0 else "shocked")
    shapes = move_arrow(move, brush)
    if not brush.spare:
        shapes = [place(figure if move > 0 else mirrored(figure), -18.2 * way, 0.2, 0.195), place(shapes, 9.4 * way, 0)]
    return [
        *brush.wash(panel, mix(colour, WHITE, 0.86 if move > 0 else 0.78)),
        brush.line(panel, colour, 0.22),
        place(shapes, *lower.centre),
    ]

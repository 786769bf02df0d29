"""The lines that guide a knife, a fold or a ruler."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from pnp.paper.area import Area
from pnp.paper.colour import BLACK
from pnp.paper.drawing import WHITE, Figure, Shape, polyline
from pnp.paper.imposition import Hinge

Point: TypeAlias = tuple[float, float]
Segment: TypeAlias = tuple[Point, Point]

# Neutral, like black, so that it suits every ink.
GREY = "#666666"
LINE = 0.2
FOLD_DASH = (2.0, 1.4)
CROSS_ARM = 1.5
MARK_LENGTH = 4.0
_HALO = 0.4


def lines(
    segments: Iterable[Segment], colour: str = BLACK, width: float = LINE, dash: tuple[float, ...] = ()
) -> Figure:
    return Figure(tuple(step for segment in segments for step in polyline(*segment)), None, colour, width, dash)


def cut_guides(cards: Sequence[Area], bleed: float, limit: Area) -> list[Shape]:
    """Marks at both ends of every cut, and crosses on the corners, which outlast the first cuts."""
    corners = dict.fromkeys(
        (round(x, 4), round(y, 4)) for card in cards for x in (card.left, card.right) for y in (card.top, card.bottom)
    )
    arms = [Area(x - CROSS_ARM, y, x + CROSS_ARM, y) for x, y in corners]
    arms += [Area(x, y - CROSS_ARM, x, y + CROSS_ARM) for x, y in corners]
    ys_by_x: dict[float, list[float]] = {}
    xs_by_y: dict[float, list[float]] = {}
    for x, y in corners:
        ys_by_x.setdefault(x, []).append(y)
        xs_by_y.setdefault(y, []).append(x)
    marks = [Area(x, start, x, end) for x, ys in ys_by_x.items() for start, end in _beyond(ys, bleed)]
    marks += [Area(start, y, end, y) for y, xs in xs_by_y.items() for start, end in _beyond(xs, bleed)]
    width = _guide_width(cards, limit)
    crosses = _segments(arms, limit)
    return [lines(crosses, WHITE, width + _HALO), lines([*crosses, *_segments(marks, limit)], BLACK, width)]


def through_lines(cards: Sequence[Area], reach: Area, printable: Area) -> list[Shape]:
    """Every cut from edge to edge, so that each strip and each piece still shows where to cut it."""
    xs = sorted({round(x, 4) for card in cards for x in (card.left, card.right)})
    ys = sorted({round(y, 4) for card in cards for y in (card.top, card.bottom)})
    cuts = [((x, reach.top), (x, reach.bottom)) for x in xs] + [((reach.left, y), (reach.right, y)) for y in ys]
    width = _guide_width(cards, printable)
    return [lines(cuts, WHITE, width + _HALO / 2), lines(cuts, BLACK, width)]


def _guide_width(cards: Sequence[Area], printable: Area) -> float:
    """A printer drops the outer half of a line that lies on its margin."""
    block = Area.around(cards).grown(LINE / 2)
    return LINE if block.within(printable) == block else 1.6 * LINE


def _beyond(places: Sequence[float], bleed: float) -> list[tuple[float, float]]:
    first, last = min(places) - bleed, max(places) + bleed
    return [(first - MARK_LENGTH, first), (last, last + MARK_LENGTH)]


def _segments(strokes: Iterable[Area], limit: Area) -> list[Segment]:
    kept = (stroke.within(limit.grown(0.001)) for stroke in strokes)
    return [((left, top), (right, bottom)) for left, top, right, bottom in kept if right - left + bottom - top > 0.1]


def fold_line(fold: Hinge, limit: Area) -> Figure:
    across = (limit.left, fold.at), (limit.right, fold.at)
    down = (fold.at, limit.top), (fold.at, limit.bottom)
    return lines([down if fold.axis == "x" else across], dash=FOLD_DASH)


def ruler(x: float, y: float, length: int, height: float) -> Figure:
    """Millimetres, standing on a line that starts at (x, y)."""
    shares = (1 if at % 10 == 0 else 0.65 if at % 5 == 0 else 0.35 for at in range(length + 1))
    ticks = [((x + at, y), (x + at, y - height * share)) for at, share in enumerate(shares)]
    return lines([((x, y), (x + length, y)), *ticks], width=0.15)


def crop_marks(card: Area, distance: float) -> Figure:
    """In line with each edge, and this far from the card."""
    down = [((x, a), (x, b)) for x in (card.left, card.right) for a, b in _beyond((card.top, card.bottom), distance)]
    across = [((a, y), (b, y)) for y in (card.top, card.bottom) for a, b in _beyond((card.left, card.right), distance)]
    return lines([*down, *across])

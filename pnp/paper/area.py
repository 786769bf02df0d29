"""Rectangles on a page, and the part of the paper that a printer reaches."""

from collections.abc import Iterable
from typing import NamedTuple

from pnp.paper.drawing import Drawing, Group, Outline, Shape, place, rectangle
from pnp.paper.margins import Margins
from pnp.paper.settings import PrintSettings

# Sums of lengths such as 3 × 88.9 miss their exact value by far less than this.
ROUNDING = 1e-6


class Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def at(cls, left: float, top: float, width: float, height: float) -> "Area":
        return cls(left, top, left + width, top + height)

    @classmethod
    def around(cls, areas: Iterable["Area"]) -> "Area":
        lefts, tops, rights, bottoms = zip(*areas, strict=True)
        return cls(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def outline(self) -> Outline:
        return rectangle(self.left, self.top, self.width, self.height)

    def grown(self, by: float) -> "Area":
        return Area(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def moved(self, x: float, y: float) -> "Area":
        return Area(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def within(self, other: "Area") -> "Area":
        return Area(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))


def centred(drawing: Drawing, area: Area, turn: float = 0, scale: float = 1) -> Group:
    """The drawing, turned and scaled about its own centre, on the area's centre."""
    turned = place(drawing, scale=scale, turn=turn)
    a, b, c, d, _, _ = turned.matrix
    x, y = area.centre
    half_width, half_height = drawing.width / 2, drawing.height / 2
    return Group((drawing,), (a, b, c, d, x - a * half_width - c * half_height, y - b * half_width - d * half_height))


def whole_paper(settings: PrintSettings) -> Area:
    return Area(0, 0, settings.paper.width, settings.paper.height)


def true_area(settings: PrintSettings, margin: float | Margins) -> Area:
    """Where `true_page` may draw and still keep this margin, both in the file and as printed."""
    paper = whole_paper(settings)
    x, y = paper.centre
    across, down = (max(percent / 100, 1) for percent in settings.scale)
    top, right, bottom, left = Margins.of(margin)
    return Area(x - (x - left) / across, y - (y - top) / down, x + (x - right) / across, y + (y - bottom) / down)


def true_page(settings: PrintSettings, shapes: Iterable[Shape]) -> Drawing:
    """A page whose lengths come out true on a printer that needs `scale`."""
    paper = whole_paper(settings)
    x, y = paper.centre
    across, down = (percent / 100 for percent in settings.scale)
    matrix = (across, 0, 0, down, x * (1 - across), y * (1 - down))
    return Drawing(paper.width, paper.height, (Group(tuple(shapes), matrix),))

"""The three marks by which a Silhouette finds a sheet: Silhouette Studio's "Type 1"."""

import math
from typing import NamedTuple

from pnp.paper.area import ROUNDING, Area, true_area, whole_paper
from pnp.paper.colour import BLACK
from pnp.paper.drawing import Figure, Shape, polygon
from pnp.paper.settings import PrintSettings

BLEED = 1.0
THICKNESS = 0.5
_SQUARE = 5.0
_SHORTEST_ARM, _LONGEST_ARM = 5, 20
# An arm is centred on the inset, and none of it may be nearer to the edge than 10 mm.
_LEAST_INSET = 10.5
# White paper between a corner's mark and a card's bleed, and between a mark and any words.
_CLEAR, _CLEAR_OF_WORDS = 2.0, 6.0


class Registration(NamedTuple):
    paper: Area
    inset: float
    # Of each arm.
    length: int

    @classmethod
    def beside(cls, used: Area, settings: PrintSettings) -> "Registration":
        """With the longest arms that keep clear of what is used, which is centred on the paper."""
        paper, inset = whole_paper(settings), _inset(settings)
        # On small paper, long arms would leave no room for the ruler.
        free = min(max(used.left, used.top) - inset - _CLEAR, min(paper.width, paper.height) / 9, _LONGEST_ARM)
        return cls(paper, inset, math.floor(free + ROUNDING))

    @property
    def between(self) -> Area:
        """Words beside or within this area are clear of the marks."""
        return self.paper.grown(-self.inset - self.length - _CLEAR_OF_WORDS)

    @property
    def shapes(self) -> list[Shape]:
        left, top, right, bottom = self.paper.grown(-self.inset)
        square = Figure(Area.at(left, top, _SQUARE, _SQUARE).outline, BLACK)
        return [square, self._angle(right, top, -1, 1), self._angle(left, bottom, 1, -1)]

    def _angle(self, x: float, y: float, across: int, down: int) -> Figure:
        """An L whose arms run these ways from its corner. It is filled, since a stroke would have round ends."""
        half, arm = THICKNESS / 2, self.length
        points = ((-half, -half), (arm, -half), (arm, half), (half, half), (half, arm), (-half, arm))
        return Figure(polygon(*((x + across * along, y + down * aside) for along, aside in points)), BLACK)


def rooms(settings: PrintSettings, bleed: float) -> list[Area]:
    """For cards with their bleed: past the corners' marks at the sides, or above and below. Cuts keep to the inset."""
    paper, inset = whole_paper(settings), _inset(settings)
    outer, inner = paper.grown(bleed - inset), paper.grown(-inset - _SHORTEST_ARM - _CLEAR)
    return [outer._replace(left=inner.left, right=inner.right), outer._replace(top=inner.top, bottom=inner.bottom)]


def _inset(settings: PrintSettings) -> float:
    """The same on all sides, in half millimetres, and inside the printer's margins."""
    paper, printable = whole_paper(settings), true_area(settings, settings.margin)
    margin = max(abs(edge - limit) for edge, limit in zip(paper, printable, strict=True))
    return max(_LEAST_INSET, math.ceil(2 * margin + THICKNESS - ROUNDING) / 2)

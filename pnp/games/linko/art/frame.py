"""Where things go on a card of any size. The art is drawn for a poker card, and scaled."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pnp.paper.drawing import Figure, Group, Outline, Shape, place, rectangle

# What matters stays this far inside the cut, in mm.
SAFE = 3.0
# The room that a poker card has for its corners and its lynx.
_ROOM_WIDTH, _ROOM_HEIGHT = 55.5, 80.9


@dataclass(frozen=True)
class Frame:
    width: float
    height: float
    bleed: float

    @property
    def border(self) -> float:
        """The white edge of a face: cards touch on the sheet, and a stray cut must not show a neighbour's colour."""
        return min(2.7, self._short_side / 18)

    @property
    def inset(self) -> float:
        """From the edge to the corner values."""
        return max(SAFE, self.border + self._short_side / 48)

    @property
    def scale(self) -> float:
        return min((self.width - 2 * self.inset) / _ROOM_WIDTH, (self.height - 2 * self.inset) / _ROOM_HEIGHT)

    @property
    def corner_scale(self) -> float:
        """On a wide card the corners have room to outgrow the lynx."""
        return min((self.width - 2 * self.inset) / _ROOM_WIDTH, 1.4 * self.scale)

    @property
    def panel(self) -> Outline:
        border = self.border
        return rectangle(border, border, self.width - 2 * border, self.height - 2 * border, border)

    @property
    def _short_side(self) -> float:
        return min(self.width, self.height)

    def flood(self, colour: str) -> Figure:
        """The card with all its bleed."""
        bleed = self.bleed
        return Figure(rectangle(-bleed, -bleed, self.width + 2 * bleed, self.height + 2 * bleed), colour)

    def centred(self, shapes: Iterable[Shape]) -> Group:
        return place(shapes, self.width / 2, self.height / 2, self.scale)

    def in_corners(self, shapes: Sequence[Shape], width: float) -> list[Group]:
        """Shapes this wide that hang from (0, 0), in each corner. The lower two are upside down."""
        side = self.inset + width * self.corner_scale / 2
        return [
            place(shapes, x, y, self.corner_scale, turn)
            for y, turn in ((self.inset, 0), (self.height - self.inset, 180))
            for x in (side, self.width - side)
        ]

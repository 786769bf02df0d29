"""A user's own pictures away from their cards: in diagrams and charts, and on a rulebook's cover."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from pnp.paper.area import Area, centred
from pnp.paper.drawing import WHITE, Drawing, Figure, Group, Shape, rectangle
from pnp.paper.settings import PrintSettings
from pnp.paper.theme import small_picture

# In mm, about the largest that each is printed.
_SMALL, _COVER = 28.0, 60.0
_RIM, _LEAST_COVER_WIDTH = 1.2, 54.0


class Exhibit(NamedTuple):
    path: Path
    # Otherwise it fills a window on its card.
    fills_card: bool


@dataclass(frozen=True)
class Gallery:
    # By key, for the cards in the pack that have a picture. The first is on the cover.
    exhibits: Mapping[str, Exhibit]
    settings: PrintSettings

    def shown(self, key: str, area: Area, radius: float) -> Shape | None:
        """The card's picture, if it has one, filling an area with round corners."""
        if key not in self.exhibits:
            return None
        path = self.exhibits[key].path
        picture = small_picture(path, self.settings, _COVER if path == self.exhibits[self._first].path else _SMALL)
        # The part of the picture that the card shows.
        width, height = self._proportions(key, picture.width, picture.height)
        # With a name, a web page holds it once too.
        stored = Drawing(picture.width, picture.height, (picture,), "picture")
        edge = rectangle(area.left, area.top, area.width, area.height, radius)
        return Group((centred(stored, area, scale=max(area.width / width, area.height / height)),), clip=edge)

    def cover(self) -> Drawing | None:
        """With a white rim that parts it from any ground."""
        if not self.exhibits:
            return None
        width, height = self._proportions(self._first, _COVER, _COVER)
        box = Area(0, 0, max(width + 4 * _RIM, _LEAST_COVER_WIDTH), _COVER + 6 * _RIM)
        area = Area.at((box.width - width) / 2, (box.height - height) / 2, width, height)
        rim, radius = area.grown(_RIM), 0.06 * min(width, height)
        picture = self.shown(self._first, area, radius)
        assert picture
        ground = Figure(rectangle(rim.left, rim.top, rim.width, rim.height, radius + _RIM), WHITE)
        return Drawing(box.width, box.height, (ground, picture))

    @property
    def _first(self) -> str:
        return next(iter(self.exhibits))

    def _proportions(self, key: str, widest: float, highest: float) -> tuple[float, float]:
        """The card's, or a square for a window, as large as fits."""
        size = self.settings.size
        width, height = (size.width, size.height) if self.exhibits[key].fills_card else (1, 1)
        scale = min(widest / width, highest / height)
        return width * scale, height * scale

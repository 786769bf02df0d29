"""A draft's cards. Each has an address made from its art, so the browser fetches only those that changed."""

import hashlib
import threading
from collections import OrderedDict
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from starlette.requests import Request
from starlette.responses import Response

from pnp.studio import web
from pnp.variant.model import Variant

if TYPE_CHECKING:
    from pnp.paper.drawing import Drawing

_MOST_LETTERS = 30 * web.MEGABYTE


class Shown(NamedTuple):
    # Its key and its aliases.
    names: tuple[str, ...]
    address: str
    # 0 for the back.
    copies: int


@dataclass(frozen=True)
class _Art:
    """A drawing as a key. Comparing two is far quicker than hashing one, since they share parts or soon differ."""

    name: str | None
    drawing: "Drawing" = field(hash=False)


class _Gallery:
    """The drawings that were shown last, as SVG."""

    def __init__(self) -> None:
        self._stamps: OrderedDict[_Art, str] = OrderedDict()
        self._lock, self._letters = threading.Lock(), 0
        self.files: dict[str, str] = {}

    def stamp(self, drawing: "Drawing") -> str:
        from pnp.paper.svg_file import svg_file

        art = _Art(drawing.name, drawing)
        with self._lock:
            if (stamp := self._stamps.pop(art, None)) not in self.files:
                text = svg_file(drawing)
                stamp = hashlib.sha256(text.encode()).hexdigest()[:20]
                self._letters += len(text) * (stamp not in self.files)
                self.files[stamp] = text
            self._stamps[art] = str(stamp)
            while self._letters > _MOST_LETTERS and len(self._stamps) > 1:
                self._letters -= len(self.files.pop(self._stamps.popitem(last=False)[1], ""))
            return str(stamp)


_gallery = _Gallery()


def shown(variant: Variant, language: str) -> list[Shown]:
    """The variant's own cards come first, and the back last."""
    from pnp.games.scene import BACK
    from pnp.jobs.card_art import screen_deck

    def address(drawing: "Drawing") -> str:
        return web.address("/design/card.svg", art=_gallery.stamp(drawing))

    deck, own = screen_deck(variant, language), {card.name for card in variant.rules.house.cards}
    faces = [Shown((face.key, *face.aliases), address(face.drawing), face.copies) for face in deck.faces]
    return [*sorted(faces, key=lambda face: own.isdisjoint(face.names)), Shown((BACK,), address(deck.back), 0)]


def picture(request: Request) -> Response:
    text = _gallery.files.get(request.query_params.get("art", ""))
    return web.svg(request, text) if text else Response(status_code=404)

"""What is printed on a tuck box, in the colours of the deck that it holds."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from statistics import mode

from pnp.paper.area import Area, centred
from pnp.paper.box_net import Role
from pnp.paper.colour import BLACK, is_dark
from pnp.paper.drawing import WHITE, Drawing, Figure, Group, Picture, Shape, circle, leaves, outline, place, rectangle
from pnp.paper.lettering import label, paragraph
from pnp.paper.marks import GREY
from pnp.paper.press import Deck, Press

_PLAIN_GROUND = "#333333"
# Where in the deck the middle, the left and the right card of the fan lie.
_SPREAD = (0.45, 0.15, 0.75)
_SHOULDERS = outline("M0 0C0 -0.55 0.8 -0.55 0.8 0Z")


@dataclass(frozen=True)
class BoxArt:
    deck: Deck
    press: Press
    players: str
    # Such as "110 cards".
    contents: str

    @cached_property
    def ground(self) -> str:
        """The colour that the card back starts from."""
        return WHITE if self.press.settings.ink == "low" else next(_colours(self.deck.back), _PLAIN_GROUND)

    @property
    def ink(self) -> str:
        return WHITE if is_dark(self.ground) else BLACK

    def panel(self, role: Role, area: Area) -> Shape:
        if role == "back":
            back = self.deck.back
            art = centred(back, area, scale=max(area.width / back.width, area.height / back.height))
        elif role == "front":
            art = centred(self._front(area.width, area.height), area)
        elif role == "side":
            art = centred(self._spine(area.height, area.width), area, 90)
        else:
            # The lid hinges on the back, and is read from the front.
            art = centred(self._spine(area.width, area.height), area, 180 if role == "lid" else 0)
        return Group((Figure(area.outline, self.ground), art), clip=area.outline)

    def _front(self, width: float, height: float) -> Drawing:
        unit = min(width, height / 1.4)
        title = self._title(Area(0.07 * width, 0.11 * height, 0.93 * width, 0.32 * height), 0.19 * unit)
        fan = self._fan(width / 2, 0.585 * height, 0.41 * unit, 0.43 * height)
        return Drawing(width, height, (*fan, title, self._facts(width, 0.935 * height, 0.058 * unit)))

    def _spine(self, length: float, depth: float) -> Drawing:
        if depth < 14:
            return Drawing(length, depth, (self._title(Area(0, 0, length, depth).grown(-1), 0.55 * depth),))
        title = self._title(Area(0.08 * length, 0.16 * depth, 0.92 * length, 0.66 * depth), 0.15 * length)
        return Drawing(length, depth, (title, self._facts(length, 0.8 * depth, min(3.6, 0.17 * depth))))

    def _title(self, area: Area, size: float) -> Shape:
        """As large as fits, on several lines if it is long, and never with a word broken."""
        language, title = self.press.language, self.press.printed_title
        words = title.split() if " " in title else [title[:12]]
        size = min(
            label(language, word, 0, 0, size, room=0.98 * area.width, display=True, bold=True).size
            for word in words or [""]
        )
        while True:
            block = paragraph(
                language, title, area.width, size, align="centre", colour=self.ink, bold=True, display=True
            )
            if block.height <= area.height:
                return centred(block, area)
            size *= 0.92

    def _facts(self, width: float, y: float, size: float) -> Shape:
        """A figure of a person, the players and the contents, centred on one line."""
        language = self.press.language
        words = f"{language.left_to_right(self.players)}  ·  {self.contents}"
        text = label(language, words, 0, 0, size, room=0.75 * width, colour=self.ink)
        size, length = text.size, text.line.width * text.size
        person = [Figure(_SHOULDERS, self.ink), Figure(circle(0.4, -0.66, 0.2), self.ink)]
        beside = length + 0.4 * size if language.rtl else -1.2 * size
        return place(
            [text, place(person, beside, 0, size)], (width - length) / 2 + (-0.6 if language.rtl else 0.6) * size, y
        )

    def _fan(self, x: float, y: float, width: float, height: float) -> Iterator[Shape]:
        middle, left, right = self._shown()
        for card, lean in ((left, -1), (right, 1), (middle, 0)):
            edge = rectangle(0, 0, card.width, card.height, 0.06 * card.width)
            shapes = (
                Group((Figure(edge, WHITE), card), clip=edge),
                Figure(edge, None, GREY if self.ink == BLACK else WHITE, 0.9),
            )
            scale = min(width / card.width, height / card.height)
            spot = Area.at(x + 0.47 * lean * width, y + 0.07 * abs(lean) * height, 0, 0)
            yield centred(Drawing(card.width, card.height, shapes), spot, 15 * lean, scale)

    def _shown(self) -> list[Drawing]:
        """Three cards from across the deck, the top one first. Those with the user's pictures go before the others."""
        faces = [face.drawing for face in self.deck.faces]
        pictured = list({data: card for card in faces if (data := _picture_on(card))}.values())
        if len(pictured) >= len(_SPREAD):
            faces, pictured = pictured, []
        elif (data := _picture_on(self.deck.back)) and data not in map(_picture_on, pictured):
            pictured.append(self.deck.back)
        faces = [card for card in faces if card not in pictured] or faces
        return [*pictured, *(faces[int(share * len(faces))] for share in _SPREAD[len(pictured) :])]


def _picture_on(card: Drawing) -> bytes | None:
    return next((shape.data for shape in leaves([card]) if isinstance(shape, Picture)), None)


def _colours(card: Drawing) -> Iterator[str]:
    for shape in leaves([card]):
        if isinstance(shape, Figure) and shape.fill:
            yield shape.fill
        elif isinstance(shape, Picture):
            yield _main_colour(shape)


def _main_colour(picture: Picture) -> str:
    """The commonest of a few, since the mean of them all is mostly mud."""
    from PIL import Image

    with Image.open(io.BytesIO(picture.data)) as image:
        few = image.convert("RGB").resize((32, 32), Image.Resampling.NEAREST).quantize(4).convert("RGB")
    pixels = few.tobytes()
    return "#" + mode(pixels[at : at + 3] for at in range(0, len(pixels), 3)).hex()

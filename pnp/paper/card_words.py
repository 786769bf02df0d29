"""The words on a special card, set as large as their room allows. Lengths are those of a poker card."""

import math
from collections.abc import Callable
from typing import NamedTuple

from pnp.paper.column import warn_if_tiny_on
from pnp.paper.drawing import Drawing
from pnp.paper.layout import stacked
from pnp.paper.lettering import paragraph
from pnp.text.language import Language

_TITLE, _TITLE_ROOM = 6.2, 11.0
_LARGE, _COMFORTABLE = 3.6, 2.9
# In mm as printed: on a small card the picture gives way sooner.
_SMALL_PRINT = 2.2


class CardWords(NamedTuple):
    """In the kit's language."""

    # Such as card.thief.
    key: str
    title: str
    # How it is played. Empty for a new attack.
    how: str
    sentences: tuple[str, ...]

    @property
    def in_a_line(self) -> str:
        return " ".join((self.how, *self.sentences)).strip()


def title_block(language: Language, words: CardWords, width: float, scale: float, colour: str) -> Drawing:
    """On one line, or if that would be small on two. `scale` is that at which it will be printed."""

    def build(size: float) -> Drawing:
        return paragraph(language, words.title, width, size, align="centre", colour=colour, bold=True, display=True)

    block, size = _shrunk(build, _TITLE, lambda _size: _TITLE_ROOM)
    warn_if_tiny_on(f"{words.key}.title", size * scale)
    return block


def text_block(
    language: Language,
    words: CardWords,
    width: float,
    room: tuple[float, float],
    scale: float,
    colours: tuple[str, str],
) -> Drawing:
    """Within the first height of `room` while that reads well, and else the second. `how` has the first colour."""
    comfortable = max(_COMFORTABLE, _SMALL_PRINT / scale)

    def build(size: float) -> Drawing:
        blocks: list[Drawing | float] = []
        if words.how:
            how = paragraph(language, words.how, width, 0.88 * size, align="centre", colour=colours[0], bold=True)
            blocks += [0, how]
        for sentence in words.sentences:
            blocks += [0.22 * size, paragraph(language, sentence, width, size, align="centre", colour=colours[1])]
        return stacked(blocks[1:], width)

    block, size = _shrunk(build, max(_LARGE, comfortable), lambda size: room[size <= comfortable])
    warn_if_tiny_on(words.key, size * scale)
    return block


def _shrunk(build: Callable[[float], Drawing], size: float, room: Callable[[float], float]) -> tuple[Drawing, float]:
    while (block := build(size)).height > room(size):
        # A text that is far too long gets there in few steps, since its height goes by the square of its size.
        size *= min(0.96, math.sqrt(2 * room(0) / block.height))
    return block, size

"""Pieces that every game's diagrams are made of. Diagrams run left to right in every language."""

from collections.abc import Sequence

from pnp.paper.colour import inked
from pnp.paper.drawing import MUTED, WHITE, Drawing, Figure, Shape, circle, place, polyline
from pnp.paper.layout import above
from pnp.paper.lettering import label, paragraph
from pnp.paper.press import Press
from pnp.rulebook.material import FIGURE_WIDTH

_CAPTION, _LONG_WORD = 2.7, 24
_WORKS, _FAILS = "#1b7f3b", "#c22b2b"


def fan(cards: Sequence[Drawing], step: float, widest: float = FIGURE_WIDTH) -> Drawing:
    """Cards that overlap, so that `step` mm of each shows."""
    if not cards:
        return Drawing(0, 0, ())
    step = min(step, (widest - cards[-1].width) / max(len(cards) - 1, 1))
    shapes = tuple(place(card, at * step) for at, card in enumerate(cards))
    return Drawing(step * (len(cards) - 1) + cards[-1].width, cards[0].height, shapes)


def captioned(press: Press, drawing: Drawing, words: str, least_width: float = 22) -> Drawing:
    # A long word widens the caption, up to a point, rather than being split.
    longest = max(label(press.language, word, 0, 0, 1).line.width for word in words.split()) * _CAPTION + 0.1
    width = max(drawing.width, least_width, min(longest, max(1.5 * least_width, _LONG_WORD)))
    colour = inked(MUTED, press.settings.ink)
    caption = paragraph(press.language, words, width, _CAPTION, align="centre", colour=colour)
    return above([drawing, caption], 0.6)


def arrow(press: Press, height: float, outcome: bool | None = None, length: float = 12) -> Drawing:
    """An arrow to the right, centred in this height, with a tick or a cross on it if it has an outcome."""
    x, y, colour = length / 2, height / 2, inked(MUTED, press.settings.ink)
    shaft = (
        *polyline((0.4, y), (length - 0.4, y)),
        *polyline((length - 2, y - 1.5), (length - 0.4, y), (length - 2, y + 1.5)),
    )
    shapes: list[Shape] = [Figure(shaft, None, colour, 0.6)]
    if outcome is not None:
        x -= 0.6
        tick = polyline((x - 1.4, y), (x - 0.4, y + 1.1), (x + 1.4, y - 1.1))
        cross = (*polyline((x - 1.1, y - 1.1), (x + 1.1, y + 1.1)), *polyline((x + 1.1, y - 1.1), (x - 1.1, y + 1.1)))
        disc = Figure(circle(x, y, 2.7), inked(_WORKS if outcome else _FAILS, press.settings.ink))
        shapes += [disc, Figure(tick if outcome else cross, None, WHITE, 0.7)]
    return Drawing(length, height, tuple(shapes))

"""Pieces that every game's diagrams are made of. Diagrams run left to right in every language."""

from collections.abc import Sequence

from pnp.paper.colour import grey
from pnp.paper.drawing import MUTED, Drawing, Figure, Shape, circle, place, polyline
from pnp.paper.lettering import label, paragraph
from pnp.paper.press import Press
from pnp.rulebook.material import FIGURE_WIDTH

_CAPTION = 2.7


def inked(press: Press, colour: str) -> str:
    return grey(colour) if press.settings.ink == "grey" else colour


def fan(cards: Sequence[Drawing], step: float, widest: float = FIGURE_WIDTH) -> Drawing:
    """Cards that overlap, so that `step` mm of each shows."""
    if not cards:
        return Drawing(0, 0, ())
    step = min(step, (widest - cards[-1].width) / max(len(cards) - 1, 1))
    shapes = tuple(place(card, at * step) for at, card in enumerate(cards))
    return Drawing(step * (len(cards) - 1) + cards[-1].width, cards[0].height, shapes)


def beside(drawings: Sequence[Drawing], gap: float = 2, top: bool = False) -> Drawing:
    """In a line, centred on each other or level at the top."""
    height = max((drawing.height for drawing in drawings), default=0)
    shapes, x = [], 0.0
    for drawing in drawings:
        shapes.append(place(drawing, x, 0 if top else (height - drawing.height) / 2))
        x += drawing.width + gap
    return Drawing(max(x - gap, 0), height, tuple(shapes))


def above(drawings: Sequence[Drawing], gap: float = 2) -> Drawing:
    """In a column, centred."""
    width = max(drawing.width for drawing in drawings)
    shapes, y = [], 0.0
    for drawing in drawings:
        shapes.append(place(drawing, (width - drawing.width) / 2, y))
        y += drawing.height + gap
    return Drawing(width, y - gap, tuple(shapes))


def wrapped(drawings: Sequence[Drawing], gap: float = 1.5, width: float = FIGURE_WIDTH) -> Drawing:
    """In as many lines as they need."""
    lines: list[list[Drawing]] = [[]]
    for drawing in drawings:
        if lines[-1] and sum(other.width + gap for other in lines[-1]) + drawing.width > width:
            lines.append([])
        lines[-1].append(drawing)
    return above([beside(line, gap, top=True) for line in lines], gap)


def scaled(drawing: Drawing, scale: float) -> Drawing:
    return Drawing(drawing.width * scale, drawing.height * scale, (place(drawing, scale=scale),))


def captioned(press: Press, drawing: Drawing, words: str, least_width: float = 22) -> Drawing:
    # A long word widens the caption, up to a point, rather than being split.
    longest = max(label(press.language, word, 0, 0, 1).line.width for word in words.split()) * _CAPTION + 0.1
    width = max(drawing.width, least_width, min(longest, 1.5 * least_width))
    caption = paragraph(press.language, words, width, _CAPTION, align="centre", colour=inked(press, MUTED))
    return above([drawing, caption], 0.6)


def arrow(press: Press, height: float, outcome: bool | None = None, length: float = 12) -> Drawing:
    """An arrow to the right, centred in this height, with a tick or a cross on it if it has an outcome."""
    x, y, colour = length / 2, height / 2, inked(press, MUTED)
    shaft = (
        *polyline((0.4, y), (length - 0.4, y)),
        *polyline((length - 2, y - 1.5), (length - 0.4, y), (length - 2, y + 1.5)),
    )
    shapes: list[Shape] = [Figure(shaft, None, colour, 0.6)]
    if outcome is not None:
        x -= 0.6
        tick = polyline((x - 1.4, y), (x - 0.4, y + 1.1), (x + 1.4, y - 1.1))
        cross = (*polyline((x - 1.1, y - 1.1), (x + 1.1, y + 1.1)), *polyline((x + 1.1, y - 1.1), (x - 1.1, y + 1.1)))
        disc = Figure(circle(x, y, 2.7), inked(press, "#1b7f3b" if outcome else "#c22b2b"))
        shapes += [disc, Figure(tick if outcome else cross, None, "#ffffff", 0.7)]
    return Drawing(length, height, tuple(shapes))

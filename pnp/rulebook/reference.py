"""A player's reference card: the words of the rulebook's summary, at card size."""

from itertools import takewhile

from pnp.paper.column import fitted
from pnp.paper.drawing import Drawing, Figure, place, rectangle
from pnp.rulebook.blocks import Block, Heading, Paragraph, read_book
from pnp.rulebook.material import Manuscript
from pnp.rulebook.typesetting import Typesetter, stack

_INSET = 4.2
# `fitted` never sets type narrower than a page's column, so the card is laid out enlarged.
_ENLARGEMENT = 2.0


def reference_card(manuscript: Manuscript) -> Drawing | None:
    """None if the template has no summary."""
    parts = read_book(manuscript).single_pages
    if not parts:
        return None
    summary = takewhile(lambda block: not (isinstance(block, Heading) and block.level != 3), parts[-1][1:])
    blocks: list[Block] = [
        block for block in summary if isinstance(block, Paragraph) and block.item is not None and not block.icon
    ]
    setter, (_, width, height) = Typesetter.of(manuscript), manuscript.press.settings.size
    room = width - 2 * _INSET, height - 2 * _INSET
    text = fitted(
        lambda measure: stack(setter.slabs(blocks, measure), measure), room[0] * _ENLARGEMENT, room[1] * _ENLARGEMENT
    )
    frame = Figure(rectangle(2.5, 2.5, width - 5, height - 5, 2.5), None, setter.inked(setter.accent), 0.5)
    return Drawing(width, height, (frame, place(text, _INSET, _INSET, 1 / _ENLARGEMENT)), "reference-card")

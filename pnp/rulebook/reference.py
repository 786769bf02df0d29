"""A player's reference card: the list items of the rulebook's summary."""

from itertools import takewhile

from pnp.paper.drawing import Drawing
from pnp.paper.reference_card import reference_card
from pnp.rulebook.blocks import Heading, Paragraph, read_book
from pnp.rulebook.material import Manuscript
from pnp.rulebook.typesetting import Typesetter, stack


def summary_card(manuscript: Manuscript) -> Drawing | None:
    """None if the template has no summary."""
    page = (read_book(manuscript).single_pages or ((),))[-1]
    summary = takewhile(lambda block: not (isinstance(block, Heading) and block.level != 3), page[1:])
    items = [block for block in summary if isinstance(block, Paragraph) and block.item is not None]
    if not items:
        return None
    setter = Typesetter.of(manuscript)
    return reference_card(manuscript.press, lambda width: stack(setter.slabs(items, width), width), "reference", 0.92)

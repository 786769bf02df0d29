"""A player's reference cards: the list items of the rulebook's summary."""

from collections.abc import Sequence
from itertools import takewhile

from pnp.paper.drawing import Drawing
from pnp.paper.reference_card import reference_card, reference_room
from pnp.rulebook.blocks import Heading, Paragraph, read_book
from pnp.rulebook.material import Manuscript
from pnp.rulebook.typesetting import Typesetter, stack

_LARGEST = 0.92
# Type of about 6 points. Smaller than that, another card is better.
_LEGIBLE = 0.62


def summary_cards(manuscript: Manuscript, several: bool = False) -> list[Drawing]:
    """One card, or with `several`, as many as keep the type legible. None if the template has no summary."""
    page = (read_book(manuscript).single_pages or ((),))[-1]
    summary = takewhile(lambda block: not (isinstance(block, Heading) and block.level != 3), page[1:])
    items = [block for block in summary if isinstance(block, Paragraph) and block.item is not None]
    if not items:
        return []
    setter = Typesetter.of(manuscript)
    shares = _shared_out(items, setter) if several else [items]

    def card(number: int, share: list[Paragraph]) -> Drawing:
        def table(width: float) -> Drawing:
            return stack(setter.slabs(share, width), width)

        if len(shares) == 1:
            return reference_card(manuscript.press, table, "reference", _LARGEST)
        return reference_card(manuscript.press, table, f"reference-{number}", _LARGEST, f"{number}/{len(shares)}")

    return [card(number, share) for number, share in enumerate(shares, 1)]


def _shared_out(items: Sequence[Paragraph], setter: Typesetter) -> list[list[Paragraph]]:
    """Over the fewest cards, about equally full."""
    width, room = reference_room(setter.press, _LEGIBLE)
    heights = [sum(slab.gap + slab.drawing.height for slab in setter.slabs([item], width)) for item in items]

    def filled(limit: float) -> list[list[Paragraph]]:
        shares: list[list[Paragraph]] = []
        used = limit
        for item, height in zip(items, heights, strict=True):
            if not shares or used + height > limit:
                shares.append([])
                used = 0
            shares[-1].append(item)
            used += height
        return shares

    fewest = len(filled(room))
    return next(shares for step in range(21) if len(shares := filled(room * (0.5 + step / 40))) <= fewest)

"""What a variant's own cards do, which the poker cards that stand for them cannot say."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pnp.paper.card_words import CardWords
from pnp.paper.colour import BLACK
from pnp.paper.column import BODY, prose
from pnp.paper.drawing import Drawing
from pnp.paper.layout import beside, no_wider, stacked
from pnp.paper.lettering import paragraph
from pnp.paper.press import Press
from pnp.paper.reference_card import reference_card
from pnp.poker.cards import rank_cards
from pnp.poker.layout import sign
from pnp.poker.mapping import PokerMapping

_KINDS_A_CARD = 3
_GAP = 2.5


class OwnCard(NamedTuple):
    name: str
    words: CardWords
    picture: Drawing


def equation(press: Press, use: Sequence[str], picture: Drawing) -> Drawing:
    """The poker cards beside the card that they stand for."""
    return beside([rank_cards(use, press.settings.ink), sign("=", 3.6, BLACK), picture], 0.7)


def legend(press: Press, mapping: PokerMapping, own: Sequence[OwnCard], width: float) -> Drawing:
    """A row for each kind, with its poker cards if it has any."""
    language = press.language
    heads = [
        no_wider(
            equation(press, use, card.picture) if (use := mapping.cards.get(card.name)) else card.picture, width / 2.4
        )
        for card in own
    ]
    column = max(head.width for head in heads)
    room = width - column - _GAP
    blocks: list[Drawing | float] = []
    for card, head in zip(own, heads, strict=True):
        title = paragraph(language, card.words.title, room, 1.1 * BODY, colour=BLACK, bold=True)
        sentences = (prose(press, one, room) for one in (card.words.how, *card.words.sentences) if one)
        padded = beside([Drawing(column - head.width, 0, ()), head], 0, rtl=language.rtl)
        blocks += [_GAP, beside([padded, stacked([title, *sentences], room)], _GAP, top=True, rtl=language.rtl)]
    return stacked(blocks[1:], width)


def legend_cards(press: Press, mapping: PokerMapping, own: Sequence[OwnCard]) -> list[Drawing]:
    """The legend on reference cards."""
    count = -(-len(own) // _KINDS_A_CARD)
    batches = (own[at * len(own) // count : (at + 1) * len(own) // count] for at in range(count))
    tables = (partial(legend, press, mapping, batch) for batch in batches)
    return [reference_card(press, table, f"poker-legend-{at}", 0.9) for at, table in enumerate(tables)]

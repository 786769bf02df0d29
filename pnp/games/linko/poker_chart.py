"""Linko's poker chart: each value beside the poker cards that stand for it."""

from collections.abc import Mapping

from pnp.games.linko.art.miniatures import miniature
from pnp.games.linko.sentences import tell
from pnp.games.wording import card_words
from pnp.paper.column import tones
from pnp.paper.drawing import Drawing
from pnp.paper.layout import scaled
from pnp.paper.press import Press
from pnp.poker.chart import chart
from pnp.poker.document import poker_card
from pnp.poker.layout import grid
from pnp.poker.mapping import GameCard, PokerMapping
from pnp.poker.remarks import about_full_game
from pnp.poker.special_cards import OwnCard, equation
from pnp.variant.model import Variant
from pnp_engine.games.linko.vocabulary import JOKER_NAME

# The table is enlarged, up to a limit, for as long as four plain entries fit side by side.
_FOUR_ENTRIES, _LARGEST = 113.0, 1.55


def poker_chart(variant: Variant, press: Press, mapping: PokerMapping, width: float) -> Drawing:
    def picture(card: GameCard) -> Drawing:
        return miniature(str(card), variant, press)

    scale = min(width / _FOUR_ENTRIES, _LARGEST)
    own = own_cards(variant, press)
    # The special cards have a legend below the table.
    plain = {card: use for card, use in mapping.cards.items() if card not in {one.name for one in own}}
    table = scaled(_table(variant, press, plain, width / scale), scale)
    return chart(
        press, mapping, table, picture, own, about_full_game(press.language, mapping, variant.players, JOKER_NAME)
    )


def poker_reference(variant: Variant, press: Press, mapping: PokerMapping) -> Drawing:
    return poker_card(press, lambda width: _table(variant, press, mapping.cards, width))


def own_cards(variant: Variant, press: Press) -> list[OwnCard]:
    return [
        OwnCard(
            card.name,
            card_words(tell(variant, card, press.language)),
            miniature(card.name, variant, press),
        )
        for card in variant.rules.house.cards
        if card.copies
    ]


def _table(variant: Variant, press: Press, cards: Mapping[GameCard, tuple[str, ...]], width: float) -> Drawing:
    tiles = [equation(press, use, miniature(str(card), variant, press)) for card, use in cards.items() if use]
    return grid(tiles, width, press.language.rtl, tones(press).tint)

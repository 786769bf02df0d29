"""Linko's poker chart: each value beside the poker cards that stand for it."""

from pnp.games.linko.art.cards import small_card
from pnp.games.linko.poker_mapping import without_missing
from pnp.paper.colour import BLACK
from pnp.paper.column import tones
from pnp.paper.drawing import Drawing
from pnp.paper.layout import beside, scaled
from pnp.paper.press import Press
from pnp.poker.cards import rank_card
from pnp.poker.chart import Shortage, chart
from pnp.poker.document import poker_card
from pnp.poker.layout import grid, sign
from pnp.poker.mapping import GameCard, PokerMapping
from pnp.poker.names import JOKER, suits_by_rank
from pnp.variant.model import Variant
from pnp_engine.linko.rules import JOKER_NAME

# The table is enlarged, up to a limit, for as long as four plain entries fit side by side.
_FOUR_ENTRIES, _LARGEST = 113.0, 1.55


def poker_chart(variant: Variant, press: Press, mapping: PokerMapping, width: float) -> Drawing:
    def picture(card: GameCard) -> Drawing:
        return small_card(str(card), variant.theme, press.settings.ink)

    scale = min(width / _FOUR_ENTRIES, _LARGEST)
    table = scaled(_table(variant, press, mapping, width / scale), scale)
    shortage = Shortage(picture, without_missing(variant.rules, mapping), _about_jokers(press, mapping))
    return chart(variant, press, mapping, table, shortage)


def poker_reference(variant: Variant, press: Press, mapping: PokerMapping) -> Drawing:
    return poker_card(press, lambda width: _table(variant, press, mapping, width))


def _table(variant: Variant, press: Press, mapping: PokerMapping, width: float) -> Drawing:
    ink = press.settings.ink
    tiles = []
    for card, use in mapping.cards.items():
        if use:
            poker = beside([rank_card(rank, suits, ink) for rank, suits in suits_by_rank(use).items()], 0.5)
            tiles.append(beside([poker, sign("=", 3.6, BLACK), small_card(str(card), variant.theme, ink)], 0.7))
    return grid(tiles, width, press.language.rtl, tones(press).tint)


def _about_jokers(press: Press, mapping: PokerMapping) -> str | None:
    """The sentence for when jokers, and nothing else, are short."""
    held = mapping.cards.get(JOKER_NAME, ())
    if set(mapping.missing) != {JOKER_NAME} or set(held) - {JOKER}:
        return None
    return press.language.ngettext(
        "The game has {count} joker, but your decks hold {held}.",
        "The game has {count} jokers, but your decks hold {held}.",
        len(held) + mapping.missing[JOKER_NAME],
        held=len(held),
    )

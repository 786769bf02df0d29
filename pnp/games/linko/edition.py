"""Provides `Edition` for Linko."""

from collections.abc import Mapping

from pnp.games.linko.art.cards import deck
from pnp.games.linko.poker_chart import poker_chart, poker_reference
from pnp.games.linko.poker_mapping import poker_mapping, without_missing
from pnp.paper.pdf import Document
from pnp.paper.press import Press
from pnp.paper.score_sheet import score_sheet
from pnp.poker.mapping import PokerMapping
from pnp.rulebook.material import Material
from pnp.variant.model import Variant
from pnp_engine.options import Rules

__all__ = ["deck", "poker_chart", "poker_mapping", "poker_reference", "without_missing"]

# A few missing cards are quickly replaced by spare ones.
_FEW = 2


def theme_keys(rules: Rules) -> tuple[str, ...]:
    return (*(str(value) for value in range(1, rules.number("deck.values") + 1)), "joker", "back")


def rulebook_material(variant: Variant, press: Press, poker: PokerMapping | None) -> Material:
    # Its examples need the compiled engine, which is slow to load.
    from pnp.games.linko.rulebook import material

    return material(variant, press, poker)


def extras(variant: Variant, press: Press) -> Mapping[str, tuple[Document, str]]:
    sheet = score_sheet(press, max(variant.players))
    return {"score-sheet.pdf": (sheet, press.language.gettext("A score sheet for a match"))}


def quickest_start(variant: Variant, press: Press, poker: PokerMapping) -> str:
    language = press.language
    if sum(poker.missing.values()) > _FEW:
        return language.gettext("Print the cards and the rulebook, and cut the cards out. All the rest can wait.")
    return language.ngettext(
        "If you have {count} poker deck, print just the rulebook and page 1 of {file}. There is nothing to cut.",
        "If you have {count} poker decks, print just the rulebook and page 1 of {file}. There is nothing to cut.",
        poker.decks,
        file=language.left_to_right("poker.pdf"),
    )

"""Provides `Edition` for Linko."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from pnp.games.linko.art.blank import blank_card
from pnp.games.linko.art.cards import deck
from pnp.games.linko.art.miniatures import gallery
from pnp.games.linko.art.table import table_pictures
from pnp.games.linko.form import FORM
from pnp.games.linko.poker_chart import own_cards, poker_chart, poker_reference
from pnp.games.linko.poker_mapping import poker_mapping, without_missing
from pnp.games.linko.poker_replacement import replacement
from pnp.games.linko.scene import scene
from pnp.games.linko.sentences import scores_during_play, tell
from pnp.paper.pdf import Document
from pnp.paper.press import Face, Press
from pnp.paper.score_sheet import Tally, score_sheet
from pnp.poker.mapping import PokerMapping
from pnp.rulebook.material import Material
from pnp.variant.model import Variant
from pnp_engine.core.options import Rules

__all__ = [
    "FORM",
    "blank_card",
    "deck",
    "extras",
    "machine_parts",
    "own_cards",
    "poker_chart",
    "poker_mapping",
    "poker_reference",
    "quickest_start",
    "replacement",
    "rulebook_material",
    "scene",
    "table_pictures",
    "tell",
    "without_missing",
]

# A few missing cards are quickly replaced by spare ones.
_FEW = 2


def rulebook_material(variant: Variant, press: Press, poker: PokerMapping | None) -> Material:
    # Its examples need the compiled engine, which is slow to load.
    from pnp.games.linko.rulebook import material

    made = material(variant, press, poker)
    return replace(made, emblem=gallery(variant, press).cover() or made.emblem)


def extras(variant: Variant, press: Press) -> Mapping[str, tuple[Document, str]]:
    sheet = score_sheet(press, max(variant.players), _tally(variant.rules))
    return {"score-sheet.pdf": (sheet, press.language.gettext("A score sheet for a match"))}


def machine_parts(variant: Variant, press: Press) -> Mapping[str, Sequence[Face]]:
    return {}


def _tally(rules: Rules) -> Tally:
    games = rules["match.games"]
    return Tally(
        games if isinstance(games, int) and games > 1 else 0,
        rules.number("match.points"),
        rules.number("teams.count"),
        scores_during_play(rules.house),
    )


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

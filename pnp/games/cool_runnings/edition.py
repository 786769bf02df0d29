"""Provides `Edition` for Cool Runnings."""

from collections.abc import Mapping
from dataclasses import replace

from pnp.games.cool_runnings.art import cutouts, tile_sheets
from pnp.games.cool_runnings.art.blank import blank_card
from pnp.games.cool_runnings.art.cards import deck
from pnp.games.cool_runnings.art.miniatures import gallery
from pnp.games.cool_runnings.art.table import table_pictures
from pnp.games.cool_runnings.form import FORM
from pnp.games.cool_runnings.machine_parts import machine_parts
from pnp.games.cool_runnings.poker_chart import own_cards, poker_chart, poker_reference
from pnp.games.cool_runnings.poker_mapping import poker_mapping, replacement, without_missing
from pnp.games.cool_runnings.scene import scene
from pnp.games.cool_runnings.sentences import tell
from pnp.paper.pdf import Document
from pnp.paper.press import Press
from pnp.poker.mapping import PokerMapping
from pnp.rulebook.material import Material
from pnp.variant.model import Variant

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


def rulebook_material(variant: Variant, press: Press, poker: PokerMapping | None) -> Material:
    # Its examples need the compiled engine, which is slow to load.
    from pnp.games.cool_runnings.rulebook import material

    made = material(variant, press, poker)
    return replace(made, emblem=gallery(variant, press).cover() or made.emblem)


def extras(variant: Variant, press: Press) -> Mapping[str, tuple[Document, str]]:
    _, rules, players = press.language.gettext, variant.rules, max(variant.players)
    documents = {
        "tiles.pdf": (tile_sheets.tile_sheets(rules, players, press), _("The track")),
        "pieces.pdf": (cutouts.piece_sheets(rules, players, press), _("Pieces")),
    }
    if rules["ice.dry"]:
        documents["tokens.pdf"] = cutouts.token_sheets(rules, players, press), _("Ice tokens")
    return documents


def quickest_start(variant: Variant, press: Press, poker: PokerMapping) -> str:
    _ = press.language.gettext
    if variant.rules["ice.dry"]:
        return _("Print the rulebook, the track and the cards. Coins can replace the ice tokens and the pieces.")
    return _(
        "Start freezing the ice cubes now: they need 2 to 3 hours. Then print the rulebook, the track and the cards."
    )

"""Provides `Edition` for Cool Runnings."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from pnp_engine.cool_runnings.rules import ATTACKS
from pnp_engine.options import Rules

if TYPE_CHECKING:
    from pnp.paper.pdf import Document
    from pnp.paper.press import Deck, Press
    from pnp.variant.model import Variant


def theme_keys(rules: Rules) -> tuple[str, ...]:
    return (*ATTACKS, "back")


def deck(variant: "Variant", press: "Press", bleed: float) -> "Deck":
    from pnp.games.cool_runnings.art import cards

    return cards.deck(variant, press, bleed)


def extras(variant: "Variant", press: "Press") -> "Mapping[str, Document]":
    from pnp.games.cool_runnings.art import cutouts, tile_sheets

    rules, players = variant.rules, max(variant.players)
    documents = {
        "tiles.pdf": tile_sheets.tile_sheets(rules, players, press),
        "pieces.pdf": cutouts.piece_sheets(rules, players, press),
    }
    if rules["ice.dry"]:
        documents["tokens.pdf"] = cutouts.token_sheets(rules, players, press)
    return documents

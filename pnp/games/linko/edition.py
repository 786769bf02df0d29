"""Provides `Edition` for Linko."""

from typing import TYPE_CHECKING

from pnp_engine.options import Rules

if TYPE_CHECKING:
    from pnp.paper.press import Deck, Press
    from pnp.variant.model import Variant


def theme_keys(rules: Rules) -> tuple[str, ...]:
    return (*(str(value) for value in range(1, rules.number("deck.values") + 1)), "joker", "back")


def deck(variant: "Variant", press: "Press", bleed: float) -> "Deck":
    from pnp.games.linko.art import cards

    return cards.deck(variant, press, bleed)

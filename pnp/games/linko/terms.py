"""Linko's cards as the commentary names them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from pnp.games.terms import Term, Title
from pnp.text.language import Language
from pnp.variant.model import Variant
from pnp_engine.games.linko.rules import Card
from pnp_engine.games.linko.vocabulary import JOKER_NAME


def cards_text(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def place_text(cards: Iterable[Card]) -> str:
    return "+".join(map(str, cards))


@dataclass(frozen=True)
class Cards(Term):
    """A value and the joker's X are printed on the cards in every language. A special card has a title."""

    cards: tuple[Card, ...]
    # Whether they are one place of the row.
    is_place: bool = False

    @classmethod
    def of(cls, *cards: Card) -> Self:
        return cls(cards)

    def __str__(self) -> str:
        return self._joined(self.cards)

    def worded(self, variant: Variant, language: Language) -> str:
        return self._joined(
            card if isinstance(card, int) or card == JOKER_NAME else Title(f"card.{card}").worded(variant, language)
            for card in self.cards
        )

    def _joined(self, cards: Iterable[Card]) -> str:
        return place_text(cards) if self.is_place else cards_text(cards)

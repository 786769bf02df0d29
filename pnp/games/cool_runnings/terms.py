"""Cool Runnings' attacks and cards as the commentary names them."""

from dataclasses import dataclass

from pnp.games.cool_runnings.sentences import attack_names
from pnp.games.terms import Term, Title
from pnp.text.language import Language
from pnp.variant.model import Variant
from pnp_engine.games.cool_runnings.rules import Card


@dataclass(frozen=True)
class Attack(Term):
    name: str

    def __str__(self) -> str:
        return self.name

    def worded(self, variant: Variant, language: Language) -> str:
        return attack_names(variant, language)[self.name]


@dataclass(frozen=True)
class AttackCard(Term):
    card: Card

    def __str__(self) -> str:
        return f"{self.card.attack} {self.card.move:+}"

    def worded(self, variant: Variant, language: Language) -> str:
        return f"{Attack(self.card.attack).worded(variant, language)} {language.signed(self.card.move)}"


def card_name(card: Card) -> Term:
    return Title(f"card.{card.attack}") if card.is_special else AttackCard(card)

"""A variant's house rules and special cards, as checked values."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple


class Span(NamedTuple):
    low: int
    # None for "or more".
    high: int | None


@dataclass(frozen=True)
class Condition:
    word: str
    # Whether it is read for the rival.
    rival: bool
    # It holds for any of these. A flag has True or False, and a contest one word.
    values: tuple[Span | str | bool, ...]


@dataclass(frozen=True)
class Step:
    verb: str
    # Its WHO or WHOM. A step that names nobody has "you".
    who: str = "you"
    amount: int = 0
    # Such as "from deck", "per card" or an attack.
    ending: str = ""
    may: bool = False


@dataclass(frozen=True)
class HouseRule:
    name: str
    when: str
    conditions: tuple[Condition, ...]
    # "player", "game" or None.
    once: str | None
    # Empty for a rule that is only a text.
    steps: tuple[Step, ...]

    @property
    def key(self) -> str:
        return f"rule.{self.name}"


@dataclass(frozen=True)
class SpecialCard:
    name: str
    when: str
    copies: int
    steps: tuple[Step, ...]
    # For a new attack, the values of the game's `attack_keys` that are given. It then has no `when`, steps or copies.
    attack: Mapping[str, int | tuple[int, ...]] = field(default_factory=dict, hash=False)

    @property
    def key(self) -> str:
        return f"card.{self.name}"


@dataclass(frozen=True)
class House:
    # In the order in which they are carried out.
    rules: tuple[HouseRule, ...] = ()
    # By name, which is also their order in a hand.
    cards: tuple[SpecialCard, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.rules or self.cards)

    @property
    def parts(self) -> tuple[HouseRule | SpecialCard, ...]:
        return (*self.rules, *self.cards)

    @property
    def attacks(self) -> tuple[str, ...]:
        """The names of the cards that are new attacks."""
        return tuple(card.name for card in self.cards if card.attack)

    def uses(self, *verbs: str) -> bool:
        return any(step.verb in verbs for part in self.parts for step in part.steps)

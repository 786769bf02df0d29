"""How a bot plays, as its name spells it: a kind of bot, habits and leanings, joined by plus signs.

"highest-single+always-keep" is a trivial plan: `casual`, but for these two habits. "expert+keep=8" is an `expert` that
has learnt to keep more sets.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Self

from pnp_engine.core.house.parts import House
from pnp_engine.core.house.vocabulary import MAX_RULES
from pnp_engine.core.messages import Message
from pnp_engine.core.options import Rules

BOTS = ("random", "casual", "expert", "planner")
STALLER = "stall"
KINDS = (*BOTS, STALLER)
# With this before its key, a leaning towards a rule or a card grows as the game goes on.
LATE = "late-"
_ALWAYS, _NEVER = "always-", "never-"
# It outweighs all but winning on the spot.
_FIXED_LIKING = 450.0


@dataclass(frozen=True)
class Habit:
    """One kind of decision, made without a thought."""

    name: str
    decision: str
    words: Message
    # Whether these rules leave room for it.
    applies: Callable[[Rules], bool] = lambda _rules: True


@dataclass(frozen=True)
class Style:
    kind: str = "casual"
    habits: tuple[str, ...] = ()
    # What is added to `expert`'s weights, by their names, and to the worth of a rule.NAME or a card.NAME.
    leanings: tuple[tuple[str, float], ...] = ()

    @classmethod
    def of(cls, name: str) -> Self:
        words = name.split("+")
        kind = words.pop(0) if words[0] in KINDS else "casual"
        pairs = [word.split("=") for word in words if "=" in word]
        return cls(kind, tuple(word for word in words if "=" not in word), tuple((k, float(by)) for k, by in pairs))

    @property
    def name(self) -> str:
        kind = [] if self.habits and self.kind == "casual" else [self.kind]
        return "+".join([*kind, *self.habits, *(f"{key}={by:g}" for key, by in self.leanings)])

    def leaning(self, more: Mapping[str, float]) -> Self:
        summed = dict(self.leanings)
        for key, by in more.items():
            summed[key] = round(summed.get(key, 0) + by, 2)
        return replace(self, leanings=tuple(sorted((key, by) for key, by in summed.items() if by)))

    def with_habit(self, decision: str, habit: str | None, known: Iterable[Habit]) -> Self:
        """In place of any other for this decision. Habits are listed in the order of those that are `known`."""
        kept = (
            one.name for one in known if (one.name == habit if one.decision == decision else one.name in self.habits)
        )
        return replace(self, habits=tuple(kept))

    def likings(self, house: House) -> list[tuple[int, float, float]]:
        """For each rule and card: its place among the effects, what it counts for more, and what more at the end."""
        leanings, likings = dict(self.leanings), []
        for key, place in effect_places(house).items():
            fixed = (_ALWAYS + key in self.habits) - (_NEVER + key in self.habits)
            likings.append((place, fixed * _FIXED_LIKING or leanings.get(key, 0), leanings.get(LATE + key, 0)))
        return likings


def effect_places(house: House) -> dict[str, int]:
    """Where the kernels have each rule and card."""
    cards = {card.key: MAX_RULES + at for at, card in enumerate(house.cards)}
    return {rule.key: at for at, rule in enumerate(house.rules)} | cards


def chosen_parts(house: House) -> list[str]:
    """The rules and cards whose use is a player's own choice."""
    rules = [rule for rule in house.rules if rule.when == "instead" or any(step.may for step in rule.steps)]
    return [part.key for part in house.parts if part.steps and part in (*rules, *house.cards)]


def part_habits(house: House) -> list[Habit]:
    return [
        habit
        for key in chosen_parts(house)
        for habit in (
            Habit(_ALWAYS + key, key, Message("always use {part}", part=key)),
            Habit(_NEVER + key, key, Message("never use {part}", part=key)),
        )
    ]

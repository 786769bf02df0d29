"""How a game declares the words of its house rules. Parsing, the schema, the manual and the tests all read that."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from pnp_engine.core.house.parts import Step

MAX_RULES, MAX_CARD_KINDS, MAX_STEPS = 24, 8, 4
MAX_STEP_CARDS = 30
# The numbers that a condition may name.
LOWEST, HIGHEST = -9, 1000

# Whom a step can name. A kernel knows each by its place here.
WHO = ("you", "next", "rival", "anyone", "others", "all")
WHOM = ("next", "rival", "anyone")
ONCE = ("player", "game")


@dataclass(frozen=True)
class EventWord:
    """A moment at which rules fire: a value of `when`."""

    name: str
    help: str
    has_rival: bool = False
    # If given, the only steps that it takes, and those for `you` alone.
    only: tuple[str, ...] = ()


@dataclass(frozen=True)
class ConditionWord:
    name: str
    # "numbers" and "words" hold if the fact is any that is listed. A "contest" names one of its `words`.
    kind: Literal["numbers", "flag", "words", "contest"]
    help: str
    # A number condition's further values, or the choices of the others.
    words: tuple[str, ...] = ()
    # The events at which it has a meaning; by default all.
    events: tuple[str, ...] = ()
    low: int = 0
    high: int = HIGHEST
    # The names of the variant's new attack cards are choices too.
    names_attacks: bool = False


@dataclass(frozen=True)
class StepWord:
    """`form` is how it is typed: WHO or WHOM for a player, N for a number, and WORD for one of `endings`."""

    name: str
    form: str
    help: str
    who: tuple[str, ...] = WHO
    low: int = 1
    high: int = MAX_STEP_CARDS
    # Words that end the step, such as "from deck". Unless `form` has WORD, they may be left out.
    endings: tuple[str, ...] = ()
    names_attacks: bool = False
    # The events at which the step, or its endings, have a meaning; by default all.
    events: tuple[str, ...] = ()
    ending_events: tuple[str, ...] = ()
    # Whether `may` can stand before it.
    optional: bool = True
    # It forbids: so it is a rule's only step, and takes no `once` and no contest.
    alone: bool = False
    # The option without which it does nothing, by its ending, or under "" whatever its ending.
    needs: Mapping[str, str] = field(default_factory=dict, hash=False)


@dataclass(frozen=True)
class Vocabulary:
    events: tuple[EventWord, ...]
    conditions: tuple[ConditionWord, ...]
    steps: tuple[StepWord, ...]
    default_event: str
    # How a special card can be played, each with its help. The first is the default.
    card_events: Mapping[str, str]
    # Names that no rule or card may have.
    taken_names: tuple[str, ...] = ()
    # The keys that make a card a new attack, each with the function that checks its value. The first is needed.
    attack_keys: Mapping[str, Callable[[str, object], "int | tuple[int, ...]"]] = field(default_factory=dict)

    def lacked_by(self, step: Step, options: Mapping[str, object]) -> str | None:
        """The option that this step needs, if it is off."""
        needs = self.step(step.verb).needs
        key = needs.get(step.ending) or needs.get("")
        return key if key and not options[key] else None

    def event(self, name: str) -> EventWord:
        return next(event for event in self.events if event.name == name)

    def condition(self, name: str) -> ConditionWord:
        return next(word for word in self.conditions if word.name == name)

    def step(self, name: str) -> StepWord:
        return next(word for word in self.steps if word.name == name)

    @property
    def facts(self) -> tuple[str, ...]:
        """What conditions ask about, such as "size" or "most hand". A kernel knows each by its place here."""
        return tuple(
            fact
            for word in self.conditions
            for fact in ([f"{word.name} {one}" for one in word.words] if word.kind == "contest" else [word.name])
        )

    def event_codes(self, *names: str) -> tuple[int, ...]:
        return tuple(self.events.index(self.event(name)) for name in names)

    def step_codes(self, *names: str) -> tuple[int, ...]:
        return tuple(self.steps.index(self.step(name)) for name in names)

    def fact_codes(self, *names: str) -> tuple[int, ...]:
        return tuple(map(self.facts.index, names))

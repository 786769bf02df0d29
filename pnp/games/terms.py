"""Figures of the commentary that the rulebook has translated already, or that no language changes."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from pnp.rulebook.house import Told
from pnp.text.language import Language, own_direction
from pnp.variant.model import Variant
from pnp_engine.core.game import Game
from pnp_engine.core.house.parts import HouseRule, SpecialCard, Step
from pnp_engine.core.house.steps import spell_step
from pnp_engine.core.house.vocabulary import Vocabulary
from pnp_engine.core.messages import Message
from pnp_engine.core.options import Rules

# A game's `Edition.tell`.
Tell: TypeAlias = Callable[[Variant, HouseRule | SpecialCard, Language], Told]


class Term(ABC):
    """An English terminal shows its `str()`, as a person types it. A `GameSpeaker` calls `worded`."""

    @abstractmethod
    def __str__(self) -> str: ...

    @abstractmethod
    def worded(self, variant: Variant, language: Language) -> str: ...


@dataclass(frozen=True)
class Verbatim(Term):
    """What a person types, or a game's own name."""

    text: str

    def __str__(self) -> str:
        return self.text

    def worded(self, variant: Variant, language: Language) -> str:
        return own_direction(language, self.text)


@dataclass(frozen=True)
class VariantTitle(Term):
    english: str

    def __str__(self) -> str:
        return self.english

    def worded(self, variant: Variant, language: Language) -> str:
        return own_direction(language, variant.title(language.code))


@dataclass(frozen=True)
class Title(Term):
    """Of a house rule or a special card. In English it is the name that a person types."""

    # rule.NAME or card.NAME.
    part: str

    def __str__(self) -> str:
        return self.part.partition(".")[2]

    def worded(self, variant: Variant, language: Language) -> str:
        return own_direction(language, variant.title_of(part_of(variant.rules, self.part), language.code))


@dataclass(frozen=True)
class Effect(Term):
    """Steps of a house rule or a special card: as its file spells them, or in the rulebook's sentences."""

    part: HouseRule | SpecialCard
    steps: tuple[Step, ...]
    english: str
    tell: Tell

    def __str__(self) -> str:
        return self.english

    def worded(self, variant: Variant, language: Language) -> str:
        sentences = self.tell(variant, self.part, language).steps
        text = language.sentence_gap.join(sentences[self.part.steps.index(step)] for step in self.steps)
        # The sentence that quotes them has its own stop.
        return text.rstrip(".。।")


@dataclass(frozen=True)
class RuleText(Term):
    """When a house rule acts and what it does, as the rulebook says."""

    rule: HouseRule
    english: str
    tell: Tell

    def __str__(self) -> str:
        return self.english

    def worded(self, variant: Variant, language: Language) -> str:
        return _rule_text(variant, self.rule, self.tell, language)


def part_of(rules: Rules, key: str) -> HouseRule | SpecialCard:
    return next(part for part in rules.house.parts if part.key == key)


def effect_of(part: HouseRule | SpecialCard, steps: tuple[Step, ...], vocabulary: Vocabulary, tell: Tell) -> Effect:
    return Effect(part, steps, ", ".join(spell_step(step, vocabulary) for step in steps), tell)


def rule_fires(game: Game, rules: Rules, tell: Tell, name: str, player: Message | str) -> Message:
    rule = next(rule for rule in rules.house.rules if rule.name == name)
    # A view holds only the rules, and a record has no titles either.
    untitled = Variant(game.name, game, rules, (), {})
    text = RuleText(rule, _rule_text(untitled, rule, tell, Language()), tell)
    # Translators: {title} names a house rule, and {effect} quotes its sentences from the rulebook.
    return Message('Rule {title} fires for {player}: "{effect}"', title=Title(rule.key), player=player, effect=text)


def tells_of_a_rule(words: Message) -> bool:
    """Whether it comes from `rule_fires`."""
    return isinstance(words.figures.get("effect"), RuleText)


def _rule_text(variant: Variant, rule: HouseRule, tell: Tell, language: Language) -> str:
    told = tell(variant, rule, language)
    return language.sentence_gap.join([told.when, *told.conditions, *told.steps])

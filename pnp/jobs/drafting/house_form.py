"""House rules and special cards as menus. Each entry reads as the sentence that the rulebook would print for it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from pnp.games import edition
from pnp.jobs.drafting import rows
from pnp.jobs.drafting.house_edits import default_title, free_asks
from pnp.rulebook.house import Told
from pnp.text.language import Language
from pnp.variant.draft import Outline
from pnp.variant.house_keys import HOUSE_TEXT_LIMITS
from pnp.variant.model import Variant
from pnp_engine.core.errors import BadInput
from pnp_engine.core.house.conditions import read_condition
from pnp_engine.core.house.parts import HouseRule, SpecialCard, Step
from pnp_engine.core.house.reading import DEFAULT_COPIES, MAX_COPIES, WORDING_KEYS
from pnp_engine.core.house.steps import subjects_at
from pnp_engine.core.house.vocabulary import MAX_STEPS, ONCE, ConditionWord, EventWord, StepWord
from pnp_engine.core.messages import Message
from pnp_engine.core.spelling import tidy

_WHO = {
    "you": Message("You"),
    "next": Message("The next player"),
    "rival": Message("Your rival"),
    "anyone": Message("An opponent of your choice"),
    "others": Message("Each opponent"),
    "all": Message("Every player"),
}
_ONCE = {"player": Message("Once for each player"), "game": Message("Once in the whole game")}
_MODES = {
    # Translators: this and the next four are a menu, and a number follows.
    "exactly": Message("Exactly"),
    "least": Message("At least"),
    "most": Message("At most"),
    "between": Message("Between"),
    "list": Message("One of these"),
}


class Entry(NamedTuple):
    """Of a menu."""

    value: str
    label: str | Message
    chosen: bool
    # If not, it is shown but cannot be picked.
    fits: bool = True


class ConditionRow(NamedTuple):
    key: str
    word: ConditionWord
    menu: list[Entry]
    # For a number condition.
    modes: Sequence[Entry] = ()
    numbers: rows.Numbers | None = None
    # For a condition with keywords, of which several can be ticked.
    words: Sequence[Entry] = ()

    @property
    def fits(self) -> bool:
        return all(entry.fits for entry in self.menu if entry.chosen)


class StepRow(NamedTuple):
    menu: list[Entry]
    # None for one that menus cannot show.
    step: Step | None = None
    # Its word, if that takes a number.
    counted: StepWord | None = None
    subjects: Sequence[Entry] = ()
    endings: Sequence[Entry] = ()
    may_be_offered: bool = False

    @property
    def fits(self) -> bool:
        return all(entry.fits for entry in (*self.menu, *self.subjects, *self.endings) if entry.chosen)


def stage_for(outline: Outline) -> Variant:
    """What sentences are told under. It can be made whatever is wrong with the draft."""
    game, rules = outline.game, outline.options
    for name in rows.new_attacks(outline):
        needed, field = next(iter(edition(game).FORM.attack_fields.items()))
        with suppress(BadInput):
            rules = rules.replace({f"card.{name}.{needed}": field.start})
    keys = (f"{part}.{name}" for part in outline.parts for name in HOUSE_TEXT_LIMITS)
    theme = {face: look for layer in (*outline.bases, outline.own) for face, look in layer.theme.items()}
    return Variant("", game, rules, (), {}, theme=theme, house_texts={key: outline.texts(key) for key in keys})


@dataclass(frozen=True)
class PartForm:
    outline: Outline
    # rule.NAME or card.NAME.
    key: str
    stage: Variant
    language: Language
    most_copies = MAX_COPIES

    @cached_property
    def fields(self) -> Mapping[str, object]:
        return self.outline.fields(self.key)

    @property
    def kind(self) -> str:
        return "attack" if rows.is_attack(self.outline, self.key) else self.key.partition(".")[0]

    @property
    def name(self) -> str:
        return self.key.partition(".")[2]

    @property
    def title(self) -> str:
        return self.outline.text(f"{self.key}.title", self.language.code).strip() or default_title(self.key)

    @property
    def is_on(self) -> bool:
        return rows.is_on(self.outline, self.key)

    @property
    def copies(self) -> object:
        return self.fields.get("copies", DEFAULT_COPIES)

    def listing(self, field: str) -> str:
        return ", ".join(map(str, rows.listed(self.fields.get(field, ()))))

    @property
    def shown_keys(self) -> list[str]:
        """Those that have a control, at which their mistakes stand."""
        vocabulary = self.outline.game.vocabulary
        own = {
            "rule": ["when", "do", "once", *(ask.field for ask, _ in rows.conditions_of(self.fields, vocabulary))],
            "card": ["when", "do", "copies", *WORDING_KEYS["card"]],
            "attack": [*vocabulary.attack_keys, *WORDING_KEYS["card"]],
        }
        return [f"{self.key}.{field}" for field in (*own[self.kind], *HOUSE_TEXT_LIMITS)]

    @cached_property
    def told(self) -> Told | None:
        """None while it has a mistake."""
        unplayed = (*WORDING_KEYS["card"], "off")
        played = {name: value for name, value in self.fields.items() if name.partition(".")[0] not in unplayed}
        try:
            keys = {f"{self.key}.{name}": value for name, value in (played or {"when": self._event.name}).items()}
            rules = self.stage.rules.replace(keys)
        except BadInput:
            return None
        part = next(part for part in rules.house.parts if part.key == self.key)
        return edition(self.outline.game).tell(replace(self.stage, rules=rules), part, self.language)

    @cached_property
    def _event(self) -> EventWord:
        return rows.event_of(self.outline, self.key)

    def _tell(self, part: HouseRule | SpecialCard) -> Told:
        return edition(self.outline.game).tell(self.stage, part, self.language)

    def _sample(self) -> HouseRule:
        # No condition is drawn into the clause of the first event.
        return HouseRule("", self.outline.game.vocabulary.events[0].name, (), None, ())

    @property
    def moments(self) -> list[Entry]:
        def sample(when: str) -> HouseRule | SpecialCard:
            return replace(self._sample(), when=when) if self.kind == "rule" else SpecialCard("", when, 1, ())

        names = rows.moments(self.outline.game.vocabulary, self.key)
        return [Entry(when, self._tell(sample(when)).when, when == self._event.name) for when in names]

    @property
    def once(self) -> list[Entry]:
        typed = tidy(self.fields.get("once", "")).lower()
        return [
            Entry("", Message("Every time"), typed not in ONCE),
            *(Entry(once, _ONCE[once], once == typed) for once in ONCE),
        ]

    @property
    def takes_a_condition(self) -> bool:
        return bool(free_asks(self.outline, self.key))

    @cached_property
    def _names(self) -> Mapping[str, str | Message]:
        return edition(self.outline.game).FORM.names(self.stage, self.language)

    @property
    def conditions(self) -> list[ConditionRow]:
        vocabulary = self.outline.game.vocabulary
        return [self._condition_row(*row) for row in rows.conditions_of(self.fields, vocabulary)]

    def _condition_row(self, own: rows.Ask, typed: object) -> ConditionRow:
        vocabulary, word = self.outline.game.vocabulary, own.word
        menu = [
            Entry(
                ask.name,
                self._condition_sentence(ask, typed if ask == own else ask.value),
                ask == own,
                ask.fits(self._event, vocabulary),
            )
            for ask in rows.asks(vocabulary)
            if ask.field == own.field or ask.field not in self.fields
        ]
        # Some conditions read the same for both players.
        labels = [entry.label for entry in menu]
        menu = [entry for at, entry in enumerate(menu) if entry.chosen or entry.label not in labels[:at]]
        row = ConditionRow(f"{self.key}.{own.field}", word, menu)
        if word.kind == "numbers":
            numbers = rows.numbers_of(typed, word)
            modes = {**_MODES, **{one: self._names.get(one, one) for one in word.words}}
            return row._replace(
                modes=[Entry(*mode, mode[0] == numbers.mode) for mode in modes.items()], numbers=numbers
            )
        if word.kind == "words":
            ticked = [tidy(one).lower() for one in rows.listed(typed)]
            choices = (*word.words, *(self.stage.rules.house.attacks if word.names_attacks else ()))
            return row._replace(words=[Entry(one, self._names.get(one, one), one in ticked) for one in choices])
        return row

    def _condition_sentence(self, ask: rows.Ask, typed: object) -> str:
        try:
            condition = read_condition("", typed, ask.word, ask.rival, self.stage.rules.house.attacks)
        except BadInput:
            condition = read_condition("", ask.value, ask.word, ask.rival, ())
        return self._tell(replace(self._sample(), conditions=(condition,))).conditions[0]

    @cached_property
    def steps(self) -> list[StepRow]:
        return [self._step_row(typed) for typed in rows.listed(self.fields.get("do", ()))]

    @property
    def takes_a_step(self) -> bool:
        return len(self.steps) < MAX_STEPS

    def _step_row(self, typed: object) -> StepRow:
        vocabulary, attacks, event = self.outline.game.vocabulary, self.stage.rules.house.attacks, self._event
        step, fitting = rows.typed_step(typed, vocabulary, attacks), rows.step_words(self.outline, self.key)
        menu = [self._verb(word, step, word in fitting) for word in vocabulary.steps]
        if step is None:
            return StepRow([Entry("", str(typed), True, False), *menu])
        word = vocabulary.step(step.verb)
        subjects, endings = subjects_at(word, event), rows.endings(word, event, attacks)
        return StepRow(
            menu,
            step,
            word if rows.has_amount(word) else None,
            [Entry(who, _WHO[who], who == step.who, who in subjects) for who in dict.fromkeys([*subjects, step.who])],
            [
                Entry(
                    ending,
                    self._names.get(ending or word.name, ending or "–"),
                    ending == step.ending,
                    ending in endings,
                )
                for ending in dict.fromkeys([*endings, step.ending])
            ],
            rows.may_be_offered(word, step.who),
        )

    def _verb(self, word: StepWord, own: Step | None, fits: bool) -> Entry:
        """It reads as the step would with this verb, but for what has a control of its own and would be long."""
        vocabulary, is_own = self.outline.game.vocabulary, bool(own and own.verb == word.name)
        step = own if own and is_own else rows.with_verb(own or Step(""), word)
        step = replace(step, may=False, ending=step.ending * ("WORD" in word.form))
        event = self._event if fits else vocabulary.events[0]
        step = rows.fitted(step, event, vocabulary, self.stage.rules.house.attacks)
        return Entry(word.name, self._tell(replace(self._sample(), steps=(step,))).steps[0], is_own, fits)

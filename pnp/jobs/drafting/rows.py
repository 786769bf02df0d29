"""A rule's conditions and steps as rows of menus: from what a file holds, right or wrong, and back."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from pnp.jobs.drafting.edit import Edit
from pnp.variant.draft import Outline
from pnp.variant.values import whole_number
from pnp_engine.core.errors import BadInput
from pnp_engine.core.house.conditions import check_meaning
from pnp_engine.core.house.parts import Step
from pnp_engine.core.house.steps import read_step, steps_at, subjects_at
from pnp_engine.core.house.vocabulary import ConditionWord, EventWord, StepWord, Vocabulary
from pnp_engine.core.spelling import FLAGS, tidy

_AMOUNT = re.compile(r"(?<!\S)[-+]?\d{1,9}(?!\S)")
_SPAN = re.compile(r"(-?\d{1,9})(?:(\+)|(-|\.\.| to )(-?\d{1,9}))?")


def is_on(outline: Outline, part: str) -> bool:
    return not FLAGS.get(tidy(outline.fields(part).get("off", False)).lower())


def is_attack(outline: Outline, part: str) -> bool:
    return part.startswith("card.") and not outline.fields(part).keys().isdisjoint(outline.game.vocabulary.attack_keys)


def new_attacks(outline: Outline) -> list[str]:
    return [part.partition(".")[2] for part in outline.parts if is_attack(outline, part) and is_on(outline, part)]


def moments(vocabulary: Vocabulary, part: str) -> list[str]:
    """The values of its `when`."""
    return list(vocabulary.card_events) if part.startswith("card.") else [event.name for event in vocabulary.events]


def usual_moment(vocabulary: Vocabulary, part: str) -> str:
    return next(iter(vocabulary.card_events)) if part.startswith("card.") else vocabulary.default_event


def event_of(outline: Outline, part: str) -> EventWord:
    vocabulary = outline.game.vocabulary
    typed = re.sub(r"[_\s]+", "-", tidy(outline.fields(part).get("when", "")).lower())
    return vocabulary.event(typed if typed in moments(vocabulary, part) else usual_moment(vocabulary, part))


def listed(typed: object) -> list[object]:
    """A list, or a text with commas."""
    if isinstance(typed, str):
        return [entry.strip() for entry in re.split("[,、،]", tidy(typed).strip("[], ")) if entry.strip()]
    return list(typed) if isinstance(typed, list | tuple) else [typed]


def step_words(outline: Outline, part: str) -> list[StepWord]:
    """Those that fit its moment."""
    fitting = steps_at(event_of(outline, part), outline.game.vocabulary)
    return [word for word in fitting if not (word.alone and part.startswith("card."))]


def has_amount(word: StepWord) -> bool:
    return "N" in word.form.split()


def endings(word: StepWord, event: EventWord, attacks: Sequence[str]) -> list[str]:
    """The empty one stands for none."""
    if word.ending_events and event.name not in word.ending_events:
        return [""]
    return [*([] if "WORD" in word.form else [""]), *word.endings, *(attacks if word.names_attacks else ())]


def may_be_offered(word: StepWord, who: str) -> bool:
    return word.optional and (who == "you" or "WHO " not in word.form)


def fitted(step: Step, event: EventWord, vocabulary: Vocabulary, attacks: Sequence[str]) -> Step:
    """With whatever its verb does not take at this event replaced. A wrong number is left for the reader to refuse."""
    word = vocabulary.step(step.verb)
    subjects, ends = subjects_at(word, event), endings(word, event, attacks)
    who = step.who if step.who in subjects else subjects[0]
    ending = step.ending if step.ending in ends else ends[0]
    return Step(word.name, who, step.amount * has_amount(word), ending, step.may and may_be_offered(word, who))


def with_verb(step: Step, word: StepWord) -> Step:
    """It keeps its number if the new verb takes that."""
    return replace(
        step, verb=word.name, amount=step.amount if word.low <= step.amount <= word.high and step.amount else 1
    )


def typed_step(typed: object, vocabulary: Vocabulary, attacks: Sequence[str]) -> Step | None:
    """Even with its number out of range. None if menus cannot show it."""
    amount = _AMOUNT.search(text := tidy(typed))
    try:
        step = read_step("", _AMOUNT.sub("1", text), None, vocabulary, attacks)
    except BadInput:
        return None
    return replace(step, amount=int(amount[0])) if amount else step


class Ask(NamedTuple):
    """One entry of the menu of conditions."""

    word: ConditionWord
    rival: bool
    # What it starts with. For a flag or a contest, that is all there is to it.
    value: object

    @property
    def field(self) -> str:
        return "rival." * self.rival + self.word.name

    @property
    def is_whole(self) -> bool:
        return self.word.kind in ("flag", "contest")

    @property
    def name(self) -> str:
        return f"{self.field}={str(self.value).lower()}" if self.is_whole else self.field

    def fits(self, event: EventWord, vocabulary: Vocabulary) -> bool:
        try:
            check_meaning("", self.word, self.rival, event, vocabulary)
        except BadInput:
            return False
        return True


def asks(vocabulary: Vocabulary) -> list[Ask]:
    def starts(word: ConditionWord) -> Sequence[object]:
        return {"flag": (True, False), "contest": word.words, "words": word.words[:1]}.get(
            word.kind, [max(word.low, 2)]
        )

    return [Ask(word, rival, one) for rival in (False, True) for word in vocabulary.conditions for one in starts(word)]


def conditions_of(fields: Mapping[str, object], vocabulary: Vocabulary) -> list[tuple[Ask, object]]:
    """In the order of the file, each with its value as typed."""
    menu, rows = asks(vocabulary), []
    for field, typed in fields.items():
        if alike := [ask for ask in menu if ask.field == field]:
            word = tidy(next(iter(listed(typed)), "")).lower()
            rows.append((next((ask for ask in alike if ask.value in (word, FLAGS.get(word))), alike[0]), typed))
    return rows


class Numbers(NamedTuple):
    """The value of a number condition as its controls hold it."""

    # exactly, least, most, between, list, or one of the condition's own words.
    mode: str
    first: str = ""
    last: str = ""


def numbers_of(typed: object, word: ConditionWord) -> Numbers:
    if not isinstance(typed, list | tuple):
        text = tidy(typed)
        if own := next((one for one in word.words if one.lower() == text.lower()), None):
            return Numbers(own)
        if found := _SPAN.fullmatch(text):
            if not found[4]:
                return Numbers("least" if found[2] else "exactly", found[1])
            if int(found[1]) == word.low and found[3] != "..":
                return Numbers("most", found[4])
            return Numbers("between", found[1], found[4])
    return Numbers("list", ", ".join(map(str, listed(typed))))


def numbers_from(edit: Edit, ask: Ask) -> object:
    mode, lowest = edit.text("mode"), ask.word.low
    if mode in ask.word.words:
        return mode
    if mode == "list":
        return [whole_number(entry) for entry in listed(edit.text("first") or ask.value)]
    first, last = (re.search(r"-?\d{1,9}", tidy(edit.text(name))) for name in ("first", "last"))
    low = int(first[0] if first else str(ask.value))
    high = int(last[0]) if last else min(low + 1, ask.word.high)
    spellings = {
        "least": f"{low}+",
        "most": f"{lowest} to {low}" if lowest < 0 else f"{lowest}-{low}",
        # With a dash, a span from the lowest number would come back as "at most".
        "between": f"{low}..{high}" if low < 0 or low == lowest else f"{low}-{high}",
    }
    return spellings.get(mode, low)

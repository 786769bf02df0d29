"""Reading and spelling one step, such as "next draws 2 from deck"."""

import contextlib
import json
import re
from collections.abc import Sequence
from dataclasses import replace

from pnp_engine.core.errors import CLOSE, BadInput, suggestion
from pnp_engine.core.house.everyday import in_step_words
from pnp_engine.core.house.parts import Step
from pnp_engine.core.house.vocabulary import WHO, WHOM, EventWord, StepWord, Vocabulary
from pnp_engine.core.messages import Message
from pnp_engine.core.spelling import tidy

_SINGULAR = ("next", "rival", "anyone")


def read_card_step(
    key: str, typed: object, event: EventWord | None, vocabulary: Vocabulary, attacks: Sequence[str]
) -> Step:
    """A card forbids nothing, so no refusal offers it that."""
    for word in vocabulary.steps:
        if word.alone and {word.name, f"{word.name}s"} & set(tidy(typed).lower().split()):
            raise BadInput(
                Message(
                    "{key} has {verb}, which only a rule can do. Move it to a [rule.NAME].", key=key, verb=word.name
                )
            )
    steps = tuple(word for word in vocabulary.steps if not word.alone)
    return read_step(key, typed, event, replace(vocabulary, steps=steps), attacks)


def read_step(key: str, typed: object, event: EventWord | None, vocabulary: Vocabulary, attacks: Sequence[str]) -> Step:
    """`attacks` are the variant's new ones. With no event, only what is wrong at every event is refused."""
    try:
        return _read_exactly(key, typed, event, vocabulary, attacks)
    except BadInput:
        meant = []
        with contextlib.suppress(BadInput):
            meant = [_read_exactly(key, one, event, vocabulary, attacks) for one in in_step_words(str(typed))]
        if not meant or not isinstance(typed, str):
            raise
    spelt = [spell_step(step, vocabulary) for step in meant]
    raise BadInput(
        Message("{key} has {step:typed}, which is no step.", key=key, step=typed)
        + Message("Did you mean {word}?", word=json.dumps(spelt if len(spelt) > 1 else spelt[0], ensure_ascii=False))
    )


def check_subject(key: str, typed: object, step: Step, before: Step, vocabulary: Vocabulary) -> None:
    """In "next draws 2, skips", it would be you who skips."""
    first = next(iter(tidy(typed).lower().split()), "")
    if before.who != "you" and first == f"{step.verb}s" and "WHO " in vocabulary.step(step.verb).form:
        choices = [spell_step(replace(step, who=who), vocabulary) for who in (before.who, "you")]
        raise BadInput(
            Message(
                "{key} has {step:typed}, and does not say who. Write {choices:or}.",
                key=key,
                step=tidy(typed),
                choices=[f'"{choice}"' for choice in choices],
            )
        )


def _read_exactly(
    key: str, typed: object, event: EventWord | None, vocabulary: Vocabulary, attacks: Sequence[str]
) -> Step:
    if not isinstance(typed, str):
        raise BadInput(
            Message('{key} takes steps in quotes, such as "draw 1", not {value:typed}.', key=key, value=typed)
        )
    words = tidy(typed).lower().removesuffix(".").split()
    opening = []
    while words and words[0] in (*WHO, "may") and words[0] not in opening:
        opening.append(words.pop(0))
    subjects = [word for word in opening if word != "may"]
    word = _step_word(key, typed, words, event, vocabulary)
    endings = (*word.endings, *(attacks if word.names_attacks else ()))
    found = re.fullmatch(_pattern(word, endings), " ".join(words[1:]))
    if not found or len(subjects) > 1 or (subjects not in ([], ["you"]) and "WHO " not in word.form):
        raise BadInput(_how_to_write(key, typed, word, endings))
    parts = found.groupdict()
    who = parts.get("whom") or next(iter(subjects), "you")
    step = Step(word.name, who, int(parts.get("amount") or 0), parts.get("ending") or "", "may" in opening)
    objection = _misplaced(step, word, event, vocabulary) if event else None
    if objection := objection or _objection(step, word, event, vocabulary):
        raise BadInput(Message("{key} has the step {step:typed}.", key=key, step=typed) + objection)
    return step


def spell_step(step: Step, vocabulary: Vocabulary) -> str:
    """The one spelling that files and records get."""
    form = vocabulary.step(step.verb).form
    verb, *rest = form.removeprefix("WHO ").split()
    named = "WHO " in form and step.who != "you"
    filled = {"N": str(step.amount), "WHOM": step.who, "WORD": ""}
    words = ["may" * step.may, step.who * named, verb + "s" * (named and step.who in _SINGULAR)]
    return " ".join(filter(None, [*words, *(filled.get(word, word) for word in rest), step.ending]))


def step_pattern(word: StepWord) -> str:
    """For editors: it matches the step's plain spellings, at whatever event."""
    verb, *rest = word.form.removeprefix("WHO ").split()
    who = f"(?:(?:{'|'.join(word.who)}) )?" * ("WHO " in word.form)
    holes = {"N": r"[-+]?\d+", "WHOM": f"(?:{'|'.join(WHOM)})", "WORD": r"\S+"}
    ending = f"(?: (?:{'|'.join(word.endings)}))?" if word.endings and "WORD" not in word.form else ""
    return "(?:may )?" * word.optional + who + " ".join([f"{verb}s?", *(holes.get(one, one) for one in rest)]) + ending


def steps_at(event: EventWord | None, vocabulary: Vocabulary) -> list[StepWord]:
    if event is None:
        return list(vocabulary.steps)
    fitting = (word for word in vocabulary.steps if not word.events or event.name in word.events)
    return [word for word in fitting if not event.only or word.name in event.only]


def subjects_at(word: StepWord, event: EventWord) -> list[str]:
    """Whom a step can name at this event."""
    known = WHOM if "WHOM" in word.form else word.who if "WHO " in word.form and not event.only else ("you",)
    return [who for who in known if who != "rival" or event.has_rival]


def _step_word(key: str, typed: str, words: list[str], event: EventWord | None, vocabulary: Vocabulary) -> StepWord:
    verb = next(iter(words), "")
    for word in vocabulary.steps:
        first, *rest = word.name.split()
        if verb in (first, f"{first}s", f"{first}es") and words[1 : len(rest) + 1] == rest:
            return word
    fitting = [word.name for word in steps_at(event, vocabulary)]
    unknown = Message("{key} has {step:typed}, which is no step.", key=key, step=typed)
    raise BadInput(unknown + suggestion(verb[:50], fitting, CLOSE) + _steps_there(event, vocabulary))


def _steps_there(event: EventWord | None, vocabulary: Vocabulary) -> Message:
    forms = [word.form for word in steps_at(event, vocabulary)]
    if event is None:
        return Message("The steps are: {steps:list}.", steps=forms)
    return Message("The steps at {event} are: {steps:list}.", event=event.name, steps=forms)


def _pattern(word: StepWord, endings: Sequence[str]) -> str:
    """For what follows the verb."""
    ending = f"(?P<ending>{'|'.join(map(re.escape, endings))})"
    holes = {"N": r"(?P<amount>[-+]?\d{1,9})", "WHOM": f"(?P<whom>{'|'.join(WHO)})", "WORD": ending}
    pattern = " ".join(holes.get(part, part) for part in word.form.removeprefix("WHO ").split()[1:])
    return f"{pattern}(?: {ending})?" if endings and "WORD" not in word.form else pattern


def _how_to_write(key: str, typed: str, word: StepWord, endings: Sequence[str]) -> Message:
    message = Message("{key} has {step:typed}, but that step is written: {form}.", key=key, step=typed, form=word.form)
    if "WHOM" in word.form:
        message += Message("WHOM is {words:or}.", words=WHOM)
    elif "WHO " in word.form:
        message += Message("WHO is {words:or}.", words=word.who)
    if "N" in word.form.split():
        message += Message("N is a number from {low:,} to {high:,}.", low=word.low, high=word.high)
    if "WORD" in word.form:
        return message + Message("WORD is {words:or}.", words=endings)
    return message + Message("It may end in {words:or}.", words=endings) if endings else message


def _misplaced(step: Step, word: StepWord, event: EventWord, vocabulary: Vocabulary) -> Message | None:
    if word not in steps_at(event, vocabulary):
        idle = Message("{verb} has no meaning at {event}.", verb=word.name, event=event.name)
        elsewhere = Message("It goes with when = {events:or}.", events=word.events) if word.events else None
        return idle + elsewhere + _steps_there(event, vocabulary)
    if step.who not in (subjects := subjects_at(word, event)):
        return Message(
            "At {event}, {verb} takes {subjects:or}, and not {who}.",
            event=event.name,
            verb=word.name,
            subjects=subjects,
            who=step.who,
        )
    if step.ending and word.ending_events and event.name not in word.ending_events:
        return Message(
            '"{ending}" has no meaning at {event}. It goes with when = {events:or}.',
            ending=step.ending,
            event=event.name,
            events=word.ending_events,
        )
    return None


def _objection(step: Step, word: StepWord, event: EventWord | None, vocabulary: Vocabulary) -> Message | None:
    if "N" in word.form.split() and not word.low <= step.amount <= word.high:
        return Message("Its number must be from {low:,} to {high:,}.", low=word.low, high=word.high)
    if step.may and "WHO " in word.form and step.who != "you":
        return Message("may goes only with a step of your own. Leave out may, or {who}.", who=step.who)
    if step.may and not word.optional:
        optional = [other.name for other in steps_at(event, vocabulary) if other.optional]
        refusal = Message("may does not go with {verb}. Leave it out.", verb=word.name)
        return refusal + Message("It goes with {verbs:or}.", verbs=optional) if optional else refusal
    return None

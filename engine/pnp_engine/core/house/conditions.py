"""Reading and spelling one condition, such as size = "5+"."""

import re
from collections.abc import Sequence

from pnp_engine.core.errors import BadInput, suggestion
from pnp_engine.core.house.parts import Condition, Span
from pnp_engine.core.house.vocabulary import ConditionWord, EventWord, Vocabulary
from pnp_engine.core.messages import Message
from pnp_engine.core.spelling import FLAGS, tidy

_MOST_VALUES = 50
_SPAN = re.compile(r"([-+]?\d{1,9}) *(?:(\+)|(?:-|\.\.|to|~) *([-+]?\d{1,9}))?")


def check_meaning(key: str, word: ConditionWord, rival: bool, event: EventWord, vocabulary: Vocabulary) -> None:
    idle = Message("{key} has no meaning at {event}.", key=key, event=event.name)
    if rival and not event.has_rival:
        events = [other.name for other in vocabulary.events if other.has_rival]
        raise BadInput(idle + Message("There is a rival at {events:and}.", events=events))
    fitting = [other.name for other in vocabulary.conditions if not other.events or event.name in other.events]
    if word.name not in fitting:
        raise BadInput(idle + Message("The conditions there are: {words:list}.", words=fitting))


def read_condition(key: str, typed: object, word: ConditionWord, rival: bool, attacks: Sequence[str]) -> Condition:
    if word.kind == "flag":
        flag = FLAGS.get(tidy(typed).lower())
        if flag is None:
            raise BadInput(Message("{key} must be true or false, not {value:typed}.", key=key, value=typed))
        return Condition(word.name, rival, (flag,))
    listed = tidy(typed).strip("[]").split(",") if isinstance(typed, str) else typed
    entries = listed if isinstance(listed, list | tuple) else [typed]
    if not 0 < len(entries) <= (most := 1 if word.kind == "contest" else _MOST_VALUES):
        raise BadInput(Message("{key} takes {count} value.", "{key} takes 1 to {count} values.", key=key, count=most))
    choices = (*word.words, *(attacks if word.names_attacks else ()))
    return Condition(word.name, rival, tuple(dict.fromkeys(_value(key, one, word, choices) for one in entries)))


def _value(key: str, typed: object, word: ConditionWord, choices: Sequence[str]) -> Span | str:
    text = tidy(typed).lower()
    if chosen := next((choice for choice in choices if choice.lower() == text), None):
        return chosen
    if word.kind != "numbers":
        refusal = Message(
            "{key} must be one of {choices:list}, not {value:typed}.", key=key, choices=choices, value=typed
        )
        raise BadInput(refusal + suggestion(text[:50], choices))
    if not (found := _SPAN.fullmatch(text)):
        refusal = Message(
            '{key} must be numbers, such as 7, [7, 11], "2-4" or "5+", not {value:typed}.', key=key, value=typed
        )
        raise BadInput(refusal + (Message("It also takes {words:or}.", words=choices) if choices else None))
    low, high = int(found[1]), int(found[3] or found[1])
    if not word.low <= low <= high <= word.high:
        raise BadInput(
            Message(
                "{key} takes numbers from {low:,} to {high:,}, the lower one first, not {value:typed}.",
                key=key,
                low=word.low,
                high=word.high,
                value=typed,
            )
        )
    return Span(low, None if found[2] else high)


def spell_condition(condition: Condition) -> int | str | tuple[int | str, ...]:
    """The one spelling that files and records get."""
    first, *others = map(_spelt, condition.values)
    return (first, *others) if others else first


def _spelt(value: Span | str | bool) -> int | str:
    if not isinstance(value, Span):
        return value
    if value.high is None:
        return f"{value.low}+"
    return value.low if value.low == value.high else f"{value.low}{'..' if value.low < 0 else '-'}{value.high}"

"""From the keys under [rule.NAME] and [card.NAME] to a `House`, with every mistake in them, and back."""

import dataclasses
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TypeAlias

from pnp_engine.core.errors import CLOSE, BadInput, suggestion
from pnp_engine.core.house.conditions import check_meaning, read_condition, spell_condition
from pnp_engine.core.house.parts import Condition, House, HouseRule, SpecialCard, Step
from pnp_engine.core.house.steps import check_subject, read_card_step, read_step, spell_step
from pnp_engine.core.house.vocabulary import MAX_CARD_KINDS, MAX_RULES, MAX_STEPS, ONCE, EventWord, Vocabulary
from pnp_engine.core.messages import Message
from pnp_engine.core.spelling import FLAGS, misspelt, tidy

HouseValue: TypeAlias = int | str | tuple[int | str, ...]

DEFAULT_COPIES, MAX_COPIES = 4, 200
MAX_NAME = 40
# What people read, and no engine plays.
WORDING_KEYS = {"rule": ("title", "text"), "card": ("title", "text", "colour", "picture")}
# Stands for a value that has been refused already. Nothing that hangs on it is refused too.
UNREAD = object()
_TAKEN_NAMES = ("x", "joker", "back", "marker", "deck", "none")
_LIMITS = {"rule": MAX_RULES, "card": MAX_CARD_KINDS}


def is_house_key(key: str) -> bool:
    return key.partition(".")[0] in _LIMITS


def part_of(key: str) -> str:
    """rule.NAME or card.NAME for any of its keys. An option's key stays as it is."""
    return ".".join(key.split(".")[:2])


def table_keys(kind: str, vocabulary: Vocabulary, is_attack: bool = False) -> list[str]:
    """What may stand under [rule.NAME] or [card.NAME], apart from a rival's conditions."""
    if kind == "rule":
        played = ["when", "do", "once", *(word.name for word in vocabulary.conditions)]
    else:
        played = [*(() if is_attack else ("when", "do", "copies")), *vocabulary.attack_keys]
    return [*played, *WORDING_KEYS[kind], "off"]


def read_house(values: Mapping[str, object], vocabulary: Vocabulary, as_typed: bool = False) -> House:
    """Rules are in the order of their first keys. Wording keys are passed over.

    With `as_typed` the wording is among the keys, so a table must say something, and a header's key has the value {}.
    """
    tables: dict[tuple[str, str], dict[str, object]] = {}
    mistakes: list[Message] = []
    for key, value in values.items():
        kind, name, field = (*key.split(".", 2), "", "")[:3]
        if field:
            tables.setdefault((kind, name), {})[field] = value
        elif as_typed:
            tables.setdefault((kind, name), {})
        else:
            mistakes.append(
                Message(
                    '{key} is a table, and takes no value. Write, for example: {kind}.{name}.do = "draw 1"',
                    key=key,
                    kind=kind,
                    name=name or "NAME",
                )
            )
    readers = [
        _Reader(kind, name, fields, f"{kind}.{name}" in values, vocabulary, mistakes)
        for (kind, name), fields in tables.items()
    ]
    for reader in readers:
        reader.check_keys()
        if as_typed:
            reader.check_substance([one.name for one in readers if one.kind == reader.kind and one is not reader])
    readers = [reader for reader in readers if not reader.is_off()]
    for kind, most in _LIMITS.items():
        if len(alike := [reader for reader in readers if reader.kind == kind]) > most:
            mistakes.append(
                Message(
                    "There are {count} [{kind}.NAME] tables, and the limit is {most}. Leave some out.",
                    count=len(alike),
                    kind=kind,
                    most=most,
                ).at(key=alike[most].first_key)
            )
    attacks = sorted(reader.name for reader in readers if reader.is_attack)
    rules = tuple(reader.rule(attacks) for reader in readers if reader.kind == "rule")
    cards = [reader.card(attacks) for reader in readers if reader.kind == "card"]
    if mistakes:
        raise BadInput(*mistakes)
    return House(rules, tuple(sorted(cards, key=lambda card: card.name)))


def house_values(house: House, vocabulary: Vocabulary) -> dict[str, HouseValue]:
    """Its keys, in the one spelling that files and records get."""
    values: dict[str, HouseValue] = {}
    for part in house.parts:
        fields: dict[str, HouseValue | None] = {"when": part.when}
        if isinstance(part, HouseRule):
            fields |= {"rival." * one.rival + one.word: spell_condition(one) for one in part.conditions}
            fields["once"] = part.once
        else:
            fields = {**part.attack} if part.attack else {**fields, "copies": part.copies}
        fields["do"] = tuple(spell_step(step, vocabulary) for step in part.steps) or None
        values |= {f"{part.key}.{field}": value for field, value in fields.items() if value is not None}
    return values


@dataclasses.dataclass
class _Reader:
    """Reads one table. What it returns is only good if it has noted no mistake."""

    kind: str
    name: str
    fields: dict[str, object]
    has_header: bool
    vocabulary: Vocabulary
    mistakes: list[Message]
    # The keys that were meant, but whose value is not known.
    doubts: set[str] = dataclasses.field(default_factory=set)

    @property
    def first_key(self) -> str:
        return self.key if self.has_header else self._key(next(iter(self.fields)))

    @property
    def key(self) -> str:
        return f"{self.kind}.{self.name}"

    @property
    def is_attack(self) -> bool:
        return self.kind == "card" and any(map(self._is_meant, self.vocabulary.attack_keys))

    def _is_meant(self, key: str) -> bool:
        return key in self.fields or key in self.doubts

    def _is_given(self, key: str) -> bool:
        return key in self.fields and key not in self.doubts

    def _key(self, field: str) -> str:
        return f"{self.kind}.{self.name}.{field}"

    @contextmanager
    def _noting(self) -> Iterator[None]:
        try:
            yield
        except BadInput as error:
            self.mistakes += error.messages

    def is_off(self) -> bool:
        typed = self.fields["off"] if self._is_given("off") else False
        if (off := FLAGS.get(tidy(typed).lower())) is None:
            self.mistakes.append(
                Message("{key} must be true or false, not {value:typed}.", key=self._key("off"), value=typed)
            )
        return bool(off)

    def rule(self, attacks: Sequence[str]) -> HouseRule:
        event = self._event([event.name for event in self.vocabulary.events], self.vocabulary.default_event)
        once = self._choice("once", ONCE) if self._is_given("once") and self.fields["once"] is not False else None
        conditions, steps = tuple(self._conditions(event, attacks)), self._steps(event, attacks)
        contests = [one for one in conditions if self.vocabulary.condition(one.word).kind == "contest"]
        for step in steps:
            if self.vocabulary.step(step.verb).alone and (len(steps) > 1 or once or contests):
                self.mistakes.append(
                    Message(
                        "In {key}, {verb} must be the only step, in a rule without once, most or fewest.",
                        key=self._key("do"),
                        verb=step.verb,
                    )
                )
        return HouseRule(self.name, event.name if event else "", conditions, once, steps)

    def card(self, attacks: Sequence[str]) -> SpecialCard:
        if self.is_attack:
            return self._attack()
        event = self._event(list(self.vocabulary.card_events), next(iter(self.vocabulary.card_events)))
        steps = self._steps(event, attacks)
        copies = tidy(typed := self.fields["copies"] if self._is_given("copies") else DEFAULT_COPIES)
        if not re.fullmatch(r"\d{1,4}", copies) or int(copies) > MAX_COPIES:
            self.mistakes.append(
                Message(
                    "{key} must be a whole number from {low:,} to {high:,}, not {value:typed}.",
                    key=self._key("copies"),
                    low=0,
                    high=MAX_COPIES,
                    value=typed,
                )
            )
            copies = "0"
        return SpecialCard(self.name, event.name if event else "", int(copies), steps)

    def _attack(self) -> SpecialCard:
        checks, values = self.vocabulary.attack_keys, {}
        for field in filter(self._is_given, checks):
            with self._noting():
                values[field] = checks[field](self._key(field), self.fields[field])
        if not self._is_meant(needed := next(iter(checks))):
            self.mistakes.append(
                Message("A new attack needs {needed}.", needed=self._key(needed)).at(key=self.first_key)
            )
        return SpecialCard(self.name, "", 0, (), values)

    def _check_name(self) -> None:
        name, taken = self.name, (*_TAKEN_NAMES, *self.vocabulary.taken_names)
        fits = all(
            unicodedata.category(letter) in ("Ll", "Lo", "Lm", "Mn", "Mc", "Nd") or letter == "-" for letter in name
        )
        if not (fits and name[:1].isalpha() and len(name) <= MAX_NAME):
            self.mistakes.append(
                Message(
                    "{name:typed} cannot be a name. Use up to {most} lower-case letters, "
                    "digits and -, and start with a letter.",
                    name=name,
                    most=MAX_NAME,
                ).at(key=self.first_key)
            )
        elif name in taken:
            self.mistakes.append(
                Message(
                    "The name {name} is taken, as are {taken:and}. Choose another.",
                    name=name,
                    taken=[one for one in taken if one != name],
                ).at(key=self.first_key)
            )

    def check_keys(self) -> None:
        self._check_name()
        known, conditions = (
            table_keys(self.kind, self.vocabulary, self.is_attack),
            [word.name for word in self.vocabulary.conditions],
        )
        rivals = [f"rival.{word}" for word in conditions if self.kind == "rule"]
        for typed, value in self.fields.items():
            first, _, rest = typed.partition(".")
            key = first if first in ("title", "text") else typed
            if key in (*known, *rivals):
                self.doubts |= {key} if value is UNREAD else set()
                continue
            is_rivals = first == "rival" and self.kind == "rule"
            near = misspelt(rest, conditions) if is_rivals else misspelt(typed, rivals) or misspelt(first, known)
            near = near and "rival." * is_rivals + near
            # A key that is like none may have been meant for what is missing.
            self.doubts |= {near or "text"} - set(self.fields)
            if value is not UNREAD:
                self.mistakes.append(
                    Message("There is no key {key}.", key=self._key(typed))
                    + (Message("Did you mean {word}?", word=near) if near else None)
                    + Message("This [{kind}.NAME] takes {keys:list}.", kind=self.kind, keys=known)
                )

    def check_substance(self, other_names: Sequence[str]) -> None:
        texts = [value for key, value in self.fields.items() if key.partition(".")[0] == "text"]
        has_steps = self.fields.get("do", ()) not in ((), [])
        if has_steps or self.is_attack or any(map(tidy, texts)) or self.doubts & {"do", "text"}:
            return
        if list(self.fields) == ["off"]:
            refusal = Message("There is no [{part}] to switch off or on.", part=self.key)
        else:
            refusal = Message(
                '[{part}] needs do, such as do = "draw 1", or else a text that is only printed.', part=self.key
            )
        near = misspelt(self.name, other_names)
        hint = Message("Did you mean {word}?", word=f"{self.kind}.{near}") if near else None
        self.mistakes.append((refusal + hint).at(key=self._key("do") if "do" in self.fields else self.first_key))

    def _choice(self, field: str, choices: Sequence[str]) -> str | None:
        word = re.sub(r"[_\s]+", "-", tidy(typed := self.fields[field]).lower())
        if word in choices:
            return word
        refusal = Message(
            "{key} must be one of {choices:list}, not {value:typed}.",
            key=self._key(field),
            choices=choices,
            value=typed,
        )
        self.mistakes.append(refusal + suggestion(word[:50], choices, CLOSE))
        return None

    def _event(self, choices: Sequence[str], default: str) -> EventWord | None:
        """None if it is not known."""
        if "when" in self.doubts:
            return None
        name = self._choice("when", choices) if "when" in self.fields else default
        return self.vocabulary.event(name) if name else None

    def _conditions(self, event: EventWord | None, attacks: Sequence[str]) -> Iterator[Condition]:
        """In the vocabulary's order, so that the order of the keys makes no other rule."""
        for rival in (False, True):
            for word in self.vocabulary.conditions:
                if self._is_given(field := "rival." * rival + word.name):
                    with self._noting():
                        if event:
                            check_meaning(self._key(field), word, rival, event, self.vocabulary)
                        yield read_condition(self._key(field), self.fields[field], word, rival, attacks)

    def _steps(self, event: EventWord | None, attacks: Sequence[str]) -> tuple[Step, ...]:
        typed, steps = self.fields["do"] if self._is_given("do") else (), []
        # A shell takes the quotes off a list's texts, so commas part the steps of one text too.
        listed = tidy(typed).strip("[], ").split(",") if isinstance(typed, str) else typed
        entries = listed if isinstance(listed, list | tuple) else [typed]
        if len(entries) > MAX_STEPS:
            self.mistakes.append(
                Message(
                    "{key} lists {count} steps, and the limit is {most}. Split it into two rules.",
                    key=self._key("do"),
                    count=len(entries),
                    most=MAX_STEPS,
                )
            )
        read = read_step if self.kind == "rule" else read_card_step
        for entry in entries[:MAX_STEPS]:
            with self._noting():
                steps.append(read(self._key("do"), entry, event, self.vocabulary, attacks))
                if len(steps) > 1:
                    check_subject(self._key("do"), entry, steps[-1], steps[-2], self.vocabulary)
        return tuple(steps)

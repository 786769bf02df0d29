"""An option is declared once. Validation, `pnp new`, the JSON Schema and the manual all read that declaration."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any, Self, TypeAlias

from pnp_engine.core.errors import BadInput, suggestion
from pnp_engine.core.house.parts import House
from pnp_engine.core.house.reading import house_values, is_house_key, part_of, read_house
from pnp_engine.core.house.vocabulary import Vocabulary
from pnp_engine.core.messages import Message, spell

Value: TypeAlias = bool | int | str | tuple[int | str, ...]
# The values that the designer may try: fixed, or by the rules that it starts from.
Tries: TypeAlias = "Sequence[Value] | Callable[[Rules], Sequence[Value]]"

MAX_CARDS = 1000
MAX_POINTS = 1000


class Kind(Enum):
    """An option's type; the value is how messages describe it."""

    NUMBER = Message("a whole number")
    FLAG = Message("true or false")
    WORD = Message("a keyword")
    NUMBERS = Message("a list of whole numbers")
    NUMBER_OR_NUMBERS = Message("a whole number, or a list of them")
    NUMBER_OR_WORD = Message("a whole number, or a keyword")
    TEXTS = Message("a list of texts")


@dataclass(frozen=True)
class Option:
    key: str
    kind: Kind
    default: Value
    label: str
    help: str
    low: int = 0
    high: int = MAX_CARDS
    choices: tuple[str, ...] = ()
    longest: int = MAX_CARDS
    # It hands out an edge on purpose, so uneven seats that it causes only warn.
    handicap: bool = False
    tries: Tries = ()
    # The designer lists options by this, and then as they are declared. Its results for a seed depend on that order.
    try_order: int = 0
    for_kernel: Callable[[Any], object] = lambda value: value
    # The first format of variant files and records that has this key.
    since: int = 1
    # Keywords that format 1 lacks, of a key that it has.
    newer_choices: tuple[str, ...] = ()

    def format_for(self, value: Value) -> int:
        """The oldest format that can hold this value."""
        return 1 if value == self.default else max(self.since, 2 if value in self.newer_choices else 1)

    def checked(self, value: object) -> Value:
        """The value in its stored form, if it has this option's type and range."""
        if isinstance(value, list | tuple) and self.kind in (Kind.NUMBERS, Kind.NUMBER_OR_NUMBERS, Kind.TEXTS):
            if len(value) > self.longest:
                raise BadInput(
                    Message(
                        "{key} lists {count:,} entries, and the limit is {most:,}.",
                        key=self.key,
                        count=len(value),
                        most=self.longest,
                    )
                )
            if self.kind is not Kind.TEXTS:
                return tuple(self._number(entry) for entry in value)
            if all(isinstance(entry, str) for entry in value):
                return tuple(value)
        elif self.kind in (Kind.NUMBER, Kind.NUMBER_OR_NUMBERS) or (
            self.kind is Kind.NUMBER_OR_WORD and not isinstance(value, str)
        ):
            return self._number(value)
        elif self.kind is Kind.FLAG and isinstance(value, bool):
            return value
        elif self.kind is Kind.NUMBER_OR_WORD:
            if value in self.choices:
                return str(value)
            raise BadInput(
                Message(
                    "{key} must be a whole number or {choices:or}, not {value:typed}.",
                    key=self.key,
                    choices=self.choices,
                    value=value,
                )
            )
        elif self.kind is Kind.WORD:
            if isinstance(value, str) and value in self.choices:
                return value
            raise BadInput(
                Message(
                    "{key} must be one of {choices:list}, not {value:typed}.",
                    key=self.key,
                    choices=self.choices,
                    value=value,
                )
                + suggestion(str(value), self.choices)
            )
        raise self._wrong_type(value)

    def _number(self, value: object) -> int:
        if isinstance(value, bool) or not isinstance(value, int):
            raise self._wrong_type(value)
        if not self.low <= value <= self.high:
            raise BadInput(
                Message(
                    "{key} must be from {low:,} to {high:,}, not {value:,}.",
                    key=self.key,
                    low=self.low,
                    high=self.high,
                    value=value,
                )
            )
        return value

    def _wrong_type(self, value: object) -> BadInput:
        return BadInput(
            Message(
                "{key} must be {kind}, not {value:typed}. For example: {key} = {default:typed}",
                key=self.key,
                kind=self.kind.value,
                value=value,
                default=self.default,
            )
        )


def settings(values: Mapping[str, Value]) -> str:
    """Options with their values, on one line."""
    return ", ".join(f"{key} = {spell(value)}" for key, value in values.items())


class Rules(Mapping[str, Value]):
    """A checked value for every option of one game, and the keys of its house rules. Immutable and hashable."""

    def __init__(
        self,
        options: tuple[Option, ...],
        values: Mapping[str, object] | None = None,
        vocabulary: Vocabulary | None = None,
    ) -> None:
        self.options, self.vocabulary, self.house = options, vocabulary, House()
        by_key = {option.key: option for option in options}
        self._values = {option.key: option.default for option in options}
        house_keys = {}
        for key, value in (values or {}).items():
            if key in by_key:
                self._values[key] = by_key[key].checked(value)
            elif vocabulary and is_house_key(key):
                house_keys[key] = value
            else:
                raise BadInput(Message("There is no option {key}.", key=key) + suggestion(key, by_key))
        if vocabulary and house_keys:
            self.house = read_house(house_keys, vocabulary)
            self._values |= house_values(self.house, vocabulary)

    def __getitem__(self, key: str) -> Value:
        return self._values[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __eq__(self, other: object) -> bool:
        # The order of house rules counts.
        return super().__eq__(other) and (not isinstance(other, Rules) or self.house == other.house)

    def __hash__(self) -> int:
        return hash(tuple(self._values.items()))

    def __repr__(self) -> str:
        return f"Rules({self.changes()})"

    def __deepcopy__(self, _memo: object) -> Self:
        return self

    def number(self, key: str) -> int:
        value = self[key]
        assert isinstance(value, int)
        return value

    def numbers(self, key: str) -> tuple[int, ...]:
        value = self[key]
        assert isinstance(value, tuple)
        return tuple(map(int, value))

    def texts(self, key: str) -> tuple[str, ...]:
        value = self[key]
        assert isinstance(value, tuple)
        return tuple(map(str, value))

    def changes(self) -> dict[str, Value]:
        """The keys that differ from the standard game."""
        defaults = {option.key: option.default for option in self.options}
        return {key: value for key, value in self._values.items() if value != defaults.get(key)}

    def parts(self) -> dict[str, dict[str, Value]]:
        """The changes, as far as each can be undone by itself: by an option's key, rule.NAME or card.NAME."""
        parts: dict[str, dict[str, Value]] = {}
        for key, value in self.changes().items():
            parts.setdefault(part_of(key), {})[key] = value
        return parts

    def stored(self) -> dict[str, Value]:
        """What a file or a record lists. A key that format 1 lacks is left out at its default."""
        return {option.key: self[option.key] for option in self.options if option.since == 1} | self.changes()

    @property
    def format(self) -> int:
        """The oldest format that can hold these rules."""
        return max(2 if self.house else 1, *(option.format_for(self[option.key]) for option in self.options))

    def replace(self, changes: Mapping[str, object]) -> "Rules":
        return Rules(self.options, {**self._values, **changes}, self.vocabulary)

    def undo(self, *parts: str) -> "Rules":
        """These rules with some options put back to the standard game's, or without some rule.NAME or card.NAME."""
        kept = {key: value for key, value in self._values.items() if part_of(key) not in parts}
        return Rules(self.options, kept, self.vocabulary)

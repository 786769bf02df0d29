"""An option is declared once. Validation, `pnp new`, the JSON Schema and the manual all read that declaration."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import Enum
from typing import TypeAlias

from pnp_engine.errors import BadInput, did_you_mean

Value: TypeAlias = bool | int | str | tuple[int, ...] | tuple[str, ...]

MAX_CARDS = 1000
MAX_POINTS = 1000


class Kind(Enum):
    """An option's type; the value is how messages describe it."""

    NUMBER = "a whole number"
    FLAG = "true or false"
    WORD = "a keyword"
    NUMBERS = "a list of whole numbers"
    NUMBER_OR_NUMBERS = "a whole number, or a list of them"
    TEXTS = "a list of texts"


@dataclass(frozen=True)
class Option:
    key: str
    kind: Kind
    default: Value
    help: str
    low: int = 0
    high: int = MAX_CARDS
    choices: tuple[str, ...] = ()
    longest: int = MAX_CARDS
    # It hands out an edge on purpose, so uneven seats that it causes only warn.
    handicap: bool = False

    def checked(self, value: object) -> Value:
        """The value in its stored form, if it has this option's type and range."""
        if isinstance(value, list | tuple) and self.kind in (Kind.NUMBERS, Kind.NUMBER_OR_NUMBERS, Kind.TEXTS):
            if len(value) > self.longest:
                raise BadInput(f"{self.key} lists {len(value):,} entries, and the limit is {self.longest:,}.")
            if self.kind is not Kind.TEXTS:
                return tuple(self._number(entry) for entry in value)
            if all(isinstance(entry, str) for entry in value):
                return tuple(value)
        elif self.kind in (Kind.NUMBER, Kind.NUMBER_OR_NUMBERS):
            return self._number(value)
        elif self.kind is Kind.FLAG and isinstance(value, bool):
            return value
        elif self.kind is Kind.WORD:
            if isinstance(value, str) and value in self.choices:
                return value
            hint = did_you_mean(str(value), self.choices)
            raise BadInput(f"{self.key} must be one of {', '.join(self.choices)}, not {spell(value)}.{hint}")
        raise self._wrong_type(value)

    def _number(self, value: object) -> int:
        if isinstance(value, bool) or not isinstance(value, int):
            raise self._wrong_type(value)
        if not self.low <= value <= self.high:
            raise BadInput(f"{self.key} must be from {self.low:,} to {self.high:,}, not {value:,}.")
        return value

    def _wrong_type(self, value: object) -> BadInput:
        example = f"{self.key} = {spell(self.default)}"
        return BadInput(f"{self.key} must be {self.kind.value}, not {spell(value)}. For example: {example}")


def spell(value: object) -> str:
    """A value as a person would type it in TOML."""
    return json.dumps(value, ensure_ascii=False, default=str)


def settings(values: Mapping[str, Value]) -> str:
    """Options with their values, on one line."""
    return ", ".join(f"{key} = {spell(value)}" for key, value in values.items())


class Rules(Mapping[str, Value]):
    """A checked value for every option of one game, by dotted key. Immutable and hashable."""

    def __init__(self, options: tuple[Option, ...], values: Mapping[str, object] | None = None) -> None:
        self.options = options
        by_key = {option.key: option for option in options}
        self._values = {option.key: option.default for option in options}
        for key, value in (values or {}).items():
            if key not in by_key:
                raise BadInput(f"There is no option {key}.{did_you_mean(key, by_key)}")
            self._values[key] = by_key[key].checked(value)

    def __getitem__(self, key: str) -> Value:
        return self._values[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __hash__(self) -> int:
        return hash(tuple(self._values.items()))

    def __repr__(self) -> str:
        return f"Rules({self.changes()})"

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
        """The options that differ from the standard game."""
        return {option.key: self[option.key] for option in self.options if self[option.key] != option.default}

    def replace(self, changes: Mapping[str, object]) -> "Rules":
        return Rules(self.options, {**self._values, **changes})

    def undo(self, *keys: str) -> "Rules":
        """These rules with some options put back to the standard game's."""
        return Rules(self.options, {key: value for key, value in self._values.items() if key not in keys})

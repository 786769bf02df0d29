"""Declaring a game's options: each is one annotated attribute of a class for its table.

    class Turn(OptionTable):
        free_draw: bool = flag("Free draw", "If your set snatched nothing, you may draw once.", tries=(False, True))

That gives the key `turn.free_draw`, and kernels read it as `rules.turn.free_draw`. The annotation is what they get:
`bool`, `int`, a `Choice`, a `Sequence[int]` filled up with zeros, or nothing where it is `None`.
A name that Python reserves ends in an underscore, which its key lacks.
"""

import inspect
from collections.abc import Callable
from dataclasses import replace
from enum import IntEnum
from typing import Any, TypedDict, Unpack

from pnp_engine.core.options import Kind, Option, Tries, Value


class OptionTable:
    """The options of one [table]. A class whose annotations are such tables holds all of a game's options."""


class Choice(IntEnum):
    """The keywords of an option. The first is its default, and AT_LEAST is typed as at-least."""

    @property
    def word(self) -> str:
        return self.name.lower().replace("_", "-")


class Details(TypedDict, total=False):
    """The further fields of `Option`."""

    low: int
    high: int
    longest: int
    handicap: bool
    tries: Tries
    try_order: int
    for_kernel: Callable[[Any], object]
    since: int
    choices: tuple[str, ...]
    newer_choices: tuple[str, ...]


def declare(kind: Kind, default: Value, label: str, help: str, **details: Unpack[Details]) -> Any:
    return Option("", kind, default, label, help, **details)


def flag(label: str, help: str, default: bool = False, **details: Unpack[Details]) -> Any:
    return declare(Kind.FLAG, default, label, help, **details)


def number(default: int, label: str, help: str, **details: Unpack[Details]) -> Any:
    return declare(Kind.NUMBER, default, label, help, **details)


def numbers(default: tuple[int, ...], label: str, help: str, **details: Unpack[Details]) -> Any:
    return declare(Kind.NUMBERS, default, label, help, **details)


def keyword(label: str, help: str, **details: Unpack[Details]) -> Any:
    """Its choices are those of its annotation."""
    return declare(Kind.WORD, "", label, help, **details)


def table_options(table: type[OptionTable]) -> dict[str, tuple[Option, Any]]:
    """By name within the table: the option, as yet without its key, and its annotation."""
    return {name: (getattr(table, name), hint) for name, hint in inspect.get_annotations(table).items()}


def options_of(tables: type) -> tuple[Option, ...]:
    options = []
    for table_name, table in inspect.get_annotations(tables).items():
        for name, (option, hint) in table_options(table).items():
            if option.kind is Kind.WORD:
                choices = {choice.word: choice for choice in hint}
                option = replace(option, default=next(iter(choices)), choices=tuple(choices), for_kernel=choices.get)
            options.append(replace(option, key=f"{table_name}.{name.removesuffix('_')}"))
    return tuple(options)

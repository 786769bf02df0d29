"""What programs pass, such as NumPy's numbers, ranges and any kind of path, as the plain values that a file holds."""

import numbers
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, SupportsFloat, TypeAlias

from pnp._paths import path_from_text
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message
from pnp_engine.core.spelling import FLAGS, tidy

AnyPath: TypeAlias = str | bytes | os.PathLike[str] | os.PathLike[bytes]
# A number of any library, or a text that spells one. None asks for the default.
Number: TypeAlias = SupportsFloat | str | None
Flag: TypeAlias = Number

_MOST_VALUES = 100_000
# Far past what any reader accepts, so what is cut off here is never missed.
_DEEPEST = 20
# Above this, a float stands for many whole numbers.
_EXACT = 2**53
_LONGEST_SHOWN = 60


class AsTyped(dict[str, object]):
    """Values that were read from TOML, in which 9.0 is no whole number. They are plain already."""


def plain(name: str, value: object) -> Any:
    """With a list for each kind of sequence, an int for 3.0, and a Path for each kind of path. The rest stays."""
    seen = count()

    def made_plain(value: Any, depth: int) -> object:
        if next(seen) > _MOST_VALUES:
            raise BadInput(Message("{key} has more than {most:,} values. Give fewer.", key=name, most=_MOST_VALUES))
        if depth > _DEEPEST:
            return ...
        if isinstance(value, bool | bytes | AsTyped):
            return value
        if isinstance(value, str):
            # An enum's own str() would give its name.
            return "".join(value)
        if isinstance(value, os.PathLike):
            return Path(os.fsdecode(value))
        if isinstance(value, numbers.Number):
            return _plain_number(value)
        if getattr(value, "ndim", None) == 0 and hasattr(value, "item"):
            return made_plain(value.item(), depth + 1)
        if isinstance(value, Mapping):
            return {str(made_plain(key, depth + 1)): made_plain(one, depth + 1) for key, one in value.items()}
        if not isinstance(value, Iterable):
            return value
        entries = [made_plain(one, depth + 1) for one in value]
        if isinstance(value, set | frozenset):
            # The same input gives the same bytes.
            entries.sort(key=lambda one: (0, one) if isinstance(one, int | float) else (1, str(one)))
        return entries

    return made_plain(value, 0)


def _plain_number(number: object) -> object:
    with suppress(TypeError, ValueError, OverflowError):
        if isinstance(number, numbers.Integral):
            return int(number)
        # By way of its text, since a 32-bit 3.175 is otherwise 3.174999952.
        real = float(number) if isinstance(number, numbers.Rational) else float(str(number))
        return int(real) if real.is_integer() and abs(real) <= _EXACT else real
    return number


def shown(value: object) -> str:
    """As a program would write it, for a refusal."""
    try:
        text = repr(value)
    except ValueError:
        # A number with more digits than Python will spell.
        return "…"
    return text if len(text) <= _LONGEST_SHOWN else f"{text[:_LONGEST_SHOWN]}…"


def as_number(name: str, value: object) -> int | float | None:
    """None if it is no number, and spells none."""
    value = plain(name, value)
    if isinstance(value, str):
        for read in (int, float):
            with suppress(ValueError):
                return as_number(name, read(tidy(value)))
    return value if isinstance(value, int | float) and not isinstance(value, bool) else None


def as_flag(name: str, value: object, default: bool) -> bool:
    value = plain(name, value)
    if value is None:
        return default
    if isinstance(value, int):
        return bool(value)
    if isinstance(value, str) and (word := tidy(value).lower()) in FLAGS:
        return FLAGS[word]
    raise BadInput(Message("{key} must be true or false, not {value}.", key=name, value=shown(value)))


def as_text(name: str, value: object) -> str:
    """A name, or a path as text."""
    value = plain(name, value)
    if not isinstance(value, str | Path):
        raise BadInput(Message("{key} must be a text, not {value}.", key=name, value=shown(value)))
    return str(value)


def as_texts(name: str, value: object) -> list[str]:
    """One text, or any number of them."""
    value = plain(name, value)
    texts = value if isinstance(value, list) else [value]
    if not all(isinstance(text, str) for text in texts):
        raise BadInput(Message("{key} must be a name or a list of names, not {value}.", key=name, value=shown(value)))
    return texts


def as_mapping(name: str, value: object) -> dict[str, object]:
    """None is an empty one."""
    if value is None or (isinstance(value, list | tuple) and not value):
        return {}
    if not isinstance(value, Mapping):
        raise BadInput(
            Message(
                "{key} must be a mapping whose keys are options, such as setup.hand, not {value}.",
                key=name,
                value=shown(value),
            )
        )
    mapping: dict[str, object] = plain(name, value)
    return mapping


def as_path(name: str, value: object, is_folder: bool = False) -> Path:
    """An empty name is the working folder, and no file."""
    if isinstance(value, str | bytes | os.PathLike) and ((text := os.fsdecode(value)) or is_folder):
        with suppress(UnicodeError):
            if b"\0" not in os.fsencode(path := path_from_text(text)):
                return path
    raise BadInput(Message("{key} must be a path, not {value}.", key=name, value=shown(value)))

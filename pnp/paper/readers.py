"""How each kind of print option is read from what people type, or programs pass."""

import math
import os
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from pnp._plain import plain
from pnp.paper.margins import Margins
from pnp.paper.sizes import Size, in_mm, number_and_unit
from pnp.text.tags import bundled_tag, is_catalog
from pnp_engine.core.errors import BadInput, suggestion
from pnp_engine.core.messages import Message
from pnp_engine.core.spelling import FLAGS, tidy

Reader = Callable[[str, object], Any]

NO_CANVAS = Size("none", 0, 0)
LARGEST_CANVAS = 10_000
_SPELLINGS = {"color": "colour", "gray": "grey"}


def built_in(key: str, typed: object) -> object:
    """What a program passes, as TOML would give it."""
    return typed.name if isinstance(typed, Size) else _as_toml(plain(key, typed))


def _as_toml(typed: object) -> object:
    if isinstance(typed, list):
        return [_as_toml(entry) for entry in typed]
    if isinstance(typed, int) and abs(typed) > sys.float_info.max:
        # Python might refuse to spell it.
        return math.inf if typed > 0 else -math.inf
    return os.fsdecode(typed) if isinstance(typed, Path | bytes) else typed


def keyword(*choices: str) -> Reader:
    def read(key: str, typed: object) -> str:
        word = tidy(typed).lower()
        word = _SPELLINGS.get(word, word)
        if word not in choices:
            refusal = Message(
                "{key} must be one of {choices:list}, not {value:typed}.", key=key, choices=choices, value=typed
            )
            raise BadInput(refusal + suggestion(word, choices))
        return word

    return read


def measure(low: float, high: float, unit: str = "mm") -> Reader:
    def read(key: str, typed: object) -> float:
        text = tidy(typed).lower()
        try:
            number = in_mm(*number_and_unit(text)) if unit == "mm" else float(text.removesuffix(unit).replace(",", "."))
        except ValueError:
            refusal = Message("{key} must be a number, in {unit}, not {value:typed}.", key=key, unit=unit, value=typed)
            other_units = (
                Message("It may end in cm or in, as in 0.125in.") if unit == "mm" and re.search(r"\d", text) else None
            )
            raise BadInput(refusal + other_units) from None
        if not low <= number <= high:
            raise BadInput(
                Message(
                    "{key} must be from {low:g} to {high:g} {unit}, not {value:g}.",
                    key=key,
                    low=low,
                    high=high,
                    unit=unit,
                    value=number,
                )
            )
        return number

    return read


def pair(part: Reader) -> Reader:
    def read(key: str, typed: object) -> tuple[float, float]:
        parts = typed if isinstance(typed, list | tuple) else tidy(typed).split(",")
        if len(parts) != 2:
            raise BadInput(
                Message(
                    "{key} must be two numbers as X,Y, with a point for decimals, not {value:typed}.",
                    key=key,
                    value=typed,
                )
            )
        return part(key, parts[0]), part(key, parts[1])

    return read


def margins(side: Reader) -> Reader:
    def read(key: str, typed: object) -> float | Margins:
        parts = typed if isinstance(typed, list) else tidy(typed).split(",")
        if len(parts) == 4:
            sides = Margins(*(side(key, part) for part in parts))
            return sides if len(set(sides)) > 1 else sides.top
        # A single comma is a decimal one, as in 6,35.
        if isinstance(typed, list) or len(parts) > 2:
            raise BadInput(
                Message(
                    "{key} must be one length, or four as TOP,RIGHT,BOTTOM,LEFT with a point for decimals, "
                    "not {value:typed}.",
                    key=key,
                    value=typed,
                )
            )
        return float(side(key, typed))

    return read


def canvas(key: str, typed: object) -> Size:
    """Its sides are in pixels."""
    text = "x".join(map(str, typed)) if isinstance(typed, list) else tidy(typed).lower()
    if text == NO_CANVAS.name:
        return NO_CANVAS
    found = re.fullmatch(r"(\d{1,5})\s*[x×*]\s*(\d{1,5})\s*(?:px)?", text)
    width, height = map(int, found.groups()) if found else (0, 0)
    if not 0 < min(width, height) <= max(width, height) <= LARGEST_CANVAS:
        raise BadInput(
            Message(
                "{key} must be none, or WxH in pixels up to {most:,}, such as 825x1125, not {value:typed}.",
                key=key,
                most=LARGEST_CANVAS,
                value=typed,
            )
        )
    return Size(f"{width}x{height}", width, height)


def count(low: int, high: int) -> Reader:
    def read(key: str, typed: object) -> int:
        text = tidy(typed)
        if not re.fullmatch(r"\d{1,4}", text) or not low <= int(text) <= high:
            raise BadInput(
                Message(
                    "{key} must be a whole number from {low} to {high}, not {value:typed}.",
                    key=key,
                    low=low,
                    high=high,
                    value=typed,
                )
            )
        return int(text)

    return read


def flag(key: str, typed: object) -> bool:
    if (word := tidy(typed).lower()) not in FLAGS:
        raise BadInput(Message("{key} must be true or false, not {value:typed}.", key=key, value=typed))
    return FLAGS[word]


def items(typed: object) -> list[str]:
    """A list, or text with commas. A file's name is taken whole, since it may hold a comma."""
    texts = [str(entry) for entry in (typed if isinstance(typed, list | tuple) else [typed])]
    parts = (part.strip() for text in texts for part in ([text] if is_catalog(text) else re.split("[,，]", text)))
    return [item for part in parts if (item := part if is_catalog(part) else tidy(part))]


def languages(key: str, typed: object) -> tuple[str, ...]:
    if not (named := items(typed)):
        raise BadInput(Message('{key} names no language. For example: {key} = "en"', key=key))
    return tuple(dict.fromkeys(item if is_catalog(item) else bundled_tag(item) for item in named))


def path(key: str, typed: object) -> Path:
    if not isinstance(typed, str | Path) or not str(typed).strip() or "\0" in str(typed):
        raise BadInput(Message("{key} must be a path, not {value:typed}.", key=key, value=typed))
    return Path(typed)


def paths(key: str, typed: object) -> tuple[Path, ...]:
    return tuple(path(key, entry) for entry in (typed if isinstance(typed, list | tuple) else [typed]))

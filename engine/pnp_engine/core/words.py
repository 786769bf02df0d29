"""Numbers and lists as messages say them."""

from collections.abc import Callable, Iterable
from typing import Any

_COUNTS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


def percent(share: float) -> str:
    """Never rounds something to nothing, or nearly all to all."""
    if 0 < share < 0.001:
        return "under 0.1%"
    if 0.999 < share < 1:
        return "over 99.9%"
    return f"{share:.1%}" if 0 < share < 0.02 or 0.99 < share < 1 else f"{share:.0%}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def listed(items: Iterable[object], joint: str = "and") -> str:
    *others, last = map(str, items)
    return f"{', '.join(others)} {joint} {last}" if others else last


def count_word(players: int) -> str:
    return _COUNTS[players - 2]


def ordinal(seat: int) -> str:
    return _ORDINALS[seat]


# The styles that a message's figure can have, besides those of `format`.
STYLES: dict[str, Callable[[Any], str]] = {
    "percent": percent,
    "word": count_word,
    "ordinal": ordinal,
    # At the start of a sentence.
    "Percent": lambda share: percent(share).capitalize(),
    "Word": lambda players: count_word(players).capitalize(),
}

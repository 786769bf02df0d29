"""Text that is safe to show, whoever wrote it."""

import re
from pathlib import Path

from pnp._paths import shown_path
from pnp_engine.core.messages import harmless

_DIRECTION_CONTROLS = re.compile("[\u202a-\u202e]")
_ISOLATES = re.compile("([\u2066-\u2069])")


class Styled(str):
    """A line whose only control characters are our own styles. Whatever is made from it is a plain text again."""

    __slots__ = ()


def printable(text: str | Path) -> str:
    """As one line, with its control characters written as escapes."""
    return harmless(shown_path(text))


def printable_page(page: str, isolates: bool = False) -> str:
    """With its line breaks and tabs. Direction controls are dropped, but for the `isolates` of a right-to-left page."""
    pieces = _ISOLATES.split(_DIRECTION_CONTROLS.sub("", page))
    return "".join(piece * isolates if at % 2 else _printable_lines(piece) for at, piece in enumerate(pieces))


def _printable_lines(text: str) -> str:
    return "\n".join("\t".join(map(harmless, line.split("\t"))) for line in re.split("[\n\u2028\u2029]", text))

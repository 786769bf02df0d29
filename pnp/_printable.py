"""Text that is safe to show, whoever wrote it."""

import re
from pathlib import Path

from pnp._paths import shown_path
from pnp_engine.core.messages import harmless

_DIRECTION_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")


class Styled(str):
    """A line whose only control characters are our own styles. Whatever is made from it is a plain text again."""

    __slots__ = ()


def printable(text: str | Path) -> str:
    """As one line, with its control characters written as escapes."""
    return harmless(shown_path(text))


def printable_page(page: str) -> str:
    """With its line breaks and tabs. A browser finds a paragraph's direction without controls, so those are dropped."""
    lines = re.split("[\n\u2028\u2029]", _DIRECTION_CONTROLS.sub("", page))
    return "\n".join("\t".join(map(harmless, line.split("\t"))) for line in lines)

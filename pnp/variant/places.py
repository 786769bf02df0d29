"""Where something was typed, so that a refusal can say so."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pnp_engine.errors import BadInput

# Control characters other than tab and line feed, and the halves that undecodable bytes leave behind.
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_LONGEST_MESSAGE = 900


class Place(NamedTuple):
    # A file's name or a command-line option.
    source: str
    line: int | None = None

    def __str__(self) -> str:
        return f"{self.source}, line {self.line}" if self.line else self.source

    def refusal(self, message: str) -> BadInput:
        """Messages quote what was typed, which may be huge or hold codes that a terminal would obey."""
        text = f"{self}: {message}" if self.source else message
        if len(text) > _LONGEST_MESSAGE:
            text = f"{text[: _LONGEST_MESSAGE // 2]}…{text[-_LONGEST_MESSAGE // 3 :]}"
        return BadInput(UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", text))

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Name this place in any refusal from within."""
        try:
            yield
        except BadInput as error:
            raise self.refusal(str(error)) from None


NOWHERE = Place("")
COMMAND_LINE = Place("--set")

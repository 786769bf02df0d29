"""Lines for a terminal, in a language. The width is fixed, so that every run gives the same bytes."""

import os
import textwrap
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

import click

from pnp._printable import Styled, printable
from pnp.text.speaker import Speaker


@dataclass(frozen=True)
class Layout:
    """Whatever it is given to show may be a message, a figure or a plain text."""

    speaker: Speaker
    width: int = 79

    def wrapped(self, words: object, first: str = "", rest: str = "") -> list[str]:
        text = self.speaker.show(words)
        if self.speaker.code == "en":
            return textwrap.wrap(text, self.width, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False)
        lines, line = [], first
        for piece in _unbroken(text, self.speaker.code):
            if line not in (first, rest) and cells(line + piece.rstrip(" ")) > self.width:
                lines.append(line.rstrip(" "))
                line = rest
            line += piece
        return [*lines, line]

    def heading(self, words: object) -> list[str]:
        return [bold(line) for line in self.wrapped(words)]

    def bullets(self, sentences: Iterable[object]) -> list[str]:
        return [line for sentence in sentences for line in self.wrapped(sentence, "  - ", "    ")]

    def section(self, heading: object, sentences: Sequence[object]) -> list[str]:
        return ["", *self.heading(heading), *self.bullets(sentences)] if sentences else []

    def table(self, given: Sequence[Sequence[object]], to_the_right: bool = False) -> list[str]:
        """The first row is the header, and a row of one cell is a line of its own. What is too wide follows below."""
        rows, gap = [[self.speaker.show(cell) for cell in row] for row in given], " " if to_the_right else "  "
        widths = [max(cells(row[at]) for row in rows if len(row) > 1) for at in range(len(rows[0]))]
        named = 1 if rows[0][1] else 2
        counts = range(named + 1, len(widths) + 1)
        fitting = max((n for n in counts if sum(widths[:n]) + len(gap) * (n - 1) <= self.width), default=named + 1)
        lines = []
        for row in rows:
            shown = [_padded(text, widths[at], to_the_right and at > 0) for at, text in enumerate(row[:fitting])]
            lines += [gap.join(shown).rstrip()] if len(row) > 1 else self.wrapped(row[0])
        if fitting < len(widths):
            lines += ["", *self.table([[*row[:named], *row[fitting:]] for row in rows], to_the_right)]
        return lines


def bold(text: str, colour: str | None = None) -> str:
    """Click drops the styles again unless it writes to a terminal."""
    text = printable(text)
    return text if os.environ.get("NO_COLOR") else Styled(click.style(text, bold=True, fg=colour))


def cells(text: str) -> int:
    """The columns that it takes: two for a Chinese character, and none for a mark."""
    visible = (letter for letter in text if unicodedata.category(letter) not in ("Mn", "Me", "Cf"))
    return sum(1 + (unicodedata.east_asian_width(letter) in ("W", "F")) for letter in visible)


def _padded(text: str, width: int, to_the_right: bool) -> str:
    room = " " * (width - cells(text))
    return room + text if to_the_right else text + room


def _unbroken(text: str, language: str) -> Iterator[str]:
    """The pieces between which a line may end. What is typed, such as --no-check, stays whole."""
    from icu4py.breakers import LineBreaker

    start = 0
    for end in accumulate(map(len, LineBreaker(text, language.replace("-", "_") + "@lb=strict"))):
        if end == len(text) or text[end - 1] == " " or (language != "ko" and not text[end - 1].isascii()):
            yield text[start:end]
            start = end

"""What Pressplay has to say, as values. The words are chosen only when one is shown."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from pnp_engine.core import words

# {name}, or {name:style} with a style of `English.figure`. {{ and }} are braces.
PLACEHOLDER = re.compile(r"\{\{|\}\}|\{(\w+)(?::([^{}]+))?\}")

# What a terminal would obey, what reorders a line, and the halves that undecodable bytes leave behind.
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
# A message that points at a place quotes what was typed there, which may be huge.
_LONGEST_PLACED = 900


class Place(NamedTuple):
    """Where something was typed."""

    # A file's name or a command-line option.
    source: str
    line: int | None = None
    # Within a game record.
    move: int | None = None

    def __str__(self) -> str:
        return self.source + f", line {self.line}" * bool(self.line) + f", move {self.move}" * bool(self.move)


def spell(value: object) -> str:
    """A value as a person would type it in TOML."""
    return json.dumps(value, ensure_ascii=False, default=str)


def harmless(text: str) -> str:
    """With its control characters written as escapes."""
    return _CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


@dataclass(frozen=True, init=False)
class Message:
    """What happened, with its figures, and the key and place at fault. `str()` gives it in English.

    `pattern` names what happened, as a catalog's sentence does: it is a literal, and all that varies is a figure.
    A figure is a number, a text, a path, a sequence of those, another message, or None for nothing.
    """

    pattern: str
    figures: Mapping[str, Any]
    # The pattern for when the figure `count` is not 1.
    plural: str | None = None
    # Sentences that follow, such as a hint or a remedy.
    further: tuple["Message", ...] = ()
    key: str | None = None
    place: Place | None = None

    def __init__(self, pattern: str, plural: str | None = None, /, **figures: object) -> None:
        # A figure named `key` is the key at fault.
        key = str(figures["key"]) if "key" in figures else None
        vars(self).update(pattern=pattern, plural=plural, figures=figures, further=(), key=key, place=None)

    def _with(self, **fields: object) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), **fields)
        return twin

    def __add__(self, other: "Message | None") -> Self:
        return self._with(further=(*self.further, other)) if other else self

    def at(self, place: Place | None = None, key: str | None = None) -> Self:
        """The same, pointing at this place or key."""
        return self._with(place=place or self.place, key=key or self.key)

    def alone(self) -> Self:
        """Without the sentences that follow."""
        return self._with(further=())

    def with_figures(self, figures: Mapping[str, object]) -> Self:
        """The same, with these in place of its figures of the same names."""
        return self._with(figures={**self.figures, **figures})

    def __hash__(self) -> int:
        return hash((self.pattern, self.key, self.place))

    def __str__(self) -> str:
        return ENGLISH.say(self)


class English:
    """Puts messages into words. Another language overrides `pattern`, `figure` and `placed`."""

    def say(self, message: Message) -> str:
        def fill(found: re.Match[str]) -> str:
            return self.figure(message.figures[found[1]], found[2] or "") if found[1] else found[0][0]

        text = " ".join([PLACEHOLDER.sub(fill, self.pattern(message)), *map(self.say, message.further)])
        if message.place is None:
            return text
        text = self.placed(message.place, text) if message.place.source else text
        if len(text) > _LONGEST_PLACED:
            return f"{text[: _LONGEST_PLACED // 2]}…{text[-_LONGEST_PLACED // 3 :]}"
        return text

    def pattern(self, message: Message) -> str:
        return message.plural if message.plural and message.figures["count"] != 1 else message.pattern

    def placed(self, place: Place, text: str) -> str:
        return f"{harmless(str(place))}: {text}"

    def figure(self, value: Any, style: str) -> str:
        """The one place where what a user typed becomes part of a sentence."""
        if style == "typed":
            return harmless(spell(value))
        if style in ("list", "and", "or"):
            return self._listed(value, style)
        if value is None or isinstance(value, Message):
            return self.say(value) if value else ""
        if style in words.STYLES:
            return words.STYLES[style](value)
        return harmless(format(value, style))

    def _listed(self, items: Iterable[object], joint: str) -> str:
        texts = [self.figure(item, "") for item in items]
        return ", ".join(texts) if joint == "list" or not texts else words.listed(texts, joint)


ENGLISH = English()

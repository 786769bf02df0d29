"""Figures of a message that are more than a number or a text. `str()` gives each in English."""

from collections.abc import Callable
from dataclasses import dataclass, field

from pnp_engine.core.messages import Message

_SYSTEM_REASONS = (
    # Translators: why the operating system could not read or write a file.
    Message("Permission denied"),
    Message("No such file or directory"),
    Message("No space left on device"),
    Message("Read-only file system"),
    Message("Is a directory"),
    Message("Not a directory"),
    Message("File name too long"),
)


class Said(str):
    """What a speaker said. As a figure of another message it stays as it is."""


class Numeric(str):
    """Numbers that are rounded and written already, such as "12.5% (11–14)". A speaker gives them its locale's form."""


@dataclass(frozen=True)
class Multilingual:
    """A user's text that may be there in several languages, such as a title."""

    english: str
    # Takes a language's tag.
    in_language: Callable[[str], str] = field(compare=False)

    @classmethod
    def of(cls, in_language: Callable[[str], str]) -> "Multilingual":
        return cls(in_language("en"), in_language)

    def __str__(self) -> str:
        return self.english


def system_reason(error: OSError) -> Message | str:
    """The operating system's own words. The common ones can be translated."""
    return next((one for one in _SYSTEM_REASONS if one.pattern == error.strerror), error.strerror or str(error))

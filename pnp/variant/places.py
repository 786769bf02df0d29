"""Where something was typed, so that a refusal can say so."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message, Place

# Control characters other than tab and line feed, and the halves that undecodable bytes leave behind.
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
MAX_MISTAKES = 50

NOWHERE = Place("")
COMMAND_LINE = Place("--set")


@dataclass(frozen=True)
class Broken:
    """Stands for a value that could not be read, so that reading can go on."""

    message: Message
    is_header: bool = False


class Entry(NamedTuple):
    # Dotted and folded. Empty for a broken line that shows none.
    key: str
    # A header, or a table with nothing in it, is an empty dict.
    value: object
    place: Place

    def refused(self, message: Message, is_header: bool = False) -> "Entry":
        return self._replace(value=Broken(message.at(message.place or self.place, self.key), is_header))


@contextmanager
def blamed(place: Place, key: str | None = None) -> Iterator[None]:
    """Name this place in any refusal from within, and this key if it has none."""
    try:
        yield
    except BadInput as error:
        raise BadInput(*(message.at(place, message.key or key) for message in error.messages)) from None

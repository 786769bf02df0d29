"""The errors that users can cause."""

import difflib
from collections.abc import Iterable
from typing import Any

from pnp_engine.core.messages import Message

# For the words of house rules. People guess at those, and a loose match would be a valid rule that they did not mean.
CLOSE = 0.7


class _Refusal(Exception):
    """`messages` has one for each mistake, and `str()` gives them in English, one to a line."""

    def __init__(self, *messages: Message | str) -> None:
        super().__init__(*map(str, messages))
        self.messages = tuple(one if isinstance(one, Message) else Message("{text}", text=one) for one in messages)

    def __str__(self) -> str:
        return "\n".join(self.args)

    def __reduce__(self) -> tuple[Any, ...]:
        # A subclass may take other arguments, so its __init__ is passed by.
        return type(self).__new__, (type(self), *self.args), vars(self)


class BadInput(_Refusal, ValueError):
    """Input that cannot be used. Each message names the cause and the remedy."""


class Unmet(_Refusal):
    """Good input, but a variant fails its check or none meets the goals."""


def nearest(word: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    return next(iter(difflib.get_close_matches(word, list(known), n=1, cutoff=likeness)), None)


def suggestion(word: str, known: Iterable[str], likeness: float = 0.6) -> Message | None:
    """Names the nearest known word, if one is near."""
    near = nearest(word, known, likeness)
    return Message("Did you mean {word}?", word=near) if near else None

"""The errors that users can cause."""

import difflib
from collections.abc import Iterable


class BadInput(ValueError):
    """Input that cannot be used. The message names the cause and the remedy."""


class Unmet(Exception):
    """Good input, but a variant fails its check or none meets the goals."""


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence, with a space before it, that names the nearest known word; empty if none is near."""
    near = difflib.get_close_matches(word, list(known), n=1, cutoff=0.6)
    return f" Did you mean {near[0]}?" if near else ""

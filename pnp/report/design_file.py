"""A designed variant as the text of its file, with a comment on how it was found."""

from collections.abc import Sequence
from dataclasses import replace

from pnp._commands import Command, Word
from pnp.results.check import rules_words
from pnp.results.design import DesignResult
from pnp.variant.loading import is_bundled
from pnp.variant.model import Variant
from pnp.variant.seal import sealed
from pnp.variant.writing import Unbroken, changes_text

_OPENING = "Designed for"


def design_text(design: DesignResult, source: Sequence[Word] = ()) -> str:
    """The best variant. `source` is the starting variant as the comment's command should name it."""
    first = design.best[0]
    command = Command("design", *(source or _start_words(first.start)), *design.request.flags())
    comment = [
        f"{_OPENING} {design.request.told()}.",
        "",
        Unbroken(f"Found by: {command.portable()}"),
        *first.facts(),
        *(f"Warning: {message}" for message in first.warnings()),
        replace(design, best=(first,)).evidence,
    ]
    return sealed(changes_text(first.variant, [line if isinstance(line, str) else str(line) for line in comment]))


def _start_words(start: Variant) -> list[Word]:
    return [start.name] if is_bundled(start) else rules_words(start)


def is_designed(text: str) -> bool:
    return text.startswith(f"# {_OPENING}")

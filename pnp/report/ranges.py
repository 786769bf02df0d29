"""The values of a sweep, as they are typed."""

import re
from collections.abc import Iterator, Sequence

from pnp._typed import tidy
from pnp.report.results import MAX_SWEEP_POINTS
from pnp.variant.keys import fold
from pnp.variant.values import parse_assignments
from pnp_engine.errors import BadInput
from pnp_engine.options import spell

_RANGE = re.compile(r"([-+]?\d{1,9}) *\.\. *([-+]?\d{1,9})")
_TOKEN = re.compile(r""""(?:\\.|[^"\\])*"|'[^']*'|.""", re.DOTALL)


def read_ranges(texts: Sequence[str]) -> dict[str, list[object]]:
    """`KEY=V1,V2,…` texts. A value is read as `--set` reads it, and 7..9 stands for 7,8,9."""
    axes: dict[str, list[object]] = {}
    for text in texts:
        typed_key, _, typed = text.partition("=")
        key, parts = fold(typed_key), [part for part in _split(typed) if part]
        if not key or not parts:
            raise BadInput(f"A sweep takes KEY=V1,V2,..., such as setup.hand=7,9,11 or 7..11, not {spell(text)}.")
        if key in axes:
            raise BadInput(f"{key} is given twice. Put all its values in one list.")
        axes[key] = [value for part in parts for value in _values(key, part)]
    return axes


def _split(typed: str) -> Iterator[str]:
    """At the commas outside lists and quotes."""
    depth, part = 0, ""
    for token in _TOKEN.findall(typed):
        depth += (token == "[") - (token == "]")
        if token == "," and not depth:
            yield part.strip()
            part = ""
        else:
            part += token
    yield part.strip()


def _values(key: str, part: str) -> Sequence[object]:
    if not (span := _RANGE.fullmatch(tidy(part))):
        try:
            return list(parse_assignments([f"{key}={part}"]).values())
        except BadInput as error:
            raise BadInput(str(error).removeprefix("--set ")) from None
    first, last = int(span[1]), int(span[2])
    values = range(first, last + 1) if first <= last else range(first, last - 1, -1)
    if len(values) > MAX_SWEEP_POINTS:
        raise BadInput(
            f"{key}={part} has {len(values):,} points, and the limit is {MAX_SWEEP_POINTS}. Give fewer values."
        )
    return values

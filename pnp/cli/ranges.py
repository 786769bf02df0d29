"""The values of a sweep, as they are typed."""

import re
from collections.abc import Iterator, Sequence

from pnp.results.comparison import MAX_SWEEP_POINTS
from pnp.variant.keys import fold
from pnp.variant.values import parse_assignments
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message, Place
from pnp_engine.core.spelling import tidy

_RANGE = re.compile(r"([-+]?\d{1,9}) *\.\. *([-+]?\d{1,9})")
_TOKEN = re.compile(r""""(?:\\.|[^"\\])*"|'[^']*'|.""", re.DOTALL)


def read_ranges(texts: Sequence[str]) -> dict[str, list[object]]:
    """`KEY=V1,V2,…` texts. A value is read as `--set` reads it, and 7..9 stands for 7,8,9."""
    axes: dict[str, list[object]] = {}
    for text in texts:
        typed_key, _, typed = text.partition("=")
        key, parts = fold(typed_key), [part for part in _split(typed) if part]
        if not key or not parts:
            raise BadInput(
                Message(
                    "A sweep takes KEY=V1,V2,..., such as setup.hand=7,9,11 or 7..11, not {value:typed}.", value=text
                )
            )
        if key in axes:
            raise BadInput(Message("{key} is given twice. Put all its values in one list.", key=key))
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
            # These values were not typed after --set.
            raise BadInput(*(one.at(Place(key), key) for one in error.messages)) from None
    first, last = int(span[1]), int(span[2])
    values = range(first, last + 1) if first <= last else range(first, last - 1, -1)
    if len(values) > MAX_SWEEP_POINTS:
        raise BadInput(
            Message(
                "{key}={span} has {count:,} points, and the limit is {most}. Give fewer values.",
                key=key,
                span=part,
                count=len(values),
                most=MAX_SWEEP_POINTS,
            )
        )
    return values

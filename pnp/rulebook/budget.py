"""Limits on the work that a user's template can ask for. They are counted, so every machine refuses the same."""

import time
from collections.abc import Collection, Iterable, Iterator, Mapping

from jinja2.environment import TemplateModule
from jinja2.runtime import Undefined
from jinja2.utils import Cycler, Namespace

from pnp_engine.core.messages import Message

# Work is counted in characters handled. A step of a template, or an item of a list, counts as this many.
STEP = 32
TOO_LARGE = Message("that number is too large for a rulebook")
_LARGEST_NUMBER = 10**18
_DEEPEST = 20
# A good template takes a small part of a second. The clock is only for work that the count rates too low.
_MOST_SECONDS = 10
_BETWEEN_CLOCKS = 20_000


class Excess(Exception):
    """A template went past a limit."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class Batch:
    """What a lazy filter gives, worked out at once so that it can be weighed. It is still read only once."""

    def __init__(self, items: list[object]) -> None:
        self._items, self._rest = items, iter(items)

    def __iter__(self) -> Iterator[object]:
        return self

    def __next__(self) -> object:
        return next(self._rest)


def contents(value: object) -> Collection[object]:
    """All that printing, comparing or looping over a value can reach."""
    match value:
        case Mapping():
            return [*value, *value.values()]
        case Batch():
            return value._items
        case Undefined():
            return ()
        case Namespace():
            return [value._Namespace__attrs]
        case TemplateModule():
            return list(value._body_stream)
        case Cycler():
            return value.items
    return value if isinstance(value, Collection) else ()


def weight(value: object, most: float = float("inf"), depth: int = 0) -> int:
    """About the length of a value in print, where a part counts as often as it occurs. Stops once past `most`."""
    if isinstance(value, str | bytes | range):
        return len(value)
    if isinstance(value, int | float):
        # Not a number passes no comparison, which keeps some filters going for ever.
        if not abs(value) < _LARGEST_NUMBER and (isinstance(value, int) or value != value):
            raise Excess(TOO_LARGE)
        return 1
    if depth > _DEEPEST:
        raise Excess(Message("its lists lie too deep within each other"))
    total = 0
    for part in contents(value):
        total += STEP + weight(part, most - total, depth + 1)
        if total > most:
            break
    return total


class Budget:
    """For one rendering. No value may weigh more than `largest`, and all that is spent bounds time and memory."""

    def __init__(self, work: int, largest: int) -> None:
        self._left = self._next_clock = work
        self.largest = largest
        self._deadline = time.thread_time() + _MOST_SECONDS

    def spend(self, work: int) -> None:
        self._left -= work
        if self._left < self._next_clock:
            if self._left < 0 or time.thread_time() > self._deadline:
                raise Excess(Message("it takes too much work for a rulebook, as an endless loop would"))
            self._next_clock = max(0, self._left - _BETWEEN_CLOCKS)

    def weigh(self, value: object) -> int:
        size = self._within(weight(value, self.largest))
        self.spend(STEP + size)
        return size

    def batch(self, items: Iterable[object]) -> Batch:
        kept, size = [], 0
        for item in items:
            size = self._within(size + STEP + self.weigh(item))
            kept.append(item)
        return Batch(kept)

    def _within(self, size: int) -> int:
        if size > self.largest:
            raise Excess(Message("that text or list is too large for a rulebook"))
        return size

"""What passes between the server and its worker."""

import threading
from collections.abc import Callable
from concurrent.futures import CancelledError
from typing import Any, NamedTuple

from pnp_engine.core.messages import Message


class Progressed(NamedTuple):
    done: int
    total: int


class Sent(NamedTuple):
    value: Any


class Finished(NamedTuple):
    value: Any
    notices: list[Message]


class Failed(NamedTuple):
    error: Exception


class Compiling(NamedTuple):
    """How far the engines are, from 0 to 1. None once they are ready."""

    share: float | None


class Task:
    """A job's line to whoever asked for it. Each of its methods raises once the answer is no longer wanted."""

    def __init__(self, report: Callable[[object], None]) -> None:
        self._report = report
        self._cancelled = threading.Event()

    def cancel(self) -> None:
        self._cancelled.set()

    def end_if_cancelled(self) -> None:
        if self._cancelled.is_set():
            raise CancelledError

    def progress(self, done: int, total: int) -> None:
        self.end_if_cancelled()
        self._report(Progressed(done, total))

    def send(self, value: object) -> None:
        self.end_if_cancelled()
        self._report(Sent(value))

"""Stopping compiled code, which does not hear Ctrl-C.

Python hears it on the main thread alone, and only between calls. So long kernels run on other threads and watch a flag,
which the waiting thread sets when it gives up.
"""

import contextlib
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor, wait
from typing import Any, ParamSpec, Self, TypeVar, cast

import numba
from numba.extending import intrinsic

from pnp_engine.compiled.structs import Struct

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")
# On Windows, Ctrl-C does not end a wait.
_WAIT_SECONDS = 0.05
_this_thread = threading.local()


class Stoppable(Struct):
    """A record that a long kernel is handed. Being inherited, the flag is its first byte."""

    stop: bool


def _typed_must_stop(_context: Any, record: Any) -> Any:
    def emit(_target: Any, builder: Any, _signature: Any, values: Any) -> Any:
        # A plain read could be moved out of the loop that asks.
        flag = builder.load_atomic(builder.bitcast(values[0], numba.core.cgutils.voidptr_t), "monotonic", 1)
        return builder.icmp_unsigned("!=", flag, flag.type(0))

    return numba.boolean(record), emit


# For kernels. Once it holds, their result is thrown away, so they may return anything.
must_stop = cast(Callable[[Stoppable], bool], intrinsic(_typed_must_stop))


class Workers:
    """A pool of threads. Leaving it stops the kernels that they run through `stoppably`."""

    def __init__(self, count: int) -> None:
        self._pool = ThreadPoolExecutor(count, initializer=setattr, initargs=(_this_thread, "workers", self))
        self._watched: dict[int, Stoppable] = {}
        self._stopped = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._stopped = True
        for record in self._watched.copy().values():
            record.stop = True
        self._pool.shutdown(cancel_futures=True)

    def submit(
        self, work: Callable[_Arguments, _Result], *args: _Arguments.args, **kwargs: _Arguments.kwargs
    ) -> Future[_Result]:
        return self._pool.submit(work, *args, **kwargs)

    def _watch(self, record: Stoppable, call: Callable[[], _Result]) -> _Result:
        self._watched[id(record)] = record
        try:
            # In this order, a `close` at any moment is either seen here or sees the record.
            if not self._stopped:
                result = call()
                if not self._stopped:
                    return result
            raise CancelledError
        finally:
            del self._watched[id(record)]


def end_if_stopped() -> None:
    """For long waits in Python, which may be on a thread of `Workers`."""
    workers: Workers | None = getattr(_this_thread, "workers", None)
    if workers and workers._stopped:
        raise CancelledError


def awaited(future: Future[_Result]) -> _Result:
    """Its result, with an ear for Ctrl-C."""
    while not future.done():
        wait([future], _WAIT_SECONDS)
    return future.result()


@contextlib.contextmanager
def uninterrupted() -> Iterator[None]:
    """Puts Ctrl-C off until the end. Raised in one of LLVM's calls back into Python, it would be lost."""
    usual = signal.getsignal(signal.SIGINT)
    if not callable(usual) or threading.current_thread() is not threading.main_thread():
        yield
        return
    heard: list[int] = []
    try:
        signal.signal(signal.SIGINT, lambda number, _frame: heard.append(number))
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
        if heard:
            usual(signal.SIGINT, None)


def stoppably(record: Stoppable, call: Callable[[], _Result], slow: bool = True) -> _Result:
    """Calls a kernel that watches `record`. Unless it may be `slow`, it is not worth a thread."""
    record.stop = False
    workers: Workers | None = getattr(_this_thread, "workers", None)
    if workers:
        return workers._watch(record, call)
    if not slow or threading.current_thread() is not threading.main_thread():
        return call()
    with Workers(1) as workers:
        return awaited(workers.submit(lambda: stoppably(record, call)))

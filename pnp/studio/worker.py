"""The process in which long work runs, as the server sees it. If it dies, its jobs are told so and another starts."""

import asyncio
import multiprocessing
import pickle
import threading
import time
from collections.abc import AsyncGenerator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, suppress
from itertools import count
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from pnp._notices import notify
from pnp.studio.tasks import Compiling, Failed, Finished, Progressed, Sent, Task
from pnp.studio.worker_process import ITSELF, serve
from pnp_engine.core.messages import Message

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")
# One that dies younger is replaced only when a job needs it, lest it die in a loop.
_YOUNG_SECONDS = 5
# A cancelled job that is still running by then is ended with its process, once no other job would be lost.
GRACE_SECONDS = 20.0


class WorkerDied(Exception):
    messages = (Message("The work in the background stopped unexpectedly. Nothing was lost. Try again."),)


class _Process:
    """One life of the worker."""

    def __init__(self, load_engines: bool, on_death: Callable[["_Process"], None]) -> None:
        context = multiprocessing.get_context("spawn")
        self._line, far_end = context.Pipe()
        self._process = context.Process(target=serve, args=(far_end, load_engines), daemon=True)
        self._process.start()
        far_end.close()
        self.pid, self.born = self._process.pid, time.monotonic()
        self.compiling: float | None = None
        self._last_compiled = self.born
        self.listeners: dict[int, Callable[[object], None]] = {}
        # When each was cancelled.
        self._abandoned: dict[int, float] = {}
        # A full pipe must not hold up the server.
        self._sender = ThreadPoolExecutor(1)
        self._reader = threading.Thread(target=self._listen, args=(on_death,), daemon=True)
        self._reader.start()

    def send(self, number: int, order: bytes | None) -> None:
        with suppress(RuntimeError):
            self._sender.submit(self._line.send, (number, order))

    def abandon(self, number: int) -> None:
        self._abandoned[number] = time.monotonic()
        if self.listeners.pop(number, None):
            self.send(number, None)
        else:
            self._abandoned.pop(number, None)

    def kill(self) -> None:
        self._process.kill()
        self._reader.join()

    def _listen(self, on_death: Callable[["_Process"], None]) -> None:
        with suppress(EOFError, OSError):
            while not self._is_stuck():
                if self._line.poll(1):
                    self._pass_on(*self._line.recv())
        self._process.kill()
        self._process.join()
        self.compiling = None
        on_death(self)
        for listener in list(self.listeners.values()):
            listener(Failed(WorkerDied()))
        self._sender.shutdown(cancel_futures=True)
        self._line.close()

    def _pass_on(self, number: int, packed: bytes) -> None:
        try:
            step = pickle.loads(packed)
        except Exception as error:
            step = Failed(error)
        if number == ITSELF:
            self.compiling = cast(Compiling, step).share
            self._last_compiled = time.monotonic()
        elif isinstance(step, Finished | Failed):
            if listener := self.listeners.pop(number, None):
                listener(step)
            self._abandoned.pop(number, None)
        elif listener := self.listeners.get(number):
            listener(step)

    def _is_stuck(self) -> bool:
        # A job that waits for its engine cannot hear that it is cancelled.
        waits = (time.monotonic() - max(since, self._last_compiled) for since in list(self._abandoned.values()))
        overdue = any(wait > GRACE_SECONDS for wait in waits)
        return overdue and not self.listeners and self.compiling is None


class Worker:
    def __init__(self, load_engines: bool = True) -> None:
        self._load_engines = load_engines
        self._process: _Process | None = None
        self._numbers = count(ITSELF + 1)
        self._lock = threading.RLock()
        self._is_closed = False

    @property
    def compiling(self) -> float | None:
        """How far the engines are, from 0 to 1, while they are being compiled."""
        return self._process.compiling if self._process else None

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    def start(self) -> _Process:
        with self._lock:
            if self._is_closed:
                raise WorkerDied
            if self._process is None:
                self._process = _Process(self._load_engines, self._replace)
            return self._process

    def close(self) -> None:
        with self._lock:
            self._is_closed, process = True, self._process
        if process:
            process.kill()

    def _replace(self, dead: _Process) -> None:
        with self._lock:
            self._process = None
            if not self._is_closed and time.monotonic() - dead.born > _YOUNG_SECONDS:
                self.start()

    async def run(
        self, function: Callable[..., object], *arguments: object
    ) -> AsyncGenerator[Progressed | Sent | Finished, None]:
        """What `function(task, *arguments)` reports, up to its result. Closing this early cancels it."""
        steps: asyncio.Queue[Any] = asyncio.Queue()
        loop, order = asyncio.get_running_loop(), pickle.dumps((function, arguments))

        def listener(step: object) -> None:
            with suppress(RuntimeError):
                loop.call_soon_threadsafe(steps.put_nowait, step)

        with self._lock:
            process, number = self.start(), next(self._numbers)
            process.listeners[number] = listener
        process.send(number, order)
        try:
            while not isinstance(step := await steps.get(), Finished | Failed):
                # Progress that is already out of date is not worth a reply.
                if isinstance(step, Sent) or steps.empty():
                    yield step
            if isinstance(step, Failed):
                raise step.error
            yield step
        finally:
            process.abandon(number)

    async def call(
        self,
        function: Callable[Concatenate[Task, _Arguments], _Result],
        *arguments: _Arguments.args,
        **_none: _Arguments.kwargs,
    ) -> _Result:
        """The result alone. Its notices are passed on, as if it had run here."""
        if _none:
            raise TypeError("A job takes its arguments by position.")
        async with aclosing(self.run(function, *arguments)) as steps:
            *_, last = [step async for step in steps]
        finished = cast(Finished, last)
        for notice in finished.notices:
            notify(notice)
        return cast(_Result, finished.value)

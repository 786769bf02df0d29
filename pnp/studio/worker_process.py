"""The worker's own side: it compiles the engines, and runs each job on a thread."""

import gc
import importlib
import logging
import os
import pickle
import signal
import threading
import traceback
from concurrent.futures import CancelledError
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from typing import cast

from pnp._notices import collecting
from pnp.studio.tasks import Compiling, Failed, Finished, Task
from pnp_engine.core.cache import PROGRESS_LOG
from pnp_engine.core.errors import BadInput, Unmet
from pnp_engine.games.registry import GAMES

# The number under which the worker speaks of itself.
ITSELF = 0
_OBJECTS_BETWEEN_SWEEPS = 100_000
_NICENESS = 5


class _Line:
    def __init__(self, connection: Connection) -> None:
        self._connection, self._lock = connection, threading.Lock()

    def report(self, number: int, step: object) -> None:
        # Wrapped twice, so that what cannot be unpacked fails its own job alone.
        packed = pickle.dumps(step)
        with self._lock, suppress(OSError):
            self._connection.send((number, packed))


class _Engines(logging.Handler):
    """Loads every build, and tells how far that is if any must be compiled."""

    def __init__(self, line: _Line) -> None:
        super().__init__()
        self._line, self._loaded, self._shown = line, 0, 0.0
        self._is_loading = False

    def emit(self, record: logging.LogRecord) -> None:
        done, whole = cast(tuple[int, int], record.args)
        if not self._is_loading:
            self._line.report(ITSELF, Compiling(done / whole if done < whole else None))
        elif (share := round((self._loaded + done / whole) / (2 * len(GAMES)), 2)) > self._shown:
            self._shown = share
            self._line.report(ITSELF, Compiling(share))

    def load(self) -> None:
        self._is_loading = True
        try:
            # First what a check of a plain variant needs, since printing waits for that.
            for game in GAMES.values():
                game.engine()
                self._loaded += 1
            for game in GAMES.values():
                importlib.import_module(game.engine_module).kernels.load_whole()
                self._loaded += 1
            gc.freeze()
        finally:
            self._is_loading = False
            self._line.report(ITSELF, Compiling(None))


def _outcome(task: Task, order: bytes) -> Finished | Failed:
    try:
        function, arguments = pickle.loads(order)
        with collecting() as notices:
            return Finished(function(task, *arguments), notices)
    except (BadInput, Unmet, CancelledError) as error:
        return Failed(error)
    except Exception:
        return Failed(RuntimeError(traceback.format_exc()))


def _run(line: _Line, tasks: dict[int, Task], number: int, order: bytes) -> None:
    try:
        line.report(number, _outcome(tasks[number], order))
    except Exception:
        line.report(number, Failed(RuntimeError(traceback.format_exc())))
    finally:
        del tasks[number]


def serve(connection: Connection, load_engines: bool) -> None:
    """Until the server closes the line, or dies. An order of None cancels the job of that number."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(_OBJECTS_BETWEEN_SWEEPS)
    if hasattr(os, "nice"):
        # The page stays lively while games are played on every core.
        os.nice(_NICENESS)
    line = _Line(connection)
    engines, log = _Engines(line), logging.getLogger(PROGRESS_LOG)
    log.setLevel(logging.DEBUG)
    log.addHandler(engines)
    if load_engines:
        threading.Thread(target=engines.load, daemon=True).start()
    tasks: dict[int, Task] = {}
    with suppress(EOFError, OSError):
        while True:
            number, order = connection.recv()
            if order is not None:
                tasks[number] = Task(partial(line.report, number))
                threading.Thread(target=_run, args=(line, tasks, number, order), daemon=True).start()
            elif task := tasks.get(number):
                task.cancel()
    os._exit(0)

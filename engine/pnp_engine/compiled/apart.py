"""Running a function in a Python process of its own, which can be ended at any moment, as a thread cannot."""

import contextlib
import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from pathlib import Path

_START = """\
import sys
module, function, count, *rest = sys.argv[1:]
arguments, sys.path[:] = rest[: int(count)], rest[int(count) :]
from {here} import _serve
_serve(module, function, arguments)
"""
_POLL_SECONDS = 0.05


def run_apart(function: Callable[..., None], calls: Sequence[Sequence[str]], meanwhile: Callable[[], None]) -> None:
    """Makes the calls side by side, in silence, and if it can: the caller must look for what they made.

    They do not outlive Ctrl-C, nor an error in `meanwhile`, which is called now and then.
    """
    # Where Python is built into another program, this would start that program.
    if getattr(sys, "frozen", False) or not Path(sys.executable or "").name.lower().startswith("python"):
        return
    with contextlib.ExitStack() as stack:
        processes = []
        for arguments in calls:
            with contextlib.suppress(OSError):
                processes.append(stack.enter_context(_started(function, arguments)))
                stack.callback(processes[-1].wait)
                stack.callback(processes[-1].kill)
        # On Windows, Ctrl-C ends a sleep but not a wait.
        while any(process.poll() is None for process in processes):
            meanwhile()
            time.sleep(_POLL_SECONDS)


def _started(function: Callable[..., None], arguments: Sequence[str]) -> subprocess.Popen[bytes]:
    python = [sys.executable, *["-B"] * sys.dont_write_bytecode, "-c", _START.format(here=__name__)]
    task = [function.__module__, function.__name__, str(len(arguments)), *arguments, *map(str, sys.path)]
    # Away from the terminal, since what Ctrl-C means is for this process to say.
    return subprocess.Popen(
        [*python, *task],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def _serve(module: str, function: str, arguments: list[str]) -> None:
    # On Windows, a pending read of standard input can block the loading of libraries.
    if os.name == "posix":
        threading.Thread(target=_end_with_parent, daemon=True).start()
    __import__(module)
    getattr(sys.modules[module], function)(*arguments)
    # Tidying up after numba takes a while, and the parent is waiting.
    os._exit(0)


def _end_with_parent() -> None:
    """Nothing is ever written to the pipe, so the read ends only if the parent was killed."""
    os.read(0, 1)
    os._exit(1)

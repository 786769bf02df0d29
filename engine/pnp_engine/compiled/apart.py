"""Running a function in a Python process of its own, which can be ended at any moment, as a thread cannot."""

import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path

_START = """\
import sys
module, function, count, *rest = sys.argv[1:]
arguments, sys.path[:] = rest[: int(count)], rest[int(count) :]
from {here} import _serve
_serve(module, function, arguments)
"""
_POLL_SECONDS = 0.05


def run_apart(function: Callable[..., None], *arguments: str) -> None:
    """In silence, and if it can: the caller must look for what it made. It does not outlive Ctrl-C."""
    # Where Python is built into another program, this would start that program.
    if getattr(sys, "frozen", False) or not Path(sys.executable or "").name.lower().startswith("python"):
        return
    python = [sys.executable, *["-B"] * sys.dont_write_bytecode, "-c", _START.format(here=__name__)]
    task = [function.__module__, function.__name__, str(len(arguments)), *arguments, *map(str, sys.path)]
    try:
        # Away from the terminal, since what Ctrl-C means is for this process to say.
        process = subprocess.Popen(
            [*python, *task],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    except OSError:
        return
    with process:
        try:
            # On Windows, Ctrl-C ends a sleep but not a wait.
            while process.poll() is None:
                time.sleep(_POLL_SECONDS)
        finally:
            process.kill()
            process.wait()


def _serve(module: str, function: str, arguments: list[str]) -> None:
    # On Windows, a pending read of standard input can block the loading of libraries.
    if os.name == "posix":
        threading.Thread(target=_end_with_parent, daemon=True).start()
    __import__(module)
    getattr(sys.modules[module], function)(*arguments)


def _end_with_parent() -> None:
    """Nothing is ever written to the pipe, so the read ends only if the parent was killed."""
    os.read(0, 1)
    os._exit(1)

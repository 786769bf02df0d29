"""Processes that a test starts in order to interrupt them."""

import contextlib
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

# Only so that a failure ends. What is interrupted would take hours.
PATIENCE = 180
needs_signals = pytest.mark.skipif(sys.platform != "linux", reason="It sends signals, and reads /proc.")


@contextlib.contextmanager
def running(arguments, **options):
    # A shell's background job passes on an ignored Ctrl-C, but never a handled one.
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, *arguments], text=True, **pipes, **options) as process:
        try:
            yield process
        finally:
            process.kill()
            signal.signal(signal.SIGINT, usual)


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def _status(pid):
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()


def is_alive(pid):
    try:
        return _status(pid)[0] != "Z"
    except OSError:
        return False


def work_done(pid):
    """In seconds of the processor, which do not depend on what else it has to do."""
    return sum(map(int, _status(pid)[11:13])) / os.sysconf("SC_CLK_TCK")

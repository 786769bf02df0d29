"""Jobs for the worker's tests. It imports them by name."""

import os
import time

from pnp._notices import notify
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message


def talk(task, value):
    task.send(value)
    notify(Message("A notice."))
    return os.getpid()


def refuse(_task):
    raise BadInput(Message("No {key}.", key="deck.values"))


def crash(_task):
    return 1 / 0


def give_a_function(_task):
    return lambda: None


def die(_task):
    os._exit(1)


def go_on(task, trace):
    """Until it is cancelled, which it notes in a file."""
    try:
        while True:
            task.progress(1, 2)
            time.sleep(0.01)
    finally:
        trace.touch()


def hang(task):
    task.send("deaf from now on")
    time.sleep(600)

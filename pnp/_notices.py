"""Things that the user should know, and that do not stop the work."""

import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from pnp_engine.core.messages import Message

# Each thread has its own, so that one caller's notices never reach another.
_collected: ContextVar[list[Message] | None] = ContextVar("notices", default=None)


class Notice(UserWarning):
    """The command line shows each once, on standard error. In a program it is an ordinary warning."""


def notify(message: Message) -> None:
    """Hands a notice to whoever collects them, or else warns."""
    if (notices := _collected.get()) is None:
        # With no registry, Python does not remember it, and so does not keep silent the next time.
        caller = sys._getframe(1)
        warnings.warn_explicit(
            Notice(message), Notice, caller.f_code.co_filename, caller.f_lineno, caller.f_globals["__name__"]
        )
    elif message not in notices:
        notices.append(message)


@contextmanager
def collecting() -> Iterator[list[Message]]:
    """Gathers the notices from within, each once, in place of warning."""
    notices: list[Message] = []
    token = _collected.set(notices)
    try:
        yield notices
    finally:
        _collected.reset(token)

"""Things that the user should know, and that do not stop the work."""

import warnings


class Notice(UserWarning):
    """The command line shows each once, on standard error. In a program it is an ordinary warning."""


def notify(message: str) -> None:
    warnings.warn(message, Notice, stacklevel=2)

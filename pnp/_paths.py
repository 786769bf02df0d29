"""Between a path and the text that names it in a file, whatever the locale.

Where the system's encoding cannot spell a name, as under LC_ALL=C, the name on the disk is taken to be UTF-8.
"""

import os
import re
from contextlib import suppress
from pathlib import Path

from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message

# What Python puts in a name for bytes that it could not decode.
_UNDECODED = re.compile("[\ud800-\udfff]")


def path_from_text(text: str) -> Path:
    """The path that a text names."""
    try:
        os.fsencode(text)
    except UnicodeEncodeError:
        with suppress(UnicodeError):
            return Path(os.fsdecode(text.encode(errors="surrogateescape")))
    return Path(text)


def from_home(path: Path) -> Path:
    """Not every shell expands ~. Unlike Path.expanduser, this leaves a name alone if there is no such home."""
    return Path(os.path.expanduser(path))  # noqa: PTH111


def shown_path(path: str | Path) -> str:
    """A path as a person would read it. Bytes that are no text stay as they are, for a message to escape."""
    text = str(path)
    with suppress(UnicodeError):
        return text.encode(errors="surrogateescape").decode()
    return text


def text_from_path(path: str | Path) -> str:
    """A path as text to be stored in a file."""
    text = shown_path(path)
    if _UNDECODED.search(text):
        raise BadInput(
            Message("The name {path} is neither in your system's encoding nor in UTF-8. Rename it.", path=text)
        )
    return text

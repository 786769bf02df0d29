"""A variant that was received from someone else can name nothing outside the folder that it came in."""

import os
from pathlib import Path

from pnp._paths import path_from_text, shown_path
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message

MARKER = ".received"
MARKER_TEXT = (
    "The variants in this folder came from someone else. They can name no file outside it, and no templates.\n"
)


def enclosure(folder: Path) -> Path | None:
    """The received folder in which this one lies, if there is one."""
    real = Path(os.path.realpath(folder))
    return next((one for one in (real, *real.parents) if os.path.lexists(one / MARKER)), None)


def confine(typed: str, folder: Path) -> None:
    """Refuses a path that leads out, however it is read, and without looking whether anything lies there."""
    if not (root := enclosure(folder)):
        return
    start = Path(os.path.realpath(folder))
    for text in (typed, typed.strip().replace("\\", "/")):
        path = start / path_from_text(text.replace("\0", "_"))
        # By its spelling first: on Windows, even following a path can reach another computer.
        places = (find(path) for find in (os.path.normpath, os.path.realpath))
        if text.startswith("~") or not all(Path(place).is_relative_to(root) for place in places):
            raise BadInput(
                Message(
                    "This variant came from someone else, so it cannot name {name:typed}, which is outside its folder.",
                    name=shown_path(typed),
                )
            )


def templates_unused() -> Message:
    return Message("This variant came from someone else, so its rulebook templates are not used.")

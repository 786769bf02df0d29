"""Writing a file that the user names, whole or not at all."""

import os
import time
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from pnp._inputs import protect_inputs
from pnp._paths import from_home
from pnp._plain import (
    AnyPath,
    as_path,
)
from pnp.jobs.replacing import explained, made, replacing
from pnp.jobs.stamps import stamp
from pnp_engine.core.cache import scratch_file
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message

# What a kit also holds, and so an export may find in its way.
_STAMPED = (".pdf", ".html")


@dataclass(frozen=True)
class Written:
    path: Path
    # The sheets of paper that it takes, and which paper. None for what is not printed.
    sheets: int | None = None
    paper: str | None = None


def check_target(path: AnyPath, *endings: str, inputs: Iterable[Path] = ()) -> Path:
    """Refuses, before any long work, a file that could not be written, has the wrong ending or is among the inputs."""
    path = from_home(as_path("path", path))
    with explained(path):
        if path.is_dir():
            example = path / f"out{next(iter(endings), '')}"
            raise BadInput(Message("{path} is a folder. Name a file, such as {example}.", path=path, example=example))
        if endings and path.suffix.lower() not in endings:
            raise BadInput(
                Message(
                    "{path} has the wrong ending. Give a name that ends in {endings}.",
                    path=path,
                    endings=_either(*endings),
                )
            )
        protect_inputs(path, inputs)
        if path.exists() and not os.access(path, os.W_OK):
            raise BadInput(Message("{path} is read-only. Allow writing to it, or choose another name.", path=path))
    if not path.exists():
        check_folder(path.parent)
    return path


def _either(first: str, *others: str) -> Message | str:
    return Message("{one} or {other}", one=first, other=_either(*others)) if others else first


def report_target(path: AnyPath, inputs: Iterable[Path] = ()) -> Path:
    return check_target(path, ".html", ".htm", inputs=inputs)


def check_folder(path: AnyPath) -> Path:
    path = from_home(as_path("folder", path, is_folder=True))
    with explained(path):
        nearest = next(folder for folder in (path, *path.absolute().parents) if folder.exists())
        if not nearest.is_dir():
            raise BadInput(Message("{path} is a file, so it cannot hold other files. Name a folder.", path=nearest))
        scratch_file(nearest).close()
    return path


def write_file(path: Path, data: bytes | Iterable[bytes]) -> Written:
    """Data that comes in pieces is never held in memory whole. A link is followed, not replaced."""
    with explained(path):
        if path.exists() and not path.is_file():
            # A pipe or a device is written to, never replaced.
            with path.open("wb") as stream:
                stream.writelines([data] if isinstance(data, bytes) else data)
        elif isinstance(data, bytes):
            _replace(path, data)
        else:
            # The spool has no name, so a run that is killed leaves nothing behind.
            with made(path.parent), scratch_file(path.parent) as spool:
                spool.writelines(data)
                spool.seek(0)
                _replace(path, spool)
    return Written(path)


def _replace(path: Path, data: bytes | IO[bytes]) -> None:
    real = Path(os.path.realpath(path)) if path.is_symlink() else path
    with replacing(real.parent, undoable=False) as replacement:
        part = replacement.put(real, data, real.parent, existing=real.exists())
        if real.suffix in _STAMPED:
            stamp(part, real.name, time.time_ns())

"""Writing files whole or not at all."""

import contextlib
import errno
import os
import secrets
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from pnp_engine.errors import BadInput

_STAGED = ".pressplay-*.part"
_REMEDIES = {
    errno.ENOSPC: "Free some space, or write to another disk.",
    errno.EDQUOT: "Free some space, or write to another disk.",
    errno.EFBIG: "The file is larger than this disk or your limits allow. Write to another disk.",
    errno.ENAMETOOLONG: "Choose a shorter name.",
}


@dataclass(frozen=True)
class Written:
    path: Path
    # The sheets of paper that it takes, and which paper. None for what is not printed.
    sheets: int | None = None
    paper: str | None = None


def _from_home(path: str | Path) -> Path:
    """Not every shell expands ~. Unlike Path.expanduser, this leaves a name alone if there is no such home."""
    return Path(os.path.expanduser(path))  # noqa: PTH111


def check_target(path: str | Path, *endings: str) -> Path:
    """Refuses, before any long work, a file that could not be written or that has the wrong ending."""
    path = _from_home(path)
    with _explained(path):
        if path.is_dir():
            raise BadInput(f"{path} is a folder. Name a file, such as {path / f'out{next(iter(endings), str())}'}.")
        if endings and path.suffix.lower() not in endings:
            raise BadInput(f"{path} has the wrong ending. Give a name that ends in {' or '.join(endings)}.")
        if path.exists() and not os.access(path, os.W_OK):
            raise BadInput(f"{path} is read-only. Allow writing to it, or choose another name.")
    if not path.exists():
        check_folder(path.parent)
    return path


def report_target(path: str | Path) -> Path:
    return check_target(path, ".html", ".htm")


def check_folder(path: str | Path) -> Path:
    path = _from_home(path)
    with _explained(path):
        nearest = next(folder for folder in (path, *path.absolute().parents) if folder.exists())
        if not nearest.is_dir():
            raise BadInput(f"{nearest} is a file, so it cannot hold other files. Name a folder.")
        tempfile.TemporaryFile(dir=nearest).close()
    return path


def write_file(path: Path, data: bytes | Iterable[bytes]) -> Written:
    """Data that comes in pieces is never held in memory whole."""
    pieces = [data] if isinstance(data, bytes) else data
    with _explained(path):
        if path.exists() and not path.is_file():
            # A pipe or a device is written to, never replaced.
            with path.open("wb") as stream:
                stream.writelines(pieces)
            return Written(path)
        # The spool has no name, so a run that is killed leaves nothing behind.
        with _made(path.parent), tempfile.TemporaryFile(dir=path.parent) as spool:
            spool.writelines(pieces)
            spool.seek(0)
            _replace_all(path.parent, {path: spool})
    return Written(path)


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """All of these files, or none. Whatever else is in the folder stays as it is."""
    targets = {check_target(folder / name): data for name, data in files.items()}
    with _explained(folder), contextlib.ExitStack() as made:
        for parent in dict.fromkeys((folder, *(target.parent for target in targets))):
            made.enter_context(_made(parent))
        _replace_all(folder, targets)


def _replace_all(folder: Path, files: Mapping[Path, bytes | IO[bytes]]) -> None:
    staged: dict[Path, Path] = {}
    with _held(folder):
        try:
            for target, data in files.items():
                # A link is followed, not replaced.
                real = target.resolve()
                part = real.with_name(_STAGED.replace("*", secrets.token_hex(6)))
                staged[part] = real
                with part.open("xb") as file:
                    file.write(data) if isinstance(data, bytes) else shutil.copyfileobj(data, file)
                    file.flush()
                    os.fsync(file.fileno())
                if real.exists():
                    shutil.copymode(real, part)
            try:
                _swap(staged)
            except KeyboardInterrupt:
                # Half of a new kit beside half of the old one would be worse than stopping a moment later.
                _swap(staged)
                raise
        finally:
            for part in staged:
                part.unlink(missing_ok=True)


def _swap(staged: Mapping[Path, Path]) -> None:
    for part, target in staged.items():
        if part.exists():
            part.replace(target)


@contextlib.contextmanager
def _held(folder: Path) -> Iterator[None]:
    """One writer at a time, where the system can lock a folder. Staged files found then are a killed run's."""
    with contextlib.ExitStack() as held:
        if sys.platform != "win32":
            import fcntl

            with contextlib.suppress(OSError):
                handle = os.open(folder, os.O_RDONLY)
                held.callback(os.close, handle)
                fcntl.flock(handle, fcntl.LOCK_EX)
                for leftover in folder.glob(_STAGED):
                    leftover.unlink()
        yield


@contextlib.contextmanager
def _made(folder: Path) -> Iterator[None]:
    """Makes a folder, and takes it away again if nothing comes of it."""
    new = [parent for parent in (folder, *folder.parents) if not parent.exists()]
    folder.mkdir(parents=True, exist_ok=True)
    try:
        yield
    except BaseException:
        with contextlib.suppress(OSError):
            for parent in new:
                parent.rmdir()
        raise


@contextlib.contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        remedy = _REMEDIES.get(
            error.errno or 0, "Choose a place that you may write to, and close the file if it is open."
        )
        raise BadInput(f"Cannot write {path}: {error.strerror or error}. {remedy}") from None

"""Putting several files in place, all of them or none."""

import errno
import os
import re
import secrets
import shutil
import signal
import stat
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import IO

from pnp.jobs.folder_lock import locked
from pnp.text.figures import system_reason
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message

_PART = re.compile(r"\.pressplay-[0-9a-f]+\.part")
_STOPS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]
_NO_SPACE = Message("Free some space, or write to another disk.")
_NO_ACCESS = Message("Choose a place that you may write to, and close the file if it is open.")
_REMEDIES = {
    errno.ENOSPC: _NO_SPACE,
    errno.EDQUOT: _NO_SPACE,
    errno.EFBIG: Message("The file is larger than this disk or your limits allow. Write to another disk."),
    errno.ENAMETOOLONG: Message("Choose a shorter name."),
}


class Replacement:
    """Changes that are prepared one by one, and then made together. Each is a rename that can be undone."""

    def __init__(self, cleanup: ExitStack, undoable: bool) -> None:
        self._cleanup, self._undoable = cleanup, undoable
        self._steps: list[tuple[Path, Callable[[], object], Callable[[], object]]] = []

    def hold(self, folder: Path) -> None:
        """Keeps other writers out of a folder until the end. Parts that are found then are a killed run's."""
        if self._cleanup.enter_context(locked(folder)):
            with suppress(OSError):
                for path in folder.iterdir():
                    if _PART.fullmatch(path.name) and stat.S_ISREG(path.lstat().st_mode):
                        _discard(path)

    def move(self, link: Path, spare: Path) -> None:
        self._steps.append((link, partial(link.rename, spare), partial(_restore, spare, link)))

    def make(self, folder: Path) -> None:
        def undo() -> None:
            with suppress(OSError):
                folder.rmdir()

        self._steps.append((folder, folder.mkdir, undo))

    def put(
        self, target: Path, data: bytes | IO[bytes], near: Path, *, existing: bool, spare: Path | None = None
    ) -> Path:
        """Prepares a file in `near`, a held folder on the target's disk, and returns where it lies for now.

        `existing` says that an ordinary file is being replaced. That is kept as `spare`, if there is one.
        """
        part = self._part(near)
        with explained(target):
            with part.open("xb") as file:
                file.write(data) if isinstance(data, bytes) else shutil.copyfileobj(data, file)
                file.flush()
                os.fsync(file.fileno())
            if existing:
                shutil.copymode(target, part)
            # The old file gets a second name and is not moved, so a kill never leaves the target missing.
            old = self._twin(target) if existing and self._undoable else None

        def step() -> None:
            if old and spare:
                old.rename(spare)
            part.replace(target)

        def undo() -> None:
            if part.exists():
                if old and spare and not old.exists():
                    spare.unlink()
            elif old:
                _restore(spare or old, target)
            elif not existing:
                target.unlink()

        self._steps.append((target, step, undo))
        return part

    def commit(self) -> None:
        with _stops_deferred():
            for done, (path, step, _) in enumerate(self._steps, 1):
                try:
                    with explained(path):
                        step()
                except BaseException as error:
                    if stuck := self._undo(done):
                        mixed = Message(
                            "{paths:and} could not be put back as before. Run this again before you print.", paths=stuck
                        )
                        raise BadInput(*getattr(error, "messages", ()), mixed) from error
                    raise

    def _undo(self, done: int) -> list[Path]:
        """Returns what could not be undone."""
        stuck: list[Path] = []
        for path, _, undo in reversed(self._steps[:done]):
            try:
                undo()
            except OSError:
                stuck.append(path)
        return stuck

    def _part(self, folder: Path) -> Path:
        part = folder / f".pressplay-{secrets.token_hex(6)}.part"
        self._cleanup.callback(_discard, part)
        return part

    def _twin(self, path: Path) -> Path:
        twin = self._part(path.parent)
        # On Windows, no name of a file that is open elsewhere could be deleted again.
        if sys.platform != "win32":
            with suppress(OSError):
                os.link(path, twin)
                return twin
        shutil.copy2(path, twin)
        return twin


@contextmanager
def replacing(folder: Path, undoable: bool = True) -> Iterator[Replacement]:
    """Makes and holds a folder. The changes that are prepared within are made at the end, unless that is an error.

    One file alone need not be undoable, which spares a copy of the old one.
    """
    with made(folder), ExitStack() as cleanup:
        replacement = Replacement(cleanup, undoable)
        replacement.hold(folder)
        yield replacement
        replacement.commit()


def _restore(old: Path, path: Path) -> None:
    if os.path.lexists(old):
        try:
            old.replace(path)
        except OSError:
            # What refused one rename may refuse the next.
            shutil.copyfile(old, path, follow_symlinks=False)
            shutil.copystat(old, path, follow_symlinks=False)
            _discard(old)


def _discard(part: Path) -> None:
    with suppress(OSError):
        part.unlink()


@contextmanager
def _stops_deferred() -> Iterator[None]:
    """Half of a new kit beside half of the old one would be worse than stopping a moment later."""
    caught: list[int] = []
    try:
        with ExitStack() as handlers:
            for number in _STOPS if threading.current_thread() is threading.main_thread() else ():
                # None is a handler that was set outside Python, and could not be put back.
                if (usual := signal.getsignal(number)) is not None:
                    handlers.callback(signal.signal, number, usual)
                    signal.signal(number, lambda stop, _: caught.append(stop))
            yield
    finally:
        for stop in caught:
            signal.raise_signal(stop)


@contextmanager
def made(folder: Path) -> Iterator[None]:
    """Makes a folder, and takes it away again if nothing comes of it."""
    new = [parent for parent in (folder, *folder.parents) if not parent.exists()]
    folder.mkdir(parents=True, exist_ok=True)
    try:
        yield
    except BaseException:
        with suppress(OSError):
            for parent in new:
                parent.rmdir()
        raise


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turns the system's refusal into one that names this file and a remedy."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        failure = Message("Cannot write {path}: {reason}.", path=path, reason=system_reason(error))
        raise BadInput(failure + _REMEDIES.get(error.errno or 0, _NO_ACCESS)) from None

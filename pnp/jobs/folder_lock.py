"""One writer at a time in a folder, on every system. The lock lies in the folder, and only while it is held."""

import os
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path

_TRIES, _WAIT = 20, 0.01


@contextmanager
def locked(folder: Path) -> Iterator[bool]:
    """Gives False where there can be no lock, as on some network drives."""
    path = next(path for number in count(1) if _is_free(path := folder / f".pressplay-{number}.lock"))
    with ExitStack() as held:
        for _ in range(_TRIES):
            try:
                while not _acquire(path, held):
                    pass
            except PermissionError:
                # Windows refuses a name for a moment while its last holder deletes it.
                time.sleep(_WAIT)
                continue
            except (OSError, NotImplementedError):
                _remove(path)
                break
            yield True
            return
        yield False


def _is_free(path: Path) -> bool:
    """A lock is an empty file. Anything else of that name is not ours."""
    try:
        found = path.lstat()
    except OSError:
        return True
    return stat.S_ISREG(found.st_mode) and not found.st_size


def _acquire(path: Path, held: ExitStack) -> bool:
    """False if the file that was waited for has been deleted by its last holder, and so guards nothing."""
    from filelock import FileLock

    with ExitStack() as attempt:
        if sys.platform == "win32":
            # There an open file cannot be deleted, so the last one out does it.
            attempt.callback(_remove, path)
            attempt.enter_context(FileLock(path))
        else:
            awaited = os.open(path, os.O_RDONLY | os.O_CREAT | os.O_NOFOLLOW, 0o666)
            attempt.callback(os.close, awaited)
            _require_locks(awaited)
            attempt.enter_context(FileLock(path))
            try:
                if not os.path.samestat(os.fstat(awaited), path.lstat()):
                    return False
            except FileNotFoundError:
                return False
            attempt.callback(_remove, path)
        held.enter_context(attempt.pop_all())
    return True


def _require_locks(descriptor: int) -> None:
    """Raises on a disk that has none. filelock would there wait for ever for the file to go."""
    if sys.platform != "win32":
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_UN)


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()

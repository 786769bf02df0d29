"""A checksum in the last digits of a file's date, which shows that the file is still as it was written.

It adds no file to a folder and no byte to a file, suits every format, and moves with the file.
"""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

# In nanoseconds. The step is the finest that Windows keeps.
_STEP, _SPAN = 100, 20_000_000


def stamp(path: Path, name: str, moment: int) -> None:
    """Dates a file, which will be called `name`, a few hundredths of a second before `moment`, in nanoseconds."""
    # Far enough back that any later edit is dated later, even by the coarser clock that dates files.
    start = (moment // _SPAN - 2) * _SPAN
    # On a disk that keeps no such dates, files are known by their form.
    with suppress(OSError):
        date = start + _checksum(path, name)
        os.utime(path, ns=(date, date))


def is_stamped(path: Path) -> bool:
    try:
        digits = path.lstat().st_mtime_ns % _SPAN
        return digits % _STEP == 0 and digits == _checksum(path, path.name)
    except OSError:
        return False


def _checksum(path: Path, name: str) -> int:
    with path.open("rb") as file:
        digest = hashlib.file_digest(file, lambda: hashlib.sha256(os.fsencode(name.casefold()))).digest()
    # Never 0, which is what every date ends in on a coarse disk.
    return (int.from_bytes(digest) % (_SPAN // _STEP - 1) + 1) * _STEP

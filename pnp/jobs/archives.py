"""Reading a stranger's zip within limits, and writing one."""

import io
import re
import stat
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from shutil import copyfileobj

from pnp._paths import path_from_text
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message

MEGABYTE = 10**6
MAX_BYTES, MAX_UNPACKED, MAX_FILES = 50 * MEGABYTE, 200 * MEGABYTE, 200
# Far more than the limit, so that only a list which would take seconds to read is refused unread.
_MOST_RECORDS = 50 * MAX_FILES
_RECORD = b"PK\x01\x02"
# The others cannot be unpacked a piece at a time.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_ENCRYPTED = 1
_NOT_PORTABLE = re.compile(r'[<>:"|?*\x00-\x1f]|[ .](/|$)|(^|/)(con|prn|aux|nul|com\d|lpt\d)(\.|/|$)', re.IGNORECASE)
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError)


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            member = zipfile.ZipInfo(name)
            member.external_attr = (stat.S_IFREG | 0o644) << 16
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def unpack(data: bytes, folder: Path) -> None:
    """Nothing is written until the whole list has passed. Hidden files and outer folders are left out."""
    if len(data) > MAX_BYTES:
        raise BadInput(too_large(MAX_BYTES))
    if data.count(_RECORD) > _MOST_RECORDS:
        raise _too_many()
    with _readable(), zipfile.ZipFile(io.BytesIO(data)) as archive:
        for path, member in _unwrapped(_checked(archive.infolist())).items():
            target = folder / path_from_text(str(path))
            target.parent.mkdir(parents=True, exist_ok=True)
            # No more is read than the list has stated.
            with archive.open(member) as source, target.open("xb") as file:
                copyfileobj(source, file)


def too_large(limit: int) -> Message:
    return Message(
        "That is over the limit of {limit:,} MB.", limit=max(1, limit // (MEGABYTE if limit % 2**20 else 2**20))
    )


def _too_many() -> BadInput:
    return BadInput(Message("This zip holds more files than the limit of {limit}.", limit=MAX_FILES))


@contextmanager
def _readable() -> Iterator[None]:
    try:
        yield
    except BadInput:
        raise
    # Two files of one name, or a file in the place of a folder.
    except (*_DAMAGE, FileExistsError, NotADirectoryError):
        raise BadInput(Message("This zip is damaged. Ask for it again.")) from None


def _checked(members: list[zipfile.ZipInfo]) -> dict[PurePosixPath, zipfile.ZipInfo]:
    paths = [(_path(member), member) for member in members]
    files = [(path, member) for path, member in paths if not member.filename.endswith(("/", "\\"))]
    if len(files) > MAX_FILES:
        raise _too_many()
    if sum(member.file_size for _, member in files) > MAX_UNPACKED:
        limit = MAX_UNPACKED // MEGABYTE
        raise BadInput(Message("Unpacked, this zip is over the limit of {limit:,} MB.", limit=limit))
    if any(member.flag_bits & _ENCRYPTED or member.compress_type not in _METHODS for _, member in files):
        raise BadInput(Message("This zip has a password, or is packed in a rare way. Ask for a plain zip."))
    if len({str(path).casefold() for path, _ in files}) < len(files):
        raise zipfile.BadZipFile
    return {path: member for path, member in files if not any(map(_is_hidden, path.parts))}


def _path(member: zipfile.ZipInfo) -> PurePosixPath:
    path, name = PurePosixPath(member.orig_filename.replace("\\", "/")), member.orig_filename[:200]
    if stat.S_IFMT(member.external_attr >> 16) not in (0, stat.S_IFREG, stat.S_IFDIR):
        raise BadInput(Message("This zip holds a link, {name}, so it is not opened.", name=name))
    if path.is_absolute() or ".." in path.parts or name[1:2] == ":":
        raise BadInput(Message("This zip holds a path that leads out of it, {name}, so it is not opened.", name=name))
    if path.parts and (_NOT_PORTABLE.search(str(path)) or len(str(path).encode()) > 250):
        raise BadInput(Message("{name:typed} is not the name of a file. Check what you typed.", name=name))
    return path


def _is_hidden(part: str) -> bool:
    return part.startswith(".") or part == "__MACOSX"


def _unwrapped(files: dict[PurePosixPath, zipfile.ZipInfo]) -> dict[PurePosixPath, zipfile.ZipInfo]:
    while all(len(path.parts) > 1 for path in files) and len({path.parts[0] for path in files}) == 1:
        files = {PurePosixPath(*path.parts[1:]): member for path, member in files.items()}
    return files

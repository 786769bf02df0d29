"""What is already in a kit's folder: nothing of the user's is lost to a new kit."""

from collections.abc import Collection, Mapping
from itertools import count
from pathlib import Path

from pnp._notices import notify
from pnp.jobs.files import write_folder
from pnp.variant.seal import has_seal, is_untouched
from pnp_engine.errors import BadInput

VARIANT_FILE = "variant.toml"
_MARKS = (b"/Creator (Pressplay ", b'<meta name="generator" content="Pressplay')
_LARGEST_READ = 2**27


def protect_variant_file(folder: Path) -> None:
    path = folder / VARIANT_FILE
    if path.is_file() and not has_seal(_content(path).decode(errors="replace")):
        raise BadInput(
            f"{path} was not written by pnp export, and the kit would replace it. Rename it, or choose another folder."
        )


def write_kit(folder: Path, files: Mapping[str, bytes]) -> None:
    """A file that is in the kit's way, and not as Pressplay wrote it, is kept under another name."""
    kept: dict[str, bytes] = {}
    notices = []
    for name in (name for name in files if "/" not in name and (folder / name).is_file()):
        if (data := _content(folder / name)) and not _is_ours(data):
            spares = (f"{name}.bak{number if number > 1 else ''}" for number in count(1))
            spare = next(spare for spare in spares if not (folder / spare).exists())
            kept[spare] = data
            notices.append(f"{folder / name} was not as pnp export wrote it, so it is kept as {spare}.")
    write_folder(folder, {**kept, **files})
    for notice in notices:
        notify(notice)
    older = [path.name for path in sorted(folder.glob("*.pdf")) if path.name not in files and _was_printed(path)]
    point_out_older(folder, older)


def point_out_older(folder: Path, names: Collection[str]) -> None:
    """Deleting them is for the user to decide."""
    if names:
        notify(f"{folder} also holds {', '.join(names)} from an earlier run, which may be for other rules.")


def _content(path: Path) -> bytes:
    try:
        if path.stat().st_size > _LARGEST_READ:
            raise BadInput(f"{path} is in the kit's way, and too large to be ours. Move it, or choose another folder.")
        return path.read_bytes()
    except OSError as error:
        raise BadInput(f"{path} is in the kit's way, and cannot be read ({error.strerror}). Move it.") from None


def _is_ours(data: bytes) -> bool:
    return any(mark in data for mark in _MARKS) or is_untouched(data.decode(errors="replace"))


def _was_printed(path: Path) -> bool:
    try:
        return _is_ours(_content(path))
    except BadInput:
        return False

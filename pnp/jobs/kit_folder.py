"""Writing into a folder under names that we choose: nothing of the user's is lost to a kit or a set of images."""

import os
import stat
import time
from collections.abc import Callable, Collection, Iterable, Mapping
from itertools import count
from pathlib import Path, PurePosixPath

from pnp._inputs import input_at, protect_inputs, same_file
from pnp._notices import collecting, notify
from pnp.jobs.authorship import ASSETS, content, untouched
from pnp.jobs.files import check_target
from pnp.jobs.forms import PDF_MARK
from pnp.jobs.rendering import VARIANT_FILE, Rendering
from pnp.jobs.replacing import Replacement, explained, replacing
from pnp.jobs.stamps import stamp
from pnp.variant.seal import has_seal
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message

# Windows' other kind of link to a folder.
_JUNCTION = 0xA0000003


def protect_variant_file(folder: Path) -> None:
    path = folder / VARIANT_FILE
    if path.is_file() and not has_seal(_variant_text(folder)):
        raise BadInput(
            Message(
                "{path} was not written by pnp export, and the kit would replace it. "
                "Rename it, or choose another folder.",
                path=path,
            )
        )


def _variant_text(folder: Path) -> str:
    return content(Path(os.path.realpath(folder / VARIANT_FILE))).decode(errors="replace")


def foresee(
    folder: Path, patterns: Collection[str], inputs: Collection[Path], rehearse: Callable[[], Rendering] | None
) -> None:
    """Refuses, before the check, what `write_folder` would refuse after it for the sake of an input.

    A pattern without * is a name that is sure to be written. For the others, only a rehearsal tells.
    """
    with explained(folder):
        _protect(folder, {name: None for name in patterns if "*" not in name}, inputs)
        names = (path.relative_to(folder).as_posix() for one in patterns if "*" in one for path in folder.glob(one))
        if not rehearse or not _threatened(folder, dict.fromkeys(names), inputs):
            return
    with collecting():
        _protect(folder, {name: file.data for name, file in rehearse().files.items()}, inputs)


def _protect(folder: Path, files: Mapping[str, bytes | None], inputs: Collection[Path]) -> None:
    for path in _threatened(folder, files, inputs):
        protect_inputs(path, inputs, follow=False)


def _threatened(folder: Path, files: Mapping[str, bytes | None], inputs: Collection[Path]) -> list[Path]:
    """The inputs that these files would change, but for a kit's own when it is renewed."""
    renewed = any(same_file(folder / VARIANT_FILE, path) for path in inputs) and has_seal(_variant_text(folder))
    return [
        path
        for name, data in files.items()
        if not (renewed and (name == VARIANT_FILE or name.startswith(f"{ASSETS}/")))
        and input_at(path := folder / name, inputs, follow=False)
        and (_link_on_way(folder, name) or content(path) != data)
    ]


def write_folder(
    folder: Path, files: Mapping[str, bytes], inputs: Collection[Path] = (), command: str = "pnp export"
) -> None:
    """All of these files, or none. A link or a user's file in their way is kept under another name."""
    with explained(folder), replacing(folder) as replacement:
        _protect(folder, files, inputs)
        spares = _prepare(replacement, folder, files)
    for path, spare in spares.items():
        notify(
            Message(
                "{path} was not as {command} wrote it, so it is kept as {spare}.",
                path=path,
                command=command,
                spare=spare.name,
            )
        )


def _prepare(replacement: Replacement, folder: Path, files: Mapping[str, bytes]) -> dict[Path, Path]:
    """Returns the new names of what is kept."""
    spares: dict[Path, Path] = {}
    taken = {folder / name for name in files}

    def spare(path: Path) -> Path:
        names = (path.with_name(f"{path.name}.bak{number if number > 1 else ''}") for number in count(1))
        spares[path] = next(name for name in names if name not in taken and not os.path.lexists(name))
        return spares[path]

    # For each folder that is written to: itself if it is there, else the nearest one that is.
    nearest = {folder: folder}
    for inner in sorted({folder / parent for name in files for parent in PurePosixPath(name).parents[:-1]}):
        reached = nearest[inner.parent] == inner.parent
        if reached and _is_link(inner):
            replacement.move(inner, spare(inner))
        elif reached and inner.is_dir():
            replacement.hold(inner)
            nearest[inner] = inner
            continue
        elif reached and inner.exists():
            raise BadInput(Message("{path} is in the way of a folder of that name. Move it.", path=inner))
        replacement.make(inner)
        nearest[inner] = nearest[inner.parent]

    found = {name for name in files if nearest[(path := folder / name).parent] == path.parent and os.path.lexists(path)}
    ordinary = {name for name in found if stat.S_ISREG((folder / name).lstat().st_mode)}
    ours, now = untouched(folder, ordinary), time.time_ns()
    for name, data in files.items():
        path = folder / name
        if name in found and not _is_link(path):
            check_target(path)
        theirs = name in ordinary and name not in ours
        # It stays the user's own, and so is never taken for ours later.
        if theirs and data and content(path) == data:
            continue
        if name in found and name not in ordinary:
            replacement.move(path, spare(path))
        kept = spare(path) if theirs else None
        part = replacement.put(path, data, nearest[path.parent], existing=name in ordinary, spare=kept)
        stamp(part, path.name, now)
    return spares


def _is_link(path: Path) -> bool:
    return path.is_symlink() or (os.path.lexists(path) and getattr(path.lstat(), "st_reparse_tag", 0) == _JUNCTION)


def _link_on_way(folder: Path, name: str) -> bool:
    return any(_is_link(folder / parent) for parent in PurePosixPath(name).parents[:-1])


def older_documents(folder: Path, names: Collection[str]) -> list[str]:
    """The PDFs of ours that are not among these."""
    return [path.name for path in sorted(folder.glob("*.pdf")) if path.name not in names and PDF_MARK in content(path)]


def older_cut_lines(folder: Path, names: Collection[str]) -> list[str]:
    """Those that are named after one of these PDFs, but are not among these files."""
    stems = [name[: -len(".pdf")] for name in names if name.lower().endswith(".pdf")]
    beside = (f"{stem}{part}.{ending}" for stem in stems for part in ("", "-last") for ending in ("svg", "dxf"))
    return [name for name in beside if name not in names and os.path.lexists(folder / name)]


def point_out_older(folder: Path, names: Iterable[str]) -> None:
    """Deleting them is for the user to decide."""
    if older := tuple(names):
        notify(
            Message(
                "{folder} also holds {names:list} from an earlier run, which may be for other rules.",
                folder=folder,
                names=older,
            )
        )

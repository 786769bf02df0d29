"""A variant on its way to someone else, and one that comes from them."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

from pnp._notices import collecting, notify
from pnp._paths import path_from_text, shown_path
from pnp._resources import VARIANTS
from pnp.jobs.archives import is_zip, unpack, zipped
from pnp.jobs.card_art import screen_deck
from pnp.jobs.library import RECEIVED, Library, numbered, plain_stem, renamed
from pnp.jobs.replacing import explained, replacing
from pnp.jobs.sources import variant_files
from pnp.paper.settings import PrintSettings
from pnp.variant.assets import kit_files
from pnp.variant.confinement import MARKER, MARKER_TEXT, templates_unused
from pnp.variant.extending import MAX_LEVELS
from pnp.variant.loading import load_variant
from pnp.variant.model import Variant
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message

_KITS_OWN = "variant.toml"


def pack(library: Library, ref: str) -> tuple[str, bytes]:
    """A zip's name and contents. It is tried as its reader will open it, so none goes out that would be refused.

    The files go as they are, with their comments. Where they name something outside their folder, a complete
    variant.toml goes instead, as in a kit. Pictures lose their metadata, and templates stay at home.
    """
    variant = library.load(ref)
    name = f"{plain_stem(variant.name)}.zip"
    scratch = library.scratch()
    if "templates" not in variant.printing and (files := _as_they_are(variant)):
        with suppress(BadInput), collecting(), _opened(data := zipped(files), name, scratch):
            return name, data
    settings = PrintSettings.of(variant.printing)
    with _opened(data := zipped(kit_files(variant, settings, keys=variant.printing)), name, scratch):
        return name, data


def _as_they_are(variant: Variant) -> dict[str, bytes]:
    """Nothing if any lies outside the variant's folder."""
    from pnp.paper.picture_files import without_metadata

    own = variant.sources[-1]
    root, files = Path(os.path.normpath(own.parent)), {}
    for path in variant_files(variant):
        if path.parent == VARIANTS and path != own:
            continue
        if not (plain := Path(os.path.normpath(path))).is_relative_to(root):
            return {}
        try:
            data = without_metadata(path).data if path in variant.theme.values() else path.read_bytes()
        except OSError:
            return {}
        files[shown_path(plain.relative_to(root).as_posix())] = data
    return files


def receive(library: Library, filename: str, data: bytes) -> str:
    """Takes a zip or a variant's file into a folder of its own, whole or not at all, and returns the variant's name."""
    home = library.inside(library.folder / RECEIVED)
    with _opened(data, filename, library.folder) as (stage, variant):
        # This reads each picture.
        screen_deck(variant, "en")
        _keep_only(stage, {stage / MARKER, *(Path(os.path.normpath(path)) for path in variant_files(variant))})
        with explained(home), replacing(home):
            folders = (home / path_from_text(name) for name in numbered(plain_stem(variant.name)))
            folder = stage.rename(next(one for one in folders if not os.path.lexists(one)))
        return library.ref_of(folder / variant.sources[-1].relative_to(stage))


@contextmanager
def _opened(data: bytes, filename: str, parent: Path) -> Iterator[tuple[Path, Variant]]:
    """In a passing folder, which already confines it."""
    stage = parent.resolve() / f".pressplay-{secrets.token_hex(6)}"
    name = PurePosixPath(filename.replace("\\", "/")).name[:200]
    try:
        with explained(parent):
            stage.mkdir()
            (stage / MARKER).write_text(MARKER_TEXT, encoding="utf-8")
            if is_zip(data):
                unpack(data, stage)
            elif name.lower().endswith((".toml", ".toml.txt")):
                (stage / path_from_text(f"{plain_stem(name[: name.lower().rindex('.toml')])}.toml")).write_bytes(data)
            else:
                raise BadInput(Message("{name} is neither a zip nor a .toml file.", name=name))
        yield stage, _main_variant(stage)
    except BadInput as error:
        inner = (renamed(one, f"{stage}{os.sep}", "") for one in error.messages)
        raise BadInput(*(renamed(one, stage, name) for one in inner)) from None
    finally:
        shutil.rmtree(stage, ignore_errors=True)


def _main_variant(stage: Path) -> Variant:
    """A kit's own, or else the one that builds on all the others."""
    paths = [stage / _KITS_OWN] if (stage / _KITS_OWN).is_file() else sorted(stage.rglob("*.[tT][oO][mM][lL]"))
    if not paths:
        raise BadInput(Message("This zip holds no variant, which is a .toml file."))
    # More than that cannot all extend one another, and are not worth reading.
    for path in paths if len(paths) <= MAX_LEVELS else ():
        with collecting() as notices:
            variant = load_variant(path)
        if set(paths) <= {Path(os.path.normpath(source)) for source in variant.sources}:
            if templates_unused() in notices:
                notify(templates_unused())
            return variant
    raise BadInput(Message("This zip holds several variants. Ask for them one at a time."))


def _keep_only(folder: Path, kept: set[Path]) -> None:
    for path in sorted(folder.rglob("*"), reverse=True):
        with suppress(OSError):
            if path.is_dir():
                path.rmdir()
            # Some disks ignore case, so a name alone does not tell.
            elif not any(path.samefile(one) for one in kept):
                path.unlink()

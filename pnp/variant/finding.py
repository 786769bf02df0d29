"""Finding the bundled variants, and the files that a variant names."""

import os
import stat
from itertools import takewhile
from pathlib import Path

from pnp._resources import VARIANTS
from pnp.variant.keys import match
from pnp.variant.places import UNPRINTABLE
from pnp_engine.errors import BadInput, did_you_mean
from pnp_engine.options import spell
from pnp_engine.registry import GAMES


def bundled_names() -> list[str]:
    """Game by game, each with its standard variant first."""
    stems = sorted(path.stem for path in VARIANTS.glob("*.toml"))
    return [stem for game in GAMES for stem in stems if f"{stem}-".startswith(f"{game}-")]


def description(name: str) -> str:
    """What a bundled variant is for: the first paragraph of its opening comment."""
    lines = (VARIANTS / f"{name}.toml").read_text(encoding="utf-8").splitlines()
    return " ".join(line[2:] for line in takewhile(lambda line: line.startswith("# "), lines))


def find_variant(source: str | Path, folder: Path) -> Path:
    """The file of a bundled name, or else of a path from `folder`."""
    names = bundled_names()
    if isinstance(source, str) and source in names:
        return VARIANTS / f"{source}.toml"
    path = _located(str(source), folder)
    name = match(source, names) if isinstance(source, str) else None
    if name and not stat.S_ISREG(_mode(path)):
        return VARIANTS / f"{name}.toml"
    if _mode(path):
        return path
    # Windows hides the endings of file names, and Notepad adds one.
    endings = [ending for ending in (".toml", ".txt", ".toml.txt") if _mode(Path(f"{path}{ending}"))]
    hint = f" Did you mean {source}{endings[0]}?" if endings else did_you_mean(path.stem.lower()[:100], names)
    raise BadInput(
        f"There is no bundled variant {spell(str(source))}, and no file {path}.{hint} "
        "To see the bundled ones, run: pnp list"
    )


def find_file(key: str, typed: str, folder: Path, is_folder: bool = False) -> Path:
    """The absolute path of a picture, catalog, font or folder, named from `folder`."""
    path = _located(typed, folder)
    if not (stat.S_ISDIR if is_folder else stat.S_ISREG)(_mode(path)):
        raise BadInput(
            f"{key} names {spell(typed)}, but there is no {'folder' if is_folder else 'file'} {path}. "
            f"Check the name; a relative path starts from {folder.absolute()}."
        )
    # A link keeps its own name, whose ending tells what kind of file it is.
    return path.resolve() if is_folder else path.parent.resolve() / path.name


def _located(typed: str, folder: Path) -> Path:
    """A path as typed if it exists, else as it would be meant on Windows or in a shell."""
    if not typed.strip() or (UNPRINTABLE.search(typed.replace("\t", "\0")) and not _mode(folder / typed)):
        raise BadInput(f"{spell(typed)} is not the name of a file. Check what you typed.")
    if _mode(folder / typed):
        return folder / typed
    # Unlike Path.expanduser, this leaves a name alone if there is no such home folder.
    return folder / os.path.expanduser(typed.strip().replace("\\", "/"))  # noqa: PTH111


def _mode(path: Path) -> int:
    """What kind of thing lies at a path; 0 for nothing."""
    try:
        return path.stat().st_mode
    except PermissionError:
        raise BadInput(f"{path} cannot be reached. Check the permissions of its folder.") from None
    except (OSError, ValueError):
        return 0

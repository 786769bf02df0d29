"""Finding the bundled variants, and the files that a variant names."""

import os
import stat
from itertools import takewhile
from pathlib import Path

from pnp._commands import Command
from pnp._paths import path_from_text, shown_path
from pnp._resources import VARIANTS
from pnp.variant.confinement import confine
from pnp.variant.keys import match
from pnp.variant.places import UNPRINTABLE
from pnp_engine.core.errors import BadInput, suggestion
from pnp_engine.core.messages import Message
from pnp_engine.games.registry import GAMES


def bundled_names() -> list[str]:
    """Game by game, each with its standard variant first."""
    stems = sorted(path.stem for path in VARIANTS.glob("*.toml"))
    return [stem for game in GAMES for stem in stems if f"{stem}-".startswith(f"{game}-")]


def description(name: str) -> str:
    """What a bundled variant is for."""
    return opening_comment(VARIANTS / f"{name}.toml")


def opening_comment(path: Path) -> str:
    """Its first paragraph."""
    lines = path.read_text(encoding="utf-8").splitlines()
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
    if str(source) in names and not _mode(Path(f"{path}.toml")):
        raise BadInput(Message("There is no file {path}. For the bundled variant, pass its name as a text.", path=path))
    # Windows hides the endings of file names, and Notepad adds one.
    endings = [ending for ending in (".toml", ".txt", ".toml.txt") if _mode(Path(f"{path}{ending}"))]
    typed = shown_path(source)
    if endings:
        hint: Message | None = Message("Did you mean {word}?", word=typed + endings[0])
    else:
        hint = suggestion(path.stem.lower()[:100], names)
    raise BadInput(
        Message("There is no bundled variant {name:typed}, and no file {path}.", name=typed, path=shown_path(path))
        + hint
        + Message("To see the bundled ones, run: {command}", command=Command("list"))
    )


def find_file(key: str, typed: str, folder: Path, is_folder: bool = False) -> Path:
    """The absolute path of a picture, catalog, font or folder, named from `folder`."""
    confine(typed, folder)
    path = _located(typed, folder)
    if not (stat.S_ISDIR if is_folder else stat.S_ISREG)(_mode(path)):
        figures = {"key": key, "name": shown_path(typed), "path": shown_path(path)}
        missing = (
            Message("{key} names {name:typed}, but there is no folder {path}.", **figures)
            if is_folder
            else Message("{key} names {name:typed}, but there is no file {path}.", **figures)
        )
        start = shown_path(folder.absolute())
        raise BadInput(missing + Message("Check the name; a relative path starts from {folder}.", folder=start))
    # A link keeps its own name, whose ending tells what kind of file it is.
    return path.resolve() if is_folder else path.parent.resolve() / path.name


def _located(typed: str, folder: Path) -> Path:
    """A path as typed if it exists, else as it would be meant on Windows or in a shell."""
    exact, text = folder / path_from_text(typed), shown_path(typed)
    if not text.strip() or (UNPRINTABLE.search(text.replace("\t", "\0")) and not _mode(exact)):
        raise BadInput(Message("{name:typed} is not the name of a file. Check what you typed.", name=text))
    if _mode(exact):
        return exact
    # Unlike Path.expanduser, this leaves a name alone if there is no such home folder.
    return folder / os.path.expanduser(path_from_text(typed.strip().replace("\\", "/")))  # noqa: PTH111


def _mode(path: Path) -> int:
    """What kind of thing lies at a path; 0 for nothing."""
    try:
        return path.stat().st_mode
    except PermissionError:
        raise BadInput(
            Message("{path} cannot be reached. Check the permissions of its folder.", path=shown_path(path))
        ) from None
    except (OSError, ValueError):
        return 0

"""A variant file, and all that it extends."""

from pathlib import Path

from pnp._resources import VARIANTS
from pnp.variant.decoding import read_text
from pnp.variant.finding import find_variant
from pnp.variant.keys import FORMAT, match
from pnp.variant.layer import Layer, read_layer
from pnp.variant.places import Place
from pnp.variant.syntax import Entry, read_entries
from pnp.variant.values import whole_number
from pnp_engine.errors import did_you_mean
from pnp_engine.game import Game
from pnp_engine.options import spell
from pnp_engine.registry import GAMES

MAX_LEVELS = 20
_BASE_KEYS = ("extends", "game")


def read_chain(path: Path) -> list[Layer]:
    """A layer for each file, from the one that names the game to this one."""
    files: dict[Path, list[Entry]] = {}
    while True:
        files[path] = _entries(path)
        base = _base(path, files[path])
        if base.key == "game":
            game = _game(base)
            return [read_layer(entries, game, _folder(file)) for file, entries in reversed(files.items())]
        if sum(file.parent != VARIANTS for file in files) > MAX_LEVELS:
            raise base.place.refusal(f"extends goes past the limit of {MAX_LEVELS} levels. Merge some of the files.")
        with base.place.blamed():
            path = find_variant(str(base.value), _folder(path))
        if any(path.samefile(file) for file in files):
            circle = " extends ".join(file.name for file in (*files, path))
            raise base.place.refusal(
                f"{path.name} extends itself ({circle}). Extend another file, or a variant such as {_example()}."
            )


def _folder(path: Path) -> Path:
    """A linked file's neighbours are those of its target."""
    return (path.resolve() if path.is_symlink() else path).parent


def _entries(path: Path) -> list[Entry]:
    entries = []
    for entry in read_entries(read_text(path), str(path)):
        # At once, since whatever else is wrong with a newer file follows from this.
        if entry.key == "format":
            _check_format(entry)
        entries.append(entry)
    return entries


def _check_format(entry: Entry) -> None:
    number = whole_number(entry.value)
    if not isinstance(number, int | float) or isinstance(number, bool) or number < 1:
        raise entry.place.refusal(
            f"format is the file's version, and must be {FORMAT}, not {spell(entry.value)}. "
            "The print option of that name goes under [print]."
        )
    if number > FORMAT:
        raise entry.place.refusal(
            f"This file has format {number}, which is newer than this Pressplay reads (format {FORMAT}). "
            "Upgrade Pressplay to use it."
        )


def _base(path: Path, entries: list[Entry]) -> Entry:
    """The entry that says what the file builds on."""
    bases = [entry for entry in entries if entry.key in _BASE_KEYS]
    if not bases:
        raise _no_base(path, entries)
    first, *others = bases
    if others:
        cause = f"{first.key} is given twice" if others[0].key == first.key else "Both extends and game are given"
        raise others[0].place.refusal(f"{cause}, here and on line {first.place.line}. Remove one.")
    if not isinstance(first.value, str):
        raise first.place.refusal(
            f"{first.key} must be one name in quotes, such as {_example()}, not {spell(first.value)}."
        )
    return first


def _no_base(path: Path, entries: list[Entry]) -> Exception:
    for key, _, place in entries:
        if key.rpartition(".")[2] in _BASE_KEYS:
            return place.refusal(f"There is no key {key}. Move it to the top of the file, above the first [table].")
    for key, _, place in entries:
        if hint := did_you_mean(key[:100], ["extends"]):
            return place.refusal(f"There is no key {key}.{hint}")
    return Place(str(path), 1).refusal(
        f"The file does not say which variant it changes. Start it with a line such as: extends = {_example()}"
    )


def _game(entry: Entry) -> Game:
    name = match(str(entry.value), GAMES)
    if name is None:
        raise entry.place.refusal(
            f"game must be one of {', '.join(GAMES)}, not {spell(entry.value)}. To build on a variant, use extends."
        )
    return GAMES[name]


def _example() -> str:
    return spell(next(iter(GAMES)))

"""A variant's own entries, and those of all that it extends."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pnp._paths import shown_path
from pnp._resources import VARIANTS
from pnp.variant.confinement import confine
from pnp.variant.decoding import decode, read_text
from pnp.variant.finding import find_variant
from pnp.variant.keys import FORMAT, match
from pnp.variant.places import NOWHERE, Broken, Entry
from pnp.variant.syntax import as_path_or_escaped, mapping_entries, read_entries
from pnp.variant.values import check_size, whole_number
from pnp_engine.core.errors import BadInput, nearest, suggestion
from pnp_engine.core.game import Game
from pnp_engine.core.messages import Message, Place
from pnp_engine.games.registry import GAMES

MAX_LEVELS = 20
_BASE_KEYS = ("extends", "game")


class Source(NamedTuple):
    """A file, or what stands for one. A mistake that is found in it takes the place of its entry."""

    entries: list[Entry]
    # Where its relative paths start.
    folder: Path
    # Its first line.
    place: Place = NOWHERE
    path: Path | None = None

    def refuse(self, entry: Entry, message: Message) -> None:
        number = next(number for number, other in enumerate(self.entries) if other is entry)
        self.entries[number] = entry.refused(message)


def file_source(path: Path) -> Source:
    name = shown_path(path)
    try:
        entries = list(_bundled_entries(path, name)) if path.parent == VARIANTS else read_entries(read_text(path), name)
    except BadInput as error:
        entries = [Entry("", Broken(error.messages[0]), Place(name))]
    # A linked file's neighbours are those of its target.
    return Source(entries, (path.resolve() if path.is_symlink() else path).parent, Place(name, 1), path)


@cache
def _bundled_entries(path: Path, name: str) -> tuple[Entry, ...]:
    """Nearly every variant extends one, and the studio reads a variant at each keystroke."""
    return tuple(read_entries(read_text(path), name))


def text_source(text: str, path: Path, name: str) -> Source:
    """What the file at `path` would be if it held this text."""
    entries = read_entries(decode(text.encode(errors="surrogatepass"), name), name)
    return Source(entries, path.parent, Place(name, 1), path)


def mapping_source(values: Mapping[str, object], folder: Path) -> Source:
    return Source(mapping_entries(values, NOWHERE), folder)


def read_chain(source: Source) -> tuple[list[Source], Game | None]:
    """From the source that names the game to this one, and that game. A chain that breaks off has none."""
    chain = [source]
    while True:
        _check_format(chain[0])
        if (base := _base(chain[0])) is None:
            return chain, None
        try:
            if base.key == "game":
                return chain, _game(base)
            path = _extended(base, chain)
        except BadInput as error:
            chain[0].refuse(base, error.messages[0])
            return chain, None
        chain.insert(0, file_source(path))


def _extended(base: Entry, chain: list[Source]) -> Path:
    if sum(source.folder != VARIANTS for source in chain) > MAX_LEVELS:
        raise BadInput(
            Message("extends goes past the limit of {limit} levels. Merge some of the files.", limit=MAX_LEVELS)
        )
    path = as_path_or_escaped(lambda typed: _named(typed, chain[0].folder), base.value)
    files = [source.path for source in reversed(chain) if source.path]
    if any(file.exists() and path.samefile(file) for file in files):
        raise BadInput(
            Message(
                "{file} extends itself ({circle}). Extend another file, or a variant such as {example:typed}.",
                file=shown_path(path.name),
                # The word between the names is the key, which no language changes.
                circle=" extends ".join(shown_path(file.name) for file in (*files, path)),
                example=_example(),
            )
        )
    return path


def _named(typed: object, folder: Path) -> Path:
    confine(str(typed), folder)
    return find_variant(typed if isinstance(typed, Path) else str(typed), folder)


def _check_format(source: Source) -> None:
    for entry in source.entries:
        if entry.key != "format" or not _is_readable(entry):
            continue
        number = whole_number(entry.value)
        if not isinstance(number, int | float) or isinstance(number, bool) or number < 1:
            no_version = Message(
                "format is the file's version, and must be {formats:or}, not {value:typed}. "
                "The print option of that name goes under [print].",
                formats=list(range(1, FORMAT + 1)),
                value=entry.value,
            )
            source.refuse(entry, no_version)
        elif number > FORMAT:
            newer = Message(
                "This file has format {number}, which is newer than this Pressplay reads (format {format}). "
                "Upgrade Pressplay to use it.",
                number=number,
                format=FORMAT,
            )
            # Alone, since whatever else is wrong with a newer file follows from this.
            raise BadInput(newer.at(entry.place, entry.key))


def _is_readable(entry: Entry) -> bool:
    """If not, the layer will say why."""
    try:
        check_size(entry.key, entry.value)
    except BadInput:
        return False
    return not isinstance(entry.value, Broken)


def _base(source: Source) -> Entry | None:
    """The entry that says what the source builds on, if that is clear."""
    bases = [entry for entry in source.entries if entry.key in _BASE_KEYS and _is_readable(entry)]
    if not bases:
        _refuse_for_no_base(source)
        return None
    first, *others = bases
    for other in others:
        source.refuse(other, _second_base(first, other))
    if not isinstance(first.value, str | Path):
        no_name = Message(
            "{key} must be one name in quotes, such as {example:typed}, not {value:typed}.",
            key=first.key,
            example=_example(),
            value=first.value,
        )
        source.refuse(first, no_name)
        return None
    return first if all(str(other.value) == str(first.value) for other in others) else None


def _second_base(first: Entry, other: Entry) -> Message:
    line = first.place.line
    if other.key == first.key and line:
        return Message("{key} is given twice, here and on line {line}. Remove one.", key=first.key, line=line)
    if other.key == first.key:
        return Message("{key} is given twice. Remove one.", key=first.key)
    if line:
        return Message("Both extends and game are given, here and on line {line}. Remove one.", line=line)
    return Message("Both extends and game are given. Remove one.")


def _refuse_for_no_base(source: Source) -> None:
    unread = [entry.key for entry in source.entries if not _is_readable(entry)]
    # A line that could not be read may be the one that says it.
    if any(not key or key in _BASE_KEYS or nearest(key[:100], ["extends"]) for key in unread):
        return
    for entry in filter(_is_readable, source.entries):
        if entry.place.line and entry.key.rpartition(".")[2] in _BASE_KEYS:
            misplaced = Message(
                "There is no key {key}. Move it to the top of the file, above the first [table].", key=entry.key
            )
            source.refuse(entry, misplaced)
            return
    for entry in source.entries:
        if hint := suggestion(entry.key[:100], ["extends"]):
            source.refuse(entry, Message("There is no key {key}.", key=entry.key) + hint)
            return
    if source.path:
        missing = Message(
            "The file does not say which variant it changes. Start it with a line such as: extends = {example:typed}",
            example=_example(),
        )
    else:
        missing = Message(
            "Say which variant this changes, with a key such as: extends = {example:typed}", example=_example()
        )
    source.entries.insert(0, Entry("extends", None, source.place).refused(missing))


def _game(entry: Entry) -> Game:
    name = match(str(entry.value), GAMES)
    if name is None:
        raise BadInput(
            Message(
                "game must be one of {games:list}, not {value:typed}. To build on a variant, use extends.",
                games=list(GAMES),
                value=entry.value,
            )
        )
    return GAMES[name]


def _example() -> str:
    return next(iter(GAMES))

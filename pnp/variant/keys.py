"""The keys of a variant file, as people spell and misplace them."""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache

from pnp._commands import Command
from pnp.variant.house_keys import field_of, how_to_start, is_house_text, meant_kind, pointer
from pnp_engine.core.errors import BadInput
from pnp_engine.core.house.reading import is_house_key
from pnp_engine.core.messages import Message
from pnp_engine.core.spelling import misspelt, tidy
from pnp_engine.games.registry import GAMES

# The newest that can be read. A file is written in the oldest that holds its rules.
FORMAT = max(game.newest_format for game in GAMES.values())
# These say what a file is, so --set cannot change them.
FILE_KEYS = ("format", "extends", "game")
TEXT_LIMITS = {"title": 100, "notes": 5000}
TOP_KEYS = (*FILE_KEYS, "name", "players", *TEXT_LIMITS)
_LONGEST_KNOWN = 100


def is_text(key: str) -> bool:
    return key.partition(".")[0] in TEXT_LIMITS or is_house_text(key)


def may_be_path(key: str) -> bool:
    return key.partition(".")[0] in ("extends", "print", "theme") or field_of(key) == "picture"


def fold(typed: str) -> str:
    """One spelling for a key or keyword, whatever its letter case and whether - or _ joins its words."""
    return _known_fold(typed) if len(typed) <= _LONGEST_KNOWN else _folded(typed)


def _folded(typed: str) -> str:
    parts = [re.sub(r"[-_\s]+", "_", part.strip()) for part in tidy(typed).lower().split(".")]
    if is_house_key(parts[0]):
        parts[1:2] = [name.replace("_", "-") for name in parts[1:2]]
    return ".".join(parts)


# Each line of a file is held against every known key, and the studio reads a file at each keystroke.
_known_fold = lru_cache(maxsize=4096)(_folded)


def match(typed: str, known: Iterable[str]) -> str | None:
    """The known word that this is a spelling of."""
    folded = fold(typed)
    return next((word for word in known if fold(word) == folded), None)


def homes(key: str, known: Iterable[str]) -> list[str]:
    """The known keys that have this one's name, in whatever table."""
    name = _last_part(key)
    return [other for other in known if fold(_last_part(other)) == name]


def is_table(key: str) -> bool:
    """Whether any game's variants have a table of settings by this name."""
    options = (option.key for game in GAMES.values() for option in game.options)
    return key in ("aim", "print", "theme") or any(option.startswith(f"{key}.") for option in options)


def meant_keys(key: str, known: Collection[str]) -> list[str]:
    """The known keys that a faulty line may have been meant to set."""
    if exact := match(key, known):
        return [exact]
    within = [other for other in known if other.startswith(f"{key}.")]
    return within or homes(key, known) or ([near] if (near := _nearest(key[:100], known)) else [])


def unknown_key(key: str, known: Collection[str], in_file: bool) -> BadInput:
    """Most often a known key under the wrong header, else a slip of the finger."""
    return BadInput(Message("There is no key {key}.", key=key) + _remedy(key, known, in_file))


def stray_key(key: str, meant: str, in_file: bool = True) -> Message:
    """What to do about a known key under the wrong header."""
    table, _, name = meant.rpartition(".")
    if in_file and key == fold(f"{table}.{meant}"):
        return Message(
            "Under [{table}], write {name} alone in place of {dotted}.", table=table, name=name, dotted=meant
        )
    hint = Message("Did you mean {word}?", word=meant)
    if not in_file:
        return hint
    if table:
        return hint + Message("Move {name} under [{table}].", name=name, table=table)
    return hint + Message("Move {name} to the top of the file, above the first [table].", name=name)


def _remedy(key: str, known: Collection[str], in_file: bool) -> Message:
    table = key.rpartition(".")[0]
    if "." in table and (kind := meant_kind(key)):
        return how_to_start(kind)
    if key not in known and (games := [game.title for game in GAMES.values() if key in game.standard]):
        return Message("It is an option of {games:and} only.", games=games) + pointer()
    if same_name := homes(key, known):
        return stray_key(key, misspelt(key, (other for other in same_name if other != key)) or same_name[0], in_file)
    if near := _nearest(key[:100], known):
        return Message("Did you mean {word}?", word=near)
    if beside := [other for other in known if table and other.rpartition(".")[0] == table]:
        return Message("The keys there are {keys:list}.", keys=beside) + pointer()
    return pointer() + Message("To see every key, run: {command}", command=Command("new", "example.toml"))


def _nearest(key: str, known: Collection[str]) -> str | None:
    """A table's name is shared by many keys, so the part after it has to be near too."""
    table, _, name = key.rpartition(".")
    beside = [other for other in known if other.rpartition(".")[0] == table]
    for keys in (beside, known):
        if near := misspelt(name, map(_last_part, keys)):
            return next(other for other in keys if _last_part(other) == near)
    return next((other for other in known if other.replace(".", "_") == key.replace(".", "_")), None)


def _last_part(key: str) -> str:
    return key.rpartition(".")[2]

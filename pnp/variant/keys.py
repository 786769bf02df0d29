"""The keys of a variant file, as people spell and misplace them."""

import re
import unicodedata
from collections.abc import Collection, Iterable

from pnp_engine.errors import BadInput, did_you_mean

FORMAT = 1
# These say what a file is, so --set cannot change them.
FILE_KEYS = ("format", "extends", "game")
TEXT_LIMITS = {"title": 100, "notes": 5000}
TOP_KEYS = (*FILE_KEYS, "name", "players", *TEXT_LIMITS)
# Strings under these keys may be paths.
PATH_KEYS = ("extends", "print", "theme")

_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_DASHES = re.compile("[\u2010-\u2015\u2212]")


def tidy(typed: str) -> str:
    """Without what keyboards and word processors add: wide forms, typeset dashes and invisible marks."""
    return _DASHES.sub("-", _INVISIBLE.sub("", unicodedata.normalize("NFKC", typed))).strip()


def fold(typed: str) -> str:
    """One spelling for a key or keyword, whatever its letter case and whether - or _ joins its words."""
    return ".".join(re.sub(r"[-_\s]+", "_", part.strip()) for part in tidy(typed).lower().split("."))


def match(typed: str, known: Iterable[str]) -> str | None:
    """The known word that this is a spelling of."""
    folded = fold(typed)
    return next((word for word in known if fold(word) == folded), None)


def unknown_key(key: str, known: Collection[str], in_file: bool) -> BadInput:
    """Most often a known key under the wrong header, else a slip of the finger."""
    last = key.rpartition(".")[2]
    homes = [other for other in known if fold(other).rpartition(".")[2] == last]
    if homes and in_file:
        table, _, name = homes[0].rpartition(".")
        where = f"under [{table}]" if table else "to the top of the file, above the first [table]"
        return BadInput(f"There is no key {key}. Did you mean {homes[0]}? Move {name} {where}.")
    by_last = {other.rpartition(".")[2]: other for other in reversed(list(known))}
    hint = f" Did you mean {homes[0]}?" if homes else did_you_mean(key[:100], known)
    if not hint:
        hint = next(
            (f" Did you mean {full}?" for name, full in by_last.items() if did_you_mean(last[:100], [name])), ""
        )
    return BadInput(f"There is no key {key}.{hint or ' To see every key, run: pnp new example.toml'}")

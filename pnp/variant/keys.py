"""The keys of a variant file, as people spell and misplace them."""

import re
from collections.abc import Collection, Iterable

from pnp._typed import tidy
from pnp_engine.errors import BadInput, did_you_mean

FORMAT = 1
# These say what a file is, so --set cannot change them.
FILE_KEYS = ("format", "extends", "game")
TEXT_LIMITS = {"title": 100, "notes": 5000}
TOP_KEYS = (*FILE_KEYS, "name", "players", *TEXT_LIMITS)
# Strings under these keys may be paths.
PATH_KEYS = ("extends", "print", "theme")


def fold(typed: str) -> str:
    """One spelling for a key or keyword, whatever its letter case and whether - or _ joins its words."""
    return ".".join(re.sub(r"[-_\s]+", "_", part.strip()) for part in tidy(typed).lower().split("."))


def match(typed: str, known: Iterable[str]) -> str | None:
    """The known word that this is a spelling of."""
    folded = fold(typed)
    return next((word for word in known if fold(word) == folded), None)


def homes(key: str, known: Iterable[str]) -> list[str]:
    """The known keys that have this one's name, in whatever table."""
    return [other for other in known if fold(_last_part(other)) == _last_part(key)]


def unknown_key(key: str, known: Collection[str], in_file: bool) -> BadInput:
    """Most often a known key under the wrong header, else a slip of the finger."""
    if not (same_name := homes(key, known)):
        hint = _nearest(key[:100], known) or " To see every key, run: pnp new example.toml"
        return BadInput(f"There is no key {key}.{hint}")
    table, _, name = same_name[0].rpartition(".")
    if in_file and key == fold(f"{table}.{same_name[0]}"):
        return BadInput(f"There is no key {key}. Under [{table}], write {name} alone in place of {same_name[0]}.")
    where = f"under [{table}]" if table else "to the top of the file, above the first [table]"
    remedy = f" Move {name} {where}." if in_file else ""
    return BadInput(f"There is no key {key}. Did you mean {same_name[0]}?{remedy}")


def _nearest(key: str, known: Collection[str]) -> str:
    """A table's name is shared by many keys, so the part after it has to be near too."""
    near = [other for other in known if did_you_mean(_last_part(key), [_last_part(other)])]
    return did_you_mean(key, near) or (f" Did you mean {near[0]}?" if near else did_you_mean(key, known))


def _last_part(key: str) -> str:
    return key.rpartition(".")[2]

"""Words as people type them, wherever they type them."""

import re
import unicodedata
from collections.abc import Iterable

FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}

_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_DASHES = re.compile("[\u2010-\u2015\u2212]")


def tidy(typed: object) -> str:
    """Without what keyboards and word processors add: wide forms, typeset dashes and invisible marks."""
    return _DASHES.sub("-", _INVISIBLE.sub("", unicodedata.normalize("NFKC", str(typed)))).strip()


def misspelt(word: str, known: Iterable[str]) -> str | None:
    """The known word that this is, but for a slip of the finger, or two in a long word."""
    slips = {other: _slips(word, other) for other in known if abs(len(word) - len(other)) <= 2}
    # One letter changed in a very short word makes another word.
    plain = [
        other
        for other, count in slips.items()
        if count <= min(2, max(len(word), len(other)) // 4) or (count == 1 and sorted(word) == sorted(other))
    ]
    return min(plain, key=slips.__getitem__, default=None)


def _slips(word: str, other: str) -> int:
    """How many letters are added, left out, changed, or swapped with their neighbour."""
    rows = [list(range(len(other) + 1))]
    for i, letter in enumerate(word, 1):
        row = [i]
        for j, wanted in enumerate(other, 1):
            row.append(min(row[-1] + 1, rows[-1][j] + 1, rows[-1][j - 1] + (letter != wanted)))
            if i > 1 and j > 1 and (word[i - 2], letter) == (wanted, other[j - 2]):
                row[j] = min(row[j], rows[-2][j - 2] + 1)
        rows.append(row)
    return rows[-1][-1]

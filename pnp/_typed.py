"""Words as people type them, wherever they type them."""

import re
import unicodedata

FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}

_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_DASHES = re.compile("[\u2010-\u2015\u2212]")


def tidy(typed: object) -> str:
    """Without what keyboards and word processors add: wide forms, typeset dashes and invisible marks."""
    return _DASHES.sub("-", _INVISIBLE.sub("", unicodedata.normalize("NFKC", str(typed)))).strip()

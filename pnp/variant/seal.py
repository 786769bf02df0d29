"""A last line that shows whether a variant file that Pressplay wrote has been edited since."""

import hashlib

_SEAL = "# Until this file is edited, Pressplay may replace it. Seal: "


def sealed(text: str) -> str:
    return f"{text}\n{_SEAL}{hashlib.sha256(text.encode(errors='replace')).hexdigest()[:8]}\n"


def has_seal(text: str) -> bool:
    return _SEAL in text


def is_untouched(text: str) -> bool:
    return text == sealed(text.rpartition(f"\n{_SEAL}")[0])

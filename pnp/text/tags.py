"""The bundled languages, and language tags as people type them."""

import re

from pnp_engine.errors import BadInput

LANGUAGES = {
    "en": "English",
    "zh-TW": "繁體中文",
    "zh-CN": "简体中文",
    "ja": "日本語",
    "ko": "한국어",
    "de": "Deutsch",
    "fr": "Français",
    "es": "Español",
    "it": "Italiano",
    "nl": "Nederlands",
    "pt": "Português",
    "pl": "Polski",
    "ru": "Русский",
    "ar": "العربية",
    "he": "עברית",
    "hi": "हिन्दी",
    "th": "ไทย",
}
_OLD_CODES = {"iw": "he"}


def tidy_tag(typed: str) -> str | None:
    """The bundled language that serves a tag (`de-AT` gives `de`), else the tag tidied. None if it is no tag."""
    parts = re.split("[-_]", typed.strip().lower().partition(".")[0])
    if not re.fullmatch("[a-z]{2,3}", parts[0]) or not all(re.fullmatch("[a-z0-9]{2,8}", part) for part in parts):
        return None
    base = _OLD_CODES.get(parts[0], parts[0])
    if base == "zh":
        traditional = "hant" in parts or ("hans" not in parts and not {"tw", "hk", "mo"}.isdisjoint(parts))
        return "zh-TW" if traditional else "zh-CN"
    if base in LANGUAGES:
        return base
    return "-".join([base, *(part.title() if len(part) == 4 else part.upper() for part in parts[1:])])


def is_catalog(typed: str) -> bool:
    """Whether a `--lang` value names a user's own catalog file."""
    return typed.lower().endswith(".po")


def bundled_tag(typed: str) -> str:
    tag = tidy_tag(typed)
    if tag is None or tag not in LANGUAGES:
        code = tag or "CODE"
        raise BadInput(
            f'There is no language "{typed}". These exist: {", ".join(LANGUAGES)}. '
            f"To add yours, run: pnp translate {code} -o {code}.po"
        )
    return tag

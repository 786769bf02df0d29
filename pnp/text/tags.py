"""The bundled languages, and language tags as people type them."""

import re
from typing import TYPE_CHECKING

from pnp._commands import Command
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message

if TYPE_CHECKING:
    from babel import Locale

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
# What gettext's modifiers stand for, as in sr@latin. Others, such as @euro and @quot, say nothing of the language.
_SCRIPTS = {
    "latin": "latn",
    "ijekavianlatin": "latn",
    "iqtelif": "latn",
    "cyrillic": "cyrl",
    "arabic": "arab",
    "hebrew": "hebr",
    "devanagari": "deva",
    "shaw": "shaw",
}
_VARIANTS = {"valencia": "valencia", "tarask": "tarask", "ijekavian": "ijekavsk", "ijekavianlatin": "ijekavsk"}


def exact_tag(typed: str) -> str | None:
    """A tag in its usual spelling: `pt_BR.UTF-8` gives `pt-BR`, and `sr@latin` gives `sr-Latn`. None if it is none."""
    name, _, modifier = typed.strip().lower().partition("@")
    base, *rest = re.split("[-_]", name.partition(".")[0])
    if not re.fullmatch("[a-z]{2,3}", base) or not all(re.fullmatch("[a-z0-9]{2,8}", part) for part in rest):
        return None
    if not re.fullmatch("[a-z0-9]*", modifier):
        return None
    script = modifier if modifier in (*_SCRIPTS.values(), "hans", "hant") else _SCRIPTS.get(modifier)
    parts = dict.fromkeys(filter(None, (script, *rest, _VARIANTS.get(modifier))))
    return "-".join([_OLD_CODES.get(base, base), *(part.title() if len(part) == 4 else part.upper() for part in parts)])


def tidy_tag(typed: str) -> str | None:
    """The bundled language that serves a tag (`de-AT` gives `de`), else the tag tidied. None if it is no tag."""
    tag = exact_tag(typed)
    return serving_tag(tag) if tag else None


def serving_tag(tag: str) -> str:
    base, *parts = tag.split("-")
    if base == "zh":
        traditional = "Hant" in parts or ("Hans" not in parts and not {"TW", "HK", "MO"}.isdisjoint(parts))
        return "zh-TW" if traditional else "zh-CN"
    return base if base in LANGUAGES else tag


def lending_tag(tag: str) -> str | None:
    """The bundled catalog whose sentences a reader of this tag can read, if there is one."""
    from babel.core import get_global

    served = serving_tag(tag)
    if served == "en" or served not in LANGUAGES:
        return None
    scripts = ("Hans", "Hant") if served.startswith("zh-") else get_global("likely_subtags")[served].split("_")
    return served if all(part in scripts for part in tag.split("-") if len(part) == 4) else None


def known_to_cldr(name: str) -> bool:
    """Whether a file's name is a tag, and not just a short word: CLDR has the language, and names each other part."""
    from babel import Locale, localedata

    if not (tag := exact_tag(name)) or re.search(r"\.(?!utf-?8\b)", name, re.IGNORECASE):
        return False
    base, *parts = tag.split("-")
    names = Locale("en")
    return localedata.exists(base) and all(
        part in names.scripts or part in names.territories or part in names.variants for part in parts
    )


def cldr_locale(tag: str) -> "Locale | None":
    """The nearest that CLDR has."""
    from babel import Locale, UnknownLocaleError

    parts = (exact_tag(tag) or "").split("-")
    for size in range(len(parts), 0, -1):
        try:
            return Locale.parse("_".join(parts[:size]))
        except (UnknownLocaleError, ValueError):
            continue
    return None


def usual_direction(tag: str) -> str:
    locale = cldr_locale(tag)
    # CLDR lacks most languages in a script that is not their own, and then answers for their own.
    left_to_right = not {"Latn", "Cyrl", "Deva"}.isdisjoint((exact_tag(tag) or "").split("-"))
    return locale.text_direction if locale and not left_to_right else "ltr"


def is_catalog(typed: str) -> bool:
    """Whether a `--lang` value names a user's own catalog file."""
    return typed.lower().endswith(".po")


def bundled_tag(typed: str) -> str:
    tag = tidy_tag(typed)
    if tag is None or tag not in LANGUAGES:
        code = tag or "CODE"
        raise BadInput(
            Message(
                'There is no language "{typed}". These exist: {languages:list}. To add yours, run: {command}',
                typed=typed,
                languages=tuple(LANGUAGES),
                command=Command("translate", code, "-o", f"{code}.po"),
            )
        )
    return tag

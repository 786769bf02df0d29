"""From a language tag or a catalog file to a `Language`, checking each entry on the way."""

import gettext
import re
from collections.abc import Callable
from pathlib import Path

from pnp._resources import TEMPLATES
from pnp.text.language import PLACEHOLDER, Language
from pnp.text.po import Catalog, Entry, read_catalog
from pnp.text.tags import bundled_tag, is_catalog, tidy_tag
from pnp_engine.errors import BadInput

CATALOG_FORMAT = 1
FORMAT_HEADER, MODEL_MADE_HEADER, DIRECTION_HEADER = "X-Pressplay-Format", "X-Model-Made", "X-Direction"
# The counts on which a plural rule is tried before it is trusted.
_TRIED_COUNTS = (*range(130), 1000, 1001, 10**6)


def bundled_path(tag: str) -> Path:
    return TEMPLATES / "locale" / f"{tag}.po"


def load_language(typed: str, fonts: tuple[Path, ...] = ()) -> Language:
    if not is_catalog(typed) and bundled_tag(typed) == "en":
        return Language(fonts=fonts)
    path = Path(typed) if is_catalog(typed) else bundled_path(bundled_tag(typed))
    return language_of(read_catalog(path), path, fonts)


def language_of(catalog: Catalog, path: Path, fonts: tuple[Path, ...] = ()) -> Language:
    code, headers = catalog_tag(catalog, path), catalog.headers
    forms, plural_form = plural_rule(headers.get("Plural-Forms") or usual_plural_forms(code), path)
    messages: dict[str, tuple[str, ...]] = {}
    lines: dict[str, int] = {}
    for entry in catalog.entries:
        if entry.usable:
            if problem := _problem(entry, forms, lines.get(entry.source)):
                raise BadInput(f'{path}, line {entry.line}: the translation of "{entry.source}" {problem}')
            messages[entry.source], lines[entry.source] = tuple(entry.translations), entry.line
    translator = re.sub(r"\s*<[^<>]*@[^<>]*>", "", headers.get("Last-Translator", ""))
    return Language(
        code=code,
        rtl=(headers.get(DIRECTION_HEADER) or usual_direction(code)).lower() == "rtl",
        messages=messages,
        plural_form=plural_form,
        translator="" if translator == "FULL NAME" else translator,
        model_made=headers.get(MODEL_MADE_HEADER, "").lower() in ("yes", "true"),
        fonts=fonts,
        unbroken=tuple(headers.get("X-Unbroken-Words", "").split()),
        catalog=str(path),
    )


def catalog_tag(catalog: Catalog, path: Path) -> str:
    """The language of a catalog in a format that this version reads."""
    if (version := catalog.headers.get(FORMAT_HEADER, "1")) != str(CATALOG_FORMAT):
        raise BadInput(
            f"{path} has format {version}, and this Pressplay reads format {CATALOG_FORMAT}. "
            "If a newer Pressplay wrote it, upgrade."
        )
    if tag := tidy_tag(catalog.headers.get("Language") or path.stem):
        return tag
    raise BadInput(f'{path} does not say what language it is in. Add a header line such as "Language: sv\\n".')


def usual_plural_forms(tag: str) -> str:
    from babel import UnknownLocaleError
    from babel.messages.plurals import get_plural

    try:
        return get_plural(tag.replace("-", "_")).plural_forms
    except (UnknownLocaleError, ValueError):
        return "nplurals=2; plural=(n != 1);"


def usual_direction(tag: str) -> str:
    from babel import Locale, UnknownLocaleError

    try:
        return Locale.parse(tag, sep="-").text_direction
    except (UnknownLocaleError, ValueError):
        return "ltr"


def plural_rule(header: str, path: Path) -> tuple[int, Callable[[int], int]]:
    """How many plural forms there are, and which one a count takes."""
    try:
        if parts := re.fullmatch(r"nplurals\s*=\s*([1-9])\s*;\s*plural\s*=(.+?);?", header):
            forms, rule = int(parts[1]), gettext.c2py(parts[2])
            if all(0 <= rule(count) < forms for count in _TRIED_COUNTS):
                return forms, rule
    except (ValueError, ArithmeticError, SyntaxError):
        pass
    raise BadInput(f'{path}: its Plural-Forms header is broken. A good one is "nplurals=2; plural=(n != 1);".')


def _problem(entry: Entry, forms: int, earlier_line: int | None) -> str | None:
    if earlier_line:
        return f"is given on line {earlier_line} too. Remove one of them."
    if entry.plural is not None and len(entry.translations) != forms:
        return f"has {len(entry.translations)} plural forms, but the Plural-Forms header asks for {forms}."
    known = set(PLACEHOLDER.findall(entry.source + (entry.plural or "")))
    # Many languages have a word of their own for one or two of a thing.
    needed = known - {"count"} if entry.plural is not None else known
    for text in entry.translations:
        used = set(PLACEHOLDER.findall(text))
        if unknown := used - known:
            listed = ", ".join(f"{{{name}}}" for name in sorted(known)) or "none"
            return f"has {{{min(unknown)}}}, which is no placeholder of this sentence. It has: {listed}."
        if needed - used:
            return f"lacks {{{min(needed - used)}}}. Keep each placeholder as it is, untranslated."
        if re.search("[{}]", PLACEHOLDER.sub("", text)):
            return "has a brace that belongs to no placeholder. Remove it."
        if text.count("**") % 2:
            return "opens bold type with ** and does not close it. Add the second **."
        if "**" in text and "**" not in entry.source:
            return "has **, but this sentence cannot be set in bold type. Remove it."
    if "count" in known and not any("{count}" in text for text in entry.translations):
        return "lacks {count} in every form. Keep each placeholder as it is, untranslated."
    return None

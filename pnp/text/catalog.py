"""From a language tag or a catalog file to a `Language`, checking each entry on the way."""

import re
from dataclasses import replace
from functools import cache
from pathlib import Path

from pnp._resources import TEMPLATES
from pnp.text import headers as names
from pnp.text.fonts import point_out_flaws
from pnp.text.former import Wording, stand_ins, with_other_wordings
from pnp.text.language import PLACEHOLDER, Language
from pnp.text.plurals import PluralRule, cldr_rule, parse_rule, usual_rule
from pnp.text.po import Catalog, Entry, read_catalog
from pnp.text.tags import bundled_tag, exact_tag, is_catalog, known_to_cldr, lending_tag, serving_tag, usual_direction
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message, Place

CATALOG_FORMAT = 1
# One wrong header can spoil every plural.
_MOST_PROBLEMS = 10


def bundled_path(tag: str) -> Path:
    return TEMPLATES / "locale" / f"{tag}.po"


def load_language(typed: str, fonts: tuple[Path, ...] = ()) -> Language:
    point_out_flaws(fonts)
    if not is_catalog(typed):
        tag = bundled_tag(typed)
        if tag == "en":
            return Language(fonts=fonts)
        return replace(_bundled_language(bundled_path(tag)), fonts=fonts)
    catalog = read_catalog(path := Path(typed))
    return replace(language_of(catalog, path, fonts), newer=_newer_sentences(catalog, path))


@cache
def _bundled_language(path: Path) -> Language:
    """Only copies leave this module, since a language remembers what it has warned of."""
    return language_of(read_catalog(path), path)


def language_of(catalog: Catalog, path: Path, fonts: tuple[Path, ...] = ()) -> Language:
    tag, headers = catalog_tag(catalog, path), catalog.headers
    rule = catalog_rule(catalog, tag, path)
    obsolete = [one for one in catalog.entries if one.obsolete and one.finished and not _problem(one, rule.forms)]
    entries = with_other_wordings(_checked(catalog, rule.forms, path), obsolete, rule.forms)
    messages = {source: tuple(entry.translations) for source, entry in entries.items()}
    standing_in = {newer: messages[was] for newer, was in stand_ins().items() if was in messages}
    return Language(
        code=serving_tag(tag),
        rtl=(headers.get(names.DIRECTION) or usual_direction(tag)).lower() == "rtl",
        messages=standing_in | messages,
        plural_form=rule,
        translator=names.credited_name(headers.get("Last-Translator", "")),
        model_made=headers.get(names.MODEL_MADE, "").lower() in ("yes", "true"),
        fonts=fonts,
        unbroken=tuple(headers.get(names.UNBROKEN, "").split()),
        catalog=str(path),
    )


def _newer_sentences(catalog: Catalog, path: Path) -> Language | None:
    """A catalog that Pressplay wrote lists every sentence of its day, so what it does not list came later."""
    if names.FORMAT not in catalog.headers or not (tag := lending_tag(catalog_tag(catalog, path))):
        return None
    bundled = load_language(tag)
    listed = with_other_wordings({one.source: one for one in catalog.entries}, (), bundled.plural_form.forms)
    return replace(bundled, messages={source: one for source, one in bundled.messages.items() if source not in listed})


def check_format(catalog: Catalog, path: Path) -> None:
    if (version := catalog.headers.get(names.FORMAT, "1")) != str(CATALOG_FORMAT):
        raise BadInput(
            Message(
                "{path} has format {version}, and this Pressplay reads format {known}. "
                "If a newer Pressplay wrote it, upgrade.",
                path=path,
                version=version,
                known=CATALOG_FORMAT,
            )
        )


def stated_tag(catalog: Catalog, path: Path) -> str | None:
    if header := catalog.headers.get("Language"):
        return exact_tag(header)
    return exact_tag(path.stem) if known_to_cldr(path.stem) else None


def catalog_tag(catalog: Catalog, path: Path) -> str:
    """The language of a catalog in a format that this version reads."""
    check_format(catalog, path)
    if tag := stated_tag(catalog, path):
        return tag
    raise BadInput(
        Message('{path} does not say what language it is in. Add a header line such as "Language: sv\\n".', path=path)
    )


def catalog_rule(catalog: Catalog, tag: str, path: Path) -> PluralRule:
    if not (header := catalog.headers.get("Plural-Forms")):
        sizes = {len(entry.translations) for entry in catalog.entries if entry.plural and entry.usable}
        return full if sizes == {(full := cldr_rule(tag)).forms} else usual_rule(tag)
    if rule := parse_rule(header):
        return rule
    broken = Message('its Plural-Forms header is broken. A good one is "{header}".', header=str(PluralRule()))
    raise BadInput(broken.at(Place(str(path))))


def _checked(catalog: Catalog, forms: int, path: Path) -> dict[str, Entry]:
    """The usable entries by their English. Our sentences have no context, so an entry without one comes first."""
    entries: dict[str, Entry] = {}
    lines: dict[tuple[str | None, str], int] = {}
    problems = []
    for entry in catalog.entries:
        if not entry.usable or not entry.source:
            continue
        if earlier := lines.get((entry.context, entry.source)):
            problem: Message | None = Message(
                'the translation of "{source}" is given on line {line} too. Remove one of them.',
                source=entry.source,
                line=earlier,
            )
        else:
            problem, lines[entry.context, entry.source] = _problem(entry, forms), entry.line
        if problem:
            problems.append(problem.at(Place(str(path), entry.line)))
        elif entry.context is None or entry.source not in entries:
            entries[entry.source] = entry
    if problems:
        raise BadInput(*problems[:_MOST_PROBLEMS])
    return entries


def _problem(entry: Entry, forms: int) -> Message | None:
    if entry.plural is not None and len(entry.translations) != forms:
        return Message(
            'the translation of "{source}" has {given} plural forms, but the Plural-Forms header asks for {forms}.',
            source=entry.source,
            given=len(entry.translations),
            forms=forms,
        )
    known = Wording(entry.source, entry.plural).placeholders
    # Many languages have a word of their own for one or two of a thing.
    needed = known - {"count"} if entry.plural is not None else known
    for text in entry.translations:
        if problem := _placeholder_problem(entry.source, text, known, needed) or _bold_problem(entry.source, text):
            return problem
    if "count" in known and not any("{count}" in text for text in entry.translations):
        return Message(
            'the translation of "{source}" lacks {{count}} in every form. '
            "Keep each placeholder as it is, untranslated.",
            source=entry.source,
        )
    return None


def _placeholder_problem(source: str, text: str, known: set[str], needed: set[str]) -> Message | None:
    used = set(PLACEHOLDER.findall(text))
    if unknown := used - known:
        return Message(
            'the translation of "{source}" has {{{name}}}, which is no placeholder of this sentence. '
            "It has: {known:list}.",
            source=source,
            name=min(unknown),
            known=[f"{{{name}}}" for name in sorted(known)] or [Message("none")],
        )
    if needed - used:
        return Message(
            'the translation of "{source}" lacks {{{name}}}. Keep each placeholder as it is, untranslated.',
            source=source,
            name=min(needed - used),
        )
    if re.search("[{}]", PLACEHOLDER.sub("", text)):
        return Message(
            'the translation of "{source}" has a brace that belongs to no placeholder. Remove it.', source=source
        )
    return None


def _bold_problem(source: str, text: str) -> Message | None:
    if text.count("**") % 2:
        return Message(
            'the translation of "{source}" opens bold type with ** and does not close it. Add the second **.',
            source=source,
        )
    if "**" in text and "**" not in source:
        return Message(
            'the translation of "{source}" has **, but this sentence cannot be set in bold type. Remove it.',
            source=source,
        )
    return None

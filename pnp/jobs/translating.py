"""Starting a translation, bringing one up to date, and proofing it."""

import os
from dataclasses import dataclass
from pathlib import Path

from pnp._inputs import protect_inputs
from pnp._plain import (
    AnyPath,
    as_text,
)
from pnp.jobs.files import Written, check_target, write_file
from pnp.jobs.print_job import print_settings
from pnp.jobs.printing import written
from pnp.jobs.sources import settings_files
from pnp.paper.pdf import Document, pdf_bytes
from pnp.paper.press import Press
from pnp.paper.settings import PrintSettings
from pnp.rulebook.proof import proof_document
from pnp.text.catalog import bundled_path, catalog_rule, catalog_tag, check_format, load_language, stated_tag
from pnp.text.plurals import PluralRule, usual_rule
from pnp.text.po import Catalog, catalog_bytes, read_catalog
from pnp.text.sources import source_entries
from pnp.text.tags import exact_tag, is_catalog, lending_tag, serving_tag
from pnp.text.updating import updated
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message

_INSTRUCTIONS = [
    "A Pressplay translation. Write each sentence between the quotes after msgstr.",
    "Keep every {placeholder} as it is. A sentence left empty is printed in English.",
    "Put your name in Last-Translator to be named in the credits.",
]


@dataclass(frozen=True)
class Translation:
    path: Path
    language: str
    translated: int
    sentences: int


def write_translation(language: str | os.PathLike[str], path: AnyPath) -> Translation:
    """Start a catalog, prefilled if Pressplay has the language, or bring one up to date. No translation is lost."""
    target = check_target(path, ".po")
    catalog = render_catalog(as_text("language", language), target)
    write_file(target, catalog_bytes(catalog))
    translated = sum(entry.usable for entry in catalog.entries)
    return Translation(target, catalog_tag(catalog, target), translated, len(source_entries()))


def render_catalog(language: str, path: Path) -> Catalog:
    """What `path` would hold after `write_translation`. It need not exist."""
    own = read_catalog(path) if path.exists() and path.stat().st_size else Catalog({}, [], _INSTRUCTIONS)
    tag, given, rule = _starting_point(language)
    check_format(own, path)
    # A catalog that names no language takes the one that was asked for.
    held = catalog_tag(own, path) if own.headers.get("Language") or (own.entries and stated_tag(own, path)) else tag
    if serving_tag(held) != serving_tag(tag):
        raise BadInput(
            Message(
                "{path} is a catalog for {held}, not {wanted}. Choose another file, or the language {held}.",
                path=path,
                held=held,
                wanted=tag,
            )
        )
    if own.headers.get("Plural-Forms") or any(entry.plural and entry.finished for entry in own.entries):
        rule = catalog_rule(own, held, path)
    header = own.headers.get("Language") or _language_header(language, tag, given)
    return updated(own, given, source_entries(), header, rule)


def _starting_point(language: str) -> tuple[str, Catalog, PluralRule]:
    """The tag that was asked for, the catalog to prefill from, and the plural rule of a new catalog."""
    if is_catalog(language):
        given = read_catalog(path := Path(language))
        stated = catalog_tag(given, path)
        return stated, given, catalog_rule(given, stated, path)
    if not (tag := exact_tag(language)):
        raise BadInput(Message('"{typed}" is no language code. Give one such as sv, pt-BR or sr-Latn.', typed=language))
    if not (lender := lending_tag(tag)):
        return tag, Catalog({}, []), usual_rule(tag)
    given = read_catalog(path := bundled_path(lender))
    bundled, usual = catalog_rule(given, lender, path), usual_rule(tag)
    rule = usual if tag != lender and usual.forms == bundled.forms else bundled
    # Chinese alone does not say which script, and the sentences do.
    return lender if "-" not in tag else tag, given, rule


def _language_header(language: str, tag: str, given: Catalog) -> str:
    """As gettext spells it, with any modifier as it was typed."""
    if is_catalog(language):
        return given.headers.get("Language") or tag.replace("-", "_")
    name, at, modifier = language.strip().partition("@")
    return ((exact_tag(name) or tag) if at else tag).replace("-", "_") + at + modifier


def write_proof(language: str | os.PathLike[str], path: AnyPath, **options: object) -> Written:
    """Every sentence of a language or a catalog, set in type below its English."""
    target, settings = (
        check_target(path, ".pdf"),
        print_settings(None, {**options, "lang": as_text("language", language)}),
    )
    protect_inputs(target, settings_files(settings))
    document = render_proof(settings)
    write_file(target, pdf_bytes(document))
    return written(target, document, settings)


def render_proof(settings: PrintSettings) -> Document:
    press = Press("Pressplay", settings, load_language(settings.lang[0], settings.font))
    return proof_document(press, source_entries())

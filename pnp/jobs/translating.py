"""Starting a translation, bringing one up to date, and proofing it."""

from dataclasses import dataclass, replace
from pathlib import Path

from pnp.jobs.files import Written, check_target, write_file
from pnp.jobs.printing import print_settings, written
from pnp.paper.pdf import pdf_bytes
from pnp.paper.press import Press
from pnp.rulebook.proof import proof_document
from pnp.text import catalog as catalogs
from pnp.text.po import Catalog, Entry, catalog_text, read_catalog
from pnp.text.sources import source_entries
from pnp.text.tags import LANGUAGES, is_catalog, tidy_tag
from pnp_engine.errors import BadInput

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


def write_translation(language: str, path: str | Path) -> Translation:
    """Start a catalog, prefilled if Pressplay has the language, or bring one up to date. No translation is lost."""
    target = check_target(path, ".po")
    own = read_catalog(target) if target.exists() and target.stat().st_size else None
    if is_catalog(language):
        given = read_catalog(Path(language))
        tag = catalogs.catalog_tag(given, Path(language))
    elif not (tag := tidy_tag(language) or ""):
        raise BadInput(f'"{language}" is no language code. Give one such as sv, pt-BR or sr-Latn.')
    else:
        given = read_catalog(catalogs.bundled_path(tag)) if tag in LANGUAGES and tag != "en" else Catalog({}, [])
    if own and (held := catalogs.catalog_tag(own, target)) != tag:
        raise BadInput(f"{target} is a catalog for {held}, not {tag}. Choose another file, or the language {held}.")
    catalog = _updated(tag, own or Catalog({}, [], _INSTRUCTIONS), given, target)
    write_file(target, catalog_text(catalog).encode())
    return Translation(target, tag, sum(entry.usable for entry in catalog.entries), len(source_entries()))


def _updated(tag: str, own: Catalog, given: Catalog, path: Path) -> Catalog:
    headers = {
        "Project-Id-Version": "Pressplay",
        "Language": tag.replace("-", "_"),
        "Last-Translator": "",
        "Mime-Version": "1.0",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": catalogs.usual_plural_forms(tag),
        catalogs.DIRECTION_HEADER: catalogs.usual_direction(tag),
        catalogs.FORMAT_HEADER: str(catalogs.CATALOG_FORMAT),
        **{name: value for name, value in given.headers.items() if name != catalogs.MODEL_MADE_HEADER},
        **own.headers,
        "Content-Type": "text/plain; charset=UTF-8",
    }
    forms = catalogs.plural_rule(headers["Plural-Forms"], path)[0]
    # What is not used is kept as obsolete, so a repeated or outdated entry is never dropped.
    unused = [entry for entry in own.entries if any(entry.translations) or entry.comments]
    prefilled = {entry.source: entry for entry in given.entries if entry.usable}
    entries = []
    for source in source_entries():
        size = 1 if source.plural is None else forms
        candidates = [
            one for one in unused if one.source == source.source and (one.plural is None) == (source.plural is None)
        ]
        if found := min(candidates, key=lambda one: (one.obsolete, not one.usable), default=None):
            unused.remove(found)
        elif (found := prefilled.get(source.source)) and len(found.translations) == size:
            if model_made := given.headers.get(catalogs.MODEL_MADE_HEADER):
                headers.setdefault(catalogs.MODEL_MADE_HEADER, model_made)
        else:
            found = Entry()
        texts = [*found.translations, *[""] * (size - len(found.translations))]
        entries.append(replace(source, translations=texts, comments=found.comments, fuzzy=found.fuzzy))
    return Catalog(headers, [*entries, *(replace(entry, obsolete=True) for entry in unused)], own.comments)


def write_proof(language: str, path: str | Path, **options: object) -> Written:
    """Every sentence of a language or a catalog, set in type below its English."""
    target, settings = check_target(path, ".pdf"), print_settings(None, {**options, "lang": language})
    press = Press("Pressplay", settings, catalogs.load_language(settings.lang[0], settings.font))
    document = proof_document(press, source_entries())
    write_file(target, pdf_bytes(document))
    return written(target, document, settings)

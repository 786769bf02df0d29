"""Bringing a catalog up to date. No translation is lost, and gettext's own tools accept the result."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, count

from pnp.text import headers as names
from pnp.text.catalog import CATALOG_FORMAT
from pnp.text.former import by_source, carried_over, former_wordings
from pnp.text.plurals import PluralRule
from pnp.text.po import Catalog, Entry
from pnp.text.tags import usual_direction

# A compiled catalog parts its texts with these.
_SEPARATORS = str.maketrans("", "", "\0\4")


def updated(own: Catalog, given: Catalog, sources: Sequence[Entry], language: str, rule: PluralRule) -> Catalog:
    """`own` with an entry for each of `sources`, and its gaps filled from `given`. `language` is the header's value."""
    held = [entry for entry in own.entries if any(entry.translations) or entry.comments]
    offered = [entry for entry in given.entries if entry.finished and _has_forms(entry, rule.forms)]
    mine, theirs = _Shelf(held, rule.forms), _Shelf(offered, rule.forms)
    entries, prefilled = [], False
    for source in sources:
        if not (found := mine.take(source)) and (found := theirs.take(source)):
            prefilled = True
        entries.append(_filled(source, found or Entry(), rule.forms))
    # What is not used is kept as obsolete, so a repeated or outdated entry is never dropped.
    unused = mine.left()
    for former in former_wordings():
        if not former.reversible and not any(map(former.was.matches, (*entries, *unused))):
            for_old_templates = list(filter(former.was.matches, offered))[:1]
            unused, prefilled = unused + for_old_templates, prefilled or bool(for_old_templates)
    headers = _headers(own, given, language, rule)
    if prefilled and (model_made := given.headers.get(names.MODEL_MADE)):
        headers.setdefault(names.MODEL_MADE, model_made)
    entries += (replace(entry, obsolete=True, translations=_cleaned(entry.translations)) for entry in unused)
    return Catalog(headers, _told_apart(entries), own.comments, own.closing_comments)


class _Shelf:
    """A catalog's entries, by the present sentence that each can translate."""

    def __init__(self, entries: Sequence[Entry], forms: int) -> None:
        self._entries, self._forms = entries, forms
        self._taken: set[int] = set()
        # Each comes with the entry that it uses up, if it does.
        self._offers: dict[str, list[tuple[Entry, Entry | None]]] = {
            source: [(entry, entry) for entry in group] for source, group in by_source(entries).items()
        }
        for entry, former, present in carried_over(entries, forms):
            self._offers.setdefault(present.source, []).append((present, entry if former.reversible else None))

    def take(self, source: Entry) -> Entry | None:
        offers = [one for one in self._offers.get(source.source, ()) if _same_kind(one[0], source)]
        if not offers:
            return None
        best, origin = min(offers, key=lambda offer: _rank(offer[0]))
        # Forms beyond the plural rule's have no place in a live entry, so the original stays too.
        if origin and len(best.translations) <= self._forms:
            self._taken.add(id(origin))
        return best

    def left(self) -> list[Entry]:
        return [entry for entry in self._entries if id(entry) not in self._taken]


def _rank(entry: Entry) -> tuple[bool, ...]:
    return not any(entry.translations), entry.obsolete, not entry.finished, entry.context is not None


def _same_kind(one: Entry, other: Entry) -> bool:
    return (one.plural is None) == (other.plural is None)


def _has_forms(entry: Entry, forms: int) -> bool:
    return entry.plural is None or len(entry.translations) == forms


def _filled(source: Entry, found: Entry, forms: int) -> Entry:
    size = 1 if source.plural is None else forms
    # msgfmt refuses a line end at the edge of a translation where the English has none.
    texts = [text.strip("\n") for text in _cleaned(found.translations)]
    fuzzy = found.fuzzy or len(texts) > size
    return replace(
        source,
        translations=[*texts, *[""] * size][:size],
        comments=found.comments,
        fuzzy=fuzzy,
        context=found.context,
        previous=found.previous if fuzzy else [],
    )


def _cleaned(texts: Iterable[str]) -> list[str]:
    return [text.translate(_SEPARATORS) for text in texts]


def _told_apart(entries: Iterable[Entry]) -> list[Entry]:
    """gettext refuses two entries for one sentence, even obsolete ones, unless their contexts differ."""
    # The header is the entry for the empty sentence.
    seen: set[tuple[str | None, str]] = {(None, "")}
    distinct = []
    for entry in entries:
        numbered = (f"{entry.context or 'copy'} {number}" for number in count(2))
        context = next(one for one in chain([entry.context], numbered) if (one, entry.source) not in seen)
        seen.add((context, entry.source))
        distinct.append(replace(entry, context=context))
    return distinct


def _headers(own: Catalog, given: Catalog, language: str, rule: PluralRule) -> dict[str, str]:
    """All that msgfmt asks for. The date is left to the translator's editor, so that two runs give the same bytes."""
    settled = {
        "Language": language,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": str(rule),
    }
    headers = {
        "Project-Id-Version": "Pressplay",
        "PO-Revision-Date": "",
        "Last-Translator": "",
        "Language-Team": "",
        **settled,
        names.DIRECTION: usual_direction(language),
        names.FORMAT: str(CATALOG_FORMAT),
    }
    inherited = {name: value for name, value in given.headers.items() if name != names.MODEL_MADE}
    for name, value in (inherited | own.headers).items():
        headers[name] = value or headers.get(name, "")
    return headers | settled

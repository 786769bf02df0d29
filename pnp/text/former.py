"""Former wordings, by which a translation outlives a change in the English."""

import tomllib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pnp.text.language import PLACEHOLDER
from pnp.text.po import Entry

_ROWS = Path(__file__).with_suffix(".toml")


class Wording(NamedTuple):
    source: str
    plural: str | None = None

    @property
    def placeholders(self) -> set[str]:
        return set(PLACEHOLDER.findall(self.source + (self.plural or "")))

    def matches(self, entry: Entry) -> bool:
        """As in gettext, the English of the plural is no part of the key."""
        return entry.source == self.source and (entry.plural is None) == (self.plural is None)


@dataclass(frozen=True)
class Former:
    was: Wording
    # None for a sentence that is retired.
    now: Wording | None = None
    # Present placeholders, by their former names.
    renamed: Mapping[str, str] = field(default_factory=dict)

    @property
    def reversible(self) -> bool:
        """Whether the present translation can serve an old template. If not, catalogs keep the former one."""
        return self.now is not None and (self.was.plural is None) == (self.now.plural is None)

    def forward(self, entry: Entry, forms: int) -> Entry | None:
        """An entry for the former wording, as one for the present wording."""
        if self.now is None or not self.was.matches(entry):
            return None
        if self.was.plural is None and self.now.plural is not None:
            entry = replace(entry, translations=entry.translations * forms)
        return _reworded(entry, self.now, self.renamed)

    def backward(self, entry: Entry) -> Entry | None:
        """An entry for the present wording, as one for the former wording."""
        if self.now is None or not self.reversible or not self.now.matches(entry):
            return None
        return _reworded(entry, self.was, {now: was for was, now in self.renamed.items()})


def _reworded(entry: Entry, wording: Wording, names: Mapping[str, str]) -> Entry:
    texts = [PLACEHOLDER.sub(lambda found: f"{{{names.get(found[1], found[1])}}}", one) for one in entry.translations]
    if "**" not in wording.source:
        texts = [text.replace("**", "") for text in texts]
    return replace(entry, source=wording.source, plural=wording.plural, translations=texts)


def parse_former(text: str) -> tuple[Former, ...]:
    def wording(value: str | list[str]) -> Wording:
        return Wording(value) if isinstance(value, str) else Wording(*value)

    return tuple(
        Former(wording(row.pop("was")), wording(row.pop("now")) if "now" in row else None, **row)
        for row in tomllib.loads(text).get("sentence", ())
    )


@cache
def former_wordings() -> tuple[Former, ...]:
    return parse_former(_ROWS.read_text(encoding="utf-8"))


@cache
def stand_ins() -> Mapping[str, str]:
    """By a newer sentence: the released one that was printed in its place, whose translation still serves."""
    rows = tomllib.loads(_ROWS.read_text(encoding="utf-8"))["stand_in"]
    return {newer: row["was"] for row in rows for newer in row["for"]}


def by_source(entries: Iterable[Entry]) -> dict[str, list[Entry]]:
    grouped: dict[str, list[Entry]] = {}
    for entry in entries:
        grouped.setdefault(entry.source, []).append(entry)
    return grouped


def carried_over(entries: Sequence[Entry], forms: int) -> Iterator[tuple[Entry, Former, Entry]]:
    """Each entry for a former wording, with its row and what it becomes. The newest wording comes first."""
    grouped = by_source(entries)
    for former in reversed(former_wordings()):
        for entry in grouped.get(former.was.source, ()):
            if present := former.forward(entry, forms):
                yield entry, former, present


def with_other_wordings(live: Mapping[str, Entry], obsolete: Sequence[Entry], forms: int) -> dict[str, Entry]:
    """Translations by their English, with those that they imply for its other wordings."""
    wordings = {former.was.source: former.was for former in former_wordings()}
    kept = [entry for entry in obsolete if entry.source in wordings and wordings[entry.source].matches(entry)]
    found = dict(live)
    for _, _, present in carried_over([*live.values(), *kept], forms):
        found.setdefault(present.source, present)
    for entry in kept:
        # A sentence that is retired may be what an older one became.
        if not any(former.reversible and former.was.matches(entry) for former in former_wordings()):
            found.setdefault(entry.source, entry)
    for former in former_wordings():
        if former.now and former.now.source in found and (entry_then := former.backward(found[former.now.source])):
            found.setdefault(entry_then.source, entry_then)
    return found

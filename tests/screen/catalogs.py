"""Keeping a catalog for the screen up to date, and finding what is wrong with a translation."""

import re
from dataclasses import replace

from pnp.text.patterns import styles
from pnp.text.plurals import parse_rule
from pnp_engine.core.messages import PLACEHOLDER

# What a person types: a command-line option, a key such as setup.hand, or a [table].
_TYPED = re.compile(r"(?<![\w-])--[a-z][a-z-]+|\b[a-z]{3,}\.[a-z_]{3,}\b|\[[a-z]+(?:\.[\w-]+)?\]")


def plural_forms(catalog):
    return parse_rule(catalog.headers["Plural-Forms"]).forms


def updated(catalog, sources, prune=False):
    """Only a gap carries its notes, since sixteen copies of them all would double the files."""
    held = {(entry.context, entry.source): entry for entry in catalog.entries if entry.finished}
    forms, entries = plural_forms(catalog), []
    for source in sources:
        size = forms if source.plural else 1
        found = held.pop((source.context, source.source), None)
        if found and len(found.translations) == size:
            entries.append(replace(source, translations=found.translations, comments=found.comments, notes=[]))
        else:
            entries.append(replace(source, translations=[""] * size))
    unused = [] if prune else [replace(entry, obsolete=True) for entry in held.values()]
    return replace(catalog, entries=[*entries, *unused])


def problem(entry, forms):
    """What is wrong with a finished translation, if anything."""
    if len(entry.translations) != (size := forms if entry.plural else 1):
        return f"needs {size} forms"
    known = set(styles(f"{entry.source} {entry.plural or ''}"))
    used = [styles(text) for text in entry.translations]
    # Many languages have a word of their own for one or two of a thing.
    may_lack = known & {"count", "counts", "players", "span"} if entry.plural else set()
    for text, names in zip(entry.translations, used, strict=True):
        if unknown := set(names) - known:
            return f"has the unknown {{{min(unknown)}}}"
        if lacking := known - set(names) - (set() if names is used[-1] else may_lack):
            return f"lacks {{{min(lacking)}}}"
        if any(names.values()) or re.search("[{}]", PLACEHOLDER.sub("", text)):
            return "has a stray brace, or a style in a placeholder"
        if lost := [word for word in _TYPED.findall(entry.source) if word not in text]:
            return f"lacks {lost[0]}, which is typed as it stands"
    return None

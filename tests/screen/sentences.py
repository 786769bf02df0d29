"""Every sentence that the studio, or a command with --lang, can show."""

import re
from functools import cache
from pathlib import Path

from pnp._resources import VARIANTS
from pnp.results.phrases import CLASH_SENSE
from pnp.text.patterns import bare, counter, declared
from pnp.text.po import Entry
from pnp.text.sources import source_entries
from pnp.variant.finding import opening_comment
from pnp_engine.core.game import BY_RULE_WORDS
from pnp_engine.core.messages import PLACEHOLDER
from pnp_engine.games.registry import GAMES
from tests.screen.extraction import Use, python_uses, template_uses
from tests.screen.notes import notes_for

ROOT = Path(__file__).parent.parent.parent
# Files, or functions in them, whose messages stay English.
ENGLISH_ONLY = (
    # Only a program, or a command that has no --lang for its messages, gets to these.
    "pnp/_plain.py",
    "pnp/cli/__init__.py",
    "pnp/jobs/arguments.py:check_progress",
    "pnp/jobs/printing.py",
    "pnp/jobs/starter.py",
    "pnp/jobs/translating.py",
    "pnp/paper/settings.py:stating",
    "pnp/variant/loading.py:name_or_path",
    "engine/pnp_engine/games/cool_runnings/examples.py",
    "engine/pnp_engine/games/cool_runnings/table.py:arrange",
    # These are said before there is a language to say them in.
    "pnp/text/catalog.py",
    "pnp/text/po.py",
    "pnp/text/tags.py",
)
# Paper has these in another meaning: as verbs below pictures, and of the track's start.
_NOT_AS_PRINTED = ("Attacks", "Counters", "Discards", "Back to the start")
# Languages differ in these, even where there is no word.
_TRANSLATABLE = re.compile(r'[^\W\d_]|[:;,("“.]')


@cache
def uses():
    """The studio's come first."""
    code = [*ROOT.glob("pnp/**/*.py"), *ROOT.glob("engine/**/*.py")]
    pages = [path for folder in ("pnp", "templates") for path in (ROOT / folder).rglob("*.html*")]
    found = []
    for path in sorted([*code, *pages], key=lambda path: ("studio" not in path.relative_to(ROOT).parts, path)):
        extract = python_uses if path.suffix == ".py" else template_uses
        found += extract(path.read_text(encoding="utf-8"), path.relative_to(ROOT).as_posix())
    return (*found, *_declarations())


def _declarations():
    def use(text, where, note, sense=None):
        return Use(declared(text).pattern, sense=sense, file=where, note=note, figures={})

    for game in GAMES.values():
        for option in game.options:
            yield use(option.label, game.title, f"the label of the option {option.key}.")
            yield use(option.help, game.title, f'explains the option "{option.label}". Keywords stay as typed.')
        for words in (*game.ends.values(), BY_RULE_WORDS):
            yield use(words, game.title, 'a clause that follows "a game ends when" or "because".')
        for words in game.what_ifs(game.standard):
            yield use(words, game.title, 'an assumption, as in "With slower melting, the verdict is the same".')
        yield use(game.clashes, game.title, 'as in "5.2 snatches" and "There are fewer snatches".', CLASH_SENSE)
        yield use(game.clashes.title(), game.title, "a plural noun that heads a column or a plot.")
    for path in sorted(VARIANTS.rglob("*.toml")):
        kind = "bundled variant" if path.parent == VARIANTS else "ready house rule or card"
        yield use(opening_comment(path), path.relative_to(ROOT).as_posix(), f"describes this {kind}.")


def is_shown(use):
    return not {use.file, f"{use.file}:{use.owner}"}.intersection(ENGLISH_ONLY)


@cache
def shown_entries():
    """Untranslated, and with their notes."""
    alike = {}
    for use in uses():
        if use.pattern and is_shown(use) and _TRANSLATABLE.search(PLACEHOLDER.sub("", use.pattern)):
            alike.setdefault((use.sense, bare(use.pattern)), []).append(use)
    return tuple(
        Entry(source, _plural(group), context=sense, notes=notes_for(group)) for (sense, source), group in alike.items()
    )


def _plural(group):
    if not all(counter(use.pattern, use.plural) for use in group):
        return None
    return bare(next((use.plural for use in group if use.plural), group[0].pattern))


@cache
def screen_entries():
    """Those that the catalogs for paper lack."""
    paper = {entry.source: entry for entry in source_entries()}

    def is_printed(entry):
        twin = None if entry.context or entry.source in _NOT_AS_PRINTED else paper.get(entry.source)
        return twin and (twin.plural or entry.plural in (None, entry.source))

    return tuple(entry for entry in shown_entries() if not is_printed(entry))

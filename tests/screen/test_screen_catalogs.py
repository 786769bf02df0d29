import pytest

from pnp.text.catalog import bundled_path
from pnp.text.patterns import styles
from pnp.text.po import Catalog, Entry, read_catalog
from pnp.text.speaker import screen_path
from pnp.text.tags import LANGUAGES
from pnp_engine.core.messages import PLACEHOLDER
from tests.screen.catalogs import plural_forms, problem, updated
from tests.screen.extraction import python_uses, template_uses
from tests.screen.sentences import ENGLISH_ONLY, screen_entries, uses

RELAYS = ("pnp/text/pages.py", "pnp/text/patterns.py")


@pytest.mark.parametrize("tag", [tag for tag in LANGUAGES if tag != "en"])
def test_every_sentence_is_translated_and_keeps_its_placeholders(tag):
    catalog = updated(read_catalog(screen_path(tag)), screen_entries(), prune=True)
    assert not [entry.source for entry in catalog.entries if not entry.usable][:10]
    forms = plural_forms(catalog)
    assert not [(entry.source, wrong) for entry in catalog.entries if (wrong := problem(entry, forms))]
    assert f"Plural-Forms: {catalog.headers['Plural-Forms']}" in bundled_path(tag).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("forms", "wrong"),
    [
        (["eine in {key}, --fair", "{count} in {key}, --fair"], None),
        (["{count} in {key}, --fair"], "needs 2 forms"),
        (["eine in {key}, --fair", "viele in {key}, --fair"], "lacks {count}"),
        (["{count}, --fair", "{count} in {key}, --fair"], "lacks {key}"),
        (["{count} in {Key}, --fair"] * 2, "unknown {Key}"),
        (["{count} in {key}, --fair }"] * 2, "stray brace"),
        (["{count:,} in {key}, --fair"] * 2, "style"),
        (["{count} in {key}, --gerecht"] * 2, "lacks --fair"),
    ],
)
def test_a_broken_translation_is_found(forms, wrong):
    found = problem(Entry("{count} card in {key}, --fair", "{count} cards in {key}, --fair", forms), 2)
    assert wrong in found if wrong else found is None


def test_an_update_keeps_translations_and_explains_gaps():
    held = [Entry("Old", translations=["Alt"]), Entry("Play", translations=["Spielen"])]
    sources = [Entry("Play", notes=["verb"]), Entry("Play", context="place", notes=["noun"])]
    entries = updated(Catalog({"Plural-Forms": "nplurals=1; plural=0;"}, held), sources).entries
    assert [(one.translations, one.notes, one.obsolete) for one in entries] == [
        (["Spielen"], [], False),
        ([""], ["noun"], False),
        (["Alt"], [], True),
    ]


def test_source_and_templates_give_up_their_sentences_and_notes():
    code = '# Translators: a verb.\nx = Message("{count} a", "{count} b", count=n, sense="s")'
    page = '{# Translators: a verb. #}\n{{ _("{count} a", "{count} b", count=n, sense="s") }}'
    for (use,) in (python_uses(code, "f"), template_uses(page, "f")):
        assert (use.pattern, use.plural, use.sense, use.note) == ("{count} a", "{count} b", "s", "a verb.")


def test_every_pattern_is_a_literal_that_a_translation_can_fill():
    for use in (use for use in uses() if use.file not in RELAYS):
        assert use.pattern is not None, use
        both = f"{use.pattern} {use.plural or ''}"
        # A translation names a placeholder without its style.
        assert len({found for found in PLACEHOLDER.findall(both) if found[0]}) == len(styles(both)), use
        assert use.figures is None or {*styles(both), *["count"] * bool(use.plural)} <= set(use.figures), use


def test_what_is_left_in_english_exists():
    assert set(ENGLISH_ONLY) <= {name for use in uses() for name in (use.file, f"{use.file}:{use.owner}")}

"""A change in the English costs no catalog and no template its translation."""

import json
import re
import shutil
import warnings
from pathlib import Path

import pytest

from pnp import Notice, load_variant, write_translation
from pnp.jobs import translating
from pnp.text import catalog, former, updating
from pnp.text.catalog import load_language
from pnp.text.former import Wording, former_wordings, parse_former, stand_ins
from pnp.text.po import Entry, read_catalog
from pnp.text.sources import source_entries
from tests.rulebook.mixes import mixes, words
from tests.text.gettext_tools import assert_msgfmt_accepts, write_catalog
from tests.text.test_catalogs import NAMES, TRANSLATED

RELEASE = Path(__file__).parent.parent / "samples/format-1"
RELEASED = [Wording(*row) for row in json.loads((RELEASE / "sentences.json").read_text(encoding="utf-8"))]


def faults(rows, entries):
    """Why rows of former.toml could not do their work."""
    printed = {Wording(entry.source, entry.plural) for entry in entries}
    retired = {row.was for row in rows if row.now is None}
    for row in rows:
        if row.now is None:
            if any(map(row.was.matches, entries)):
                yield f"still printed: {row.was}"
        elif row.now not in printed | retired:
            yield f"neither printed nor retired: {row.now}"
        elif sorted(row.renamed.get(name, name) for name in row.was.placeholders) != sorted(row.now.placeholders):
            yield f"other placeholders, so rename them or retire it: {row.was}"
        elif row.was.plural and not row.now.plural:
            yield f"loses its plural, so retire it: {row.was}"


def test_every_former_wording_can_do_its_work():
    assert not list(faults(former_wordings(), source_entries()))


@pytest.mark.parametrize(
    ("row", "fault"),
    [
        ('was = "Draw {top}."', "still printed"),
        ('was = "Take {top}."\nnow = "Drew {top}."', "neither printed"),
        ('was = "Take."\nnow = "Draw {top}."', "other placeholders"),
        ('was = "Take {a} {top}."\nnow = "Draw {top}."\nrenamed = { a = "top" }', "other placeholders"),
        ('was = ["Take a {top}.", "Take some {top}."]\nnow = "Draw {top}."', "loses its plural"),
    ],
)
def test_a_row_that_would_spoil_a_translation_is_caught(row, fault):
    (found,) = faults(parse_former(f"[[sentence]]\n{row}"), [Entry("Draw {top}.")])
    assert found.startswith(fault)


def test_every_released_sentence_is_printed_or_listed():
    listed = {row.was for row in former_wordings()}
    assert not [one for one in RELEASED if one not in listed and not any(map(one.matches, source_entries()))]
    # A plural's English is no part of its key, so it can gain a placeholder that old templates do not fill.
    printed = {entry.source: Wording(entry.source, entry.plural) for entry in source_entries()}
    assert not [one for one in RELEASED if printed.get(one.source, one).placeholders != one.placeholders]


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_released_sentence_is_translated(code):
    assert not {one.source for one in RELEASED} - set(load_language(code).messages)


@pytest.mark.parametrize(
    ("name", "poker"), [("linko", True), ("linko-duel", False), ("cool-runnings", True), ("cool-runnings-dry", False)]
)
@pytest.mark.filterwarnings("error:Sentences that are")
def test_the_released_templates_print_no_english(name, poker):
    text = re.sub(NAMES, "", words(load_variant(name), lang="ru", poker=poker, templates=RELEASE / "templates"))
    assert len(text) > 3000 and not re.findall("[A-Za-z]{3,}", text)


@pytest.mark.filterwarnings("ignore:Sentences that are newer", "error:Sentences that are missing")
def test_a_released_catalog_leaves_nothing_in_english_and_loses_nothing(folder):
    path = shutil.copy(RELEASE / "pl.po", folder)
    before = load_language(path)
    for entry in source_entries():
        before.pattern(entry.source)
    result = write_translation("pl", path)
    assert result.translated == result.sentences
    after = load_language(path).messages
    assert {one.source: after[one.source] for one in RELEASED} == {
        one.source: before.messages[one.source] for one in RELEASED
    }
    assert_msgfmt_accepts(path)


def test_a_stand_in_was_released_and_what_it_stands_in_for_is_printed():
    assert set(stand_ins().values()) <= {one.source for one in RELEASED}
    assert set(stand_ins()) <= {entry.source for entry in source_entries()}


@pytest.mark.slow
@pytest.mark.parametrize("game", ["linko", "cool-runnings"])
@pytest.mark.filterwarnings("ignore:Sentences that are")
def test_a_released_catalog_in_a_language_of_ones_own_still_translates_every_paragraph_that_it_did(game, folder):
    """No bundled catalog lends it a sentence, so what it does not translate shows as English."""
    path = folder / "mine.po"
    path.write_bytes((RELEASE / "pl.po").read_bytes().replace(b"Language: pl", b"Language: sk"))
    language = load_language(str(path))
    successors = {row.now.source for row in former_wordings() if row.now} | set(stand_ins())
    assert not language.newer and successors <= set(language.messages)
    for variant in [load_variant(game), *mixes(game, 25)]:
        assert "{" not in words(variant, lang=str(path))


def test_a_stand_in_is_the_users_own_translation_with_its_own_figure(folder):
    body = 'msgid "Each card in your hand scores {points} point."\nmsgid_plural "x {points}"\n'
    body += 'msgstr[0] "En ger {points}."\nmsgstr[1] "Flera ger {points}."\n'
    path = write_catalog(folder / "sv.po", r"Language: sv\n", body=body)
    for points, said in ((-1, "En ger −1."), (-2, "Flera ger −2."), (0, "Flera ger 0.")):
        with pytest.warns(Notice, match="in English") as notices:
            assert said in words(load_variant("linko", {"score.in_hand": points}), lang=path)
        assert len(notices) == 1


# A made-up release, and the version after it.
OLD = """
# Mine.
msgid "Shuffle **well**."
msgstr "WHO **dobrze**."

msgid "Deal {number} cards."
msgstr "WHO rozdaj {number}."

msgid "{count} pile of {top}"
msgid_plural "{count} piles of {top}"
msgstr[0] "WHO stos {top}"
msgstr[1] "WHO {count} stosy {top}"
msgstr[2] "WHO {count} stosów {top}"

msgid "Cut."
msgstr "WHO przełóż."

msgid "Cut the deck."
msgstr ""
"""
ROWS = """
[[sentence]]
was = "Shuffle **well**."
now = "Shuffle."

[[sentence]]
was = "Deal {number} cards."
now = ["Deal {count} card.", "Deal {count} cards."]
renamed = { number = "count" }

[[sentence]]
was = ["{count} pile of {top}", "{count} piles of {top}"]
now = ["{count} stack of {value}", "{count} stacks of {value}"]
renamed = { top = "value" }

[[sentence]]
was = "Cut."
"""
PRINTED = (
    Entry("Shuffle."),
    Entry("Deal {count} card.", "Deal {count} cards."),
    Entry("{count} stack of {value}", "{count} stacks of {value}"),
    Entry("New."),
    Entry("Newer."),
)


def old_catalog(path, who, *headers):
    return write_catalog(path, *(rf"{line}\n" for line in ("Language: pl", *headers)), body=OLD.replace("WHO", who))


@pytest.fixture
def reworded(folder, monkeypatch):
    """The version after, with its bundled catalog brought up to date as a maintainer would."""
    for module in (former, updating):
        monkeypatch.setattr(module, "former_wordings", lambda: parse_former(ROWS))
    for module in (catalog, translating):
        monkeypatch.setattr(module, "bundled_path", lambda tag: folder / "bundled.po")
    monkeypatch.setattr(translating, "source_entries", lambda: PRINTED)
    assert not list(faults(parse_former(ROWS), PRINTED))
    write_translation("pl", old_catalog(path := folder / "bundled.po", "Our", "X-Model-Made: yes"))
    filled = re.sub(r'(msgid "(New\w*)\."\nmsgstr )""', r'\1"Our \2"', path.read_text(encoding="utf-8"))
    path.write_text(filled, encoding="utf-8")


def assert_translates_both_versions(language, who):
    with warnings.catch_warnings(action="error"):
        assert (
            language.gettext("Shuffle.") == language.gettext("Shuffle **well**.").replace("**", "") == f"{who} dobrze."
        )
        assert language.ngettext("Deal {count} card.", "", 5) == f"{who} rozdaj 5."
        assert language.gettext("Deal {number} cards.", number=5) == f"{who} rozdaj 5."
        assert language.ngettext("{count} stack of {value}", "", 3, value=7) == f"{who} 3 stosy 7"
        assert language.ngettext("{count} pile of {top}", "", 5, top=7) == f"{who} 5 stosów 7"
        assert language.gettext("Cut.") == f"{who} przełóż."


def test_an_old_catalog_serves_old_and_new_templates_before_and_after_its_update(reworded, folder):
    path = old_catalog(folder / "mine.po", "My")
    assert_translates_both_versions(load_language(path), "My")
    write_translation("pl", path)
    assert_translates_both_versions(load_language(path), "My")
    entries = read_catalog(Path(path)).entries
    assert [entry.source for entry in entries if entry.usable] == [entry.source for entry in PRINTED]
    assert entries[0].comments == ["Mine."]
    assert_msgfmt_accepts(path)
    once = Path(path).read_bytes()
    write_translation("pl", path)
    assert Path(path).read_bytes() == once


def test_the_bundled_catalog_and_a_fresh_copy_serve_old_templates(reworded):
    assert_translates_both_versions(load_language("pl"), "Our")
    write_translation("pl", "fresh.po")
    assert_translates_both_versions(load_language("fresh.po"), "Our")


def test_a_translation_of_the_present_wording_comes_before_a_former_one(reworded, folder):
    path = Path(old_catalog(folder / "mine.po", "My"))
    path.write_text(path.read_text(encoding="utf-8") + '\nmsgid "Shuffle."\nmsgstr "Tasuj."\n', encoding="utf-8")
    for _ in range(2):
        assert load_language(str(path)).gettext("Shuffle.") == "Tasuj."
        write_translation("pl", path)
    assert "My **dobrze**." in path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("headers", "printed", "notice"),
    [(["X-Pressplay-Format: 1"], ["Our New", "Our Newer"], "model-made"), ([], ["New.", "Newer."], "in English")],
)
def test_newer_sentences_fall_back_with_one_notice(reworded, folder, headers, printed, notice):
    language = load_language(old_catalog(folder / "mine.po", "My", *headers))
    with pytest.warns(Notice, match=notice) as notices:
        assert [language.gettext("New."), language.gettext("Newer.")] == printed
    assert len(notices) == 1


def test_a_sentence_that_was_left_empty_is_not_borrowed(reworded, folder):
    headers = (r"Language: pl\n", r"X-Pressplay-Format: 1\n")
    path = write_catalog(folder / "mine.po", *headers, body='msgid "Shuffle **well**."\nmsgstr ""\n')
    with pytest.warns(Notice, match="in English"):
        assert load_language(path).gettext("Shuffle.") == "Shuffle."

import re
import shutil

import pytest

from pnp.jobs.translating import render_catalog, write_translation
from pnp.text.catalog import load_language
from pnp.text.po import catalog_bytes, read_catalog
from pnp.text.sources import source_entries
from tests.paper.geometry import read_pages
from tests.text.gettext_tools import assert_msgfmt_accepts, run_tool, write_catalog
from tests.text.test_catalogs import SAMPLE


def test_a_new_language_is_started_used_and_credited(pnp, folder):
    assert f"0 of {len(source_entries())} sentences" in pnp("translate cs -o cs.po").stdout
    text = (folder / "cs.po").read_text(encoding="utf-8")
    assert "#. {top}: the highest card value" in text and "msgstr[2]" in text
    text = text.replace('msgid "Set-up"\nmsgstr ""', 'msgid "Set-up"\nmsgstr "Příprava"')
    (folder / "cs.po").write_text(text.replace("Last-Translator: ", "Last-Translator: Sample Name"), encoding="utf-8")
    result = pnp("rules linko --no-check --lang cs.po -o r.md")
    assert result.stderr.count("printed in English") == 1
    rules = (folder / "r.md").read_text(encoding="utf-8")
    assert "## Příprava" in rules and "## Scoring" in rules and "Translated by Sample Name." in rules
    assert "AI model" not in rules


def test_a_bundled_language_is_prefilled_and_stays_marked_as_model_made(pnp, folder):
    pnp("translate de-AT -o de.po")
    catalog = read_catalog(folder / "de.po")
    assert all(entry.usable for entry in catalog.entries if not entry.obsolete)
    assert catalog.headers["X-Model-Made"] == "yes"


def test_bringing_a_catalog_up_to_date_loses_nothing(pnp, folder):
    shutil.copy(SAMPLE, folder)
    pnp("translate sv -o sv.po")
    once = (folder / "sv.po").read_bytes()
    entries = {entry.source: entry for entry in read_catalog(folder / "sv.po").entries}
    for old in read_catalog(SAMPLE).entries:
        new = entries[old.source]
        assert (new.translations, new.comments, new.fuzzy) == (old.translations, old.comments, old.fuzzy)
    assert entries["A sentence that is no longer printed."].obsolete
    pnp("translate sv -o sv.po")
    assert "is a catalog for sv" in pnp("translate fi -o sv.po", status=2).stderr
    assert (folder / "sv.po").read_bytes() == once


def test_a_file_that_is_no_catalog_is_left_as_it_is(pnp, folder):
    (folder / "sv.po").write_text("my shopping list")
    assert "not a gettext catalog" in pnp("translate sv -o sv.po", status=2).stderr
    assert (folder / "sv.po").read_text() == "my shopping list"


@pytest.mark.slow
def test_the_proof_shows_every_sentence(pnp, folder):
    shutil.copy(SAMPLE, folder)
    pnp("translate sv -o sv.po --proof")
    text = " ".join(page.text for page in read_pages(folder / "sv.pdf"))
    assert "Förberedelser" in text and "Spelet har ett kort." in text
    assert text.count("(not translated)") == len(source_entries()) - 2


@pytest.mark.parametrize(
    ("typed", "header", "rule"),
    [
        ("pt-BR", "pt_BR", "nplurals=2; plural=(n > 1);"),
        ("pt_PT", "pt_PT", "nplurals=2; plural=(n != 1);"),
        ("pt", "pt", "nplurals=2; plural=(n != 1);"),
        ("fr-CA", "fr_CA", "nplurals=2; plural=(n > 1);"),
        ("zh", "zh_CN", "nplurals=1; plural=0;"),
        ("zh-HK", "zh_HK", "nplurals=1; plural=0;"),
    ],
)
def test_a_regional_language_is_prefilled_and_keeps_its_tag_and_plural_rule(folder, typed, header, rule):
    result = write_translation(typed, "mine.po")
    headers = read_catalog(folder / "mine.po").headers
    assert (headers["Language"], headers["Plural-Forms"], result.translated) == (header, rule, result.sentences)
    assert_msgfmt_accepts("mine.po")


@pytest.mark.parametrize("typed", ["sr@latin", "sr-Latn", "en", "cy", "qaa", "hi@latin"])
def test_a_new_catalog_is_empty_passes_msgfmt_and_is_written_the_same_again(folder, typed):
    assert write_translation(typed, "mine.po").translated == 0
    assert read_catalog(folder / "mine.po").headers["Language"] == typed.replace("-", "_")
    assert_msgfmt_accepts("mine.po")
    once = (folder / "mine.po").read_bytes()
    write_translation(typed, "mine.po")
    assert (folder / "mine.po").read_bytes() == once


MESSY = r"""
#~ msgctxt "a"
#~ msgid "Gone"
#~ msgstr "T1"

#~ msgctxt "b"
#~ msgid "Gone"
#~ msgstr "T2"

# A folder: C:\
msgid "Gone"
msgstr "T3"

#~ msgid "Gone"
#~ msgstr "T4"

msgid "Tips"
msgstr "T5\n"

msgid "Tips"
msgstr "T6"

msgctxt "heading"
msgid "Set-up"
msgstr "T7"

#, fuzzy, python-brace-format
#| msgid "Thanks"
msgid "Credits"
msgstr "T8"

msgid "About {count} minute"
msgid_plural "About {count} minutes"
msgstr[0] "T9 {count}"
msgstr[1] "T10 {count}"
msgstr[2] "T11 {count}"

msgid "{count} card"
msgstr "T12"

msgid ""
msgstr "T13"

# msgstr "T14"
"""


def test_a_messy_catalog_keeps_all_that_it_holds_and_then_passes_msgfmt(folder):
    headers = ("PO-Revision-Date: YEAR-MO-DA HO:MI+ZONE", "Language: de", "X-Poedit-SourceCharset: UTF-8")
    write_catalog(path := folder / "mine.po", *headers, "Plural-Forms: nplurals = 2; plural = n != 1", body=MESSY)
    write_translation("de", path)
    assert_msgfmt_accepts(path)
    once = path.read_text(encoding="utf-8")
    assert set(re.findall(r'"T(\d+)', once)) == set(map(str, range(1, 15)))
    for kept in (
        '#~ msgctxt "a"\n#~ msgid "Gone"',
        'msgctxt "heading"\nmsgid "Set-up"',
        '#| msgid "Thanks"',
        headers[2],
    ):
        assert kept in once
    assert load_language(str(path)).gettext("Set-up") == "T7"
    write_translation("de", path)
    assert path.read_text(encoding="utf-8") == once


@pytest.mark.parametrize("locale", ["sv_SE.UTF-8", "sr@latin", "is"])
def test_a_catalog_from_msginit_is_used_and_brought_up_to_date(folder, locale):
    write_catalog(
        folder / "ours.pot",
        *(
            rf"{line}\n"
            for line in ("Project-Id-Version: PACKAGE VERSION", "Last-Translator: FULL NAME <EMAIL@ADDRESS>")
        ),
        r"Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;\n",
        body='msgid "Tips"\nmsgstr ""\n',
    )
    run_tool("msginit", "--no-translator", "-l", locale, "-i", "ours.pot", "-o", path := folder / "mine.po")
    path.write_bytes(path.read_bytes().replace(b'"Tips"\nmsgstr ""', '"Tips"\nmsgstr "Råd"'.encode()))
    language = load_language(str(path))
    assert (language.translator, language.gettext("Tips")) == ("", "Råd")
    assert write_translation(str(path), path).translated == 1
    assert_msgfmt_accepts(path)


def test_what_msgmerge_guessed_stays_fuzzy_with_its_previous_english(folder):
    write_translation("sv", "new.po")
    body = 'msgid "Players are: {players}"\nmsgstr "Spelare: {players}"\n\nmsgid "Zzz"\nmsgstr "Sömn"\n'
    write_catalog(folder / "old.po", r"Language: sv\n", r"Plural-Forms: nplurals=2; plural=(n != 1);\n", body=body)
    run_tool("msgmerge", "--previous", "old.po", "new.po", "-o", path := folder / "merged.po")
    assert write_translation("sv", path).translated == 0
    entries = {entry.source: entry for entry in read_catalog(path).entries}
    guessed = entries["Players: {players}"]
    assert guessed.fuzzy and guessed.previous == ['msgid "Players are: {players}"'] and entries["Zzz"].obsolete
    assert_msgfmt_accepts(path)


def test_a_catalog_that_names_no_language_takes_the_one_asked_for(folder):
    write_catalog(folder / "new.po", r"Language: \n")
    assert write_translation("sv", "new.po").language == "sv"
    assert load_language("new.po").messages == {"Tips": ("Ratschläge",)}


def test_rendering_writes_nothing(folder):
    assert catalog_bytes(render_catalog("de", folder / "de.po")).count(b"\nmsgid ") == len(source_entries()) + 1
    assert not list(folder.iterdir())

import shutil

from pnp.text.po import read_catalog
from pnp.text.sources import source_entries
from tests.paper.geometry import read_pages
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
    assert all(entry.usable for entry in catalog.entries) and catalog.headers["X-Model-Made"] == "yes"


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


def test_the_proof_shows_every_sentence(pnp, folder):
    shutil.copy(SAMPLE, folder)
    pnp("translate sv -o sv.po --proof")
    text = " ".join(page.text for page in read_pages(folder / "sv.pdf"))
    assert "Förberedelser" in text and "Spelet har ett kort." in text
    assert text.count("(not translated)") == len(source_entries()) - 2

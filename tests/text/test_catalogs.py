import contextlib
import pickle
import re
from pathlib import Path

import pytest
from babel.messages.pofile import read_po
from hypothesis import given, settings
from hypothesis import strategies as st

from pnp._notices import Notice
from pnp.text.catalog import bundled_path, load_language
from pnp.text.fonts import BOLD, fallback_chain
from pnp.text.former import former_wordings
from pnp.text.language import PLACEHOLDER
from pnp.text.placeholders import NOTES
from pnp.text.po import Catalog, Entry, catalog_bytes, read_catalog
from pnp.text.sources import source_entries
from pnp.text.tags import LANGUAGES, bundled_tag
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Place
from tests.update_catalogs import is_stray

SAMPLE = Path(__file__).parent.parent / "samples/format-1/sv.po"
TEXT = SAMPLE.read_text(encoding="utf-8")
TRANSLATED = [code for code in LANGUAGES if code != "en"]
NAMES = (
    "Pressplay|Linko|Abluxxen|Cool Runnings|Ravensburger|Wolfgang Kramer|Michael Kiesling|Olivier Mahy|"
    "Cricut|Design Space|Print Then Cut|Silhouette Studio|Silhouette|PDF|DXF|SVG"
)


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_bundled_catalog_is_complete_and_can_be_printed(code):
    # Loading refuses a mismatched placeholder or a wrong number of plural forms.
    language = load_language(code)
    assert set(language.messages) == {entry.source for entry in source_entries()} | {
        former.was.source for former in former_wordings()
    }
    assert not list(filter(is_stray, read_catalog(bundled_path(code)).entries))
    assert language.model_made and language.rtl == (code in ("ar", "he"))
    letters = set("".join(form for forms in language.messages.values() for form in forms)) - set(
        "\u200c\u200d\u200e\u200f\u2060"
    )
    assert not [letter for letter in letters if not any(font.has(letter) for font in fallback_chain(code, BOLD))]
    with bundled_path(code).open("rb") as file:
        assert len(read_po(file, abort_invalid=True)) == len(source_entries())


@pytest.mark.parametrize("code", TRANSLATED)
def test_no_english_is_left_over(code):
    for source, forms in load_language(code).messages.items():
        for form in forms:
            words = re.findall("[A-Za-z]{3,}", re.sub(NAMES, "", PLACEHOLDER.sub("", form)))
            if code in ("de", "fr", "es", "it", "nl", "pt", "pl"):
                assert form != source or len(words) < 2
                assert not {"the", "your", "with", "card"} & set(words), form
            else:
                assert not words, form


def test_every_placeholder_has_a_note():
    used = {name for entry in source_entries() for name in PLACEHOLDER.findall(entry.source + (entry.plural or ""))}
    assert used == set(NOTES)


def test_plurals_are_real():
    polish = load_language("pl")
    assert len({polish.plural_pattern("{count} card", "{count} cards", count) for count in (1, 3, 5, 22)}) == 3


@pytest.mark.parametrize(
    ("typed", "tag"),
    [("zh_tw", "zh-TW"), ("zh-Hant", "zh-TW"), ("ZH", "zh-CN"), ("de-AT", "de"), ("pt_BR.UTF-8", "pt")],
)
def test_tags_as_people_type_them(typed, tag):
    assert bundled_tag(typed) == tag


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode(),
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-be"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        TEXT.replace("\n\n", "\n").rstrip().encode(),
        TEXT.replace("\n", "  \n\t").encode(),
        TEXT.replace("UTF-8", "ISO-8859-1").encode("latin-1"),
        TEXT.replace("UTF-8", "ISO-8859-1").encode(),
    ],
    ids=range(10),
)
def test_a_catalog_of_format_1_opens_however_it_was_saved(tmp_path, data):
    (path := tmp_path / "mine.po").write_bytes(data)
    language = load_language(str(path))
    assert (language.code, language.translator, language.model_made) == ("sv", "Sample Name", False)
    assert language.gettext("Set-up") == "Förberedelser"
    counted = [language.ngettext("The game has {count} card.", "", count) for count in (1, 110)]
    assert counted == ["Spelet har ett kort.", "Spelet har 110 kort."]
    with pytest.warns(Notice, match="printed in English"):
        assert language.gettext("Tips") == "Tips"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"Förberedelser"', '"Förberedelser', "line 14: Put the text between two straight quotes"),
        ('"Förberedelser"', "“Förberedelser”", "line 14: Put the text between two straight quotes"),
        ('"Förberedelser"', '"Före "spelet""', "line 14: Put the text"),
        ('"Förberedelser"', '"{namn}"', r"line 13: .* has \{namn\}, which is no placeholder"),
        ('"Förberedelser"', '"{0.__class__}"', "line 13: .* brace"),
        ('"Förberedelser"', '"**Före"', "line 13: .* does not close"),
        ('"Förberedelser"', '"a\\qb"', r"line 14: \\q means nothing"),
        ('msgstr "Förberedelser"\n', "", "line 15: msgid is given twice"),
        ('har {count} "\n', 'har "\n', r"lacks \{count\}"),
        ("msgstr[1]", "msgstr[2]", "line 16: This entry needs"),
        ("nplurals=2", "nplurals=3", "has 2 plural forms, but"),
        ("(n != 1)", "n / 0", "Plural-Forms header is broken"),
        ("(n != 1)", "__import__('os')", "Plural-Forms header is broken"),
        ("A sentence that is no longer printed.", "Set-up", "is given on line 13 too"),
        ("Format: 1", "Format: 2", "has format 2.*upgrade"),
        ("Language: sv", "Language: Swedish", "does not say what language"),
    ],
)
def test_a_broken_entry_is_named(tmp_path, old, new, message):
    (path := tmp_path / "mine.po").write_text(TEXT.replace(old, new), encoding="utf-8")
    with pytest.raises(BadInput, match=message):
        load_language(str(path))


def test_each_broken_entry_is_a_message_with_its_place(tmp_path):
    broken = TEXT.replace("Förberedelser", "{namn}").replace("ett kort", "**ett kort")
    (path := tmp_path / "mine.po").write_text(broken, encoding="utf-8")
    with pytest.raises(BadInput) as refusal:
        load_language(str(path))
    assert [message.place for message in refusal.value.messages] == [Place(str(path), 13), Place(str(path), 16)]
    assert refusal.value.messages[0].figures["name"] == "namn"


@pytest.mark.parametrize("code", ["en", "pl", str(SAMPLE)])
def test_a_language_can_go_to_another_process(code):
    language = load_language(code)
    twin = pickle.loads(pickle.dumps(language))
    assert twin == language
    assert list(map(twin.plural_form, range(30))) == list(map(language.plural_form, range(30)))


def test_an_encoding_that_cannot_be_told_is_refused(tmp_path):
    (path := tmp_path / "mine.po").write_bytes(TEXT.encode("cp1252"))
    with pytest.raises(BadInput, match="Save it as UTF-8"):
        load_language(str(path))


@settings(derandomize=True, deadline=None, max_examples=200)
@given(
    st.integers(0, len(TEXT)), st.integers(0, 9), st.binary(max_size=4) | st.sampled_from([b'"', b"\n", b"#~", b"\\"])
)
def test_any_damage_gives_a_language_or_a_clear_refusal(tmp_path_factory, at, cut, added):
    data = TEXT.encode()
    (path := tmp_path_factory.getbasetemp() / "damaged.po").write_bytes(data[:at] + added + data[at + cut :])
    with contextlib.suppress(BadInput):
        assert all(isinstance(forms[0], str) for forms in load_language(str(path)).messages.values())


@pytest.mark.slow
@settings(derandomize=True, deadline=None)
@given(st.text(st.characters(codec="utf-8"), min_size=1), st.text(st.characters(codec="utf-8")), st.booleans())
def test_what_is_written_reads_back(tmp_path_factory, source, translation, obsolete):
    written = Catalog({"Language": "sv"}, [Entry(source, None, [translation], obsolete=obsolete)])
    (path := tmp_path_factory.getbasetemp() / "written.po").write_bytes(catalog_bytes(written))
    (entry,) = read_catalog(path).entries
    assert (entry.source, entry.translations, entry.obsolete) == (source, [translation], obsolete)

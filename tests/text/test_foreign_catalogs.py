"""Catalogs as tools and people write them."""

import pytest

from pnp.text.catalog import bundled_path, load_language
from pnp.text.po import read_catalog
from pnp.text.tags import tidy_tag
from pnp_engine.core.errors import BadInput
from tests.text.gettext_tools import assert_msgfmt_accepts, run_tool, write_catalog
from tests.text.test_catalogs import TRANSLATED

GERMAN = r"Language: de\n"


@pytest.mark.parametrize("code", TRANSLATED)
def test_msgfmt_accepts_a_bundled_catalog(code):
    assert_msgfmt_accepts(bundled_path(code))


@pytest.mark.parametrize(
    "tool",
    [
        "msgcat --escape",
        "msgcat --no-wrap",
        "msgcat --indent",
        "msgcat --strict --sort-output",
        "msgcat --width=20",
        "msgattrib --translated --no-location",
    ],
)
@pytest.mark.parametrize("code", ["ar", "th"])
def test_a_catalog_means_the_same_after_a_tool_rewrote_it(tmp_path, code, tool):
    run_tool(*tool.split(), bundled_path(code), "-o", path := tmp_path / "mine.po")
    language, bundled = load_language(str(path)), load_language(code)
    for name in ("code", "rtl", "messages", "plural_form", "unbroken", "model_made", "translator"):
        assert getattr(language, name) == getattr(bundled, name)


def test_a_catalog_comes_back_from_its_compiled_form(tmp_path):
    run_tool("msgfmt", bundled_path("pl"), "-o", tmp_path / "pl.mo")
    run_tool("msgunfmt", tmp_path / "pl.mo", "-o", path := tmp_path / "mine.po")
    printed = {
        entry.source: tuple(entry.translations) for entry in read_catalog(bundled_path("pl")).entries if entry.usable
    }
    assert printed.items() <= load_language(str(path)).messages.items()


# In the last three, a character's second byte is a backslash.
CHARSETS = [("ISO-8859-2", "Wskazówki ż"), ("KOI8-R", "Советы"), ("CP932", "表ソ"), ("BIG5", "功蓋"), ("GBK", "乗")]


@pytest.mark.parametrize(("charset", "text"), CHARSETS)
def test_other_charsets(tmp_path, charset, text):
    given = write_catalog(tmp_path / "given.po", GERMAN, body=f'msgid "Tips"\nmsgstr "{text}"\n')
    run_tool("msgcat", "--width=20", "-t", charset, given, "-o", path := tmp_path / "mine.po")
    assert load_language(str(path)).gettext("Tips") == text


@pytest.mark.parametrize("spelling", ["\\{:03o}", "\\x{:02x}"])
@pytest.mark.parametrize(("charset", "text"), [*CHARSETS, ("UTF-8", "Ratschläge 牌")])
def test_escaped_bytes_are_in_the_catalogs_charset_and_may_span_lines(tmp_path, charset, text, spelling):
    lines = "\n".join(f'"{spelling.format(byte)}"' for byte in text.encode(charset))
    header = rf"Content-Type: text/plain; charset={charset}\n"
    path = write_catalog(tmp_path / "mine.po", GERMAN, header, body=f'msgid "Tips"\nmsgstr {lines}\n')
    assert load_language(path).gettext("Tips") == text


def test_every_c_escape(tmp_path):
    body = 'msgid "Tips"\nmsgstr ' + r'"\a\b\f\n\r\t\v\\n\"\'\?" "\101\x42\7\u00e4\U0001F0A1"'
    assert load_language(write_catalog(tmp_path / "de.po", body=body)).gettext("Tips") == "\a\b\f\n\r\t\v\\n\"'?AB\aä🂡"


@pytest.mark.parametrize("escape", [r"\303", r"\xff", r"\ud800", r"\U00110000", r"\x", r"\9"])
def test_an_escape_that_spells_nothing_is_refused_with_its_line(tmp_path, escape):
    with pytest.raises(BadInput, match=r"de\.po, line [56]: .*(means nothing|spell no text)"):
        load_language(write_catalog(tmp_path / "de.po", body=f'msgid "Tips"\nmsgstr "{escape}"'))


@pytest.mark.parametrize(
    ("typed", "tag"),
    [
        ("sr@latin", "sr-Latn"),
        ("sr_RS.UTF-8@latin", "sr-Latn-RS"),
        ("sr@Latn", "sr-Latn"),
        ("uz@cyrillic", "uz-Cyrl"),
        ("ca@valencia", "ca-VALENCIA"),
        ("de_DE@euro", "de"),
        ("en@quot", "en"),
    ],
)
def test_a_modifier_is_read_in_the_header_and_in_the_name(tmp_path, typed, tag):
    assert tidy_tag(typed) == tag
    for path in write_catalog(tmp_path / "mine.po", rf"Language: {typed}\n"), write_catalog(tmp_path / f"{typed}.po"):
        assert load_language(path).code == tag


def test_a_script_decides_the_direction_and_the_word_for_and(tmp_path):
    assert load_language(write_catalog(tmp_path / "sr@latin.po")).join("ab") == "a i b"
    directions = [
        load_language(write_catalog(tmp_path / f"{tag}.po")).rtl for tag in ("ks", "ks@devanagari", "ug@latin")
    ]
    assert directions == [True, False, False]


@pytest.mark.parametrize("name", ["new", "old", "tmp", "app", "my-file", "my_own", "de-v2", "my.copy", "messages"])
def test_a_name_that_is_no_known_tag_asks_for_the_header(tmp_path, name):
    with pytest.raises(BadInput, match="does not say what language it is in"):
        load_language(write_catalog(tmp_path / f"{name}.po", r"Language: \n"))


@pytest.mark.parametrize(("name", "code"), [("sv", "sv"), ("fil", "fil"), ("zh_Hant_HK", "zh-TW"), ("iw", "he")])
def test_a_name_that_is_a_known_tag_counts(tmp_path, name, code):
    assert load_language(write_catalog(tmp_path / f"{name}.po", r"Language: \n")).code == code


@pytest.mark.parametrize(
    ("header", "name"),
    [
        ("Automatically generated", ""),
        ("FULL NAME <EMAIL@ADDRESS>", ""),
        ("Your Name <you@example.org>", ""),
        ("unknown", ""),
        (" <>", ""),
        ("name@example.org", ""),
        ("<name@example.org>, 2024", ""),
        ("A Name name@example.org", "A Name"),
        ("A Name (name@example.org)", "A Name"),
        ("name@example.org - A Name", "A Name"),
        ("A Name <name at example dot org>", "A Name"),
        ("A Name name[at]example.org", "A Name"),
        ("A Name <name@example.org", "A Name"),
        ("A Name <>", "A Name"),
        ("A Name https://example.org/~name", "A Name"),
        ("A Name <name@example.org>, 2023, 2024.", "A Name"),
        ("A <a@example.org>, B <b@example.org>", "A, B"),
        ("Class 4 at St. Mary's (Leeds)", "Class 4 at St. Mary's (Leeds)"),
        ("<b>王小明</b>", "<b>王小明</b>"),
    ],
)
def test_the_credits_hold_no_address_and_no_stand_in(tmp_path, header, name):
    assert load_language(write_catalog(tmp_path / "de.po", rf"Last-Translator: {header}\n")).translator == name


@pytest.mark.parametrize(
    "lines",
    [
        ("Language: sv", "Last-Translator: A Name", "X-Direction: rtl"),
        ("Last-Translator: A Name", "Reviewed-By: Another", r"X-Direction: rtlLanguage: sv\n"),
        (r"Last-Translator: A NameX-Source-Language: en X-Direction: rtl", "language: sv"),
    ],
)
def test_headers_that_run_together_are_taken_apart(tmp_path, lines):
    language = load_language(write_catalog(tmp_path / "mine.po", *lines))
    assert (language.code, language.translator, language.rtl) == ("sv", "A Name", True)


def test_an_entry_without_a_context_comes_first(tmp_path):
    entries = [
        ('msgctxt "a"', "Tips", "A"),
        ("", "Tips", "B"),
        ('msgctxt "c"', "Tips", "C"),
        ('msgctxt "d"', "Goal", "D"),
    ]
    body = "".join(f'{context}\nmsgid "{source}"\nmsgstr "{text}"\n' for context, source, text in entries)
    language = load_language(write_catalog(tmp_path / "de.po", body=body))
    assert (language.gettext("Tips"), language.gettext("Goal")) == ("B", "D")


@pytest.mark.parametrize("forms", [2, 3])
def test_a_catalog_without_a_plural_rule_may_have_a_form_for_millions(tmp_path, forms):
    texts = ["una", "{count} de cartes", "{count} cartes"] if forms == 3 else ["una", "{count} cartes"]
    body = 'msgid "{count} card"\nmsgid_plural "{count} cards"\n'
    body += "".join(f'msgstr[{at}] "{text}"\n' for at, text in enumerate(texts))
    language = load_language(write_catalog(tmp_path / "ca.po", body=body))
    assert [language.ngettext("{count} card", "", count) for count in (1, 2)] == ["una", "2 cartes"]

import re
import unicodedata
from collections import Counter
from functools import cache

import pytest

from pnp.paper.drawing import Drawing, place
from pnp.paper.layout import stacked
from pnp.paper.lettering import label, paragraph
from pnp.paper.pdf import Document, pdf_bytes
from pnp.paper.pdf_text import copyable
from pnp.text.catalog import load_language
from pnp.text.language import PLACEHOLDER, Language
from pnp.text.tags import LANGUAGES
from tests.paper.geometry import reader
from tests.text.readers import copied

HARD = ("hi", "th", "ar", "he")
EVERY = [code if code in HARD else pytest.param(code, marks=pytest.mark.slow) for code in LANGUAGES]


@cache
def specimen(code):
    """A page of sentences from all over the catalog, and its lines."""
    language = load_language(code)
    messages = [forms[0] for forms in language.messages.values()] or list(load_language("de").messages)
    texts = [PLACEHOLDER.sub(language.signed(-3), text.replace("**", "")) for text in messages[::25]]
    blocks = [paragraph(language, text, 180, 3.5) for text in texts]
    page = stacked(blocks, 180)
    data = pdf_bytes(Document((Drawing(200, page.height + 20, (place(page, 10, 10),)),), "", code))
    return data, [line.line.text for block in blocks for line in block.shapes]


def plain(text):
    return "".join(character for character in text if unicodedata.category(character) != "Cf")


def words(text):
    """Of right-to-left letters and their marks. Unicode counts two marks on a letter as the same in either order."""
    return Counter(re.findall("[\u05d0-\u05ea\u0621-\u0652]+", unicodedata.normalize("NFC", text)))


@pytest.mark.parametrize("code", EVERY)
def test_every_code_stands_for_printable_text(code):
    fonts = reader(specimen(code)[0]).pages[0]["/Resources"]["/Font"].values()
    maps = "".join(font["/ToUnicode"].get_data().decode().partition("endcodespacerange")[2] for font in fonts)
    targets = [bytes.fromhex(target).decode("utf-16-be") for target in re.findall(r"<\w{4}> <(\w*)>", maps)]
    assert len(targets) > 20
    assert all(targets)
    assert not [one for one in "".join(targets) if unicodedata.category(one)[0] == "C" and one not in "\u200c\u200d"]


@pytest.mark.parametrize("program", ["pdfium", "poppler", "mupdf"])
@pytest.mark.parametrize("code", EVERY)
def test_text_is_copied_as_it_was_written(code, program):
    data, lines = specimen(code)
    text, written = plain(copied(program, data)), plain("\n".join(lines))
    if code in ("ar", "he"):
        # Each reader has its own way of putting numbers and punctuation back among right-to-left words.
        assert words(text) == words(written)
    else:
        assert "".join(text.split()) == "".join(written.split())
        assert code not in ("hi", "th") or set(text.split()) == set(written.split())


@pytest.mark.parametrize("text", ["खिलाड़ी क्षत्रिय कार्ड", "ผู้เล่นน้ำ", "شيئًا لا", "שָׁלוֹם", "q\u0323\u0307x", "\u0301a"])
def test_each_glyph_is_printed_once_and_where_it_was_shaped(text):
    def placed(glyphs):
        x = 0
        for glyph in glyphs:
            yield glyph.number, round(x + glyph.dx, 6), glyph.dy
            x += glyph.advance

    line = label(Language(), text, 0, 0, 1)
    for run in line.line.runs:
        letters, ornaments = copyable(run)
        found = [*placed(letters), *((number, round(x, 6), y) for number, x, y in ornaments)]
        inked = [sorted(one for one in some if one[0] != run.font.blank) for some in (found, placed(run.glyphs))]
        assert inked[0] == inked[1]

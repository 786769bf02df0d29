from dataclasses import replace

import pytest

from pnp.paper.area import Area
from pnp.paper.drawing import IDENTITY, Drawing, Group, Text
from pnp.paper.pdf import pdf_bytes
from pnp.rulebook.pages import rulebook_document
from pnp.rulebook.reference import summary_cards
from pnp.text.tags import LANGUAGES
from pnp.variant.loading import load_variant
from tests.paper.geometry import bounds, embedded_fonts, inside, overlap, read_pages, reader, transform
from tests.rulebook.mixes import changed, manuscript, mixes

# A missing glyph or sentence is a notice.
pytestmark = pytest.mark.filterwarnings("error::pnp._notices.Notice")


def lines(shape, matrices=(IDENTITY,)):
    """Each line of text with its box on the page. It must lie inside every drawing that holds it."""

    def box(left, top, right, bottom):
        corners = [(left, top), (right, bottom)]
        for matrix in reversed(matrices):
            corners = [transform(matrix, *corner) for corner in corners]
        return bounds(corners)

    if isinstance(shape, Text):
        return [
            (
                shape.line.text,
                box(shape.x, shape.y - 0.7 * shape.size, shape.x + shape.line.width * shape.size, shape.y),
            )
        ]
    if not isinstance(shape, Group | Drawing):
        return []
    inner = (*matrices, shape.matrix) if isinstance(shape, Group) else matrices
    found = [line for part in shape.shapes for line in lines(part, inner)]
    if isinstance(shape, Drawing):
        assert not [text for text, area in found if not inside(area, box(0, 0, shape.width, shape.height), 0.05)]
    return found


def assert_tidy(document):
    for page in document.pages:
        found = lines(page)
        assert all(inside(area, Area(0, 0, page.width, page.height).grown(-6.35)) for _, area in found)
        for at, (text, area) in enumerate(found):
            assert not [(text, other) for other, beside in found[:at] if overlap(area, beside)]


@pytest.mark.parametrize("name", ["linko-duel", "cool-runnings"])
@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.slow
def test_every_language_fits_its_frames_and_can_be_copied(name, code):
    written = manuscript(load_variant(name), lang=code)
    document, language = rulebook_document(written), written.press.language
    assert 2 <= len(document.pages) <= 6
    assert_tidy(document)
    assert lines(*summary_cards(written))
    data = pdf_bytes(document)
    assert len(data) < 2**20 and set(embedded_fonts(data).values()) == {True}
    assert language.gettext("Set-up") in reader(data).pages[0].extract_text()
    assert (language.gettext("This translation was made by an AI model.") in written.markdown) == (code != "en")


@pytest.mark.parametrize("paper", ["a5", "letter", "a3"])
def test_a_long_rulebook_keeps_to_six_pages_on_any_paper(paper):
    variant = max(mixes("linko", 8), key=lambda one: len(one.changes))
    document = rulebook_document(manuscript(variant, paper=paper, lang="de", poker=True))
    assert 2 <= len(document.pages) <= 6
    assert_tidy(document)


def test_the_longest_title_and_notes_are_printed_whole():
    notes = " ".join(f"word{number}" for number in range(620))
    variant = replace(changed("linko", {}), titles={"*": "Long title " * 9}, notes={"*": notes})
    document = rulebook_document(manuscript(variant))
    assert_tidy(document)
    printed = {word for page in document.pages for text, _ in lines(page) for word in text.split()}
    assert printed >= set(notes.split())


@pytest.mark.parametrize(("code", "front"), [("en", 1), ("he", 0)])
def test_a_booklet_has_its_cover_and_summary_on_the_outside(code, front):
    written = manuscript(load_variant("linko"), booklet=True, lang=code)
    document, _ = rulebook_document(written), written.press.language.gettext
    assert document.flip == "short" and len(document.pages) in (2, 4)
    assert (document.pages[0].width, document.pages[0].height) == (297, 210)
    halves = [[text for text, _ in lines(half)] for half in document.pages[0].shapes]
    assert _("The idea") in halves[front] and _("The game at a glance") in halves[1 - front]
    assert_tidy(document)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["linko-duel", "cool-runnings-dry"])
def test_grey_ink_has_no_colour(name):
    pages = read_pages(rulebook_document(manuscript(load_variant(name), ink="grey")))
    assert not [colour for page in pages for colour in page.colours if len(set(colour)) > 1]
    assert all("not validated" in page.text for page in pages)


def test_the_poker_rulebook_pictures_ordinary_cards_and_has_the_chart():
    pages = read_pages(rulebook_document(manuscript(load_variant("linko"), poker=True)))
    assert pages[0].placements and not pages[0].placed("small-card")
    assert "you play with all 108 cards" in pages[-2].text
    assert "marker" not in pages[0].text


@pytest.mark.parametrize(("code", "word"), [("nl", "Sneeuwballengevecht"), ("de", "Regenschirm"), ("ja", "雪合戦")])
def test_a_title_or_a_caption_is_not_split_within_a_word(code, word):
    pages = rulebook_document(manuscript(load_variant("cool-runnings-snowballs"), lang=code)).pages
    texts = [text.strip() for page in pages[:2] for text, _ in lines(page)]
    assert not {word[cut:] for cut in range(1, len(word))}.intersection(texts)
    assert any(text.endswith(word) for text in texts)

import pypdfium2
import pytest

from pnp.paper.drawing import Drawing, Figure, circle
from pnp.paper.pdf import Document, pdf_bytes
from pnp.rulebook.pages import rulebook_document
from pnp.variant.loading import load_variant
from tests.paper.geometry import reader
from tests.rulebook.mixes import manuscript


def flat(outline, depth=0):
    for entry in outline:
        yield from flat(entry, depth + 1) if isinstance(entry, list) else [(depth, entry)]


@pytest.mark.parametrize("booklet", [False, True])
def test_the_bookmarks_are_in_reading_order_and_lead_to_their_headings(booklet):
    data = pdf_bytes(rulebook_document(manuscript(load_variant("linko"), booklet=booklet)))
    file = reader(data)
    marks = list(flat(file.outline))
    assert [(depth, mark.title) for depth, mark in marks[:6]] == [
        *((0, title) for title in ("The idea", "What you need", "Set-up", "Your turn")),
        *((1, title) for title in ("First, play a set", "Then, snatch")),
    ]
    assert (marks[-1][0], marks[-1][1].title) == (0, "Credits")
    pages = [page.get_textpage() for page in pypdfium2.PdfDocument(data)]
    for _, mark in marks:
        page, left, top = pages[file.get_destination_page_number(mark)], float(mark.left), float(mark.top)
        assert page.get_text_bounded(left, top - 14, left + 220, top - 3).startswith(mark.title)
    assert "/Direction" not in file.root_object["/ViewerPreferences"]


def test_a_right_to_left_rulebook_says_so():
    file = reader(rulebook_document(manuscript(load_variant("linko"), lang="he")))
    assert file.root_object["/ViewerPreferences"]["/Direction"] == "/R2L"
    assert all("\u05d0" <= mark.title[0] <= "\u05ea" for _, mark in flat(file.outline)) and file.outline


def test_a_files_id_comes_from_its_content():
    def made(radius):
        return pdf_bytes(Document((Drawing(9, 9, (Figure(circle(4, 4, radius), "#000000"),)),), "One title"))

    first, second = (reader(made(radius)).trailer["/ID"] for radius in (1, 2))
    assert first[0] != second[0] and first[1] != second[1]
    assert made(1) == made(1)

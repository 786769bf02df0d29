import math

import pytest

from pnp._notices import Notice
from pnp.paper.box import tuck_box
from tests.paper.geometry import read_pages
from tests.paper.stand_ins import deck_of, press_with


def box_pages(cards, **typed):
    press = press_with(**typed)
    return read_pages(tuck_box(deck_of(press, [cards - 2, 1, 1]), press, "2–5"))


def fold_lengths(page):
    """Of the net's folds, which leaves out the short sample in the legend."""
    lengths = [round(math.dist(stroke.start, stroke.end), 2) for stroke in page.strokes if stroke.dashed]
    return sorted(lengths[:-1])


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("cards", "thickness", "depth"), [(110, 0.32, 37.2), (40, 0.5, 22), (3, 0.32, 6)])
def test_the_box_is_the_deck_plus_clearance_on_one_sheet(paper, cards, thickness, depth):
    (page,) = box_pages(cards, paper=paper, thickness=thickness)
    # Four dust flaps; the lid, its tongue and two bottom flaps; four upright edges.
    assert fold_lengths(page) == [depth] * 4 + [65.5] * 4 + [90.9] * 4
    assert page.placed("back") and page.placed("face")
    for words in ("Friday rules", "2–5", f"{cards} cards", "Glue", "Print at 100%"):
        assert words in page.text


def test_every_fold_ends_on_the_cut_outline():
    (page,) = box_pages(110)
    corners = [point for stroke in page.strokes if not stroke.dashed and stroke.width > 0.25 for point in stroke[:2]]
    ends = [point for stroke in page.strokes if stroke.dashed for point in stroke[:2]][:-2]
    assert len(ends) == 24
    assert all(min(math.dist(end, corner) for corner in corners) < 0.01 for end in ends)


def test_a_net_too_long_for_the_paper_comes_in_two_pieces():
    first, second = box_pages(170, paper="letter")
    assert sorted(fold_lengths(first) + fold_lengths(second)) == [56.4] * 4 + [65.5] * 4 + [90.9] * 4
    assert "two pieces" in first.text


def test_a_very_thick_deck_is_shared_among_boxes():
    with pytest.warns(Notice, match="there are 3"):
        pages = box_pages(500)
    assert "Box 3 of 3" in pages[-1].text
    assert 500 * 0.32 < 3 * fold_lengths(pages[0])[0] < 500 * 0.32 + 9


def test_paper_too_small_for_any_box_gets_a_note_instead():
    with pytest.warns(Notice, match="No box"):
        (page,) = box_pages(110, paper="100x150")
    assert "needs larger paper" in page.text

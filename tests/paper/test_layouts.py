"""Second passes, uneven margins, guillotines and presses, read back from the PDF."""

import itertools
from collections import Counter

import pytest

from pnp.paper.area import Area
from pnp.paper.box import tuck_box
from pnp.paper.card_pages import card_pages
from pnp.paper.imposition import impose
from pnp.paper.selection import select, with_blanks
from tests.paper.geometry import MM, inside, overlap, read_pages, through_the_sheet
from tests.paper.stand_ins import card, deck_of, press_with
from tests.paper.test_sheets import across_the_fold, assert_upright_behind, sheets

UNEVEN = [
    {"margin": "3,4,20,15"},
    {"margin": "3,6,9,6", "paper": "letter"},
    {"margin": "25,0,2,9", "paper": "11x8.5in", "bleed": "1/8in", "size": "mini"},
]


def one_and_a_part(**typed):
    settings = press_with(**typed).settings
    capacity = impose(*settings.size[1:], settings).capacity
    return [capacity, capacity // 2 + 1 if capacity > 2 else 1]


def assert_each_once(pages, copies, settings):
    counted = Counter(card.name for page in pages for card in page.placed("face"))
    assert counted == {f"face-{number}": count for number, count in enumerate(copies, 1)}
    top, right, bottom, left = settings.margins
    for page in pages:
        printable = Area(left, top, page.area.right - right, page.area.bottom - bottom)
        for one in page.placements:
            assert one.size == pytest.approx(settings.size[1:], abs=0.05)
            assert inside(one.area, printable)
        assert not any(overlap(one.painted, other.area) for one, other in itertools.permutations(page.placements, 2))


def assert_behind(fronts, backs, settings):
    for front, back in zip(fronts, backs, strict=True):
        assert not back.placed("face")
        assert_upright_behind(
            front.placed("face"), back.placed("back"), lambda at: through_the_sheet(at, settings.paper, settings.flip)
        )


@pytest.mark.filterwarnings("ignore::pnp._notices.Notice")
@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("typed", [{}, {"paper": "letter"}, *UNEVEN, {"cutter": "silhouette", "margin": "3,4,12,5"}])
def test_backs_lie_behind_their_fronts_in_one_pass_or_two(typed, flip):
    typed = {**typed, "flip": flip}
    copies, settings = one_and_a_part(**typed), press_with(**typed).settings
    fronts, backs, both = (read_pages(sheets(copies, **typed, layout=one)) for one in ("fronts", "backs", "duplex"))
    assert len(fronts) == 2
    assert_each_once(fronts + backs, copies, settings)
    assert_behind(fronts, backs, settings)
    assert [page.placements for page in backs] == [page.placements for page in both[1::2]]
    assert_each_once(both, copies, settings)
    assert_behind(both[::2], both[1::2], settings)


@pytest.mark.parametrize("typed", UNEVEN)
def test_a_folded_sheet_keeps_uneven_margins(typed):
    typed = {**typed, "layout": "fold"}
    copies = one_and_a_part(**typed)
    pages = read_pages(sheets(copies, **typed))
    assert_each_once(pages, copies, press_with(**typed).settings)
    for page in pages:
        assert_upright_behind(page.placed("face"), page.placed("back"), across_the_fold(page))


def test_a_narrow_margin_makes_up_for_a_wide_one_opposite():
    assert one_and_a_part(paper="letter", margin="3,6,9,6")[0] == 9
    assert one_and_a_part(paper="letter", margin=9)[0] == 8


def test_the_backs_alone_take_the_offset_and_are_single_sided():
    plain, moved = (sheets([1], layout="backs", offset=offset) for offset in ("0,0", "0.1in,-1"))
    before, after = (read_pages(one)[0].placements[0].area for one in (plain, moved))
    assert after == pytest.approx(before.moved(2.54, -1), abs=0.01)
    assert plain.single_sided and plain.sheets == 1


@pytest.mark.parametrize("typed", [{}, {"bleed": 2}, {"paper": "letter", "layout": "duplex"}, UNEVEN[0]])
def test_lines_run_from_edge_to_edge_along_every_cut_and_through_no_card(typed):
    copies = one_and_a_part(**typed)
    pages = read_pages(sheets(copies, marks="lines", **typed))
    assert_each_once(pages, copies, press_with(**typed).settings)
    for page in pages:
        cards = [one.area for one in page.placed("face")]
        black = [stroke.area for stroke in page.strokes if stroke.colour == (0, 0, 0)]
        downs = sorted(line.left for line in black if line.height > page.area.height - 0.01)
        acrosses = sorted(line.top for line in black if line.width > page.area.width - 0.01)
        assert downs == pytest.approx(sorted({round(x, 2) for one in cards for x in one[::2]}), abs=0.02)
        assert acrosses == pytest.approx(sorted({round(y, 2) for one in cards for y in one[1::2]}), abs=0.02)


def test_lines_stop_at_the_fold():
    (page,) = read_pages(sheets([3], marks="lines", layout="fold"))
    guides = [stroke.area.grown(0.1) for stroke in page.strokes if not stroke.dashed]
    assert not any(overlap(line, back.area) for line in guides for back in page.placed("back"))
    assert all(any(overlap(line, face.area) for line in guides) for face in page.placed("face"))


@pytest.mark.parametrize(("marks", "marked"), [("none", False), ("crosses", True)])
def test_without_marks_no_line_comes_near_a_card(marks, marked):
    (page,) = read_pages(sheets([5], marks=marks))
    assert any(overlap(line.area.grown(1), one.area) for line in page.strokes for one in page.placements) == marked


@pytest.mark.parametrize(
    ("typed", "bleed", "names"),
    [
        ({}, 3.175, "face-1 face-1 face-2"),
        ({"layout": "duplex", "bleed": 2, "size": "100x70"}, 2, "face-1 back face-1 back face-2 back"),
        ({"layout": "backs", "marks": "none"}, 3.175, "back back back"),
    ],
)
def test_a_page_for_a_press_has_its_card_on_the_trim_box(typed, bleed, names):
    press = press_with(format="pages", **typed)
    pages = read_pages(card_pages(deck_of(press, [2, 1]), press))
    assert [one.name for page in pages for one in page.placements] == names.split()
    for page in pages:
        boxes = (map(float, page.source[name]) for name in ("/TrimBox", "/BleedBox"))
        height = page.area.height
        trim, outer = (Area(x0 * MM, height - y1 * MM, x1 * MM, height - y0 * MM) for x0, y0, x1, y1 in boxes)
        (one,) = page.placements
        assert one.size == pytest.approx(press.settings.size[1:], abs=0.01)
        assert one.area == pytest.approx(trim, abs=0.01) and trim.centre == pytest.approx(page.area.centre, abs=0.01)
        assert one.painted == pytest.approx(outer, abs=0.01) and outer == pytest.approx(trim.grown(bleed), abs=0.01)
        assert len(page.strokes) == (0 if "marks" in typed else 8)
        assert inside(page.area, outer) == ("marks" in typed)
        assert not any(overlap(stroke.area.grown(0.5), outer) for stroke in page.strokes)


@pytest.mark.parametrize(
    ("only", "chosen"),
    [
        ((), {"1": 3, "2": 2, "blank": 4}),
        (("2",), {"2": 2, "blank": 4}),
        (("blank",), {"blank": 4}),
        (("blankx1", "backx2"), {"blank": 1, "back": 2}),
    ],
)
def test_blanks_join_whatever_is_chosen(only, chosen):
    press = press_with()
    deck = with_blanks(deck_of(press, [3, 2]), only, card("blank", "#ffffff", press.settings), 4)
    assert {face.key: face.copies for face in deck.faces} == chosen


def test_only_back_gives_one_for_each_card():
    deck = deck_of(press_with(), [3, 2])
    assert [(face.drawing, face.copies) for face in select(deck, ("Back",)).faces] == [(deck.back, 5)]


@pytest.mark.parametrize(
    ("typed", "sides"),
    [({}, (65.5, 90.9, 18)), ({"sleeves": True}, (69, 94.9, 30.5)), ({"blanks": 25}, (65.5, 90.9, 26))],
)
def test_the_box_grows_for_sleeves_and_blanks(typed, sides):
    press = press_with(paper="a3", **typed)
    (page,) = read_pages(tuck_box(deck_of(press, [50]), press, "2"))
    folds = {round(max(line.area.width, line.area.height), 1) for line in page.strokes if line.dashed}
    # The legend has a sample of 9 mm.
    assert folds == {*sides, 9}

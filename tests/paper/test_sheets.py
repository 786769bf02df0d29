import itertools
import math
from collections import Counter
from dataclasses import replace

import pytest

from pnp._notices import Notice
from pnp.paper.area import Area
from pnp.paper.imposition import impose
from pnp.paper.pdf import pdf_bytes
from pnp.paper.raster import rasterise
from pnp.paper.sheets import art_bleed, card_sheets, fronts_only
from pnp.paper.sizes import CARD_SIZES, PAPER_SIZES
from pnp_engine.core.errors import BadInput
from tests.paper.geometry import embedded_fonts, inside, overlap, read_pages, reader, through_the_sheet
from tests.paper.stand_ins import deck_of, press_with

LAYOUTS = [("fronts", "long"), ("duplex", "long"), ("duplex", "short"), ("fold", "long")]
BLANK_EDGE = 6.35


def sheets(copies, **typed):
    press = press_with(**typed)
    return card_sheets(deck_of(press, copies), press)


def assert_upright_behind(fronts, backs, behind):
    """Turned over like a page, a card's top left corner is its back's top right."""
    assert len(backs) == len(fronts)
    for front in fronts:
        wanted = [behind(front.corners[at]) for at in (1, 0, 3, 2)]
        assert sum(max(map(math.dist, wanted, back.corners)) < 0.05 for back in backs) == 1


def across_the_fold(page):
    (fold,) = [stroke for stroke in page.strokes if stroke.dashed]
    x, y = fold.start
    return lambda point: (2 * x - point[0], point[1]) if fold.area.width < 0.01 else (point[0], 2 * y - point[1])


def assert_two_guides(page):
    """Each edge of each card has a guide on the card at both of its ends, so no earlier cut can take one away."""
    printed = page.area.grown(-BLANK_EDGE)
    dark = [stroke for stroke in page.strokes if stroke.colour == (0, 0, 0) and not stroke.dashed]
    inked = [stroke.area.grown(stroke.width / 2).within(printed) for stroke in dark]
    for card in page.placed("face"):
        for corner, towards in itertools.permutations(card.corners, 2):
            if abs(corner[0] - towards[0]) < 0.01 or abs(corner[1] - towards[1]) < 0.01:
                x, y = (a + (b - a) / math.dist(corner, towards) for a, b in zip(corner, towards, strict=True))
                here = (ink for ink in inked if ink.left - 0.01 <= x <= ink.right + 0.01)
                assert any(
                    ink.top - 0.01 <= y <= ink.bottom + 0.01 and min(ink.width, ink.height) >= 0.15 for ink in here
                )


def assert_sound(**typed):
    """Checks a full sheet and a part-filled one."""
    press = press_with(**typed)
    settings = press.settings
    capacity = impose(*settings.size[1:], settings).capacity
    copies = [capacity, 1 + capacity // 2] if capacity < 12 else [capacity, 2]
    pages = read_pages(card_sheets(deck_of(press, copies), press))
    fronts = pages[::2] if settings.layout == "duplex" else pages
    assert len(fronts) == 2
    assert Counter(card.name for page in pages for card in page.placed("face")) == {
        "face-1": copies[0],
        "face-2": copies[1],
    }
    for page in pages:
        assert page.area[2:] == pytest.approx(settings.paper[1:], abs=0.01)
        for card in page.placements:
            assert card.size == pytest.approx(settings.size[1:], abs=0.05)
            assert inside(card.area, page.area.grown(-settings.margin))
            assert inside(card.area.grown(settings.bleed or 0), card.painted)
        assert not any(overlap(one.painted, other.area) for one, other in itertools.permutations(page.placements, 2))
        assert not any(
            inside(Area.at(*start, 0, 0), card.area) for start in page.text_starts for card in page.placements
        )
    for at, page in enumerate(fronts):
        assert_two_guides(page)
        assert len(page.text_starts) == 2
        assert min(stroke.width for stroke in page.strokes) >= 0.149
        if settings.layout == "duplex":
            backs = pages[2 * at + 1].placed("back")
            assert_upright_behind(
                page.placed("face"), backs, lambda p: through_the_sheet(p, settings.paper, settings.flip)
            )
        elif settings.layout == "fold":
            assert_upright_behind(page.placed("face"), page.placed("back"), across_the_fold(page))
        else:
            assert not page.placed("back")


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:The cards fill the sheet")
@pytest.mark.parametrize(("layout", "flip"), LAYOUTS)
@pytest.mark.parametrize("paper", PAPER_SIZES)
@pytest.mark.parametrize("size", CARD_SIZES)
def test_every_size_paper_and_layout(size, paper, layout, flip):
    assert_sound(size=size, paper=paper, layout=layout, flip=flip)


@pytest.mark.parametrize(("layout", "flip"), LAYOUTS)
@pytest.mark.parametrize(
    "typed", [{"bleed": 3}, {"paper": "297x210"}, {"paper": "207x281"}, {"size": "100x70", "margin": 12, "bleed": 0.5}]
)
def test_bleed_margins_and_custom_sizes(typed, layout, flip):
    assert_sound(**typed, layout=layout, flip=flip)


@pytest.mark.parametrize(
    ("typed", "count"),
    [
        ({"paper": "a4"}, 9),
        ({"paper": "letter"}, 9),
        ({"paper": "legal"}, 10),
        ({"paper": "a3"}, 18),
        ({"paper": "letter", "margin": 6.4}, 8),
        ({"bleed": 3}, 8),
        ({"layout": "fold"}, 4),
        ({"layout": "fold", "paper": "a3"}, 9),
    ],
)
def test_as_many_poker_cards_as_fit(typed, count):
    assert len(read_pages(sheets([20], **typed))[0].placed("face")) == count


def test_backs_bleed_round_the_outside_alone():
    front, back = read_pages(sheets([9], layout="duplex"))
    assert all(card.painted == pytest.approx(card.area, abs=0.01) for card in front.placements)
    grid = Area.around(card.area for card in back.placements)
    assert Area.around(card.painted for card in back.placements) == pytest.approx(grid.grown(3.175), abs=0.01)
    assert not back.strokes


@pytest.mark.parametrize("flip", ["long", "short"])
def test_an_offset_moves_the_backs_alone(flip):
    plain, moved = (read_pages(sheets([4], layout="duplex", flip=flip, offset=offset)) for offset in ("0,0", "1.5,-2"))
    assert moved[0].placements == plain[0].placements
    for before, after in zip(plain[1].placements, moved[1].placements, strict=True):
        assert after.area == pytest.approx(before.area.moved(1.5, -2), abs=0.01)


def test_scale_stretches_each_axis_and_keeps_the_margin():
    (page,) = read_pages(sheets([8], paper="letter", scale="102,101"))
    for card in page.placements:
        assert (card.area.width, card.area.height) == pytest.approx((88.9 * 1.02, 63.5 * 1.01), abs=0.01)
        assert inside(card.area, page.area.grown(-BLANK_EDGE))


@pytest.mark.parametrize("paper", ["a4", "letter", "207x281"])
@pytest.mark.parametrize("rtl", [False, True])
def test_each_sheet_has_a_true_ruler_and_its_footer_beside_the_cards(paper, rtl):
    document = sheets([10], paper=paper, validated=False, rtl=rtl)
    for number, page in enumerate(read_pages(document), 1):
        for words in ("Friday rules", f"Sheet {number} of 2", "not validated", "Print at 100%"):
            assert words in page.text
        ruler = max(page.strokes, key=lambda stroke: math.dist(stroke.start, stroke.end))
        assert f"measure {round(math.dist(ruler.start, ruler.end), 2):g} mm" in page.text
        assert not any(overlap(ruler.area.grown(0.1), card.area) for card in page.placements)
        marks = [stroke.area for stroke in page.strokes] + [Area.at(*start, 0, 0) for start in page.text_starts]
        assert all(inside(mark, page.area.grown(-BLANK_EDGE)) for mark in marks)


def test_a_full_sheet_keeps_its_cards_and_says_what_became_of_the_ruler():
    with pytest.warns(Notice, match="in the margin"):
        (page,) = read_pages(sheets([9], paper="204x280"))
    assert "Sheet 1 of 1" in page.text
    with pytest.warns(Notice, match="no ruler"):
        assert sheets([9], paper="191x267", margin=0).sheets == 1


def test_a_cross_shows_on_dark_and_on_light_art():
    document = sheets([9])
    x, y = read_pages(document)[0].placements[4].corners[0]
    image = rasterise(document.pages[0], 2100, 2970).convert("L")
    darkest, lightest = image.crop([round(10 * at) for at in (x + 0.5, y - 0.5, x + 1.2, y + 0.5)]).getextrema()
    assert darkest < 40 and lightest > 215


@pytest.mark.parametrize(
    ("layout", "flip", "duplex"),
    [
        ("fronts", "long", "/Simplex"),
        ("fold", "short", "/Simplex"),
        ("duplex", "long", "/DuplexFlipLongEdge"),
        ("duplex", "short", "/DuplexFlipShortEdge"),
    ],
)
def test_the_file_asks_for_no_scaling_and_the_right_sides(layout, flip, duplex):
    preferences = reader(sheets([2], layout=layout, flip=flip)).trailer["/Root"]["/ViewerPreferences"]
    assert dict(preferences) == {"/PrintScaling": "/None", "/Duplex": duplex}


def test_each_distinct_card_is_stored_once_and_the_bytes_repeat():
    data = pdf_bytes(sheets([20, 20, 20], layout="duplex"))
    assert data.count(b"/Subtype /Form") == 4
    assert data == pdf_bytes(sheets([20, 20, 20], layout="duplex"))
    assert set(embedded_fonts(data).values()) == {True}


@pytest.mark.parametrize("typed", [{}, {"bleed": 2}, {"layout": "fold"}])
def test_a_card_that_does_not_fit_is_told_what_would(typed):
    with pytest.raises(BadInput, match=r"150 × 200 mm does not fit on A5.*--paper .*a3") as refusal:
        sheets([1], size="150x200", paper="a5", **typed)
    largest = str(refusal.value).split("--size ")[1].split(". ")[0]
    with pytest.warns(Notice):
        assert sheets([1], size=largest, paper="a5", **typed).sheets == 1


def test_a_card_too_large_for_every_named_paper_is_given_a_custom_one():
    with pytest.raises(BadInput, match="--paper 413x413"):
        sheets([1], size="400x400")


def test_fronts_only_ignores_the_layout_and_a_bleed_that_the_faces_lack():
    faces = deck_of(press_with(), [9]).faces
    document = fronts_only(faces, press_with(layout="duplex", bleed=3))
    (page,) = read_pages(document)
    assert [card.name for card in page.placements] == ["face-1"] * 9
    assert document.single_sided


@pytest.mark.parametrize(
    ("typed", "bleed"),
    [
        ({}, 0),
        ({"bleed": 2}, 2),
        ({"layout": "duplex"}, 3.175),
        ({"layout": "fold", "bleed": 5}, 5),
        ({"format": "shop"}, 3.175),
        ({"format": "shop", "bleed": 0}, 0),
        ({"format": "tts", "bleed": 2}, 0),
    ],
)
def test_the_bleed_that_art_must_paint(typed, bleed):
    assert art_bleed(press_with(**typed).settings) == bleed


def test_an_empty_deck_is_refused():
    press = press_with()
    with pytest.raises(BadInput, match="no cards"):
        card_sheets(replace(deck_of(press, [1]), faces=()), press)

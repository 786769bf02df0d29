"""What a Silhouette, a Cricut and a card maker get, read back from the files."""

import csv
import io
import re
from collections import Counter
from xml.etree import ElementTree

import ezdxf
import numpy as np
import pytest
from ezdxf.path import make_path
from PIL import Image

from pnp.paper.area import Area
from pnp.paper.cricut import cricut_files, cricut_sheets
from pnp.paper.cut_lines import cut_files
from pnp.paper.images import shop_files
from pnp.paper.selection import select
from tests.paper.geometry import bounds, inside, overlap, read_pages
from tests.paper.stand_ins import deck_of, face_colour, press_with
from tests.paper.test_layouts import assert_each_once, one_and_a_part
from tests.paper.test_sheets import sheets

SILHOUETTES = [
    {},
    {"paper": "letter", "bleed": 0.7},
    {"paper": "297x210", "size": "mini", "margin": "3,4,14,5", "bleed": 3},
    {"paper": "a5", "size": "20x20"},
]


def dxf_cuts(data, page_height):
    drawing = ezdxf.read(io.StringIO(data.decode("ascii"), newline=None))
    audit = drawing.audit()
    assert not audit.errors and not audit.fixes and drawing.header["$INSUNITS"] == ezdxf.units.MM
    assert all(line.is_closed for line in drawing.modelspace())
    return [[(at.x, page_height - at.y) for at in make_path(line).flattening(0.01)] for line in drawing.modelspace()]


def svg_cuts(data, page):
    root = ElementTree.fromstring(data)
    assert [float(root.get(side).removesuffix("mm")) for side in ("width", "height")] == pytest.approx(
        page[2:], abs=0.01
    )
    assert list(map(float, root.get("viewBox").split())) == pytest.approx(page, abs=0.01)
    assert all(path.get("d").endswith("Z") for path in root)
    numbers = (list(map(float, re.findall(r"[\d.]+", path.get("d")))) for path in root)
    return [list(zip(each[::2], each[1::2], strict=True)) for each in numbers]


def assert_cuts_on_cards(files, stem, page):
    cards = [one.area for one in page.placements]
    for cuts in (dxf_cuts(files[f"{stem}.dxf"], page.area.height), svg_cuts(files[f"{stem}.svg"], page.area)):
        assert cards and len(cuts) == len(cards)
        for points, card in zip(cuts, cards, strict=True):
            assert bounds(points) == pytest.approx(card, abs=0.05)
            # Every point is near the card's edge, and none is on its square corner.
            assert not any(inside(Area.at(*point, 0, 0), card.grown(-1)) for point in points)
            assert min(np.hypot(x - cx, y - cy) for x, y in points for cx in card[::2] for cy in card[1::2]) > 0.6


@pytest.mark.parametrize("typed", SILHOUETTES)
def test_each_cut_line_lies_on_its_card(typed):
    typed = {**typed, "cutter": "silhouette"}
    copies = one_and_a_part(**typed)
    document = sheets(copies, **typed)
    files, (full, last) = cut_files("deck", document), read_pages(document)
    assert_each_once([full, last], copies, press_with(**typed).settings)
    assert_cuts_on_cards(files, "deck", full)
    assert_cuts_on_cards(files, "deck-last", last)
    for one in full.placements:
        assert inside(one.area.grown(typed.get("bleed", 1)), one.painted)


@pytest.mark.parametrize("copies", [3, 16])
def test_sheets_that_are_alike_share_their_cut_lines(copies):
    document = sheets([copies], cutter="silhouette")
    files = cut_files("a.b", document)
    assert list(files) == ["a.b.svg", "a.b.dxf"]
    assert_cuts_on_cards(files, "a.b", read_pages(document)[-1])


@pytest.mark.parametrize("typed", SILHOUETTES)
def test_the_marks_are_as_stated_with_white_paper_round_them(typed):
    typed = {**typed, "cutter": "silhouette"}
    document = sheets(one_and_a_part(**typed)[:1], **typed)
    (paper, inset, arm), (page,) = document.registration, read_pages(document)
    assert 5 <= arm <= 20 and inset - 0.25 >= max(10, *press_with(**typed).settings.margins)
    square, upper, lower = page.fills
    assert bounds(square) == pytest.approx(Area.at(inset, inset, 5, 5), abs=0.01)
    left, top, right, bottom = paper.grown(-inset)
    for points, (x, y, across, down) in ((upper, (right, top, -1, 1)), (lower, (left, bottom, 1, -1))):
        from_corner = {(round((px - x) * across, 2), round((py - y) * down, 2)) for px, py in points}
        assert from_corner == {(-0.25, -0.25), (arm, -0.25), (arm, 0.25), (0.25, 0.25), (0.25, arm), (-0.25, arm)}
    for zone in (bounds(points).grown(2) for points in page.fills):
        others = [*(one.painted for one in page.placements), *(line.area.grown(0.1) for line in page.strokes)]
        assert not any(overlap(zone, other) for other in (*others, *(Area.at(*at, 1, 1) for at in page.text_starts)))
    assert all(inside(one.area, paper.grown(-inset)) for one in page.placements)
    assert len(page.text_starts) == 2
    assert not any(overlap(line.area.grown(0.1), one.painted) for line in page.strokes for one in page.placements)


def test_cut_lines_stay_true_when_the_page_is_scaled_for_a_printer():
    document = sheets([2], cutter="silhouette", scale="103,98")
    cuts = map(bounds, dxf_cuts(cut_files("a", document)["a.dxf"], 297))
    for (left, top, right, bottom), card in zip(cuts, read_pages(document)[0].placements, strict=True):
        drawn = [(105 + (x - 105) * 1.03, 148.5 + (y - 148.5) * 0.98) for x, y in ((left, top), (right, bottom))]
        assert bounds(drawn) == pytest.approx(card.area, abs=0.05)


def runs(flags):
    edges = np.flatnonzero(np.diff(flags, prepend=False, append=False))
    return list(zip(edges[::2], edges[1::2], strict=True))


@pytest.mark.parametrize(
    ("typed", "largest", "copies"),
    [({"paper": "letter"}, (7.44, 9.94), [6, 1]), ({"size": "standard", "dpi": 150}, (7.2, 10.62), [7, 4])],
)
def test_a_cricut_finds_each_card_once_on_clear_ground(typed, largest, copies):
    press = press_with(cutter="cricut", **typed)
    files = cricut_files(cricut_sheets({"cards": deck_of(press, copies).faces}, press.settings))
    rows, found = list(csv.DictReader(io.StringIO(files["sizes.csv"].decode()))), Counter()
    assert [row["file"] for row in rows] == ["cards-01.png", "cards-02.png"]
    for row in rows:
        image = Image.open(io.BytesIO(files[row["file"]]))
        pixels, width, height = np.asarray(image), float(row["width_in"]), float(row["height_in"])
        opaque, pixel = pixels[..., 3] == 255, width * 25.4 / image.width
        assert width <= largest[0] and height <= largest[1]
        assert (float(row["width_cm"]), float(row["height_cm"])) == pytest.approx(
            (width * 2.54, height * 2.54), abs=0.002
        )
        assert height * 25.4 / image.height == pytest.approx(pixel, rel=3e-4)
        assert image.getchannel("A").getbbox() == (0, 0, *image.size) and not pixels[..., 3][~opaque].any()
        for top, bottom in runs(opaque.any(axis=1)):
            for left, right in runs(opaque[top:bottom].any(axis=0)):
                sides = sorted([(right - left) * pixel, (bottom - top) * pixel])
                assert sides == pytest.approx(press.settings.size[1:], abs=0.05)
                assert not opaque[top, left] and not opaque[top:bottom, right : right + int(3 / pixel)].any()
                found["#" + bytes(pixels[(top + bottom) // 2, (left + right) // 2, :3]).hex()] += 1
    assert found == {face_colour(number): count for number, count in enumerate(copies, 1)}


@pytest.mark.parametrize(
    ("typed", "pixels"),
    [
        ({"size": "standard", "canvas": "825x1125"}, (825, 1125)),
        ({"size": "usa", "canvas": [750, 1125]}, (750, 1125)),
        ({"size": "mini", "dpi": 600}, (1200, 1650)),
    ],
)
def test_a_shop_image_has_its_card_in_the_middle_at_true_size(typed, pixels):
    press = press_with(format="shop", **typed)
    image = Image.open(io.BytesIO(shop_files(deck_of(press, [1]), press)["card-1.png"]))
    (_, width, height), dpi = press.settings.size, press.settings.dpi
    assert image.size == pixels and image.info["dpi"] == pytest.approx((dpi, dpi), abs=0.01)
    grey = np.asarray(image)[..., 0]
    assert {*grey[0], *grey[-1], *grey[:, 0], *grey[:, -1]} == {int(face_colour(1)[1:3], 16)}
    # The white arrow stands on 0.3 of the card's height, and spans 0.4 of its width.
    ys, xs = (
        places * 25.4 / dpi - side * 12.7 / dpi for places, side in zip(np.nonzero(grey > 170), grey.shape, strict=True)
    )
    assert (xs.min(), xs.max(), ys.max()) == pytest.approx((-0.2 * width, 0.2 * width, -0.2 * height), abs=0.15)


def test_a_shop_can_be_sent_the_back_alone():
    press = press_with(format="shop", size="20x20")
    files = shop_files(select(deck_of(press, [3]), ("back",)), press)
    assert list(files) == ["back.png", "quantities.csv"] and files["quantities.csv"] == b"file,quantity\nback.png,3\n"

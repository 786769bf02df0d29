import re
import subprocess
import sys
from itertools import combinations, pairwise

import numpy as np
import pypdfium2
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from PIL import Image

from pnp.games.linko.art.cards import deck, lynx_head, small_card
from pnp.games.linko.art.faces import value
from pnp.games.linko.art.ornaments import ORNAMENTS
from pnp.games.linko.art.palette import COLOURS, tones_of
from pnp.paper.colour import contrast
from pnp.paper.drawing import Drawing, Figure, Group, Text, place, rectangle
from pnp.paper.pdf import Document, pdf_bytes
from pnp.paper.press import Press
from pnp.paper.settings import PrintSettings
from pnp.variant.model import Variant
from pnp_engine.core.options import Rules
from pnp_engine.games.linko.options import MAX_VALUES
from pnp_engine.games.linko.rules import LINKO

VALUES = [str(number) for number in range(1, MAX_VALUES + 1)]
EVERY_VALUE = {"deck.values": MAX_VALUES}
SIZES = ["poker", "mini", "tarot", "60x60", "90x50", "20x20", "25x120"]
# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
SIGHTS = {
    "typical": np.eye(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}


def deck_of(rules=None, theme=None, bleed=0, **settings):
    variant = Variant("linko", LINKO, Rules(LINKO.options, rules), (2,), {}, theme=theme or {})
    return deck(variant, Press("Linko", PrintSettings.of(settings)), bleed)


def cards(*arguments, **options):
    made = deck_of(*arguments, **options)
    return {**{face.key: face.drawing for face in made.faces}, "back": made.back}


def pdf(drawings, under="#ffffff"):
    pages = []
    for drawing in drawings:
        width, height = drawing.width + 2 * drawing.bleed, drawing.height + 2 * drawing.bleed
        paper = Figure(rectangle(-1, -1, width + 2, height + 2), under)
        pages.append(Drawing(width, height, (paper, place(drawing, drawing.bleed, drawing.bleed))))
    return pdf_bytes(Document(tuple(pages), "Cards"))


def pixels(drawing, per_mm=4, under="#ffffff"):
    with pypdfium2.PdfDocument(pdf([drawing], under)) as document:
        return np.array(document[0].render(scale=per_mm * 25.4 / 72).to_pil().convert("RGB"))


def parts(shape):
    for inner in shape.shapes if isinstance(shape, Group | Drawing) else ():
        yield inner
        yield from parts(inner)


def lightness(colour, sight):
    linear = (np.array(list(bytes.fromhex(colour[1:]))) / 255) ** 2.2
    return np.clip(np.dot(SIGHTS[sight], linear), 0, 1) @ [0.2126, 0.7152, 0.0722]


def contrast_as_seen(colour, other, sight):
    low, high = sorted((lightness(colour, sight), lightness(other, sight)))
    return (high + 0.05) / (low + 0.05)


def test_the_standard_deck():
    faces = deck_of().faces
    assert [(face.key, face.copies) for face in faces] == [*((key, 8) for key in VALUES[:13]), ("X", 5), ("marker", 1)]
    assert {face.key: face.aliases for face in faces if face.aliases} == {"X": ("joker",)}


def test_cards_without_copies_are_left_out():
    faces = deck_of({"deck.values": 3, "deck.copies": [2, 0, 7], "deck.jokers": 0}).faces
    assert [(face.key, face.copies) for face in faces] == [("1", 2), ("3", 7), ("marker", 1)]


def test_each_card_is_one_form_without_words():
    for key, drawing in cards(EVERY_VALUE, bleed=2).items():
        assert (drawing.name, drawing.width, drawing.height, drawing.bleed) == (f"card-{key}", 63.5, 88.9, 2)
        assert not any(isinstance(part, Text | Drawing) for part in parts(drawing))


def test_the_standard_deck_is_small_and_repeatable():
    made = deck_of()
    printed = pdf([made.back, *(face.drawing for face in made.faces for _ in range(face.copies))])
    assert len(printed) < 200_000
    assert made == deck_of()


def test_drawing_a_deck_loads_no_heavy_library():
    program = (
        "import sys; from pnp.games.linko.art.cards import *; from pnp_engine.games.linko.rules import *;"
        "deck(Variant('', LINKO, Rules(LINKO.options), (2,), {}), Press(''), 0); print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    assert not {"numpy", "numba", "PIL"} & set(loaded.split())


@pytest.mark.parametrize("size", SIZES)
def test_cards_paint_all_their_bleed_and_faces_have_a_white_edge(size):
    drawings = cards(size=size, bleed=5)
    for key in ("7", "12", "X", "marker", "back"):
        image = pixels(drawings[key], under="#ff00ff")[1:-1, 1:-1]
        assert not (image == (255, 0, 255)).all(axis=2).any()
        # The bleed, and what a cut that is 1 mm off would reach.
        edge = 6 * 4 - 2
        image[edge:-edge, edge:-edge] = 255
        assert (image == 255).all() == (key != "back")


def test_the_pattern_of_the_back_runs_through_the_bleed():
    image = pixels(cards(bleed=10)["back"])[1:-1, 1:-1]
    assert all(side.std(axis=(0, 1)).max() > 8 for side in (image[:36], image[-36:], image[:, :36], image[:, -36:]))


@pytest.mark.parametrize("size", SIZES)
def test_values_and_lynx_keep_3_mm_from_the_cut(size):
    drawings = cards(EVERY_VALUE, size=size, ink="low")
    for key in ("1", "6", "28", "marker"):
        image = pixels(drawings[key], 8)
        image[23:-23, 23:-23] = 255
        assert (image == 255).all()


@pytest.mark.parametrize("key", ["1", "6", "13", "28"])
def test_the_value_is_in_all_four_corners(key):
    drawing = cards(EVERY_VALUE, size="64x88", ink="low")[key]
    inked = pixels(drawing, 8).min(axis=2) < 200
    # Within the 12.5 mm that a fan leaves showing.
    first, *others = (image[:136, side] for image in (inked, inked[::-1, ::-1]) for side in (np.s_[:100], np.s_[-100:]))
    assert first.mean() > 0.06
    assert all(corner.sum() == pytest.approx(first.sum(), rel=0.08) for corner in others)
    assert not first[:, -1].any()


def test_six_and_nine_are_not_each_other_upside_down():
    six, nine = (
        pixels(Drawing(20, 20, (place(value(key, 14, 20, "#000000"), 10, 10, turn=turn),)))[..., 0] < 128
        for key, turn in (("6", 0), ("9", 180))
    )
    for marked in (six, nine):
        assert np.count_nonzero(np.diff(marked.any(axis=1))) == 4
    assert (six ^ nine).sum() > (six & nine).sum() / 2


@pytest.mark.parametrize(("size", "rules"), [("poker", EVERY_VALUE), ("mini", None), ("60x60", None)])
def test_low_ink_covers_under_a_tenth(size, rules):
    """Any pixel that ink touches counts in full."""
    for key, drawing in cards(rules, size=size, ink="low").items():
        image = pixels(drawing, 800 / drawing.width)
        assert 0.02 < (np.minimum.reduce(image.transpose(2, 0, 1).copy()) < 250).mean() < 0.1, key


def test_grey_ink_has_no_colour():
    theme = {"3": "#ff0000", "joker": "#00ff00", "back": "#0000ff"}
    drawings = [*cards(EVERY_VALUE, theme, ink="grey").values(), lynx_head("#ff8800", "grey")]
    drawings += [small_card(key, theme, "grey") for key in COLOURS]
    figures = [part for drawing in drawings for part in parts(drawing) if isinstance(part, Figure)]
    used = {colour for figure in figures for colour in (figure.fill, figure.stroke) if colour}
    assert len(used) > 10
    assert all(re.fullmatch(r"#(..)\1\1", colour) for colour in used)


def test_each_value_has_its_own_colour_and_ornament():
    assert len({COLOURS[key] for key in VALUES}) == MAX_VALUES
    signs = {
        key: pixels(Drawing(12, 12, (place(Figure(ORNAMENTS[int(key)], "#000000"), 6, 6),)))[..., 0] < 128
        for key in VALUES
    }
    for one, other in combinations(VALUES, 2):
        assert (signs[one] ^ signs[other]).sum() > 0.2 * (signs[one] | signs[other]).sum(), (one, other)


@pytest.mark.parametrize("sight", SIGHTS)
def test_neighbours_differ_and_corners_are_legible_to_every_eye(sight):
    for one, other in pairwise(VALUES):
        assert contrast_as_seen(COLOURS[one], COLOURS[other], sight) > 1.7, (one, other)
    for key in [*VALUES, "X"]:
        tones = tones_of(COLOURS[key], "colour")
        assert contrast_as_seen(tones.corner, tones.ground, sight) > 4, key


@example("#ffffff", "colour")
@example("#000000", "colour")
@example("#ffff00", "low")
@example("#777777", "grey")
@given(st.binary(min_size=3, max_size=3).map(lambda rgb: "#" + rgb.hex()), st.sampled_from(["colour", "low", "grey"]))
def test_any_colour_gives_a_legible_card(colour, ink):
    tones = tones_of(colour, ink)
    pairs = [(tones.corner, tones.ground), (tones.corner, tones.pattern), (tones.number, tones.pale)]
    # Greys are rounded to 256 levels.
    assert min(contrast(*pair) for pair in pairs) >= (4.4 if ink == "grey" else 4.5)
    assert contrast(tones.line, tones.fur) > 3


@pytest.mark.parametrize(("key", "entry"), [("7", "7"), ("X", "joker"), ("back", "back")])
def test_a_theme_colour_reaches_its_card_alone_and_its_small_card(key, entry):
    theme = {entry: "#123456"}
    plain, themed = cards(), cards(theme=theme)
    assert [name for name in plain if plain[name] != themed[name]] == [key]
    for drawing in (themed[key], small_card(key, theme, "colour")):
        assert (pixels(drawing) == (0x12, 0x34, 0x56)).all(axis=2).mean() > 0.08


def test_a_picture_fills_its_cards_under_the_values_and_is_embedded_once(tmp_path):
    Image.new("RGB", (600, 800), "#ff00ff").save(path := tmp_path / "picture.png")
    drawings = cards(theme={"6": path, "joker": path, "back": path}, bleed=2)
    assert pdf(drawings.values()).count(b"/Subtype /Image") == 1
    back, six = ((pixels(drawings[key])[1:-1, 1:-1] == (255, 0, 255)).all(axis=2) for key in ("back", "6"))
    assert back.all()
    assert six[:12].all() and six[100:240].all()
    for image in (six, six[::-1], six[:, ::-1], six[::-1, ::-1]):
        assert not image[24:76, 24:44].any()


@pytest.mark.parametrize("ink", ["colour", "low", "grey"])
def test_small_cards_can_be_told_apart_by_their_left_half(ink):
    alike = dict.fromkeys([*VALUES, "joker", "back"], "#1769c4")
    drawings = [small_card(key, alike, ink) for key in COLOURS]
    assert {(drawing.width, drawing.height) for drawing in drawings} == {(10, 14)}
    assert len({drawing.name for drawing in drawings}) == len(drawings)
    assert len({pixels(drawing)[:, :20].tobytes() for drawing in drawings}) == len(drawings)


def test_the_head_for_covers_stays_in_its_box():
    head = lynx_head("#f5a54a", "colour")
    image = pixels(head, under="#0000ff")
    assert (image == (0xF5, 0xA5, 0x4A)).all(axis=2).any()
    image[1:-1, 1:-1] = (0, 0, 255)
    assert (image == (0, 0, 255)).all()

"""A user's picture gives the same card in every layout and format."""

import io
import json
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from PIL import Image, ImageDraw, ImageOps

from pnp._notices import collecting
from pnp.jobs.rendering import render_cards
from pnp.paper.drawing import Drawing, place
from pnp.paper.raster import rasterise
from pnp.paper.settings import PrintSettings
from pnp.paper.theme import card_picture
from pnp.variant.loading import load_variant
from tests.paper.geometry import MM, read_pages

RED, BLUE, WHITE, MAGENTA = (255, 0, 0), (0, 0, 255), (255, 255, 255), (255, 0, 255)
# A poker card at 150 dpi, and as cards are compared: two pixels to the mm.
TRIM, COMPARED = (375, 525), (127, 178)
SHEETS = [
    {},
    {"layout": "backs"},
    {"layout": "duplex"},
    {"layout": "fold", "bleed": 6},
    {"layout": "duplex", "format": "pages"},
    {"layout": "duplex", "cutter": "silhouette"},
]
PICTURED = [
    ("linko", {}, "theme.back", "back"),
    *(
        pytest.param(*case, marks=pytest.mark.slow)
        for case in (
            ("linko", {}, "theme.7", "7"),
            ("cool-runnings", {}, "theme.back", "back"),
            ("linko", {"card.thief.do": "take 2 from anyone"}, "card.thief.picture", "thief"),
            ("cool-runnings", {}, "theme.salt", "salt+1"),
            ("cool-runnings", {"card.boost.do": "move 2"}, "card.boost.picture", "boost"),
        )
    ),
]


def framed(size=TRIM):
    """A red frame of 2 mm round blue checks, so that any other crop or scale shows."""
    checks = Image.fromarray((np.indices((14, 10)).sum(axis=0) % 2 * 255).astype(np.uint8))
    frame = round(size[0] * 2 / 63.5)
    inner = checks.resize((size[0] - 2 * frame, size[1] - 2 * frame), Image.Resampling.NEAREST)
    return ImageOps.expand(ImageOps.colorize(inner, BLUE, WHITE), frame, RED)


def with_own_bleed():
    return ImageOps.expand(framed((600, 840)), 30, MAGENTA)


def rounded(image, radius):
    mask = Image.new("L", (4 * image.width, 4 * image.height))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, mask.width - 1, mask.height - 1), 4 * radius, 255)
    return Image.merge("RGBA", (*image.split(), mask.reduce(4)))


def saved(image, folder, name="own.png"):
    image.save(folder / name)
    return folder / name


def files(variant, **options):
    rendering = render_cards(variant, PrintSettings.of(options), Path("out"), check=False)
    return {name: file.data for name, file in rendering.files.items()}


def levels(image, box=None):
    return np.asarray(image.convert("RGB").resize(COMPARED, Image.Resampling.BOX, box), int)


def cut_from_sheet(data, key):
    """None if the sheets lack it."""
    for number, page in enumerate(read_pages(data)):
        for card in page.placed(f"card-{key}".replace("+", "_")):
            with pypdfium2.PdfDocument(data) as file:
                left, top, right, bottom = card.area
                crop = [side / MM for side in (left, page.area.bottom - bottom, page.area.right - right, top)]
                image = file[number].render(scale=12 * MM, crop=crop).to_pil()
            (x0, y0), (x1, y1) = card.corners[:2]
            return levels(image.rotate(round(np.degrees(np.arctan2(y1 - y0, x1 - x0))), expand=True))
    return None


def trimmed_cards(variant, key):
    only = "salt+1x1" if variant.game.name != "linko" else "7x1"
    only = only if key == "back" else f"{key}x1"
    cards = {str(one): cut_from_sheet(files(variant, only=only, **one)["cards.pdf"], key) for one in SHEETS}
    for canvas in (None, "460x580"):
        made = files(variant, only=only, format="shop", canvas=canvas, dpi=150)
        image = Image.open(io.BytesIO(made["back.png" if key == "back" else f"card-{key}.png".replace("+", "%2B")]))
        left, top = (image.width - TRIM[0]) / 2, (image.height - TRIM[1]) / 2
        cards[f"shop {canvas}"] = levels(image, (left, top, image.width - left, image.height - top))
    made = files(variant, only=f"{key}x1", cutter="cricut", dpi=150)
    image = Image.open(io.BytesIO(next(data for name, data in made.items() if name.endswith(".png"))))
    image = image.crop(image.getbbox())
    cards["cricut"] = levels(image.rotate(90, expand=True) if image.width > image.height else image)
    made = files(variant, only=only, format="tts", dpi=150)
    image = Image.open(io.BytesIO(made["back.png" if key == "back" else "faces-1.png"]))
    sheet = json.loads(made["deck.json"])["ObjectStates"][0]["CustomDeck"]["1"]
    slot = None if key == "back" else (0, 0, image.width / sheet["NumWidth"], image.height / sheet["NumHeight"])
    cards["tts"] = levels(image, slot)
    return {name: card for name, card in cards.items() if card is not None}


def unlike(one, other):
    """The share of the card that differs plainly, apart from the outermost half mm, where cut marks lie."""
    return (abs(one - other).max(axis=2) > 110)[1:-1, 1:-1].mean()


@pytest.mark.parametrize(("game", "changes", "entry", "key"), PICTURED)
def test_the_trimmed_card_is_the_same_in_every_layout_and_format(tmp_path, game, changes, entry, key):
    cards = trimmed_cards(load_variant(game, {**changes, entry: saved(framed(), tmp_path)}), key)
    # Four kinds of image, and all the sheets but those of the other side alone.
    assert len(cards) == 4 + len(SHEETS) - 1
    reference = levels(framed()) if key == "back" else cards["{}"]
    assert (abs(reference - BLUE).max(axis=2) < 9).mean() > 0.08
    assert {name: share for name, card in cards.items() if (share := unlike(card, reference)) > 0.003} == {}


@pytest.mark.slow
def test_a_pictures_own_bleed_is_never_on_the_card(tmp_path):
    cards = trimmed_cards(load_variant("linko", {"theme.back": saved(with_own_bleed(), tmp_path)}), "back")
    assert max(unlike(card, levels(framed((600, 840)))) for card in cards.values()) < 0.003


def painted(path, bleed, **options):
    """On the card with its bleed, at five pixels to the mm. And the notices."""
    settings = PrintSettings.of(options)
    with collecting() as notices:
        picture = card_picture(path, settings, bleed)
    width, height = settings.size.width + 2 * bleed, settings.size.height + 2 * bleed
    image = rasterise(Drawing(width, height, (place(picture, bleed, bleed),)), round(5 * width), round(5 * height))
    return np.asarray(image, int), " ".join(map(str, notices))


def rim(image, depth):
    sides = image[:depth], image[-depth:], image[:, :depth], image[:, -depth:]
    return np.concatenate([side.reshape(-1, 3) for side in sides])


@pytest.mark.parametrize(
    ("shape", "bleed"), [("square", 10), ("rounded", 0), ("rounded", 6), ("soft rim", 3), ("clear bleed", 3)]
)
def test_the_bleed_and_transparent_corners_take_the_colour_of_the_edge(tmp_path, shape, bleed):
    image = framed((600, 840))
    if shape != "square":
        image = rounded(image, 30)
    if shape == "soft rim":
        ImageDraw.Draw(image).rectangle((0, 0, 599, 839), outline=(0, 0, 0, 90))
    if shape == "clear bleed":
        image = ImageOps.expand(image, 30, (0, 0, 0, 0))
    assert abs(rim(painted(saved(image, tmp_path), bleed)[0], 5 * bleed + 6) - RED).max() < 12


def test_a_picture_that_is_nearly_all_bleed_still_gives_a_card(tmp_path):
    card, _ = painted(saved(Image.new("RGBA", (2, 3), RED), tmp_path), 3, size="bridge")
    assert (card == RED).all()


def test_a_figure_on_a_transparent_ground_lies_on_white(tmp_path):
    image = Image.new("RGBA", TRIM)
    ImageDraw.Draw(image).ellipse((0, 0, 374, 524), RED)
    card, _ = painted(saved(image, tmp_path), 0)
    assert [tuple(card[y, x]) for y, x in ((3, 3), (-3, -3), (30, 30), (200, 150))] == [WHITE] * 3 + [RED]


@pytest.mark.parametrize("bleed", [3, 8])
def test_a_pictures_own_bleed_is_used_and_a_notice_says_so_each_time(tmp_path, bleed):
    path = saved(with_own_bleed(), tmp_path)
    for _ in range(2):
        card, said = painted(path, bleed)
        assert abs(rim(card, 5 * bleed - 2) - MAGENTA).max() < 12
        assert "own.png" in said and "3.175 mm bleed" in said and "63.5 × 88.9" in said


@pytest.mark.parametrize(
    ("size", "pixels", "has_bleed"),
    [
        ("poker", (825, 1125), True),
        ("poker", (822, 1122), True),
        ("standard", (816, 1110), True),
        ("mini", (600, 825), True),
        ("90x50", (1138, 666), True),
        ("poker", (750, 1050), False),
        ("poker", (744, 1039), False),
        ("poker", (900, 1200), False),
        ("poker", (1125, 825), False),
        ("60x60", (784, 784), False),
        ("60x61", (709, 720), False),
    ],
)
def test_which_proportions_have_a_bleed(tmp_path, size, pixels, has_bleed):
    path = saved(Image.new("RGB", pixels), tmp_path, "own.jpg")
    assert ("bleed" in painted(path, 0, size=size, dpi=150)[1]) == has_bleed


@pytest.mark.parametrize(
    ("format", "dpi", "pixels"), [("shop", 300, (825, 1125)), ("shop", 400, (1100, 1500)), ("tts", 300, (750, 1050))]
)
def test_a_picture_of_the_images_size_comes_out_pixel_for_pixel(tmp_path, format, dpi, pixels):
    variant = load_variant("linko", {"theme.back": saved(framed(pixels), tmp_path)})
    made = Image.open(io.BytesIO(files(variant, only="7x1", format=format, dpi=dpi)["back.png"]))
    assert made.tobytes() == framed(pixels).tobytes()


@pytest.mark.parametrize(("dpi", "gap"), [(300, False), (600, True)])
def test_dpi_keeps_fine_lines_in_a_pdf(tmp_path, dpi, gap):
    lines = Image.fromarray(np.tile(np.uint8([0, 255]), (700, 250)))
    variant = load_variant("linko", {"theme.back": saved(lines, tmp_path)})
    data = files(variant, only="7x1", layout="duplex", size="21.1667x29.6333", dpi=dpi)["cards.pdf"]
    (stored,) = read_pages(data)[1].source.images
    assert (np.ptp(np.asarray(stored.image)[100, 100:150]) > 200) == gap

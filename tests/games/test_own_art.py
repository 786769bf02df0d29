"""A user's pictures in the rulebook, the poker chart and the box."""

import base64
import io
import re
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from pnp.games import edition
from pnp.jobs.print_job import PrintJob
from pnp.paper.area import Area
from pnp.paper.box_art import BoxArt
from pnp.paper.drawing import Drawing, Picture, leaves
from pnp.paper.pdf import pdf_bytes
from pnp.paper.raster import rasterise
from pnp.paper.settings import PrintSettings
from pnp.rulebook.pages import rulebook_document
from pnp.rulebook.screen import html_text
from pnp.variant.loading import load_variant

# None of them is in our own art. The back's comes first.
COLOURS = [(0, 255, 0), (255, 0, 255), (0, 255, 255)]
GAMES = {
    "linko": ({"card.thief.do": "take 2 from anyone"}, ["theme.back", "theme.joker", "card.thief.picture"]),
    "cool-runnings": ({"card.boost.do": "move 2"}, ["theme.back", "theme.salt", "card.boost.picture"]),
}


@pytest.fixture(scope="module")
def pictures(tmp_path_factory):
    paths = [tmp_path_factory.mktemp("art") / f"{number}.png" for number in range(len(COLOURS))]
    for path, colour in zip(paths, COLOURS, strict=True):
        Image.new("RGB", (400, 560), colour).save(path)
    return paths


def job_for(game, pictures, chosen=slice(None), **options):
    changes, keys = GAMES[game]
    variant = load_variant(game, changes | dict(list(zip(keys, pictures, strict=True))[chosen]))
    return PrintJob(variant, PrintSettings.of(options), False, None)


def pixels(drawing, per_mm=2):
    return np.asarray(rasterise(drawing, round(per_mm * drawing.width), round(per_mm * drawing.height)))


def seen(drawing):
    image = pixels(drawing).astype(int)
    return [colour for colour in COLOURS if (abs(image - colour) < 6).all(axis=2).sum() > 40]


@pytest.mark.parametrize("game", ["linko", pytest.param("cool-runnings", marks=pytest.mark.slow)])
def test_the_rulebook_shows_each_picture_and_stores_it_once(game, pictures):
    job = job_for(game, pictures)
    manuscript = job.manuscript(job.press)
    figures, document = manuscript.material.figures, rulebook_document(manuscript)
    assert seen(figures["parts"]) == COLOURS[1:]
    assert COLOURS[0] in seen(figures["set-up"]) and COLOURS[2] in seen(figures["house-1-example"])
    assert seen(replace(document.pages[0], height=65)) == COLOURS[:1]
    assert pdf_bytes(document).count(b"/Subtype /Image") == 3
    stored = re.findall(r'href="data:image/\w+;base64,([^"]+)"', html_text(manuscript))
    assert sorted(Image.open(io.BytesIO(base64.b64decode(one))).getpixel((9, 9)) for one in stored) == sorted(COLOURS)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("number", [1, 2])
def test_without_a_back_the_cover_shows_a_cards_picture(game, number, pictures):
    job = job_for(game, pictures, slice(number, number + 1))
    assert seen(edition(job.variant.game).rulebook_material(job.variant, job.press, None).emblem) == [COLOURS[number]]


@pytest.mark.parametrize("game", GAMES)
def test_the_poker_chart_shows_the_faces_and_stores_each_once(game, pictures):
    document = job_for(game, pictures, decks=3).poker_document()
    assert seen(document.pages[0]) == COLOURS[1:]
    assert pdf_bytes(document).count(b"/Subtype /Image") == 2


@pytest.mark.parametrize("game", GAMES)
def test_grey_ink_reaches_the_small_pictures(game, pictures):
    job = job_for(game, pictures, ink="grey")
    material = edition(job.variant.game).rulebook_material(job.variant, job.press, None)
    for drawing in (material.emblem, material.figures["parts"]):
        assert any(isinstance(shape, Picture) for shape in leaves([drawing]))
        assert not np.ptp(pixels(drawing), axis=2).any()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("chosen", [slice(0, 1), slice(1, 2), slice(2, 3), slice(None)], ids=str)
def test_the_front_of_the_box_shows_the_pictures(game, chosen, pictures):
    # With low ink the box is white, so a colour can only be a card's.
    job = job_for(game, pictures, chosen, ink="low")
    with pytest.warns(UserWarning, match="more ink"):
        front = BoxArt(job.deck, job.press, "2", "").panel("front", Area(0, 0, 66, 91))
    assert seen(Drawing(66, 91, (front,))) == COLOURS[chosen]


@pytest.mark.parametrize("game", GAMES)
def test_the_box_takes_its_colour_from_the_backs_picture(game, pictures):
    job = job_for(game, pictures)
    assert BoxArt(job.deck, job.press, "2", "").ground == "#00ff00"

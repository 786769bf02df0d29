import importlib
import re

import pytest
from PIL import ImageChops

from pnp.games import edition
from pnp.paper.pdf import pdf_bytes
from pnp.paper.raster import rasterise
from pnp.paper.selection import select
from pnp.poker.document import poker_document
from pnp.variant.loading import load_variant
from pnp_engine.games.cool_runnings.options import ATTACKS
from tests.paper.geometry import read_pages, reader
from tests.paper.stand_ins import press_with

EVERY_MOVE = [move for move in range(-9, 10) if move]
CASES = {
    "standard": ("linko", {}, 2),
    "mini": ("linko-mini", {}, 1),
    "15 values": ("linko", {"deck.values": 15}, 3),
    "10 copies": ("linko", {"deck.values": 10, "deck.copies": 10}, 2),
    "uneven": ("linko", {"deck.values": 8, "deck.copies": [30, 14, 12, 0, 10, 8, 7, 3]}, 2),
    "30 values": ("linko", {"deck.values": 30, "deck.copies": 33}, 1),
    "one value": ("linko", {"deck.values": 1, "deck.copies": 900}, 20),
    "dry": ("cool-runnings", {"ice.dry": True}, 2),
    "every move": ("cool-runnings", {f"deck.{attack}": EVERY_MOVE for attack in ("rub", "salt", "bath")}, 1),
}


def made(name, changes, decks, press):
    """The document for four players, and its reference card."""
    variant = load_variant(name, changes)
    folder = f"pnp.games.{variant.game.name.replace('-', '_')}"
    solver, drawer = (importlib.import_module(f"{folder}.poker_{part}") for part in ("mapping", "chart"))
    mapping = solver.poker_mapping(variant.rules, decks, 2 * decks)
    reference = drawer.poker_reference(variant, press, mapping)
    document = poker_document(press, lambda width: drawer.poker_chart(variant, press, mapping, width), reference, 4)
    return document, reference


def chart_text(*case, **options):
    document, _ = made(*case, press_with(**options))
    return " ".join(reader(document).pages[0].extract_text().split())


def clear_edge(drawing):
    """The narrowest white border in mm, and whether there is any colour."""
    width, height = round(3 * drawing.width), round(3 * drawing.height)
    image = rasterise(drawing, width, height)
    left, top, right, bottom = ImageChops.invert(image).getbbox()
    red, _, blue = image.split()
    return min(left, top, width - right, height - bottom) / 3, ImageChops.difference(red, blue).getbbox() is not None


@pytest.mark.slow
@pytest.mark.parametrize("case", CASES)
@pytest.mark.parametrize("options", [{}, {"paper": "a5", "size": "mini", "ink": "grey", "rtl": True}], ids=str)
def test_the_chart_and_the_reference_keep_inside_their_edges(case, options):
    press = press_with(**options)
    document, reference = made(*CASES[case], press)
    assert (document.pages[0].width, document.pages[0].height) == press.settings.paper[1:]
    assert (reference.width, reference.height) == press.settings.size[1:]
    for drawing, least in ((document.pages[0], press.settings.margin), (reference, 2)):
        edge, coloured = clear_edge(drawing)
        assert edge >= least
        assert coloured == (not options)


def test_each_player_gets_a_reference_card_on_a_single_sided_sheet():
    press = press_with(layout="duplex", validated=False)
    document, _ = made(*CASES["standard"], press)
    chart, sheet = read_pages(document)
    assert (len(chart.placed("poker-reference")), len(sheet.placed("poker-reference"))) == (0, 4)
    assert "not validated" in chart.text
    assert "not validated" in sheet.text
    assert document.single_sided
    assert pdf_bytes(document) == pdf_bytes(made(*CASES["standard"], press)[0])


def test_a_chart_with_missing_cards_says_how_to_make_up_for_them():
    text = chart_text(*CASES["standard"])
    for words in ("109 cards, but your decks can stand for only 108.", "spare or blank", "needs 3 poker decks"):
        assert words in text


def test_a_complete_mapping_says_nothing_of_missing_cards():
    text = chart_text(*CASES["mini"])
    assert "missing" not in text
    assert "Suits don't matter" in text
    assert "each of them alone" not in text
    borrowing = chart_text(*CASES["10 copies"])
    assert "Go by rank and suit" in borrowing
    assert "each of them alone" in borrowing


@pytest.mark.parametrize(
    ("name", "changes", "missing"),
    [
        ("linko-mini", {"deck.values": 15, "deck.jokers": 3}, {"14": 4, "15": 4, "X": 1}),
        (
            "cool-runnings",
            {f"deck.{attack}": [] for attack in ATTACKS} | {"deck.rub": [-1] * 40, "deck.salt": [2] * 15},
            {"rub-1": 1},
        ),
    ],
)
def test_the_terminals_command_selects_the_missing_cards(name, changes, missing):
    variant = load_variant(name, changes)
    lines = edition(variant.game).poker_mapping(variant.rules, 1, 2).lines()
    only = re.search(r"pnp cards VARIANT --only (\S+)", "\n".join(lines))[1]
    faces = select(edition(variant.game).deck(variant, press_with(), 0), tuple(only.split(","))).faces
    assert {face.key: face.copies for face in faces} == missing


def test_the_dry_reference_shows_what_attacks_cost():
    def reference(costs):
        return made("cool-runnings", {"ice.dry": True, "dry.costs": costs}, 2, press_with())[1]

    assert reference([1] * 7) != reference([1] * 6 + [2])

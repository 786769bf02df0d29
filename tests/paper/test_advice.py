"""What a refusal or a notice says to try, works."""

import random
import re
from contextlib import suppress

import pytest
from PIL import Image

from pnp import load_variant
from pnp._notices import collecting
from pnp.games.cool_runnings.art.tile_sheets import tile_sheets
from pnp.paper.box import tuck_box
from pnp.paper.calibration import calibration_sheet
from pnp.paper.column import fitted_page, prose
from pnp.paper.settings import matching_flags
from pnp.paper.sheets import card_sheets
from pnp.paper.sizes import CARD_SIZES, PAPER_SIZES
from pnp.paper.theme import window_picture
from pnp_engine.core.errors import BadInput
from tests.paper.stand_ins import deck_of, press_with


def random_options(chance):
    def sides(named, low, high):
        def side():
            return chance.choice(
                [low, high, round(chance.uniform(low, 2 * low), 3), round(chance.uniform(low, high), 1)]
            )

        return chance.choice(list(named)) if chance.random() < 0.3 else f"{side()}x{side()}"

    return {
        "paper": sides(PAPER_SIZES, 90, chance.choice([130, 1200])),
        "size": sides(CARD_SIZES, 20, 400),
        "margin": chance.choice([0, 6.35, 50, round(chance.uniform(0, 50), 2)]),
        "bleed": chance.choice([None, 10, round(chance.uniform(0, 10), 2)]),
        "layout": chance.choice(["fronts", "duplex", "fold"]),
        "scale": chance.choice([(100, 100), (110, 110), (chance.uniform(90, 110), chance.uniform(90, 110))]),
    }


def cards(press):
    return card_sheets(deck_of(press, [1]), press)


def said(make, options):
    """The refusal, and the notices."""
    press = press_with(**options)
    with collecting() as notices:
        try:
            make(press)
        except BadInput as error:
            return str(error), ""
    return "", " ".join(map(str, notices))


def advised(text):
    found = re.findall(r"--(size|paper|margin) ((?:\w[\w.]*\w|\d)(?: or (?!less)\w+)*)", text)
    return [{key: value} for key, values in found for value in values.split(" or ")]


def test_no_size_below_the_least_is_advised():
    refusal, _ = said(cards, {"paper": "90x90", "size": "20x20", "margin": 40})
    assert {key for change in advised(refusal) for key in change} == {"paper"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("make", "tries"),
    [
        (cards, 400),
        (calibration_sheet, 25),
        (lambda press: fitted_page(press, lambda width: prose(press, "A", width)), 150),
    ],
    ids=["cards", "calibration", "page"],
)
def test_following_a_refusals_advice_ends_it(make, tries):
    chance, followed = random.Random(1), 0
    for options in (random_options(chance) for _ in range(tries)):
        if refusal := said(make, options)[0]:
            assert advised(refusal), options
            for change in advised(refusal):
                assert not said(make, options | change)[0], (options, refusal)
                followed += 1
    assert followed >= 5


@pytest.mark.parametrize("options", [{}, {"paper": "a5"}, {"paper": "a4", "scale": "110,110"}, {"paper": "100x200"}])
def test_the_paper_advised_for_the_track_is_enough(options):
    rules = load_variant("cool-runnings").rules
    options = {"margin": 30 if options.get("paper") == "100x200" else 50, **options}
    notices = said(lambda press: tile_sheets(rules, 2, press), options)[1]
    (change,) = advised(notices)
    assert said(lambda press: tile_sheets(rules, 2, press), options | change) == ("", "")


@pytest.mark.parametrize(("size", "helps"), [("30x30", True), ("90x90", False)])
def test_a_wider_margin_alone_is_advised_only_if_it_helps(size, helps):
    options = {"paper": "90x90", "size": size, "margin": 0}
    assert ("A wider --margin makes room" in said(cards, options)[1]) == helps
    assert any(said(cards, options | {"margin": margin}) == ("", "") for margin in range(51)) == helps


def test_some_paper_holds_a_box_for_the_largest_cards():
    def box(press):
        return tuck_box(deck_of(press, [100]), press, "2")

    options = {"size": "400x400", "margin": 50, "scale": "110,110"}
    assert "larger --paper" in said(box, options)[1]
    assert said(box, options | {"paper": "1200x1200"}) == ("", "")


def test_the_flags_for_further_cards_print_them():
    chance, followed = random.Random(2), 0
    for options in ({"paper": "90x90", "size": "80x80", "margin": 1}, *(random_options(chance) for _ in range(100))):
        with suppress(BadInput), collecting():
            cards(press := press_with(**options))
            assert not said(cards, dict(re.findall(r"--(\w+)=(\S+)", " ".join(matching_flags(press.settings, True)))))[
                0
            ]
            followed += 1
    assert followed >= 10


@pytest.mark.parametrize("width", [20, 20.06, 20.23, 63.5])
def test_a_picture_of_the_advised_size_is_sharp_enough(tmp_path, width):
    def notices_for(size):
        Image.new("RGB", size).save(tmp_path / "a.png")
        with collecting() as notices:
            window_picture(tmp_path / "a.png", press_with().settings, width, 30)
        return notices

    (notice,) = notices_for((10, 10))
    assert notices_for((notice.figures["wide"], notice.figures["high"])) == []

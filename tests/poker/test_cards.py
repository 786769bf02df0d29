import pytest
from PIL import ImageChops

from pnp.paper.raster import rasterise
from pnp.poker.cards import small_poker_card
from tests.poker.soundness import NAMES


def test_the_left_half_tells_every_card_from_the_others_without_colour():
    cards = [small_poker_card(name, "grey") for name in [*NAMES, "JOKER", "back"]]
    assert {(card.width, card.height) for card in cards} == {(10, 14)}
    assert len({card.name for card in cards}) == 54
    assert len({rasterise(card, 60, 84).crop((0, 0, 30, 84)).tobytes() for card in cards}) == 54


@pytest.mark.parametrize("name", ["10H", "JOKER", "back"])
def test_only_grey_ink_has_no_colour(name):
    for ink in ("colour", "low", "grey"):
        red, _, blue = rasterise(small_poker_card(name, ink), 60, 84).split()
        assert (ImageChops.difference(red, blue).getbbox() is None) == (ink == "grey")

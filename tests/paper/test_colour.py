import pytest
from hypothesis import given
from hypothesis import strategies as st

from pnp.paper.colour import contrast, grey, legible, luminance, mix, toned

COLOURS = st.binary(min_size=3, max_size=3).map(lambda channels: "#" + channels.hex())


def test_contrast_has_the_known_values():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#ffffff", "#767676") == pytest.approx(4.54, abs=0.01)


def test_mixing_and_toning():
    assert mix("#000000", "#ff8040", 0.25) == "#402010"
    assert [toned("#ff0000", share) for share in (-1, -0.5, 0, 1)] == ["#000000", "#800000", "#ff0000", "#ffffff"]


@given(COLOURS)
def test_grey_is_neutral_and_as_light(colour):
    assert len(set(bytes.fromhex(grey(colour)[1:]))) == 1
    assert luminance(grey(colour)) == pytest.approx(luminance(colour), abs=0.005)


@given(COLOURS, COLOURS)
def test_any_colour_can_be_made_legible_on_any_ground(colour, ground):
    assert contrast(legible(colour, ground), ground) >= 4.5


def test_a_legible_colour_is_left_alone():
    assert legible("#1769c4", "#ffffff") == "#1769c4"

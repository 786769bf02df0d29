from functools import cache
from itertools import combinations

import numpy as np
import pytest

from pnp.paper.drawing import INK, WHITE, Drawing, place
from pnp.paper.looks import looks
from pnp.paper.pictograms import ACROSS, ATTACK, BACKWARDS, SCENES, TEXT, pictogram, sign
from pnp.paper.raster import rasterise
from pnp_engine.games.registry import GAMES

STYLES = ("colour", "grey", "low", "sign")
PALETTE = ("#111111", "#222222", "#333333")


@cache
def pixels(name, style, side):
    shapes = sign(name, INK, WHITE) if style == "sign" else pictogram(name, "#c2255c", INK, style)
    drawing = Drawing(120, 120, (place(shapes, 60, 60),))
    return np.asarray(rasterise(drawing, side, side), float)


def test_every_step_of_every_game_has_a_pictogram_and_none_is_left_over():
    verbs = {step.name for game in GAMES.values() for step in game.vocabulary.steps}
    assert set(SCENES) == verbs | {TEXT, ATTACK, BACKWARDS}


@pytest.mark.parametrize("style", STYLES)
def test_no_two_are_alike_in_grey_at_the_size_of_a_corner(style):
    darkness = {name: 255 - pixels(name, style, 24).mean(axis=2) for name in SCENES}
    for one, other in combinations(SCENES, 2):
        differing = np.abs(darkness[one] - darkness[other]).sum()
        assert differing > 0.3 * np.maximum(darkness[one], darkness[other]).sum(), (one, other)


@pytest.mark.parametrize("name", SCENES)
def test_each_fills_its_disc_and_keeps_to_it(name):
    rows, columns = np.nonzero(pixels(name, "colour", 120).min(axis=2) < 200)
    assert 0.42 * ACROSS < np.hypot(rows - 59.5, columns - 59.5).max() < 0.54 * ACROSS


@pytest.mark.parametrize("name", SCENES)
def test_grey_is_grey_and_low_ink_takes_less(name):
    assert not np.ptp(pixels(name, "grey", 24), axis=2).any()
    assert (255 - pixels(name, "low", 24)).sum() < 0.8 * (255 - pixels(name, "colour", 24)).sum()


def test_kinds_with_the_same_first_step_get_letters_and_each_kind_a_colour_of_its_own():
    steps = {"a": "draw 1", "b": ["draw 2", "again"], "c": "reverse"}
    house = GAMES["linko"].standard.replace({f"card.{name}.do": do for name, do in steps.items()}).house
    found = looks(house, {"card.c.colour": PALETTE[1]}, PALETTE)
    assert [look[:2] for look in found.values()] == [("draw", "A"), ("draw", "B"), ("reverse", "")]
    assert found["c"].colour == PALETTE[1]
    assert {look.colour for look in found.values()} == set(PALETTE)

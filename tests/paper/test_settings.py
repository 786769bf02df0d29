from pathlib import Path, PurePath

import numpy as np
import pytest

from pnp import load_variant
from pnp.paper.settings import PRINT_OPTIONS, PrintSettings
from pnp_engine.core.errors import BadInput


@pytest.mark.parametrize("key", PRINT_OPTIONS)
def test_none_leaves_the_default(key):
    assert PrintSettings.of({key: None}) == PrintSettings()


@pytest.mark.parametrize(
    ("key", "passed", "typed"),
    [
        ("bleed", np.float32(3.175), "3.175"),
        ("margin", np.int64(5), "5"),
        ("margin", np.array(5.5), "5.5"),
        ("decks", np.uint8(3), "3"),
        ("decks", 3.0, "3"),
        ("jokers", np.float64(0), "0"),
        ("offset", np.array([1.1, -2], np.float32), "1.1,-2"),
        ("scale", (np.int32(101), 99.5), "101,99.5"),
        ("only", np.arange(7, 10), "7,8,9"),
        ("only", [7.0, "X"], "7,X"),
        ("booklet", np.True_, "yes"),
        ("paper", np.str_("a5"), "a5"),
        ("size", PrintSettings.of({"size": "50x60"}).size, "50x60"),
        ("font", [Path("a.ttf")], "a.ttf"),
        ("templates", PurePath("mine"), "mine"),
        ("lang", Path("sv.po"), "sv.po"),
    ],
)
def test_what_a_program_passes_is_read_like_what_a_person_types(key, passed, typed):
    assert PrintSettings.of({key: passed}) == PrintSettings.of({key: typed})


@pytest.mark.parametrize(
    ("key", "passed", "ending"),
    [
        ("decks", 2.5, "from 1 to 100, not 2.5."),
        ("decks", np.int64(500), "from 1 to 100, not 500."),
        ("decks", True, "not true."),
        ("bleed", np.nan, "not nan."),
        ("offset", (1, None), "must be a number, in mm, not null."),
        ("font", 3, "must be a path, not 3."),
        ("papr", None, "Did you mean paper?"),
    ],
)
def test_a_refusal_shows_the_value_and_carries_the_key(key, passed, ending):
    with pytest.raises(BadInput) as refusal:
        PrintSettings.of({key: passed})
    assert str(refusal.value).endswith(ending)
    assert [message.key for message in refusal.value.messages] == [f"print.{key}"]


def test_every_bad_option_is_reported():
    with pytest.raises(BadInput) as refusal:
        PrintSettings.of({"paper": "a44", "ink": "low", "lang": "xx", "size": "1x1"})
    assert [message.key for message in refusal.value.messages] == ["print.paper", "print.lang", "print.size"]


@pytest.mark.parametrize("key", ["print.bleed", "print.templates"])
def test_a_variant_cannot_state_none(key):
    with pytest.raises(BadInput, match=f"{key} needs a value"):
        load_variant("linko", {key: None})

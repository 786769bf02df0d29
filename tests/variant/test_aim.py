import pickle
import tomllib
from pathlib import Path

import pytest

from pnp.jobs.starter import write_starter
from pnp.variant.loading import load_variant, parse_assignments
from pnp.variant.writing import changes_text, kit_text
from tests.variant.files import BASE, load, refusal, write
from tests.variant.test_schema import errors

pytestmark = pytest.mark.usefixtures("folder")


@pytest.mark.parametrize("typed", ["aim.minutes = 7.5", "[aim]\nminutes = 7.5", 'Aim.Minutes = "7.5"'])
def test_an_aim_is_read_and_is_no_rule(typed):
    variant = load(BASE + typed)
    assert variant.aim_minutes == pickle.loads(pickle.dumps(variant)).aim_minutes == 7.5
    assert (variant.rules, variant.changes) == (variant.game.standard, {})


def test_an_aim_is_inherited_and_replaced():
    write(BASE + "aim.minutes = 10", "base.toml")
    assert load('extends = "base.toml"').aim_minutes == 10
    assert load_variant("base.toml", parse_assignments(["aim.minutes=40"])).aim_minutes == 40
    assert load_variant("linko").aim_minutes is None


@pytest.mark.parametrize("typed", ["0", "-5", "true", '"soon"', "[10]", "nan", "inf", "1e9"])
def test_an_aim_must_be_a_positive_number(typed):
    assert "aim.minutes must be a number of minutes above 0" in refusal(load, f"{BASE}aim.minutes = {typed}")


def test_a_stray_aim_is_pointed_home():
    assert "aim.minutes" in refusal(load, BASE + "minutes = 10")
    assert "aim.minutes" in refusal(load, BASE + "aim = 10")


@pytest.mark.parametrize(("changes", "version"), [({}, 1), ({"aim.minutes": 12.0}, 2)])
def test_every_written_file_keeps_the_aim_and_is_format_2_for_it(changes, version):
    variant = load_variant("linko", changes)
    write_starter("set.toml", "linko", changes)
    write_starter("loaded.toml", variant)
    starters = [Path(name).read_text(encoding="utf-8") for name in ("set.toml", "loaded.toml")]
    for text in (*starters, changes_text(variant, ""), kit_text(variant, {}, {})):
        assert (tomllib.loads(text)["format"], load(text).aim_minutes) == (version, variant.aim_minutes)
        assert errors(text) == []

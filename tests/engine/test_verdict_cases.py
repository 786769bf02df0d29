"""The labelled cases, on one seed. The benchmarks run them on three, with their remedies."""

import pytest

from pnp import check, load_variant
from pnp.variant.finding import bundled_names
from tests.engine.verdict_cases import labelled, variant_of

pytestmark = pytest.mark.slow


def verdicts(label):
    return {case["name"]: check(variant_of(case)).verdict for case in labelled(label)}


def test_broken_variants_fail():
    found = list(verdicts("broken").values())
    assert "pass" not in found and found.count("fail") >= 0.85 * len(found)


def test_sound_variants_pass_and_playable_ones_do_not_fail():
    sound = list(verdicts("sound").values())
    assert "fail" not in [*sound, *verdicts("playable").values()] and sound.count("warn") <= 1


@pytest.mark.parametrize("name", bundled_names())
def test_no_bundled_variant_fails(name):
    assert check(load_variant(name)).verdict != "fail"

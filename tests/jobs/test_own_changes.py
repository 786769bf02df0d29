"""A verdict on a variant of a variant is about what its author did."""

import pytest

import pnp

pytestmark = pytest.mark.slow


def test_the_cause_and_the_remedy_leave_the_childrens_game_as_it_is():
    own = {"rule.high-five": {"value": "5+", "do": "again"}, "players": [3]}
    result = pnp.check(pnp.load_variant("linko-kids", own))
    assert {found.cause for found in result.findings if found.verdict == "fail"} == {"rule.high-five"}
    assert all(key.startswith("rule.high-five.") for key in result.remedy.changes)


def test_a_step_that_the_game_has_no_use_for_is_named_and_its_rule_is_dropped():
    own = {"rule.hot": {"when": "land", "do": "melt 1"}, "card.rocket": {"do": "move 5", "copies": 2}, "players": [3]}
    result = pnp.check(pnp.load_variant("cool-runnings", own))
    (alarm,) = (found for found in result.findings if found.verdict == "warn")
    assert "Its step melt 1 does nothing with ice.dry = false." in alarm.message
    assert result.remedy.changes == {"rule.hot.off": True}

"""Remedies: near the variant, true to its idea, and tested."""

import json
from pathlib import Path

import pytest

from pnp import check, load_variant
from pnp_engine.games.linko.rules import LINKO
from pnp_engine.games.registry import GAMES
from pnp_engine.judge.softening import neighbours

CROWN = {"card.crown.do": "score 100", "card.crown.copies": 1}


def near(changes, game=LINKO, base=None):
    return neighbours(game, game.standard.replace(changes), game.standard.replace(base or {}), list(changes))


@pytest.mark.parametrize(
    "changes",
    [{"setup.hand": 12}, {"turn.may_pass": True}, {"score.seat_bonus": [0, -90]}, CROWN, {"deck.copies": [1] * 13}],
)
def test_no_neighbour_is_the_standard_game_with_or_without_something_else(changes):
    (part,) = LINKO.standard.replace(changes).parts()
    assert near(changes) and all(part in rules.parts() for rules in near(changes))


def test_a_neighbour_keeps_more_than_what_its_base_had_changed():
    found = near({"ice.dry": True, "dry.loss": 8}, GAMES["cool-runnings"], {"ice.dry": True})
    assert all(rules["dry.loss"] != 1 for rules in found)


def test_the_nearest_neighbours_come_first():
    hands = [rules["setup.hand"] for rules in near({"setup.hand": 33}) if list(rules.parts()) == ["setup.hand"]]
    assert hands == [28, 23, 18, 15, 14]


def test_only_amounts_are_made_smaller_in_a_step():
    game = GAMES["cool-runnings"]
    changes = {"card.hail-9.moves": [1], "rule.storm.when": "turn", "rule.storm.do": ["next suffer hail-9", "move -9"]}
    steps = {rules["rule.storm.do"] for rules in near(changes, game) if "rule.storm.do" in rules}
    assert ("next suffers hail-9", "move -2") in steps


@pytest.mark.parametrize(
    ("changes", "before", "kept"),
    [
        ({"setup.hand": 1}, "fail", "setup.hand"),
        (CROWN, "fail", "card.crown"),
        ({"setup.hand": 11, "rule.never.size": 20, "rule.never.do": "again"}, "warn", "setup.hand"),
    ],
)
def test_a_remedy_does_what_it_says_when_it_is_typed(pnp, changes, before, kept):
    result = check(load_variant("linko", changes, 2), games=500)
    assert result.verdict == before
    assert json.loads(json.dumps(result.remedy.changes)) == result.as_json()["remedy"]
    lines = [f"{key} = {json.dumps(value)}" for key, value in changes.items()]
    Path("mine.toml").write_text("\n".join(['extends = "linko"', "players = 2", *lines]), encoding="utf-8")
    sets = " ".join(f"--set '{text}'" for text in result.remedy_sets)
    mended = json.loads(pnp(f"check mine.toml {sets} --games 500 --json").stdout)
    assert mended["verdict"] == result.remedy.verdict not in ("fail", before)
    assert any(key.startswith(kept) for key in mended["changes"])


def test_a_variant_that_passes_needs_none_and_a_lone_dead_rule_has_none():
    assert check(load_variant("linko", None, 2), games=500).as_json()["remedy"] is None
    dead = check(load_variant("linko", {"rule.never.size": 20, "rule.never.do": "again"}, 2), games=500)
    assert (dead.verdict, dead.remedy) == ("warn", None)

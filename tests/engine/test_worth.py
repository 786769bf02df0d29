"""The line of each rule and card, and planted faults in them."""

import pytest

from pnp import check, load_variant
from pnp_engine.games.registry import GAMES
from pnp_engine.judge.selfplay import Arena
from pnp_engine.judge.trial import Trial
from pnp_engine.judge.worth import worth

CROWN = {"card.crown.do": "score 100", "card.crown.copies": 1}


def reading(changes, key, players=3, game="linko"):
    with Arena() as arena:
        trial = Trial.of(arena, GAMES[game], GAMES[game].standard.replace(changes), players, 1)
        return worth(trial, key, 1000, 3)


@pytest.mark.parametrize(
    ("game", "changes", "key"),
    [
        ("linko", CROWN, "card.crown"),
        ("linko", CROWN | {"card.crown.copies": 4, "card.crown.when": "instead"}, "card.crown"),
        (
            "linko",
            {"rule.jackpot.when": "scoring-set", "rule.jackpot.value": 7, "rule.jackpot.do": "score 90"},
            "rule.jackpot",
        ),
        ("linko", {"score.joker_in_hand": 40}, "score.joker_in_hand"),
        ("cool-runnings", {"card.rocket.do": ["move 9"] * 4, "card.rocket.copies": 2}, "card.rocket"),
    ],
)
def test_what_wins_by_itself_is_past_the_limit(game, changes, key):
    found = reading(changes, key, game=game)
    assert found.level == "fail" and found.seen.figures["wins"] > 0.85


def test_a_rule_for_those_who_win_anyway_gets_no_credit_for_that():
    found = reading({"rule.top.when": "scoring", "rule.top.most": "stack", "rule.top.do": "score 1"}, "rule.top")
    figures = found.seen.figures
    assert min(figures["wins"], figures["without"]) > 0.6
    assert found.level == "pass" and figures["low"] < 0.03 and figures["high"] < 0.1


def test_a_penalty_is_worth_less_than_nothing():
    assert (
        reading({"rule.tax.when": "snatch", "rule.tax.size": 1, "rule.tax.do": "score -2"}, "rule.tax").figure.high < 0
    )


def test_a_rule_of_several_steps_comes_up_once_each_time():
    figures = reading({"rule.hello.when": "start", "rule.hello.do": ["score 1", "draw 1"]}, "rule.hello").seen.figures
    assert figures == {"players": 3, "share": 1, "uses": 3}


def test_a_new_attack_is_counted_by_its_hits():
    changes = {"card.flame.moves": [1, 1, 1], "card.flame.melts": 90}
    assert reading(changes, "card.flame", 2, "cool-runnings").figure.low > 0.1


def test_each_played_rule_and_card_has_one_line():
    changes = {
        **{"rule.lucky.value": 7, "rule.lucky.do": "score 1", "rule.ban.size": 3, "rule.ban.do": "forbid"},
        **{"rule.sing.text": "Sing.", "rule.never.size": 20, "rule.never.do": "again", "card.gift.do": "score 2"},
    }
    lines = {one.key: one.message for one in check(load_variant("linko", changes, 2), games=400).part_lines}
    assert list(lines) == ["rule.lucky", "rule.ban", "rule.never", "card.gift"]
    assert "wins in 100" in lines["rule.lucky"] and "wins in 100" in lines["card.gift"]
    assert "makes a difference" in lines["rule.ban"] and "untested" in lines["rule.never"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "changes", "part"),
    [
        ("linko", CROWN, "card.crown"),
        ("linko", CROWN | {"teams.count": 2}, "card.crown"),
        ("linko", {"rule.rest.when": "instead", "rule.rest.do": "score 3"}, "rule.rest"),
        ("linko", {"rule.rest.when": "instead", "rule.rest.do": ["score 5", "draw 1"]}, "rule.rest"),
        ("linko", {"rule.mute.when": "turn", "rule.mute.seat": 1, "rule.mute.do": "next skip"}, "rule.mute"),
        ("linko", {"rule.mute.seat": 2, "rule.mute.do": "forbid", "match.games": 1}, "rule.mute"),
        ("cool-runnings", {"rule.mute.when": "turn", "rule.mute.seat": 1, "rule.mute.do": "next skip"}, "rule.mute"),
        ("cool-runnings-dry", {"card.doom.do": ["others melt 9"] * 4, "card.doom.copies": 2}, "card.doom"),
    ],
)
def test_a_planted_fault_fails_and_is_named(game, changes, part):
    harmless = {"rule.turn.when": "turn", "rule.turn.round": 3, "rule.turn.once": "game", "rule.turn.do": "reverse"}
    result = check(load_variant(game, changes | harmless, 4), games=1000)
    assert result.verdict == "fail"
    assert result.headlines("fail")[0].cause == part

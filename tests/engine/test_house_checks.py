"""Verdicts on planted house rules, cards, teams and matches."""

import pytest

from pnp_engine.games.linko.rules import LINKO
from pnp_engine.games.registry import GAMES
from pnp_engine.judge import parts
from pnp_engine.judge.checks import check
from pnp_engine.judge.dead_rules import dead_rule, suspects
from pnp_engine.judge.selfplay import Arena
from pnp_engine.judge.trial import Trial
from tests.engine.test_checks import example_game, found, levels

LUCKY = {"rule.lucky.value": 7, "rule.lucky.do": "score 1"}
GIFT = {"rule.gift.when": "start", "rule.gift.seat": 1, "rule.gift.do": "score 50"}
PAIRS = {"teams.count": 2}


@pytest.fixture(scope="module")
def arena():
    with Arena() as shared:
        yield shared


@pytest.fixture
def judge(arena):
    return lambda changes, players=2, games=400: check(
        arena, LINKO, LINKO.standard.replace(changes), (players,), 1, games
    )


@pytest.mark.slow
@pytest.mark.parametrize(("players", "more"), [(2, {}), (4, PAIRS), (4, {"match.games": 2})])
def test_a_rule_that_favours_a_seat_fails_and_is_named(judge, players, more):
    changes = LUCKY | GIFT | {"setup.row": 5, "rule.shout.when": "turn"} | more
    verdict = judge(changes, players)
    assert {(one.verdict, one.cause) for one in found(verdict, "worst-seat")} == {("fail", "rule.gift")}
    assert {one.cause for one in found(verdict, "seat-balance")} == {"rule.gift"}
    for finding in found(verdict, "seat-balance"):
        assert finding.figures["seat"] in example_game(changes, finding)["winners"]


def test_a_card_that_ruins_the_game_is_named(judge):
    verdict = judge(
        LUCKY | {"card.stop.do": "end", "card.stop.copies": 30, "rule.stop.do": "end", "rule.stop.size": 20}
    )
    assert {one.cause for one in found(verdict, "length")} == {"card.stop"}
    assert levels(verdict, "length")["expert"] == "fail"


@pytest.mark.parametrize(
    ("part", "changes", "is_dead"),
    [
        ("rule.lucky", LUCKY, False),
        ("rule.lucky", LUCKY | {"rule.lucky.value": 14}, True),
        ("rule.lucky", LUCKY | {"rule.lucky.seat": 3}, True),
        ("rule.lucky", LUCKY | {"rule.lucky.do": "reverse"}, True),
        ("rule.swap", {"rule.swap.do": "exchange"}, False),
        ("rule.swap", {"rule.swap.do": "exchange", "setup.row": 0}, True),
        ("rule.swap", {"rule.swap.do": "may exchange"}, False),
        ("rule.swap", {"rule.swap.do": "may exchange", "setup.row": 0}, True),
        ("rule.fresh", {"rule.fresh.do": "refresh", "rule.fresh.value": 3, "setup.row": 0}, True),
        ("card.swap", {"card.swap.do": "exchange"}, False),
        ("card.swap", {"card.swap.do": "exchange", "setup.row": 0}, True),
        ("card.swap", {"card.swap.do": "exchange", "card.swap.copies": 0}, True),
        ("card.shield", {"card.shield.when": "threat", "card.shield.do": "block"}, False),
        (
            "card.shield",
            {"card.shield.when": "threat", "card.shield.do": "block", "rule.safe.do": "protect"},
            True,
        ),
        ("match.games", {"match.games": 2}, False),
        ("match.points", {"match.points": 50}, False),
        ("match.points", {"match.points": 1, "score.going_out": 100, "score.seat_bonus": [50]}, True),
        ("score.ties", {"match.games": 2, "score.ties": "fewest-in-hand"}, True),
    ],
)
def test_a_part_that_changes_nothing_is_dead(arena, part, changes, is_dead):
    trial = Trial.of(arena, LINKO, LINKO.standard.replace(changes), 2, 1)
    (finding,) = dead_rule([trial], part, 1000, 2)
    assert (finding.verdict, finding.cause) == (("warn", part) if is_dead else ("pass", None))


def test_a_rule_that_never_fires_warns_and_a_text_does_not(judge):
    verdict = judge(LUCKY | {"rule.never.size": 20, "rule.never.do": "again", "rule.shout.when": "turn"}, games=1000)
    assert {one.key: one.verdict for one in found(verdict, "dead-rule")} == {"rule.lucky": "pass", "rule.never": "warn"}
    assert suspects(LINKO.standard.replace({"card.blank.copies": 2})) == []


def test_a_new_attack_is_undone_with_the_rules_that_name_it():
    game = GAMES["cool-runnings"]
    other = {"rule.turn.when": "turn", "rule.turn.do": "reverse"}
    rules = game.standard.replace(
        {"card.hail.moves": [1, 2], "rule.storm.when": "turn", "rule.storm.do": "next suffer hail"} | other
    )
    assert parts.disarmed(rules, "card.hail") == parts.without(rules, "card.hail") == game.standard.replace(other)
    assert parts.alone(rules, "rule.storm", game.standard) is None


@pytest.mark.slow
@pytest.mark.parametrize(("changes", "players"), [(PAIRS, 4), ({"match.games": "each"}, 3), ({"match.points": 30}, 2)])
def test_sound_teams_and_matches_do_not_fail(judge, changes, players):
    verdict = judge(changes, players)
    assert verdict.verdict != "fail"
    assert set(levels(verdict, "length").values()) == {"pass"}


def test_a_whole_team_is_skilled_and_chance_is_by_side(arena):
    trial = Trial.of(arena, LINKO, LINKO.standard.replace({"teams.count": 3, "deck.copies": 10}), 6, 1)
    assert trial.lineup("expert", "casual").bots == ("expert", "casual", "casual") * 2
    shares = [share.value for share in trial.seat_shares(300, "casual", 2)]
    assert shares[:3] == shares[3:] and sum(shares[:3]) == pytest.approx(1)
    assert (trial.chance, trial.standard.chance) == (1 / 3, 1 / 5)


def test_a_match_takes_the_minutes_of_all_its_games(arena):
    figures = Trial.of(arena, LINKO, LINKO.standard.replace({"match.games": 3}), 2, 1).figures(400, "casual", 2)
    one_game = Trial.of(arena, LINKO, LINKO.standard, 2, 1).minutes(400, "casual", 2).value
    assert figures.measures["match_games"].value == 3
    assert figures.measures["minutes"].value == pytest.approx(3 * one_game, rel=0.05)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "changes", "level"),
    [
        ("linko", {"setup.seat_cards": [-5]}, "warn"),
        ("linko", {"setup.seat_cards": [-12]}, "fail"),
        ("linko", {"setup.seat_cards": [-30], "setup.hand": 52}, "fail"),
        ("cool-runnings", {"ice.seat_bonus": [-90, 200]}, "fail"),
    ],
)
def test_a_handicap_may_tilt_a_game_and_may_not_decide_it(arena, game, changes, level):
    verdict = check(arena, GAMES[game], GAMES[game].standard.replace(changes), (2,), 1, 400)
    assert verdict.verdict == level
    assert any(one.verdict == level and one.cause in changes for one in found(verdict, "seat-balance"))


@pytest.mark.slow
def test_an_endless_rule_is_reported(judge):
    verdict = judge({"rule.rest.when": "instead", "rule.rest.do": "score 50", "setup.row": 5}, games=100)
    assert {one.cause for name in ("ends", "loop") for one in found(verdict, name) if one.alarm} == {"rule.rest"}
    assert verdict.verdict == "fail"

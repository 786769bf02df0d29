from typing import get_args

import pytest

from pnp.results.wording import sentence
from pnp_engine.games.registry import GAMES
from pnp_engine.judge.verdict import Observation, What

GAME = GAMES["cool-runnings"]
FOR_FIVE = {"value": 0.25, "players": 5}
WINS = {"share": 0.5, "chance": 0.2}
CASES = [
    ("all-end", {"games": 4000}, "All 4,000 five-player games came to an end."),
    ("endless", {"share": 0.0001}, "Under 0.1% of five-player games go on and on without ending."),
    ("cannot-stall", {}, "Players who tried to stall could not keep five-player games going."),
    ("can-stall", {"share": 0.5}, "Players who try to stall keep 50% of five-player games from ending."),
    ("best-seat", {"seat": 1, "share": 0.3, "usual": None}, "The second player wins 30% of five-player games."),
    (
        "best-seat",
        {"players": 7, "seat": 1, "share": 0.3, "usual": FOR_FIVE | {"seat": 0}},
        "The second player wins 30% of seven-player games (the first wins 25% in the standard game for five).",
    ),
    (
        "skilled-wins",
        WINS | {"opponent": "random", "usual": FOR_FIVE},
        "A skilled player wins 50% of five-player games against random ones (25% in the standard game); "
        "luck alone gives 20%.",
    ),
    (
        "plan-wins",
        WINS | {"plan": "only-move", "usual": None},
        'A player whose plan is "only ever move" wins 50% of five-player games against skilled ones; '
        "luck alone gives 20%.",
    ),
    (
        "ties",
        {"share": 0.9999, "usual": FOR_FIVE},
        "Over 99.9% of five-player games end in a tie (25% in the standard game).",
    ),
    ("length", {"turns": 1.2, "usual": None}, "Five-player games last 1 turn."),
    (
        "length",
        {"players": 7, "turns": 20.4, "usual": {"value": 30.6, "players": 5}},
        "Seven-player games last 20 turns (31 in the standard game for five).",
    ),
    (
        "length-aimed",
        {"minutes": 30.6, "aim": 10},
        "Five-player games take about 31 minutes, and the aim is 10.",
    ),
    (
        "worst-seat",
        {"seat": 4, "share": 0.02, "chance": 0.2},
        "The fifth player wins 2% of five-player games, where 20% is even.",
    ),
    (
        "bots-lost",
        {"share": 0.1, "chance": 0.2, "opponent": "casual", "usual": FOR_FIVE},
        "A skilled player wins only 10% of five-player games against casual ones, where luck alone gives 20%, "
        "so the bots cannot say whether skill counts.",
    ),
    (
        "plan-and-skill",
        WINS | {"plan": "only-move", "usual": FOR_FIVE},
        'The plan "only ever move" wins 50% of five-player games against skilled players, where luck alone gives 20%, '
        "but skilled play beats that plan too, so the bots cannot say which is better.",
    ),
    (
        "hallmarks",
        {"share": 0.05, "usual": FOR_FIVE},
        f"In five-player games, a skilled player {GAME.hallmark} in 5% of turns (25% in the standard game).",
    ),
    (
        "goal-given-up",
        {"share": 0.05, "tried": 0.1},
        "Among skilled players, 5% of five-player games end because a piece crosses the finish line, "
        "and 10% if one player goes straight for that.",
    ),
    (
        "contact",
        {"part": 0, "clashes": 9.04, "usual": FOR_FIVE},
        "Five-player games have 9.0 attacks, and nothing that players do to each other has an effect.",
    ),
    ("knock-outs", {"share": 0.5}, "In 50% of five-player games, somebody never gets a second turn."),
    (
        "rule-untested",
        {},
        "Casual and skilled players never used track.tiles = 3 in five-player games, so it is untested.",
    ),
    (
        "part-comes-up",
        {"share": 0},
        "Skilled players never met or used track.tiles in five-player games, so its worth is untested.",
    ),
    (
        "part-worth",
        {"share": 0.5, "uses": 1, "wins": 0.3, "without": 0.2, "low": 0.08, "high": 0.12},
        "track.tiles comes up in 50% of five-player games (2.0 times in each of those). The player who has it most "
        "often wins 30%, and would win 20% if it did nothing. So it is worth +8 to +12 wins in 100 games.",
    ),
    ("length-unknown", {}, "Five-player games end too rarely to tell their length."),
    ("rule-needed", {}, "Five-player games could not be dealt without track.tiles = 3."),
    ("rule-matters", {"share": 0.5}, "track.tiles = 3 makes a difference in 50% of five-player games."),
    ("rule-idle", {"games": 1200}, "track.tiles = 3 made no difference in any of 1,200 five-player games."),
    (
        "holds-if",
        {"what_if": 0, "ends": {"finish": 0.75, "melted": 0.25}},
        "With slower melting, the verdict on five-player games is the same "
        "(they end: 75% when a piece crosses the finish line, 25% when the other cubes have melted).",
    ),
    (
        "differs-if",
        {"what_if": 1, "instead": {"what": "ties", "figures": {"players": 2, "share": 0.2, "usual": None}}},
        "The verdict depends on an assumption. With faster melting: 20% of two-player games end in a tie.",
    ),
    (
        "first-seat-ahead",
        {"tables": [{"players": 2, "share": 0.55}, {"players": 3, "share": 0.4}]},
        "Even in the standard game the first player wins more than their share (55% with two, 40% with three), "
        "so play several games and let everyone start once.",
    ),
]


@pytest.mark.parametrize(("what", "figures", "english"), CASES)
def test_an_observation_is_put_into_words(what, figures, english):
    rules = GAME.standard.replace({"track.tiles": 3})
    assert str(sentence(Observation(what, {"players": 5} | figures), GAME, rules, "track.tiles")) == english


def test_all_that_can_be_observed_has_a_case():
    assert {what for what, _, _ in CASES} == set(get_args(What))

"""The engine against the plain model. For a longer run: python -m tests.engine.linko.test_model GAMES"""

import json
import random
import sys
from collections import Counter

import pytest

from pnp_engine.games.linko.rules import LINKO
from pnp_engine.games.linko.table import LinkoTable
from tests.engine.linko.model import STANDARD, Model, casual, rank, rising
from tests.engine.open_table import opened
from tests.engine.random_rules import random_rules

RARE_SITUATIONS = {
    "card leaves the game",
    "discard onto an empty deck",
    "end by hand",
    "end by supply",
    "end by unfinished",
    "final round cut short",
    "free draw declined",
    "ghost empties the supply",
    "last set wins cards",
    "out after a snatch",
    "over before a turn",
    "pair drawn",
    "pair on a joker",
    "pass",
    "reshuffle",
    "reshuffle for the ghost",
    "second player out",
    "snatch from a player who is out",
    "supply ends mid-draw",
}


def model_of(table):
    start = table.record()
    return Model(start["rules"], start["players"], start["deck"])


def assert_same(table, model):
    assert sorted(map(json.dumps, table.legal())) == sorted(map(json.dumps, model.legal))
    assert [table.hand(seat) for seat in range(table.players)] == [rising(hand) for hand in model.hands]
    assert [table.stack(seat) for seat in range(table.players)] == model.stacks
    assert table.row == sorted(model.row, key=lambda place: (rank(place[0]), len(place), rank(place[-1])))
    assert (table.ghost, table.discards) == (rising(model.ghost), rising(model.discards))
    assert (table.deck_size, table.turns, table.end) == (len(model.deck), model.turns, model.end)
    assert table.result()[0] == model.scores()


def play_both(seed):
    """One game under random options. Returns the rare situations that it met."""
    rng = random.Random(seed)
    rules, players = random_rules(LINKO, rng)
    bots = rng.choices(["random", "random", "casual", "expert", "largest-set", "never-keep"], k=players)
    # The other bots find their way out of a circle, and so never meet the turn cap.
    if seed % 20 == 19:
        bots = ["stall"] * players
    table = opened(LinkoTable(rules, players, seed))
    model = model_of(table)
    while not model.end:
        # A game that goes round in circles shows nothing new, so most of its states are skipped.
        if len(table.moves) < 150 or len(table.moves) % 20 == 0:
            assert_same(table, model)
        done = len(table.moves)
        table.apply(table.suggest(bots[table.seat]))
        for entry in table.moves[done:]:
            model.apply(entry)
        assert not model.shuffle_due
    assert_same(table, model)
    assert table.result() == (model.scores(), model.winners())
    (outcome,) = LINKO.engine().play(rules, bots, seed, 0, 1, False)
    assert (outcome["turns"], outcome["clashes"]) == (model.turns, model.snatches)
    return model.met


def situations_met(games):
    met = Counter()
    for seed in range(games):
        try:
            met.update(play_both(seed))
        except AssertionError as error:
            error.add_note(f"In play_both({seed}), under {random_rules(LINKO, random.Random(seed))}")
            raise
    return met


def test_the_standard_game_has_the_models_options():
    assert LinkoTable(LINKO.standard, 2).record()["rules"] == STANDARD


@pytest.mark.slow
def test_engine_and_model_agree_move_for_move_under_random_options():
    assert situations_met(400).keys() == RARE_SITUATIONS


@pytest.mark.parametrize("players", LINKO.standard_players)
def test_casual_plays_as_the_model_says(players):
    for number in range(100):
        table = opened(LinkoTable(LINKO.standard, players, number=number))
        model = model_of(table)
        table.finish(["casual"] * players)
        for move in table.moves:
            assert move == casual(model)
            model.apply(move)
        assert_same(table, model)


if __name__ == "__main__":
    print(situations_met(int(sys.argv[1])))

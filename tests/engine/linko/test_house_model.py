"""The engine against the plain model, under random house rules.

For a longer run: python -m tests.engine.linko.test_house_model GAMES
"""

import random
import sys
from collections import Counter

import pytest

from pnp_engine.games.linko.engine import LinkoEngine
from pnp_engine.games.linko.rules import LINKO
from pnp_engine.games.linko.table import LinkoTable
from tests.engine.linko.model import HOUSE_SITUATIONS, Model, rising
from tests.engine.linko.test_model import assert_same
from tests.engine.open_table import opened
from tests.engine.random_rules import random_house_mix
from tests.engine.replaying import replayed

BOTS = ["random", "random", "random", "random", "casual", "expert", "largest-set", "never-keep", "stall"]


def play_both(seed):
    """One game. Returns the rare situations that it met."""
    rng = random.Random(seed)
    rules, players = random_house_mix(LINKO, rng)
    bots = rng.choices(BOTS, k=players)
    table = opened(LinkoTable(rules, players, seed))
    start = table.record()
    model, done = Model(start["rules"], players, start["deck"], start.get("order", ())), 0
    while True:
        for entry in table.moves[done:]:
            model.apply(entry)
        done = len(table.moves)
        assert not model.shuffle_due and not model.taken_due
        # A game that goes round in circles shows nothing new, so most of its states are skipped.
        if model.end or done < 40 or done % 25 == 0:
            assert_same(table, model)
            assert table.banked == list(map(rising, model.banked))
        if model.end:
            break
        table.apply(table.suggest(bots[table.seat]))
    assert table.result() == (model.scores(), model.winners())
    (outcome,) = LinkoEngine().play(rules, bots, seed, 0, 1, False)
    assert (outcome["turns"], outcome["clashes"]) == (model.turns, model.snatches)
    assert (outcome["scores"][:players].tolist(), LINKO.end_names[outcome["end"]]) == (model.scores(), model.end)
    if seed % 10 == 0 and done < 500:
        twin = LinkoTable(rules, players, seed)
        twin.finish(bots)
        assert twin.record() == table.record() == replayed(table.record()).record()
    return model.met


def situations_met(seeds):
    met = Counter()
    for seed in seeds:
        try:
            met.update(play_both(seed))
        except Exception as error:
            error.add_note(f"In play_both({seed}), under {random_house_mix(LINKO, random.Random(seed))}")
            raise
    return met


@pytest.mark.slow
def test_engine_and_model_agree_move_for_move_under_random_house_rules():
    met = situations_met(range(400))
    words = {f"event {event.name}" for event in LINKO.vocabulary.events}
    words |= {f"condition {word.name}" for word in LINKO.vocabulary.conditions}
    assert words <= met.keys()
    assert len(HOUSE_SITUATIONS & met.keys()) > 0.9 * len(HOUSE_SITUATIONS)


if __name__ == "__main__":
    print("Not met:", HOUSE_SITUATIONS - situations_met(range(int(sys.argv[1]))).keys())

"""The engine against the plain model, move for move."""

import json
import random
from functools import cache

import pytest

from pnp_engine.games.cool_runnings import engine
from pnp_engine.games.cool_runnings.rules import COOL_RUNNINGS
from pnp_engine.games.cool_runnings.vocabulary import VOCABULARY
from tests.engine.cool_runnings.model import Model
from tests.engine.cool_runnings.random_house import worst_house
from tests.engine.cool_runnings.tables import STANDARD, rules_with
from tests.engine.random_rules import random_house_mix
from tests.engine.replaying import replayed

BOTS = ["random"] * 4 + [bot for bot in COOL_RUNNINGS.bots if bot != "planner"]
SEEDS = range(120)


def mixed_rules(rng):
    rules, players = random_house_mix(COOL_RUNNINGS, rng)
    if rng.randrange(2):
        # Longer games than small packs and tracks give.
        rules = rules.undo("ice.minutes", "ice.attacks", "dry.tokens", "dry.costs", "track.tiles", "track.layouts")
    return rules, players


def open_table(view):
    hands = [sorted(map(str, hand)) for hand in view.hands]
    return (
        hands,
        sorted(map(str, view.discards)),
        view.positions,
        view.racing,
        view.spare_cubes,
        view.turns,
        view.seconds,
    )


def assert_agrees(rules, bots, seed, most):
    """Returns the model."""
    table, views = engine.ENGINE.deal(rules, len(bots), seed, 1), []
    while not table.end and len(views) < most:
        views.append(table.view(None))
        table.apply(table.suggest(bots[table.seat]))
    views += [] if table.end else [table.view(None)]
    coming = iter(views)

    def watch(model, legal):
        view = next(coming)
        assert sorted(map(json.dumps, legal)) == sorted(map(json.dumps, view.legal))
        piles = [sorted(hand) for hand in model.hands], sorted(model.discards)
        assert (*piles, model.positions, sorted(model.racing), model.spare, model.turns, model.seconds) == open_table(
            view
        )
        assert [ice / (1 if model.dry else model.cube // 100) for ice in model.ice] == view.ice

    record = json.loads(json.dumps(table.record()))
    model = Model(record, watch).play()
    assert (model.end, model.winners, model.seconds) == (table.end, table.winners(), table.view(None).seconds)
    if table.end:
        assert table.end == "melted" or model.positions == table.scores()
        # The second of two games, so that anything left over from the first would show.
        outcome = engine.ENGINE.play(rules, bots, seed, 0, 2, False)[1]
        assert (outcome["decisions"], outcome["effort"], outcome["turns"]) == (len(views), model.seconds, model.turns)
        assert outcome["winners"] == sum(1 << seat for seat in model.winners)
        assert outcome["sides"] == COOL_RUNNINGS.sides(rules, len(bots))
        assert replayed(record).record() == table.record()
    return model


@cache
def words_played(seed):
    rng = random.Random(seed)
    rules, players = mixed_rules(rng)
    return assert_agrees(rules, rng.choices(BOTS, k=players), seed, most=100).seen


@pytest.mark.slow
@pytest.mark.parametrize("first", SEEDS[::20])
def test_any_mix_plays_as_in_the_model_as_in_bulk_and_replays(first):
    for seed in range(first, first + 20):
        words_played(seed)


@pytest.mark.slow
def test_those_mixes_play_every_word():
    words = {word.name for word in (*VOCABULARY.events, *VOCABULARY.conditions, *VOCABULARY.steps)}
    assert {"once", *words} <= set().union(*map(words_played, SEEDS))


@pytest.mark.parametrize(
    "steps",
    [
        ["all draw 30", "take 30 from next", "rotate", "swap with anyone"],
        ["all move 9", "all suffer guess", "all move -9", "all skip"],
        ["all draw 30", "all discard 30", "give 30 to next", "reverse"],
    ],
)
def test_the_most_that_rules_can_do_overruns_nothing(steps):
    lava = {"track.layouts": ["lava +1 lava lava -1 lava lava lava"] * 12, "track.tiles": 12}
    rules = STANDARD.replace({**worst_house(steps), **lava, "setup.hand": 12, "ice.cubes": 9, "track.occupied": "bump"})
    assert COOL_RUNNINGS.problem(rules, 6) is None
    assert assert_agrees(rules, ["random", "expert", "casual", "stall", "only-move", "random"], 1, most=40).seen


@pytest.mark.slow
def test_an_endless_game_stops_at_the_turn_cap():
    rules = rules_with(
        **{
            "dry.costs": [0] * 7,
            "turn.counters": False,
            "rule.home.when": "turn",
            "rule.home.do": ["all move -9", "reverse"],
        }
    )
    assert assert_agrees(rules, ["stall"] * 2, 1, most=5000).turns == 1000


def test_an_endless_chain_of_counters_stops_the_game():
    pack = {key: [] for key in STANDARD if key.startswith("deck.")} | {"deck.bath": [1] * 9}
    rules = rules_with(**pack, **{"rule.more.when": "counter", "rule.more.do": "draw 1"})
    model = assert_agrees(rules, ["only-attack"] * 2, 1, most=200)
    assert (model.end, model.turns) == ("unfinished", 1)

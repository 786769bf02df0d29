import random

import numpy as np
import pytest

from pnp_engine.cool_runnings import engine
from pnp_engine.cool_runnings.notation import stack
from pnp_engine.cool_runnings.rules import COOL_RUNNINGS
from tests.engine.cool_runnings.tables import STANDARD, play, table_with


def redeal_hidden_cards(table, shuffler):
    """And the dice, which would tell of the rolls and shuffles to come."""
    state = table._state
    hands = [state["hands"][seat] for seat in range(table.players) if seat != table.seat]
    hidden = [*table.deck, *(card for seat in range(table.players) if seat != table.seat for card in table.hand(seat))]
    names = [str(card) for card in shuffler.sample(hidden, len(hidden))]
    for pile in (state["deck"], *hands):
        stack(pile, [names.pop() for _ in range(pile["size"])], "A pile")
    for hand in hands:
        hand["cards"][: hand["size"]].sort()
    for dice in ("card_dice", "other_dice"):
        state[dice]["state"] = shuffler.getrandbits(60)


@pytest.mark.parametrize("bot", COOL_RUNNINGS.bots)
def test_no_bot_sees_a_hidden_card(bot):
    shuffler, table, twin = random.Random(1), engine.deal(STANDARD, 3, 1, 0), engine.deal(STANDARD, 3, 1, 0)
    while not table.end:
        twin._state = table._state.copy()
        twin._table = twin._state["table"]
        redeal_hidden_cards(twin, shuffler)
        assert twin.suggest(bot) == table.suggest(bot)
        table.apply(shuffler.choice(table.legal()))


@pytest.mark.parametrize("bot", ["casual", "expert", "planner"])
def test_a_bot_takes_a_win(bot):
    table = table_with("rub+3 bath+1", "", at=[6, 7])
    move = table.suggest(bot)
    table.apply(move)
    assert table.winners == [0]


@pytest.mark.parametrize("bot", ["casual", "expert", "planner"])
def test_a_bot_counters_an_attack_that_would_melt_it(bot):
    table = table_with("salt+1", "salt+2", ice=[10, 3])
    play(table, "salt+1", attack=1)
    assert table.suggest(bot) == {"seat": 1, "card": "salt+2", "counter": 0}


def test_the_staller_turns_a_win_down():
    table = table_with("rub+3 bath+3", "", at=[7, 8])
    table.apply(table.suggest("stall"))
    assert table.end is None


@pytest.mark.parametrize(("plan", "shunned"), [("only-move", "attack"), ("only-attack", "move")])
def test_a_plan_keeps_to_its_half_of_the_cards(plan, shunned):
    table = engine.deal(STANDARD.replace({"spaces.ice": "off"}), 3, 1, 0)
    table.finish([plan] * 3)
    assert not any(shunned in move for move in table.moves)


def test_the_planner_beats_the_expert():
    games = 50
    winners = engine.play(STANDARD, ["planner", "expert"], 1, 0, games, rotate=True)["winners"]
    assert np.mean(winners == 1 << np.arange(games) % 2) > 0.5

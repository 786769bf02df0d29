import random

import numpy as np
import pytest

from pnp_engine.games.cool_runnings import engine
from pnp_engine.games.cool_runnings.rules import COOL_RUNNINGS
from tests.engine.cool_runnings.tables import CARDS, HOUSE, RULES, STANDARD, TRACK, deck_of, play, table_with
from tests.engine.open_table import opened
from tests.engine.random_rules import random_house_mix


def redeal_hidden_cards(table, shuffler):
    """And the dice, which would tell of the rolls and shuffles to come."""
    state = table._state
    hands = [state["hands"][seat] for seat in range(table.players) if seat != table.seat]
    hidden = [
        *deck_of(table),
        *(card for seat in range(table.players) if seat != table.seat for card in table.hand(seat)),
    ]
    names = [str(card) for card in shuffler.sample(hidden, len(hidden))]
    for pile in (state["deck"], *hands):
        table._notation.stack(pile, [names.pop() for _ in range(pile["size"])], "A pile")
    for hand in hands:
        hand["cards"][: hand["size"]].sort()
    for dice in ("card_dice", "other_dice"):
        state[dice]["state"] = shuffler.getrandbits(60)


@pytest.mark.slow
@pytest.mark.parametrize("bot", COOL_RUNNINGS.bots)
@pytest.mark.parametrize("rules", [STANDARD, HOUSE], ids=["standard", "house"])
def test_no_bot_sees_a_hidden_card(bot, rules):
    shuffler, table, twin = random.Random(1), *(opened(engine.ENGINE.deal(rules, 3, 1, 0)) for _ in range(2))
    # The planner is slow, and games with house rules are long.
    while not table.end and len(table.moves) < (8 if (bot, rules) == ("planner", HOUSE) else 150):
        twin._state = table._state.clone()
        redeal_hidden_cards(twin, shuffler)
        assert twin.suggest(bot) == table.suggest(bot)
        table.apply(shuffler.choice(table.legal()))


@pytest.mark.parametrize("bot", ["casual", "expert", "planner"])
def test_a_bot_takes_a_win(bot):
    table = table_with("rub+3 bath+1", "", at=[6, 7])
    move = table.suggest(bot)
    table.apply(move)
    assert table.winners() == [0]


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
    table = opened(engine.ENGINE.deal(STANDARD.replace({"spaces.ice": "off"}), 3, 1, 0))
    table.finish([plan] * 3)
    assert not any(shunned in move for move in table.moves)


@pytest.mark.slow
def test_the_planner_beats_the_expert():
    games = 50
    winners = engine.ENGINE.play(STANDARD, ["planner", "expert"], 1, 0, games, rotate=True)["winners"]
    assert np.mean(winners == 1 << np.arange(games) % 2) > 0.5


@pytest.mark.parametrize("rival", ["random", "casual"])
@pytest.mark.parametrize("changes", [CARDS, RULES, TRACK, {"track.finish": "exact"}, {"teams.count": 2, **CARDS}])
def test_the_expert_wins_under_house_rules(changes, rival):
    games, bots = 400, ["expert", rival] * changes.get("teams.count", 1)
    winners = engine.ENGINE.play(STANDARD.replace(changes), bots, 1, 0, games, rotate=True)["winners"]
    assert np.mean(winners >> np.arange(games) % 2 & 1) > 0.6


@pytest.mark.parametrize("bot", ["casual", "expert", "planner"])
def test_a_bot_wins_for_its_team_and_by_a_special_card(bot):
    table = table_with("rub+3 bath+1", "", "", "", at=[0, 6, 7, 0], teams__count=2)
    table.apply(table.suggest(bot))
    assert table.winners() == [0, 2]
    assert table_with("dash rub+1", "", at=[5, 8], **CARDS).suggest(bot) == {"seat": 0, "card": "dash"}


@pytest.mark.parametrize("bot", ["casual", "expert", "planner", "stall"])
def test_a_bot_blocks_an_attack_that_would_melt_it(bot):
    table = table_with("salt+1", "shield", ice=[10, 3], **CARDS)
    play(table, "salt+1", attack=1)
    assert table.suggest(bot) == {"seat": 1, "answer": "shield"}


@pytest.mark.parametrize(("do", "wanted"), [("may move 3", True), ("may move -3", False), ("may suffer salt", False)])
def test_the_expert_takes_an_option_that_helps_it(do, wanted):
    table = table_with("", "", at=[4, 0], **{"rule.r.when": "turn", "rule.r.do": do})
    assert table.suggest("expert")["may"] == wanted


def test_the_expert_sees_that_a_rule_would_win():
    table = table_with("rub+1 bath+3", "", **{"rule.r.when": "land", "rule.r.steps": 1, "rule.r.do": "move 9"})
    assert table.suggest("expert") == {"seat": 0, "card": "rub+1", "move": 0}


@pytest.mark.parametrize("bot", COOL_RUNNINGS.bots)
@pytest.mark.parametrize("changes", [{}, {**CARDS, **RULES, **TRACK}], ids=["standard", "house"])
def test_what_never_fires_changes_no_game(bot, changes):
    dead = {"card.a.do": "rotate", "card.a.copies": 0, "card.b.moves": []}
    for event in COOL_RUNNINGS.vocabulary.events:
        dead |= {
            f"rule.{event.name}.{key}": value for key, value in {"when": event.name, "hand": 99, "do": "move 9"}.items()
        }
    bots, games = [bot, "expert"], 1 if bot == "planner" else 50
    one, other = (
        engine.ENGINE.play(STANDARD.replace(keys), bots, 1, 0, games, False) for keys in (changes, dead | changes)
    )
    assert one.tobytes() == other.tobytes()


@pytest.mark.parametrize("teams", [0, 2])
@pytest.mark.parametrize(("do", "low", "high"), [("draw 1", 0, 0.05), ("freeze 1", 0, 0.2), ("move 9", 0.5, 1)])
def test_the_expert_spends_turns_on_a_rule_as_far_as_it_is_worth_them(do, low, high, teams):
    rules, turns = (
        STANDARD.replace({"ice.dry": True, "teams.count": teams, "rule.r.when": "instead", "rule.r.do": do}),
        [],
    )
    for number in range(4):
        table = engine.ENGINE.deal(rules, 4, 1, number)
        table.finish(["expert"] * 4)
        turns += ["instead" in move for move in table.moves if move.keys() & {"instead", "move", "attack"}]
    assert low <= np.mean(turns) <= high


@pytest.mark.parametrize("seed", range(8))
def test_the_planner_makes_legal_moves_under_any_house_rules(seed):
    rules, players = random_house_mix(COOL_RUNNINGS, random.Random(seed))
    table = engine.ENGINE.deal(rules, players, seed, 0)
    for bot in ["random"] * seed + ["planner"] * 2:
        if not table.end:
            move = table.suggest(bot)
            assert move in table.legal()
            table.apply(move)


@pytest.mark.parametrize("bot", ["casual", "expert"])
def test_a_bot_does_not_rest_for_ever(bot):
    rules = STANDARD.replace({"ice.dry": True, "rule.rest.when": "instead", "rule.rest.do": "freeze 2"})
    assert np.median(engine.ENGINE.play(rules, [bot] * 3, 1, 0, 50, False)["turns"]) < 300

"""The bots under house rules."""

import random
from collections import Counter

import pytest

from pnp_engine.games.linko.rules import LINKO
from pnp_engine.games.linko.state import SLOTS
from pnp_engine.games.linko.table import LinkoTable
from pnp_engine.judge.selfplay import Arena, Lineup
from tests.engine.linko.position_script import position, rule, special
from tests.engine.random_rules import random_house_mix

THINKERS = ["casual", "expert", "planner"]
THIEF, SHIELD = special("thief", "take 1 from anyone"), special("shield", "block", when="threat")


def table_at(hands, rules, *moves, **piles):
    start = position("", hands, rules, **piles)
    table = LinkoTable(LINKO.standard.replace(start.rules), start.players, deck=start.deck)
    for move in moves:
        table.apply({"seat": table.seat, **move})
    return table


CHOICES = {
    "cards": lambda: table_at("2 2 X thief thief bomb | 1", THIEF | special("bomb", "skip", when="instead")),
    "runs": lambda: table_at("2 3 3 4 5 7 8 thief | 1", THIEF | {"turn.runs": 2, "turn.max_set": 3}),
    "forbidden": lambda: table_at("2 2 2 5 X | 1", rule("forbid", size=2) | rule("score 1", "rest", when="instead")),
    "nearly all forbidden": lambda: table_at(f"{'2 ' * 20}{'X ' * 9}| 1", rule("forbid", size="1-27")),
    "only special cards": lambda: table_at("thief shield shield | 1", THIEF | SHIELD | {"turn.may_pass": True}),
    "a discard": lambda: table_at("2 2 7 X thief | 1", THIEF | rule("discard 1", when="start")),
    "an answer": lambda: table_at("2 3 shield | 9 1", SHIELD, {"play": [2]}, {"play": [9]}),
    "the row alone": lambda: table_at("2 | 1", rule("draw 1 from row", when="start"), row="1 1 2 X"),
}


@pytest.mark.parametrize("name", CHOICES)
def test_random_is_uniform_over_the_distinct_options(name):
    table, each = CHOICES[name](), 200
    legal = list(map(str, table.legal()))
    chosen = Counter(str(table.suggest("random")) for _ in range(each * len(legal)))
    assert len(legal) > 1 and chosen.keys() == set(legal)
    assert all(abs(count - each) < 4 * each**0.5 for count in chosen.values())


def redeal_hidden_cards(table, rng):
    """All that the deciding seat cannot know: the others' unknown cards, the deck and the dice."""
    state, others = table._state, [seat for seat in range(table.players) if seat != table.seat]
    hidden, sizes = state.deck[: state.board.deck_size].tolist(), {}
    for seat in others:
        unknown = state.hands[seat].count - state.board.seats[seat].known.count
        assert unknown.min() >= 0
        hidden += [value for value in range(SLOTS) for _ in range(unknown[value])]
        sizes[seat] = unknown.sum()
    rng.shuffle(hidden)
    for seat in others:
        state.hands[seat] = state.board.seats[seat].known
        for value in (hidden.pop() for _ in range(sizes[seat])):
            hand = state.hands[seat]
            hand.count[value] += 1
            hand.size, hand.held = hand.size + 1, hand.held | 1 << value
    state.deck[: len(hidden)], state.dice.state = hidden, rng.getrandbits(60)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(25))
def test_every_bot_moves_legally_and_sees_no_hidden_card(seed):
    rng = random.Random(seed)
    table = LinkoTable(*random_house_mix(LINKO, rng), seed)
    while not table.end and len(table.moves) < 30:
        twin = table.clone()
        redeal_hidden_cards(twin, rng)
        for bot in LINKO.bots:
            if bot != "planner" or rng.random() < 0.1:
                move = table.suggest(bot)
                assert move in table.legal() and move == twin.suggest(bot), bot
        table.apply(table.suggest("random"))


@pytest.mark.parametrize("bot", [bot for bot in LINKO.bots if bot != "planner"])
@pytest.mark.parametrize("changes", [{}, {"turn.may_pass": True, "turn.max_set": 2, "setup.ghost": 5}])
def test_rules_that_never_fire_leave_every_game_as_it_was(bot, changes):
    plain = LINKO.standard.replace(changes)
    idle = (
        rule("forbid", "a", value=20)
        | rule("end", "b", when="turn", seat=9)
        | rule("draw 1", "c", when="instead", hand=99)
    )
    traces = [
        LINKO.engine().play(rules, [bot] * 3, 1, 0, 100, False)["trace"] for rules in (plain, plain.replace(idle))
    ]
    assert traces[0].tolist() == traces[1].tolist()


@pytest.mark.parametrize("bot", THINKERS)
def test_a_bot_values_a_step_by_what_it_does(bot):
    hands, piles = "5 5 6 7 8 gift | 1 2 3 4 9 9", {"deck": "3 4 5 6 7 8 " * 3}
    assert "card" in table_at(hands, special("gift", "score 9"), **piles).suggest(bot)
    assert "card" not in table_at(hands, special("gift", "next scores 30"), **piles).suggest(bot)
    for points, wanted in ((30, "instead"), (-30, "play")):
        rules = rule(f"score {points}", when="instead", once="game")
        assert wanted in table_at("5 5 6 7 | 1 2 3 4", rules, **piles).suggest(bot)
    for bonus, wanted in (([30], True), ([-30], False)):
        rules = rule("may end", when="start", seat=1) | {"score.seat_bonus": bonus}
        assert table_at("5 5 6 | 1 2 3", rules, **piles).suggest(bot)["may"] == wanted


@pytest.mark.parametrize("bot", ["casual", "expert"])
def test_a_bot_shields_a_large_set_and_hits_the_larger_target(bot):
    laid = {"play": [2] * 4}, {"play": [9] * 4}
    assert table_at("2 2 2 2 3 5 shield | 9 9 9 9 1 1 1", SHIELD, *laid).suggest(bot)["answer"] == "shield"
    laid = {"play": [9]}, {"play": [8] * 3}, {"play": [1, 1]}
    assert table_at("9 1 | 8 8 8 1 | 1 1 2", rule("anyone drops", seat=3), *laid).suggest(bot)["choose"] == 1


def test_expert_plays_the_set_that_a_rule_rewards():
    for value in (3, 11):
        table = table_at("3 3 11 11 5 7 | 1 1 1 1 1 1", rule("score 9", value=value), deck="3 4 5 6 7 8 " * 3)
        assert table.suggest("expert")["play"][0] == value


@pytest.mark.parametrize(
    "changes",
    [
        THIEF | SHIELD | rule("reverse", value=7),
        {"turn.runs": 3},
        {"snatch.keep": "bank", "snatch.victims": "one", "setup.pass": 2},
        rule("invert", value=1) | rule("forbid", "pairs", size=2),
        {"teams.count": 2},
    ],
)
def test_expert_beats_casual_and_casual_beats_random(changes):
    rules = LINKO.standard.replace(changes)
    sides = LINKO.sides(rules, 4)
    for better, worse in (("expert", "casual"), ("casual", "random")):
        bots = tuple(worse if seat % sides else better for seat in range(4))
        with Arena() as arena:
            share = arena.tally(Lineup(LINKO, rules, bots, seed=3, rotate=True), 1000).bot_wins(0).as_share(z=2)
        assert share.low > 1 / sides + 0.05

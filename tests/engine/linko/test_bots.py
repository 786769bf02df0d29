import random
from collections import Counter

import pytest

from pnp_engine.games.linko.rules import LINKO
from pnp_engine.games.linko.table import LinkoTable
from pnp_engine.games.registry import GAMES
from pnp_engine.judge.selfplay import Arena, Lineup
from tests.engine.linko.model import Model, rising
from tests.engine.linko.position import Position
from tests.engine.open_table import opened


def experts_share(players, games, changes=None):
    rules, bots = LINKO.standard.replace(changes or {}), ("expert", *["casual"] * (players - 1))
    with Arena() as arena:
        return arena.tally(Lineup(LINKO, rules, bots, seed=11, rotate=True), games).bot_wins(0).as_share(z=2)


@pytest.mark.parametrize(("players", "target"), [(4, 0.37), (2, 0.58)])
def test_expert_meets_its_target_against_casual(players, target):
    assert experts_share(players, 8000).low >= target


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("changes", [{"snatch.value": "lower"}, {"score.face_value": True}])
def test_expert_is_clearly_ahead_when_the_options_turn_the_game_round(changes, players):
    assert experts_share(players, 2000, changes).low > 1 / players + 0.05


CHOICES = {
    "sets": lambda: Position("2 2 2 7 13 X X", "1 1 1 1 1 1 1"),
    "max_set and a pass": lambda: Position("2 2 2 7 X X X", "1 1 1 1 1 1 1", turn__max_set=2, turn__may_pass=True),
    "no jokers alone": lambda: Position("2 13 X X", "1 1 1 1", turn__jokers_alone=False, turn__may_pass=True),
    "only jokers": lambda: Position("X X X", "1 1 1", turn__jokers_alone=False, turn__max_set=2),
    "keep": lambda: Position("5 1", "9 1").play("5", "9"),
    "groups": lambda: Position("9 1", "1 1", deck="3 4 5 5 6 7", setup__ghost=5).play("9"),
    "a long row with twins": lambda: Position("9 1", "1 1", row="1 1 1 2 3 4 5 6 7 8 X", turn__may_pass=True).play(""),
    "pairs and a free draw": lambda: Position(
        "1 1", "1 1", row="2 2 2 2 3 3 4", deck="13 13 X X 13 9 9", setup__ghost=1, turn__free_draw=True
    ).play("1"),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", CHOICES)
def test_random_is_uniform_over_the_distinct_options(name):
    table, each = CHOICES[name](), 400
    legal = list(map(str, table.legal()))
    chosen = Counter(str(table.suggest("random")) for _ in range(each * len(legal)))
    assert len(legal) > 1
    assert chosen.keys() == set(legal)
    assert all(abs(count - each) < 4 * each**0.5 for count in chosen.values())


def seen_by(seat, start, deck, moves):
    """All that the seat has seen after these moves, or None if this deck does not allow them."""
    game, seen = Model(start["rules"], start["players"], deck), []
    for move in [*moves, None]:
        seen.append(repr((rising(game.hands[seat]), game.row, game.ghost, game.gone)))
        if move and move not in game.legal:
            return None
        if move:
            game.apply(move)
    return seen


def deal_again(table, rng):
    """The same game so far, from a deck that differs in cards that the deciding seat has never seen."""
    start = table.record()
    deck, view = start["deck"], seen_by(table.seat, start, start["deck"], table.moves)
    for _ in range(120):
        swapped, (here, there) = list(deck), rng.sample(range(len(deck)), 2)
        swapped[here], swapped[there] = deck[there], deck[here]
        if seen_by(table.seat, start, swapped, table.moves) == view:
            deck = swapped
    return deck


@pytest.mark.parametrize(
    ("players", "changes"), [(2, {}), (4, {}), (2, {"setup.dealt_jokers": 2, "setup.ghost": 13, "turn.may_pass": True})]
)
@pytest.mark.parametrize("steps", [0, 5, 11, 18, 26])
def test_no_bot_sees_a_hidden_card(players, changes, steps):
    rules = LINKO.standard.replace(changes)
    game = opened(LinkoTable(rules, players, number=steps))
    for _ in range(steps):
        game.apply(game.suggest("casual"))
    twins = [
        opened(LinkoTable(rules, players, deck=deck))
        for deck in (game.record()["deck"], deal_again(game, random.Random(steps)))
    ]
    for twin in twins:
        for move in game.moves:
            twin.apply(move)
    assert any(twins[0].hand(seat) != twins[1].hand(seat) for seat in range(players))
    for bot in LINKO.bots:
        assert twins[0].suggest(bot) == twins[1].suggest(bot), bot


def test_the_planner_plays_the_same_game_in_bulk_as_at_a_table():
    game, seats = GAMES["linko"], ["planner", "expert"]
    for number, outcome in enumerate(game.engine().play(game.standard, seats, 1, 0, 3, False)):
        table = game.engine().deal(game.standard, 2, 1, number)
        while not table.end:
            table.apply(table.suggest(seats[table.seat]))
        assert (len(table.moves), table.scores()) == (outcome["decisions"], outcome["scores"][:2].tolist())

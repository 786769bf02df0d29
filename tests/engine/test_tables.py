"""Views, clones and events, for every game."""

import copy
import random
from dataclasses import fields

import pytest

from pnp_engine.games.linko import events
from pnp_engine.games.registry import GAMES
from tests.engine.linko.position import Position
from tests.engine.random_rules import random_rules

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@every_game
@pytest.mark.parametrize("twin_of", [lambda table: table.clone(), copy.deepcopy], ids=["clone", "deepcopy"])
def test_a_clone_goes_on_by_itself_with_the_same_chance(game, twin_of):
    table = game.engine().deal(game.standard, 3, 1, 0)
    for _ in range(7):
        table.apply(table.suggest("random"))
    twin, before = twin_of(table), (table.view(None), list(table.moves))
    twin.finish(["random"] * 3)
    assert twin.end and (table.view(None), table.moves) == before
    table.finish(["random"] * 3)
    assert table.record() == twin.record()


@every_game
@pytest.mark.parametrize("seed", range(8))
def test_a_seat_sees_all_but_the_other_hands(game, seed):
    rules, players = random_rules(game, random.Random(seed))
    table = game.engine().deal(rules, players, seed, 0)
    while not table.end and len(table.moves) < 25:
        whole = table.view(None)
        assert list(map(len, whole.hands)) == whole.hand_sizes
        for seat in range(players):
            view = table.view(seat)
            assert view.hands == [hand if other == seat else [] for other, hand in enumerate(whole.hands)]
            assert view.legal == (table.legal() if seat == table.seat else [])
            assert view.scores == view.winners == []
            differing = {one.name for one in fields(view) if getattr(view, one.name) != getattr(whole, one.name)}
            assert differing <= {"viewer", "hands", "legal"}
        assert table.apply(table.suggest("random"))


@every_game
def test_an_outcome_has_the_tables_scores_and_a_side_for_each_seat(game):
    for number, outcome in enumerate(game.engine().play(game.standard, ["casual"] * 3, 1, 0, 5, False)):
        table = game.engine().deal(game.standard, 3, 1, number)
        table.finish(["casual"] * 3)
        assert (outcome["scores"][:3].tolist(), outcome["sides"]) == (table.scores(), 3)
        assert table.view(1).scores == table.scores()


def test_a_snatch_is_told_step_by_step_and_a_drawn_card_only_to_its_owner():
    table = Position("5 1", "9 1", snatch__keep="never", snatch__victim="redraw").play("5")
    assert table.apply({"seat": 1, "play": [9]}) == [
        events.Played(1, [9], turn=2),
        events.Snatched(1, 0, [5]),
        events.Left(1, [5], forced=True),
        events.Discarded(0, [5], forced=True),
    ]
    (drawn,) = table.apply({"seat": 0, "draw": "deck"})
    assert [drawn.seen_by(viewer).card for viewer in (0, 1, None)] == [3, None, 3]

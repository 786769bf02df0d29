import pytest

from pnp_engine.games.cool_runnings.events import Hit
from pnp_engine.games.cool_runnings.melting import SLIDE_SECONDS, TURN_SECONDS
from pnp_engine.games.cool_runnings.options import ATTACKS
from pnp_engine.games.cool_runnings.rules import Card
from pnp_engine.games.cool_runnings.table import CoolRunningsTable
from tests.engine.cool_runnings.tables import aims, deck_of, play, rules_with, table_with
from tests.engine.open_table import opened

WET = {"ice__dry": False, "turn__counters": False}


def test_a_melted_cube_leaves_the_track_and_its_hand_is_discarded():
    table = table_with("salt+1", "rub+1 rub+2", "bath+1", at=[0, 2, 1], ice=[9, 6, 9], turn__counters=False)
    play(table, "salt+1", attack=1)
    assert (table.racing, table.hand(1), table.seat) == ([0, 2], [], 2)
    assert table.discards == [Card("salt", 1), Card("rub", 1), Card("rub", 2)]
    assert (aims(table, "move"), aims(table, "attack")) == ([0, 2], [0])
    play(table, "bath+1", move=2)
    assert table.positions[2] == 2


def test_a_player_who_melts_on_their_own_turn_draws_nothing():
    table = table_with("rub+1", "", "", ice=[1, 9, 9], track="lava .")
    play(table, "rub+1", move=0)
    assert (table.racing, table.hand(0), table.seat) == ([1, 2], [], 1)


def test_the_last_player_left_wins_before_losing_their_own_token():
    table = table_with("salt+1", "", ice=[1, 1], turn__counters=False, dry__loss=1)
    play(table, "salt+1", attack=1)
    assert (table.end, table.winners()) == ("melted", [0])


def test_the_dry_game_takes_its_steady_loss_from_the_player_whose_turn_ends():
    table = table_with("rub+1", "rub+2", ice=[10, 2], dry__loss=2)
    play(table, "rub+1", move=0)
    assert table.ice == [8, 2]
    play(table, "rub+2", move=1)
    assert table.winners() == [0]


def test_every_wet_cube_melts_with_the_clock():
    table = table_with("rub+1", "", **WET)
    play(table, "rub+1", move=0)
    assert table.seconds == TURN_SECONDS + SLIDE_SECONDS
    assert table.ice == pytest.approx([100 - table.seconds / 60] * 2)


@pytest.mark.parametrize(
    ("at", "ice", "winners"),
    [
        ([1, 5, 3], [0.1, 0.1, 0.1], [1]),
        ([1, 5, 3], [0.2, 0.1, 0.2], [2]),
        ([1, 5, 3], [0.2, 0.1, 0.1], [0]),
        ([0, 0, 0], [0.1, 0.05, 0.1], [0, 2]),
    ],
)
def test_of_the_cubes_that_go_last_the_one_furthest_ahead_wins(at, ice, winners):
    table = table_with("rub-1", "", "", at=at, ice=ice, **WET)
    play(table, "rub-1", move=0)
    assert (table.end, table.winners()) == ("melted", winners)


def test_a_wet_attack_varies_in_force_and_a_guess_repeats_half_the_time():
    only_guesses = {f"deck__{attack}": [1] * 4 * (attack == "guess") for attack in ATTACKS}
    rules, rolls = rules_with(**WET, **only_guesses, ice__attacks=[1] * 7), []
    for number in range(300):
        table = opened(CoolRunningsTable(rules, 2, 1, number))
        play(table, "guess+1", attack=1)
        roll = table.moves[1]
        assert table.consequences[0] == Hit(
            1, "guess", 0, pytest.approx(roll["melt"] * roll["tries"] / 100), roll["tries"]
        )
        rolls.append(roll)
    assert 95 < sum(roll["melt"] for roll in rolls) / 300 < 105
    assert 0.42 < sum(roll["tries"] > 1 for roll in rolls) / 300 < 0.58


def tiny_pack(*moves, **changes):
    return {**{f"deck__{attack}": [] for attack in ATTACKS}, "deck__rub": list(moves), "setup__hand": 1, **changes}


def test_the_discards_are_shuffled_as_soon_as_the_deck_runs_out():
    table = table_with("rub+1", "rub+2", **tiny_pack(1, 2, 3))
    play(table, "rub+1", move=0)
    assert (table.hand(0), deck_of(table), table.discards) == ([Card("rub", 3)], [Card("rub", 1)], [])
    assert table.moves[1:] == [{"shuffle": ["rub+1"]}]


def test_with_no_deck_and_no_discards_the_played_card_serves_lava_and_the_draw():
    table = table_with("rub+1", "rub+2", track="lava .", **tiny_pack(1, 2))
    assert deck_of(table) == table.discards == []
    play(table, "rub+1", move=0)
    assert (table.ice, table.hand(0)) == ([9, 10], [Card("rub", 1)])
    assert table.moves[1:] == [{"shuffle": ["rub+1"]}] * 2


def test_a_game_that_cannot_end_stops_at_the_turn_cap():
    table = table_with("", "", dry__costs=[0] * 7, **tiny_pack(-1, -1, -1))
    table.finish(["random"] * 2)
    assert (table.end, table.winners(), table.turns) == ("unfinished", [], 1000)

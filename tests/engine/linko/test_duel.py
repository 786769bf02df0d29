"""The ghost, its groups, and pairs in the row."""

from pnp_engine.games.linko.rules import LINKO
from pnp_engine.games.linko.table import LinkoTable
from tests.engine.linko.position import Position, cards
from tests.engine.open_table import opened


def duel(*hands, deck="3 3 4 4 6 7 7 8 8 8", ghost=5, **table):
    """By default the ghost holds 3 3 4 4 6."""
    return Position(*hands, deck=deck, setup__ghost=ghost, **table)


def test_the_boxed_duel_hands_out_two_jokers_and_fills_the_ghost_to_13():
    table = opened(LinkoTable(LINKO.standard.replace({"setup.dealt_jokers": 2, "setup.ghost": 13}), 2))
    assert all(len(table.hand(seat)) == 13 and table.hand(seat)[-2:] == ["X", "X"] for seat in (0, 1))
    assert (len(table.ghost), len(table.row), len(table.record()["deck"])) == (13, 6, 105)


def test_jokers_and_top_values_pair_up_with_the_lowest_single_and_then_leave_the_game():
    table = duel("1", "1", row="X 9 2", deck="X 13 13 13 3 4", ghost=1)
    assert table.row == [[2, "X"], [9, 13], [13, "X"]]
    assert (table.ghost, table.discards, table.deck_size) == ([3], [], 1)


def test_a_card_that_left_the_game_is_not_reshuffled():
    table = duel("1", "1", row="", deck="13 3", ghost=1, deck__reshuffle=True)
    assert (table.end, table.turns) == ("supply", 0)


def test_a_pair_is_one_draw_and_one_place():
    table = duel("5 1", "9 1", deck="X 12 3 4", ghost=1).play("5", "9").decide(keep=True)
    assert table.choices == {"1 X", "2", "deck"}
    table.draw("1 X")
    assert (table.hand(0), table.row, table.due) == (cards("1 1 X"), [[2], [3]], (0, "play"))


def test_exactly_one_beaten_group_is_taken_and_the_ghost_is_refilled():
    table = duel("9 9 1", "1 1 1").play("9 9")
    assert table.choices == {3, 4}
    table.decide(ghost=3)
    assert (table.hand(0), table.ghost, table.due) == ([1, 3, 3], [4, 4, 6, 7, 7], (1, "play"))


def test_a_group_cannot_be_split():
    assert duel("5 1", "1 1").play("5").due == (1, "play")


def test_the_ghost_comes_before_the_opponent():
    table = duel("5 1", "9 1").play("5", "9")
    assert (table.due, table.choices, table.stack(0)) == ((1, "ghost"), {6}, [[5]])
    assert table.decide(ghost=6).due == (1, "keep")


def test_a_refill_makes_pairs_too():
    table = duel("9 1", "1 1", deck="6 13 7 8", ghost=1).play("9").decide(ghost=6)
    assert (table.row, table.ghost) == ([[1, 13], [2]], [7])


def test_a_refill_that_empties_the_supply_ends_the_game_before_the_opponent_is_settled():
    table = duel("5 1", "9 1", row="", deck="6 7", ghost=1).play("5", "9").decide(ghost=6)
    assert (table.end, table.stack(0)) == ("supply", [[5]])


def test_taking_a_group_is_a_snatch_so_no_free_draw_follows():
    assert duel("9 1", "1 1", turn__free_draw=True).play("9").decide(ghost=6).due == (1, "play")


def test_a_last_set_takes_no_group_unless_last_plays_snatch():
    assert duel("9", "1").play("9").end == "hand"
    assert duel("9", "1", end__last_play_snatches=True).play("9").decide(ghost=6).end is None


def test_what_beats_what_applies_to_the_ghost():
    assert duel("9 9 1", "1 1 1", snatch__count="at-least").play("9 9").choices == {3, 4, 6}
    assert duel("3 3 1", "1 1 1", snatch__value="lower").play("3 3").choices == {4}


def test_the_options_for_settling_do_not():
    table = duel("9 1", "1 1", snatch__victims="left", snatch__keep="never", snatch__victim="redraw")
    assert table.play("9").decide(ghost=6).hand(0) == [1, 6]

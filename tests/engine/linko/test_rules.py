"""The standard game, rule by rule."""

from collections import Counter

import pytest

from pnp_engine.core.errors import BadInput
from pnp_engine.games.linko.rules import LINKO
from pnp_engine.games.linko.table import LinkoTable
from tests.engine.linko.position import Position, cards
from tests.engine.open_table import opened


def pair_of_nines_on_fives(**table):
    """Seat 1 has just snatched two 5s from seat 0."""
    return Position("5 5 10", "9 9 11", **table).play("5 5", "9 9")


def test_the_pack_and_the_deal():
    table = opened(LinkoTable(LINKO.standard, 3))
    deck = table.record()["deck"]
    assert Counter(deck) == {**dict.fromkeys(range(1, 14), 8), "X": 5}
    assert LINKO.printed_cards(LINKO.standard) == 110
    for seat in range(3):
        assert Counter(table.hand(seat)) == Counter(deck[13 * seat : 13 * seat + 13])
    assert Counter(card for (card,) in table.row) == Counter(deck[39:45])
    assert (table.deck_size, table.seat) == (64, 0)


def test_a_set_is_one_value_with_any_jokers_or_jokers_alone_and_nobody_passes():
    assert Position("5 5 7 X", "1 1 1 1").choices == {"5", "5 5", "5 X", "5 5 X", "7", "7 X", "X"}


@pytest.mark.parametrize("wrong", ["5 7", "5 5 5", "9", ""])
def test_anything_else_is_refused(wrong):
    table = Position("5 5 7 X", "1 1 1 1")
    with pytest.raises(BadInput, match="not legal"):
        table.play(wrong)
    assert table.hand(0) == cards("5 5 7 X")


def test_play_goes_clockwise_and_a_set_need_not_match_the_one_below():
    table = Position("9 2 2 13", "8 1 1 1", "7 1 1 1").play("9", "8", "7", "2 2")
    assert table.stack(0) == [[9], [2, 2]]
    assert table.due == (1, "play")


@pytest.mark.parametrize(
    ("theirs", "mine", "snatched"),
    [
        ("5", "6", True),
        ("5 5", "6 6", True),
        ("5 5", "5 5", False),
        ("5 5", "4 4", False),
        ("5 5", "9", False),
        ("5 5", "9 9 9", False),
        ("5 X", "6 6", True),
        ("5 5", "4 X", False),
        ("13 13", "X X", True),
        ("X", "13", False),
        ("X", "X", False),
        ("13", "1", False),
    ],
)
def test_a_set_snatches_as_many_cards_of_a_lower_value(theirs, mine, snatched):
    hands = [text + " 2" * (4 - len(cards(text))) for text in (theirs, mine)]
    table = Position(*hands).play(theirs, mine)
    assert table.due == ((1, "keep") if snatched else (0, "play"))
    assert table.stack(0) == ([] if snatched else [cards(theirs)])


def test_a_kept_set_joins_the_snatchers_hand_and_its_owner_draws_as_many():
    table = pair_of_nines_on_fives().decide(keep=True)
    assert table.hand(1) == [5, 5, 11]
    assert table.due == (0, "draw")
    table.draw("deck", "2")
    assert table.hand(0) == [2, 3, 10]
    assert table.due == (0, "play")


def test_a_set_that_is_not_kept_may_be_taken_back_with_no_draw():
    table = pair_of_nines_on_fives().decide(keep=False)
    assert table.due == (0, "take_back")
    table.decide(take_back=True)
    assert (table.hand(0), table.stack(0), table.due) == ([5, 5, 10], [], (0, "play"))


def test_or_it_is_discarded_for_good_and_its_owner_draws():
    table = pair_of_nines_on_fives(deck="3 4").decide(keep=False).decide(take_back=False).draw("deck", "deck")
    assert (table.hand(0), table.discards, table.deck_size) == ([3, 4, 10], [5, 5], 0)


def test_a_snatched_joker_is_a_joker_again():
    table = Position("5 X 10", "9 9 11").play("5 X", "9 9").decide(keep=True)
    assert table.hand(1) == cards("5 11 X")


def test_the_row_is_refilled_only_after_the_last_draw():
    table = pair_of_nines_on_fives(row="1 2 2").decide(keep=True)
    assert table.choices == {"1", "2", "deck"}
    assert table.draw("1").row == [[2], [2]]
    assert table.draw("2").row == [[2], [3], [4]]


def test_the_row_is_refilled_as_far_as_the_deck_allows():
    table = pair_of_nines_on_fives(row="1 2 2", deck="3").decide(keep=True).draw("1", "2")
    assert (table.row, table.end) == ([[2], [3]], None)


def test_an_empty_deck_cannot_be_drawn_from():
    assert pair_of_nines_on_fives(deck="3").decide(keep=True).draw("deck").choices == {"1", "2"}


def test_opponents_are_settled_one_by_one_clockwise_from_the_left():
    table = Position("13 9 1", "8 1 1", "6 1 1", "5 1 1").play("13", "8", "6", "5", "9")
    for victim, lost in [(1, [8]), (2, [6]), (3, [5])]:
        assert (table.due, table.snatched) == ((0, "keep"), lost)
        assert table.decide(keep=True).due == (victim, "draw")
        assert len(table.draw(str(table.row[0][0])).row) == 2
    assert table.due == (1, "play")


def test_nobody_loses_two_sets_in_a_turn_but_the_uncovered_one_can_go_next_turn():
    table = Position("5 6 1 1", "3 3 9 13", "2 2 7 13").play("5", "3 3", "2 2", "6", "9").decide(keep=True).draw("deck")
    assert (table.stack(0), table.due) == ([[5]], (2, "play"))
    table.play("7")
    assert (table.due, table.snatched) == ((2, "keep"), [5])


def test_the_last_card_ends_the_game_at_once_and_snatches_nothing():
    table = Position("5 9", "2 7").play("5", "2", "9")
    assert (table.end, table.stack(1), table.legal()) == ("hand", [[2]], [])


def test_an_empty_supply_ends_the_game_in_the_middle_of_a_draw():
    table = Position("5 5 5 10", "9 9 9 11", row="1", deck="3").play("5 5 5", "9 9 9").decide(keep=True)
    assert table.draw("deck").end is None
    assert (table.draw("1").end, table.hand(0)) == ("supply", [1, 3, 10])


def test_stack_cards_score_one_and_hand_cards_minus_one():
    assert Position("5 5 9", "2 7 X").play("5 5", "2", "9").result() == ([3, -1], [0])


def test_a_tie_is_shared():
    table = Position("9 1 1", "3 1 1", "7 1 1", row="", deck="4").play("9", "3", "7")
    table.decide(keep=False).decide(take_back=False).draw("deck")
    assert table.result() == ([-1, -3, -1], [0, 2])

"""Each option, at a table."""

from collections import Counter

import pytest

from pnp_engine.games.linko.rules import LINKO
from pnp_engine.games.linko.table import LinkoTable
from tests.engine.linko.position import Position, cards
from tests.engine.open_table import opened


def snatches(theirs, mine, **options):
    hands = [text + " 2" * (4 - len(cards(text))) for text in (theirs, mine)]
    return Position(*hands, **options).play(theirs, mine).stack(0) == []


def test_the_pack_is_counted_from_the_options():
    small = {"deck.values": 4, "deck.copies": [9, 0, 2, 1], "deck.jokers": 1, "setup.hand": 3, "setup.row": 2}
    table = opened(LinkoTable(LINKO.standard.replace(small), 2))
    assert Counter(table.record()["deck"]) == {1: 9, 3: 2, 4: 1, "X": 1}
    assert (len(table.hand(1)), len(table.row), table.deck_size) == (3, 2, 5)


@pytest.mark.parametrize(
    ("changes", "players", "dealable"),
    [
        ({"setup.hand": 17}, 6, True),
        ({"setup.hand": 17, "setup.row": 7}, 6, False),
        ({"setup.hand": 17, "setup.ghost": 1}, 6, False),
        ({"setup.dealt_jokers": 1}, 5, True),
        ({"setup.dealt_jokers": 1}, 6, False),
    ],
)
def test_a_deal_needs_jokers_to_hand_out_and_one_card_left_over(changes, players, dealable):
    assert (LINKO.problem(LINKO.standard.replace(changes), players) is None) == dealable


def test_discards_are_reshuffled_the_moment_that_the_deck_is_empty():
    table = Position("5 X 10", "9 9 11", deck="3", deck__reshuffle=True).play("5 X", "9 9")
    table.decide(keep=False).decide(take_back=False)
    assert table.discards == [5, "X"]
    table.draw("deck")
    assert (table.discards, table.deck_size) == ([], 2)
    top_card, _ = table.moves[-1]["shuffle"]
    assert top_card in table.draw("deck").hand(0)


def test_a_discard_onto_an_empty_deck_becomes_the_deck_at_once():
    table = Position("5 10 1", "9 11 1", deck="3", deck__reshuffle=True).play("5", "9").decide(keep=True).draw("deck")
    table.play("10").decide(keep=False).decide(take_back=False)
    assert table.moves[-2:] == [{"seat": 1, "take_back": False}, {"shuffle": [9]}]
    assert "deck" in table.choices


def test_without_a_row_cards_come_from_the_deck_alone():
    assert Position("5 1", "9 1", row="").play("5", "9").decide(keep=True).choices == {"deck"}


def test_handed_out_jokers_count_towards_the_hand_and_are_not_in_the_deck():
    table = Position("5", "9", setup__dealt_jokers=2)
    assert (table.hand(0), table.hand(1)) == (cards("5 X X"), cards("9 X X"))
    assert "X" not in table.record()["deck"]


def test_max_set_counts_jokers_too():
    table = Position("5 5 5 X X X", "1 1 1 1 1 1", turn__max_set=2)
    assert table.choices == {"5", "5 5", "5 X", "X", "X X"}


def test_jokers_may_need_a_number_card_unless_the_hand_holds_nothing_else():
    table = Position("5 X X", "1 1 1", turn__jokers_alone=False)
    assert table.choices == {"5", "5 X", "5 X X"}
    assert table.play("5", "1").choices == {"X", "X X"}


def test_a_pass_must_draw_once_and_that_is_the_turn():
    table = Position("5 1", "9 1", turn__may_pass=True, turn__free_draw=True).play("")
    assert table.choices == {"1", "2", "deck"}
    table.draw("2")
    assert (table.hand(0), table.row, table.due, table.turns) == ([1, 2, 5], [[1], [3]], (1, "play"), 1)


def test_a_set_that_snatches_nothing_earns_a_free_draw():
    table = Position("9 1", "5 1", turn__free_draw=True).play("9")
    assert table.choices == {"1", "2", "deck", "none"}
    assert table.draw("2").row == [[1], [3]]
    table.play("5").draw("none")
    assert (table.hand(0), table.hand(1), table.due) == ([1, 2], [1], (0, "play"))


def test_no_free_draw_follows_a_set_that_was_taken_back_or_the_last_card():
    table = Position("5 5", "9 1", turn__free_draw=True).play("5").draw("none").play("9")
    assert table.decide(keep=False).decide(take_back=True).due == (0, "play")
    assert table.play("5 5").end == "hand"


@pytest.mark.parametrize(
    ("theirs", "mine", "snatched_under"),
    [
        ("5", "6", {"higher", "higher-or-equal"}),
        ("5", "5", {"higher-or-equal"}),
        ("5", "4", {"lower"}),
        ("1", "X", {"higher", "higher-or-equal", "lower"}),
        ("13", "X", {"higher", "higher-or-equal", "lower"}),
        ("X", "1", set()),
        ("X", "13", set()),
        ("X", "X", {"higher-or-equal"}),
    ],
)
def test_which_number_wins(theirs, mine, snatched_under):
    for rule in ("higher", "higher-or-equal", "lower"):
        assert snatches(theirs, mine, snatch__value=rule) == (rule in snatched_under)


def test_at_least_snatches_smaller_sets_and_the_owner_draws_for_the_cards_lost():
    assert not snatches("5 5", "9", snatch__count="at-least")
    assert not snatches("9", "5 5", snatch__count="at-least")
    table = Position("5 1 1 1", "9 9 9 1", snatch__count="at-least").play("5", "9 9 9").decide(keep=True)
    assert table.draw("deck").due == (0, "play")


@pytest.mark.parametrize(
    ("theirs", "mine", "snatched"),
    [("13", "1", True), ("X X", "1 X", True), ("12", "1", False), ("13 13", "1", False), ("1", "13", True)],
)
def test_ones_beat_the_top_value_and_jokers(theirs, mine, snatched):
    assert snatches(theirs, mine, snatch__ones_beat_top=True) == snatched


def test_ones_beat_the_top_of_a_smaller_pack_and_beat_jokers_when_lower_wins():
    assert snatches("8", "1", snatch__ones_beat_top=True, deck__values=8)
    assert snatches("X", "1", snatch__ones_beat_top=True, snatch__value="lower")


def test_only_the_left_neighbour_may_be_snatched_from():
    table = Position("6 1", "5 1", "9 1", snatch__victims="left").play("6", "5", "9").decide(keep=True).draw("deck")
    assert (table.stack(0), table.stack(1), table.due) == ([], [[5]], (0, "play"))


@pytest.mark.parametrize(
    ("keep", "victim", "due", "hands", "discards"),
    [
        ("always", "choice", (0, "draw"), [[1], [1, 5]], []),
        ("never", "choice", (0, "take_back"), [[1], [1]], []),
        ("never", "take-back", (0, "play"), [[1, 5], [1]], []),
        ("never", "redraw", (0, "draw"), [[1], [1]], [5]),
    ],
)
def test_a_choice_that_is_taken_away_is_no_move(keep, victim, due, hands, discards):
    table = Position("5 1", "9 1", snatch__keep=keep, snatch__victim=victim).play("5", "9")
    assert (table.due, [table.hand(0), table.hand(1)], table.discards, len(table.moves)) == (due, hands, discards, 2)


def last_card_snatching(**table):
    return Position("5 9", "2 7", end__last_play_snatches=True, score__going_out=10, **table).play("5", "2", "9")


def test_a_last_set_may_snatch_and_keeping_it_means_playing_on():
    table = last_card_snatching().decide(keep=True).draw("deck")
    assert (table.end, table.hand(0)) == (None, [2])


def test_its_player_is_out_once_all_is_settled():
    table = last_card_snatching().decide(keep=False).decide(take_back=False)
    assert table.end is None
    assert (table.draw("deck").end, table.result()[0]) == ("hand", [12, -2])


def test_but_not_if_the_supply_ends_the_game_first():
    table = last_card_snatching(row="", deck="3").decide(keep=False).decide(take_back=False).draw("deck")
    assert (table.end, table.result()[0]) == ("supply", [2, -2])


def test_a_final_round_lasts_until_the_last_seat_and_only_the_first_out_gets_the_bonus():
    table = Position("9 1", "5 5", "7 7", end__final_round=True, score__going_out=10).play("9", "5 5")
    assert table.end is None
    assert (table.play("7 7").end, table.result()[0]) == ("hand", [0, 12, 2])


def test_a_player_who_is_out_can_be_snatched_from_and_scores_what_they_then_hold():
    table = Position("5 5", "9 X", "1 1", end__final_round=True, end__last_play_snatches=True, score__going_out=10)
    table.play("5 5", "9 X").decide(keep=False).decide(take_back=True).play("1")
    assert (table.end, table.result()[0]) == ("hand", [8, 2, 0])


def test_an_empty_supply_cuts_the_final_round_short():
    table = Position("5", "9", "1", row="", deck="3", end__final_round=True, end__last_play_snatches=True)
    assert table.play("5", "9").decide(keep=True).draw("deck").end == "supply"


@pytest.mark.parametrize(
    ("options", "scores"),
    [
        ({"score__played": 3}, [9, 1]),
        ({"score__in_hand": -4}, [3, -7]),
        ({"score__joker_in_hand": -5}, [3, -6]),
        ({"score__going_out": 10}, [13, -1]),
        ({"score__seat_bonus": [2]}, [5, -1]),
        ({"score__seat_bonus": [0, 7, 100]}, [3, 6]),
        ({"score__face_value": True}, [5 + 14 + 9, 2 - 7 - 14]),
        ({"score__face_value": True, "score__joker_in_hand": -5, "deck__values": 9}, [5 + 10 + 9, 2 - 7 - 10 - 5]),
    ],
)
def test_scoring(options, scores):
    assert Position("5 X 9", "2 7 X", **options).play("5 X", "2", "9").result()[0] == scores


@pytest.mark.parametrize(("rule", "winners"), [("shared", [0, 1]), ("fewest-in-hand", [0])])
def test_the_smaller_hand_may_win_a_tie(rule, winners):
    table = Position("5", "9", score__ties=rule, score__seat_bonus=[0, 2]).play("5")
    assert table.result() == ([1, 1], winners)


def test_equal_hands_still_share_the_win():
    table = Position("5", "9", score__ties="fewest-in-hand", end__final_round=True).play("5", "9")
    assert table.result() == ([1, 1], [0, 1])


def test_endless_play_is_stopped_after_1000_turns_and_scored_with_no_winner():
    table = Position("5 1", "5 1", snatch__value="higher-or-equal", snatch__keep="never", snatch__victim="take-back")
    assert table.play(*["5"] * 999).end is None
    assert (table.play("5").end, table.result()) == ("unfinished", ([-2, 0], []))

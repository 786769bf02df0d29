import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pnp.games.linko.poker_mapping import poker_mapping, without_missing
from pnp.variant.loading import load_variant
from pnp_engine.core.options import Rules
from pnp_engine.games.linko.rules import LINKO, copies
from tests.poker.soundness import DECKS, JOKERS, NAMES, assert_decks_needed, assert_sound, most_covered


def rules_for(counts, jokers=5):
    return Rules(LINKO.options, {"deck.values": len(counts), "deck.copies": counts, "deck.jokers": jokers})


def pack_of(rules):
    return {card: count for card, count in (copies(rules) | {"X": rules["deck.jokers"]}).items() if count}


def twice(names):
    return tuple(name for name in names.split() for _ in range(2))


COUNTS = st.integers(1, 30).flatmap(
    lambda values: (
        st.lists(st.integers(0, 30), min_size=values, max_size=values)
        | st.lists(st.integers(0, 9), min_size=values, max_size=values)
        | st.integers(1, 16).map(lambda count: [count] * values)
    )
)


@pytest.mark.slow
@settings(derandomize=True, deadline=None, max_examples=200, database=None)
@given(COUNTS, st.integers(0, 20), DECKS, JOKERS)
def test_any_pack_is_mapped_soundly_and_as_fully_as_can_be(counts, wild, decks, jokers):
    rules = rules_for(counts, wild)
    pack = pack_of(rules)
    mapping = poker_mapping(rules, decks, jokers)
    assert_sound(mapping, pack, decks, jokers)
    assert_decks_needed(mapping, lambda *at_hand: poker_mapping(rules, *at_hand))
    assert mapping.lines()
    for value, use in mapping.cards.items():
        if value != "X" and value <= 13 and "JOKER" not in use:
            own = [name for name in use if name in NAMES[4 * value - 4 : 4 * value]]
            assert len(own) == min(len(use), 4 * decks)
    short = without_missing(rules, mapping)
    if mapping.missing:
        held = {card: len(use) for card, use in mapping.cards.items() if use}
        assert sum(held.values()) == most_covered(pack, decks, jokers, ["X"] if wild else None)
        assert pack_of(short) == held
    else:
        assert short is None


def test_the_standard_game_lacks_one_joker_on_two_decks():
    rules = load_variant("linko").rules
    mapping = poker_mapping(rules, 2, 4)
    data = json.loads(json.dumps(mapping.as_json()))
    cards = data.pop("cards")
    assert data == {"decks": 2, "jokers": 4, "unused": [], "missing": {"X": 1}}
    assert cards[0] == {"card": 1, "use": ["AS", "AS", "AH", "AH", "AD", "AD", "AC", "AC"]}
    assert cards[12:] == [{"card": 13, "use": list(twice("KS KH KD KC"))}, {"card": "X", "use": ["JOKER"] * 4}]
    assert mapping.decks_needed == 3
    assert without_missing(rules, mapping).changes() == {"deck.jokers": 4}
    assert not poker_mapping(rules, 2, 5).missing


def test_the_terminal_account_is_short_and_claims_no_check():
    lines = poker_mapping(load_variant("linko").rules, 2, 4).lines()
    assert [" ".join(line.split()) for line in lines] == [
        "With 2 poker decks and 4 jokers:",
        "Take nothing out.",
        "Game card = poker card:",
        "1 = A 2 = 2 3 = 3 4 = 4 5 = 5 6 = 6",
        "7 = 7 8 = 8 9 = 9 10 = 10 11 = J 12 = Q",
        "13 = K X = joker",
        "Missing, 1 card:",
        "X: the decks hold 4, the game has 5",
        "Use spare or blank cards, or print what is missing:",
        "pnp cards VARIANT --only Xx1 -o missing.pdf",
        "3 decks would hold the whole pack.",
    ]


def test_mini_fits_one_deck_rank_for_rank():
    mapping = poker_mapping(load_variant("linko-mini").rules, 1, 2)
    assert (mapping.missing, mapping.cards[1], mapping.cards["X"]) == ({}, ("AS", "AH", "AD", "AC"), ("JOKER",) * 2)


def test_whole_suits_are_taken_out_first():
    mapping = poker_mapping(rules_for([5] * 13, 4), 2, 4)
    assert mapping.cards[7] == ("7S", "7S", "7H", "7C", "7C")
    assert mapping.unused[:3] == ("AH", "AD", "AD")
    assert mapping.lines()[1:3] == ["Take out:", "  A to K of hearts (1 of each)   A to K of diamonds (all)"]


def test_fifteen_values_use_the_red_fours_and_fives():
    mapping = poker_mapping(rules_for([4] * 15, 4), 2, 4)
    assert [mapping.cards[value] for value in (4, 14, 15)] == [twice("4S 4C"), twice("4H 4D"), twice("5H 5D")]
    assert not mapping.missing


def test_fifteen_full_values_need_a_third_deck():
    mapping = poker_mapping(rules_for([8] * 15), 2, 4)
    assert (mapping.missing, mapping.decks_needed) == ({14: 8, 15: 8, "X": 1}, 3)
    assert poker_mapping(rules_for([8] * 15), 3, 6).cards[14] == ("AD",) * 3 + ("2D",) * 3 + ("3D",) * 2


def test_ten_copies_borrow_a_suit_of_a_court_card():
    mapping = poker_mapping(rules_for([10] * 10), 2, 4)
    assert mapping.cards[1] == twice("AS AH AD AC JS")
    assert mapping.cards[10] == twice("10S 10H 10D 10C KC")
    assert mapping.cards["X"] == ("KH", *["JOKER"] * 4)
    assert mapping.unused == ("KH", "KD", "KD")


def test_uneven_copies_borrow_whole_ranks_above_the_top_value():
    mapping = poker_mapping(rules_for([16, 12, 0, 8, 2], 8), 2, 4)
    assert mapping.cards == {
        1: twice("AS AH AD AC 6S 6H 6D 6C"),
        2: twice("2S 2H 2D 2C 7S 7C"),
        4: twice("4S 4H 4D 4C"),
        5: twice("5S"),
        "X": twice("KS KC JOKER JOKER"),
    }


@pytest.mark.parametrize(("counts", "wild"), [([8] * 13 + [4], 0), ([8] * 12 + [6, 4], 2)])
def test_jokers_stand_for_a_value_where_only_that_completes_the_pack(counts, wild):
    mapping = poker_mapping(rules_for(counts, wild), 2, 4)
    assert (mapping.cards[14], mapping.missing) == (("JOKER",) * 4, {})

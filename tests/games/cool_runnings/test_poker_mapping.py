from hypothesis import given, settings
from hypothesis import strategies as st

from pnp.games.cool_runnings.poker_mapping import poker_mapping, without_missing
from pnp_engine.core.options import Rules
from pnp_engine.games.cool_runnings.options import ATTACKS
from pnp_engine.games.cool_runnings.rules import COOL_RUNNINGS, cards
from tests.poker.soundness import DECKS, JOKERS, assert_decks_needed, assert_sound, most_covered

MOVES = st.lists(st.integers(-3, 5).filter(bool), max_size=14) | st.lists(st.integers(-9, 9).filter(bool), max_size=40)


def rules_for(*moves):
    listed = [*moves, *[[]] * (len(ATTACKS) - len(moves))]
    return Rules(COOL_RUNNINGS.options, {f"deck.{attack}": one for attack, one in zip(ATTACKS, listed, strict=True)})


def pack_of(rules):
    return {str(card): count for card, count in cards(rules).items()}


@settings(derandomize=True, deadline=None, max_examples=120, database=None)
@given(st.lists(MOVES, min_size=7, max_size=7), DECKS, JOKERS)
def test_any_pack_is_mapped_soundly_and_as_fully_as_can_be(moves, decks, jokers):
    rules = rules_for(*moves)
    pack = pack_of(rules)
    mapping = poker_mapping(rules, decks, jokers)
    assert_sound(mapping, pack, decks, jokers)
    assert_decks_needed(mapping, lambda *at_hand: poker_mapping(rules, *at_hand))
    held = {card: len(use) for card, use in mapping.cards.items() if use}
    assert sum(held.values()) == most_covered(pack, decks, jokers)
    if (short := without_missing(rules, mapping)) is not None:
        assert pack_of(short) == held != pack


def test_on_two_decks_the_rank_alone_tells_the_attack_and_moves_back_are_red():
    rules = Rules(COOL_RUNNINGS.options)
    mapping = poker_mapping(rules, 2, 4)
    assert not mapping.missing
    attacks = {}
    for card in cards(rules):
        for name in mapping.cards[str(card)]:
            assert attacks.setdefault(name[:-1], card.attack) == card.attack
            assert card.move > 0 or name[-1] in "HD"


def test_moves_rise_through_the_suits_and_jokers_stay_out():
    mapping = poker_mapping(rules_for([3, -1, -2, 1, 1, 2], [2, 2, 2]), 2, 4)
    assert mapping.cards == {
        "rub-2": ("AH",),
        "rub-1": ("AD",),
        "rub+1": ("AS", "AS"),
        "rub+2": ("AC",),
        "rub+3": ("2S",),
        "squeeze+2": ("3S", "3S", "3C"),
    }
    assert mapping.unused[-4:] == ("JOKER",) * 4


def test_one_deck_keeps_every_kind_of_card():
    rules = Rules(COOL_RUNNINGS.options)
    mapping = poker_mapping(rules, 1, 2)
    assert all(mapping.cards.values())
    assert (sum(mapping.missing.values()), mapping.decks_needed) == (6, 2)
    assert sum(cards(without_missing(rules, mapping)).values()) == 54


def test_no_number_of_decks_holds_more_kinds_than_poker_has():
    rules = rules_for(*[[move for move in range(-9, 10) if move]] * 7)
    mapping = poker_mapping(rules, 20, 40)
    assert mapping.decks_needed is None
    assert mapping.lines()[-1].startswith("No number of decks")
    assert without_missing(rules, mapping) is None

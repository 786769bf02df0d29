import warnings

from pnp.jobs.rule_changes import rule_changes
from pnp.variant.loading import load_variant


def told(name, changes, *options):
    return dict(rule_changes(load_variant(name, changes), options or None))


def test_each_sentence_of_the_rulebook_comes_with_the_keys_behind_it():
    assert told("linko", {"deck.values": 10, "deck.copies": 9, "deck.jokers": 2, "aim.minutes": 9}) == {
        ("deck.values", "deck.copies"): "The values run from 1 to 10, with 9 cards of each.",
        ("deck.jokers",): "There are 2 jokers.",
    }
    assert told("linko", {}) == {}


def test_the_count_of_all_cards_is_not_the_first_one_s():
    changes = told("linko", {"card.one.do": "again", "card.two.do": "reverse", "card.two.copies": 1})
    assert list(changes) == [(), ("card.one",), ("card.two",)]
    assert changes["card.two",].startswith("Two. Play this card")


def test_options_can_be_picked_even_at_their_standard_value():
    assert told("linko-mini", {"deck.jokers": 5}, "deck.jokers") == {("deck.jokers",): "There are 5 jokers."}


def test_a_change_that_players_need_not_know_is_still_listed_and_an_odd_title_is_no_trouble():
    attack = {"title": "💣 *", "moves": [1], "melts": 10, "cost": 2}
    with warnings.catch_warnings(action="error"):
        changes = told("cool-runnings", {"ice.minutes": 60, "card.fire": attack})
    assert changes["ice.minutes",] == "" and "💣 *" in changes["card.fire",]

"""The rulebook says what the variant's rules are, and nothing else."""

import re

import pytest

from pnp.games.linko.examples import find_examples
from pnp.variant.loading import load_variant
from pnp_engine.games.registry import GAMES
from tests.rulebook.mixes import OTHER_VALUES, changed, mixes, words

BOX = "What is different from the standard game"
# They are assumptions of the playtest, which the credits state, and no rules.
ASSUMPTIONS = ("ice.minutes", "ice.attacks")


def test_the_mixes_cover_every_option():
    assert {name: list(values) for name, values in OTHER_VALUES.items()} == {
        name: [option.key for option in game.options] for name, game in GAMES.items()
    }


@pytest.mark.parametrize(("game", "key"), [(game, key) for game, values in OTHER_VALUES.items() for key in values])
@pytest.mark.slow
def test_changing_an_option_changes_the_rules_and_is_boxed_and_starred(game, key):
    base = {"ice.dry": True} if key.startswith("dry.") else {}
    before = words(changed(game, base, (2,)))
    for value in OTHER_VALUES[game][key][-3 if key == "snatch.keep" else -2 :]:
        after = words(changed(game, base | {key: value}, (2,)))
        new_lines = set(after.splitlines()) - set(before.splitlines())
        if key in ASSUMPTIONS:
            assert any("not measurements" in line for line in new_lines)
        else:
            assert any(line.startswith("> - ") for line in new_lines) and BOX in after
            assert any("★" in line for line in new_lines)


@pytest.mark.parametrize("game", GAMES)
def test_the_standard_game_has_no_box_and_credits_its_designers(game):
    text = words(load_variant(game))
    assert BOX not in text and "★" not in text
    assert "unofficial" in text and "Ravensburger" in text


@pytest.mark.slow
@pytest.mark.parametrize("variant", mixes("linko", 30), ids=lambda _: "mix")
def test_linko_mentions_just_what_the_variant_has(variant):
    rules, text = variant.rules, words(variant).lower()
    keep, victim = rules["snatch.keep"], rules["snatch.victim"]
    has = {
        # A game without jokers says so, and lists them among the cards to leave in the box.
        r"(?<!are no )(?<!\n- 5 )joker": rules["deck.jokers"],
        r"there are no jokers": not rules["deck.jokers"],
        r"\brow\b": rules["setup.row"],
        r"ghost": rules["setup.ghost"],
        r"you choose whether|you may \*\*keep": keep == "choice",
        r"owner chooses|set chooses": keep in ("choice", "never") and victim == "choice",
        r"discard": keep in ("choice", "never") and victim != "take-back",
        r"takes? it back": keep in ("choice", "never") and victim != "redraw",
        r"you may pass": rules["turn.may_pass"],
        r"no passing": not rules["turn.may_pass"],
    }
    assert {pattern: bool(re.search(pattern, text)) for pattern in has} == {key: bool(on) for key, on in has.items()}


@pytest.mark.parametrize("variant", mixes("cool-runnings", 20), ids=lambda _: "mix")
def test_cool_runnings_mentions_just_what_the_variant_has(variant):
    rules, text = variant.rules, words(variant).lower()
    has = {
        r"counter": rules["turn.counters"],
        r"water|freez|towel|adult|teaspoon|bowl": not rules["ice.dry"],
        r"token|ice point": rules["ice.dry"],
        r"not for eating": rules["deck.salt"] and not rules["ice.dry"],
        r"(?<!has no )lava": rules["spaces.lava"] and "lava" in "".join(rules["track.layouts"]),
    }
    assert {pattern: bool(re.search(pattern, text)) for pattern in has} == {key: bool(on) for key, on in has.items()}


def test_counts_come_from_the_variant():
    text = words(changed("linko", {"deck.values": 9, "deck.copies": 5, "deck.jokers": 1, "setup.hand": 8}))
    for sentence in ("has 47 cards", "1 to 9, with 5 cards of each", "There is 1 joker.", "each player 8 cards"):
        assert sentence in text


def test_tips_that_a_variant_makes_false_are_left_out():
    tip = "Snatching is usually good for you"
    assert tip in words(load_variant("linko"))
    assert tip not in words(changed("linko", {"score.played": -1, "score.in_hand": 1}))


def test_the_race_promises_that_attacks_pay_only_where_that_was_measured():
    tip = "Mix moving and attacking"
    assert tip in words(load_variant("cool-runnings")) and tip in words(load_variant("cool-runnings-dry"))
    assert tip not in words(changed("cool-runnings", {"track.tiles": 2}))
    bare = {"track.tiles": 2, "turn.counters": False, "spaces.lava": False}
    assert "Tips" not in words(changed("cool-runnings", bare))


def test_the_duel_says_what_is_our_own_reading():
    assert "our own reading" in words(load_variant("linko-duel"))


@pytest.mark.parametrize("winning", ["higher", "lower"])
def test_examples_follow_the_rules_and_show_only_cards_of_the_pack(winning):
    rules = changed("linko", {"snatch.value": winning, "deck.values": 8, "deck.jokers": 0}).rules
    found = find_examples(rules, 3)
    assert set(found.comparisons) == {"snatch", "wrong-size", "wrong-value"}
    for kind, shown in found.comparisons.items():
        better = shown.mine[0] > shown.theirs[0] if winning == "higher" else shown.mine[0] < shown.theirs[0]
        assert (better, len(shown.mine) == len(shown.theirs)) == (kind != "wrong-value", kind != "wrong-size")
        assert set(shown.mine + shown.theirs) <= set(range(1, 9))
    assert found.scoring.points == sum(map(len, found.scoring.stack)) - len(found.scoring.hand)

"""One key changes, and everything else in a person's file stays."""

import tomllib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pnp.variant.editing import in_place_of, with_value, without_key
from pnp.variant.loading import load_text, load_variant
from pnp.variant.statements import comments
from pnp.variant.writing import starter_text

COMMENTED = """\
# Friday's rules
extends = "linko"  # as published
rule.bounty = { when = "snatch", do = "score 1", rival.hand = 3 }  # Ann's idea

[setup]  # dealing
# Grandma wants fewer
hand   =   9  # was 13

[score]
seat_bonus = [
    0,  # first
    1,  # second
    2,  # third
]

[card.thief.title]
en = "Thief"  # or Robber?

[card.thief]
do = "draw 1"
"""
FORGIVEN = """\
# Strict TOML refuses nearly every line
Extends = linko
Rule.Lucky_Seven = {
  value = ７,  # full width
  Do = reverse,
}
[ Snatch ]
Ones-Beat-Top = True   # pro
keep =\u00a0never # no quotes
[SETUP]
Hand = "9"
"""


def loaded(text):
    return load_text(text, "mine.toml", Path())


def test_only_the_value_changes():
    assert with_value(COMMENTED, "setup.hand", 11) == COMMENTED.replace("=   9", "=   11")
    assert with_value(FORGIVEN, "snatch.keep", "always") == FORGIVEN.replace("never", '"always"')
    assert with_value(FORGIVEN, "snatch.ones_beat_top", False) == FORGIVEN.replace("True", "false")


def test_a_list_keeps_each_comment_at_its_entry():
    assert with_value(COMMENTED, "score.seat_bonus", (0, 5, 2)) == COMMENTED.replace("1,  # second", "5,  # second")


@pytest.mark.parametrize("key", ["deck.jokers", "setup.row", "players", "aim.minutes", "rule.bounty.size"])
def test_adding_a_key_and_taking_it_out_changes_nothing_that_counts(key):
    added = with_value(COMMENTED, key, 4)
    assert loaded(added) != loaded(COMMENTED)
    assert loaded(without_key(added, key)) == loaded(COMMENTED)
    assert key.startswith("rule") or without_key(added, key) == COMMENTED


def test_a_key_of_a_starter_goes_under_its_explanation():
    standard = load_variant("linko")
    starter = starter_text(standard, standard, "linko")
    changed = with_value(starter, "setup.hand", 9)
    assert changed == starter.replace("# hand = 13\n", "# hand = 13\nhand = 9\n")
    assert without_key(changed, "setup.hand") == starter


def test_a_removed_card_leaves_its_comments():
    text = without_key(COMMENTED, "card.thief")
    assert not loaded(text).rules.house.cards
    assert comments(text) == comments(COMMENTED)


@pytest.mark.parametrize(("text", "old"), [(COMMENTED, "rule.bounty.rival.hand"), (FORGIVEN, "rule.lucky-seven.value")])
def test_one_condition_takes_the_place_of_another(text, old):
    part = ".".join(old.split(".")[:2])
    changes = loaded(in_place_of(text, old, f"{part}.size", "2+")).changes
    assert changes[f"{part}.size"] == "2+"
    assert old not in changes


@pytest.mark.parametrize(
    "notes", ['a "b" \\ # c', "\nfirst\nsecond\n", 'ends in a quote\n"', 'x\n""" y\\', "小偷\u2028"]
)
def test_any_text_comes_back(notes):
    text = with_value(COMMENTED, "notes", notes)
    assert tomllib.loads(text)["notes"] == loaded(text).note() == notes


_CHANGES = {
    "setup.hand": st.integers(5, 9),
    "setup.row": st.integers(1, 5),
    "snatch.keep": st.sampled_from(["always", "bank"]),
    "teams.count": st.just(0),
    "score.seat_bonus": st.lists(st.integers(1, 5), max_size=5).map(tuple),
    "rule.lucky-seven.do": st.just(("draw 1", "again")),
    "rule.bounty.do": st.just(("score 2",)),
    "card.thief.do": st.just(("rotate",)),
}
_EDITS = st.sampled_from(list(_CHANGES)).flatmap(lambda key: st.tuples(st.just(key), _CHANGES[key] | st.none()))


@settings(max_examples=40, deadline=None)
@given(st.sampled_from([COMMENTED, FORGIVEN, 'extends = "linko"']), st.lists(_EDITS, max_size=6))
def test_any_edits_keep_every_comment_and_every_other_key(original, edits):
    text, expected = original, loaded(original).rules
    for key, value in edits:
        part = ".".join(key.split(".")[:2])
        text = without_key(text, part) if value is None else with_value(text, key, value)
        expected = expected.undo(part) if value is None else expected.replace({key: value})
    assert dict(loaded(text).rules) == dict(expected)
    assert sorted(comments(text)) == sorted(comments(original))
    if original is not FORGIVEN:
        assert tomllib.loads(text)["extends"] == "linko"

"""The rulebook answers what a new player would ask, in natural words."""

from types import SimpleNamespace

import pytest

from pnp.games.linko.examples import find_examples
from pnp.paper.drawing import Text, leaves
from pnp.rulebook.reference import summary_cards
from pnp.variant.loading import load_variant
from tests.engine.linko.model.plays import beats
from tests.rulebook.mixes import manuscript, mixes, words

SUMMARY = "## The game at a glance"


def book(name, changes=None, **options):
    return words(load_variant(name, changes or {}), **options).replace("\\", "").replace("\xa0", " ")


@pytest.mark.parametrize(
    ("name", "changes", "said", "unsaid"),
    [
        ("linko", {}, "Each card in your hand costs you 1 point.", "pack"),
        ("linko", {}, "- You choose whether to **keep**", "times."),
        ("linko-kids", {}, "neither score nor cost points", "0 points"),
        ("linko", {"score.face_value": True}, "Each card in your stack scores its value.", "times"),
        ("linko", {"score.face_value": True, "score.in_hand": -2}, "costs you its value times 2.", "−2"),
        ("linko", {"score.joker_in_hand": -3}, "a penalty of 3 points", "−3"),
        ("linko", {"score.going_out": -2, "score.seat_bonus": [-1]}, "go out loses 2 points", "−"),
        ("linko", {"rule.tax.do": "next scores -2"}, "The next player loses 2 points.", "−2 points"),
        ("linko", {"setup.row": 1}, "take the card in the row", "any card from the row"),
        ("linko", {"players": [2]}, "with your opponent's top set", "clockwise"),
        ("linko-duel", {}, "Nor does it take a group from the ghost.", "other players"),
        ("linko-duel", {}, "Taking a group counts as a snatch", "each opponent"),
        ("linko-pro", {}, "they still snatch 1s", "Every other"),
        ("linko", {"end.final_round": True}, "they take it back or draw as usual", "as soon as a player"),
        ("linko-kids", {}, "All the cards of these values: 11–13.", "jokers.\n\n## Set-up"),
        ("linko-mini", {}, "- 4 cards of every value.\n- 3 jokers.", "these values"),
        (
            "linko",
            {"deck.copies": [8, 6, 6, *[8] * 9, 0]},
            "13.\n- 2 cards of each of these values: 2 and 3.",
            "every value",
        ),
        ("linko", {"deck.values": 10, "deck.copies": 9}, "9 cards of each", "take these out"),
        ("linko", {"setup.row": 0, "rule.a.do": "refresh"}, "(In this game, that does nothing.)", "Declining"),
        ("linko", {"rule.a.do": "refresh"}, "House rules are not optional", "that does nothing"),
        ("cool-runnings", {"rule.a.do": "melt 1"}, "(In this game, that does nothing.)", "extra turn"),
        ("cool-runnings", {}, "Wipe a salted cube", "Rinse"),
        ("cool-runnings", {}, "you cannot attack: you must move", "at random"),
        ("cool-runnings", {}, "does not use, an attack from an ice space cannot", "This game has no"),
        ("cool-runnings", {"spaces.ice": "uncounterable"}, "can be countered as usual", "This game has no"),
        ("cool-runnings", {"spaces.lava": False}, "> - This game has no lava spaces.", "no ice spaces"),
        ("cool-runnings-dry", {}, "★ When you have no ice points left", "put the cube back"),
        ("cool-runnings-duel", {}, "Your opponent is your **target**", "any other player"),
    ],
)
def test_a_question_is_answered(name, changes, said, unsaid):
    text = book(name, changes)
    assert said in text and unsaid not in text.partition("## Tips")[0]


@pytest.mark.parametrize(
    ("name", "said"), [("linko", "The highest score wins."), ("cool-runnings-dry", "Rub 1, Squeeze 2, Breathe 1")]
)
def test_the_summary_is_enough_to_finish_a_game(name, said):
    assert said in book(name).partition(SUMMARY)[2]


@pytest.mark.parametrize("game", ["linko", "cool-runnings"])
def test_notes_come_before_the_rules_and_are_on_the_reference_cards(game):
    variant = load_variant(game, {"notes": "Whistle."})
    assert all("follow the notes" in part for part in words(variant).split(SUMMARY))
    lines = [shape for shape in leaves(summary_cards(manuscript(variant), True)) if isinstance(shape, Text)]
    assert any("Whistle." in shape.line.text for shape in lines)


@pytest.mark.parametrize(
    ("name", "figure"),
    [
        ("linko", "stack"),
        ("linko", "snatch-with-jokers-alone"),
        ("linko-pro", "snatch-with-ones"),
        ("linko-duel", "bundle"),
        ("linko-runs", "snatch-run"),
    ],
)
def test_a_rule_that_is_hard_to_imagine_has_a_picture(name, figure):
    assert f"(figure:{figure})" in manuscript(load_variant(name)).markdown


@pytest.mark.parametrize("name", ["linko", "linko-kids", "linko-mini", "linko-duel"])
def test_the_scoring_example_is_a_game_that_went_well(name):
    variant = load_variant(name)
    scoring, each = find_examples(variant.rules, variant.players[0]).scoring, variant.rules["score.in_hand"]
    played = sum(map(len, scoring.stack))
    assert played > len(scoring.hand) > 1
    assert scoring.terms == [played, each * len(scoring.hand)] and sum(scoring.terms) == scoring.points


@pytest.mark.slow
def test_every_pictured_comparison_is_one_that_the_model_agrees_with():
    kinds = set()
    for variant in mixes("linko", 40):
        table = SimpleNamespace(rules=variant.rules, inverted=False)
        for kind, shown in find_examples(variant.rules, variant.players[0]).comparisons.items():
            kinds.add(kind)
            assert beats(table, shown.mine, shown.theirs) == (not kind.startswith("wrong")), (kind, variant.changes)
    assert {"snatch-with-jokers-alone", "snatch-with-ones", "snatch-run", "wrong-value"} <= kinds

"""Linko's rulebook under house rules, special cards and the options that came with them."""

import random
from dataclasses import replace

import pytest

from pnp.games import edition
from pnp.games.linko.examples import find_examples
from pnp.games.linko.house_examples import Effect, find_house_examples
from pnp.paper.pdf import Document
from pnp.rulebook.pages import rulebook_document
from pnp.rulebook.reference import summary_cards
from pnp.text.language import Language
from pnp_engine.core.house.vocabulary import MAX_CARD_KINDS, MAX_RULES
from pnp_engine.games.registry import GAMES
from tests.paper.geometry import read_pages
from tests.rulebook.forms import keyed, random_house, step_forms
from tests.rulebook.mixes import changed, house_mixes, manuscript, words
from tests.rulebook.test_pages import assert_tidy


def rule(**form):
    return keyed("rule", "a", form)


def card(**form):
    return keyed("card", "a", form)


def moment(changes):
    return next(iter(find_house_examples(changed("linko", changes).rules, 3).moments.values()), None)


@pytest.mark.slow
@pytest.mark.parametrize("variant", house_mixes("linko", 6), ids=lambda _: "mix")
def test_each_rule_stands_in_the_box_the_rules_and_the_summary(variant):
    box, rest = words(variant).split("In the rules below", 1)
    rules, summary = rest.split("The game at a glance")
    for part in variant.rules.house.parts:
        told = edition(variant.game).tell(variant, part, Language())
        line = f"**{told.title}.** {' '.join(told.sentences)}"
        assert all(line in text.replace("\\", "") for text in (box, rules, summary))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("changes", "false", "true"),
    [
        (rule(value=7, do="reverse"), "play goes clockwise", "until its direction turns round"),
        (rule(value=7, do="reverse"), "clockwise from your left", "going round in the direction of play"),
        (rule(value=7, do="draw 1"), "You do not draw after playing", "is one draw"),
        (rule(value=7, do="next drop"), "nobody loses two sets", "draws nothing for it"),
        (rule(value=7, do="forbid"), "there is no passing", "unless nothing else is open to you"),
        (rule(when="snatch", do="score -5"), "Snatching is usually good", "on the score sheet"),
        (card(when="instead", do="skip"), "You must play a set", "There are 4 special cards"),
        ({"snatch.optional": True}, "you must", "you may **snatch**"),
        ({"snatch.keep": "bank"}, "take it back", "face down under your stack"),
        ({"snatch.draws": 0}, "once for each card lost", "Nobody draws for a lost set"),
        ({"setup.open_hands": True}, "secret", "All hands lie face up"),
        ({"turn.refill": "each"}, "last draw", "after every single draw"),
        ({"end.last_turns": True}, "as soon as a player goes out", "one more turn"),
        ({"teams.count": 2}, "Players who tie", "Teams that tie"),
        ({"match.points": 50}, "as many games as there are players", "count from the player who starts that game"),
    ],
)
def test_text_that_a_change_makes_false_is_adjusted(changes, false, true):
    standard, text = words(changed("linko", {})), words(changed("linko", changes))
    assert false in standard and false not in text
    assert true in text and true not in standard


def test_an_uncovered_set_is_safe_for_one_turn_whoever_has_the_next():
    text = words(changed("linko", rule(value=7, do="again")))
    assert "safe for the rest of this turn" in text and "next player's turn" not in text


def test_only_the_general_rules_that_are_needed_are_printed():
    text = words(changed("linko", rule(when="scoring", most="stack", do="score 5")))
    for idle in ("rival", "Special cards", "score sheet", "extra turn", "Going out comes first", "next player**"):
        assert idle not in text


def test_a_users_words_stay_text():
    variant = changed("linko", keyed("rule", "小偷", {"text": "x"}))
    texts = {"rule.小偷.title": {"*": "**[a](b)!"}, "rule.小偷.text": {"*": "# Say {count}\n\n--- ![x](figure:y)"}}
    pages = read_pages(rulebook_document(manuscript(replace(variant, house_texts=texts))))
    text = " ".join(" ".join(page.text for page in pages).split())
    assert text.count("**[a](b)!") == 3 and "# Say {count} --- ![x](figure:y)" in text


@pytest.mark.slow
def test_the_most_rules_and_cards_are_set_properly_and_get_several_reference_cards(recwarn):
    keys = random_house(GAMES["linko"].vocabulary, random.Random(3), MAX_RULES, MAX_CARD_KINDS)
    written = manuscript(changed("linko", keys))
    assert_tidy(rulebook_document(written))
    cards = Document(tuple(summary_cards(written, several=True)), "", "en")
    faces = [" ".join(page.text.split()) for page in read_pages(cards)]
    assert len(faces) > 1 and f"1/{len(faces)}" in faces[0]
    assert all(f"Rule {number}." in " ".join(faces) for number in range(1, MAX_RULES + 1))
    assert not [notice for notice in recwarn if "very small" in str(notice.message)]


def test_an_example_shows_what_set_the_rule_off_and_what_it_did():
    shown = moment(rule(value=7, do=["next draws 2", "score 3 per card", "reverse"]))
    draws, score, reverse = shown.effects
    assert set(shown.mine) - {"X"} == {7}
    assert (draws.verb, draws.whom, len(draws.cards)) == ("draw", "other", 2)
    assert (score, reverse) == (Effect("score", "you", [], 3 * len(shown.mine)), Effect("reverse"))


@pytest.mark.parametrize("word", GAMES["linko"].vocabulary.steps, ids=lambda word: word.name)
def test_every_step_gets_an_example(word):
    vocabulary = GAMES["linko"].vocabulary
    event = vocabulary.event("threat" if word.name == "block" else "play")
    shown = moment(rule(when=event.name, size=2, do=next(step_forms(vocabulary, event, [word]))))
    assert {effect.verb for effect in shown.effects} == {word.name} and len(shown.mine) == 2


def test_a_step_that_is_offered_gets_an_example():
    shown = moment(card(do=["take 2 from anyone", "may discard 1"]))
    assert [effect.verb for effect in shown.effects] == ["take", "discard"]


def test_a_run_is_shown_against_a_run():
    shown = find_examples(changed("linko", {"turn.runs": 3}).rules, 2).comparisons["snatch-run"]
    for cards in (shown.mine, shown.theirs):
        assert cards == list(range(cards[0], cards[0] + len(shown.mine)))
    assert shown.mine[-1] > shown.theirs[-1]


def test_a_free_draw_is_not_taken_for_a_rules_own():
    shown = moment(rule(when="miss", do=["draw 1", "others draw 1"]) | {"turn.free_draw": True})
    assert [(one.whom, len(one.cards)) for one in shown.effects] == [("you", 1), ("other", 1), ("other", 1)]


def test_a_shield_is_shown_against_a_set_that_would_snatch():
    shown = moment(card(when="threat", do="block"))
    assert len(shown.mine) == len(shown.rivals) and shown.effects == [Effect("block")]
    assert shown.rivals[0] == "X" or shown.rivals[0] > shown.mine[0]


def test_a_forbidden_set_is_shown_and_a_rule_that_never_applies_is_not():
    assert len(moment(rule(size=3, do="forbid")).mine) == 3
    assert moment(rule(value=20, do="reverse")) is None


@pytest.mark.slow
@pytest.mark.parametrize(
    "changes",
    [
        rule(size=2, do="invert"),
        rule(value="1-6", do="protect"),
        rule(when="threat", size=2, do="block") | keyed("rule", "b", {"when": "scoring", "do": "score 7"}),
        card(do=["score 2", "reverse"]) | {"snatch.victims": "left", "snatch.keep": "bank"},
        {"turn.runs": 2, "snatch.victims": "one", "snatch.optional": True, "snatch.draws": 1, "match.games": 3},
    ],
)
def test_the_standard_examples_stay_true(changes):
    found = find_examples(changed("linko", changes).rules, 3)
    assert "snatch" in found.comparisons
    for kind in found.comparisons.keys() & {"snatch", "wrong-size", "wrong-value"}:
        mine, theirs = found.comparisons[kind].mine, found.comparisons[kind].theirs
        assert len(set(mine)) == len(set(theirs)) == 1
        assert (mine[0] > theirs[0], len(mine) == len(theirs)) == (kind != "wrong-value", kind != "wrong-size")
    scoring = found.scoring
    assert scoring.points == sum(map(len, scoring.stack)) + len(scoring.banked) - len(scoring.hand)

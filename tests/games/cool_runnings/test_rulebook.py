"""The rulebook under house rules, new cards and the options that came with them."""

import random
from dataclasses import replace

import pytest

from pnp.games.cool_runnings.examples import counter_chain, passing_move
from pnp.games.cool_runnings.moments import find_moments
from pnp.games.cool_runnings.sentences import tell
from pnp.paper.pdf import Document
from pnp.rulebook.pages import rulebook_document
from pnp.rulebook.reference import summary_cards
from pnp.text.language import Language
from pnp_engine.core.house.vocabulary import MAX_CARD_KINDS, MAX_RULES
from pnp_engine.games.cool_runnings.events import Draw, Hit, Played, PlayedSpecial, Slide, Stepped
from pnp_engine.games.cool_runnings.options import ATTACKS
from pnp_engine.games.cool_runnings.vocabulary import VOCABULARY
from tests.paper.geometry import read_pages
from tests.rulebook.forms import keyed, random_house
from tests.rulebook.mixes import changed, house_mixes, manuscript, words
from tests.rulebook.test_pages import assert_tidy

DRY = {"ice.dry": True}


def race(changes):
    return changed("cool-runnings", changes)


def rule(**form):
    return keyed("rule", "a", form)


def card(**form):
    return keyed("card", "a", form)


def moment(changes):
    rules = race(changes).rules
    return find_moments(rules, 4 if rules["teams.count"] else 3).get(rules.house.parts[0].key)


@pytest.mark.parametrize("variant", house_mixes("cool-runnings", 8), ids=lambda _: "mix")
def test_each_rule_stands_in_the_box_the_rules_and_the_summary(variant):
    box, rest = words(variant).replace("\\", "").split("In the rules below", 1)
    rules, summary = rest.split("The game at a glance")
    for part in variant.rules.house.parts:
        told = tell(variant, part, Language())
        assert all(f"**{told.title}.** {' '.join(told.sentences)}" in text for text in (box, rules, summary))


@pytest.mark.parametrize(
    ("changes", "text"),
    [
        (rule(when="land", space="ice", do="move -1"), "landed on an ice space: Move your piece 1 space back."),
        (rule(when="land", space=["ice", "lava"], do="skip"), "stands is an ice space or a lava space:"),
        (rule(when="hit", attack="salt", do="rival suffers bath"), "hit a rival: The “Bath” attack hits your rival."),
        (rule(steps=[-1, "4+"], do="rival skips"), "a rival's piece: If the move on the card is −1 or at least +4:"),
        (rule(do=["rival skips", "again"]), "to move a piece: Your rival misses a turn."),
        (rule(do="trade cubes with next") | DRY, "Swap all your ice tokens with the next player."),
        (rule(attack=["rub", "b"], do="skip") | {"card.b.moves": [1]}, "If the attack on the card is Rub or B:"),
    ],
)
def test_how_rules_read(changes, text):
    variant = race(changes)
    assert text in " ".join(tell(variant, variant.rules.house.parts[0], Language()).sentences)


@pytest.mark.parametrize(
    ("base", "changes", "false", "true"),
    [
        ({}, rule(do="reverse"), "play goes clockwise", "until its direction turns round"),
        ({}, rule(do="reverse"), "on the owner's left", "next player after the cube's owner"),
        ({}, rule(when="counter", do="draw 1"), "You do not draw after a counter", "keep them all"),
        ({}, rule(when="instead", do="move 1"), "You must play one card", "something to do instead"),
        ({}, rule(when="land", space="lava", do="again"), "hurt an opponent by moving", "has **landed**"),
        ({}, card(do="skip"), "Each shows an **attack**", "If you turn up a special card"),
        ({"turn.counters": False}, card(when="threat", do="block"), "always hit", "special card stops it"),
        ({"turn.move_others": False}, rule(do="next moves -1"), "You never move anyone", "Only a house rule"),
        (DRY | {"dry.loss": 0}, rule(do="melt 1"), "only when you are hit", "no ice points at the end"),
        ({}, {"teams.count": 2}, "any other player as the new target", "Partners who are out win too"),
        ({}, {"track.finish": "exact"}, "No exact number", "does nothing: the piece stays where it is"),
        ({}, {"track.finish": "bounce"}, "Win by crossing", "back from the finish"),
        ({}, {"track.occupied": "bump"}, "without counting", "the piece that was there goes back"),
        ({}, {"track.occupied": "share"}, "skip occupied", "A space holds any number"),
        ({}, {"ice.cubes": 3}, "melted completely, you are", "has 2 **spare cubes**"),
        (DRY, {"ice.cubes": 2}, "no ice points left, you are", "as many ice points as you began with"),
    ],
)
def test_text_that_a_change_makes_false_is_adjusted(base, changes, false, true):
    before, after = words(race(base)), words(race(base | changes))
    assert false in before and false not in after
    assert true in after and true not in before


def test_ice_by_seat_is_given_in_water_or_in_tokens_for_the_seats_in_play():
    bonus = {"ice.seat_bonus": [0, 25, -10, 50]}
    wet, dry = words(race(bonus)), words(race(bonus | DRY))
    assert "player 2 in turn order, freeze 25% more" in wet and "player 3 in turn order, freeze 10% less" in wet
    assert "player 2 in turn order begins with 50 ice" in dry and "player 3 in turn order begins with 36 ice" in dry
    assert "player 1 in" not in wet + dry and "player 4 in" not in wet + dry


def test_only_the_general_rules_that_are_needed_are_printed():
    text = words(race(rule(when="turn", do="draw 1")))
    for idle in ("rival", "Special cards", "extra turn", "**landed**", "next player**", "spare", "partner"):
        assert idle not in text


@pytest.mark.parametrize("name", ["lava", "move", "太陽"])
def test_a_new_attack_stands_among_the_attacks(name):
    keys = keyed("card", name, {"moves": [2, -1], "melts": 15, "cost": 5})
    texts = {f"card.{name}.title": {"*": "Sun *1*"}, f"card.{name}.text": {"*": "Hold it up."}}
    for dry, says in ((False, "Hold it up. That should melt about 15%"), (True, "loses 5 ice points. Just act")):
        variant = replace(race(keys | {"ice.dry": dry}), house_texts=texts)
        text = words(variant).replace("\\", "")
        assert says in text.split("### The attacks")[1].split("## Moving")[0]
        assert "The “Sun *1*” cards have these moves: −1 and +2." in text and "Special cards" not in text
        assert manuscript(variant).material.figures["lava"] == manuscript(race({})).material.figures["lava"]


def test_a_new_attack_without_a_text_says_how_much_to_melt():
    assert "Melt about 10% of a fresh cube" in words(race(card(moves=[1])))


def test_an_attack_that_only_a_step_names_is_explained_with_what_it_needs():
    text = words(race({"deck.salt": []} | rule(do="suffer salt")))
    assert all(said in text for said in ("Sprinkle a pinch", "a teaspoon of salt", "not for eating"))


def test_a_pack_of_special_cards_alone_has_a_rulebook():
    keys = {f"deck.{attack}": [] for attack in ATTACKS} | card(do="move 3", copies=20)
    assert_tidy(rulebook_document(manuscript(race(keys))))


@pytest.mark.slow
def test_the_most_rules_and_cards_are_set_properly():
    keys = random_house(VOCABULARY, random.Random(3), MAX_RULES, MAX_CARD_KINDS - 2)
    written = manuscript(race(keys | DRY | {"card.sun.moves": [1], "card.wind.moves": [2]}))
    assert_tidy(rulebook_document(written))
    cards = Document(tuple(summary_cards(written, several=True)), "", "en")
    text = " ".join(" ".join(page.text for page in read_pages(cards)).split())
    assert all(f"Rule {number}." in text for number in range(1, MAX_RULES + 1)) and "Wind:" in text


@pytest.mark.parametrize("word", VOCABULARY.steps, ids=lambda word: word.name)
def test_every_step_is_pictured(word):
    step = word.form.replace("WHOM", "anyone").replace("WHO ", "").replace("N", "1").replace("WORD", "rub")
    assert (
        "house-1-example"
        in manuscript(race(rule(when="hit" if word.name == "again" else "threat", do=step) | DRY)).markdown
    )


def test_an_example_shows_what_set_the_rule_off_and_all_that_it_did():
    shown = moment(rule(when="hit", attack="bath", do=["rival skips", "may draw 2"]))
    played, hit = shown.cause
    assert (played.card.attack, type(hit), hit.seat) == ("bath", Hit, played.target)
    assert shown.effects == [Stepped(hit.seat, "skip", played.seat), Draw(played.seat, 2, True)]


def test_an_example_has_a_rival_if_a_step_needs_one():
    shown = moment(rule(do=["rival moves 1", "reverse"]) | {"teams.count": 2})
    played, pushed = shown.cause[0], shown.effects[0]
    assert isinstance(pushed, Slide) and pushed.seat == played.target and (pushed.seat - played.seat) % 2


def test_a_shield_is_shown_against_an_attack_and_a_rule_that_never_applies_is_not():
    shown = moment(card(when="threat", do="block"))
    assert [type(event) for event in shown.cause] == [Played, PlayedSpecial]
    assert [effect.verb for effect in shown.effects] == ["block"]
    assert moment(rule(steps=9, do="reverse")) is None


def test_the_counter_example_avoids_an_attack_that_a_rule_stops():
    def chain(changes, players=3):
        return counter_chain(race(changes).rules, players)

    usual = chain({}).played[0][1].attack
    assert chain(rule(when="threat", attack=usual, do="block")).played[0][1].attack != usual
    assert chain(rule(when="threat", do="block")) is None
    assert chain(rule(when="start", do="all discard 4") | card(when="threat", do="block")) == chain({})
    assert chain({"teams.count": 2}, 4).hit == 3


@pytest.mark.parametrize(("occupied", "further"), [("skip", 1), ("bump", 0), ("share", 0)])
def test_the_move_example_counts_as_the_variant_does(occupied, further):
    run = passing_move(race({"track.occupied": occupied, "teams.count": 2}).rules, 4)
    assert run.slide.start < run.passed < run.slide.goal == run.slide.start + run.card.move + further


def test_the_move_example_is_left_out_if_a_rule_would_move_the_piece_on():
    assert passing_move(race(rule(when="land", do="trade places with next")).rules, 3) is None

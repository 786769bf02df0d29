import json
from collections import Counter
from dataclasses import replace
from types import SimpleNamespace

import pytest

from pnp.games import edition
from pnp.jobs import print_job
from pnp.jobs.print_job import PrintJob
from pnp.paper.settings import PrintSettings
from pnp.poker.names import SUITED
from tests.games.test_house_cards import DRYER, THIEF, variant_of, words_on

SHIELD = {"card.shield.when": "threat", "card.shield.do": "block"}


def job(game, changes, checked=False, **settings):
    return PrintJob(variant_of(game, changes), PrintSettings.of(settings), checked, None)


def assert_holds(mapping, variant):
    """Each card of the pack has a poker card of its own, and no poker card two meanings."""
    uses = [name for use in mapping.cards.values() for name in use]
    assert not mapping.missing
    assert len(uses) == variant.game.printed_cards(variant.rules) - (variant.game.name == "linko")
    assert Counter([*uses, *mapping.unused]) == Counter(SUITED * mapping.decks + ("JOKER",) * mapping.jokers)
    assert sum(len(set(use)) for use in mapping.cards.values()) == len(set(uses))


@pytest.mark.parametrize(
    ("game", "changes", "decks"), [("linko", THIEF | SHIELD, 3), ("cool-runnings", THIEF | DRYER, 2)]
)
def test_own_cards_get_spare_cards_and_the_chart_and_the_reference_cards_explain_them(game, changes, decks):
    made = job(game, changes, decks=decks)
    assert_holds(made.poker, made.variant)
    assert made.poker.replacement is None
    chart, *cards = made.poker_document().pages
    for text in (words_on(chart), words_on(*cards)):
        assert all(card.name.capitalize() in text for card in made.variant.rules.house.cards)
        assert made.poker.effects["thief"] in text
    assert "Take 2" in made.poker.as_json()["effects"]["thief"]


@pytest.mark.parametrize(
    ("changes", "values"),
    [
        ({}, (13,)),
        ({"rule.a.value": "12+", "rule.a.do": "again"}, (1,)),
        ({"rule.a.value": [1, 13], "rule.a.do": "again"}, (12,)),
        ({"snatch.ones_beat_top": True}, (12,)),
        ({"card.thief.copies": 20}, (13,)),
        ({f"card.{name}.do": "again" for name in "abcdef"}, (1, 13)),
    ],
)
def test_two_decks_hold_the_game_in_which_special_cards_replace_a_value_on_which_no_rule_hangs(changes, values):
    made = job("linko", THIEF | SHIELD | changes)
    offer = made.poker.replacement
    assert (offer.values, offer.checked) == (values, False)
    rules = made.variant.rules.replace(offer.changes)
    assert_holds(offer.mapping, replace(made.variant, rules=rules))
    assert offer.mapping == edition(made.variant.game).poker_mapping(rules, 2, 4)
    assert set(offer.mapping.cards) == set(made.poker.cards) - set(values)


def test_nothing_is_offered_where_it_would_not_help():
    assert job("linko", {}).poker.replacement is None
    assert job("linko", THIEF, decks=1).poker.replacement is None
    assert set(job("linko", {}).poker.as_json()) == {"decks", "jokers", "cards", "unused", "missing"}


@pytest.mark.parametrize("verdict", ["pass", "fail"])
def test_the_offer_stands_only_if_that_very_game_passes_its_check(verdict, monkeypatch):
    checked = []
    monkeypatch.setattr(print_job, "gate", lambda *_: None)
    monkeypatch.setattr(
        print_job.checking,
        "check",
        lambda variant, **_: checked.append(variant.rules) or SimpleNamespace(verdict=verdict),
    )
    made = job("linko", THIEF, checked=True)
    offer = made.poker.replacement
    assert checked == [made.variant.rules.replace({"deck.copies": [8] * 12 + [0], "deck.jokers": 4})]
    assert offer.checked if verdict == "pass" else offer is None
    assert not made.poker.short_play_checked


def test_the_offer_comes_before_a_third_deck_and_is_the_game_on_paper():
    made = job("linko", THIEF)
    terminal = "\n".join(made.poker.lines())
    assert terminal.index("replace the 13s") < terminal.index("3 decks would")
    assert "replace the value 13" in words_on(made.poker_document().pages[0])
    assert made.held.mapping.cards == made.poker.replacement.mapping.cards


def test_the_offers_flags_make_the_game_that_it_describes(pnp, folder):
    (folder / "own.toml").write_text('extends = "linko"\n[card.thief]\ndo = "reverse"\ncopies = 9\n')
    command = ["poker own.toml --no-check --json"]
    offer = job("linko", {"card.thief.do": "reverse", "card.thief.copies": 9}).poker.replacement
    first, second = (json.loads(pnp(" ".join([*command, *more])).stdout) for more in ([], offer.flags))
    assert (first["replacement"]["cards"], second["missing"]) == (second["cards"], {})


@pytest.mark.parametrize(("game", "changes"), [("linko", {"deck.values": 12}), ("cool-runnings", DRYER)])
def test_the_short_game_has_just_the_special_cards_that_the_decks_hold(game, changes):
    variant = variant_of(game, THIEF | changes | {"card.thief.copies": 20})
    games = edition(variant.game)
    mapping = games.poker_mapping(variant.rules, 2 if game == "linko" else 1, 0)
    short = games.without_missing(variant.rules, mapping)
    assert 0 < short["card.thief.copies"] == len(mapping.cards["thief"]) < 20
    assert not games.poker_mapping(short, mapping.decks, 0).missing

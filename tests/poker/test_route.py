"""The rulebook and the chart for ordinary cards are true of what the decks hold."""

from collections import Counter
from types import SimpleNamespace

import pytest

from pnp._notices import collecting
from pnp.jobs import checking, print_job
from pnp.jobs.poker_route import poker_start
from pnp.jobs.print_job import PrintJob
from pnp.paper.drawing import Drawing, Group
from pnp.paper.settings import PrintSettings
from pnp.poker.names import SUITED
from pnp.variant.loading import load_variant
from tests.games.test_house_cards import words_on

CASES = [
    ("linko", 2, 4),
    ("linko", 1, 2),
    pytest.param("linko", 2, 0, marks=pytest.mark.slow),
    pytest.param("linko", 3, 6, marks=pytest.mark.slow),
    ("linko-action", 2, 4),
    pytest.param("linko-duel", 2, 4, marks=pytest.mark.slow),
    ("cool-runnings-dry", 1, 2),
    pytest.param("cool-runnings-snowballs", 2, 4, marks=pytest.mark.slow),
]


def job(name, decks=2, jokers=None, checked=False, changes=None):
    settings = PrintSettings.of({"poker": True, "decks": decks, "jokers": 2 * decks if jokers is None else jokers})
    return PrintJob(load_variant(name, changes or {}), settings, checked, None)


def written(made):
    with collecting() as notices:
        return made.manuscript(made.press), " ".join(map(str, notices))


def names_in(shape):
    if isinstance(shape, Drawing) and shape.name:
        yield shape.name
    elif isinstance(shape, Drawing | Group):
        for inner in shape.shapes:
            yield from names_in(inner)


def judged_by(monkeypatch, passes):
    """Stands in for self-play. The variant's own game lasts 20 minutes, and any other 8."""

    def result(verdict, minutes):
        figures = [SimpleNamespace(measures={"minutes": SimpleNamespace(value=minutes)})]
        return SimpleNamespace(verdict=verdict, detail=SimpleNamespace(figures=figures))

    monkeypatch.setattr(print_job, "gate", lambda *_: result("pass", 20))
    monkeypatch.setattr(checking, "check", lambda variant, **_: result("pass" if passes(variant) else "fail", 8))


def test_two_decks_get_the_rules_of_108_cards_with_the_fifth_joker_as_an_extra():
    manuscript, notices = written(job("linko"))
    text = manuscript.markdown + words_on(manuscript.material.figures["poker-chart"])
    for words in ("You need 2 decks", "has 108 cards", "There are 4 jokers", "1 more joker", "As an extra"):
        assert words in text
    assert not [words for words in ("109", "5 jokers", "marker", "is missing") if words in text]
    assert not notices


@pytest.mark.slow
@pytest.mark.parametrize(("name", "decks", "jokers"), CASES)
def test_the_rules_the_examples_and_the_chart_use_just_the_cards_at_hand(name, decks, jokers):
    made = job(name, decks, jokers)
    manuscript, held = written(made)[0], made.held
    in_play = Counter(one for use in held.mapping.cards.values() for one in use)
    assert in_play + Counter(held.mapping.unused) == Counter(SUITED * decks + ("JOKER",) * jokers)
    assert f"The game has {in_play.total()} cards." in manuscript.markdown
    assert sum(len(set(use)) for use in held.mapping.cards.values()) == len(in_play)
    figures = dict(manuscript.material.figures)
    pages = words_on(figures.pop("poker-chart"), *made.poker_document().pages)
    assert not [words for words in ("pnp ", "--") if words in pages + manuscript.markdown.replace("---", "")]
    assert not [words for words in ("half and", "on the card", "one half") if words in manuscript.markdown]
    for key, figure in figures.items():
        names = list(names_in(figure))
        shown = Counter(one.removeprefix("poker-card-") for one in names if one.startswith("poker-card-"))
        del shown["back"]
        # These show a card before and after it has moved.
        once = Counter(set(shown)) if key == "draw" or key.endswith("-example") else shown
        assert once <= in_play, key
        assert shown or key not in ("snatch", "score", "move", "counter")
        assert not [one for one in names if one.startswith("small-card")], key


def test_the_reference_cards_give_the_kings_one_meaning():
    def small_cards(pages):
        found = []

        def walk(shape):
            found.append(getattr(shape, "name", None) or "")
            for inner in getattr(shape, "shapes", ()):
                walk(inner)

        walk(Group(pages))
        return {name.removeprefix("small-card-") for name in found if name.startswith("small-card-")}

    shown = small_cards(job("linko-action").poker_document().pages)
    assert {"12", "bomb", "thief"} <= shown and "13" not in shown


def test_a_game_is_described_for_the_players_with_whom_it_passes_its_check(monkeypatch):
    judged_by(monkeypatch, lambda variant: max(variant.players) < 5)
    manuscript, notices = written(job("linko", checked=True))
    for words in ("Players: 2–4", "About 8 minutes", "up to 4 players", "has been checked"):
        assert words in manuscript.markdown
    assert "for 2–4 players" in notices and "--decks 3" in notices


def test_if_no_game_of_the_decks_passes_the_whole_one_is_described_with_spare_cards(monkeypatch):
    judged_by(monkeypatch, lambda _: False)
    manuscript, notices = written(made := job("linko", checked=True))
    for words in ("can stand for only 108", "spare or blank", "There are 5 jokers", "About 20 minutes"):
        assert words in manuscript.markdown
    assert "asks for spare cards" in notices
    assert poker_start(made.held, made.press.language) is None


def test_a_few_special_cards_are_left_out_before_a_whole_value_is():
    held = job("linko", changes={"deck.values": 12, "card.thief.do": "again", "card.thief.copies": 9}).held
    assert (len(held.mapping.cards[12]), held.variant.rules["card.thief.copies"]) == (8, 8)


def test_without_the_option_the_rulebook_is_the_whole_games():
    made = PrintJob(load_variant("linko"), PrintSettings(), False, None)
    assert "There are 5 jokers" in made.manuscript(made.press).markdown

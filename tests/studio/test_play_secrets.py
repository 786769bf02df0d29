"""Whole games under random rules go through the server, and no reply holds a hidden card."""

import random
import re
from collections import Counter
from dataclasses import replace

import pytest

from pnp.jobs.saved_games import PERSON
from pnp.variant.model import Variant
from pnp_engine.core import records
from pnp_engine.core.errors import BadInput
from pnp_engine.core.match_table import MatchTable
from pnp_engine.games.registry import GAMES
from tests.engine.random_rules import random_house_mix, random_rules
from tests.studio.play_helpers import do, look, saved_games, seated

NAMES_A_CARD = re.compile(
    r"draws from the deck:|chooses (?!a card).* to pass on|(gives|takes) (?!a card|back|the ).* (to|from) "
)


def short_game(game, rng, more, longest):
    """Random rules under which hands are hidden, and a game is neither trivial nor long."""
    while True:
        rules, players = rng.choice([random_rules, random_house_mix, random_house_mix])(game, rng)
        rules, seed = rules.replace(more), rng.randrange(10**12, 10**13)
        if not rules.get("setup.open_hands") and 2 < players < 6 and not game.problem(rules, players):
            outcomes = game.engine().play(rules, ["random"] * players, seed, 0, 20, False)
            if outcomes["decisions"].min() > 8 and outcomes["decisions"].max() < longest:
                return Variant("mix", game, rules, (players,), {}), players, seed


def check_reply(shown, table, viewer, names, seed):
    assert shown.json.keys() == {"html", "version", "at", "length", "waitsForBot", "canUndo"}
    assert str(seed) not in shown.json["html"]
    earlier = len(table.games) - 1 if isinstance(table, MatchTable) else 0
    view = (table.games[-1] if isinstance(table, MatchTable) else table).view(None)
    for seat in range(table.players):
        faces, hand = shown.faces.get(f"hand-{seat}", []), view.hands[(seat - earlier) % table.players]
        if seat != viewer:
            assert set(faces) <= {"back"}
        elif not table.end:
            assert faces == list(map(str, hand))
    assert set(shown.faces.get("deck", [])) <= {"back"}
    for text in filter(NAMES_A_CARD.search, shown.texts):
        if text.startswith(tuple(names)):
            assert all(names[seat] in text for seat in range(table.players) if seat == viewer), text
            assert viewer is not None or "Bot" not in text, text
    # Each legal move is on offer once, with cards of the hand and a place that is there.
    assert len(shown.offers) == (len(table.legal()) if viewer == table.seat else 0)
    for cards, place in shown.offers:
        assert not Counter(cards) - Counter(shown.faces.get(f"hand-{viewer}", [])) and place in {"", *shown.places}


def known_to(viewer, record, decisions):
    table = records.restart(record, GAMES)[1]
    known = [[event.seen_by(viewer) for event in table.opening], table.view(viewer)]
    for move in decisions:
        known += [[event.seen_by(viewer) for event in table.apply(move)], table.view(viewer)]
    return known, table.view(None).hands


def twin_record(table, decisions, viewer, rng):
    """The same game for all that the viewer can know, in which the others hold other cards."""
    record = table.record()
    known, hands = known_to(viewer, record, decisions)
    for _ in range(25):
        deck = list(record["deck"])
        one, other = rng.sample(range(len(deck)), 2)
        deck[one], deck[other] = deck[other], deck[one]
        try:
            twin_known, twin_hands = known_to(viewer, record | {"deck": deck}, decisions)
        except BadInput:
            continue
        if twin_known == known and twin_hands != hands:
            return record | {"deck": deck}
    return None


def play_through(client, library, game, number, more, longest):
    """Returns how many replies were held against a twin's."""
    rng, games, twins = random.Random(number), saved_games(library), 0
    variant, players, seed = short_game(game, rng, more, longest)
    people = rng.sample(range(players), 1 + number % 2)
    key = seated(library, variant, [PERSON if seat in people else "random" for seat in range(players)], seed)
    names = list(map(str, games.read(key).names))
    table, made = game.engine().deal(variant.rules, players, seed, 0), 0
    shown, viewer = look(client, key), people[0] if len(people) == 1 else None
    while True:
        saved = games.read(key)
        for move in saved.decisions[made:]:
            table.apply(move)
        made = len(saved.decisions)
        if len(people) > 1 and not table.end and table.seat in people and table.seat != viewer:
            viewer = None
        check_reply(shown, table, viewer, names, seed)
        if table.end:
            assert not shown.next_deed
            return twins
        if (
            viewer is not None
            and made in (1, 4, 9)
            and not more
            and (twin := twin_record(table, saved.decisions, viewer, rng))
        ):
            twin_key, twins = games.add(replace(saved, record=twin, seed=0)), twins + 1
            assert look(client, twin_key).json["html"].replace(twin_key, key) == shown.json["html"]
        if made == 5:
            assert {client.get(f"/play/{key}/{part}").status_code for part in ("record", "moment")} == {422}
            assert str(seed) not in client.get(f"/play/{key}").text + client.get("/play").text
        viewer = table.seat if shown.next_deed == "uncover" else viewer
        shown = do(client, key, shown, shown.next_deed, rng.randrange(len(shown.offers) or 1))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize(
    ("numbers", "longest"),
    [(range(2), 50), pytest.param(range(2, 6), 120, marks=pytest.mark.slow)],
    ids=["few", "more"],
)
def test_no_reply_holds_a_hidden_card(client, library, game, numbers, longest):
    assert sum(play_through(client, library, game, number, {}, longest) for number in numbers) > 0


@pytest.mark.slow
@pytest.mark.parametrize("number", [0, 1])
def test_nor_in_a_match_whose_seats_move_on(client, library, number):
    play_through(client, library, GAMES["linko"], number, {"match.games": 3}, 80)

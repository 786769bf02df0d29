"""What must hold for every game, under any options and with any bot."""

import json
import re
from collections import Counter
from typing import NamedTuple

import pytest
from hypothesis import given, note, settings
from hypothesis import strategies as st

from pnp_engine.core.errors import BadInput
from pnp_engine.core.game import TURN_CAP, UNFINISHED
from pnp_engine.games.registry import GAMES
from tests.engine.cool_runnings.tables import deck_of
from tests.engine.open_table import opened
from tests.engine.random_rules import random_rules
from tests.engine.replaying import replayed

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def linko_keeps_its_cards(table, deck):
    seats, rules = range(table.players), table.rules
    contested = table.snatched if any({"keep", "take_back"} & move.keys() for move in table.legal()[:1]) else []
    piles = [table.ghost, table.discards, contested, *table.row, *map(table.hand, seats)]
    piles += [cards for seat in seats for cards in table.stack(seat)]
    seen = Counter(card for pile in piles for card in pile)
    pack = Counter(deck) + Counter(X=table.players * rules["setup.dealt_jokers"])
    unseen = pack - seen
    # Only what the ghost turns down can leave the game.
    may_leave = unseen["X"] + unseen[rules["deck.values"]] if rules["setup.ghost"] else 0
    return seen <= pack and 0 <= unseen.total() - table.deck_size <= may_leave


def cool_runnings_keeps_its_cards(table, deck):
    piles = [deck_of(table), table.discards, *map(table.hand, range(table.players))]
    return Counter(str(card) for pile in piles for card in pile) == Counter(deck)


class Expectation(NamedTuple):
    keeps_its_cards: object
    set_up_fields: list[str]
    # Matches each entry of `moves`, as compact JSON without quotes.
    entry: str


_LINKO_CARDS = r"\[((\d+|X)(,(\d+|X))*)?\]"
_RUNNING_CARD = r"[a-z]+[-+]\d"
EXPECTED = {
    "linko": Expectation(
        linko_keeps_its_cards,
        ["deck"],
        rf"seat:\d,((play|draw):{_LINKO_CARDS}|draw:(deck|none)|ghost:\d+|(keep|take_back):(true|false))"
        rf"|shuffle:{_LINKO_CARDS}",
    ),
    "cool-runnings": Expectation(
        cool_runnings_keeps_its_cards,
        ["tiles", "deck"],
        rf"seat:\d,(card:{_RUNNING_CARD},(move|attack|counter):\d|(take|pass):true)"
        rf"|shuffle:\[{_RUNNING_CARD}(,{_RUNNING_CARD})*\]|melt:\d+(,tries:\d+)?",
    ),
}


def assert_follows_the_format(game, rules, record):
    expected = EXPECTED[game.name]
    fields = ["format", "game", "rules", "players", *expected.set_up_fields, "moves", "scores", "winners", "end"]
    assert list(record) == fields
    assert json.loads(json.dumps(record)) == record
    first_keys = [option.key for option in rules.options if option.since == 1]
    assert (record["format"], record["game"], list(record["rules"])) == (1, game.name, first_keys)
    for entry in record["moves"]:
        assert re.fullmatch(expected.entry, re.sub('[" {}]', "", json.dumps(entry)))
    assert [type(score) for score in record["scores"]] == [int] * record["players"]
    assert record["winners"] == sorted(set(record["winners"]) & set(range(record["players"])))
    assert record["end"] in game.end_names
    assert bool(record["winners"]) == (record["end"] != UNFINISHED)


def play_carefully(game, table, bots, most):
    keeps_its_cards, deck = EXPECTED[game.name].keeps_its_cards, table.record()["deck"]
    while not table.end and len(table.moves) < most:
        legal, move = table.legal(), table.suggest(bots[table.seat])
        assert len({json.dumps(option) for option in legal}) == len(legal)
        assert {option["seat"] for option in legal} == {table.seat}
        assert move in legal
        table.apply(move)
        assert keeps_its_cards(table, deck)


@every_game
@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(rng=st.randoms(use_true_random=True), seed=st.integers(0, 2**63 - 1), number=st.integers(0, 10**9))
def test_any_game_keeps_its_cards_plays_as_in_bulk_and_replays(game, rng, seed, number):
    rules, players = random_rules(game, rng)
    bots = rng.choices([bot for bot in game.bots if bot != "planner"], k=players)
    note(f"{rules} {bots}")
    table = opened(game.engine().deal(rules, players, seed, number))
    play_carefully(game, table, bots, most=120)
    table.finish(bots)
    record = table.record()
    assert table.legal() == []
    assert_follows_the_format(game, rules, record)

    # The second of two games, so that anything left over from the first would show.
    first = max(number - 1, 0)
    outcome = game.engine().play(rules, bots, seed, first, 2, False)[number - first]
    assert outcome["decisions"] == sum("seat" in move for move in record["moves"])
    assert outcome["turns"] == table.turns <= TURN_CAP
    assert outcome["winners"] == sum(1 << seat for seat in record["winners"])
    assert game.end_names[outcome["end"]] == record["end"]
    if len(record["moves"]) < 500:
        assert replayed(record).record() == record


@every_game
@settings(max_examples=15, derandomize=True, deadline=None, database=None)
@given(rng=st.randoms(use_true_random=True))
def test_the_planner_makes_legal_moves_under_any_options(game, rng):
    rules, players = random_rules(game, rng)
    note(rules)
    table = opened(game.engine().deal(rules, players, 1, 0))
    play_carefully(game, table, ["random"] * players, most=rng.randrange(12))
    play_carefully(game, table, ["planner"] * players, most=len(table.moves) + 3)


@every_game
def test_an_illegal_move_is_refused_and_changes_nothing(game):
    table = opened(game.engine().deal(game.standard, 2, 1, 0))
    legal = table.legal()
    for wrong in [{}, {**legal[0], "seat": 1}, {**legal[0], "extra": 1}]:
        with pytest.raises(BadInput, match="not legal here"):
            table.apply(wrong)
    assert (table.legal(), table.moves) == (legal, [])
    table.finish(["casual"] * 2)
    with pytest.raises(BadInput, match="after the end"):
        table.apply(legal[0])


@every_game
def test_the_deal_depends_on_the_seed_and_the_number_but_not_on_who_plays(game):
    def deck(seed, number, bot):
        table = opened(game.engine().deal(game.standard, 3, seed, number))
        table.finish([bot] * 3)
        return tuple(table.record()["deck"])

    assert deck(1, 2, "random") == deck(1, 2, "expert")
    assert len({deck(seed, number, "casual") for seed in range(4) for number in range(4)}) == 16

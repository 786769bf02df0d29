import copy
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pnp_engine.core import records
from pnp_engine.core.errors import BadInput
from pnp_engine.games.cool_runnings import engine
from pnp_engine.games.cool_runnings.rules import COOL_RUNNINGS
from pnp_engine.games.registry import GAMES
from tests.engine.cool_runnings.tables import STANDARD, rules_with
from tests.engine.open_table import opened

# Few cards and much lava, so that shuffles and rolls come thick and fast.
CRAMPED = rules_with(". lava -1 lava ice +1 lava .", ice__dry=False, setup__hand=11)


def recorded(rules, bots, number=0):
    table = opened(engine.ENGINE.deal(rules, len(bots), 7, number))
    table.finish(bots)
    return table


def replayed(record):
    _, table = records.restart(record, GAMES)
    for move in records.decisions(table, record):
        table.apply(move)
    return opened(table)


@pytest.mark.parametrize("rules", [STANDARD, STANDARD.replace({"ice.dry": True, "track.tiles": 3}), CRAMPED])
def test_stepping_plays_the_very_games_of_self_play_and_they_replay_without_a_seed(rules):
    bots = ["expert", "random", "casual"]
    for number, outcome in enumerate(engine.ENGINE.play(rules, bots, 7, 0, 12, rotate=True)):
        table = recorded(rules, [bots[(seat - number) % 3] for seat in range(3)], number)
        assert (table.turns, table.seconds) == (outcome["turns"], outcome["effort"])
        assert table.end == COOL_RUNNINGS.end_names[outcome["end"]]
        assert sum(1 << seat for seat in table.winners()) == outcome["winners"]
        assert sum("seat" in move for move in table.moves) == outcome["decisions"]
        assert sum("attack" in move for move in table.moves) == outcome["clashes"]
        assert replayed(json.loads(json.dumps(table.record()))).ice == table.ice


@pytest.fixture(scope="module")
def whole():
    record = recorded(CRAMPED, ["only-attack"] * 3).record()
    assert {"shuffle", "melt"} <= {key for move in record["moves"] for key in move}
    return record


def first(record, key):
    return next(move for move in record["moves"] if key in move)


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda record: record["deck"].pop(), "not the 35 cards"),
        (lambda record: record.update(deck=["rub+0"]), "no card"),
        (lambda record: record.update(tiles=[1]), "tiles must be"),
        (lambda record: record.pop("tiles"), "tiles must be"),
        (lambda record: first(record, "shuffle")["shuffle"].pop(), "no shuffle of just those cards"),
        (lambda record: first(record, "shuffle")["shuffle"].extend(["rub+1"] * 999), "list of the pack's cards"),
        (lambda record: first(record, "melt").update(melt=10**30), "from 50 to 150"),
        (lambda record: first(record, "melt").clear(), "no melting roll"),
        (lambda record: first(record, "card").update(card="rub+9"), "not legal"),
        (lambda record: record.update(winners=[]), "winners"),
        (lambda record: record.update(moves=[]), "stops before"),
    ],
)
def test_a_damaged_record_is_refused(whole, damage, words):
    record = copy.deepcopy(whole)
    damage(record)
    with pytest.raises(BadInput, match=words):
        replayed(record)


JUNK = st.recursive(st.none() | st.integers() | st.floats() | st.sampled_from(["rub+1", ""]), st.lists, max_leaves=4)


@settings(max_examples=80, deadline=None, derandomize=True, database=None)
@given(data=st.data())
def test_junk_anywhere_is_refused_or_is_a_game_after_all(whole, data):
    record = copy.deepcopy(whole)
    part = data.draw(st.just(record) | st.sampled_from(record["moves"]))
    part[data.draw(st.sampled_from(sorted(part.keys() - {"rules"})))] = data.draw(JUNK)
    try:
        table = replayed(record)
    except BadInput:
        return
    assert table.moves == record["moves"]


@pytest.fixture
def frozen():
    return json.loads((Path(__file__).parents[2] / "samples/format-2/cool-runnings.jsonl").read_text(encoding="utf-8"))


def test_the_frozen_record_with_house_rules_replays(frozen):
    kinds = {"instead", "answer", "may", "choose", "discard", "give", "taken", "shuffle", "melt"}
    assert frozen["format"] == 2 and kinds <= {key for move in frozen["moves"] for key in move}
    assert replayed(frozen).winners() == frozen["winners"]


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        *(
            (lambda record, card=card: first(record, "taken").update(taken=card), "taken at random")
            for card in ("rub+9", [], 1)
        ),
        (lambda record: record["moves"].remove(first(record, "taken")), "taken at random"),
        (lambda record: first(record, "instead").update(instead="slide"), "not legal"),
        (lambda record: first(record, "shuffle")["shuffle"].append("thief+1"), "no card"),
    ],
)
def test_a_damaged_record_with_house_rules_is_refused(frozen, damage, words):
    damage(frozen)
    with pytest.raises(BadInput, match=words):
        replayed(frozen)

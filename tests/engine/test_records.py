"""Old records keep replaying, and damaged ones are refused in words."""

import copy
import json
from pathlib import Path

import pytest

from pnp_engine.core.errors import BadInput
from pnp_engine.games.registry import GAMES
from tests.engine.open_table import opened
from tests.engine.replaying import replayed

SAMPLES = Path(__file__).parent.parent / "samples" / "format-1"
JUNK = [None, True, -1, 0, 31, 1001, 10**30, 2.5, "", "X", "deck", [], [None], [[]], [3] * 1001, {}, {"seat": 0}]
MISSING = object()


def sample(name):
    (line,) = (SAMPLES / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return json.loads(line)


# The samples are frozen. If one stops replaying, so do the records that people have saved.
@pytest.mark.parametrize(
    ("name", "scores", "winners", "end"),
    [
        ("linko", [16, 9, -1], [0], "hand"),
        ("linko-duel", [41, 17], [0], "hand"),
        ("linko-reshuffle", [-1, -6, -1], [0, 2], "supply"),
        ("cool-runnings", [3, 0, 0], [0], "melted"),
        ("cool-runnings-dry", [41, 37], [0], "finish"),
    ],
)
def test_a_saved_record_of_format_1_replays(name, scores, winners, end):
    result = replayed(sample(name)).record()
    assert (result["scores"], result["winners"], result["end"]) == (scores, winners, end)


def test_a_saved_record_of_format_2_replays():
    record = json.loads((SAMPLES.with_name("format-2") / "linko.jsonl").read_text(encoding="utf-8"))
    kinds = {"answer", "card", "choose", "discard", "give", "instead", "may", "taken"}
    assert kinds <= {key for move in record["moves"] for key in move}
    result = replayed(record).record()
    assert (result["format"], result["scores"], result["winners"]) == (2, [3, 0, 4], [2])


def test_a_newer_format_asks_for_an_upgrade_whatever_else_it_holds():
    with pytest.raises(BadInput, match=r"format 3.*newer.*upgrade"):
        replayed({"format": 3, "table": []})


@pytest.mark.parametrize("junk", JUNK, ids=lambda junk: repr(junk)[:20])
def test_other_json_is_no_record(junk):
    with pytest.raises(BadInput, match="no game record"):
        replayed(junk)


def damaged(record, path, junk):
    record = holder = copy.deepcopy(record)
    *way, last = path
    for key in way:
        holder = holder[key]
    if junk is MISSING:
        del holder[last]
    else:
        holder[last] = junk
    return record


def fields(record):
    """The path of every field and of each list's first entry. In `moves`, of the first entry of each kind."""
    kinds = {tuple(move): at for at, move in reversed(list(enumerate(record["moves"])))}
    holders = [((), record), (("rules",), record["rules"])]
    holders += [(("moves", at), record["moves"][at]) for at in kinds.values()]
    for path, holder in holders:
        if len(path) == 2:
            yield path
        for key, value in holder.items():
            yield (*path, key)
            if value and isinstance(value, list):
                yield (*path, key, 0)


def short_game_with_a_shuffle(game):
    changes = {
        "linko": {"deck.values": 4, "deck.copies": 3, "deck.jokers": 1, "deck.reshuffle": True}
        | {"setup.hand": 3, "setup.row": 1, "setup.ghost": 2},
        "cool-runnings": {
            key: [1, 2] if key == "deck.guess" else [] for key in game.standard if key.startswith("deck.")
        }
        | {"setup.hand": 1, "track.tiles": 1, "track.layouts": [". . ."]},
    }[game.name]
    for number in range(5000):
        table = opened(game.engine().deal(game.standard.replace(changes), 2, 1, number))
        table.finish(["random"] * 2)
        keys = {key for move in table.moves for key in move}
        if len(table.moves) < 16 and "shuffle" in keys and keys & {"ghost", "melt"}:
            return table.record()
    raise AssertionError("No such game came up.")


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_junk_in_any_field_is_refused_unless_it_makes_no_difference(game):
    whole = short_game_with_a_shuffle(game)
    for path in fields(whole):
        for junk in [*JUNK, MISSING]:
            record = damaged(whole, path, junk)
            try:
                result = replayed(record).record()
            except BadInput:
                continue
            # An option or a roll of the dice may have another value that leads to the same game.
            assert record == whole or path[0] == "rules" or path[-1] in ("melt", "tries"), (path, junk)
            assert (result["scores"], result["winners"]) == (whole["scores"], whole["winners"])


def first(record, key):
    return next(at for at, move in enumerate(record["moves"]) if key in move)


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda record: record["moves"].pop(), "stops before the game is over"),
        (lambda record: record["moves"].append({"seat": 0, "play": [1]}), "after the end"),
        (lambda record: record["moves"].pop(0), "not legal here"),
        (lambda record: record["moves"].pop(first(record, "shuffle")), "no shuffle"),
        (lambda record: record["moves"][first(record, "shuffle")]["shuffle"].append(1), "no shuffle"),
        (lambda record: record["moves"].insert(0, record["moves"].pop(first(record, "shuffle"))), "not legal here"),
        (lambda record: record["deck"].append("X"), "The deck is not"),
        (lambda record: record.update(scores=[99] * record["players"]), '"scores" is not what'),
        (lambda record: record.update(end="unfinished"), '"end" is not what'),
        (lambda record: record.update(game="lnko"), "no game.*linko"),
        (lambda record: record.update(players=11), "2 to 10 players"),
        (lambda record: record["rules"].update({"setup.hands": 3}), "no option.*setup.hand"),
    ],
)
def test_the_message_names_the_damage(damage, complaint):
    record = sample("linko-reshuffle")
    damage(record)
    with pytest.raises(BadInput, match=complaint):
        replayed(record)

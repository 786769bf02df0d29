"""Matches: in bulk, at a table and in a record, against the plain model."""

import json
import random
from pathlib import Path

import numpy as np
import pytest

from pnp_engine.core import records
from pnp_engine.core.errors import BadInput
from pnp_engine.core.match import single_game
from pnp_engine.core.match_table import GameBegan, GameEnded, InGame
from pnp_engine.games.linko.events import DrewFromDeck
from pnp_engine.games.linko.rules import LINKO
from pnp_engine.games.registry import GAMES
from pnp_engine.judge.selfplay import Arena, Lineup
from tests.engine.linko.model import match_result

SAMPLE = Path(__file__).parent.parent / "samples" / "format-2" / "match.jsonl"
SHORT = {"setup.hand": 4}
ENDS_AT_ONCE = {"rule.stop.when": "start", "rule.stop.do": "end"}
MATCHES = {
    "games": (3, {"match.games": 4}),
    "each": (5, {"match.games": "each", "score.seat_bonus": [0, 1, 2], "setup.seat_cards": [1, -1]}),
    "points": (3, {"match.points": 12}),
    "teams": (6, {"match.points": 10, "teams.count": 3}),
    "ties": (4, {"match.games": 2, "teams.count": 2, "score.in_hand": 0, "score.ties": "fewest-in-hand"}),
    "cards": (3, {"match.games": 3, "card.thief.do": "take 1 from anyone", "deck.reshuffle": True}),
    "out-of-reach": (2, {"match.points": 5000}),
    "no-decision": (3, {"match.games": 3, **ENDS_AT_ONCE}),
    "unfinished": (
        2,
        {
            "match.games": 3,
            "rule.no.do": "forbid",
            "rule.no.size": "1+",
            "deck.reshuffle": True,
            "rule.shed.when": "turn",
            "rule.shed.do": "discard 1",
        },
    ),
}


def rules_of(changes):
    return LINKO.standard.replace(SHORT | changes)


def finished(changes, players=3, number=0):
    table = LINKO.engine().deal(rules_of(changes), players, 1, number)
    table.finish(["casual"] * players)
    return json.loads(json.dumps(table.record()))


def replayed(record):
    _, table = records.restart(record, GAMES)
    for move in records.decisions(table, record):
        table.apply(move)
    return table


@pytest.mark.slow
@pytest.mark.parametrize(("players", "changes"), MATCHES.values(), ids=MATCHES)
def test_bulk_play_the_table_the_record_and_the_model_agree(players, changes):
    bots = tuple((["expert", "random", "casual"] * 2)[:players])
    lineup = Lineup(LINKO, rules_of(changes), bots, 3, rotate=True)
    for number, outcome in enumerate(LINKO.engine().play(lineup.rules, bots, 3, 5, 6, True), 5):
        table = LINKO.engine().deal(lineup.rules, players, 3, number)
        table.finish(lineup.seated(number))
        record = json.loads(json.dumps(table.record()))
        assert (record["scores"], record["winners"], record["end"]) == match_result(record["games"], changes, players)
        assert outcome["scores"][:players].tolist() == record["scores"]
        assert outcome["winners"] == sum(1 << seat for seat in record["winners"])
        assert (LINKO.end_names[outcome["end"]] == "unfinished") == (record["end"] == "unfinished")
        assert (outcome["games"], outcome["turns"]) == (len(record["games"]), table.view(None).turns)
    assert replayed(record).record() == table.record()


@pytest.mark.parametrize(("name", "games"), [("out-of-reach", 100), ("unfinished", 1)])
def test_a_match_can_stop_unfinished(name, games):
    record = finished(MATCHES[name][1], 2)
    assert (record["end"], record["winners"], len(record["games"])) == ("unfinished", [], games)


def test_a_record_has_the_fields_of_the_format():
    record = finished({"match.games": 2})
    assert list(record) == ["format", "game", "rules", "players", "order", "games", "scores", "winners", "end"]
    assert (record["format"], record["end"], record["rules"]["match.games"]) == (2, "match", 2)
    assert [list(game) for game in record["games"]] == [["deck", "moves", "scores", "winners", "end"]] * 2


def test_the_first_game_is_the_one_played_without_a_match_and_no_other_is():
    singles = [finished({}, number=number) for number in range(4)]
    first, *later = finished({"match.games": 3}, number=1)["games"]
    assert first.items() <= singles[1].items()
    assert len({str(game["deck"]) for game in (*singles, *later)}) == 6


def test_results_do_not_depend_on_chunks_or_cores():
    lineup = Lineup(LINKO, rules_of({"match.points": 15}), ("expert", "casual", "random"), 1, rotate=True)
    whole = LINKO.engine().play(lineup.rules, lineup.bots, 1, 0, 300, True)
    assert len(set(whole["games"].tolist())) > 3
    for jobs in (1, 3):
        with Arena(jobs) as arena:
            assert (np.concatenate(list(arena.outcomes(lineup, 300))) == whole).all()


def test_a_tally_counts_wins_by_the_match_and_length_by_the_game():
    changes = {"match.points": 12}
    matches = [finished(changes, number=number) for number in range(20)]
    turns = [sum("play" in move for move in game["moves"]) for match in matches for game in match["games"]]
    with Arena() as arena:
        tally = arena.tally(Lineup(LINKO, rules_of(changes), ("casual",) * 3, 1), 20)
    assert tally.measure("turns") == (len(turns), sum(turns), sum(count**2 for count in turns))
    assert tally.measure("games").total == len(turns)
    wins = sum((0 in match["winners"]) / len(match["winners"]) for match in matches)
    assert tally.seat_wins(0).total == pytest.approx(wins)


def test_a_player_keeps_their_place_and_their_secrets_as_the_start_moves_left():
    table, chance = LINKO.engine().deal(rules_of({"match.games": 4, "setup.hand": 9}), 3, 1, 0), random.Random(1)
    starters, totals, draws = [table.seat], [], set()
    while not table.end:
        seat, view = table.seat, table.view(table.seat)
        assert view.legal == table.legal() == view.games[-1].legal
        assert [bool(hand) for hand in view.games[-1].hands].count(True) <= 1
        assert not table.view((seat + 1) % 3).games[-1].legal
        for event in table.apply(chance.choice(view.legal)):
            starters += [table.seat] * isinstance(event, GameBegan)
            totals += [event.totals] if isinstance(event, GameEnded) else []
            for viewer in range(3) if isinstance(event, InGame) else ():
                drawn = [one for one in event.seen_by(viewer).events if isinstance(one, DrewFromDeck)]
                draws |= {(viewer == seat, one.card is not None) for one in drawn}
    assert (starters, len(totals), totals[-1]) == ([0, 1, 2, 0], 4, table.scores())
    assert draws == {(True, True), (False, False)}


def test_a_clone_goes_on_by_itself():
    table = LINKO.engine().deal(rules_of({"match.games": 3}), 3, 1, 0)
    while len(table.games) < 2:
        table.apply(table.suggest("casual"))
    twin = table.clone()
    twin.finish(["casual"] * 3)
    assert (table.end, len(table.games), table.moves) == (None, 2, [])
    table.finish(["casual"] * 3)
    assert table.record() == twin.record()


def test_the_frozen_record_still_replays():
    record = json.loads(SAMPLE.read_text(encoding="utf-8"))
    table = replayed(record)
    assert (table.scores(), table.winners(), table.end) == match_result(record["games"], record["rules"], 4)
    assert single_game(table.rules).house and len(table.games) == 3


DAMAGE = {
    '"games" is missing': lambda record: record.pop("games"),
    '"games" is missing or': lambda record: record["games"].clear(),
    '"games" is missing or damaged': lambda record: record["games"].append(7),
    "stops before the match is over": lambda record: record["games"].pop(),
    "goes on after the end of the match": lambda record: record["games"].append(record["games"][0]),
    'game 2 of the match: .*"moves" is missing': lambda record: record["games"][1].pop("moves"),
    "game 2 of the match: The deck": lambda record: record["games"][1]["deck"].pop(),
    "game 2 of the match: .* stops before the game": lambda record: record["games"][1]["moves"].pop(),
    "game 1 of the match: .* after the end": lambda record: record["games"][0]["moves"].append(
        record["games"][1]["moves"][0]
    ),
    'game 3 of the match: .*"scores"': lambda record: record["games"][2].update(scores=[99, 0, 0]),
    '^The record\'s "scores"': lambda record: record.update(scores=[99, 0, 0]),
    '^The record\'s "winners"': lambda record: record.update(winners=[]),
    '^The record\'s "end"': lambda record: record.update(end="hand"),
    '"moves" is missing': lambda record: record["rules"].pop("match.games"),
}


@pytest.mark.parametrize("refusal", DAMAGE)
def test_a_damaged_record_is_refused(refusal):
    record = finished({"match.games": 3})
    DAMAGE[refusal](record)
    with pytest.raises(BadInput, match=refusal):
        replayed(record)

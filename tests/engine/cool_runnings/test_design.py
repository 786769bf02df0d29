"""The bundled games are good ones, on fixed deals."""

import pytest

from pnp.variant.loading import load_variant
from pnp_engine.games.cool_runnings.rules import COOL_RUNNINGS
from pnp_engine.judge.selfplay import Arena, Lineup
from tests.engine.cool_runnings.tables import STANDARD

GAMES = 6000


@pytest.fixture(scope="module")
def tally():
    with Arena(jobs=1) as arena:

        def played(rules, players, bot="expert", rivals=None):
            bots = (bot, *[rivals or bot] * (players - 1))
            return arena.tally(Lineup(COOL_RUNNINGS, rules, bots, seed=1, rotate=bool(rivals)), GAMES)

        yield played


def best_seat(played):
    return max(played.seat_wins(seat).mean for seat in range(played.lineup.players))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_standard_game_is_fair(tally, players):
    played = tally(STANDARD, players)
    assert best_seat(played) < 1 / players + 0.07
    assert played.ties < GAMES / 100


@pytest.mark.parametrize(("name", "players"), [("cool-runnings-duel", 2), ("cool-runnings", 3), ("cool-runnings", 4)])
def test_there_is_a_game_of_15_to_30_minutes_for_each_count(tally, name, players):
    assert 15 <= tally(load_variant(name).rules, players).measure("effort").mean / 60 <= 30


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_standard_game_often_ends_each_way(tally, players):
    ends = tally(STANDARD, players).ends
    assert min(ends["finish"], ends["melted"]) >= 0.3 * GAMES


@pytest.mark.parametrize("players", [2, 4, 6])
@pytest.mark.parametrize("bot", ["random", "expert", "stall"])
def test_the_standard_game_always_ends(tally, players, bot):
    assert tally(STANDARD, players, bot).ends["unfinished"] == 0


@pytest.mark.parametrize("players", [2, 3, 4])
def test_skill_and_mixed_play_pay(tally, players):
    assert tally(STANDARD, players, "expert", "casual").bot_wins(0).mean > 1 / players + 0.1
    for plan in ("only-move", "only-attack"):
        assert tally(STANDARD, players, plan, "expert").bot_wins(0).mean < 1 / players


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "players"), [("summer", 3), ("summer", 4), ("duel", 2), ("dry", 2), ("dry", 3), ("dry", 4)]
)
def test_the_other_bundled_games_are_in_balance_too(tally, name, players):
    rules = load_variant(f"cool-runnings-{name}").rules
    played, usual = tally(rules, players), tally(STANDARD, players)
    assert min(played.ends["finish"], played.ends["melted"]) >= GAMES / 5
    assert best_seat(played) < best_seat(usual) + 0.05
    assert 2 / 3 < played.measure("turns").mean / usual.measure("turns").mean < 1.5
    for rivals in ("casual", "random"):
        edges = [tally(side, players, "expert", rivals).bot_wins(0).mean - 1 / players for side in (rules, STANDARD)]
        assert edges[0] > edges[1] / 2
    for plan in ("only-move", "only-attack"):
        assert tally(rules, players, plan, "expert").bot_wins(0).mean < 1 / players

import numpy as np
import pytest

from pnp_engine.games.linko.rules import LINKO
from pnp_engine.games.registry import GAMES
from pnp_engine.judge.selfplay import Arena, Lineup, Tally
from tests.engine.open_table import opened

BOTS = ("expert", "random", "casual")
every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def summary(tally):
    wins = [(tally.seat_wins(at), tally.bot_wins(at)) for at in range(tally.lineup.players)]
    measures = [tally.measure(name) for name in ("turns", "decisions", "clashes", "spread", "lead_changes", "comeback")]
    return tally.games, tally.ties, tally.ends, tally.examples, wins, measures


@every_game
def test_games_do_not_depend_on_how_they_are_split_into_chunks(game):
    def play(first, count):
        return [repr(outcome) for outcome in game.engine().play(game.standard, BOTS, 5, first, count, True).tolist()]

    assert play(0, 200) == play(0, 1) + play(1, 130) + play(131, 69) == [play(at, 1)[0] for at in range(200)]


@every_game
def test_a_tally_does_not_depend_on_the_jobs_or_on_what_was_played_before(game):
    lineup = Lineup(game, game.standard, BOTS, seed=5, rotate=True)
    with Arena(jobs=1) as alone, Arena(jobs=3) as three:
        short = three.tally(lineup, 101)
        assert summary(three.tally(lineup, 1500)) == summary(alone.tally(lineup, 1500))
        assert summary(short) == summary(alone.tally(lineup, 101))


@every_game
def test_rotation_moves_the_bots_round_the_seats_and_wins_follow_the_bot(game):
    lineup = Lineup(game, game.standard, BOTS, seed=5, rotate=True)
    assert lineup.seated(1) == ("casual", "expert", "random")
    by_seat, by_bot = [0] * 3, dict.fromkeys(BOTS, 0)
    for number in range(30):
        table = opened(game.engine().deal(game.standard, 3, 5, number))
        table.finish(lineup.seated(number))
        winners = table.record()["winners"]
        for seat in winners:
            by_seat[seat] += 1 / len(winners)
            by_bot[lineup.seated(number)[seat]] += 1 / len(winners)
    with Arena() as arena:
        tally = arena.tally(lineup, 30)
    assert [tally.seat_wins(seat).total for seat in range(3)] == pytest.approx(by_seat)
    assert [tally.bot_wins(bot).total for bot in range(3)] == pytest.approx(list(by_bot.values()))


def test_a_shared_win_is_split_and_an_unfinished_game_has_no_winner():
    outcomes = LINKO.engine().play(LINKO.standard, BOTS, 1, 0, 4, False)
    outcomes["winners"], outcomes["end"], outcomes["turns"] = [1, 0b111, 0b110, 0], [0, 0, 1, 2], [10, 20, 30, 1000]
    tally = Tally(Lineup(LINKO, LINKO.standard, BOTS, seed=1))
    for chunk in np.split(outcomes, 2):
        tally.add(chunk)
    assert [tally.seat_wins(seat).total for seat in range(3)] == pytest.approx([4 / 3, 5 / 6, 5 / 6])
    assert (tally.ties, tally.ends) == (2, {"hand": 2, "supply": 1, "unfinished": 1})
    assert tally.finished("turns").mean == 20
    first_bot = {"first bot won": 0, "first bot lost": 2}
    assert tally.examples == {0: 0, "hand": 0, "tie": 1, "supply": 2, "unfinished": 3, **first_bot}


def test_progress_counts_every_game_once():
    played = []
    with Arena(on_played=played.append) as arena:
        for games in (300, 300, 1000):
            arena.tally(Lineup(LINKO, LINKO.standard, BOTS, seed=1), games)
    assert sum(played) == 1000

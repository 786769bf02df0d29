"""Figures from a separate reading of the rules, 40,000 games a row. An engine that misses them has a rule wrong."""

import math

import pytest

from pnp_engine.games.linko.rules import LINKO
from pnp_engine.judge.selfplay import Arena, Lineup

GAMES = 40_000
STANDARD = {}
DUEL = {"setup.dealt_jokers": 2, "setup.ghost": 13}
EDITION_2022 = {"turn.free_draw": True, "score.ties": "fewest-in-hand"}


def close_mean(expected, sd):
    """The reference is good to sd/100, and three standard errors cover our own luck."""
    return pytest.approx(expected, abs=sd / 100 + 3 * sd / math.sqrt(GAMES))


def close_share(expected):
    return pytest.approx(expected, abs=0.01 + 3 * math.sqrt(expected * (1 - expected) / GAMES))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("changes", "bot", "players", "turns", "sd", "snatches", "first_seat_wins", "ends_by_supply"),
    [
        (STANDARD, "random", 2, 28.26, 7.2, 7.84, 0.548, 0.000),
        (STANDARD, "random", 3, 57.08, 19.8, 26.34, 0.356, 0.002),
        (STANDARD, "random", 4, 87.89, 22.6, 49.59, 0.261, 0.324),
        (STANDARD, "random", 5, 76.78, 10.4, 46.53, 0.207, 0.884),
        (STANDARD, "casual", 2, 18.77, 3.4, 8.98, 0.600, 0.000),
        (STANDARD, "casual", 3, 27.61, 4.7, 15.62, 0.427, 0.000),
        (STANDARD, "casual", 4, 36.61, 6.1, 22.70, 0.341, 0.001),
        (STANDARD, "casual", 5, 44.27, 6.9, 29.29, 0.282, 0.120),
        (DUEL, "random", 2, 45.38, 14.1, 26.96, 0.520, 0.006),
        (EDITION_2022, "random", 4, 58.21, 4.9, 28.27, 0.265, 0.997),
    ],
)
def test_reference_figures(changes, bot, players, turns, sd, snatches, first_seat_wins, ends_by_supply):
    with Arena() as arena:
        tally = arena.tally(Lineup(LINKO, LINKO.standard.replace(changes), (bot,) * players, seed=1), GAMES)
    assert tally.measure("turns").mean == close_mean(turns, sd)
    # The reference gives it to one decimal.
    assert tally.measure("turns").sd == pytest.approx(sd, abs=0.05 + close_mean(sd, sd).tolerance)
    assert tally.measure("clashes").mean == close_mean(snatches, tally.measure("clashes").sd)
    assert tally.seat_wins(0).mean == close_share(first_seat_wins)
    assert tally.ends["supply"] / GAMES == close_share(ends_by_supply)

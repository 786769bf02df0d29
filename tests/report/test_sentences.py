from dataclasses import replace

import pytest

from pnp.report.differences import differences
from pnp.report.metrics import MINUTES, TIES, metrics_of
from pnp.report.sentences import TOO_FEW, extremes
from pnp_engine.games.linko.rules import LINKO
from pnp_engine.judge.stats import Estimate
from tests.report.made_up import figures, tables

NOTHING = ["No clear difference in length, fairness or how much skill counts."]


def told(ours, theirs=None, games=4000):
    return [str(said) for said in differences(metrics_of([LINKO]), ours, theirs or tables(), games)]


def test_a_gap_within_the_intervals_is_no_difference():
    assert told(tables(minutes=30, error=0.2)) == NOTHING


def test_a_gap_too_small_to_notice_is_no_difference():
    assert told(tables(minutes=25.9, error=0.001)) == NOTHING


def test_a_gap_that_is_rounded_away_is_no_difference():
    assert told(tables(minutes=4.4, error=0.001), tables(minutes=3.9, error=0.001)) == NOTHING


def test_a_difference_at_every_table_is_told_once():
    assert told(tables(minutes=18)) == [
        "Games are shorter: With 2 casual players, a game takes about 18 minutes instead of 25. "
        "It shows with 2–3 players, casual and skilled alike.",
        "No clear difference in fairness or how much skill counts.",
    ]


def test_a_difference_names_the_players_that_it_holds_for():
    ours = (*tables()[:3], figures(3, "expert", seat_edge=0.15))
    assert told(ours)[0] == "Seats are less fair: With 3 skilled players, the best seat wins 48% instead of 38%."


def test_opposite_differences_are_both_told():
    sentences = told((*tables([2], minutes=15), *tables([3], minutes=40)))
    assert sentences[0].startswith("Games are shorter") and "It shows with 2 players," in sentences[0]
    assert sentences[1].startswith("Games are longer") and "It shows with 3 players," in sentences[1]


def test_endless_games_do_not_pass_for_long_or_fair_ones():
    text = " ".join(told(tables(unfinished=0.5, minutes=400, turns=510, seat_edge=-0.2)))
    assert "More games never end" in text
    assert "longer" not in text
    assert "fair" not in text


def test_another_player_count_is_named_with_its_even_share():
    text = told(tables([8], seat_edge=0.1, clashes=30), tables([5]))
    assert "with 5 players (luck alone gives 12% and 20%)" in text[0]
    assert "snatches" not in " ".join(text)


def test_an_even_share_is_one_in_the_number_of_sides():
    pairs = [replace(one, sides=4) for one in tables([8], seat_edge=0.1)]
    assert "wins 35% instead of 25% with 5 players (luck alone gives 25% and 20%)" in told(pairs, tables([5]))[0]


def test_few_games_show_no_differences():
    assert told(tables(minutes=5), games=5) == [str(TOO_FEW)]


def test_a_sweep_names_its_extremes():
    points = {f"x = {minutes}": tables([2], minutes=minutes) for minutes in (20, 30, 10)}
    assert str(extremes(MINUTES, points)).endswith("an estimated 10 minutes at x = 10, and 30 at x = 30.")
    assert str(extremes(TIES, points)) == "Ties: no clear difference."


@pytest.mark.parametrize(
    ("estimate", "text"),
    [((0, 0, 0.0009), "0% (0–0.1)"), ((0.0005, 0.0001, 0.002), "<0.1% (0–0.2)"), ((1, 0.9995, 1), "100% (99.9–100)")],
)
def test_shares_near_the_ends_keep_their_meaning(estimate, text):
    assert TIES.with_interval(Estimate(*estimate)) == text

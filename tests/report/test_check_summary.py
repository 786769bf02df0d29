import pytest

from pnp.report.check_summary import CheckSummary
from pnp_engine.judge.verdict import JUDGES
from tests.report.made_up import checked, finding, tables


def first_screen(summary):
    return [str(point.brief) for point in summary.first_screen]


def test_the_first_screen_has_the_worst_first_and_how_a_broken_game_plays_not_at_all():
    found = finding(verdict="warn", share=0.005), finding("ties", verdict="fail", share=0.9)
    leads = [line.partition(":")[0] for line in first_screen(CheckSummary(checked(*found, ours=tables(minutes=9))))]
    assert leads == ["Too many games are tied", "Games do not always end (a warning)"]


def test_the_first_screen_stops_at_five_and_tells_nothing_twice():
    ours = tables(minutes=9, ties=0.3, seat_edge=0.15, skill=0.1, clashes=3, lead_changes=1)
    summary = CheckSummary(checked(finding("ties", verdict="warn", share=0.3), ours=ours))
    assert [line.partition(":")[0] for line in first_screen(summary)] == [
        "Too many games are tied",
        "Games are shorter",
        "Seats are less fair",
        "Skill counts for less",
        "There are fewer snatches",
    ]
    assert "A game takes an estimated 9 minutes." in map(str, summary.good_to_know)


@pytest.mark.parametrize("verdict", ["pass", "warn", "fail"])
@pytest.mark.parametrize(
    ("free", "words"),
    [
        ({"notes": "Hi"}, "The house notes were not tested."),
        ({"rule.shout.text": "Hi"}, "Your own words on rule.shout were not tested."),
        ({"notes": "Hi", "card.song.text": "Hi"}, "The house notes, and your own words on card.song, were not tested."),
    ],
)
def test_the_headline_says_what_was_not_tested(verdict, free, words):
    headline = str(CheckSummary(checked(finding(verdict=verdict), **free)).headline)
    assert headline.endswith(words) and "nothing wrong" not in headline


def test_each_point_of_the_first_screen_is_one_sentence():
    points = first_screen(CheckSummary(checked(finding("ties", verdict="warn", share=0.3), ours=tables(minutes=9))))
    assert len(points) == 4 and not [point for point in points if ". " in point]


def test_one_alarm_at_many_tables_is_told_once():
    findings = [finding("ties", count, bot, "fail", 1.0) for count in (2, 3) for bot in JUDGES]
    (alarm,) = CheckSummary(checked(*findings)).alarms
    assert str(alarm) == (
        "Too many games are tied: 100% of two-player games end in a tie. Likely cause: setup.hand = 9. "
        "It shows with 2–3 players, casual and skilled alike."
    )


def test_an_alarm_says_which_kind_of_player_it_is_about():
    (alarm,) = CheckSummary(checked(finding(bot="casual", verdict="warn", share=0.0005), finding())).alarms
    assert str(alarm.brief) == (
        "Games do not always end (casual players): Under 0.1% of two-player games go on and on without ending."
    )
    assert str(alarm).endswith("Skilled players do not run into this.")


def test_the_other_kind_of_player_is_not_cleared_while_unsure():
    (alarm,) = CheckSummary(checked(finding(bot="casual", verdict="warn"), finding(verdict="unsure"))).alarms
    assert "do not run into" not in str(alarm)


def test_a_close_call_tempers_a_pass():
    summary = CheckSummary(checked(finding("ties", verdict="unsure", share=0.15)))
    assert (summary.level, str(summary.headline)) == ("pass", "It works, as far as the bots can tell.")
    assert first_screen(summary)[0] == "Too close to call: 15% of two-player games end in a tie."


def test_a_pass_needs_enough_games():
    assert CheckSummary(checked(games=5)).level == "unsure"
    assert CheckSummary(checked(finding(verdict="unsure"), games=500)).level == "unsure"
    assert CheckSummary(checked(games=500)).level == "pass"

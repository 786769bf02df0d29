from pnp.report.check_summary import CheckSummary
from pnp_engine.judge.verdict import JUDGES
from tests.report.made_up import checked, finding


def test_one_alarm_at_many_tables_is_told_once():
    findings = [finding("ties", count, bot, "fail", 1.0) for count in (2, 3) for bot in JUDGES]
    (alarm,) = CheckSummary(checked(*findings)).alarms
    assert str(alarm) == (
        "Too many games are tied. 100% of two-player games end in a tie. Likely cause: setup.hand = 9. "
        "It shows with 2–3 players, casual and skilled alike."
    )


def test_an_alarm_says_which_kind_of_player_it_is_about():
    (alarm,) = CheckSummary(checked(finding(bot="casual", verdict="warn", share=0.0005), finding())).alarms
    assert alarm.evidence == "Among casual players, under 0.1% of two-player games go on and on without ending."
    assert alarm.background.endswith("Skilled players do not run into this.")


def test_the_other_kind_of_player_is_not_cleared_while_unsure():
    (alarm,) = CheckSummary(checked(finding(bot="casual", verdict="warn"), finding(verdict="unsure"))).alarms
    assert "do not run into" not in alarm.background


def test_a_close_call_tempers_a_pass():
    summary = CheckSummary(checked(finding("ties", verdict="unsure", share=0.15)))
    assert (summary.level, summary.headline) == ("pass", "It works, as far as the bots can tell.")
    assert "Too close to call. 15% of two-player games end in a tie." in summary.certainty


def test_a_pass_needs_enough_games():
    assert CheckSummary(checked(games=5)).level == "unsure"
    assert CheckSummary(checked(finding(verdict="unsure"), games=500)).level == "unsure"
    assert CheckSummary(checked(games=500)).level == "pass"

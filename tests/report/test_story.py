from pnp.report.story import Story
from pnp_engine.verdict import JUDGES
from tests.report.made_up import checked, finding


def test_one_alarm_at_many_tables_is_told_once():
    findings = [finding("ties", count, bot, "fail", "All games tie.") for count in (2, 3) for bot in JUDGES]
    (alarm,) = Story(checked(*findings)).alarms
    assert str(alarm) == (
        "Too many games are tied. All games tie. Likely cause: setup.hand = 9. "
        "It shows with 2–3 players, casual and skilled alike."
    )


def test_an_alarm_says_which_kind_of_player_it_is_about():
    (alarm,) = Story(checked(finding(bot="casual", verdict="warn", message="Some never end."), finding())).alarms
    assert alarm.evidence == "Among casual players, some never end."
    assert alarm.background.endswith("Skilled players do not run into this.")


def test_the_other_kind_of_player_is_not_cleared_while_unsure():
    (alarm,) = Story(checked(finding(bot="casual", verdict="warn"), finding(verdict="unsure"))).alarms
    assert "do not run into" not in alarm.background


def test_a_close_call_tempers_a_pass():
    story = Story(checked(finding("ties", verdict="unsure", message="15% end in a tie.")))
    assert (story.level, story.headline) == ("pass", "It works, as far as the bots can tell.")
    assert "Too close to call. 15% end in a tie." in story.certainty


def test_a_pass_needs_enough_games():
    assert Story(checked(games=5)).level == "unsure"
    assert Story(checked(finding(verdict="unsure"), games=500)).level == "unsure"
    assert Story(checked(games=500)).level == "pass"

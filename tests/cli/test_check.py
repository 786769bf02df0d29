import json
import os
import re
import subprocess
import sys

import pytest

from tests.report.running import data, pnp, prose, refusal, widest

SMALL = "check linko --set setup.hand=10 --players 2 --games 400"
BROKEN = "check linko --set setup.hand=1 --players 2 --games 200"


def recorded_alarm(output, fault, folder):
    """Runs the two commands under an alarm, and returns the game that they show, as recorded and as told."""
    record, replay = re.findall(r"^ +pnp (.*)$", output[output.rindex(fault) :], re.MULTILINE)[:2]
    pnp(record)
    return json.loads((folder / "games.jsonl").read_text().splitlines()[-1]), pnp(replay).stdout


def test_a_sound_game_passes():
    text = prose("check linko --players 2")
    assert "PASS: It works" in text
    assert "first player wins more than their share" in text
    assert "not fun" in text
    assert text.endswith("pnp export linko --players 2 -o kit")


def test_it_tells_what_changes_and_that_notes_were_not_simulated():
    text = prose(f"{SMALL} --set 'notes=The loser deals.'")
    assert "Games are shorter" in text
    assert "were not tested" in text.partition(" - ")[0]


@pytest.mark.parametrize(("line", "status"), [(SMALL, 0), (BROKEN, 1)])
def test_the_first_screen_is_short_and_the_details_follow_it(line, status):
    first, whole = (pnp(line + more, status).stdout for more in ("", " --details"))
    assert len(first.splitlines()) <= 24 and 1 <= first.count("\n  - ") <= 5
    assert whole.startswith(re.sub(r"For .* add --details.\n", "", first)) and "add --details" in first
    for detail in ("The figures", "How sure is this?", "deal each player 1"):
        assert detail in whole and detail not in first
    assert widest(whole) < 80


def test_a_failure_exits_with_1_and_still_gives_json_and_report(folder):
    result = data(f"{BROKEN} --report out.html", status=1)
    assert (result["verdict"], result["changes"]) == ("fail", {"setup.hand": 1})
    assert "does not work" in (folder / "out.html").read_text(encoding="utf-8")


def test_the_remedy_is_the_same_everywhere_and_its_command_does_not_fail(folder):
    (folder / "tiny.toml").write_text('extends = "linko"\nplayers = 2\n[setup]\nhand = 1\n')
    remedy = data(BROKEN, status=1)["remedy"]
    assert remedy not in ({}, {"setup.hand": 13})
    for line in (BROKEN, "check tiny.toml --games 200"):
        command = re.search(r"^ +pnp (check .*)$", pnp(f"{line} --report out.html", 1).stdout, re.MULTILINE)[1]
        mended = data(command)
        assert (mended["changes"], mended["players"]) == ({"setup.hand": 1} | remedy, [2])
    page = (folder / "out.html").read_text(encoding="utf-8")
    assert all(f"--set {key}={value}" in page.partition("</section>")[0] for key, value in remedy.items())
    assert "deal each player 1 card" in page


def test_each_rule_and_card_gets_a_line_with_one_worth():
    house = "--set rule.turn.value=7 --set rule.turn.do=again --set card.extra.do=again"
    first, _, details = prose(f"check linko {house} --players 2 --games 200 --details").partition("cards in play")
    for title in ("Turn", "Extra"):
        pattern = rf"- {title}: \S+ comes up in (\S+%).*? worth (\S+ to \S+)"
        assert re.search(pattern, details).groups()[0] != "0%"
        assert re.search(pattern, first).groups() == re.search(pattern, details).groups()


def test_the_printed_commands_show_the_first_seat_winning(folder):
    first = pnp(BROKEN, status=1).stdout
    assert first.count("One seat wins too often") == 1
    assert "Likely cause: setup.hand = 1" in " ".join(first.split())
    output = pnp(f"{BROKEN} --details", status=1).stdout
    game, told = recorded_alarm(output, "One seat wins too often", folder)
    assert game["winners"] == [0]
    assert "Player 1 wins" in told


@pytest.mark.slow
def test_the_printed_commands_show_a_game_that_never_ends(folder):
    output = pnp("check linko-pro --players 3 --games 300 --details").stdout
    assert "WARNING" in output
    game, told = recorded_alarm(output, "Players can stall for ever", folder)
    assert game["end"] == "unfinished"
    assert len(told.splitlines()) > 1000


@pytest.mark.parametrize("games", [1, 5])
def test_few_games_give_no_confident_pass(games, folder):
    text = prose(f"check linko --set setup.hand=12 --players 2 --games {games} --report out.html")
    for told in (text, (folder / "out.html").read_text(encoding="utf-8")):
        assert "too few games to be sure" in told
        assert "It works" not in told
        assert "No clear difference" not in told


def test_cool_runnings_tells_its_endings_and_assumptions():
    text = prose("check cool-runnings --players 2 --games 1500 --details")
    assert re.search(r"finish line \(\d+%.*melted \(\d+%", text)
    assert "slower melting" in text
    assert "Attacks" in text


def test_two_runs_give_the_same_bytes(folder):
    runs = [(pnp(f"{SMALL} --report out.html").stdout, (folder / "out.html").read_bytes()) for _ in range(2)]
    assert runs[0] == runs[1]
    assert str(folder).encode() not in runs[0][1]
    assert widest(runs[0][0]) < 80


def test_colour_is_for_terminals_and_a_title_is_never_markup():
    line = f"{SMALL} --set 'title=[bold]Hi[/bold] {{x}}'"
    plain = pnp(line).stdout
    assert plain.startswith("[bold]Hi[/bold] {x} (linko)")
    assert "\x1b" not in plain
    assert "\x1b" in pnp(line, color=True, env={"NO_COLOR": None}).stdout
    assert pnp(line, color=True, env={"NO_COLOR": "1"}).stdout == plain


def test_a_terminal_with_few_characters_gets_plain_dashes():
    command = [sys.executable, "-m", "pnp", "check", "linko", "--players", "2-3", "--games", "5"]
    run = subprocess.run(command, capture_output=True, check=True, env={**os.environ, "PYTHONIOENCODING": "cp437"})
    assert "for 2-3 players" in run.stdout.decode("ascii")


@pytest.mark.parametrize(
    ("more", "cause"), [("--games 0", "games must be"), ("--seed -1", "seed must be"), ("--report x.toml", ".html")]
)
def test_bad_input_is_refused(more, cause, folder):
    assert cause in refusal(f"check linko {more}")
    assert not list(folder.iterdir())

"""What a user wrote never steers the terminal, and every mistake is told."""

import re
import shlex
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from pnp.cli import main
from pnp.cli.console import reported

CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
ODD = "\x1b[1m\x1b]0;x\x07\x9b\nforged\u202e"
SHOWN = r"\u001b[1m\u001b]0;x\u0007\u009b\u000aforged\u202e"
odd_names = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such names")


def run(line, status):
    """As on a terminal, where click leaves escapes in."""
    words = [word.replace("ODD", ODD) for word in shlex.split(line)]
    result = CliRunner().invoke(main, words, catch_exceptions=False, color=True)
    assert result.exit_code == status, result.output
    assert not CONTROLS.search(result.output) and "\nforged" not in result.output
    return result.output


@pytest.mark.parametrize(
    "line",
    [
        "ODD",
        "--ODD",
        "list ODD",
        "check linko --ODD",
        "check linko --games ODD",
        "check ODD",
        "check linko --set ODD=1",
        "check linko --players ODD",
        "sweep linko ODD",
        "simulate linko --bots ODD",
        "design linko --lock ODD -o x.toml",
        "cards linko --only ODD --no-check -o x.pdf",
        "rules linko --lang ODD.po -o x.md",
        "rules linko -o ODD",
        "replay ODD",
        "translate ODD -o x.po",
    ],
)
def test_in_an_error(folder, line):
    assert "forged" in run(line, 2)


@odd_names
@pytest.mark.parametrize(
    "line", ["new ODD.toml", "calibrate -o ODD.pdf", "translate sv -o ODD.po", "simulate linko --games 1 --record ODD"]
)
def test_in_the_name_of_what_was_written(folder, line):
    assert f"Wrote {SHOWN}" in run(line, 0)


@odd_names
def test_in_a_notice(folder):
    run("translate sv -o ODD.po", 0)
    assert f"fuzzy in {SHOWN}.po" in run("rules linko --lang ODD.po --no-check -o x.md", 0)


def test_in_a_file(folder):
    Path("escape.toml").write_text('extends = "linko"\nprint.only = ["\\u001b]0;x\\u0007"]\n')
    assert r"\u001b]0;x" in run("cards escape.toml --no-check -o x.pdf", 2)


def test_in_an_error_of_the_system(capsys, monkeypatch):
    monkeypatch.setattr("pnp.cli.console._silence_output", lambda: None)
    with pytest.raises(SystemExit), reported():
        raise OSError(5, "Broken", ODD)
    assert capsys.readouterr().err == f"Error: Broken: {SHOWN}.\n"


def test_a_title_is_escaped_and_our_styles_stay(folder, monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    words = ["linko", "--set", "title=A\u202eB\tC\nD", "--players", "2"]
    checked = CliRunner().invoke(main, ["check", *words, "--games", "20", "--report", "r.html"], color=True).stdout
    assert checked.startswith("\x1b[1mA\\u202eB") and not CONTROLS.search(re.sub(r"\x1b\[\d+m", "", checked))
    assert "\u202e" not in Path("r.html").read_text(encoding="utf-8")
    played = CliRunner().invoke(main, ["play", *words], input="\x1b]0;x\x07\nquit\n", color=True).stdout
    assert played.startswith("A\\u202eB\\u0009C\\u000aD, with")


@pytest.mark.parametrize("command", ["check", "design -o found.toml"])
def test_each_bad_value_gets_a_line_of_its_own(pnp, command):
    sets = "--set setup.hand=x --set deck.jokers=-1 --set nothing --set print.paper=b9 --set setup.row=[1"
    lines = pnp(f"{command} linko {sets}", 2).stderr.splitlines()
    assert all(line.startswith("Error: ") for line in lines)
    for key, line in zip(["setup.hand", "deck.jokers", "nothing", "paper", "setup.row"], lines, strict=True):
        assert key in line

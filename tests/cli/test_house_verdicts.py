"""House rules, teams and matches in the commands that judge and tell games."""

import json
import shlex

import pytest

import pnp as api
from pnp.results.check import rules_words
from pnp.variant.loading import load_variant, parse_assignments
from pnp_engine.search.race import Budget

HOUSE = """
extends = "linko"
players = 2

[rule.gift]
title = "A <b>gift</b>"
when = "start"
seat = 1
do = ["score 50", "draw 1 from deck"]

[rule.shout]
value = ["X", "2-4"]
text = "Shout Linko!"

[rule.never]
size = "20+"
run = false
do = "end"

[card.blank]
copies = 1
text = "Sing, 'loudly' = 5."
"""
MATCH = "--set match.games=3 --set setup.hand=3"


@pytest.fixture
def house(folder):
    (folder / "house.toml").write_text(HOUSE, encoding="utf-8")
    return folder / "house.toml"


def flat(result):
    return " ".join(result.stdout.split())


def test_a_check_names_rules_and_its_commands_work(pnp, house):
    result = json.loads(pnp("check house.toml --games 500 --json", status=1).stdout)
    alarms = {one["check"]: one for one in result["findings"] if one["commands"]}
    assert (alarms["seat-balance"]["cause"], result["notes_not_simulated"]) == ("rule.gift", True)
    for command in alarms["seat-balance"]["commands"]:
        told = flat(pnp(command.removeprefix("pnp ")))
    assert told.index("Rule gift") < told.index("Deck ") and told.endswith("Player 1 wins.")

    text = flat(pnp("check house.toml --games 500 --details --report report.html", status=1))
    assert 'Likely cause: rule.gift = { when = "start", seat = 1, do = ["score 50", "draw 1 from deck"] }.' in text
    assert "The text of rule.shout and card.blank is free text, and was not simulated." in text
    assert "a house rule says so (0% of games)" in text
    page = house.with_name("report.html").read_text(encoding="utf-8")
    assert "<code>rule.gift</code>" in page and "Shout Linko!" in page
    assert "A <b>gift</b>. Before the first turn" in text and "If you are the starting player: You score 50" in text


def test_rules_as_arguments_are_the_same_rules(house):
    variant = load_variant(house)
    game, *words = rules_words(variant)
    assert load_variant(game, parse_assignments(words[1::2])).rules == variant.rules


@pytest.mark.slow
def test_the_ending_by_rule_shows_only_where_it_can_happen(pnp, house):
    assert "rule" not in json.loads(pnp("simulate linko --games 5 --json").stdout)["ends"]
    stop = "--set rule.stop.value=7 --set rule.stop.do=end"
    assert "a house rule says so" in flat(pnp(f"simulate linko --games 20 {stop}"))
    assert "a house rule says so" in flat(pnp("compare linko house.toml --players 2 --games 100 --report both.html"))
    assert "A &lt;b&gt;gift&lt;/b&gt;. Before" in house.with_name("both.html").read_text(encoding="utf-8")
    assert "house rule" not in flat(pnp("compare linko linko-2022 --players 2 --games 20"))
    swept = "sweep linko --set rule.stop.value=7 rule.stop.do=reverse,end --players 2 --games 100"
    points = json.loads(pnp(f"{swept} --json --report sweep.html").stdout)["points"]
    assert ["rule" in point["figures"][0]["ends"] for point in points] == [False, True]
    assert "a house rule says so" in house.with_name("sweep.html").read_text(encoding="utf-8")


def test_a_check_speaks_of_teams_and_matches(pnp, folder):
    line = "check linko --set teams.count=2 --set match.games=2 --players 4 --games 200"
    text = flat(pnp(f"{line} --details --report report.html"))
    assert "A match takes an estimated" in text and "minutes, for 2 games." in text and "played 200 matches" in text
    page = (folder / "report.html").read_text(encoding="utf-8")
    assert "A team of skilled players wins" in page and "of four-player matches" in page and "Seat 3, team 1" in page


def test_a_match_is_recorded_and_told(pnp, folder):
    result = json.loads(pnp(f"simulate linko {MATCH} --players 3 --games 4 --record m.jsonl --json").stdout)
    matches = [json.loads(line) for line in (folder / "m.jsonl").read_text().splitlines()]
    assert result["match_games"] == {"mean": 3}
    assert result["wins_by_seat"] == pytest.approx(
        [sum((seat in one["winners"]) / len(one["winners"]) for one in matches) / 4 for seat in range(3)]
    )
    told = flat(pnp("replay m.jsonl --game 4"))
    totals = " ".join(f"Player {seat}: {total} point" for seat, total in enumerate(matches[3]["scores"], 1))
    assert "Game 3 of 3: Player 3 starts." in told
    assert f"Standings after game 3: {totals}" in told.replace("points", "point")

    matches[0]["games"][1]["moves"][0]["play"] = [99]
    (folder / "bad.jsonl").write_text(json.dumps(matches[0]))
    assert "move 1: In game 2 of the match: The move" in pnp("replay bad.jsonl", status=2).stderr


def test_a_person_keeps_their_place_through_a_match(folder):
    from pnp.jobs.terminal_game import TerminalGame

    said = []

    def ask():
        return said[-1].partition("would type: ")[2] or "hint"

    variant = load_variant("linko", parse_assignments(shlex.split(MATCH)[1::2]))
    assert TerminalGame(variant, 3, "casual", 2, 1, said.append, ask).play()
    games = "\n".join(said).split("\nGame ")[1:]
    assert [game.splitlines()[0] for game in games] == [
        "1 of 3: Player 1 starts.",
        "2 of 3: Player 2 (you) starts.",
        "3 of 3: Player 3 starts.",
    ]
    for game in games:
        after_hints = [part.partition("\n")[2] for part in game.split("would type: ")[1:]]
        assert after_hints and all("Player 2 (you)" in part.splitlines()[0] for part in after_hints)
        assert "Standings after game" in game


@pytest.mark.slow
def test_the_designer_keeps_rules_cards_teams_and_the_match(folder):
    changes = {"rule.lucky.value": 2, "rule.lucky.do": "score 1", "card.thief.do": "take 1 from next"}
    changes |= {"rule.shout.text": "Shout!", "teams.count": 2, "match.games": 2}
    budget = Budget(rounds=1, width=6, glance=120, finalists=1, check_games=100)
    design = api.design(load_variant("linko", changes, 4), max_cards=100, budget=budget)
    design.write("found.toml")
    found = load_variant(folder / "found.toml")
    assert found.rules.house == design.best[0].start.rules.house
    assert (found.rules["teams.count"], found.rules["match.games"]) == (2, 2)
    assert design.best[0].cards <= 100

import json
from functools import partial

import pytest
from click.testing import CliRunner
from PIL import Image

from pnp.cli import main
from pnp.games import edition
from pnp.jobs import designing
from pnp.jobs.checking import check
from pnp.variant.loading import load_variant, parse_assignments
from pnp_engine.search.race import Budget

TINY = Budget(rounds=1, width=12, glance=100, finalists=2, check_games=100)
ALL_TABLES = "deck,setup,turn,snatch,end,score"


@pytest.fixture
def run(folder, monkeypatch):
    monkeypatch.setattr(designing, "design", partial(designing.design, budget=TINY))
    return lambda line: CliRunner().invoke(main, ["design", *line.split()])


def test_it_shows_the_best_and_writes_a_commented_file_that_passes(run, folder):
    result = run("linko --players 3 --max-cards 45 -o found.toml")
    assert result.exit_code == 0
    assert "Searching" in result.stderr
    assert "What it trades away" in result.stdout
    variant = load_variant("found.toml")
    assert variant.players == (3,)
    assert variant.game.printed_cards(variant.rules) <= 45
    assert check(variant, seed=99, games=400).verdict != "fail"
    text = (folder / "found.toml").read_text(encoding="utf-8")
    assert "# Found by: pnp design linko --players 3 --max-cards 45 --seed 1" in text
    assert f"It has {variant.game.printed_cards(variant.rules)} cards" in text


@pytest.mark.slow
def test_json_describes_the_file_and_the_same_seed_gives_the_same_bytes(run, folder):
    first, again = (run(f"linko --players 8 --lock deck,turn,snatch,end,score --json -o {name}.toml") for name in "ab")
    assert first.stdout == again.stdout
    assert (folder / "a.toml").read_bytes() == (folder / "b.toml").read_bytes()
    answer = json.loads(first.stdout)
    assert answer["goals"]["players"] == [8]
    assert answer["best"][0]["changes"] == json.loads(json.dumps(load_variant("a.toml").changes))
    assert {figures["bot"] for figures in answer["best"][0]["figures"]} == {"casual", "expert"}


def test_minutes_become_the_aim_and_so_raise_no_alarm(run):
    result = run("linko --players 2 --minutes 8 --lock setup.row,deck,turn,snatch,end,score --json -o found.toml")
    best, variant = json.loads(result.stdout)["best"][0], load_variant("found.toml")
    assert (variant.aim_minutes, best["warnings"]) == (8, []) and best["minutes"] <= 8
    lengths = [found for found in check(variant, games=100).findings if found.check == "length"]
    assert {found.what for found in lengths} == {"length-aimed"} and not any(found.alarm for found in lengths)


@pytest.mark.slow
def test_set_options_are_kept_even_if_they_cannot_be_dealt_yet(run):
    assert run("linko --set Deck.Copies=2 --players 2 --lock JOKERS -o found.toml").exit_code == 0
    rules = load_variant("found.toml").rules
    assert (rules["deck.copies"], rules["deck.jokers"]) == (2, 5)


@pytest.mark.slow
def test_the_pack_fits_the_poker_decks(run):
    assert run("linko --players 2 --poker-decks 1 -o found.toml").exit_code == 0
    variant = load_variant("found.toml")
    assert not edition(variant.game).poker_mapping(variant.rules, 1, 2).missing
    assert variant.printing == {"decks": 1}


def test_notes_print_options_and_theme_carry_over_to_another_folder(run, folder):
    Image.new("RGB", (8, 8)).save(folder / "cat.png")
    (folder / "ours.toml").write_text(
        'extends = "linko"\nplayers = 2\nnotes = "Gran deals."\n[print]\npaper = "letter"\n'
        '[theme]\n1 = "teal"\n13 = "red"\nback = "cat.png"\n'
    )
    assert run("ours.toml --max-cards 90 --lock deck.copies --lock deck.jokers -o new/found.toml").exit_code == 0
    start, variant = load_variant("ours.toml"), load_variant("new/found.toml")
    assert (variant.notes, variant.printing) == (start.notes, start.printing)
    assert variant.theme == {face: start.theme[face] for face in ("1", "back")}


def test_it_replaces_only_its_own_unedited_file(run, folder):
    line, file = f"linko --players 2 --lock {ALL_TABLES} -o found.toml", folder / "found.toml"
    assert [run(line).exit_code, run(line).exit_code] == [0, 0]
    for text, why in ((file.read_text().replace("[2]", "[3]"), "was edited"), ('extends = "linko"', "did not write")):
        file.write_text(text)
        result = run(line)
        assert (result.exit_code, file.read_text()) == (2, text)
        assert why in result.stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    ("goals", "words"),
    [
        ("--players 2 --max-cards 3", ["--max-cards is in the way", "that passes its check has"]),
        (f"--players 8 --lock {ALL_TABLES}", ["--players is in the way", "111 cards", "unlocking"]),
        (f"--players 2 --minutes 10 --lock {ALL_TABLES}", ["--minutes is in the way", "13 minutes"]),
        ("--players 2 --poker-decks 1 --lock deck", ["--poker-decks is in the way", "3 poker decks"]),
        (f"--players 2 --set setup.hand=1 --lock {ALL_TABLES}", ["The check is in the way"]),
    ],
)
def test_unmet_goals_are_named_and_nothing_is_written(run, folder, goals, words):
    result = run(f"linko {goals} -o found.toml")
    assert (result.exit_code, result.stdout, list(folder.iterdir())) == (1, "", [])
    assert [word for word in words if word not in result.stderr] == []


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--players 11", "from 2 to 10"),
        ("--max-cards 0", "--max-cards must be"),
        ("--minutes nan", "--minutes must be"),
        ("--poker-decks -1", "--poker-decks must be"),
        ("--seed -1", "--seed must be"),
        ("--lock setup.hnad", "Did you mean setup.hand?"),
        ("--lock setup.hand=9", "use --set"),
        ("--set deck.copies=[1,2]", "one count for each value"),
        ("-o found.pdf", "ends in .toml"),
    ],
)
def test_bad_input_is_refused_before_any_search(run, words, message):
    result = run(f"linko -o found.toml {words}")
    assert result.exit_code == 2
    assert message in result.stderr
    assert "Searching" not in result.stderr


@pytest.mark.slow
def test_house_rules_and_cards_are_kept_and_written(run):
    typed = ["rule.z.do=reverse", "rule.z.value=7", "rule.a.text=Shout", "card.c.do=again", "card.c.colour=red"]
    line = "".join(f" --set {one}" for one in typed)
    assert (
        run(f"linko --players 3 --max-cards 60 --lock rule.z --lock card.c.copies -o found.toml{line}").exit_code == 0
    )
    found, start = load_variant("found.toml"), load_variant("linko", parse_assignments(typed))
    assert (found.rules.house, found.house_texts, found.theme) == (start.rules.house, start.house_texts, start.theme)


def test_counts_that_make_no_teams_are_dropped(run):
    result = run("linko --set teams.count=2 --lock deck,setup,turn,snatch,end -o found.toml")
    assert "Dropped 2, 3 and 5 players" in result.stderr
    assert load_variant("found.toml").players == (4,)

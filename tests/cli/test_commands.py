import json

import pytest

from pnp import load_variant
from pnp.cli import main
from tests.paper.geometry import read_pages


@pytest.mark.parametrize("command", main.list_commands(None))
def test_every_command_shows_an_example(pnp, command):
    assert f"pnp {command} " in pnp(f"{command} --help").stdout.partition("Example")[2]


def test_list(pnp):
    variants = json.loads(pnp("list --json").stdout)
    assert variants[0] == {"name": "linko", "game": "linko", "title": "Linko!", "players": [2, 3, 4, 5]}
    assert len(variants) == 16 and all(one["name"] in pnp("list").stdout for one in variants[-1:])
    languages = json.loads(pnp("list --languages --json").stdout)
    assert len(languages) == 17 and {"code": "de", "name": "Deutsch"} in languages


def test_new_extends_a_name_or_a_path_and_never_overwrites(pnp, folder):
    pnp("new a.toml --from linko-duel --set setup.hand=9")
    pnp("new below/b.toml --from a.toml")
    assert load_variant("below/b.toml").changes == {"setup.hand": 9, "setup.dealt_jokers": 2, "setup.ghost": 13}
    before = (folder / "a.toml").read_bytes()
    assert "never overwrites" in pnp("new a.toml", status=2).stderr
    assert (folder / "a.toml").read_bytes() == before


@pytest.mark.parametrize(("game", "clashes"), [("linko", "snatches"), ("cool-runnings", "attacks")])
def test_simulate_and_replay(pnp, folder, game, clashes):
    result = json.loads(
        pnp(f"simulate {game} --bots expert,random,random --rotate --games 30 --json --record g").stdout
    )
    assert list(result) == [
        *("variant", "players", "games", "seed", "bots", "decisions", "turns", clashes),
        *("wins_by_seat", "wins_by_bot", "ends"),
    ]
    assert result["players"] == 3 and result["wins_by_bot"][0] > 0.6
    records = [json.loads(line) for line in (folder / "g").read_text().splitlines()]
    wins = [sum((seat in one["winners"]) / len(one["winners"]) for one in records) / 30 for seat in range(3)]
    assert wins == pytest.approx(result["wins_by_seat"])
    assert sum("seat" in move for one in records for move in one["moves"]) == result["decisions"]
    assert f"Player {records[6]['winners'][0] + 1}" in pnp("replay g --game 7").stdout.splitlines()[-1]
    assert "from 1 to 30" in pnp("replay g --game 31", status=2).stderr


def test_simulate_defaults(pnp):
    result = json.loads(pnp("simulate linko --json").stdout)
    assert (result["players"], result["bots"], result["games"]) == (2, ["casual", "casual"], 1000)


def test_a_record_opens_however_it_was_saved(pnp, folder):
    pnp("simulate linko --games 1 --record g")
    text, told = (folder / "g").read_text(), pnp("replay g").stdout
    for data in (
        text.encode("utf-16"),
        f"\r\n{text}\r\n".encode("utf-8-sig"),
        json.dumps(json.loads(text), indent=1).encode(),
    ):
        (folder / "g").write_bytes(data)
        assert pnp("replay g").stdout == told
    (folder / "g").write_text(text.replace('"keep":true', '"keep":3', 1))
    assert "line 1, move" in pnp("replay g", status=2).stderr
    (folder / "g").write_text(f"# my games\n{text}{text}")
    assert "line 1 is no game record" in pnp("replay g --game 2", status=2).stderr
    (folder / "g").write_text(text[:200])
    assert "cut short" in pnp("replay g", status=2).stderr


def test_poker_json(pnp):
    result = json.loads(pnp("poker linko --json").stdout)
    assert result["cards"][0] == {"card": 1, "use": ["AS", "AS", "AH", "AH", "AD", "AD", "AC", "AC"]}
    assert (result["decks"], result["jokers"], result["unused"], result["missing"]) == (2, 4, [], {"X": 1})
    assert not json.loads(pnp("poker linko --jokers 5 --json").stdout)["missing"]


def test_flags_beat_the_print_table_which_beats_the_environment(pnp, folder, monkeypatch):
    monkeypatch.setenv("PNP_PAPER", "a3")
    (folder / "v.toml").write_text('extends = "linko"\n[print]\npaper = "legal"')
    for variant, paper in (("linko", "A3"), ("v.toml", "Legal"), ("v.toml --paper letter", "Letter")):
        assert f"of {paper}" in pnp(f"cards {variant} --no-check --only 1 -o c.pdf").stdout
    monkeypatch.setenv("PNP_PAPER", "napkin")
    assert "PNP_PAPER in the environment" in pnp("calibrate -o c.pdf", status=2).stderr


def test_only_takes_all_the_cards_of_an_attack(pnp, folder):
    pnp("cards cool-runnings --no-check --only salt -o c.pdf")
    (page,) = read_pages(folder / "c.pdf")
    assert len(page.placed("card-salt")) == len(load_variant("cool-runnings").rules["deck.salt"])


@pytest.mark.parametrize(
    ("line", "notice"),
    [
        ("rules linko --paper 90x90 -o r.pdf", "very small"),
        ("poker linko --size 20x20 -o r.pdf", "very small"),
        ("rules linko --booklet -o r.html", "--booklet does nothing"),
        ("cards linko --offset 1,2 -o c.pdf", "without --layout duplex"),
    ],
)
def test_what_will_disappoint_is_pointed_out(pnp, line, notice):
    assert notice in pnp(f"{line} --no-check").stderr


def test_a_tilde_is_the_home_folder_even_if_the_shell_left_it(pnp, folder, monkeypatch):
    monkeypatch.setenv("HOME", str(folder / "home"))
    pnp("calibrate -o '~/c.pdf'")
    assert [path.name for path in folder.rglob("*")] == ["home", "c.pdf"]


def test_a_new_file_with_a_bundled_name_is_not_mistaken_for_it(pnp):
    assert "pnp check ./linko" in pnp("new linko --set setup.hand=5").stdout
    assert load_variant("./linko").changes == {"setup.hand": 5}


def test_images_go_into_a_folder(pnp, folder):
    pnp("cards linko --only 1-2 --format shop -o shop")
    assert {path.name for path in (folder / "shop").iterdir()} == {
        "card-1.png",
        "card-2.png",
        "back.png",
        "quantities.csv",
    }


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("exprot linko", "Did you mean export?"),
        ("export linco -o kit", "Did you mean linko?"),
        ("export linko -o kit --set setup.hnad=9", "setup.hand"),
        ("export linko -o kit --lang sv", "pnp translate sv"),
        ("export linko -o kit --lang missing.po", "There is no catalog"),
        ("export linko -o kit --font missing.ttf", "missing.ttf"),
        ("export linko -o kit --players 9", "9 players need 124 cards"),
        ("export linko -o kit --size 300x300", "fit"),
        ("export linko -o kit --only 14", "which this deck lacks"),
        ("cards linko -o cards.png", "ends in .pdf"),
        ("cards linko -o cards.pdf --format tts", "into a folder"),
        ("rules linko -o rules.docx", ".pdf or .html or .md"),
        ("poker linko --decks 0", "decks must be"),
        ("simulate linko --bots expret", "Did you mean expert?"),
        ("simulate linko --bots expert,casual --players 3", "2 bots for 3 players"),
        ("simulate linko --games 0", "games must be"),
        ("simulate linko --games 99999999999", "1,000,000,000"),
        ("simulate linko --seed -1", "seed must be"),
        ("simulate linko --jobs 0", "jobs must be"),
        ("simulate linko --record mine.toml", "games.jsonl"),
        ("replay missing.jsonl", "cannot be read"),
        ("play linko --seat 3", "seat must be"),
        ("translate Swedish -o sv.po", "no language code"),
    ],
)
def test_bad_input_names_the_cause_and_writes_nothing(pnp, folder, line, message):
    result = pnp(line, status=2)
    assert message in result.stderr
    assert not result.stdout and not list(folder.iterdir())

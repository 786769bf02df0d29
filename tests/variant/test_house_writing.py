"""Written files hold their rules and cards, and the shelf's can be added to any variant."""

import re
import tomllib
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

from pnp.jobs.starter import write_starter
from pnp.paper.settings import PrintSettings
from pnp.variant.assets import kit_files
from pnp.variant.loading import load_variant
from pnp.variant.shelf import shelf
from pnp.variant.writing import changes_text
from pnp_engine.games.registry import GAMES
from tests.variant.files import BASE, LATER, load, write
from tests.variant.regenerate_docs import shelf_line
from tests.variant.test_schema import errors
from tests.variant.test_writing import kit_again

pytestmark = pytest.mark.usefixtures("folder")


def kit_toml(variant):
    return kit_files(variant, PrintSettings())["variant.toml"].decode()


@pytest.mark.parametrize("name", ["club", "heir", "glacier"])
def test_written_files_read_back_equal_and_fit_the_schema(name):
    variant = load_variant(LATER / f"{name}.toml", {"name": "mine"})
    for text in (changes_text(variant, ""), kit_toml(variant)):
        assert replace(load(text), printing={}) == variant
        assert (tomllib.loads(text)["format"], errors(text)) == (2, [])


def test_a_cards_picture_goes_with_the_kit():
    Image.new("RGB", (8, 8)).save("cat.png")
    files = kit_files(load(BASE + '[card.cat]\ndo = "again"\npicture = "cat.png"'), PrintSettings())
    assert "assets/pictures/cat.png" in files
    assert kit_again(files) == files
    assert tomllib.loads(files["variant.toml"].decode())["card"]["cat"]["picture"] == "assets/pictures/cat.png"


@pytest.mark.parametrize(
    ("typed", "version"),
    [
        ("turn.runs = 0\nmatch.games = 1\nsnatch.draws = 'all'", 1),
        ("rule.a = {do = 'again', off = true}", 1),
        ("turn.runs = 3", 2),
        ("snatch.keep = 'bank'", 2),
        ("rule.a.text = 'Shout.'", 2),
    ],
)
def test_the_format_is_the_oldest_that_will_do(typed, version):
    text = kit_toml(load(BASE + typed))
    assert tomllib.loads(text)["format"] == version
    assert (text == kit_toml(load(BASE))) == (version == 1)
    assert "match" not in text


@pytest.mark.parametrize("game", GAMES)
def test_a_starter_is_of_format_1_and_its_examples_work(game):
    write_starter("new.toml", game)
    tables = tomllib.loads(text := Path("new.toml").read_text(encoding="utf-8"))
    older = {option.key.partition(".")[0] for option in GAMES[game].options if option.since == 1}
    assert (tables["format"], set(tables) - older) == (1, {"format", "extends", "title", "print", "theme"})
    house = load(re.sub(r"(?m)^#   ", "", text)).rules.house
    assert (len(house.rules), len(house.cards)) == (2, 1)


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"rule.new.do": "again", "rule.new.title.de": "Neu", "card.thief.copies": 1, "card.thief.title": ""},
        {"rule.big-sets.off": False, "rule.shout.off": True, "card.盾.off": True},
        {"rule.revenge.once": False, "rule.revenge.do": [], "rule.revenge.text": "Growl.", "teams.count": 0},
    ],
)
def test_a_starter_holds_what_was_set(changes):
    write_starter("new.toml", LATER / "heir.toml", changes)
    expected = load_variant(LATER / "heir.toml", {**changes, "name": "new"})
    assert load_variant("new.toml") == expected
    opened = load(re.sub(r"(?m)^#   ", "", Path("new.toml").read_text(encoding="utf-8")))
    assert set(opened.rules.house.parts) > set(expected.rules.house.parts)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_of_the_shelf_loads_on_its_game_alone_and_with_all_others(game):
    together = {}
    for ready in shelf(game):
        assert ready.purpose and ready.variant.house_texts[f"{ready.part.key}.title"]["en"]
        variant = load_variant(game.name, ready.changes)
        assert (variant.rules.house.parts, variant.title_of(ready.part)) == ((ready.part,), ready.title())
        assert load(text := f'extends = "{game.name}"\n{shelf_line(ready)}').rules == variant.rules
        assert errors(text) == []
        together |= ready.changes
    assert len(load_variant(game.name, together).rules.house.parts) == len(shelf(game)) > 5


@pytest.mark.parametrize(
    "typed",
    ['rule.a.do = "fly"', 'rule.a.when = "x"', 'rule.A.do = "again"', 'rule.a.size = "big"', "card.a.value = 1"],
)
def test_the_schema_marks_faults(typed):
    assert errors(BASE + typed)


def test_a_starter_from_a_loaded_variant_holds_its_rules_and_cards():
    variant = load_variant(LATER / "club.toml", {"name": "new"})
    write_starter("new.toml", variant)
    assert load_variant("new.toml") == variant


@pytest.mark.slow
@pytest.mark.parametrize(("game", "typed"), [("linko", "do = 'again'"), ("cool-runnings", "moves = [1, -1]")])
def test_an_exported_kit_keeps_a_cards_picture(pnp, game, typed):
    Image.new("RGB", (600, 600), "teal").save("cat.png")
    write(f"extends = '{game}'\n[card.cat]\n{typed}\npicture = 'cat.png'")
    assert "leaves it out" not in pnp("export mine.toml -o kit --no-check").stderr
    assert load_variant("kit/variant.toml").theme == {"card.cat.picture": Path("kit/assets/pictures/cat.png").resolve()}

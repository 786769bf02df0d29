"""How files, changes and player counts are merged."""

import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from pnp._notices import Notice
from pnp._resources import VARIANTS
from pnp.variant.loading import bundled_names, load_variant
from pnp_engine.core.options import Kind, Option
from pnp_engine.games.linko.rules import LINKO
from pnp_engine.games.registry import GAMES
from tests.variant.files import BASE, SAMPLES, load, refusal, write

pytestmark = [pytest.mark.usefixtures("folder"), pytest.mark.filterwarnings("error::pnp._notices.Notice")]


def test_every_bundled_file_is_listed_and_loads_under_its_name():
    names = bundled_names()
    assert sorted(names) == sorted(path.stem for path in VARIANTS.glob("*.toml"))
    assert [load_variant(name).name for name in names] == names


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_standard_variant_comes_first_and_has_nothing_for_a_kit_to_inherit(game):
    first = next(variant for variant in map(load_variant, bundled_names()) if variant.game is game)
    assert (first.name, first.players) == (game.name, game.standard_players)
    assert first.changes == first.printing == first.theme == {}


def test_a_bundled_name_wins_over_a_file_unless_given_as_a_path():
    write(BASE + "setup.hand = 9", "linko")
    assert load_variant("linko").changes == {}
    assert load_variant("./linko").changes == load_variant(Path("linko")).changes == {"setup.hand": 9}


def test_a_file_may_name_its_game():
    variant = load('game = "Linko"')
    assert (variant.name, variant.title(), variant.players) == ("mine", "Linko!", (2, 3, 4, 5))


def test_another_games_options_and_limits(monkeypatch):
    track = Option("track.tiles", Kind.TEXTS, ("Start",), "Tiles", "The tiles.")
    game = replace(LINKO, name="race", options=(*LINKO.options, track), player_limits=range(2, 7))
    monkeypatch.setitem(GAMES, "race", game)
    assert load('game = "race"\ntrack.tiles = ["A b", "7"]').changes == {"track.tiles": ("A b", "7")}
    assert load('game = "race"\ntrack.tiles = "A, b"').changes == {"track.tiles": ("A, b",)}
    assert "from 2 to 6" in refusal(load, 'game = "race"\nplayers = 7')


def test_texts_are_inherited_or_replaced_whole():
    write(BASE + 'name = "other"\nnotes = "Hush."', "base.toml")
    heir = load('extends = "base.toml"')
    assert (heir.name, heir.title("de"), heir.note()) == ("mine", "Abluxxen", "Hush.")
    own = load('extends = "base.toml"\ntitle.en = "Ours"\nnotes = ""')
    assert (own.title("de"), own.notes) == ("Ours", {})


def test_a_change_to_one_language_leaves_the_others():
    variant = load_variant("linko", {"title.de": "Unser"})
    assert (variant.title("de"), variant.title("en")) == ("Unser", "Linko!")


def test_inherited_counts_that_cannot_be_dealt_are_dropped():
    with pytest.warns(Notice, match="Dropped 4 and 5 players, so this is for 2 or 3. 4 players need 59"):
        assert load_variant("linko", {"deck.copies": 4}).players == (2, 3)
    with pytest.warns(Notice):
        assert load(BASE + "deck.copies = 4").players == (2, 3)
    with pytest.warns(Notice):
        assert load(BASE + "players = [3, 4]", changes={"deck.copies": 4}).players == (3,)


def test_stated_counts_that_cannot_be_dealt_are_refused():
    broken = BASE + "players = [3, 4]\ndeck.copies = 4"
    assert "4 players need 59" in refusal(load, broken)
    assert "4 players need 59" in refusal(load, broken, changes={"title": "Ours"})
    assert "4 players need 59" in refusal(load_variant, "linko", {"deck.copies": 4, "players": "3-4"})
    assert "4 players need 59" in refusal(load_variant, "linko", {"deck.copies": 4}, "3-4")
    assert load(broken, players=3).players == (3,)


def test_players_may_go_beyond_the_files():
    assert load_variant("linko", players="6-7").players == (6, 7)


def test_a_conflict_is_blamed_on_the_change_that_made_it():
    assert refusal(load_variant, SAMPLES / "family.toml", {"deck.values": 7}).startswith("--set: deck.copies lists 6")


def test_paths_start_from_the_file_that_names_them(folder):
    for name in ("club/sv.po", "club/a.ttf", "club/looks/x.j2", "club/cat.png", "dog.png"):
        write("x", name)
    write(
        BASE + 'theme.1 = "cat.png"\n[print]\nlang = ["sv.po", "en"]\nfont = "a.ttf"\ntemplates = "looks"\nink = "low"',
        "club/base.toml",
    )
    variant = load('extends = "club/base.toml"\ntheme.2 = "dog.png"\nprint.ink = "grey"')
    club = folder.resolve() / "club"
    assert variant.theme == {"1": club / "cat.png", "2": club.parent / "dog.png"}
    assert variant.printing == {
        "lang": [(club / "sv.po").as_posix(), "en"],
        "font": [(club / "a.ttf").as_posix()],
        "templates": (club / "looks").as_posix(),
        "ink": "grey",
    }


def test_inherited_theme_keys_that_no_longer_apply_are_dropped():
    variant = load(BASE + '[theme]\n13 = "red"\n12 = "blue"', changes={"deck.values": 12})
    assert variant.theme == {"12": "#0000ff"}


def test_loading_imports_nothing_heavy():
    code = "import sys; from pnp.variant.loading import load_variant; load_variant('linko'); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "tomllib" in modules
    assert {"numpy", "numba", "PIL", "reportlab", "tomlkit"}.isdisjoint(modules)

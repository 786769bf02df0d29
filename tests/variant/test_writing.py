import re
import tomllib
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

from pnp.paper.settings import PrintSettings, without_newer_defaults
from pnp.variant.assets import kit_files
from pnp.variant.loading import bundled_names, load_variant
from pnp.variant.writing import changes_text, starter_text
from tests.variant.files import BASE, load, refusal, write

pytestmark = pytest.mark.usefixtures("folder")


def kit_again(files, templates=None):
    for name, data in files.items():
        write(data, f"moved/{name}")
    variant = load_variant("moved/variant.toml")
    return kit_files(variant, PrintSettings.of(variant.printing), templates)


@pytest.mark.slow
@pytest.mark.parametrize("name", bundled_names())
def test_a_starter_changes_nothing_even_with_every_option_uncommented(name):
    variant = load_variant(name)
    text = starter_text(variant, variant, name)
    assert load(text).rules == variant.rules
    opened = re.sub(r"(?m)^# ([\w.]+ = )", r"\1", text.partition("[print]")[0])
    tables = tomllib.loads(opened)
    assert all(key.split(".")[1] in tables[key.split(".")[0]] for key in variant.game.standard)
    assert (load(opened).rules, load(opened).players) == (variant.rules, variant.players)


def test_a_starter_explains_and_its_examples_work():
    text = starter_text(load_variant("linko"), load_variant("linko"), "linko")
    assert "(1 to 30)\n# values = 13\n" in text
    assert '"choice", "always", "never"' in text
    write(b"picture", "holiday.jpg")
    variant = load(re.sub(r"(?m)^# (\w+ = )", r"\1", text))
    assert (variant.printing["paper"], list(variant.theme)) == ("letter", ["1", "back"])


def test_changes_alone_are_written_each_with_its_help():
    variant = load_variant("linko", {"setup.hand": 9}, 3)
    assert changes_text(variant, "Found by search.\rhand = 1") == (
        '# Found by search.\n# hand = 1\nformat = 1\nextends = "linko"\nplayers = [3]\n\n'
        "[setup]\n# Cards in a starting hand, handed-out jokers included.\nhand = 9\n"
    )


@pytest.mark.parametrize("name", bundled_names())
def test_a_kit_is_complete_and_makes_itself_again(name):
    variant = load_variant(name)
    settings = PrintSettings.of(variant.printing)
    files = kit_files(variant, settings)
    assert kit_again(files) == files
    again = load_variant("moved/variant.toml")
    assert again == replace(variant, printing=without_newer_defaults(settings.table()))
    assert PrintSettings.of(again.printing) == settings
    assert again.printing.keys().isdisjoint({"bleed", "templates", "marks", "cutter", "canvas", "dpi"})


def test_a_kit_carries_what_it_names():
    for name, colour in (("a/cat.png", "red"), ("b/Cat.png", "blue")):
        write("", name)
        Image.new("RGB", (1, 1), colour).save(name)
    catalog = 'msgid "Tips"\nmsgstr "Råd"\n'
    write(catalog, "sv.po")
    write("A font", "my font.ttf")
    write("Not used", "looks/old.j2")
    variant = load(BASE + '[theme]\nback = "a/cat.png"\n2 = "b/Cat.png"\n1 = "a/cat.png"\n3 = "red"')
    settings = PrintSettings.of({"lang": ["sv.po", "de"], "font": "my font.ttf", "templates": "looks", "bleed": 0})
    used = {"linko/rules.j2": b"Used"}
    files = kit_files(variant, settings, used)
    assert {name: data for name, data in files.items() if name != "variant.toml"} == {
        "assets/pictures/cat.png": Path("a/cat.png").read_bytes(),
        "assets/pictures-2/Cat.png": Path("b/Cat.png").read_bytes(),
        "assets/languages/sv.po": Path("sv.po").read_bytes(),
        "assets/fonts/my font.ttf": b"A font",
        "assets/templates/linko/rules.j2": b"Used",
    }
    assert list(kit_again(files, used).items()) == list(files.items())
    assert load_variant("moved/variant.toml").theme["back"] == Path("moved/assets/pictures/cat.png").resolve()


def test_a_folder_without_templates_is_left_out_of_a_kit():
    Path("looks").mkdir()
    files = kit_files(load_variant("linko"), PrintSettings.of({"templates": "looks"}))
    assert kit_again(files) == files


@pytest.mark.parametrize("key", ["font", "lang"])
def test_what_cannot_be_copied_is_named(key):
    assert "gone" in refusal(kit_files, load_variant("linko"), PrintSettings.of({key: "gone.po"}))

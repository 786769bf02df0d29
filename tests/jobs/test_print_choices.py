"""Print options as a form gives them, and the tray that holds a kit meanwhile."""

import io
import zipfile

import pytest

from pnp import load_variant
from pnp.jobs import print_choices
from pnp.jobs.library import Library
from pnp.jobs.print_choices import fields, read_choices, remember_printer, remembered_printer, starting_settings
from pnp.jobs.print_job import print_settings
from pnp.jobs.print_tray import Tray
from pnp.paper.option_words import WORDS
from pnp.paper.settings import PRINT_OPTIONS, PrintSettings
from pnp_engine.core.errors import BadInput

LINKO = load_variant("linko")


@pytest.fixture
def library(tmp_path):
    (tmp_path / "own").mkdir()
    return Library(tmp_path / "own")


def settings_of(library, means="printer", variant=LINKO, **typed):
    return print_settings(variant, read_choices(variant, means, typed, library.folder))


@pytest.mark.parametrize(
    ("tag", "paper"), [("en-US", "letter"), ("fr-CA", "letter"), ("en-GB", "a4"), ("zh-Hant-TW", "a4"), ("", "a4")]
)
def test_the_paper_is_guessed_from_the_region(library, tag, paper):
    assert starting_settings(LINKO, "en", tag, library).paper.name == paper


def test_a_guess_yields_to_the_variant_and_the_environment(library, monkeypatch):
    monkeypatch.setenv("PNP_LANG", "fr")
    settings = starting_settings(load_variant("linko", {"print.paper": "a3"}), "de", "en-US", library)
    assert (settings.paper.name, settings.lang) == ("a3", ("fr",))


def test_every_option_has_plain_words_for_itself_and_its_keywords():
    assert set(WORDS) == set(PRINT_OPTIONS)
    for key, field in fields(PrintSettings()).items():
        assert set(field.keywords) == set(WORDS[key].choices)


def test_a_new_option_appears_by_itself(monkeypatch):
    monkeypatch.setitem(PRINT_OPTIONS, "finish", {"metavar": "matt|gloss", "help": "How shiny."})
    monkeypatch.setattr(PrintSettings, "finish", "matt", raising=False)
    field = fields(PrintSettings())["finish"]
    assert (field.value, list(field.keywords), str(field.words.hint)) == ("matt", ["matt", "gloss"], "How shiny.")


@pytest.mark.parametrize(
    "table",
    [
        {},
        {"layout": "duplex", "flip": "short", "offset": [-1, 2.5], "margin": [3, 3, 12, 3], "only": ["7x2", "9"]},
        {"flip": "short", "size": "2.5x3.5in", "bleed": "1/8in", "poker": True, "jokers": 3},
        {"format": "shop", "canvas": "825x1125"},
        {"cutter": "cricut"},
    ],
)
def test_an_untouched_form_gives_the_variants_own_settings(library, table):
    variant = load_variant({"extends": "linko", "format": 2, "print": table})
    start = starting_settings(variant, "en", "", library)
    typed = {key: field.value for key, field in fields(start).items()}
    assert settings_of(library, print_choices.means_of(start), variant, **typed) == print_settings(variant, {})


def test_what_does_nothing_is_left_out_whatever_it_holds(library):
    settings = settings_of(library, canvas="825x1125", offset=["x", "1"], cutter="cricut", format="shop")
    assert settings == PrintSettings()
    assert settings_of(library, "shop", canvas="825x1125", format="shop").canvas.name == "825x1125"


def test_all_mistakes_come_at_once_with_their_keys(library):
    with pytest.raises(BadInput) as refusal:
        settings_of(library, margin="wide", blanks="-1", font="missing.ttf")
    assert {one.key for one in refusal.value.messages} == {"print.margin", "print.blanks", "print.font"}


@pytest.mark.parametrize("key", ["font", "templates", "lang"])
@pytest.mark.parametrize("name", ["../outside.po", "received/inside.po", "{outside}"])
def test_a_form_names_no_file_outside_the_folder_or_from_a_stranger(library, key, name):
    (library.folder / "received").mkdir()
    for path in (outside := library.folder.parent / "outside.po", library.folder / "received/inside.po"):
        path.touch()
    with pytest.raises(BadInput, match="There is no") as refusal:
        settings_of(library, **{key: name.format(outside=outside)})
    assert refusal.value.messages[0].key == f"print.{key}"


def test_a_font_in_the_folder_is_taken(library):
    (font := library.folder / "mine.ttf").touch()
    assert settings_of(library, font="mine.ttf").font == (font.resolve(),)


def test_a_printer_is_remembered_until_it_is_forgotten(library):
    remember_printer(library, {"scale": ["101,5", "100"], "offset": ["-1", "2.5"]})
    remember_printer(library, {"paper": "letter"})
    with pytest.raises(BadInput):
        remember_printer(library, {"scale": ["200", "100"]})
    settings = starting_settings(load_variant("linko", {"print.scale": "99,99"}), "en", "de-DE", library)
    assert (settings.scale, settings.offset, settings.paper.name) == ((101.5, 100), (-1, 2.5), "letter")
    assert remember_printer(library, {"scale": None, "offset": None}) == {"paper": "letter"}
    library.remember("printer", {"scale": "huge"})
    assert remembered_printer(library) == {}


def test_the_tray_gives_back_what_it_was_given_and_keeps_only_the_latest(tmp_path):
    tray, files = Tray(tmp_path / "tray"), {"a.pdf": b"one", "assets/b.png": b"two"}
    ticket = tray.put(files)
    with zipfile.ZipFile(io.BytesIO(tray.zipped(ticket))) as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == files
    for wrong in (("..", "a.pdf"), (ticket, "names.json"), (ticket, "../a.pdf")):
        with pytest.raises(BadInput, match="no longer here"):
            tray.read(*wrong)
    last = [tray.put({"a.pdf": bytes([number])}) for number in range(40)][-1]
    assert tray.read(last, "a.pdf") == bytes([39])
    assert len(list(tray.path.iterdir())) < 40

"""No run writes over one of its inputs."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Barrier

import pytest
import reportlab
from PIL import Image

import pnp as api
from pnp._inputs import note_input, noting_inputs
from pnp.jobs import checking, comparing, designing, print_job
from tests.jobs.folders import backups, snapshot

pytestmark = pytest.mark.filterwarnings("ignore::pnp.Notice")

SMALL = "--only 1 --size 20x20"
FONT = Path(reportlab.__file__).parent / "fonts/Vera.ttf"


@pytest.fixture
def files(folder):
    Image.new("RGB", (200, 200), "red").save("art.png")
    shutil.copy(FONT, "own.ttf")
    shutil.copy(Path(__file__).parents[1] / "samples/format-1/sv.po", "sv.po")
    Path("base.toml").write_text('extends = "linko-mini"\ntheme.back = "art.png"')
    Path("mine.toml").write_text('extends = "base.toml"\nprint.font = "own.ttf"\nprint.lang = "sv.po"')
    return folder


@pytest.fixture
def refused(pnp, folder, monkeypatch):
    """Runs a command that must be refused before any game is played, and change nothing."""

    def run(line):
        before = snapshot(folder)
        with monkeypatch.context() as patch:
            for owner, name in (
                (print_job, "gate"),
                (checking, "check"),
                (comparing, "compare"),
                (comparing, "sweep"),
                (designing, "design"),
            ):
                patch.setattr(owner, name, lambda *_, **__: pytest.fail("The long work began."))
            assert "which this is made from" in pnp(line, status=2).stderr
        assert snapshot(folder) == before

    return run


@pytest.mark.parametrize("source", ["mine.toml", "base.toml", "art.png", "own.ttf", "sv.po"])
@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_no_command_writes_over_a_variants_file_by_another_name(files, refused, link, source):
    for name in ("x.pdf", "x.md", "x.html", "x.toml", "x.jsonl"):
        link(source, name)
    for line in (
        "cards mine.toml -o x.pdf",
        "poker mine.toml -o x.pdf",
        *(f"rules mine.toml -o x.{ending}" for ending in ("pdf", "md", "html")),
        "check mine.toml --report x.html",
        "compare linko mine.toml --report x.html",
        "sweep mine.toml setup.hand=5,6 --report x.html",
        "design mine.toml -o x.toml",
        "simulate mine.toml --record x.jsonl",
        "play mine.toml --record x.jsonl",
    ):
        refused(line)


@pytest.mark.parametrize(
    ("source", "line"),
    [
        ("own.ttf", "calibrate --font own.ttf -o x.pdf"),
        ("sv.po", "calibrate --lang sv.po -o x.pdf"),
        ("sv.po", "cards linko --lang sv.po -o x.pdf"),
        ("sv.po", "translate sv -o sv.po --proof x.pdf"),
        ("sv.po", "translate sv.po -o x.pdf --proof"),
        ("own.ttf", "translate de --font own.ttf -o x.pdf --proof"),
    ],
)
def test_nor_over_a_file_that_an_option_names(files, refused, source, line):
    Path("x.pdf").symlink_to(source)
    refused(line)


def test_nor_over_a_variant_that_is_named_like_a_record(files, refused):
    Path("mine.toml").rename("mine.txt")
    Path("sub").mkdir()
    refused("simulate mine.txt --record sub/../mine.txt")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("picture", "line"),
    [
        ("back.png", "cards v.toml -o . --format shop"),
        ("back.png", "cards v.toml -o . --format tts --no-check"),
        ("card-1.png", "cards v.toml -o . --format shop"),
        ("faces-1.png", "cards v.toml -o . --format tts --no-check"),
        ("kit/shop/back.png", "export v.toml -o kit --format shop"),
        ("kit/tts/faces-1.png", "export v.toml -o kit --format tts"),
        ("kit/box.pdf", "export v.toml -o kit"),
    ],
)
def test_nor_over_a_picture_under_a_name_that_we_choose(folder, refused, picture, line):
    Path(picture).parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (200, 200), "red").save(picture, "PNG")
    Path("v.toml").write_text(f'extends = "linko-mini"\ntheme.back = "{picture}"')
    refused(f"{line} {SMALL}")


def test_a_link_to_an_input_is_set_aside_unless_the_variant_goes_through_it(files, pnp, refused):
    Path("back.png").symlink_to("art.png")
    refused(f"cards base.toml --set theme.back=back.png -o . --format shop {SMALL}")
    picture = Path("art.png").read_bytes()
    pnp(f"cards base.toml -o . --format shop --no-check {SMALL}")
    assert backups(files) == {"back.png.bak": "art.png"} and Path("art.png").read_bytes() == picture


def test_a_picture_that_is_only_named_like_ours_is_no_obstacle(files, pnp):
    picture = Path("art.png").rename("card-art.png").read_bytes()
    pnp(f"cards linko --set theme.back=card-art.png -o . --format shop {SMALL}")
    assert Path("card-art.png").read_bytes() == picture and Path("back.png").exists()


@pytest.mark.parametrize("flag", ["", "--no-check"])
def test_nor_over_what_a_template_includes(folder, pnp, refused, flag):
    Path("linko.md.j2").write_text('# Rules\n\n{% include "intro.md" %}\n{% include "report.html" %}')
    for name in ("intro.md", "report.html", "other.md"):
        Path(name).write_text("Mine.")
    refused(f"rules linko --templates . -o intro.md {flag}")
    refused(f"export linko --templates . -o . {SMALL} {flag}")
    pnp("rules linko --templates . -o other.md --no-check")
    assert Path("other.md").read_text().startswith("# Rules")


def test_a_variant_remembers_its_files_from_one_call_to_the_next(files, monkeypatch):
    variant = api.load_variant("mine.toml")
    result = api.check(variant, games=10)
    os.link("base.toml", "x.html")
    monkeypatch.chdir(files.parent)
    for write in (result.write_report, lambda path: api.write_rules(variant, path, check=False)):
        with pytest.raises(api.BadInput, match=r"would replace .*base\.toml"):
            write(files / "x.html")


@pytest.mark.slow
def test_a_kit_is_renewed_from_itself_and_edits_to_it_are_kept(files, pnp):
    pnp(f"export base.toml -o kit --no-check {SMALL}")
    edited = Path("kit/variant.toml").read_bytes().replace(b"hand = 9", b"hand = 8")
    Path("kit/variant.toml").write_bytes(edited)
    pnp("export kit/../kit/variant.toml -o kit --no-check")
    assert backups(files) == {"kit/variant.toml.bak": edited}
    assert api.load_variant("kit/variant.toml").rules["setup.hand"] == 8


def test_one_threads_inputs_never_count_for_another(tmp_path):
    together = Barrier(2)

    def read(name):
        with noting_inputs() as noted:
            together.wait()
            note_input(tmp_path / name)
            together.wait()
        return noted

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(read, "ab")) == [[tmp_path / "a"], [tmp_path / "b"]]

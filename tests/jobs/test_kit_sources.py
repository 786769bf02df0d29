"""What a variant's templates can read, and which files get into a kit."""

import shutil
from pathlib import Path

import pytest
from PIL import Image

from pnp.text.fonts import REGULAR, bundled

LINKO = 'extends = "linko"\n'
BRINGS = LINKO + 'print.templates = "."\n'


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")


def link(name, target):
    try:
        Path(name).symlink_to(Path(target).resolve())
    except OSError:
        pytest.skip("links cannot be made here")


def picture(name, colour, **options):
    Path(name).parent.mkdir(exist_ok=True)
    Image.new("RGB", (400, 560), colour).save(name, **options)


def files(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in Path(folder).rglob("[!.]*.*")}


def assets():
    return set(files("kit/assets"))


def assert_remakes_itself(pnp, flags=""):
    stderr = pnp(f"export kit/variant.toml --no-check -o again {flags}").stderr
    assert files("again") == files("kit")
    assert "from outside" not in stderr and "leaves it out" not in stderr
    assert not any(Path.cwd().name.encode() in data for data in files("kit").values())


@pytest.mark.parametrize(
    ("name", "statement"),
    [
        ("diary.txt", "include 'diary.txt'"),
        ("diary.txt", "extends 'diary.txt'"),
        ("diary.txt", "import 'diary' ~ '.txt' as d"),
        ("diary.txt", "include ['none.j2', './diary.txt'] ignore missing"),
        ("sv.po", "include 'sv.po'"),
        ("unrelated", "include 'locale/de.po'"),
        (".diary.j2", "include '.diary.j2'"),
        (".hidden/diary.j2", "include '.hidden/diary.j2'"),
    ],
)
def test_only_the_users_own_templates_include_other_files(pnp, monkeypatch, name, statement):
    write("v/variant.toml", BRINGS)
    write(f"v/{name}", "Private")
    write("v/linko.md.j2", "# Rules")
    write("v/rulebook.html.j2", f"{{% {statement} %}}")
    line = "rules v/variant.toml --no-check -o r.html"
    monkeypatch.setenv("PNP_TEMPLATES", "v")
    assert "--templates" in pnp(line, status=2).stderr
    assert not Path("r.html").exists()
    for own in (f"{line} --templates v", f"{line} --set print.templates=v", "rules linko --no-check -o r.html"):
        assert "brings" not in pnp(own).stderr


@pytest.mark.parametrize(
    ("name", "target"), [("linko.md.j2", "out/a.j2"), ("sub", "out"), ("linko.md.j2", "v/diary.txt")]
)
def test_a_link_gives_a_variants_templates_nothing_more(pnp, name, target):
    write("v/variant.toml", BRINGS)
    write("out/a.j2", "Private")
    write("v/diary.txt", "Private")
    link(f"v/{name}", target)
    write("v/rulebook.md.j2", "{% include 'sub/a.j2' %}")
    assert "--templates" in pnp("rules v/variant.toml --no-check -o r.md", status=2).stderr
    pnp("rules v/variant.toml --no-check -o r.md --templates v")
    assert "Private" in Path("r.md").read_text()


def test_a_kit_holds_the_templates_that_were_used(pnp, folder, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(folder / "home"))
    write("v/v.toml", LINKO + 'print.templates = "~"')
    write("home/linko.md.j2", "# A\n\n{% include 'parts/b.jinja' %}{% if false %}{% include 'c.j2' %}{% endif %}")
    for name in ("parts/b.jinja", "c.j2", "sv.po", "rulebook.html.j2", "cool-runnings.md.j2"):
        write(f"home/{name}", "Text")
    stderr = pnp("export v/v.toml --no-check -o kit").stderr
    assert assets() == {"templates/linko.md.j2", "templates/parts/b.jinja"}
    assert "brings its own templates" in stderr and "b.jinja goes into the kit, from outside" in stderr
    assert_remakes_itself(pnp)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "flags"), [("intro.txt", ""), (".intro", "--templates kit/assets/templates")])
def test_a_kit_from_the_users_own_templates_remakes_itself_or_says_how(pnp, name, flags):
    write("mine/linko.md.j2", f"# A\n\n{{% include '{name}' %}}")
    write(f"mine/{name}", "Welcome")
    assert ("--templates" in pnp("export linko --no-check --templates mine -o kit").stderr) == bool(flags)
    assert_remakes_itself(pnp, flags)


@pytest.mark.slow
def test_what_no_page_shows_is_left_out(pnp):
    write("v/diary.txt", "Private")
    write("v/looks/old.j2", "Private")
    write("v/sv.po", "# Private\n")
    for name, colour in (("2", "red"), ("joker", "green"), ("back", "blue"), ("thief", "black")):
        picture(f"v/{name}.png", colour)
    shutil.copy(bundled("sans", REGULAR).path, "v/first.ttf")
    shutil.copy(bundled("display", REGULAR).path, "v/second.ttf")
    write(
        "v/v.toml",
        f"{LINKO}deck.values = 14\ndeck.copies = {[8] * 13 + [0]}\n"
        '[theme]\n14 = "diary.txt"\n2 = "2.png"\njoker = "joker.png"\nback = "back.png"\n3 = "teal"\n'
        '[card.thief]\ncopies = 0\ndo = "draw 1"\npicture = "thief.png"\n'
        '[print]\nfont = ["first.ttf", "second.ttf"]\ntemplates = "looks"\nlang = "sv.po"',
    )
    stderr = pnp("export v/v.toml --no-check --only X -o kit").stderr
    # The rulebook shows the 2s, though none is printed.
    pictures = {f"pictures/{name}.png" for name in ("2", "joker", "back")}
    assert assets() == {*pictures, "fonts/first.ttf", "languages/sv.po"}
    text = Path("kit/variant.toml").read_text(encoding="utf-8")
    assert all(name in stderr and name not in text for name in ("diary.txt", "thief.png", "second.ttf"))
    assert "templates" not in text and '3 = "#008080"' in text and "from outside" not in stderr
    assert not any(b"Private" in data for data in files("kit").values())
    assert_remakes_itself(pnp)


@pytest.mark.slow
def test_files_from_outside_are_named_and_pictures_lose_their_metadata(pnp):
    exif = Image.Exif()
    exif[0x010E] = "Private"
    picture("out/photo.jpg", "red", exif=exif)
    picture("out/linked.png", "blue")
    write("out/de.po", 'msgid "Tips"\nmsgstr "Rat"\n')
    write("out/base.toml", 'extends = "cool-runnings"\nnotes = "Hello"\ntheme.back = "photo.jpg"')
    write("v/v.toml", 'extends = "../out/base.toml"\nprint.lang = "../out/de.po"\ntheme.salt = "a.png"')
    link("v/a.png", "out/linked.png")
    stderr = pnp("export v/v.toml --no-check -o kit").stderr
    assert all(f"{name} goes into the kit" in stderr for name in ("photo.jpg", "linked.png", "de.po", "base.toml"))
    assert assets() == {"pictures/photo.jpg", "pictures/a.png", "languages/de.po"}
    assert not any(b"Private" in data for data in files("kit").values())
    assert_remakes_itself(pnp)


@pytest.mark.parametrize("line", ['theme.1 = "diary.txt"', 'print.font = "diary.txt"', 'print.lang = "diary.po"'])
def test_a_file_that_is_not_what_it_claims_is_refused(pnp, line):
    write("diary.txt", "Private")
    write("diary.po", "Private")
    write("v.toml", LINKO + line)
    assert "diary" in pnp("export v.toml --no-check -o kit", status=2).stderr
    assert not Path("kit").exists()


def test_a_missing_folder_of_templates_is_named(pnp):
    assert "no folder of templates gone" in pnp("export linko --no-check --templates gone -o kit", status=2).stderr


def test_a_rulebook_is_not_written_over_a_file_that_it_includes(pnp):
    write("linko.md.j2", "# A\n\n{% include 'intro.md' %}")
    write("intro.md", "Welcome")
    assert "intro.md" in pnp("rules linko --no-check --templates . -o intro.md", status=2).stderr
    assert Path("intro.md").read_text() == "Welcome"

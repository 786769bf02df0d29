"""Where we choose the name, nothing that is not as we wrote it is lost."""

import io
import json
import os
import random
import shutil
import tarfile
from pathlib import Path

import pytest
from PIL import Image

from pnp import BadInput, export_kit, load_variant, write_cards, write_rules
from pnp.jobs import kit as kit_job
from pnp.jobs import printing
from pnp.jobs.kit_folder import write_folder
from pnp.jobs.rendering import RenderedFile, Rendering, render_kit
from pnp.paper.settings import PrintSettings
from tests.jobs.folders import backups, snapshot

pytestmark = pytest.mark.filterwarnings("ignore::pnp.Notice")

# A kit with a picture and shop images, and a folder for a virtual table, as version 0.1.0 wrote and dated them.
RELEASED = Path(__file__).parents[1] / "samples/format-1/kit.tar.xz"
SMALL = {"only": ["1", "2"], "size": "20x20"}


@pytest.fixture(scope="module")
def variant(tmp_path_factory):
    Image.new("RGB", (200, 200), "teal").save(art := tmp_path_factory.mktemp("art") / "art.png")
    return load_variant("linko-mini", {"theme.back": str(art), "title": "Ours", "deck.copies": 5})


@pytest.fixture(scope="module")
def rendering(variant):
    return render_kit(variant, PrintSettings.of(SMALL | {"format": "shop", "ink": "grey"}), Path("kit"), check=False)


@pytest.fixture
def export(variant, rendering, monkeypatch):
    """Exports without rendering again. With a suffix, every file is other than it was."""

    def run(folder, suffix=b""):
        files = {name: RenderedFile(file.data + suffix) for name, file in rendering.files.items()}
        monkeypatch.setattr(kit_job, "render_kit", lambda *_, **__: Rendering(files))
        written = export_kit(variant, folder, check=False, format="shop")
        assert {one.path: one.path.read_bytes() for one in written} == {
            folder / name: files[name].data for name in files
        }

    return run


def unpack(folder):
    with tarfile.open(RELEASED) as archive:
        archive.extractall(folder, filter="data")


def redate(folder, date):
    """As a copy does, one file after another."""
    for number, path in enumerate(sorted(folder.rglob("*"), reverse=True)):
        os.utime(path, ns=(date(number), date(number)))


@pytest.fixture(params=["today's", "today's copy", "released", "released copy", "released from a zip"])
def old_kit(request, tmp_path, export):
    export(tmp_path / "kit") if request.param.startswith("today") else unpack(tmp_path)
    if request.param.endswith("copy"):
        redate(tmp_path, lambda number: 10**18 + number * 1_234_567)
    if request.param.endswith("zip"):
        redate(tmp_path, lambda number: 10**18 + number // 12 * 2 * 10**9)
    return tmp_path / "kit"


def test_an_untouched_kit_is_replaced_without_backups(old_kit, export):
    names = set(snapshot(old_kit))
    export(moved := old_kit.rename(old_kit.with_name("moved")), b"\n")
    assert set(snapshot(moved)) == names


def repainted(data):
    """In the very form that ours have."""
    with Image.open(io.BytesIO(data)) as image:
        image.putpixel((5, 5), (1, 2, 3))
        image.save(file := io.BytesIO(), "PNG", dpi=(300, 300))
    return file.getvalue()


def saved_anew(data):
    import pypdfium2

    with pypdfium2.PdfDocument(data) as document:
        document.save(file := io.BytesIO())
    return file.getvalue()


EDITS = {
    "cards.pdf": lambda data: data + b"99 0 obj\n<< /Type /Annot /Contents (a note) >>\nendobj\n%%EOF\n",
    "box.pdf": saved_anew,
    "report.html": lambda data: data.replace(b"<main>", b"<main>My notes."),
    "variant.toml": lambda data: data.replace(b"hand = 9", b"hand = 8"),
    "assets/pictures/art.png": repainted,
    "shop/card-1.png": repainted,
    "shop/quantities.csv": lambda data: data.replace(b"card-1.png,", b"card-1.png,1"),
}


@pytest.mark.slow
@pytest.mark.parametrize("names", [*([name] for name in EDITS), list(EDITS)], ids=" ".join)
def test_what_was_edited_is_kept_and_nothing_else(old_kit, export, names):
    edited = {name: EDITS[name]((old_kit / name).read_bytes()) for name in names}
    for name, data in edited.items():
        (old_kit / name).write_bytes(data)
    with pytest.warns(UserWarning, match="so it is kept as") as notices:
        export(old_kit, b"\n")
    assert backups(old_kit) == {f"{name}.bak": data for name, data in edited.items()}
    assert len(notices) == len(names)


def test_an_edit_is_seen_even_if_its_length_and_date_are_as_before(tmp_path, export):
    export(tmp_path)
    before = (path := tmp_path / "shop/quantities.csv").stat()
    path.write_bytes(mine := path.read_bytes().replace(b",5", b",6"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    export(tmp_path)
    assert backups(tmp_path) == {"shop/quantities.csv.bak": mine}


def test_a_released_folder_for_a_virtual_table_is_known(tmp_path, variant):
    unpack(tmp_path)
    hosted = shutil.copytree(tmp_path / "tts", tmp_path / "hosted") / "deck.json"
    hosted.write_bytes(mine := hosted.read_bytes().replace(b"file:///", b"https://example.org/"))
    for name, kept in (("tts", {}), ("hosted", {"deck.json.bak": mine})):
        write_cards(variant, tmp_path / name, check=False, format="tts", **SMALL)
        assert backups(tmp_path / name) == kept


def test_single_files_of_ours_in_a_kits_way_need_no_backup(tmp_path, variant, export):
    export(tmp_path)
    write_rules(variant, tmp_path / "rules.en.pdf", check=False)
    export(tmp_path)
    assert not backups(tmp_path)


def test_a_users_own_images_are_kept_whatever_made_them(tmp_path, export):
    mine = ["shop/back.png", "shop/card-1.png", "shop/card-2.png", "assets/pictures/art.png"]
    for name in mine:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        Image.new("RGB", (9, 9), "red").save(tmp_path / name, dpi=(300, 300))
    before = snapshot(tmp_path)
    export(tmp_path)
    assert backups(tmp_path) == {f"{name}.bak": before[name] for name in mine}


def test_a_users_file_does_not_become_ours_by_having_the_same_bytes(tmp_path):
    (tmp_path / "photo.jpg").write_bytes(b"photo")
    write_folder(tmp_path, {"photo.jpg": b"photo"})
    assert not backups(tmp_path)
    write_folder(tmp_path, {"photo.jpg": b"another"})
    assert backups(tmp_path) == {"photo.jpg.bak": b"photo"}


@pytest.mark.parametrize("link", ["tts", "tts/back.png"])
def test_a_virtual_table_is_pointed_at_the_kit_and_not_along_a_link(tmp_path, variant, link):
    kit = tmp_path / "kit"
    (kit / link).parent.mkdir(parents=True)
    (kit / link).symlink_to(tmp_path / "outside")
    export_kit(variant, kit, check=False, format="tts", **SMALL)
    sheet = json.loads((kit / "tts/deck.json").read_bytes())["ObjectStates"][0]["CustomDeck"]["1"]
    assert sheet["BackURL"].endswith("/kit/tts/back.png") and not (tmp_path / "outside").exists()


def test_a_folder_that_the_user_names_is_followed(tmp_path, export):
    (tmp_path / "real").mkdir()
    (link := tmp_path / "link").symlink_to("real")
    export(link)
    assert link.is_symlink() and (tmp_path / "real/cards.pdf").is_file()


def litter(folder, outside, names, dice):
    """Files, folders and every kind of link, at our names, their backups' names and others."""
    places = {str(place) for name in names for place in (Path(name), *Path(name).parents[:-1])} - {"variant.toml"}
    for place in sorted(places | {"notes.txt", "shop/mine.png", ".pressplay-1.lock"}):
        for path in (folder / f"{place}{ending}" for ending in ("", ".bak", ".bak2")):
            blocked = any(one.is_symlink() or one.is_file() for one in path.parents) or os.path.lexists(path)
            if blocked or dice.random() < 0.6:
                continue
            path.parent.mkdir(parents=True, exist_ok=True)
            other = outside / f"{dice.getrandbits(64)}"
            kind = dice.choices(
                ["file", "hard", "link", "to folder", "dangling", "loop", "folder"], [9, 3, 3, 2, 2, 1, 0.3]
            )[0]
            if kind == "folder" or (kind in ("file", "hard") and not path.suffix and dice.random() < 0.8):
                path.mkdir()
            elif kind == "file":
                path.write_bytes(dice.randbytes(dice.choice([0, 20, 20]) if path.suffix != ".lock" else 1))
            elif kind == "hard":
                other.write_bytes(dice.randbytes(20))
                path.hardlink_to(other)
            else:
                {"link": other.touch, "to folder": other.mkdir}.get(kind, str)()
                path.symlink_to(path.name if kind == "loop" else other)


def test_random_files_and_links_are_all_kept(tmp_path, variant, rendering, export, monkeypatch):
    images = {name.removeprefix("shop/"): file for name, file in rendering.files.items() if name.startswith("shop/")}
    monkeypatch.setattr(printing, "render_cards", lambda *_, **__: Rendering(images))
    written = refused = 0
    for seed in range(80):
        dice, folder, outside = random.Random(seed), tmp_path / f"{seed}", tmp_path / f"{seed}-outside"
        folder.mkdir(), outside.mkdir()
        names = images if seed % 4 == 0 else rendering.files
        litter(folder, outside, names, dice)
        before, around = snapshot(folder), snapshot(outside)
        try:
            for suffix in (b"", b"\n"):
                write_cards(variant, folder, check=False, format="shop") if names is images else export(folder, suffix)
        except BadInput as error:
            refused += 1
            assert "folder" in str(error) and snapshot(folder) == before, seed
        else:
            written += 1
            after = snapshot(folder)
            moved = [name for name, held in before.items() if after[name] != held]
            spares = {name: held for name, held in after.items() if name not in before and ".bak" in name}
            assert {name.rpartition(".bak")[0]: held for name, held in spares.items()} == {
                one: before[one] for one in moved
            }, seed
            assert len(spares) == len(moved) and all(isinstance(after[name], bytes) for name in names), seed
            assert {name for name, held in after.items() if held is not None} <= {*before, *spares, *names}, seed
        assert snapshot(outside) == around, seed
    assert written > 50 and refused

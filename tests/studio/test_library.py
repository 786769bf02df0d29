"""The folder of variants loses nothing, and writes nowhere else."""

import io
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image

from pnp.jobs.library import Conflict, Missing
from pnp.variant.loading import load_variant
from pnp_engine.core.errors import BadInput
from tests.studio.helpers import photo

TEXT = '# Ours.\nextends = "linko"\n'


def test_a_copy_of_a_bundled_variant_is_the_same_game_on_the_command_line(library):
    assert [library.copy("linko-action"), library.copy("linko-action")] == [
        "my-linko-action.toml",
        "my-linko-action-2.toml",
    ]
    assert load_variant(library.folder / "my-linko-action.toml").rules == load_variant("linko-action").rules


def test_a_change_made_elsewhere_is_not_overwritten(library):
    ref = library.create("club", TEXT)
    read = library.read(ref)
    library.path(ref).write_text(TEXT + "setup.hand = 9\n")
    with pytest.raises(Conflict):
        library.save(ref, TEXT + "setup.hand = 10\n", read.version)
    assert library.load(ref).rules["setup.hand"] == 9
    assert [path.name for path in library.folder.iterdir()] == [ref]


def test_a_save_does_not_bring_back_a_deleted_file(library):
    version = library.version(ref := library.create("club", TEXT))
    library.trash(ref)
    with pytest.raises(Conflict):
        library.save(ref, TEXT + "\n", version)
    assert not library.own_refs()


def test_of_many_saves_from_one_version_just_one_wins(library):
    version = library.version(ref := library.create("club", TEXT))
    with ThreadPoolExecutor(6) as pool:
        saves = [pool.submit(library.save, ref, f"{TEXT}# {number}\n", version) for number in range(6)]
    (winner,) = (number for number, save in enumerate(saves) if not isinstance(save.exception(), Conflict))
    assert library.read(ref) == (f"{TEXT}# {winner}\n", saves[winner].result())


def test_a_kill_in_mid_save_leaves_the_old_file_and_the_next_save_tidies_up(library):
    version = library.version(ref := library.create("club", TEXT))
    dying = (
        "import os, sys, pathlib; from pnp.jobs.library import Library; os.fsync = lambda _: os._exit(9);"
        f"Library(pathlib.Path(sys.argv[1])).save({ref!r}, 'new', {version!r})"
    )
    assert subprocess.run([sys.executable, "-c", dying, library.folder]).returncode == 9
    assert library.read(ref).text == TEXT and library.own_refs() == [ref]
    library.save(ref, "new", version)
    assert [path.name for path in library.folder.iterdir()] == [ref]


def test_a_file_with_mistakes_is_listed_with_them_and_can_be_mended(library):
    ref = library.create("club", TEXT + "deck.values = 99\n")
    entry = library.entry(*library.own_refs())
    assert entry.variant is None and str(entry.errors[0]).startswith("club.toml, line 3: deck.values")
    library.save(ref, TEXT, library.version(ref))
    assert library.entry(*library.own_refs()).variant.name == "club"


def test_deleting_is_undone_without_overwriting_a_newer_file(library):
    ticket = library.trash(library.create("club", TEXT))
    assert library.own_refs() == [] and library.trashed() == {ticket: "club.toml"}
    library.create("club", "newer")
    assert library.read(library.restore(ticket)).text == TEXT and library.read("club.toml").text == "newer"
    for gone in (ticket, "..", ""):
        with pytest.raises(Missing):
            library.restore(gone)


@pytest.mark.parametrize(
    "ref", ["../out.toml", "a/../../out.toml", "..\\out.toml", "C:out.toml", ".x.toml", "a.txt", ""]
)
def test_no_name_leads_out_of_the_folder(library, ref):
    for attempt in (library.read, library.load, library.copy, library.trash, lambda ref: library.save(ref, TEXT, "")):
        with pytest.raises(Missing):
            attempt(ref)


def test_a_link_out_of_the_folder_is_read_but_not_written(library, tmp_path):
    (outside := tmp_path / "club.toml").write_text(TEXT)
    (library.folder / "club.toml").symlink_to(outside)
    assert library.load("club.toml").name == "club"
    for ref in ("club.toml", str(outside)):
        with pytest.raises(BadInput):
            library.save(ref, "new", library.version("club.toml"))
    assert outside.read_text() == TEXT


def test_a_bundled_variant_stays_as_it_is(library):
    for attempt in (library.trash, lambda ref: library.save(ref, TEXT, library.version(ref))):
        with pytest.raises(BadInput, match="Make a copy"):
            attempt("linko")


def test_a_picture_is_checked_and_stored_without_its_metadata(library):
    ref = library.create("club", TEXT)
    path = library.add_picture(ref, "../../My cat.JPG", photo())
    assert (
        path.startswith("pictures/My-cat-")
        and not Image.open(io.BytesIO((library.folder / path).read_bytes())).getexif()
    )
    with pytest.raises(BadInput, match=r"The picture notes\.png is not a"):
        library.add_picture(ref, "notes.png", b"text")
    assert len(list((library.folder / "pictures").iterdir())) == 1


def test_settings_are_remembered_and_damaged_ones_forgotten(library):
    (library.folder / ".settings.json").write_text("[")
    assert library.setting("paper", "a4") == "a4"
    library.remember("paper", "letter")
    library.remember("scale", [100, 99])
    assert (library.setting("paper"), library.setting("scale")) == ("letter", [100, 99])

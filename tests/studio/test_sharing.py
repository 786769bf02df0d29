"""A variant goes out and comes in whole, and what comes in reaches nothing else."""

import io
import stat
import zipfile

import pytest
from playwright.sync_api import expect

from pnp.jobs.archives import zipped
from pnp.variant.finding import bundled_names
from pnp.variant.loading import load_variant
from pnp_engine.core.errors import BadInput
from tests.jobs.folders import unzipped
from tests.studio.helpers import photo

PLAIN = b'extends = "linko"\n'
CLUB = '# For Fridays.\nextends = "linko"\ntitle = "Club"\nsetup.hand = 11\ntheme.back = "art/cat.jpg"\n'
OUTSIDE = "outside its folder"


def send(client, ref):
    reply = client.get("/share/zip", params={"variant": ref})
    assert reply.status_code == 200, reply.text
    return reply.content


def receive(client, data, name="gift.zip"):
    return client.post("/share/receive", params={"name": name}, content=data)


def refusal(client, library, data, name="gift.zip"):
    """Its text. Nothing may be left of it."""
    before = sorted(library.folder.rglob("*"))
    reply = receive(client, data, name)
    assert reply.status_code in (413, 422) and sorted(library.folder.rglob("*")) == before
    assert ".pressplay-" not in reply.text
    return reply.json()["errors"][0]["text"]


def with_member(name, data=b"x", **attributes):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("gift.toml", PLAIN)
        member = zipfile.ZipInfo(name)
        for key, value in attributes.items():
            setattr(member, key, value)
        archive.writestr(member, data)
    return file.getvalue()


@pytest.fixture
def club(library):
    (library.folder / "art").mkdir()
    (library.folder / "art/cat.jpg").write_bytes(photo())
    return library.create("club", CLUB)


def test_a_variant_travels_with_its_comments_and_pictures_but_no_metadata(client, library, club):
    files = unzipped(data := send(client, club))
    assert sorted(files) == ["art/cat.jpg", "club.toml"] and files["club.toml"].decode() == CLUB
    assert b"A parent" in photo() and b"A parent" not in files["art/cat.jpg"]
    refs = [receive(client, data).json()["variant"] for _ in range(2)]
    assert refs == ["received/club/club.toml", "received/club-2/club.toml"] and set(refs) < set(library.own_refs())
    arrived = library.load(refs[0])
    assert arrived.rules == library.load(club).rules and arrived.theme["back"].read_bytes() == files["art/cat.jpg"]


def test_one_that_reaches_beyond_its_folder_travels_complete(client, library, tmp_path):
    (tmp_path / "cat.jpg").write_bytes(photo())
    (base := tmp_path / "base.toml").write_text('extends = "linko-kids"\ntheme.7 = "cat.jpg"\nprint.templates = "."\n')
    ref = library.create("heir", f"extends = '{base}'\nsetup.hand = 8\nprint.ink = 'low'\n")
    files = unzipped(data := send(client, ref))
    assert sorted(files) == ["assets/pictures/cat.jpg", "variant.toml"]
    assert str(tmp_path) not in files["variant.toml"].decode()
    arrived = library.load(receive(client, data).json()["variant"])
    assert (arrived.name, arrived.rules, arrived.printing) == ("heir", library.load(ref).rules, {"ink": "low"})


@pytest.mark.parametrize("name", [bundled_names()[0], bundled_names()[-1]])
def test_a_bundled_variant_travels(client, library, name):
    assert library.load(receive(client, send(client, name)).json()["variant"]).rules == load_variant(name).rules


def test_a_zip_made_by_hand_gives_its_last_variant_and_only_what_that_needs(client, library):
    files = {"a.toml": PLAIN, "b.toml": b'extends = "a.toml"', "run.exe": b"x", ".hidden": b"x"}
    data = zipped({"__MACOSX/gift/._b.toml": b"x"} | {f"gift/{name}": one for name, one in files.items()})
    assert receive(client, data).json()["variant"] == "received/b/b.toml"
    assert sorted(path.name for path in (library.folder / "received/b").iterdir()) == [".received", "a.toml", "b.toml"]


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: b"PK\x03\x04" + bytes(50 * 10**6), "limit of 50 MB"),
        (lambda: zipped({"gift.toml": PLAIN} | {f"{number}.png": b"" for number in range(200)}), "limit of 200."),
        (lambda: with_member("../out.png"), "leads out"),
        (lambda: with_member("a/../../out.png"), "leads out"),
        (lambda: with_member("..\\out.png"), "leads out"),
        (lambda: with_member("/out.png"), "leads out"),
        (lambda: with_member("C:/out.png"), "leads out"),
        (lambda: with_member("cat.png", b"../cat.png", external_attr=(stat.S_IFLNK | 0o777) << 16), "holds a link"),
        (lambda: with_member("cat.png", compress_type=zipfile.ZIP_BZIP2), "rare way"),
        (lambda: with_member("nul.png"), "not the name of a file"),
        (lambda: with_member("GIFT.toml"), "damaged"),
        (lambda: with_member("gift.toml/inner"), "damaged"),
        (lambda: with_member("cat.png")[:-30], "damaged"),
        (lambda: with_member("other.toml", PLAIN), "several variants"),
        (lambda: zipped({"cat.png": b"x"}), "no variant"),
        (lambda: zipped({"club.toml": CLUB.encode(), "art/cat.jpg": b"x"}), "The picture art/cat.jpg is not"),
        (lambda: zipped({"club.toml": PLAIN + b"deck.values = 99"}), "club.toml, line 2: deck.values"),
        (lambda: b"%PDF", "neither a zip"),
    ],
)
def test_a_bad_zip_is_refused_whole(client, library, make, reason):
    assert reason in refusal(client, library, make())


def test_a_zip_is_judged_by_its_stated_size_and_held_to_it(client, library):
    def stating(size):
        data = bytearray(with_member("cat.png", bytes(1000), compress_type=zipfile.ZIP_DEFLATED))
        at = data.rindex(b"PK\x01\x02") + 24
        data[at : at + 4] = size.to_bytes(4, "little")
        return bytes(data)

    assert "Unpacked, this zip is over the limit of 200 MB" in refusal(client, library, stating(200 * 10**6))
    assert "damaged" in refusal(client, library, stating(10))


def test_two_hundred_files_are_allowed(client):
    assert receive(client, zipped({"a.toml": PLAIN} | {f"{number}.png": b"" for number in range(199)})).is_success


def naming(path):
    keys = ("theme.back", "print.font", "print.lang", "card.cat.picture")
    return [f"extends = '{path}'", *(f"extends = 'linko'\n{key} = '{path}'\ncard.cat.do = 'reverse'" for key in keys)]


def test_an_upload_can_name_nothing_outside_itself_and_learns_nothing_of_it(client, library):
    (there := library.folder / "there.po").write_text("")
    for path in (there, "../there.po", "../not-there.po", "..\\there.po", " ../there.po", "~/there.po"):
        for text in naming(path):
            assert OUTSIDE in refusal(client, library, text.encode(), "gift.toml")


def test_it_stays_confined_after_edits_copies_and_links_and_on_the_command_line(client, library, club):
    ref = library.restore(library.trash(library.copy(receive(client, PLAIN, "gift.toml").json()["variant"])))
    (library.path(ref).parent / "link").symlink_to(library.folder / "art")
    heir = library.create("heir", f"extends = '{ref}'")
    for text in (*naming("../../club.toml")[:2], naming("link/cat.jpg")[1]):
        library.save(ref, text, library.version(ref))
        for load in (lambda: library.load(heir), lambda: load_variant(library.path(ref))):
            with pytest.raises(BadInput, match=OUTSIDE):
                load()
    assert library.load(club).theme["back"].name == "cat.jpg"


def test_its_templates_are_not_used(client, library):
    data = zipped({"gift.toml": PLAIN + b'print.templates = "mine"', "mine/linko.md.j2": b"Mine"})
    reply = receive(client, data).json()
    assert "templates are not used" in reply["html"] and not list(library.folder.rglob("*.j2"))
    (library.folder / "received/gift/mine").mkdir()
    assert "templates" not in library.entry(reply["variant"]).variant.printing


def test_in_the_browser_a_zip_goes_out_and_comes_back(page, library, club, axe):
    page.goto("/share")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the zip").click()
    data = download.value.path().read_bytes()
    assert download.value.suggested_filename == "club.zip" and unzipped(data)["club.toml"].decode() == CLUB

    def choose(name, buffer):
        page.locator("input[type=file]").set_input_files({"name": name, "mimeType": "text/plain", "buffer": buffer})

    choose("<b>.txt", b"Hello")
    expect(page.locator("#receive-error")).to_contain_text("<b>.txt is neither a zip")
    choose("club.zip", data)
    expect(page.locator("#received h3")).to_have_text("Club")
    expect(page.locator("#receive-error")).to_be_empty()
    assert (library.folder / "received/club/club.toml").read_text() == CLUB
    axe(page)

import io
import re
import struct
import zlib

import pytest
from PIL import Image, ImageCms, ImageOps

from pnp._notices import Notice, collecting
from pnp.paper.settings import PrintSettings
from pnp.paper.theme import card_picture, window_picture
from pnp_engine.core.errors import BadInput

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


def prepared(path, ink="colour", dpi=300):
    """For a window of one inch by two."""
    return Image.open(io.BytesIO(window_picture(path, PrintSettings(ink=ink, dpi=dpi), 25.4, 50.8).data))


def saved(image, path, **options):
    image.save(path, **options)
    return path


@pytest.mark.parametrize("bleed", [0, 3, 10])
def test_a_picture_covers_the_card_and_its_bleed(tmp_path, bleed):
    path = saved(Image.new("RGB", (400, 400)), tmp_path / "a.png")
    picture = card_picture(path, PrintSettings.of({"size": "20x30"}), bleed)
    assert max(picture.x, picture.y) <= -bleed
    assert (picture.x + picture.width / 2, picture.y + picture.height / 2) == pytest.approx((10, 15))


@pytest.mark.parametrize("name", ["a.png", "a.jpg"])
@pytest.mark.parametrize(("dpi", "result"), [(150, (150, 300)), (600, (600, 1200)), (1200, (1100, 2200))])
def test_dpi_says_how_much_is_kept(tmp_path, name, dpi, result):
    assert prepared(saved(Image.new("RGB", (2200, 2200)), tmp_path / name), dpi=dpi).size == result


def test_a_file_that_has_changed_is_read_again(tmp_path):
    for colour in (RED, BLUE):
        assert prepared(saved(Image.new("RGB", (200, 400), colour), tmp_path / "a.bmp")).getpixel((9, 9)) == colour


@pytest.mark.parametrize("name", ["a.png", "a.jpg"])
@pytest.mark.parametrize(("size", "result"), [((2500, 2500), (300, 600)), ((200, 900), (200, 400))])
def test_reduced_to_300_dpi_and_never_enlarged(tmp_path, name, size, result):
    assert prepared(saved(Image.new("RGB", size), tmp_path / name)).size == result


def test_cropped_about_the_centre_and_not_squeezed(tmp_path):
    image = Image.new("RGB", (900, 400), RED)
    image.paste(BLUE, (340, 0, 560, 400))
    assert prepared(saved(image, tmp_path / "a.png")).getcolors() == [(200 * 400, BLUE)]


@pytest.mark.parametrize("name", ["a.png", "a.jpg"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_turned_upright(tmp_path, name, orientation):
    image = Image.new("RGB", (400, 200) if orientation > 4 else (200, 400), BLUE)
    image.paste(RED, (0, 0, 100, 100))
    exif = Image.Exif()
    exif[0x0112] = orientation
    path = saved(image, tmp_path / name, exif=exif)
    with Image.open(path) as stored:
        upright, result = ImageOps.exif_transpose(stored), prepared(path)
    assert result.size == (200, 400)
    for corner in ((20, 20), (180, 20), (20, 380), (180, 380)):
        assert result.getpixel(corner) == pytest.approx(upright.getpixel(corner), abs=8)
    assert not result.getexif()


@pytest.mark.parametrize(
    ("mode", "fill", "name", "options", "seen"),
    [
        ("P", RED, "a.png", {}, RED),
        ("P", RED, "a.png", {"transparency": 0}, WHITE),
        ("RGBA", (0, 0, 255, 128), "a.png", {}, (127, 127, 255)),
        ("LA", (0, 0), "a.png", {}, WHITE),
        ("1", 1, "a.png", {}, WHITE),
        ("I;16", 0x8080, "a.png", {}, (128, 128, 128)),
        ("L", 60, "a.jpg", {}, (60, 60, 60)),
        ("CMYK", (0, 255, 255, 0), "a.jpg", {}, RED),
        ("RGB", BLUE, "a.jpg", {"icc_profile": b"not a profile"}, BLUE),
    ],
)
def test_every_kind_of_picture_keeps_its_look(tmp_path, mode, fill, name, options, seen):
    result = prepared(saved(Image.new(mode, (200, 400), fill), tmp_path / name, **options))
    assert result.getpixel((100, 200)) == pytest.approx(seen, abs=3)


def test_a_colour_profile_is_applied(tmp_path):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = re.sub(b"[rb]XYZ", lambda tag: b"bXYZ" if tag[0] == b"rXYZ" else b"rXYZ", srgb)
    path = saved(Image.new("RGB", (200, 400), RED), tmp_path / "a.png", icc_profile=swapped)
    assert prepared(path).getpixel((100, 200)) == pytest.approx(BLUE, abs=3)


def test_grey_ink_gives_a_grey_picture(tmp_path):
    assert prepared(saved(Image.new("RGB", (200, 400), RED), tmp_path / "a.jpg"), "grey").mode == "L"


def test_low_ink_says_that_pictures_are_printed_in_full(tmp_path):
    with pytest.warns(Notice, match="more ink"):
        prepared(saved(Image.new("RGB", (200, 400)), tmp_path / "a.png"), "low")


def test_under_150_dpi_gives_one_notice(tmp_path):
    settings = PrintSettings.of({"size": "25.4x50.8"})
    sharp, blurred = (saved(Image.new("RGB", (wide, 300)), tmp_path / f"{wide}.png") for wide in (150, 149))
    with collecting() as notices:
        for path in (sharp, blurred, blurred):
            card_picture(path, settings, 3)
    assert len(notices) == 1
    assert re.search(r"149\.png has only 149 dpi.*150 × 300 pixels", str(notices[0]))


@pytest.mark.parametrize(("side", "reason"), [(10_000, "damaged"), (10_001, "100 mega"), (30_000, "100 mega")])
def test_over_100_megapixels_is_refused_before_decoding(tmp_path, side, reason):
    """The header alone claims the size, so decoding finds damage."""
    path = saved(Image.new("1", (8, 8)), tmp_path / "huge.png")
    data = path.read_bytes()
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    path.write_bytes(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])
    with pytest.raises(BadInput, match=rf"huge\.png.*{reason}"):
        prepared(path)


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("missing.png", "does not exist"),
        ("folder.png", "cannot be read"),
        ("empty.png", "not a PNG, JPEG"),
        ("other.jp2", "JPEG 2000"),
        ("cut.png", "damaged"),
        ("cut.jpg", "damaged"),
    ],
)
def test_an_unusable_file_is_named(tmp_path, name, reason):
    (tmp_path / "folder.png").mkdir()
    (tmp_path / "empty.png").touch()
    image = Image.radial_gradient("L")
    image.save(tmp_path / "other.jp2")
    for path in (saved(image, tmp_path / "cut.png"), saved(image, tmp_path / "cut.jpg")):
        path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    with pytest.raises(BadInput, match=f"{re.escape(name)}.*{reason}"):
        prepared(tmp_path / name)

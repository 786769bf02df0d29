import io
import os
import random
import struct
import subprocess
import sys
import zlib

import pytest
from PIL import Image, ImageOps, PngImagePlugin

from pnp.paper.picture_files import read_picture, without_metadata
from pnp.paper.pictures.decoding import decoded
from pnp.paper.pictures.formats import format_of
from pnp.paper.settings import PrintSettings
from pnp.paper.theme import card_picture
from pnp_engine.core.errors import BadInput
from tests.paper import picture_samples as samples
from tests.paper.picture_samples import (
    BLUE,
    GREEN,
    HEIC,
    LINEAR_GREY,
    P3_RED,
    RED,
    SECRET,
    SWAPPED,
    WHITE,
    encoded,
    marked,
    png,
    tiff,
)

# No warning of Pillow's may reach the user.
pytestmark = pytest.mark.filterwarnings("error", "ignore::pnp._notices.Notice")

SECRETS = samples.with_secrets()
FORMATS = ["PNG", "JPEG", "MPO", "WEBP", "AVIF", "GIF", "BMP", "TIFF"]
HALF_GREEN = (157, 227, 157)


@pytest.fixture
def stored(tmp_path):
    def store(data, name="picture.dat"):
        (tmp_path / name).write_bytes(data)
        return tmp_path / name

    return store


@pytest.fixture
def seen(stored):
    """The picture, on white."""

    def see(data):
        image = read_picture(stored(data), 1000).image.convert("RGBA")
        return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")

    return see


def near(colour, by=4):
    return pytest.approx(colour, abs=by)


def grey(level):
    return (level,) * 3


def flat(mode, fill, format, **options):
    return encoded(Image.new(mode, (16, 16), fill), format, **options)


def heic(name):
    return (HEIC / f"{name}.heic").read_bytes()


@pytest.mark.parametrize("format", FORMATS)
def test_a_format_is_told_by_content_and_gives_its_first_frame(seen, format):
    frames = (
        {} if format in ("JPEG", "BMP", "AVIF") else {"save_all": True, "append_images": [Image.new("RGB", (16, 16))]}
    )
    assert seen(flat("RGB", RED, format, **frames)).getpixel((8, 8)) == near(RED)


def avif_stating(primaries, curve, fill=RED):
    data = flat("RGB", fill, "AVIF", quality=100)
    at = data.index(b"nclx") + 4
    return data[:at] + struct.pack(">HH", primaries, curve) + data[at + 4 :]


def levels(*values):
    return struct.pack(f">{len(values)}H", *values)


def iccp(profile):
    return b"p\0\0" + zlib.compress(profile)


DEEP_RED = [257 * level for level in RED]
# The file, and the colours of its first pixels.
COLOURS = {
    **{
        f"profile {one}": (flat("RGB", RED, one, icc_profile=SWAPPED), GREEN)
        for one in ("PNG", "JPEG", "WEBP", "AVIF", "TIFF")
    },
    **{
        f"profile and alpha {one}": (flat("RGBA", (*RED, 128), one, icc_profile=SWAPPED), HALF_GREEN)
        for one in ("PNG", "WEBP", "AVIF", "TIFF")
    },
    **{
        f"false profile {one}": (flat("RGB", RED, one, icc_profile=b"junk" * 50), RED)
        for one in ("PNG", "JPEG", "WEBP", "AVIF", "TIFF")
    },
    "cut profile": (flat("RGB", RED, "PNG", icc_profile=SWAPPED[:300]), RED),
    "profile that does not unpack": (png(8, 2, bytes(RED), 1, iCCP=b"p\0\7junk"), RED),
    "profile for other colours": (flat("RGB", RED, "JPEG", icc_profile=LINEAR_GREY), RED),
    "profile in two segments": (flat("RGB", RED, "JPEG", icc_profile=SWAPPED + bytes(70_000)), GREEN),
    "profile BMP": (samples.bmp_v5(SWAPPED), GREEN),
    "profile and alpha HEIC": (heic("profile-alpha"), HALF_GREEN),
    "profile and palette": (
        png(8, 3, b"\0\1", 2, iCCP=iccp(SWAPPED), PLTE=bytes(RED * 2), tRNS=b"\xff\x80"),
        GREEN,
        HALF_GREEN,
    ),
    "key before profile": (png(8, 2, bytes(RED + GREEN), 2, iCCP=iccp(SWAPPED), tRNS=levels(*RED)), WHITE, RED),
    "grey profile": (flat("L", 128, "JPEG", icc_profile=LINEAR_GREY), grey(188)),
    "grey profile and alpha": (flat("LA", (128, 128), "PNG", icc_profile=LINEAR_GREY), grey(221)),
    "grey profile and key": (png(8, 0, b"\x80\1", 2, iCCP=iccp(LINEAR_GREY), tRNS=levels(1)), grey(188), WHITE),
    "grey profile, 16 bits": (png(16, 0, levels(0x8080), 1, iCCP=iccp(LINEAR_GREY)), grey(188)),
    "grey profile, 16 bits and alpha": (png(16, 4, levels(0x8080, 0x8080), 1, iCCP=iccp(LINEAR_GREY)), grey(221)),
    "CMYK profile JPEG": (flat("CMYK", (0, 255, 255, 0), "JPEG", icc_profile=samples.GREY_INKS), grey(119)),
    "CMYK profile TIFF": (flat("CMYK", (0, 255, 255, 0), "TIFF", icc_profile=samples.GREY_INKS), grey(119)),
    "CMYK TIFF": (flat("CMYK", (0, 255, 255, 0), "TIFF"), (255, 0, 0)),
    "Lab TIFF": (flat("LAB", (128, 128, 128), "TIFF"), grey(119)),
    "1 bit, black key": (png(1, 0, b"\x40", 2, tRNS=levels(0)), WHITE, WHITE),
    "1 bit, white key": (png(1, 0, b"\x40", 2, tRNS=levels(1)), grey(0), WHITE),
    "1 bit fax": (flat("1", 0, "TIFF", compression="group4"), grey(0)),
    "2 bits with key": (png(2, 0, b"\x60", 2, tRNS=levels(1)), WHITE, grey(170)),
    "4 bits with key": (png(4, 0, b"\x12", 2, tRNS=levels(1)), WHITE, grey(34)),
    "16-bit grey with key": (png(16, 0, levels(0, 1, 0x8000), 3, tRNS=levels(0)), WHITE, grey(0), grey(127)),
    "16-bit RGB with key": (
        png(16, 2, levels(*DEEP_RED, DEEP_RED[0] + 1, *DEEP_RED[1:]), 2, tRNS=levels(*DEEP_RED)),
        WHITE,
        RED,
    ),
    "16-bit RGBA": (png(16, 6, levels(*DEEP_RED, 0x8080), 1, iCCP=iccp(SWAPPED)), HALF_GREEN),
    "GIF with key": (flat("P", RED, "GIF", transparency=0), WHITE),
    "P3 HEIC": (heic("p3"), P3_RED),
    "P3 AVIF": (avif_stating(12, 13), P3_RED),
    "P3 PNG": (png(8, 2, bytes(RED), 1, cICP=b"\x0c\x0d\0\1"), P3_RED),
    # Level 128 is 94 cd/m², of white's 203.
    "PQ AVIF": (avif_stating(9, 16, grey(128)), grey(181)),
    "HLG AVIF": (avif_stating(9, 18, grey(128)), grey(153)),
    "10-bit HEIC": (heic("ten-bits"), RED),
    "HEIC whose second picture is the main one": (heic("second-is-main"), RED),
}
for order in "<>":
    COLOURS |= {
        f"{order} 16-bit grey": (tiff(f"{order}u2", [[0x4010], [0xFFFF]]), grey(64), WHITE),
        f"{order} 16-bit RGB": (tiff(f"{order}u2", [[0xC800, 0x3C10, 0x3C20]]), RED),
        f"{order} 16-bit RGBA": (tiff(f"{order}u2", [[0x3C00, 0xC810, 0x3C20, 0x8000]]), HALF_GREEN),
        f"{order} signed": (tiff(f"{order}i2", [[0x2000]]), grey(64)),
        f"{order} float to 1": (tiff(f"{order}f4", [[0.25], [1.1]]), grey(64), WHITE),
        f"{order} float to 255": (tiff(f"{order}f4", [[64], [255]]), grey(64), WHITE),
    }
    for step in (1, 2):
        pixels = [[0x4010, 0xFFFF], [0x0020, 0x8000]]
        COLOURS[f"{order} 16-bit grey and alpha {step}"] = (tiff(f"{order}u2", pixels, step), grey(64), grey(127))
        COLOURS[f"{order} 16-bit grey {step}"] = (tiff(f"{order}u2", [[0x4010], [0xFF00]], step), grey(64), WHITE)
        COLOURS[f"{order} signed {step}"] = (tiff(f"{order}i2", [[0x2000], [0x7F00]], step), grey(64), WHITE)
    for step in (1, 3):
        pixels = [[level / 255 for level in colour] for colour in (RED, BLUE)]
        COLOURS[f"{order} float RGB {step}"] = (tiff(f"{order}f4", pixels, step), RED, BLUE)
        COLOURS[f"{order} float grey {step}"] = (tiff(f"{order}f4", [[0.25], [1]], step), grey(64), WHITE)
COLOURS["16 bits, 0 is white"] = (tiff("<u2", [[0x4010]], t262=0), grey(191))
COLOURS["32 bits"] = (tiff("<u4", [[0xC0000000]]), grey(192))


@pytest.mark.parametrize("name", COLOURS)
def test_colours_are_right(seen, name):
    data, *expected = COLOURS[name]
    image = seen(data)
    assert [image.getpixel((x, 0)) for x in range(len(expected))] == [near(colour) for colour in expected]


def assert_turned(image, orientation):
    reference = marked()
    reference.getexif()[0x0112] = orientation
    upright = ImageOps.exif_transpose(reference)
    assert image.size == upright.size
    for corner in ((x, y) for x in (8, image.width - 8) for y in (8, image.height - 8)):
        assert image.getpixel(corner) == near(upright.getpixel(corner), 12)


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("format", ["PNG", "JPEG", "WEBP", "AVIF", "TIFF", "HEIC"])
def test_turned_once_though_exif_and_xmp_both_say_so(seen, format, orientation):
    tags = {"exif": samples.exif(orientation), "xmp": b'<a tiff:Orientation="%d"/>' % orientation}
    assert_turned(
        seen(heic(f"turned-{orientation}") if format == "HEIC" else encoded(marked(), format, **tags)), orientation
    )


def test_orientation_from_xmp_and_from_a_text_chunk(seen):
    xmp, texts = b"<tiff:Orientation>6</tiff:Orientation>", PngImagePlugin.PngInfo()
    texts.add_text("Raw profile type exif", f"\nexif\n99\n{samples.exif(6).hex()}\n", zip=True)
    for format in ("JPEG", "WEBP", "PNG"):
        assert_turned(seen(encoded(marked(), format, xmp=xmp, pnginfo=texts)), 6)


def test_a_phones_heic_in_tiles(seen):
    image = seen(heic("tiles"))
    assert image.size == (64, 128)
    assert [image.getpixel((56, 8)), image.getpixel((8, 120))] == [near(GREEN, 8), near(BLUE, 8)]


def test_odd_exif_data_is_passed_over(seen):
    assert seen(flat("RGB", RED, "JPEG", exif=samples.exif(1)[:30])).getpixel((0, 0)) == near(RED)


@pytest.mark.parametrize("name", SECRETS)
def test_no_secret_survives_and_nothing_else_is_lost(stored, name):
    data = SECRETS[name]
    path, format = stored(data, name), format_of(data).name
    clean = without_metadata(path)
    assert SECRET.encode() in data
    assert SECRET.encode() not in clean.data
    assert (format_of(clean.data).name, clean.suffix) == (format, path.suffix)
    copy = stored(clean.data, f"copy{clean.suffix}")
    assert without_metadata(copy) == clean
    assert read_picture(copy, 1000).image == decoded(format, data)
    tiny = PrintSettings.of({"size": "20x30"})
    assert card_picture(copy, tiny, 0) == card_picture(path, tiny, 0)
    if format == "HEIC":
        import pi_heif

        (only,) = pi_heif.open_heif(io.BytesIO(clean.data))
        assert not only.info["thumbnails"]
    else:
        with Image.open(io.BytesIO(clean.data)) as image:
            assert getattr(image, "n_frames", 1) == 1
            assert not image.getexif().get_ifd(0x8825)


def test_what_cannot_be_stripped_in_place_becomes_a_png(stored):
    # The BMP of OS/2.
    data = b"BM" + struct.pack("<IIIIHHHH", 30, 0, 26, 12, 1, 1, 1, 24) + bytes(reversed(RED)) + b"\0" + SECRET.encode()
    path = stored(data, "old.bmp")
    clean = without_metadata(path)
    copy = stored(clean.data, "old.png")
    assert clean.suffix == ".png"
    assert SECRET.encode() not in clean.data
    assert without_metadata(copy) == clean
    assert read_picture(copy, 1000) == read_picture(path, 1000)


@pytest.mark.parametrize("read", [without_metadata, lambda path: read_picture(path, 100)])
@pytest.mark.parametrize(
    ("data", "named"),
    [
        (b'<?xml version="1.0"?>\n<!-- a -->\n<svg xmlns="a"/>', "SVG"),
        (b"<!DOCTYPE html><html><svg/></html>", "HTML"),
        (b"%PDF-1.7", "PDF"),
        (b"%!PS-Adobe-3.0 EPSF-3.0", "PostScript"),
        (b"8BPS\0\1", "PSD"),
        (b"\xff\x0a\0", "JPEG XL"),
        (b"\0\0\0\x0cJXL \r\n\x87\n", "JPEG XL"),
        (flat("RGB", RED, "ICO"), "ICO"),
        (b"\0\0\0\x14ftypqt  ", "QuickTime"),
        (b"\0\0\0\x18ftypcrx ", "raw file"),
        (b"II*\0\x10\0\0\0CR\2\0", "raw file"),
        (tiff("<u1", [RED], t50706=1), "raw file"),
        (tiff(">u1", [RED], t254=1, t330=8), "raw file"),
        (b"BMW for sale, as good as new", "is not a PNG, JPEG, WebP"),
        (b"\x89PNG\r\n\x1a\nDear diary", "damaged"),
        (b"\xff\xd8\xffDear diary", "damaged"),
        (b"GIF89a" + b"\xff" * 4 + b"\0\0\0," + bytes(4) + b"\xff" * 4 + b"\0\2\0;", "100 megapixels"),
        (tiff("<u1", [RED], t256=60_000, t257=60_000), "100 megapixels"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_read_is_named(stored, read, data, named):
    with pytest.raises(BadInput, match=rf"picture\.png .*{named}"):
        read(stored(data, "picture.png"))


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_not_waited_for(tmp_path):
    os.mkfifo(tmp_path / "pipe.png")
    with pytest.raises(BadInput, match="is not a PNG"):
        without_metadata(tmp_path / "pipe.png")


@pytest.mark.slow
@pytest.mark.parametrize("name", SECRETS)
def test_a_damaged_file_is_read_or_refused(stored, name):
    chance, refused = random.Random(name), 0
    for cut in (30, len(SECRETS[name]) // 2, *[None] * 12):
        data = bytearray(SECRETS[name][:cut])
        data[chance.randrange(min(len(data), 500))] = chance.randrange(256)
        try:
            clean = without_metadata(stored(data))
        except BadInput:
            refused += 1
        else:
            assert without_metadata(stored(clean.data)).data == clean.data
    assert refused


def test_the_heic_decoder_waits_for_a_heic_file(stored):
    code = "import sys, pathlib, pnp.paper.picture_files as p; p.without_metadata(pathlib.Path(sys.argv[1])); "
    code += "sys.exit(bool({'pi_heif', 'numpy'} & set(sys.modules)))"
    subprocess.run([sys.executable, "-c", code, stored(SECRETS["a.avif"])], check=True)

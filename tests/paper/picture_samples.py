"""Pictures that Pillow cannot write, and pictures with a secret in every place that their format has.

The HEIC files are stored, since pi-heif only reads. To write them again, install pillow-heif and run this file.
"""

import io
import struct
import zlib
from pathlib import Path

import numpy as np
from PIL import Image, ImageCms, PngImagePlugin

from pnp.paper.pictures.tags import LONG, SHORT, Tag, write_tags

HEIC = Path(__file__).parent / "heic"
SECRET = "NotForTheKit"
XMP = f"<x:xmpmeta>{SECRET}</x:xmpmeta>".encode()
RED, GREEN, BLUE, WHITE = (200, 60, 60), (60, 200, 60), (60, 60, 200), (255, 255, 255)
# What RED in Display P3 is in sRGB, by the matrices of CSS Color 4.
P3_RED = (217, 42, 52)
_SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
# Red and green change places.
SWAPPED = _SRGB.replace(b"rXYZ", b"----").replace(b"gXYZ", b"rXYZ").replace(b"----", b"gXYZ")


def profile(kind, tags):
    table, at = b"", 132 + 12 * len(tags)
    for name, body in tags.items():
        table += struct.pack(">4sII", name, at, len(body))
        at += len(body)
    header = struct.pack(">I4xI12s12x4s28x12s48xI", at, 0x02100000, kind, b"acsp", _SRGB[68:80], len(tags))
    return header + table + b"".join(tags.values())


# Under it, a level of 128 is sRGB's 188.
LINEAR_GREY = profile(b"mntrGRAYXYZ ", {b"kTRC": b"curv" + bytes(8)})
_RAMP, _UNIT = bytes(range(256)), struct.pack(">9i", *(65536 * (nth % 4 == 0) for nth in range(9)))
_CORNERS = b"".join(bytes(({0: 255, 0b0110: 128}.get(inks, 0), 128, 128)) for inks in range(16))
# Under it, magenta on yellow is sRGB's grey 119.
GREY_INKS = profile(b"prtrCMYKLab ", {b"A2B0": b"mft1\0\0\0\0\4\3\2\0" + _UNIT + _RAMP * 4 + _CORNERS + _RAMP * 3})


def encoded(image, format, **options):
    file = io.BytesIO()
    # Pillow leaves one format's settings on an appended frame, where they upset the next.
    options["append_images"] = [frame.copy() for frame in options.get("append_images", ())]
    image.copy().save(file, format, **options)
    return file.getvalue()


def marked(mode="RGB"):
    """Blue and wide, with a red corner at the top left."""
    image = Image.new("RGB", (128, 64), BLUE)
    image.paste(RED, (0, 0, 32, 32))
    return image.convert(mode)


def exif(orientation):
    tags = Image.Exif()
    tags[0x0112], tags[0x010E], tags[0x013B] = orientation, SECRET, SECRET
    tags.get_ifd(0x8825)[0x12] = SECRET
    return tags.tobytes()


def chunk(kind, body):
    return len(body).to_bytes(4) + kind + body + zlib.crc32(kind + body).to_bytes(4)


def png(depth, colour_type, row, width, **chunks):
    header = chunk(b"IHDR", struct.pack(">IIBB3x", width, 1, depth, colour_type))
    extra = b"".join(chunk(kind.encode(), body) for kind, body in chunks.items())
    return b"\x89PNG\r\n\x1a\n" + header + extra + chunk(b"IDAT", zlib.compress(b"\0" + row)) + chunk(b"IEND", b"")


def tiff(kind, pixels, predictor=1, **more):
    """One row of pixels, with samples of a NumPy type such as ">u2". Further tags are named like t262."""
    levels = np.array(pixels, kind)
    width, samples = levels.shape
    if predictor == 2:
        levels = np.diff(levels, axis=0, prepend=0).astype(kind)
    elif predictor == 3:
        planes = levels.astype(f">{kind[1:]}").view("u1").reshape(width * samples, -1).T.reshape(-1, samples)
        levels = np.diff(planes, axis=0, prepend=0).astype("u1")
    body = zlib.compress(levels.tobytes()) if predictor > 1 else levels.tobytes()
    shorts = {256: width, 257: 1, 259: 8 if predictor > 1 else 1, 262: 1 + (samples > 2), 277: samples, 317: predictor}
    shorts |= {338: 2} if samples in (2, 4) else {}
    shorts |= {int(key[1:]): value for key, value in more.items()}
    tags = {key: Tag(SHORT, (value,)) for key, value in shorts.items()}
    tags |= {258: Tag(SHORT, (8 * int(kind[2]),) * samples), 339: Tag(SHORT, (" uif".index(kind[1]),) * samples)}
    return write_tags({**tags, 273: Tag(LONG, (8,)), 279: Tag(LONG, (len(body),))}, kind[0], body)


def bmp_v5(profile, kind=b"DEBM"):
    pixels = bytes(reversed(RED)) * 4
    header = struct.pack("<IiiHHII32x4s52xII4x", 124, 4, 1, 1, 24, 0, 12, kind, 136, len(profile))
    return b"BM" + struct.pack("<III", 150 + len(profile), 0, 138) + header + pixels + profile


def with_secrets():
    """By name. Each also has the secret after its end."""
    secret, image = SECRET.encode(), marked()
    usual = {"exif": exif(6), "xmp": XMP, "icc_profile": SWAPPED}
    frames = {"save_all": True, "append_images": [Image.new("RGB", image.size, GREEN)]}
    texts = PngImagePlugin.PngInfo()
    texts.add_text("Comment", SECRET)
    texts.add_text(SECRET, SECRET, zip=True)
    texts.add_itxt("XML:com.adobe.xmp", XMP.decode())
    texts.add(b"prVt", secret, after_idat=True)
    jpeg = encoded(image, "JPEG", comment=SECRET, progressive=True, restart_marker_rows=1, **usual)
    # A thumbnail in JFIF, IPTC, a maker's own segment and a comment, with stray bytes between them.
    heads = {0xE0: b"JFIF\0\1\1\0\0\1\0\1\2\2", 0xED: b"Photoshop 3.0\0", 0xE2: b"ICC", 0xEA: b"", 0xFE: b""}
    extra = secret.join(struct.pack(">BBH", 255, key, len(head) + 14) + head + secret for key, head in heads.items())
    last_scan = jpeg.rindex(b"\xff\xda")
    files = {
        "a.png": encoded(image, "PNG", pnginfo=texts, **usual),
        "named-profile.png": png(8, 2, bytes(RED), 1, iCCP=secret + b"\0\0" + zlib.compress(SWAPPED)),
        "moving.png": encoded(image, "PNG", pnginfo=texts, **frames),
        "a.jpeg": jpeg[:2] + extra + jpeg[2:last_scan] + extra[-16:] + jpeg[last_scan:],
        "cmyk.jpg": encoded(marked("CMYK"), "JPEG", comment=SECRET, icc_profile=GREY_INKS),
        "false-profile.jpg": encoded(image, "JPEG", icc_profile=secret),
        "a.mpo": encoded(image, "MPO", **usual, **frames),
        "a.webp": encoded(image, "WEBP", **usual),
        "alpha.webp": encoded(Image.new("RGBA", (8, 8), (*RED, 99)), "WEBP", **usual),
        "moving.webp": encoded(image, "WEBP", lossless=True, **usual, **frames),
        "a.gif": encoded(image, "GIF", comment=SECRET, loop=0, **frames),
        "a.bmp": encoded(image, "BMP"),
        "palette.bmp": encoded(marked("P"), "BMP"),
        "linked-profile.bmp": bmp_v5(secret, b"KNIL"),
        "a.tif": encoded(image, "TIFF", exif=exif(6), icc_profile=SWAPPED, **frames),
        "lzw.tif": encoded(image, "TIFF", description=SECRET, compression="tiff_lzw", strip_size=999),
        "jpeg.tif": encoded(image, "TIFF", description=SECRET, compression="jpeg"),
        "big.tif": encoded(image, "TIFF", description=SECRET, big_tiff=True),
        "a.avif": encoded(image, "AVIF", **usual),
        "alpha.avif": encoded(Image.new("RGBA", (8, 8), (*RED, 99)), "AVIF", **usual),
        **{path.name: path.read_bytes() for path in sorted(HEIC.glob("*.heic"))},
    }
    return {name: data + chunk(b"free", secret) for name, data in files.items()}


def write_heic_files():
    import pillow_heif

    pillow_heif.register_heif_opener()
    usual = {"exif": exif(1), "xmp": XMP, "quality": 90}
    for orientation in range(1, 9):
        marked().save(HEIC / f"turned-{orientation}.heic", **{**usual, "exif": exif(orientation)})
    red = Image.new("RGB", (128, 64), RED)
    red.save(HEIC / "p3.heic", color_primaries=12, transfer_characteristics=13, matrix_coefficients=6, **usual)
    Image.new("RGBA", red.size, (*RED, 128)).save(HEIC / "profile-alpha.heic", icc_profile=SWAPPED, **usual)
    deep = pillow_heif.from_bytes("RGB;16", red.size, struct.pack("<3H", *(257 * level for level in RED)) * 128 * 64)
    deep.save(HEIC / "ten-bits.heic", **usual)
    # As a phone saves it: in tiles, turned, with a profile and a thumbnail.
    pillow_heif.options.GRID_TILE_SIZE = 64
    marked().save(HEIC / "tiles.heic", icc_profile=SWAPPED, thumbnails=[32], **{**usual, "exif": exif(6)})
    pillow_heif.options.GRID_TILE_SIZE = 0
    second = {"save_all": True, "append_images": [red], "primary_index": 1}
    Image.new("RGB", red.size, GREEN).save(HEIC / "second-is-main.heic", **second, **usual)


if __name__ == "__main__":
    write_heic_files()

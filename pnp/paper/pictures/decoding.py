"""A picture's bytes into upright sRGB pixels. Each format has one decoder, and none runs another program."""

import io
import re
from collections.abc import Callable
from typing import Any

from PIL import (
    AvifImagePlugin,
    BmpImagePlugin,
    GifImagePlugin,
    Image,
    ImageChops,
    ImageFile,
    JpegImagePlugin,
    PngImagePlugin,
    TiffImagePlugin,
    WebPImagePlugin,
)

from pnp.paper.pictures import boxes, segments, tiff
from pnp.paper.pictures.profiles import in_srgb, profile_of
from pnp.paper.pictures.tags import LONG, SHORT, Tag, byte_order, orientation, read_tags

MAX_PIXELS = 100_000_000
# Not `Image.open`, which warns of sizes that are allowed here. Only the whole process can be deaf to a warning.
_DECODERS: dict[str, Callable[[io.BytesIO], ImageFile.ImageFile]] = {
    "PNG": PngImagePlugin.PngImageFile,
    "JPEG": JpegImagePlugin.JpegImageFile,
    "WebP": WebPImagePlugin.WebPImageFile,
    "GIF": GifImagePlugin.GifImageFile,
    "BMP": BmpImagePlugin.BmpImageFile,
    "TIFF": TiffImagePlugin.TiffImageFile,
    "AVIF": AvifImagePlugin.AvifImageFile,
}
# What undoes each EXIF orientation.
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_PNG_DEPTH = 24
_UNSIGNED, _SIGNED, _FLOAT = 1, 2, 3


def decoded(format: str, data: bytes, enough: int | None = None) -> Image.Image:
    """In RGB, or RGBA. A JPEG is decoded no larger than it takes to have `enough` pixels each way."""
    image = _heic(data) if format == "HEIC" else _tiff(data) if format == "TIFF" else _opened(format, data, enough)
    info, alpha = image.info, None
    if format == "PNG" and image.mode != "P" and "transparency" in info:
        alpha = _unkeyed(image, data)
    elif image.has_transparency_data:
        image = image.convert("RGBA")
        alpha = image.getchannel("A")
    if image.mode[0] in "IF":
        image = _eight_bits(image, data if format == "TIFF" else b"")
    image.info = {}
    image = image if image.mode in ("L", "RGB", "CMYK") else image.convert("RGB")
    image = in_srgb(image, info.get("icc_profile") or _stated_profile(format, data))
    if alpha:
        image.putalpha(alpha)
    image.info = {}
    turn = orientation(info.get("exif") or b"")
    return image.transpose(_TURNS[turn]) if turn in _TURNS else image


def _require_bounded(width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        raise Image.DecompressionBombError


def _opened(format: str, data: bytes, enough: int | None = None) -> Image.Image:
    image = _DECODERS[format](io.BytesIO(data))
    _require_bounded(*image.size)
    if enough:
        image.draft(None, (enough, enough))
    image.tile = [_in_native_order(tile) if tile.codec_name == "libtiff" else tile for tile in image.tile]
    image.load()
    return image


def _in_native_order(tile: Any) -> Any:
    """libtiff gives numbers in this machine's byte order. For signed ones and floats, Pillow expects the file's."""
    layout, *rest = tile.args
    return tile._replace(args=(re.sub(r"^([IF];\d+)B([SF])$", r"\1N\2", layout), *rest))


def _heic(data: bytes) -> Image.Image:
    import pi_heif  # type: ignore[import-untyped, unused-ignore]

    file = pi_heif.open_heif(io.BytesIO(data), convert_hdr_to_8bit=True)
    _require_bounded(*file.size)
    image: Image.Image = file[file.primary_index].to_pillow()
    # The decoder has turned it already, and the EXIF data only repeats how.
    image.info = {"icc_profile": image.info.get("icc_profile")}
    return image


def _tiff(data: bytes) -> Image.Image:
    """Upright, since Pillow turns a TIFF as it loads it."""
    tags = read_tags(data, tiff.DECODED_BY)
    samples, bits = tiff.first(tags, tiff.SAMPLES, 1), tiff.first(tags, tiff.BITS, 1)
    is_float = tiff.first(tags, tiff.SAMPLE_FORMAT, _UNSIGNED) == _FLOAT
    if (samples, bits) == (2, 16) or (is_float and (samples, bits) != (1, 32)):
        return _deep_tiff(data, tags, samples, bits // 8, is_float)
    return _opened("TIFF", data)


def _deep_tiff(data: bytes, tags: dict[int, Tag], samples: int, size: int, is_float: bool) -> Image.Image:
    """Pillow lacks 16-bit grey with alpha, and colours in floats. It can still unpack their rows, as plain bytes."""
    import numpy as np

    width, height, predictor = (tiff.first(tags, key, 1) for key in (tiff.WIDTH, tiff.HEIGHT, tiff.PREDICTOR))
    _require_bounded(width, height)
    if tiff.first(tags, tiff.PLANAR, 1) != 1 or not 1 <= samples <= 4:
        raise NotImplementedError
    plain = {
        key: tag for key, tag in tags.items() if key not in (tiff.PREDICTOR, tiff.EXTRA_SAMPLES, tiff.SAMPLE_FORMAT)
    }
    plain |= {key: Tag(SHORT, (value,)) for key, value in ((tiff.BITS, 8), (tiff.SAMPLES, 1), (tiff.PHOTOMETRIC, 1))}
    for key in {tiff.WIDTH, tiff.TILE_WIDTH} & tags.keys():
        plain[key] = Tag(LONG, (tags[key].values[0] * samples * size,))
    unpacked = _opened("TIFF", tiff.retagged(data, plain))
    rows: Any = np.asarray(unpacked)
    kind = f"{byte_order(data)}{'f' if is_float else 'u'}{size}"
    if predictor > 1 and tiff.TILE_WIDTH in tags:
        raise NotImplementedError
    if predictor == 3:
        # Differences of bytes, in rows that hold every value's first byte, then every second one, and so on.
        rows = rows.reshape(height, -1, samples).cumsum(1, np.uint8).reshape(height, size, -1).transpose(0, 2, 1)
        kind = f">f{size}"
    levels = np.ascontiguousarray(rows).view(kind).reshape(height, width, samples)
    if predictor == 2:
        levels = levels.view(f"{kind[0]}u{size}").cumsum(1, f"u{size}").view(kind[1:])
    levels = np.nan_to_num(levels.clip(0, 1)) * 255 + 0.5 if is_float else levels >> 8
    modes = ("L", "La", "RGB", "RGBa") if tiff.first(tags, tiff.EXTRA_SAMPLES, 0) == 1 else ("L", "LA", "RGB", "RGBA")
    image = Image.frombytes(modes[samples - 1], (width, height), levels.astype(np.uint8).tobytes())
    image = image.convert(image.mode.upper())
    image.info = {"icc_profile": unpacked.info.get("icc_profile"), "exif": data}
    return image


def _unkeyed(image: Image.Image, data: bytes) -> Image.Image:
    """The alpha of a PNG in which one colour is transparent. That is told by all its bits, as they are stored."""
    key, depth = image.info["transparency"], data[_PNG_DEPTH]
    levels = list(key) if isinstance(key, tuple) else [key]
    if depth < 16:
        bands = list((image.convert("L") if depth == 1 else image).split())
        levels = [min(level, 2**depth - 1) * 255 // (2**depth - 1) for level in levels]
    else:
        if image.mode == "RGB":
            # Pillow keeps each level's high byte. Told that the bytes lie the other way round, it keeps the low one.
            low = PngImagePlugin.PngImageFile(io.BytesIO(data))
            low.tile = [tile._replace(args="RGB;16L") for tile in low.tile]
            bands = [*image.split(), *low.split()]
        else:
            bands = list(Image.frombytes("LA", image.size, image.tobytes("raw", "I;16B")).split())
        levels = [*(level >> 8 for level in levels), *(level & 0xFF for level in levels)]
    alpha = Image.new("L", image.size)
    for band, keyed in zip(bands, levels, strict=True):
        alpha = ImageChops.lighter(alpha, band.point([255 * (level != keyed) for level in range(256)]))
    return alpha


def _eight_bits(image: Image.Image, tiff_data: bytes) -> Image.Image:
    """Pillow clips deep greys to 8 bits; it does not scale them."""
    tags = read_tags(tiff_data, {tiff.BITS, tiff.SAMPLE_FORMAT, tiff.PHOTOMETRIC})
    bits, kind = tiff.first(tags, tiff.BITS, 16), tiff.first(tags, tiff.SAMPLE_FORMAT, _UNSIGNED)
    if (bits, kind) == (32, _UNSIGNED):
        # Pillow takes the upper half for negative, so the high bytes are picked out instead.
        grey = Image.frombytes("L", image.size, image.tobytes("raw", "I;32S")[3::4])
    else:
        image = image if image.mode == "F" else image.convert("I")
        white = 2 ** (bits - (kind == _SIGNED)) - 1
        if bits == 32:
            # No scale is stated, so it is the least of the usual ones that suits. Floats may overshoot theirs.
            brightest: Any = image.getextrema()[1]
            usual = (1, 255, 65535) if kind == _FLOAT else (255, 65535)
            white = next((top for top in usual if not brightest > top * (8 if kind == _FLOAT else 1)), white)
        grey = image.point(lambda level: level / (white / 255)).convert("L")
    return ImageChops.invert(grey) if tiff.first(tags, tiff.PHOTOMETRIC, 1) == 0 else grey


def _stated_profile(format: str, data: bytes) -> bytes:
    """What a file says of its colours in a way that Pillow does not read."""
    if format in ("HEIC", "AVIF") and (codes := boxes.colour_codes(data)):
        return profile_of(*codes)
    if format == "PNG":
        return next((profile_of(*body[:2]) for kind, body in segments.png_chunks(data) if kind == b"cICP"), b"")
    return segments.bmp_profile(data) if format == "BMP" else b""

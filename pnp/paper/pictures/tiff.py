"""TIFF files, cut down to their first picture."""

from itertools import accumulate

from PIL import TiffTags

from pnp.paper.pictures.profiles import is_profile
from pnp.paper.pictures.tags import LONG, ORIENTATION, SHORT, Tag, byte_order, orientation, read_tags, write_tags

WIDTH, HEIGHT, BITS, COMPRESSION, PHOTOMETRIC, SAMPLES, PLANAR = 256, 257, 258, 259, 262, 277, 284
PREDICTOR, TILE_WIDTH, EXTRA_SAMPLES, SAMPLE_FORMAT, PROFILE = 317, 322, 338, 339, 34675
_SUBFILE_TYPE, _SUB_TABLES, _JPEG_TABLES, _XMP, _DNG_VERSION = 254, 330, 347, 700, 50706
# The tags of the offsets and the lengths: of strips, or of tiles.
_PIECES = ((273, 279), (324, 325))
# With the order of bits, rows to a strip, fax options, the palette, tile height, inks, and JPEG's colours.
DECODED_BY = {
    *(WIDTH, HEIGHT, BITS, COMPRESSION, PHOTOMETRIC, SAMPLES, PLANAR, PREDICTOR, TILE_WIDTH, EXTRA_SAMPLES),
    *(SAMPLE_FORMAT, PROFILE, _JPEG_TABLES, 266, 278, 292, 293, 320, 323, 332, 529, 530, 531, 532),
    *(key for pair in _PIECES for key in pair),
}
_OLD_JPEG = 6
_SENSOR_DATA = {32803, 34892}


def is_camera_raw(data: bytes) -> bool:
    """Most are TIFF files whose first picture is only a preview."""
    tags = read_tags(data, {_SUBFILE_TYPE, PHOTOMETRIC, _SUB_TABLES, _DNG_VERSION})
    is_preview = first(tags, _SUBFILE_TYPE, 0) & 1 and _SUB_TABLES in tags
    return bool(is_preview) or _DNG_VERSION in tags or first(tags, PHOTOMETRIC, 0) in _SENSOR_DATA


def first(tags: dict[int, Tag], key: int, default: int) -> int:
    return tags[key].values[0] if key in tags else default


def stripped(data: bytes) -> bytes | None:
    tags = read_tags(data, {*DECODED_BY, _XMP})
    xmp = bytes(value & 0xFF for value in tags.pop(_XMP).values) if _XMP in tags else b""
    for key in tags.keys() - {PROFILE, _JPEG_TABLES}:
        # Pillow would warn of spare values.
        tags[key] = Tag(tags[key].type, tags[key].values[: TiffTags.lookup(key).length or None])
    if PROFILE in tags and not is_profile(bytes(value & 0xFF for value in tags[PROFILE].values)):
        del tags[PROFILE]
    if (turn := orientation(data, xmp)) > 1:
        tags[ORIENTATION] = Tag(SHORT, (turn,))
    return None if first(tags, COMPRESSION, 1) == _OLD_JPEG else retagged(data, tags)


def retagged(data: bytes, tags: dict[int, Tag]) -> bytes:
    """The pixels that these tags point at, with these tags alone."""
    offsets, lengths = _PIECES[_PIECES[1][0] in tags]
    starts = tags[offsets].values
    # Some writers count a last strip as if it were full.
    sizes = tuple(max(0, min(size, len(data) - at)) for at, size in zip(starts, tags[lengths].values, strict=True))
    if sum(sizes) > len(data):
        raise EOFError
    body = b"".join(data[at : at + size] for at, size in zip(starts, sizes, strict=True))
    moved = {offsets: Tag(LONG, tuple(accumulate(sizes[:-1], initial=8))), lengths: Tag(LONG, sizes)}
    return write_tags(tags | moved, byte_order(data), body)

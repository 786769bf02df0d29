"""PNG, JPEG, WebP, GIF and BMP files, cut down to what shows. The compressed pixels are copied, never coded again."""

import re
import struct
import zlib
from collections.abc import Iterator
from contextlib import suppress

from pnp.paper.pictures.profiles import is_profile
from pnp.paper.pictures.tags import EXIF_PREFIX, orientation_alone

# Each with the most bytes that it can need.
_PNG_KEPT = {b"IHDR": 13, b"PLTE": 768, b"tRNS": 256, b"gAMA": 4, b"cHRM": 32, b"sRGB": 1, b"cICP": 4, b"sBIT": 4}
# Pillow refuses a PNG file with a larger profile.
_MOST_INFLATED = 2**20

_JPEG_MARKER = re.compile(rb"\xff[^\x00\x01\xd0-\xd8\xff]")
_END, _SCAN, _JFIF, _APP1, _APP2, _ADOBE = 0xD9, 0xDA, 0xE0, 0xE1, 0xE2, 0xEE
_ICC_PREFIX, _XMP_PREFIX = b"ICC_PROFILE\0", b"http://ns.adobe.com/xap/1.0/\0"
_ICC_PART = 65519

_WEBP_PIXELS = (b"ALPH", b"VP8 ", b"VP8L")
_HAS_PROFILE, _HAS_ALPHA, _HAS_EXIF, _IS_ANIMATED = 0x20, 0x10, 0x08, 0x02

_BMP_V5, _BMP_START = 124, 14


def png_chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Without those whose checksum is wrong, except pixels, which have a checksum of their own."""
    at = 8
    while at + 8 <= len(data):
        size, kind = struct.unpack_from(">I4s", data, at)
        if kind == b"IEND":
            return
        body = data[at + 8 : at + 8 + size]
        if kind == b"IDAT" or data[at : at + 12 + size] == _png_chunk(kind, body):
            yield kind, body
        at += 12 + size


def _png_chunk(kind: bytes, body: bytes) -> bytes:
    return len(body).to_bytes(4) + kind + body + zlib.crc32(kind + body).to_bytes(4)


def _inflated(data: bytes) -> bytes:
    try:
        return zlib.decompressobj().decompress(data, _MOST_INFLATED)
    except zlib.error:
        return b""


def _png_text(kind: bytes, rest: bytes) -> bytes:
    if kind == b"iTXt":
        text = rest[2:].split(b"\0", 2)[-1]
        return _inflated(text) if rest[:1] == b"\1" else text
    return _inflated(rest[1:]) if kind == b"zTXt" else rest


def stripped_png(data: bytes) -> bytes:
    header: dict[bytes, bytes] = {}
    texts: dict[bytes, tuple[bytes, bytes]] = {}
    pixels, exif = [], b""
    for kind, body in png_chunks(data):
        if kind == b"IDAT":
            pixels.append(_png_chunk(kind, body))
        elif kind in _PNG_KEPT:
            header.setdefault(kind, body[: _PNG_KEPT[kind]])
        elif kind == b"iCCP":
            # Its name is free text.
            header.setdefault(kind, b"ICC\0" + body.partition(b"\0")[2])
        elif kind == b"eXIf":
            exif = body
        elif kind in (b"tEXt", b"zTXt", b"iTXt"):
            name, _, rest = body.partition(b"\0")
            texts[name] = kind, rest
    if b"iCCP" in header and not is_profile(_inflated(header[b"iCCP"][5:])):
        del header[b"iCCP"]
    in_hex, xmp = (_png_text(*texts.get(name, (b"", b""))) for name in (b"Raw profile type exif", b"XML:com.adobe.xmp"))
    with suppress(ValueError):
        exif = exif or bytes.fromhex(in_hex.split(b"\n", 3)[-1].decode())
    if exif := orientation_alone(exif, xmp):
        header[b"eXIf"] = exif
    return b"".join([data[:8], *(_png_chunk(*chunk) for chunk in header.items()), *pixels, _png_chunk(b"IEND", b"")])


def _jpeg_segment(marker: int, body: bytes) -> bytes:
    return struct.pack(">BBH", 0xFF, marker, len(body) + 2) + body


def stripped_jpeg(data: bytes) -> bytes:
    """It ends with the first picture, and so without an MPO's others or a motion photo's film."""
    jfif, adobe, exif, xmp = b"", b"", b"", b""
    coded, profile_parts, at = [], [], 2
    while found := _JPEG_MARKER.search(data, at):
        marker, start = found[0][1], found.end()
        if marker == _END:
            coded.append(found[0])
            break
        at = start + max(2, int.from_bytes(data[start : start + 2]))
        body = data[start + 2 : at]
        if marker == _SCAN:
            following = _JPEG_MARKER.search(data, at)
            at = following.start() if following else len(data)
        if marker < _JFIF:
            coded.append(data[found.start() : at])
        elif marker == _JFIF and body.startswith(b"JFIF\0"):
            jfif = _jpeg_segment(marker, body[:12].ljust(14, b"\0"))
        elif marker == _ADOBE and body.startswith(b"Adobe"):
            adobe = _jpeg_segment(marker, body[:12])
        elif marker == _APP1 and body.startswith(EXIF_PREFIX):
            exif += body.removeprefix(EXIF_PREFIX)
        elif marker == _APP1 and body.startswith(_XMP_PREFIX):
            xmp = body
        elif marker == _APP2 and body.startswith(_ICC_PREFIX):
            profile_parts.append(body)
    exif = orientation_alone(exif, xmp)
    header = [data[:2], jfif, _jpeg_segment(_APP1, EXIF_PREFIX + exif) if exif else b""]
    if is_profile(profile := b"".join(part[14:] for part in sorted(profile_parts))):
        starts = range(0, len(profile), _ICC_PART)
        for number, start in enumerate(starts, 1):
            part = bytes((number, len(starts))) + profile[start : start + _ICC_PART]
            header.append(_jpeg_segment(_APP2, _ICC_PREFIX + part))
    return b"".join([*header, adobe, *coded])


def _riff_chunks(data: bytes) -> dict[bytes, bytes]:
    """The first of each kind."""
    chunks: dict[bytes, bytes] = {}
    at = 0
    while at + 8 <= len(data):
        kind, size = struct.unpack_from("<4sI", data, at)
        chunks.setdefault(kind, data[at + 8 : at + 8 + size])
        at += 8 + size + size % 2
        if at > len(data) + 1 and kind in (*_WEBP_PIXELS, b"ANMF"):
            raise EOFError
    return chunks


def _riff(chunks: dict[bytes, bytes], *kinds: bytes) -> bytes:
    bodies = ((kind, body) for kind in kinds if (body := chunks.get(kind)))
    return b"".join(struct.pack("<4sI", kind, len(body)) + body + bytes(len(body) % 2) for kind, body in bodies)


def stripped_webp(data: bytes) -> bytes:
    chunks = _riff_chunks(data[12 : 8 + int.from_bytes(data[4:8], "little")])
    body = _riff(chunks, *_WEBP_PIXELS)
    if header := chunks.get(b"VP8X"):
        if frame := chunks.get(b"ANMF"):
            chunks[b"ANMF"] = frame[:16] + _riff(_riff_chunks(frame[16:]), *_WEBP_PIXELS)
            body = _riff(chunks, b"ANIM", b"ANMF")
        chunks[b"EXIF"] = exif = orientation_alone(chunks.get(b"EXIF", b""), chunks.get(b"XMP ", b""))
        if not (has_profile := is_profile(chunks.get(b"ICCP", b""))):
            chunks[b"ICCP"] = b""
        flags = header[0] & (_HAS_ALPHA | _IS_ANIMATED) | _HAS_PROFILE * has_profile | _HAS_EXIF * bool(exif)
        chunks[b"VP8X"] = bytes((flags, 0, 0, 0)) + header[4:10]
        body = _riff(chunks, b"VP8X", b"ICCP") + body + _riff(chunks, b"EXIF")
    return _riff({b"RIFF": b"WEBP" + body}, b"RIFF")


def stripped_gif(data: bytes) -> bytes:
    def after_palette(at: int, flags: int) -> int:
        return at + (3 * 2 << (flags & 7) if flags & 0x80 else 0)

    def after_blocks(at: int) -> int:
        while data[at]:
            at += 1 + data[at]
        return at + 1

    at = after_palette(13, data[10])
    header, transparency = data[:at], b""
    while data[at] != ord(","):
        if data[at : at + 3] == b"!\xf9\x04":
            transparency = data[at : at + 7] + b"\0"
        at = after_blocks(at + 2) if data[at] == ord("!") else at + 1
    return header + transparency + data[at : after_blocks(after_palette(at + 10, data[at + 9]) + 1)] + b";"


def bmp_profile(data: bytes) -> bytes:
    if data[_BMP_START] != _BMP_V5 or data[70:74] != b"DEBM":
        return b""
    offset, size = struct.unpack_from("<II", data, 126)
    return data[_BMP_START + offset :][:size]


def stripped_bmp(data: bytes) -> bytes | None:
    offset, header_size = struct.unpack_from("<II", data, 10)
    if header_size < 40:
        return None
    width, height, _, bits, compression, size, _, _, colours = struct.unpack_from("<iiHHIIiiI", data, 18)
    if compression not in (1, 2):
        size = (width * bits + 31) // 32 * 4 * abs(height)
    masks = 12 if compression == 3 and header_size == 40 else 0
    start = _BMP_START + header_size + masks + (4 * (colours or 2**bits) if bits <= 8 else 0)
    if not size or offset < start:
        return None
    file, profile = bytearray(data[:start] + data[offset : offset + size]), bmp_profile(data)
    if header_size == _BMP_V5 and is_profile(profile):
        struct.pack_into("<II", file, 126, len(file) - _BMP_START, len(profile))
        file += profile
    elif header_size == _BMP_V5:
        file[70:74], file[126:134] = b"BGRs", bytes(8)
    struct.pack_into("<III", file, 2, len(file), 0, start)
    return bytes(file)

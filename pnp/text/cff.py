"""The one fact that a PDF needs from a CFF table: the CID by which a CID-keyed font knows each glyph."""

import struct
from collections.abc import Iterator

_CHARSET, _ESCAPE, _REGISTRY = 15, 12, (12, 30)
_REAL = 30


def glyph_cids(table: bytes, glyphs: int) -> tuple[int, ...] | None:
    """By glyph number. None if the font is not CID-keyed. Raises ValueError if the table is damaged."""
    try:
        _, names_end = _index(table, table[2])
        top = dict(_entries(_index(table, names_end)[0]))
        if _REGISTRY not in top:
            return None
        # The first three offsets name built-in charsets, which for a CID-keyed font all mean the identity.
        at = top.get((_CHARSET,), 0)
        return _charset(table, at, glyphs) if at > 2 else tuple(range(glyphs))
    except (IndexError, KeyError, struct.error) as error:
        raise ValueError("damaged CFF table") from error


def _index(table: bytes, at: int) -> tuple[bytes, int]:
    """An INDEX's first item, and where the INDEX ends."""
    count, size = struct.unpack_from(">HB", table, at)
    before_data = at + 2 + (count + 1) * size

    def offset(nth: int) -> int:
        start = at + 3 + nth * size
        return int(before_data + int.from_bytes(table[start : start + size]))

    return table[offset(0) : offset(1)], offset(count)


def _entries(data: bytes) -> Iterator[tuple[tuple[int, ...], int]]:
    """Each operator of a DICT, with the last whole number before it."""
    at = number = 0
    while at < len(data):
        byte, size = data[at], 1
        if byte <= 21:
            size += byte == _ESCAPE
            yield tuple(data[at : at + size]), number
        elif byte in (28, 29):
            size = 3 if byte == 28 else 5
            number = int.from_bytes(data[at + 1 : at + size], signed=True)
        elif byte == _REAL:
            size = 2
            while data[at + size - 1] & 0xF != 0xF:
                size += 1
        elif byte <= 246:
            number = byte - 139
        else:
            size, magnitude = 2, (byte - 247) % 4 * 256 + data[at + 1] + 108
            number = magnitude if byte <= 250 else -magnitude
        at += size


def _charset(table: bytes, at: int, glyphs: int) -> tuple[int, ...]:
    """Its formats list single CIDs, short runs and long runs."""
    run = struct.Struct({0: ">H", 1: ">HB", 2: ">HH"}[table[at]])
    cids, at = [0], at + 1
    while len(cids) < glyphs:
        first, *more = run.unpack_from(table, at)
        cids += range(first, first + sum(more) + 1)
        at += run.size
    return tuple(cids[:glyphs])

"""The tables of tags that TIFF files and EXIF data share, and the orientation that they state."""

import re
import struct
from collections.abc import Container, Mapping
from typing import NamedTuple

ORIENTATION = 274
SHORT, LONG = 3, 4
# By a tag's type, the `struct` code of one value. A fraction is carried along as eight bytes.
_CODES = {1: "B", 2: "B", 3: "H", 4: "I", 5: "Q", 6: "b", 7: "B", 8: "h", 9: "i", 10: "Q", 13: "I", 16: "Q", 18: "Q"}
_LONG8 = 16
EXIF_PREFIX = b"Exif\0\0"


class Tag(NamedTuple):
    type: int
    values: tuple[int, ...]


def byte_order(data: bytes) -> str:
    return "<" if data[:2] == b"II" else ">"


def read_tags(data: bytes, wanted: Container[int]) -> dict[int, Tag]:
    """From the first table. What is damaged is passed over, as cameras write many odd tags."""
    order = byte_order(data)
    is_big = b"+" in data[2:4]
    word, number = ("Q", "Q") if is_big else ("I", "H")
    entry = struct.Struct(f"{order}HH{word}{word}")
    found: dict[int, Tag] = {}
    try:
        (start,) = struct.unpack_from(order + word, data, 8 if is_big else 4)
        (entries,) = struct.unpack_from(order + number, data, start)
        for nth in range(entries):
            at = start + struct.calcsize(number) + nth * entry.size
            key, kind, count, offset = entry.unpack_from(data, at)
            if key in wanted and key not in found and kind in _CODES and count:
                size, room = count * struct.calcsize(_CODES[kind]), struct.calcsize(word)
                at = at + entry.size - room if size <= room else offset
                if at + size <= len(data):
                    values = struct.unpack_from(f"{order}{count}{_CODES[kind]}", data, at)
                    found[key] = Tag(LONG if kind == _LONG8 else kind, values)
    except (struct.error, OverflowError):
        pass
    return found


def write_tags(tags: Mapping[int, Tag], order: str, body: bytes = b"") -> bytes:
    """A header of eight bytes, the body, and one table."""
    body += bytes(len(body) % 2)
    start = 8 + len(body)
    table, beyond = struct.pack(order + "H", len(tags)), b""
    for key, (kind, values) in sorted(tags.items()):
        packed = struct.pack(f"{order}{len(values)}{_CODES[kind]}", *values)
        if len(packed) > 4:
            offset = start + 6 + 12 * len(tags) + len(beyond)
            beyond += packed + bytes(len(packed) % 2)
            packed = struct.pack(order + "I", offset)
        table += struct.pack(order + "HHI4s", key, kind, len(values), packed)
    return (b"II" if order == "<" else b"MM") + struct.pack(order + "HI", 42, start) + body + table + bytes(4) + beyond


def orientation(exif: bytes, xmp: bytes = b"") -> int:
    """From 1, which is upright, to 8."""
    while exif.startswith(EXIF_PREFIX):
        exif = exif.removeprefix(EXIF_PREFIX)
    if tag := read_tags(exif, {ORIENTATION}).get(ORIENTATION):
        return tag.values[0] if 1 <= tag.values[0] <= 8 else 1
    found = re.search(rb"""tiff:Orientation(?:=["']|>)([1-8])""", xmp)
    return int(found[1]) if found else 1


def orientation_alone(exif: bytes, xmp: bytes) -> bytes:
    """EXIF data that says which way is up and no more; none if the picture is upright."""
    turn = orientation(exif, xmp)
    return write_tags({ORIENTATION: Tag(SHORT, (turn,))}, ">") if turn > 1 else b""

"""HEIC and AVIF files, which are boxes within boxes, cut down to their main picture."""

import io
import struct
from collections.abc import Iterator
from dataclasses import dataclass, field

from pnp.paper.pictures.profiles import is_profile

# A picture's codec, size, colours, crop and turn.
_SHOWING = b"av1C hvcC a1op a1lx lsel ispe pixi pasp auxC colr clli mdcv clap irot imir".split()
_ALPHA = (b"urn:mpeg:mpegB:cicp:systems:auxiliary:alpha", b"urn:mpeg:hevc:2015:auxid:1")
# To the tiles that a picture is made of, from a layer to its picture, and to the alpha that it is multiplied by.
_TILES, _LAYER_OF, _MULTIPLIED = b"dimg", b"auxl", b"prem"


@dataclass
class _Item:
    kind: bytes
    is_hidden: bool
    # Where its bytes lie: in the box `idat`, or else in the file.
    is_inline: bool = False
    extents: list[tuple[int, int]] = field(default_factory=list)
    # Each box's kind and body, and whether a reader has to know it.
    properties: list[tuple[bytes, bytes, bool]] = field(default_factory=list)
    references: dict[bytes, list[int]] = field(default_factory=dict)


class _Fields(io.BytesIO):
    def number(self, size: int) -> int:
        if len(data := self.read(size)) < size:
            raise EOFError
        return int.from_bytes(data)


def _boxes(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    at = 0
    while at + 8 <= len(data):
        size, kind = struct.unpack_from(">I4s", data, at)
        start, size = (16, int.from_bytes(data[at + 8 : at + 16])) if size == 1 else (8, size or len(data) - at)
        yield kind, data[at + start : at + size]
        at += max(size, 8)


def _box(kind: bytes, *parts: bytes) -> bytes:
    return (8 + sum(map(len, parts))).to_bytes(4) + kind + b"".join(parts)


def _meta(data: bytes) -> dict[bytes, bytes]:
    return dict(_boxes(next((body for kind, body in _boxes(data) if kind == b"meta"), b"")[4:]))


def _items(meta: dict[bytes, bytes]) -> dict[int, _Item]:
    items = {}
    for _, body in _boxes(meta[b"iinf"][8 if meta[b"iinf"][0] else 6 :]):
        end = 8 if body[0] > 2 else 6
        items[int.from_bytes(body[4:end])] = _Item(body[end + 2 : end + 6], bool(body[3] & 1))
    references = meta.get(b"iref", bytes(4))
    for kind, body in _boxes(references[4:]):
        fields, size = _Fields(body), 4 if references[0] else 2
        targets = items[fields.number(size)].references.setdefault(kind, [])
        targets += [fields.number(size) for _ in range(fields.number(2))]
    _locate(items, _Fields(meta[b"iloc"]))
    properties = list(_boxes(dict(_boxes(meta[b"iprp"]))[b"ipco"]))
    for body in (body for kind, body in _boxes(meta[b"iprp"]) if kind == b"ipma"):
        fields, size = _Fields(body[4:]), 2 if body[3] & 1 else 1
        for _ in range(fields.number(4)):
            item = items[fields.number(4 if body[0] else 2)]
            for _ in range(fields.number(1)):
                essential, index = divmod(fields.number(size), 2 ** (8 * size - 1))
                if index:
                    kind, content = properties[index - 1]
                    item.properties.append((kind, content, bool(essential)))
    return items


def _locate(items: dict[int, _Item], fields: _Fields) -> None:
    version = fields.number(4) >> 24
    (offset_size, length_size), (base_size, index_size) = (divmod(fields.number(1), 16) for _ in range(2))
    if not length_size:
        raise ValueError
    for _ in range(fields.number(4 if version > 1 else 2)):
        item = items[fields.number(4 if version > 1 else 2)]
        item.is_inline = bool(version and fields.number(2))
        fields.number(2)
        base = fields.number(base_size)
        for _ in range(fields.number(2)):
            fields.number(index_size if version else 0)
            item.extents.append((base + fields.number(offset_size), fields.number(length_size)))


def _shown(meta: dict[bytes, bytes]) -> dict[int, _Item]:
    """The main picture first, then its tiles and its alpha. Not thumbnails, depth maps, EXIF or XMP."""
    items = _items(meta)
    alphas: dict[int, list[int]] = {}
    for number, item in items.items():
        if any(kind == b"auxC" and body[4:].startswith(_ALPHA) for kind, body, _ in item.properties):
            for picture in item.references.get(_LAYER_OF, ()):
                alphas.setdefault(picture, []).append(number)
    shown, waiting = {}, [int.from_bytes(meta[b"pitm"][4:])]
    for number in waiting:
        if number not in shown:
            shown[number] = items[number]
            waiting += [*items[number].references.get(_TILES, ()), *alphas.get(number, ())]
    return shown


def colour_codes(data: bytes) -> tuple[int, int] | None:
    """The numbers of the main picture's primaries and of its tone curve, if it states them."""
    try:
        properties = [one for item in _shown(_meta(data)).values() for one in item.properties]
    except (LookupError, ValueError, EOFError):
        return None
    stated = (body for kind, body, _ in properties if kind == b"colr" and body.startswith(b"nclx"))
    return next(((int.from_bytes(body[4:6]), int.from_bytes(body[6:8])) for body in stated), None)


def _shows(kind: bytes, body: bytes) -> bool:
    return kind in _SHOWING and (kind != b"colr" or body.startswith(b"nclx") or is_profile(body[4:]))


def stripped(data: bytes) -> bytes | None:
    """None for a film with no still picture, among others."""
    try:
        items = _shown(meta := _meta(data))
    except (LookupError, ValueError, EOFError):
        return None
    if sum(size for item in items.values() for _, size in item.extents) > len(data):
        return None
    contents = [
        b"".join((meta[b"idat"] if item.is_inline else data)[at : at + size] for at, size in item.extents)
        for item in items.values()
    ]
    is_avif = any(item.kind == b"av01" for item in items.values())
    brand = b"avif" if is_avif else b"heix" if data[8:12] == b"heix" else b"heic"
    start = _box(b"ftyp", brand, bytes(4), b"mif1", brand, b"miaf")
    descriptions = _descriptions(items)

    def meta_box(at: int) -> bytes:
        places = []
        for number, content in enumerate(contents, 1):
            places.append(struct.pack(">HHHII", number, 0, 1, at, len(content)))
            at += len(content)
        return _box(b"meta", bytes(4), descriptions, _box(b"iloc", struct.pack(">4xBxH", 0x44, len(places)), *places))

    return start + meta_box(len(start) + len(meta_box(0)) + 8) + _box(b"mdat", *contents)


def _descriptions(items: dict[int, _Item]) -> bytes:
    """The boxes that say what these items are, numbered from 1 and without their names."""
    numbers = {old: new for new, old in enumerate(items, 1)}
    properties: dict[bytes, int] = {}
    entries, references, links = [], [], []
    for number, item in enumerate(items.values(), 1):
        entries.append(_box(b"infe", struct.pack(">B2xBHH4sx", 2, item.is_hidden, number, 0, item.kind)))
        for kind in (_TILES, _LAYER_OF, _MULTIPLIED):
            if targets := [numbers[old] for old in item.references.get(kind, ()) if old in numbers]:
                references.append(_box(kind, struct.pack(f">{2 + len(targets)}H", number, len(targets), *targets)))
        own = [
            essential << 15 | properties.setdefault(_box(kind, body), len(properties) + 1)
            for kind, body, essential in item.properties
            if _shows(kind, body)
        ]
        links.append(struct.pack(f">HB{len(own)}H", number, len(own), *own))
    return b"".join(
        (
            _box(b"hdlr", bytes(8), b"pict", bytes(13)),
            _box(b"pitm", struct.pack(">4xH", 1)),
            _box(b"iinf", struct.pack(">4xH", len(entries)), *entries),
            _box(b"iref", bytes(4), *references) if references else b"",
            _box(b"iprp", _box(b"ipco", *properties), _box(b"ipma", struct.pack(">II", 1, len(links)), *links)),
        )
    )

"""A deck as image files, for a print shop or for Tabletop Simulator."""

import csv
import io
import json
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote

from PIL import Image

from pnp._paths import text_from_path
from pnp.paper.drawing import Drawing, place
from pnp.paper.press import Deck, Face, Press
from pnp.paper.raster import rasterise
from pnp.paper.readers import NO_CANVAS
from pnp.paper.settings import PrintSettings
from pnp.paper.sheets import art_bleed
from pnp.paper.sizes import MM_PER_INCH

# For Tabletop Simulator.
_DPI = 300
_PIXELS_PER_MM = _DPI / MM_PER_INCH
_MOST_COLUMNS, _MOST_ROWS = 10, 7
# Tabletop Simulator's own dialogue offers no sheet narrower or lower than this.
_LEAST_SLOTS = 2
_MOST_PIXELS = 4096
_LONGEST_NAME = 100
_FACE_DOWN = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180}
_TRANSFORM = {**_FACE_DOWN, "scaleX": 1, "scaleY": 1, "scaleZ": 1}


def shop_files(deck: Deck, press: Press) -> dict[str, bytes]:
    """A PNG with bleed for each distinct card and the back, and quantities.csv."""
    settings = replace(press.settings, format="shop")
    pixels = shop_pixels(settings)
    faces = {
        "back.png" if face.drawing is deck.back else f"card-{_spelt(face.key)}.png": face
        for face in deck.faces
        if face.copies
    }
    drawings = {name: face.drawing for name, face in faces.items()} | {"back.png": deck.back}
    # Without a canvas, the image is the card and its bleed, to the nearest pixel.
    across, down = (
        (side + 2 * art_bleed(settings) for side in settings.size[1:])
        if settings.canvas == NO_CANVAS
        else (side * MM_PER_INCH / settings.dpi for side in pixels)
    )
    files = {
        name: png_bytes(rasterise(_in_middle(card, across, down), *pixels), settings.dpi)
        for name, card in drawings.items()
    }
    rows = [("file", "quantity"), *((name, face.copies) for name, face in faces.items())]
    return {**files, "quantities.csv": csv_bytes(rows)}


def shop_pixels(settings: PrintSettings) -> tuple[int, int]:
    if settings.canvas != NO_CANVAS:
        return int(settings.canvas.width), int(settings.canvas.height)
    across, down = (round((side + 2 * art_bleed(settings)) * settings.dpi / MM_PER_INCH) for side in settings.size[1:])
    return across, down


def _in_middle(card: Drawing, width: float, height: float) -> Drawing:
    return Drawing(width, height, (place(card, (width - card.width) / 2, (height - card.height) / 2),))


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    table = io.StringIO()
    csv.writer(table, lineterminator="\n").writerows(rows)
    return table.getvalue().encode()


def _spelt(key: str) -> str:
    """In ASCII, which every shop takes, and short enough for a file's name in any script."""
    quoted = quote(key, safe="")
    return quoted if len(quoted) <= _LONGEST_NAME else "xn--" + quote(key.encode("punycode"), safe="")


def tts_files(deck: Deck, press: Press, folder: Path, titles: Mapping[str, str] | None = None) -> dict[str, bytes]:
    """Sheets with each distinct card once, the back, and deck.json, which looks for them in `folder`.

    `titles` are those of the variant's own cards, by name.
    """
    faces = [face for face in deck.faces if face.copies]
    back = rasterise(deck.back, round(deck.back.width * _PIXELS_PER_MM), round(deck.back.height * _PIXELS_PER_MM))
    files = {"back.png": png_bytes(back, _DPI)}
    sheets: dict[str, object] = {}
    cards: list[dict[str, object]] = []
    for key, first in enumerate(range(0, len(faces), _MOST_COLUMNS * _MOST_ROWS), 1):
        batch = faces[first : first + _MOST_COLUMNS * _MOST_ROWS]
        name = f"faces-{key}.png"
        files[name], columns, rows = _tts_sheet(batch)
        sheets[str(key)] = sheet = {
            "FaceURL": _file_url(folder / name),
            "BackURL": _file_url(folder / "back.png"),
            "NumWidth": columns,
            "NumHeight": rows,
            # Otherwise the sheet's last slot is shown for a card in someone's hand.
            "BackIsHidden": True,
            "UniqueBack": False,
            "Type": 0,
        }
        for slot, face in enumerate(batch):
            nickname = _nickname(face, titles or {})
            card = {**_tts_object("Card", nickname), "CardID": key * 100 + slot, "CustomDeck": {str(key): sheet}}
            cards += [{**card, "Hands": True}] * face.copies
    pile = {
        **_tts_object("DeckCustom", press.footer()),
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": sheets,
        "ContainedObjects": cards,
    }
    # A deck there has at least two cards.
    saved = {"SaveName": press.footer(), "ObjectStates": cards if len(cards) == 1 else [pile]}
    return {**files, "deck.json": (json.dumps(saved, indent=2) + "\n").encode()}


def _nickname(face: Face, titles: Mapping[str, str]) -> str:
    """Where several faces share a title, each keeps what its key adds to the name, such as +2."""
    name = next((one for one in (face.key, *face.aliases) if one in titles), None)
    return f"{titles[name]} {face.key.removeprefix(name)}".rstrip() if name else face.key


def _tts_object(kind: str, nickname: str) -> dict[str, object]:
    return {"Name": kind, "Nickname": nickname, "Transform": _TRANSFORM, "HideWhenFaceDown": True}


def _file_url(path: Path) -> str:
    """Not percent-encoded, as in the files that Tabletop Simulator saves."""
    # Not resolved: a link that is in the image's way will have been set aside.
    return "file:///" + text_from_path(path.absolute().as_posix()).removeprefix("/")


def _tts_sheet(faces: Sequence[Face]) -> tuple[bytes, int, int]:
    """The image, with its columns and rows: the grid that gives the cards most pixels and wastes fewest slots."""
    width, height = faces[0].drawing.width, faces[0].drawing.height

    def density(columns: int, rows: int) -> float:
        return min(_PIXELS_PER_MM, _MOST_PIXELS // columns / width, _MOST_PIXELS // rows / height)

    grids = [
        (columns, rows)
        for columns in range(_LEAST_SLOTS, _MOST_COLUMNS + 1)
        if (rows := max(_LEAST_SLOTS, math.ceil(len(faces) / columns))) <= _MOST_ROWS
    ]
    columns, rows = max(grids, key=lambda grid: (density(*grid), -math.prod(grid)))
    across, down = (round(side * density(columns, rows)) for side in (width, height))
    sheet = Image.new("RGB", (columns * across, rows * down), "white")
    for slot, face in enumerate(faces):
        sheet.paste(rasterise(face.drawing, across, down), (slot % columns * across, slot // columns * down))
    return png_bytes(sheet, density(columns, rows) * MM_PER_INCH), columns, rows


def png_bytes(image: Image.Image, dpi: float) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", dpi=(dpi, dpi))
    return file.getvalue()

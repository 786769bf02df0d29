"""A deck as image files, for a print shop or for Tabletop Simulator."""

import csv
import io
import json
import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote

from PIL import Image

from pnp._paths import text_from_path
from pnp.paper.drawing import Drawing, place
from pnp.paper.press import Deck, Face, Press
from pnp.paper.raster import rasterise
from pnp.paper.sheets import art_bleed
from pnp.paper.sizes import MM_PER_INCH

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
    bleed = art_bleed(replace(press.settings, format="shop"))
    faces = {f"card-{_spelt(face.key)}.png": face for face in deck.faces if face.copies}
    files = {name: _card_png(face.drawing, bleed) for name, face in faces.items()}
    rows = [("file", "quantity"), *((name, face.copies) for name, face in faces.items())]
    table = io.StringIO()
    csv.writer(table, lineterminator="\n").writerows(rows)
    return {**files, "back.png": _card_png(deck.back, bleed), "quantities.csv": table.getvalue().encode()}


def _spelt(key: str) -> str:
    """In ASCII, which every shop takes, and short enough for a file's name in any script."""
    quoted = quote(key, safe="")
    return quoted if len(quoted) <= _LONGEST_NAME else "xn--" + quote(key.encode("punycode"), safe="")


def tts_files(deck: Deck, press: Press, folder: Path) -> dict[str, bytes]:
    """Sheets with each distinct card once, the back, and deck.json, which looks for them in `folder`."""
    faces = [face for face in deck.faces if face.copies]
    files = {"back.png": _card_png(deck.back, 0)}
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
            card = {**_tts_object("Card", face.key), "CardID": key * 100 + slot, "CustomDeck": {str(key): sheet}}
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
    return _png(sheet, density(columns, rows) * MM_PER_INCH), columns, rows


def _card_png(card: Drawing, bleed: float) -> bytes:
    whole = Drawing(card.width + 2 * bleed, card.height + 2 * bleed, (place(card, bleed, bleed),))
    return _png(rasterise(whole, round(whole.width * _PIXELS_PER_MM), round(whole.height * _PIXELS_PER_MM)), _DPI)


def _png(image: Image.Image, dpi: float) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", dpi=(dpi, dpi))
    return file.getvalue()

"""The outlines of a sheet's cards for a cutting machine, as SVG and DXF. Both are in mm, on the whole page."""

import math
from collections.abc import Iterator, Sequence

from pnp.paper.area import Area
from pnp.paper.drawing import Outline, rectangle
from pnp.paper.sheets import MachineSheets
from pnp.paper.svg import path_data

_RADIUS = 3.0
# How DXF writes a quarter circle that turns to the left.
_BULGE = math.tan(math.pi / 8)
_MILLIMETRES = 4


def corner_radius(card: Area) -> float:
    return min(_RADIUS, card.width / 12, card.height / 12)


def rounded(card: Area) -> Outline:
    return rectangle(card.left, card.top, card.width, card.height, corner_radius(card))


def named_cuts(stem: str, sheets: MachineSheets) -> dict[str, tuple[Area, ...]]:
    """By the name of their files, without the ending, for a PDF with this stem."""
    return dict(zip((stem, f"{stem}-last"), sheets.cuts, strict=False))


def cut_files(stem: str, sheets: MachineSheets) -> dict[str, bytes]:
    return {
        f"{name}.{ending}": write(cards, sheets.registration.paper).encode()
        for name, cards in named_cuts(stem, sheets).items()
        for ending, write in (("svg", _svg), ("dxf", _dxf))
    }


def _svg(cards: Sequence[Area], paper: Area) -> str:
    width, height = f"{paper.width:g}", f"{paper.height:g}"
    size = f'width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}"'
    paths = [
        f'<path d="{path_data(rounded(card))}" fill="none" stroke="#ff0000" stroke-width="0.1"/>' for card in cards
    ]
    head = ['<?xml version="1.0" encoding="UTF-8"?>', f'<svg xmlns="http://www.w3.org/2000/svg" {size}>']
    return "\n".join([*head, *paths, "</svg>\n"])


def _dxf(cards: Sequence[Area], paper: Area) -> str:
    """Release 12, which needs no tables or handles. Its y runs up from the foot of the page."""
    header = [(9, "$ACADVER"), (1, "AC1009"), (9, "$INSUNITS"), (70, _MILLIMETRES)]
    header += [(9, "$LIMMIN"), (10, 0), (20, 0), (9, "$LIMMAX"), (10, paper.width), (20, paper.height)]
    groups = [(0, "SECTION"), (2, "HEADER"), *header, (0, "ENDSEC"), (0, "SECTION"), (2, "ENTITIES")]
    groups += [group for card in cards for group in _polyline(card, paper.height)]
    groups += [(0, "ENDSEC"), (0, "EOF")]
    return "".join(f"{code:>3}\r\n{f'{value:.6f}' if 10 <= code < 60 else value}\r\n" for code, value in groups)


def _polyline(card: Area, page_height: float) -> Iterator[tuple[int, object]]:
    """Closed, so that the blade goes round without lifting."""
    left, right, low, high = card.left, card.right, page_height - card.bottom, page_height - card.top
    radius, layer = corner_radius(card), (8, "0")
    corners = (
        ((right - radius, low), (right, low + radius)),
        ((right, high - radius), (right - radius, high)),
        ((left + radius, high), (left, high - radius)),
        ((left, low + radius), (left + radius, low)),
    )
    yield from ((0, "POLYLINE"), layer, (66, 1), (10, 0), (20, 0), (30, 0), (70, 1))
    for corner in corners:
        for (x, y), bulge in zip(corner, (_BULGE, 0), strict=True):
            yield from ((0, "VERTEX"), layer, (10, x), (20, y), (30, 0), (42, bulge))
    yield from ((0, "SEQEND"), layer)

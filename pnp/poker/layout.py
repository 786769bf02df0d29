"""Small drawings put beside and below one another."""

import math
from collections.abc import Iterable, Sequence
from statistics import median_high

from pnp.paper.column import stacked
from pnp.paper.drawing import Drawing, Figure, place, rectangle
from pnp.paper.lettering import numeral, numeral_width

RULE = "#9a9a9a"
_PADDING, _GUTTER = 1.1, 1.2


def scaled(drawing: Drawing, scale: float) -> Drawing:
    return Drawing(drawing.width * scale, drawing.height * scale, (place(drawing, scale=scale),))


def no_wider(drawing: Drawing, width: float) -> Drawing:
    return scaled(drawing, width / drawing.width) if drawing.width > width else drawing


def sign(text: str, height: float, colour: str) -> Drawing:
    width = numeral_width(text, height)
    return Drawing(width, height, (numeral(text, width / 2, height / 2, height, colour),))


def beside(parts: Iterable[Drawing], gap: float) -> Drawing:
    """From left to right in every language, with their middles level."""
    parts = list(parts)
    height = max(part.height for part in parts)
    shapes, x = [], 0.0
    for part in parts:
        shapes.append(place(part, x, (height - part.height) / 2))
        x += part.width + gap
    return Drawing(x - gap, height, tuple(shapes))


def above(top: Drawing, bottom: Drawing, gap: float) -> Drawing:
    """Centred on each other."""
    width = max(top.width, bottom.width)
    shapes = place(top, (width - top.width) / 2), place(bottom, (width - bottom.width) / 2, top.height + gap)
    return Drawing(width, top.height + gap + bottom.height, shapes)


def flowed(tiles: Sequence[Drawing], width: float, gaps: tuple[float, float], rtl: bool) -> Drawing:
    """In rows, like words. The gaps are across and down."""
    rows: list[list[Drawing]] = []
    used = math.inf
    for tile in (no_wider(tile, width) for tile in tiles):
        if used + tile.width > width + 0.001:
            rows.append([])
            used = 0
        rows[-1].append(tile)
        used += tile.width + gaps[0]
    blocks: list[Drawing | float] = []
    for row in rows:
        line = beside(row[::-1] if rtl else row, gaps[0])
        blocks += [gaps[1], Drawing(width, line.height, (place(line, width - line.width if rtl else 0),))]
    return stacked(blocks[1:], width)


def grid(tiles: Sequence[Drawing], width: float, rtl: bool, tint: str | None) -> Drawing:
    """Each tile in a cell, in columns as wide as most of them need. A wider tile spans several."""
    needs = [min(tile.width + 2 * _PADDING, width) for tile in tiles]
    usual = max(need for need in needs if need <= 1.2 * median_high(needs))
    pitch = (width + _GUTTER) / int((width + _GUTTER) / (usual + _GUTTER))
    spans = [math.ceil((need + _GUTTER) / pitch - 0.001) for need in needs]
    cells = [_cell(tile, span * pitch - _GUTTER, tint) for tile, span in zip(tiles, spans, strict=True)]
    return flowed(cells, width, (_GUTTER, _GUTTER), rtl)


def _cell(tile: Drawing, width: float, tint: str | None) -> Drawing:
    tile = no_wider(tile, width - 2 * _PADDING)
    height = tile.height + 2 * _PADDING
    ground = Figure(rectangle(0, 0, width, height, 1.6), tint, None if tint else RULE, 0.15)
    return Drawing(width, height, (ground, place(tile, (width - tile.width) / 2, _PADDING)))

"""The signs and cells of a chart's table."""

import math
from collections.abc import Sequence
from statistics import median_high

from pnp.paper.drawing import Drawing, Figure, place, rectangle
from pnp.paper.layout import flowed, no_wider
from pnp.paper.lettering import numeral, numeral_width

RULE = "#9a9a9a"
_PADDING, _GUTTER = 1.1, 1.2


def sign(text: str, height: float, colour: str) -> Drawing:
    width = numeral_width(text, height)
    return Drawing(width, height, (numeral(text, width / 2, height / 2, height, colour),))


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

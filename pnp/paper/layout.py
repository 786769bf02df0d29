"""Drawings scaled, and put beside or below one another, to make larger ones."""

from collections.abc import Iterable, Sequence

from pnp.paper.drawing import Drawing, Shape, place

# Lets drawings that were sized to fill a row share it, despite rounding.
_SLACK = 0.001


def scaled(drawing: Drawing, scale: float) -> Drawing:
    return Drawing(drawing.width * scale, drawing.height * scale, (place(drawing, scale=scale),))


def no_wider(drawing: Drawing, width: float) -> Drawing:
    return scaled(drawing, width / drawing.width) if drawing.width > width else drawing


def beside(drawings: Sequence[Drawing], gap: float, *, top: bool = False, rtl: bool = False) -> Drawing:
    """In a row, with their middles or their tops level. With `rtl`, the first is on the right."""
    height = max((drawing.height for drawing in drawings), default=0)
    shapes, x = [], 0.0
    for drawing in reversed(drawings) if rtl else drawings:
        shapes.append(place(drawing, x, 0 if top else (height - drawing.height) / 2))
        x += drawing.width + gap
    return Drawing(max(x - gap, 0), height, tuple(shapes))


def above(drawings: Sequence[Drawing], gap: float) -> Drawing:
    """In a column, centred."""
    width = max(drawing.width for drawing in drawings)
    shapes, y = [], 0.0
    for drawing in drawings:
        shapes.append(place(drawing, (width - drawing.width) / 2, y))
        y += drawing.height + gap
    return Drawing(width, y - gap, tuple(shapes))


def stacked(blocks: Iterable[Drawing | float], width: float) -> Drawing:
    """Blocks from the top down, along the left edge. A number is a gap."""
    shapes: list[Shape] = []
    y = 0.0
    for block in blocks:
        if isinstance(block, Drawing):
            shapes.append(place(block, 0, y))
        y += block.height if isinstance(block, Drawing) else block
    return Drawing(width, y, tuple(shapes))


def wrapped(drawings: Iterable[Drawing], gap: float, width: float) -> Drawing:
    """In centred rows from left to right, and only as wide as the widest of them."""
    return above([beside(row, gap, top=True) for row in _rows(drawings, gap, width)], gap)


def flowed(drawings: Iterable[Drawing], width: float, gaps: tuple[float, float], rtl: bool) -> Drawing:
    """In rows that start where lines of text do, like words. The gaps are across and down."""
    across, down = gaps
    blocks: list[Drawing | float] = []
    for row in _rows((no_wider(drawing, width) for drawing in drawings), across, width):
        line = beside(row, across, rtl=rtl)
        blocks += [down, Drawing(width, line.height, (place(line, width - line.width if rtl else 0),))]
    return stacked(blocks[1:], width)


def _rows(drawings: Iterable[Drawing], gap: float, width: float) -> list[list[Drawing]]:
    rows: list[list[Drawing]] = [[]]
    for drawing in drawings:
        if rows[-1] and sum(other.width + gap for other in rows[-1]) + drawing.width > width + _SLACK:
            rows.append([])
        rows[-1].append(drawing)
    return rows

"""Vector drawings as plain values. Lengths are in mm, y runs down, and colours are flat, as #rrggbb."""

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import TypeAlias

from pnp.text.shaping import Line

# A command (M, L, C or Z, as in SVG) with its coordinates.
Outline: TypeAlias = tuple[tuple[str, tuple[float, ...]], ...]
Matrix: TypeAlias = tuple[float, float, float, float, float, float]

IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
INK, MUTED, WHITE = "#1f2430", "#5b6270", "#ffffff"
# Where a Bézier curve's handles lie to pass for a quarter circle.
_HANDLE = 0.5523


@dataclass(frozen=True)
class Figure:
    """An outline, filled by the non-zero rule, stroked with round ends and joins, or both."""

    outline: Outline
    fill: str | None = None
    stroke: str | None = None
    width: float = 0.2
    dash: tuple[float, ...] = ()


@dataclass(frozen=True)
class Text:
    """One shaped line, from the left end of its baseline. `size` is the em."""

    line: Line
    x: float
    y: float
    size: float
    colour: str = INK


@dataclass(frozen=True)
class Picture:
    """A JPEG or PNG file's bytes, stretched over a box. Equal bytes are embedded once."""

    data: bytes
    x: float
    y: float
    width: float
    height: float
    # The user's file that it was made from.
    source: Path | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Group:
    """Shapes under a transform. The clip is in the shapes' own coordinates."""

    shapes: tuple["Shape", ...]
    matrix: Matrix = IDENTITY
    clip: Outline | None = None


@dataclass(frozen=True)
class Drawing:
    """Shapes in a box from (0, 0) to (width, height): a card, a paragraph or a page.

    One with a name is stored once per file, however often it is placed, and is clipped to its box plus `bleed`.
    """

    width: float
    height: float
    shapes: tuple["Shape", ...]
    name: str | None = None
    bleed: float = 0


Shape: TypeAlias = Figure | Text | Picture | Group | Drawing


def place(shapes: Shape | Iterable[Shape], x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> Group:
    """Scale, turn clockwise by degrees about the origin, then move the origin to (x, y)."""
    cos, sin = (round(part(math.radians(turn)), 12) * scale for part in (math.cos, math.sin))
    return Group(tuple(shapes) if isinstance(shapes, Iterable) else (shapes,), (cos, sin, -sin, cos, x, y))


def leaves(shapes: Iterable[Shape]) -> Iterator[Figure | Text | Picture]:
    """All that is painted, in order, without its transforms."""
    for shape in shapes:
        if isinstance(shape, Group | Drawing):
            yield from leaves(shape.shapes)
        else:
            yield shape


def mirrored(shapes: Iterable[Shape], axis: float = 0) -> Group:
    """Reflected in the vertical line x = axis."""
    return Group(tuple(shapes), (-1, 0, 0, 1, 2 * axis, 0))


@lru_cache(maxsize=2048)
def outline(path: str) -> Outline:
    """From SVG path data with the absolute commands M, L, Q, C and Z."""
    steps: list[tuple[str, tuple[float, ...]]] = []
    for command, text in re.findall(r"([MLQCZ])([^MLQCZ]*)", path):
        numbers = [float(number) for number in text.replace(",", " ").split()]
        size = {"M": 2, "L": 2, "Q": 4, "C": 6, "Z": 0}[command]
        if command == "Z":
            steps.append(("Z", ()))
        for at in range(0, len(numbers), size or 1):
            points = tuple(numbers[at : at + size])
            if command == "Q":
                steps.append(("C", _cubic(steps[-1][1][-2:], points)))
            else:
                steps.append(("L" if command == "M" and at else command, points))
    return tuple(steps)


def _cubic(start: tuple[float, ...], quadratic: tuple[float, ...]) -> tuple[float, ...]:
    (x0, y0), (cx, cy, x, y) = start, quadratic
    return ((x0 + 2 * cx) / 3, (y0 + 2 * cy) / 3, (x + 2 * cx) / 3, (y + 2 * cy) / 3, x, y)


def polyline(*points: tuple[float, float]) -> Outline:
    return tuple(("L" if at else "M", point) for at, point in enumerate(points))


def polygon(*points: tuple[float, float]) -> Outline:
    return (*polyline(*points), ("Z", ()))


def rectangle(x: float, y: float, width: float, height: float, radius: float = 0) -> Outline:
    right, bottom = x + width, y + height
    if not radius:
        return polygon((x, y), (right, y), (right, bottom), (x, bottom))
    gap = radius * (1 - _HANDLE)
    return (
        ("M", (x + radius, y)),
        ("L", (right - radius, y)),
        ("C", (right - gap, y, right, y + gap, right, y + radius)),
        ("L", (right, bottom - radius)),
        ("C", (right, bottom - gap, right - gap, bottom, right - radius, bottom)),
        ("L", (x + radius, bottom)),
        ("C", (x + gap, bottom, x, bottom - gap, x, bottom - radius)),
        ("L", (x, y + radius)),
        ("C", (x, y + gap, x + gap, y, x + radius, y)),
        ("Z", ()),
    )


def ellipse(x: float, y: float, rx: float, ry: float) -> Outline:
    hx, hy = rx * _HANDLE, ry * _HANDLE
    return (
        ("M", (x + rx, y)),
        ("C", (x + rx, y + hy, x + hx, y + ry, x, y + ry)),
        ("C", (x - hx, y + ry, x - rx, y + hy, x - rx, y)),
        ("C", (x - rx, y - hy, x - hx, y - ry, x, y - ry)),
        ("C", (x + hx, y - ry, x + rx, y - hy, x + rx, y)),
        ("Z", ()),
    )


def circle(x: float, y: float, radius: float) -> Outline:
    return ellipse(x, y, radius, radius)

"""Outlines by symmetry and repetition."""

import math
from collections.abc import Iterator
from itertools import pairwise, product

from pnp.paper.drawing import Outline, outline, polygon


def moved(shape: Outline, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> Outline:
    """As `place` moves shapes, but giving an outline that can be joined to others."""
    factor = scale * complex(math.cos(math.radians(turn)), math.sin(math.radians(turn)))
    steps = []
    for command, numbers in shape:
        points = (complex(*numbers[at : at + 2]) * factor for at in range(0, len(numbers), 2))
        steps.append((command, tuple(part for point in points for part in (point.real + x, point.imag + y))))
    return tuple(steps)


def flipped(shape: Outline) -> Outline:
    """Reflected in x = 0."""
    return tuple(
        (command, tuple(number if at % 2 else -number for at, number in enumerate(numbers)))
        for command, numbers in shape
    )


def backwards(shape: Outline) -> Outline:
    """One contour, run from its end to its start. Inside another, it makes a hole."""
    steps = [step for step in shape if step[0] != "Z"]
    back = [
        (command, (*numbers[2:4], *numbers[:2], *before[-2:]) if command == "C" else before[-2:])
        for (_, before), (command, numbers) in pairwise(steps)
    ]
    return (("M", steps[-1][1][-2:]), *reversed(back))


def pair(path: str) -> Outline:
    """A shape and its mirror image."""
    half = outline(path)
    return half + flipped(half)


def whole(path: str) -> Outline:
    """A closed symmetrical shape, from the half that starts and ends on x = 0."""
    half = outline(path)
    return (*half, *backwards(flipped(half))[1:], ("Z", ()))


def rosette(petal: Outline, count: int) -> Outline:
    return tuple(step for at in range(count) for step in moved(petal, turn=360 * at / count))


def lattice(reach_x: float, reach_y: float, across: float, down: float) -> Iterator[tuple[int, int, float, float]]:
    """The column, row, x and y of each point of a grid about (0, 0) that reaches at least this far."""
    columns, rows = math.ceil(reach_x / across), math.ceil(reach_y / down)
    for row, column in product(range(-rows, rows + 1), range(-columns, columns + 1)):
        yield column, row, column * across, row * down


def polar(radius: float, degrees: float) -> tuple[float, float]:
    """Clockwise from straight up."""
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def star(points: int, outer: float, inner: float) -> Outline:
    return polygon(*(polar(inner if at % 2 else outer, 180 * at / points) for at in range(2 * points)))

"""What pictograms are cut from: flat parts that lie on each other, and have a role in place of a colour."""

import cmath
import math
from typing import Literal, NamedTuple, TypeAlias

from pnp.paper.drawing import Outline, circle, outline, polygon, polyline, rectangle
from pnp.paper.outlines import flipped, moved, polar, whole

# The first four are bodies with an edge. A detail or a shine lies on a body, and a flourish beside it.
Role: TypeAlias = Literal["main", "accent", "ice", "paper", "detail", "shine", "flourish"]


class Part(NamedTuple):
    """An area and a thick line, which share one edge."""

    role: Role
    area: Outline = ()
    line: Outline = ()
    thickness: float = 0


def area(role: Role, shape: Outline | str) -> Part:
    return Part(role, outline(shape) if isinstance(shape, str) else shape)


def line(role: Role, shape: Outline | str, thickness: float = 3.5) -> Part:
    return Part(role, (), outline(shape) if isinstance(shape, str) else shape, thickness)


def put(parts: list[Part], x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> list[Part]:
    """As `place`, except that edges keep their weight."""
    return [
        Part(role, moved(filled, x, y, scale, turn), moved(stroked, x, y, scale, turn), thickness * scale)
        for role, filled, stroked, thickness in parts
    ]


def reflected(parts: list[Part]) -> list[Part]:
    return [part._replace(area=flipped(part.area), line=flipped(part.line)) for part in parts]


def arrow(role: Role, path: Outline | str, thickness: float = 10) -> Part:
    """Along a path, with its head beyond the end."""
    shaft = outline(path) if isinstance(path, str) else path
    numbers = [number for _, step in shaft for number in step]
    end = complex(*numbers[-2:])
    heading = math.degrees(cmath.phase(end - complex(*numbers[-4:-2])))
    head = polygon((0, -1.25), (1.6, 0), (0, 1.25))
    return Part(role, moved(head, end.real, end.imag, thickness, heading), shaft, thickness)


def arc(radius: float, start: int, end: int) -> Outline:
    """Clockwise, in degrees from straight up. It ends a little inwards, so that an arrow's head follows the curve."""
    x, y = polar(radius, end)
    dx, dy = polar(0.1, end + 102)
    return polyline(*(polar(radius, degrees) for degrees in range(start, end, 5)), (x, y), (x + dx, y + dy))


def card(role: Role, x: float, y: float, scale: float = 1, turn: float = 0) -> list[Part]:
    """30 × 42, with a diamond on it."""
    pip = area("main" if role == "paper" else "paper", whole("M0 -9 L6 0 L0 9"))
    return put([area(role, rectangle(-15, -21, 30, 42, 4)), pip], x, y, scale, turn)


def pawn(role: Role, x: float, y: float, scale: float = 1, turn: float = 0) -> list[Part]:
    """32 × 50."""
    body = area(role, whole("M0 -6 L5 -6 Q6 10 15 18 Q18 25 12 25 L0 25"))
    return put([body, area(role, circle(0, -14, 11)), line("shine", "M-6 -15 Q-6 -20 -1 -20", 2.5)], x, y, scale, turn)


def cube(role: Role, x: float, y: float, scale: float = 1, turn: float = 0, glum: bool = False) -> list[Part]:
    """An ice cube with a face, 40 across."""
    mouth = "M-6 10 Q0 3 6 10" if glum else "M-7 6 Q0 14 7 6"
    eyes = area("detail", circle(-8, -4, 3.2) + circle(8, -4, 3.2))
    return put([area(role, rectangle(-20, -20, 40, 40, 8)), eyes, line("detail", mouth)], x, y, scale, turn)


def sparkle(x: float, y: float, radius: float) -> Part:
    return area("flourish", moved(whole("M0 -1 Q0.15 -0.15 1 0 Q0.15 0.15 0 1"), x, y, radius))

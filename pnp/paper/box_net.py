"""The flat shape of a tuck box: its panels, cuts and folds."""

from typing import Literal, NamedTuple, TypeAlias

from pnp.paper.area import Area
from pnp.paper.drawing import Outline, outline, polygon
from pnp.paper.marks import Segment

Wall: TypeAlias = Literal["back", "side", "front"]
Role: TypeAlias = Literal["back", "side", "front", "lid", "base"]

# The walls of each piece, from left to right. Each piece starts with a tab, which is glued inside a side.
ONE_PIECE: tuple[tuple[Wall, ...], ...] = (("back", "side", "front", "side"),)
TWO_PIECES: tuple[tuple[Wall, ...], ...] = (("back", "side"), ("front", "side"))


class Inside(NamedTuple):
    width: float
    height: float
    depth: float


class Net(NamedTuple):
    """One piece, in a box from (0, 0) to (width, height)."""

    width: float
    height: float
    cut: Outline
    folds: tuple[Segment, ...]
    # What shows on the finished box.
    panels: tuple[tuple[Role, Area], ...]
    glue: tuple[tuple[Outline, Area], ...]


def net(inside: Inside, walls: tuple[Wall, ...]) -> Net:
    """The lid hinges on the back and tucks in behind the front. The base is glued shut, so that no card falls out."""
    depth = inside.depth
    tab, tuck = min(11, depth - 1), min(15, inside.height / 4)
    dust = min(depth, 0.4 * inside.width)
    top = depth + tuck if "back" in walls else dust
    bottom = top + inside.height
    slant = min(2.5, depth / 4)
    tab_points = ((tab, bottom), (0, bottom - 2 * slant), (0, top + 2 * slant), (tab, top))
    glue = [(polygon(*tab_points), Area(0, top, tab, bottom))]
    panels: list[tuple[Role, Area]] = []
    folds: list[Segment] = []
    upper, lower = "", ""
    left = tab
    for wall in walls:
        right = left + (depth if wall == "side" else inside.width)
        panels.append((wall, Area(left, top, right, bottom)))
        folds += [((left, top), (left, bottom)), ((left, bottom), (right, bottom))]
        if wall == "side":
            upper += _path(_flap(left, right, top, -dust, slant))
            under = _flap(right, left, bottom, dust, -slant)
            folds.append(((left, top), (right, top)))
        elif wall == "back":
            upper += _lid(left, right, tuck, top)
            under = _flap(right, left, bottom, depth - 1, -slant / 2)
            folds += [((left, top), (right, top)), ((left, tuck), (right, tuck))]
            panels.append(("lid", Area(left, tuck, right, top)))
            glue.append((polygon(*under), Area(left, bottom, right, bottom + depth - 1)))
        else:
            upper += _thumb_notch(left, right, top)
            under = _flap(right, left, bottom, depth, 0)
            panels.append(("base", Area(left, bottom, right, bottom + depth)))
        lower = _path(under) + lower
        left = right
    cut = outline(f"M{tab:f} {top:f}{upper}{lower}{_path(tab_points[1:])}Z")
    return Net(left, bottom + depth, cut, tuple(folds), tuple(panels), tuple(glue))


def _flap(start: float, end: float, y: float, reach: float, slant: float) -> tuple[tuple[float, float], ...]:
    return (start, y), (start + slant, y + reach), (end - slant, y + reach), (end, y)


def _path(points: tuple[tuple[float, float], ...]) -> str:
    return "".join(f"L{x:f} {y:f}" for x, y in points)


def _lid(left: float, right: float, tuck: float, top: float) -> str:
    """The tongue is a little narrower than the lid, to slide in between the sides."""
    start, end, radius = left + 0.5, right - 0.5, min(0.8 * tuck, (right - left) / 3)
    return (
        _path(((left, tuck), (start, tuck), (start, radius)))
        + f"Q{start:f} 0 {start + radius:f} 0L{end - radius:f} 0Q{end:f} 0 {end:f} {radius:f}"
        + _path(((end, tuck), (right, tuck), (right, top)))
    )


def _thumb_notch(left: float, right: float, top: float) -> str:
    start, end = (left + share * (right - left) for share in (0.37, 0.63))
    low = top + 0.11 * (right - left)
    return f"L{start:f} {top:f}C{start + 1:f} {low:f} {end - 1:f} {low:f} {end:f} {top:f}L{right:f} {top:f}"

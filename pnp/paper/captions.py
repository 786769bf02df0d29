"""The ruler and the footer of a sheet to cut, in whatever strips its cards leave free."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from pnp.paper.area import ROUNDING, Area, centred, true_area
from pnp.paper.colour import BLACK
from pnp.paper.drawing import Drawing, Shape
from pnp.paper.lettering import label
from pnp.paper.marks import CROSS_ARM, MARK_LENGTH, ruler
from pnp.paper.press import Press
from pnp.paper.settings import PrintSettings

STRIP = 3.0
_TEXT = 2.3
_BASELINE = 2.3
# Keeps the words from the cards and their cut marks.
_GAP = 0.6
_SHORTEST = 20.0


class Strip(NamedTuple):
    area: Area
    # The side of the cards on which it lies, as a field of `Area`.
    side: str

    @property
    def length(self) -> float:
        return max(self.area.width, self.area.height)

    def holding(self, shapes: Sequence[Shape]) -> Shape:
        turn = {"left": 270, "right": 90}.get(self.side, 0)
        return centred(Drawing(self.length, STRIP, tuple(shapes)), self.area, turn)


def shift_for_strip(used: Area, printable: Area) -> tuple[float, float]:
    """How far to move centred cards so that two strips that are too thin become one that is not."""
    across, down = (printable.width - used.width) / 2, (printable.height - used.height) / 2
    depth = max(across, down)
    if not STRIP / 2 <= depth < STRIP + _GAP:
        return 0, 0
    shift = min(depth, STRIP + CROSS_ARM - depth)
    return (-shift, 0) if across > down else (0, -shift)


def free_strips(used: Area, settings: PrintSettings) -> list[Strip]:
    """Up to two strips beside what is used. They lie in the margin only if there is no room inside it."""
    printable = true_area(settings, settings.margin)
    if printable.width > STRIP and (strips := _strips(used, printable, printable, MARK_LENGTH + _GAP)):
        return strips
    return _strips(used, true_area(settings, 0), printable, _GAP)


def _strips(used: Area, limit: Area, printable: Area, distance: float) -> list[Strip]:
    depths = {
        "bottom": limit.bottom - used.bottom,
        "top": used.top - limit.top,
        "right": limit.right - used.right,
        "left": used.left - limit.left,
    }

    def strip(side: str) -> Strip:
        outer = used.grown(min(depths[side], distance + STRIP))
        inner = outer.grown(-STRIP)
        areas = {
            "bottom": printable._replace(top=inner.bottom, bottom=outer.bottom),
            "top": printable._replace(top=outer.top, bottom=inner.top),
            "right": printable._replace(left=inner.right, right=outer.right),
            "left": printable._replace(left=outer.left, right=inner.left),
        }
        return Strip(areas[side], side)

    # Level text reads best, so the sides are used only when they are really the roomier.
    sides = max(
        (("bottom", "top"), ("right", "left")),
        key=lambda pair: round(min(max(depths[side] for side in pair), distance + STRIP), 3),
    )
    return [strip(side) for side in sides if depths[side] + ROUNDING >= STRIP]


def clear_of(strips: Sequence[Strip], area: Area) -> Area:
    """The part of an area on the cards' side of the strips."""
    facing = {"bottom": "top", "top": "bottom", "right": "left", "left": "right"}
    return area.within(area._replace(**{strip.side: getattr(strip.area, facing[strip.side]) for strip in strips}))


def kept_within(strips: Sequence[Strip], area: Area) -> list[Strip]:
    """Shortened at their ends to lie beside this area. One that would hold too little is dropped."""
    level, upright = {"left": area.left, "right": area.right}, {"top": area.top, "bottom": area.bottom}
    shortened = (
        Strip(one.within(one._replace(**(level if side in upright else upright))), side) for one, side in strips
    )
    return [strip for strip in shortened if strip.length >= _SHORTEST]


def sheet_number(press: Press, number: int, total: int) -> str:
    return press.language.gettext("Sheet {number} of {total}", number=number, total=total)


def footer_caption(press: Press, strips: Sequence[Strip], *parts: str) -> list[Shape]:
    return [strip.holding([_footer(press, parts, 0, strip.length)]) for strip in strips[:1]]


def captions(press: Press, strips: Sequence[Strip], *parts: str) -> list[Shape]:
    """The footer with these parts, and the ruler: in a strip each, or sharing one."""
    if len(strips) == 2:
        return [*footer_caption(press, strips, *parts), strips[1].holding(_scale_check(press, strips[1].length))]
    return [
        strip.holding(
            [*_scale_check(press, 0.6 * strip.length), _footer(press, parts, 0.6 * strip.length, strip.length)]
        )
        for strip in strips
    ]


def _footer(press: Press, parts: Sequence[str], start: float, end: float) -> Shape:
    room = 0.96 * (end - start)
    words = press.footer(*filter(None, [press.printed_code, *parts]))
    return label(press.language, words, (start + end) / 2, _BASELINE, _TEXT, align="centre", room=room, colour=BLACK)


def _scale_check(press: Press, room: float) -> list[Shape]:
    length = next((length for length in (100, 50, 20) if length <= 0.56 * room), 10)
    language = press.language
    words = language.gettext("Print at 100%. This ruler must measure {length} mm.", length=length)
    text = label(language, words, 0, _BASELINE, _TEXT, room=max(room - length - 4, 1), colour=BLACK)
    text_width = text.line.width * text.size
    start = (room - length - 2 - text_width) / 2
    text_x, ruler_x = (start, start + text_width + 2) if language.rtl else (start + length + 2, start)
    return [ruler(ruler_x, STRIP - 0.4, length, STRIP - 0.8), replace(text, x=text_x)]

"""What stands beside the track. Each figure is at most 50 units wide and high, and stands on (0, 0)."""

from pnp.games.cool_runnings.art.brush import DEEP_ICE, FLAME, FROST, ICE, NAVY, SUN, Brush
from pnp.paper.drawing import WHITE, Shape, circle, ellipse, place, rectangle
from pnp.paper.lettering import numeral

_PINE, _SLATE = "#6fcfb0", "#4a6290"


def _snow(brush: Brush) -> Shape:
    return brush.line("M-23 1 Q-12 -1.5 0 0.5 Q12 2 23 0", DEEP_ICE)


def firs(brush: Brush) -> list[Shape]:
    fir = [
        brush.line("M0 0 L0 -6", NAVY, 2.4),
        brush.body("M0 -30 L12 -5 Q0 -2 -12 -5 Z", _PINE),
        brush.body("M0 -34 L9.5 -15 Q0 -12 -9.5 -15 Z", _PINE),
        brush.body("M0 -39 L6.5 -25 L3 -26.5 L0 -23.5 L-3 -26.5 L-6.5 -25 Z", WHITE),
    ]
    return [_snow(brush), place(fir, 11, 0, 0.72), place(fir, -8, 0)]


def peaks(brush: Brush) -> list[Shape]:
    peak = [
        brush.body("M-17 0 L0 -32 L17 0 Z", ICE),
        brush.body("M0 -32 L7 -19 L3 -21 L0 -16 L-3 -21 L-7 -19 Z", WHITE),
    ]
    sun = brush.body(circle(13, -29, 5.5), SUN)
    return [sun, place(peak, 11, 0, 0.72), place(peak, -6, 0)]


def penguin(brush: Brush) -> list[Shape]:
    return [
        _snow(brush),
        brush.line("M17 -20 L19 -44"),
        brush.body("M19 -44 L7 -40 L18.3 -35 Z", FLAME),
        brush.body("M8 -22 Q15 -24 18 -29 Q19 -19 10 -14 Z M-9 -23 Q-18 -17 -17 -9 Q-12 -12 -9 -15 Z", _SLATE),
        brush.body("M0 -36 C13 -36 16 -1 0 -1 C-16 -1 -13 -36 0 -36 Z", _SLATE),
        brush.body("M0 -28 C7 -37 14 -3 0 -3 C-14 -3 -7 -37 0 -28 Z", WHITE),
        *(brush.body(ellipse(x, -1, 4, 1.8), SUN) for x in (-5, 5)),
        *(brush.solid(circle(x, -24.5, 1.1)) for x in (-3.2, 3.2)),
        brush.body("M-2.4 -22 L2.4 -22 L0 -18.5 Z", SUN),
    ]


def igloo(brush: Brush) -> list[Shape]:
    joints = "M-19 -8 L19 -8 M-15 -16 L15 -16 M-6 -16 L-5 -22 M6 -16 L5 -22 M-11 -8 L-10 -16 M11 -8 L10 -16"
    return [
        brush.body("M-21 0 C-20 -31 20 -31 21 0 Z", FROST),
        brush.line(joints + " M-15 0 L-14.5 -8 M15 0 L14.5 -8", DEEP_ICE),
        brush.body("M-9 0 C-9 -19 9 -19 9 0 Z", WHITE),
        brush.body("M-5 0 C-5 -13 5 -13 5 0 Z", _SLATE),
    ]


def snowman(brush: Brush) -> list[Shape]:
    return [
        _snow(brush),
        brush.line("M-9 -17 L-20 -26 M-16 -23 L-21 -21 M9 -17 L20 -28 M16 -24 L21 -23"),
        brush.body(ellipse(0, -11, 12, 11), WHITE),
        brush.body(circle(0, -28, 8), WHITE),
        brush.body("M-7 -23 Q0 -20 7 -23 L7.5 -20 L8 -11 L4 -11 L3.5 -18.5 Q-3 -17.5 -7.5 -20 Z", _PINE),
        brush.body("M-8 -34 L-5 -34 L-5 -43 L5 -43 L5 -34 L8 -34 Z", _SLATE),
        brush.body("M0 -28.5 L8 -26.5 L0 -25.5 Z", FLAME),
        *(brush.solid(circle(x, y, 0.9)) for x, y in ((-3, -30), (3, -30), (-1, -13), (-1, -8))),
    ]


def signpost(brush: Brush, number: int) -> list[Shape]:
    """A tile's number, on a board that points along the track."""
    return [
        _snow(brush),
        brush.body(rectangle(-3, -32, 4, 32, 1), ICE),
        brush.body("M-15 -29 L10 -29 L18 -20.5 L10 -12 L-15 -12 Z", WHITE),
        numeral(str(number), -1, -20.5, 9, brush.tone(NAVY)),
    ]


def cup(brush: Brush) -> list[Shape]:
    return [
        *brush.tube("M-10 -36 C-23 -38 -20 -22 -7 -21 M10 -36 C23 -38 20 -22 7 -21", SUN, 2.6),
        brush.body(
            "M-13 -41 L13 -41 C13 -24 8 -18 2.5 -16 Q2 -8 7 -6 L-7 -6 Q-2 -8 -2.5 -16 C-8 -18 -13 -24 -13 -41 Z", SUN
        ),
        brush.body(rectangle(-11, -6, 22, 6, 1), _SLATE),
        numeral("1", 0, -30, 10, brush.tone(NAVY)),
    ]


SIGHTS = (penguin, peaks, snowman, firs, igloo)

"""Each pictogram's parts, from the back to the front, by the verb of its step."""

from collections.abc import Callable
from itertools import product

from pnp.paper.drawing import circle, outline, polygon, rectangle
from pnp.paper.outlines import moved, pair, rosette, star, whole
from pnp.paper.pictograms.parts import Part, Role, arc, area, arrow, card, cube, line, pawn, put, reflected, sparkle

ACROSS = 100
# For a card that has only a text, for a new attack, and for a move back.
TEXT, ATTACK, BACKWARDS = "text", "attack", "move back"


def _draw() -> list[Part]:
    plus = rectangle(-19, -6.5, 38, 13, 2) + rectangle(-6.5, -19, 13, 38, 2)
    return [*card("paper", -17, 3, 1.2, -16), *card("main", -2, -7, 1.3, 4), area("accent", moved(plus, 21, 18))]


def _discard() -> list[Part]:
    return [
        *card("paper", 7, -20, 1, 22),
        area("main", whole("M0 0 L24 0 L20 36 Q19.5 40 15 40 L0 40")),
        line("detail", "M-11 13 L-10 32 M0 13 L0 32 M11 13 L10 32", 4),
        area("accent", rectangle(-30, -4, 60, 9, 4)),
        line("flourish", "M-19 -31 Q-24 -23 -23 -14 M-29 -26 Q-32 -21 -32 -15"),
    ]


def _score() -> list[Part]:
    shape = moved(star(5, 41, 22), y=2)
    return [
        Part("accent", shape, shape, 6),
        area("main", moved(star(5, 19, 10), y=2)),
        *(sparkle(x, y, radius) for x, y, radius in ((-27, -29, 8), (28, -28, 6), (0, 41, 6))),
    ]


def _skip() -> list[Part]:
    return [*pawn("accent", -2, 18, 0.98), arrow("main", "M-37 12 C-40 -44 27 -46 32 -2", 11)]


def _drop() -> list[Part]:
    tear = "L3 -17 L-6 -6 L5 5 L-4 16 L1 30"
    left = area("main", f"M-2 -30 {tear} L-17 30 Q-22 30 -22 25 L-22 -25 Q-22 -30 -17 -30 Z")
    right = area("accent", f"M-2 -30 {tear} L17 30 Q22 30 22 25 L22 -25 Q22 -30 17 -30 Z")
    return [
        *put([left], -10, 3, 1, -15),
        *put([right], 10, 6, 1, 17),
        line("flourish", "M0 -45 L0 -34 M-13 -42 L-9 -34 M13 -42 L9 -34"),
    ]


def _give() -> list[Part]:
    return [
        area("accent", pair("M0 -17 C6 -44 32 -36 21 -21 Q16 -16 0 -17 Z")),
        area("main", rectangle(-27, -2, 54, 37, 4)),
        area("main", rectangle(-33, -16, 66, 15, 3)),
        area("accent", rectangle(-6, -16, 12, 51)),
    ]


def _take() -> list[Part]:
    fingers = outline("M-13 -14 L-16 6 M-1 -14 L-2 11 M11 -14 L12 7 M14 -20 Q24 -16 27 -7")
    hand = [
        Part("main", rectangle(-19, -32, 37, 28, 11), fingers, 11.5),
        line("detail", "M-8 -7 L-9 5 M5 -7 L5 6", 2.6),
        area("paper", rectangle(-17, -42, 33, 11, 3)),
    ]
    held = [area("accent", rectangle(-18, -4, 34, 45, 4)), area("paper", whole("M0 19 L5.5 27 L0 35"))]
    tug = line("flourish", "M-30 8 L-30 26 M28 12 L28 28")
    return put([*held, *put(hand, 0, -7, 0.9), tug], 0, 1, 1, 24)


def _swap() -> list[Part]:
    def thrown(role: Role) -> list[Part]:
        return [arrow(role, "M-8 -21 L20 -21", 11), *card(role, -20, -18, 0.86, -8)]

    return [*thrown("main"), *put(thrown("accent"), turn=180)]


def _rotate() -> list[Part]:
    arrows = [arrow("main", arc(36, start, start + 70), 9) for start in (-50, 70, 190)]
    return [*arrows, *card("accent", 0, 0, 0.85, 10)]


def _exchange() -> list[Part]:
    row = [area("main" if x else "accent", rectangle(x - 9.5, 6, 19, 26, 3)) for x in (-26, 0, 26)]
    return [*row, arrow("accent", "M-15 -6 L-15 -26"), arrow("paper", "M15 -36 L15 -17")]


def _again() -> list[Part]:
    play = polygon((-7, -11), (13, 1), (-7, 13))
    return [arrow("main", arc(31, 55, 350), 13), Part("accent", play, play, 4)]


def _reverse() -> list[Part]:
    return [
        arrow("main", "M-25 26 L8 26 C44 26 44 -19 8 -19 L-14 -19", 16),
        line("shine", "M12 -20 Q24 -19 29 -10"),
        line("flourish", "M-28 9 L6 9 M-8 1 L11 1"),
    ]


def _invert() -> list[Part]:
    shape = whole("M0 -40 L22 -12 L11 -12 L11 32 L0 32")
    up = [area("main", shape), line("shine", "M-5 5 L1 0 L1 22", 5)]
    nine = line("detail", circle(0, -15, 5.4) + outline("M5.4 -15 Q6 1 -4 1"), 4.4)
    return [*put(up, -19), *put([area("accent", shape)], 19, 0, 1, 180), *put([nine], 19)]


def _refresh() -> list[Part]:
    broom = [
        line("main", "M0 -44 L0 -4", 8),
        area("accent", whole("M0 4 L13 4 Q21 18 23 37 Q12 41 0 41")),
        line("detail", "M-9 23 L-11 40 M0 20 L0 40 M9 23 L11 40", 3),
        area("main", rectangle(-15, -6, 30, 11, 4)),
    ]
    return [*put(broom, 0, 0, 1, 35), sparkle(-24, -22, 13), sparkle(-5, -36, 7), sparkle(30, 16, 10)]


def _protect() -> list[Part]:
    return [
        line("accent", "M-17 -6 L-17 -19 C-17 -44 17 -44 17 -19 L17 -6", 10),
        area("main", rectangle(-30, -9, 60, 45, 9)),
        Part("detail", circle(0, 8, 7), outline("M0 10 L0 23"), 6.5),
        line("shine", "M-23 10 L-23 2 Q-23 -2 -19 -2"),
    ]


def _block() -> list[Part]:
    shield = whole("M0 -43 Q15 -31 34 -30 C37 6 26 32 0 45")
    return [
        area("main", shield),
        area("accent", moved(whole("M0 -23 Q4 -4 20 0 Q4 4 0 25"), y=-2)),
        line("shine", "M-27 -8 L-27 -23 L-19 -24"),
    ]


def _forbid() -> list[Part]:
    return [*card("paper", 0, 0, 1.05, 8), line("main", circle(0, 0, 39) + outline("M-27 -27 L27 27"), 11)]


def _end() -> list[Part]:
    squares = [rectangle(15 * x, 14 * y, 15, 14) for x, y in product(range(4), range(3)) if (x + y) % 2]
    flag = [area("paper", rectangle(0, 0, 60, 42)), area("detail", sum(squares, ()))]
    return put(
        [*put(flag, -24, -27), line("main", "M-28 -30 L-28 38", 9), area("accent", circle(-28, -32, 7))],
        0,
        -2,
        0.95,
        -10,
    )


def _move() -> list[Part]:
    return [
        *pawn("accent", -2, -17, 0.98, 12),
        arrow("main", "M-31 23 L15 23", 14),
        line("flourish", "M-38 -20 L-21 -20 M-42 -8 L-25 -8"),
    ]


def _suffer() -> list[Part]:
    bolt = area("accent", "M14 -44 L-10 -12 L3 -10 L-6 12 L30 -19 L15 -22 L30 -35 Z")
    return [
        *cube("ice", -11, 19, 1, -12, glum=True),
        *put([bolt._replace(role="main")], 5, -7, 0.86),
        line("flourish", "M-26 -14 L-33 -22 M24 8 L36 7 M24 20 L33 26"),
    ]


def _trade_places() -> list[Part]:
    head = arrow("paper", "M0 -28 L16 -28", 9)
    (other,) = reflected([head])
    both = Part("paper", head.area + other.area, head.line + other.line, head.thickness)
    return [*pawn("main", -21, 13, 0.9), *pawn("accent", 21, 13, 0.9), both]


def _trade_cubes() -> list[Part]:
    over = [arrow("main", "M-22 -25 Q-4 -42 14 -32", 8)]
    return [*cube("ice", -23, 1, 0.88, -8), *cube("ice", 23, -1, 0.88, 8), *over, *put(over, turn=180)]


def _melt() -> list[Part]:
    puddle = "M-26 18 C-44 18 -42 32 -26 32 C-22 42 14 43 20 34 C40 34 42 19 22 18 Z"
    sun = moved(star(10, 22, 14), 17, -21)
    return [area("accent", sun), area("ice", puddle), *cube("ice", -8, 6, 1, -10, glum=True)]


def _freeze() -> list[Part]:
    arm = outline("M0 0 L0 -42 M-11 -35 L0 -25 L11 -35")
    return [line("ice", rosette(arm, 6), 7), area("main", star(6, 13, 8))]


def _text() -> list[Part]:
    bubble = "M0 -37 C54 -37 54 27 0 27 L-6 27 Q-16 38 -29 37 Q-22 31 -22 23 C-52 10 -46 -37 0 -37 Z"
    return [
        area("main", bubble),
        area("paper", whole("M0 -26 Q7 -26 6.5 -20 L4 0 L0 0")),
        area("paper", circle(0, 13, 5)),
    ]


def _attack() -> list[Part]:
    flame = (
        "M2 -46 C6 -30 20 -26 20 -10 Q26 -14 26 -22 C44 4 34 42 0 42 "
        "C-34 42 -42 10 -25 -14 Q-23 -6 -18 -4 C-22 -24 -6 -30 2 -46 Z"
    )
    return [area("main", flame), area("accent", "M1 -6 C4 6 16 10 16 21 C16 38 -16 38 -16 21 C-16 10 -4 8 1 -6 Z")]


SCENES: dict[str, Callable[[], list[Part]]] = {
    "draw": _draw,
    "discard": _discard,
    "score": _score,
    "skip": _skip,
    "drop": _drop,
    "give": _give,
    "take": _take,
    "swap": _swap,
    "rotate": _rotate,
    "exchange": _exchange,
    "again": _again,
    "reverse": _reverse,
    "invert": _invert,
    "refresh": _refresh,
    "protect": _protect,
    "block": _block,
    "forbid": _forbid,
    "end": _end,
    "move": _move,
    "suffer": _suffer,
    "trade places": _trade_places,
    "trade cubes": _trade_cubes,
    "melt": _melt,
    "freeze": _freeze,
    BACKWARDS: lambda: reflected(_move()),
    TEXT: _text,
    ATTACK: _attack,
}

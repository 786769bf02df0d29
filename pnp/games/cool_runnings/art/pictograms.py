"""The seven attacks, and any new one, each a scene 100 units square."""

from collections.abc import Callable

from pnp.games.cool_runnings.art.brush import FLAME, ICE, NAVY, SUN, WATER, Brush, colour_of
from pnp.games.cool_runnings.art.cube import cube, drop
from pnp.paper import pictograms
from pnp.paper.colour import legible, toned
from pnp.paper.drawing import WHITE, Drawing, Shape, circle, ellipse, mirrored, place, rectangle
from pnp.paper.settings import Ink

SIDE = 100


def pictogram(attack: str, ink: Ink, colour: str | None = None) -> Drawing:
    """Square, on no ground. It has no name, so it can be part of a card. A new attack needs its colour."""
    # A theme's colour may be so dark that it would swallow the outlines.
    shade = legible(colour or colour_of(attack, {}), NAVY, 2.2)
    return Drawing(SIDE, SIDE, tuple(_SCENES.get(attack, _new_attack)(Brush(ink), shade)))


def _rub(brush: Brush, colour: str) -> list[Shape]:
    fingers = [shape for y in (25, 16, 7, -2) for shape in brush.tube(f"M5 {y} L{20 - y / 6} {y}", colour, 9.5)]
    hand = [
        brush.body(
            "M-20 0 C-16 -6 -14 -12 -14 -20 L-14 -32 C-14 -44 4 -44 4 -32 L4 -7 L12 -6 L12 29 L-6 29 Q-14 29 -20 25 Z",
            colour,
        ),
        *fingers,
        brush.body("M-9.5 -26 L-9.5 -32 C-9.5 -38 -0.5 -38 -0.5 -32 L-0.5 -26 Q-5 -24 -9.5 -26 Z", WHITE),
        brush.line("M-9 -17 L-2 -17", brush.edge(colour), 0.6),
        brush.body(rectangle(-27, -3, 9, 31, 3), WHITE),
    ]
    return [
        place(cube(brush, "tickled"), 36, 72, 1.08, -6),
        place(mirrored(hand), 67, 34, 1, -112),
        brush.line(
            "M6 26 L13 24 L19 16 L25 23 L30 12 L36 17 L43 14 M10 19 L5 26 L13 30 M36 10 L44 14 L40 21", FLAME, 1.4
        ),
        brush.line("M4 43 L10 46 M15 37 L19 41", FLAME, 1.2),
        drop(brush, 73, 78, 1, -50),
        drop(brush, 85, 88, 0.8, -60),
    ]


def _squeeze(brush: Brush, colour: str) -> list[Shape]:
    rows = ((89, 36, 56), (79, 30, 58), (69, 27, 58), (59, 27, 54))
    fingers = [shape for y, left, right in rows for shape in brush.tube(f"M{left} {y} L{right} {y}", colour, 11)]
    return [
        brush.body("M40 50 L70 46 Q84 52 84 68 Q84 94 58 94 L40 94 Z", colour),
        place(cube(brush, "squashed"), 51, 29, 1.15, -4),
        *fingers,
        *brush.tube("M76 58 Q70 52 62 60 L55 68", colour, 13),
        *(drop(brush, x, y, 1.1, turn) for x, y, turn in ((13, 18, 130), (11, 38, 95), (88, 16, -130), (90, 35, -95))),
        brush.line("M5 62 L12 68 L5 74 M96 62 L90 68 L96 74", NAVY, 1.2),
    ]


def _breathe(brush: Brush, colour: str) -> list[Shape]:
    head = [
        brush.body("M-20 -6 C-22 -33 22 -33 20 -6 C29 3 24 24 0 24 C-24 24 -29 3 -20 -6 Z", colour),
        brush.body(
            "M-21 -7 C-29 -34 -6 -31 -2 -29 Q0 -34 6 -34 L5 -29 C18 -30 25 -20 20 -9 Q15 -13 12 -19 Q-6 -12 -15 -17 Z",
            toned(colour, -0.45),
        ),
        *brush.wash(circle(-9, 9, 8), toned(colour, 0.5)),
        brush.line("M-10 -5 Q-6 -1 -2 -5 M7 -5 Q11 -1 15 -5 M-1 4 Q4 10 -1 16", NAVY),
        brush.body(ellipse(12, 10, 6, 6.8), WHITE),
        brush.solid(ellipse(12.6, 10, 3.2, 4)),
    ]
    return [
        place(head, 25, 37, 0.94, -4),
        place(cube(brush, "hot"), 73, 76, 0.92, 12),
        brush.line(
            "M52 38 C60 30 68 32 74 28 C85 21 76 9 69 16 M53 45 C65 40 76 46 87 43 C100 39 95 25 88 31 "
            "M42 63 C44 74 40 78 32 78 C22 78 22 68 29 69 M48 58 C50 66 47 74 45 81 C42 96 26 96 29 87",
            FLAME,
            1.5,
        ),
    ]


def _shower(brush: Brush, colour: str) -> list[Shape]:
    rain = ((44, 38, 12), (58, 39, 0), (72, 38, -12), (31, 51, 18), (85, 51, -18), (26, 70, 10), (91, 70, -10))
    return [
        *brush.tube("M10 94 L10 22 Q10 6 26 6 L46 6 Q58 6 58 14", colour, 7),
        brush.body("M36 26 C38 6 78 6 80 26 Z", colour),
        brush.body(rectangle(33, 23, 50, 6.5, 3), toned(colour, 0.6)),
        *brush.wash(ellipse(58, 93, 36, 5.5), WATER),
        place(cube(brush, "soaked"), 58, 72, 1),
        *(drop(brush, x, y, 1.05, turn) for x, y, turn in rain),
    ]


def _guess(brush: Brush, colour: str) -> list[Shape]:
    knuckles = ((-13.5, -5), (-4.5, -8), (4.5, -9), (13.5, -7))
    fist = [
        brush.body(rectangle(-12, 12, 24, 10, 2.5), WHITE),
        brush.body(rectangle(-18, -6, 36, 22, 10), colour),
        *(shape for x, y in knuckles for shape in brush.tube(f"M{x} {y} L{x} 1", colour, 9)),
        *brush.tube("M15 7 L1 7", colour, 9),
    ]
    left = place(fist, 22, 74, 1, -10)
    return [
        place(cube(brush, "sly"), 31, 40, 1, -12),
        left,
        mirrored([left], 50),
        *brush.tube("M62 18 C62 2 90 2 90 18 C90 28 76 27 76 37", colour, 9.5),
        brush.body(circle(76, 50, 5), colour),
    ]


def _salt(brush: Brush, colour: str) -> list[Shape]:
    shaker = [
        brush.body("M-11 -12 L11 -12 L17 20 Q18 27 11 27 L-11 27 Q-18 27 -17 20 Z", colour),
        brush.body("M-12 -12 L-12 -17 C-12 -30 12 -30 12 -17 L12 -12 Z", WHITE),
        *(brush.solid(circle(x, y, 1.4)) for x, y in ((-6, -18), (0, -17), (6, -18), (-3, -22), (3, -22))),
        brush.line("M-5 -7 L-7 21 M5 -7 L7 21", brush.edge(colour), 0.6),
    ]
    grain = Brush(brush.ink, 1.2).body(rectangle(-1.8, -1.8, 3.6, 3.6), WHITE)
    grains = ((58, 42), (66, 38), (50, 49), (68, 47), (77, 45), (86, 53), (40, 57), (92, 66), (32, 69), (93, 80))
    return [
        place(cube(brush, "shocked"), 63, 76, 0.95, 4),
        brush.body("M12 97 Q22 92 27 83 Q30 80 33 84 Q38 93 48 97 Z", WHITE),
        place(shaker, 33, 27, 1, 122),
        *(place(grain, x, y, turn=37 * at) for at, (x, y) in enumerate(grains)),
        brush.line("M21 46 Q13 45 8 39 M19 53 Q9 52 3 44", NAVY, 0.8),
    ]


def _bath(brush: Brush, colour: str) -> list[Shape]:
    duck = [
        brush.body("M-9 -12 L-17 -9 L-9 -6 Z", FLAME),
        brush.body("M-7 -4 C-16 -18 4 -23 4 -9 Q4 -6 2 -4 Q8 -2 13 -7 C16 10 -16 12 -7 -4 Z", SUN),
        brush.solid(circle(-4.5, -12, 1.3)),
    ]
    bubbles = ((10, 36, 4.5), (16, 22, 3), (74, 18, 5), (86, 24, 2.8))
    return [
        place(cube(brush, "blissful"), 42, 37, 1.1, -12),
        place(duck, 82, 50),
        brush.body(
            "M8 60 Q7 50 15 53 Q21 48 26 56 Q34 52 40 57 Q48 51 55 56 Q62 50 69 55 Q80 52 92 57 L92 60 Z", WATER
        ),
        brush.body(rectangle(32, 86, 36, 9, 3), colour),
        brush.body("M7 63 C9 100 91 100 93 63 Z", colour),
        brush.line("M18 72 Q22 80 31 83", brush.ground(toned(colour, 0.6)), 1.2),
        brush.body(rectangle(3, 58, 94, 8, 4), toned(colour, 0.55)),
        *(Brush(brush.ink, 1.3).body(circle(*bubble), ICE) for bubble in bubbles),
    ]


def _new_attack(brush: Brush, colour: str) -> list[Shape]:
    return [
        place(pictograms.pictogram(pictograms.ATTACK, colour, brush.edge(colour), brush.ink), 36, 42, 0.8, 14),
        *brush.wash(ellipse(64, 93, 31, 5), WATER),
        place(cube(brush, "hot"), 68, 71, 1, 12),
        *(drop(brush, x, y, 1.05, turn) for x, y, turn in ((80, 34, -160), (93, 43, -135), (31, 88, 50))),
    ]


_SCENES: dict[str, Callable[[Brush, str], list[Shape]]] = {
    "rub": _rub,
    "squeeze": _squeeze,
    "breathe": _breathe,
    "shower": _shower,
    "guess": _guess,
    "salt": _salt,
    "bath": _bath,
}

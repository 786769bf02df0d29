"""The hero: an ice cube about 44 units across, centred on (0, 0), and its moods."""

from typing import Literal, TypeAlias

from pnp.games.cool_runnings.art.brush import BLUSH, DEEP_ICE, ICE, NAVY, WATER, Brush
from pnp.paper.colour import toned
from pnp.paper.drawing import WHITE, Group, Shape, circle, ellipse, outline, place, rectangle

Mood: TypeAlias = Literal["keen", "tickled", "squashed", "hot", "soaked", "sly", "shocked", "blissful"]

DROP = outline("M0 -6 C1.5 -3 4 -0.6 4 2 C4 7.2 -4 7.2 -4 2 C-4 -0.6 -1.5 -3 0 -6 Z")
BLOCK = outline(
    "M-22 -8 Q-22 -12 -19 -15 L-14 -20 Q-12 -22 -8 -22 L16 -22 Q22 -22 22 -16 L22 8 Q22 12 20 14 L15 19 "
    "Q12 22 8 22 L-15 22 Q-22 22 -22 15 Z"
)
_EYES = (-7.5, 7.5)


def drop(brush: Brush, x: float, y: float, scale: float = 1, turn: float = 0) -> Group:
    return place(Brush(brush.ink, 0.7 * brush.weight / scale).body(DROP, WATER), x, y, scale, turn)


def block(brush: Brush) -> list[Shape]:
    """The cube without a face."""
    edge = brush.edge(DEEP_ICE)
    return [
        brush.solid(BLOCK, brush.ground(WHITE)),
        *brush.wash("M11 -11 L20 -20 Q22 -19 22 -16 L22 8 Q22 12 20 14 L15 19 Q12 22 8 22 Z", DEEP_ICE),
        *brush.wash(rectangle(-22, -14, 36, 36, 6.5), ICE),
        brush.line("M-17 -14 L7.5 -14 Q14 -14 14 -7.5 L14 15 M12.5 -12.5 L18 -18", edge if brush.spare else WATER, 0.5),
        brush.line("M-18 -4 L-18 -7 Q-18 -10 -15 -10 L-13 -10", WHITE),
        brush.line(BLOCK, edge),
    ]


def cube(brush: Brush, mood: Mood) -> list[Shape]:
    cheeks = [shape for x in (-12, 12) for shape in brush.wash(ellipse(x, 5, 3.2, 2.1), BLUSH)]
    return [*block(brush), place([*cheeks, *_face(brush, mood)], -4, 3.5)]


def _eye(brush: Brush, x: float, look: tuple[float, float], size: float = 4.8, pupil: float = 2.8) -> list[Shape]:
    at_x, at_y = x + look[0], look[1] - 3
    white = ellipse(x, -3, size, size * 1.15)
    return [
        brush.solid(white, WHITE),
        brush.line(white, NAVY, 0.55),
        brush.solid(circle(at_x, at_y, pupil)),
        brush.solid(circle(at_x - pupil / 3, at_y - pupil / 3, pupil / 3), WHITE),
    ]


def _eyes(brush: Brush, look: tuple[float, float], pupil: float = 2.8) -> list[Shape]:
    return [shape for x in _EYES for shape in _eye(brush, x, look, pupil=pupil)]


def _face(brush: Brush, mood: Mood) -> list[Shape]:
    def lines(path: str) -> Shape:
        return brush.line(path, NAVY, 0.9)

    laugh = [
        brush.solid("M-7 5 Q0 6.5 7 5 C7 16.5 -7 16.5 -7 5 Z"),
        brush.solid("M-3.6 11.4 Q0 8 3.6 11.4 Q0 14.2 -3.6 11.4 Z", BLUSH),
    ]
    match mood:
        case "keen":
            return [*_eyes(brush, (1.5, 0)), *laugh, lines("M-11 -12 Q-8 -14 -4 -12 M4 -12 Q8 -14 11 -12")]
        case "tickled":
            return [lines("M-11 -7 L-4 -3 L-11 0 M11 -7 L4 -3 L11 0"), *laugh]
        case "squashed":
            wince = lines("M12 -7 L5 -3 L12 0 M-6 9 L-3 7 L0 10 L3 7 L6 9")
            return [*_eye(brush, -6.5, (0, 0), 6, 2), wince]
        case "hot":
            tongue = brush.body("M-2 8 L-2 12 C-2 17 5 17 5 12 L5 8 Z", BLUSH)
            return [*_eyes(brush, (-1.8, 0.5)), tongue, lines("M-7 9 Q0 6 7 8.5 M-12 -10 L-5 -13 M12 -10 L5 -13")]
        case "soaked":
            teeth = [brush.body(rectangle(-8, 6, 16, 8, 3), WHITE), brush.line("M-2.7 6 L-2.7 14 M2.7 6 L2.7 14")]
            return [*_eyes(brush, (0, -2)), *teeth]
        case "sly":
            wink = lines("M4 -2 Q8 -7 12 -2 M-5 7 Q2 13 8 5 M-12 -12 Q-8 -15 -4 -12")
            return [*_eye(brush, -7.5, (1.6, 0)), wink]
        case "shocked":
            return [*_eyes(brush, (1, -1.8), 1.8), brush.solid(ellipse(0, 10, 4, 5))]
        case "blissful":
            return [lines("M-12 -4 Q-8 1 -4 -4 M12 -4 Q8 1 4 -4 M-5 5 Q0 11 5 5")]


def runner(brush: Brush, kit: str, mood: Mood = "keen") -> list[Shape]:
    """The cube at full tilt to the right, in a bobble hat. It reaches 48 units from (0, 0)."""
    limbs = brush.line("M-8 20 Q-14 32 -29 27 M6 20 Q20 21 19 36 M-21 4 Q-33 0 -33 11 M21 4 Q33 8 35 -4", NAVY, 1.4)
    boot = brush.body("M-4 -3 L3 -3 L4 0 Q12 0 12 6 L-4 6 Z", kit)
    hat = [
        brush.body(circle(-7, -41, 5), WHITE),
        brush.body("M-18 -23 C-19 -44 17 -44 19 -23 Z", kit),
        brush.body(rectangle(-20, -26, 41, 8.5, 3), toned(kit, 0.6)),
        brush.line(" ".join(f"M{x} -24 L{x} -19.5" for x in range(-14, 17, 6)), brush.edge(kit), 0.5),
    ]
    mittens = [brush.body(circle(x, y, 4), kit) for x, y in ((-33, 12), (35, -6))]
    figure = [limbs, place(boot, -30, 27, turn=95), place(boot, 19, 37, turn=-25), *mittens, *cube(brush, mood), *hat]
    return [place(figure, turn=8)]

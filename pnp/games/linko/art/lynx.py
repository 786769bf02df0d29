"""The lynx. Its outlines are made once, about the point between its eyes, and are coloured for each card."""

from typing import NamedTuple

from pnp.games.linko.art.palette import Tones
from pnp.paper.drawing import Figure, Group, Outline, Shape, circle, ellipse, mirrored, outline
from pnp.paper.outlines import flipped, pair, whole

HALO = 2.2

_EARS = pair("M3.5 -13.5 Q7.5 -22.5 14.6 -27.5 Q19.6 -19 17.4 -7.5 Z")
_INNER_EARS = pair("M8 -14.6 Q10.4 -19.4 14 -22.4 Q16.6 -17.4 15.6 -11 L13.6 -15.4 L12.8 -12.6 L11.4 -16 Z")
_TUFTS = pair(
    "M10.8 -24.2 Q13.4 -26.4 13.5 -29 Q13.4 -31.4 12.6 -33.4 Q13.8 -32.6 14.3 -31.2 Q14.4 -34 15.3 -36.2 "
    "Q15.4 -33.4 15.7 -31 Q16.2 -32.2 17.3 -32.8 Q15.6 -29.6 15.8 -27 Q16.4 -24.6 17.3 -21.6 L14.4 -24.6 Z"
)
_CHEEK = (
    "16.6 -9.6 Q20 -4 24.4 1.6 L21.6 1.8 Q23.6 5.4 24.6 10.4 L21.6 9 Q21.6 16.6 16.8 23.4 "
    "Q15.4 19 12.6 16.8 L11.6 19.4 Q9.4 15.6 5 15 Q3 16.8 0 16.8"
)
_RUFF = whole(f"M0 -16 Q11 -16 {_CHEEK}")
_RUFF_BARS = pair("M19 6 Q20.4 13 17 19.8 Q18 13.4 16.8 9 Z M15 10.2 Q16 13 15 16 Q14.2 13.6 12.8 12 Z")
_FACE = whole("M0 -16 Q11 -16 16.6 -9.6 Q19.4 -5 21.6 -1.6 L18.6 -1.6 L19.8 3.8 L16.8 2.8 Q14.4 9.6 7 11.6 L0 11.6")
_BRIDGE = whole("M0 -6.6 Q1.8 -6.6 1.8 -2 Q1.8 1.6 3.2 4 L0 4")
_STRIPES = whole("M0 -14.8 Q1.5 -12 0 -7.4") + pair(
    "M3.6 -14.4 Q4.8 -11.6 2.8 -8.6 Q2.6 -11.6 3.6 -14.4 Z M18.4 -3.6 Q16.6 -0.6 13.4 0.4 Q16 -1.6 16.4 -4.6 Z"
)
_SPOTS_RIGHT = tuple(
    step
    for x, y, radius in ((7.2, -12.4, 0.8), (10.6, -11.4, 0.65), (14.6, 3, 0.8), (11.6, 3.8, 0.75), (12.6, 6.4, 0.6))
    for step in circle(x, y, radius)
)
_SPOTS = _SPOTS_RIGHT + flipped(_SPOTS_RIGHT)
_MUZZLE = whole("M0 3.6 Q4 3 6.8 5.6 Q9.4 8.6 7.6 11.8 L0 14")
_NOSE = whole("M0 3.5 L2.3 3.5 Q3.4 3.7 2.7 4.8 Q1.6 6.4 0 7")
_WHISKER_SPOTS = pair("M4.4 6.3 L4.41 6.3 M6 7.2 L6.01 7.2 M4.3 8 L4.31 8")
_EYE_PATCH = outline("M2.8 1.4 Q2.6 -7.2 8.6 -7.4 Q12.4 -7.4 15 -5.8 Q14.4 1.6 8.4 1.8 Q5.2 1.6 2.8 1.4 Z")
_MASK = whole("M0 -6 Q6 -10.6 17.4 -8.6 L20.4 -3.6 Q15.6 3.6 8.6 3.2 Q3.6 3 0 0.6") + outline(
    "M19 -5.6 Q22 -12.6 28 -11.6 Q25.6 -6.4 19 -5.6 Q25.6 -7.6 29.4 -2.6 Q23.4 -1 19 -5.6 Z"
)


class _Eye(NamedTuple):
    """The right-hand one."""

    lid: Outline
    # Empty if the eye is shut.
    ball: Outline = ()
    pupil: float = 1


def _eye(lid: str, below: str, pupil: float) -> _Eye:
    return _Eye(outline(f"M3.2 1.2 L{lid}"), outline(f"M{lid} {below} Z"), pupil)


_EYES = {
    "keen": _eye("4.1 -0.8 C5 -5.8 10 -6.2 14 -5.2", "C13 -0.4 8.6 1.2 4.1 -0.8", 1.2),
    "sly": _eye("4 -1.2 C5.4 -3.8 10 -4 14.2 -4.6", "C13 0 8.6 1.4 4 -1.2", 1.2),
    "wide": _eye("4.2 -0.8 C4 -7.6 11.4 -7.8 13.4 -4.4", "C13.4 1 7.4 2 4.2 -0.8", 2),
    "fierce": _eye("3.8 -0.6 C7 -2.8 10 -4.6 14.2 -6.2", "C13.8 -0.4 9 1.6 3.8 -0.6", 0.85),
    "merry": _Eye(outline("M4.4 -0.8 C6 -5.4 11 -5.8 13.4 -2.4")),
    "asleep": _Eye(outline("M4.2 -2 C6.4 0.6 11.4 0.2 13.8 -3.8")),
}


class _Mouth(NamedTuple):
    lips: Outline
    gap: Outline = ()
    tongue: Outline = ()
    fangs: Outline = ()


_LIPS = pair("M0 6.6 L0 8.4 C1 11 5.4 11.2 7 8.8")
_FANGS = pair("M2.6 10.4 L3.8 13 L5 10.3 Z")
_MOUTHS = {
    "smile": _Mouth(_LIPS),
    "smirk": _Mouth(
        outline("M0 6.6 L0 8.6 C1.6 11.2 6.6 10.8 8.2 7.4 M0 8.6 Q-2 10.8 -5.2 10.2"),
        fangs=outline("M3 10.3 L4.6 12.8 L5.6 9.8 Z"),
    ),
    "fangs": _Mouth(_LIPS, fangs=_FANGS),
    "cheeky": _Mouth(_LIPS, tongue=whole("M0 8.8 Q1 10.2 2.4 10.4 C2.8 13.4 1.4 14.4 0 14.4")),
    "laugh": _Mouth(
        _LIPS,
        whole("M0 8.4 Q2.4 11.4 6 9.8 C5.4 14 2.6 15.4 0 15.4"),
        whole("M0 12.2 Q2 11.8 2.6 13.8 Q1.4 14.7 0 14.7"),
        _FANGS,
    ),
    "gasp": _Mouth(pair("M0 6.6 L0 8.4 Q2 10.4 5.2 9.8"), ellipse(0, 12, 1.7, 2)),
}


class Mood(NamedTuple):
    left_eye: str = "sly"
    right_eye: str = "sly"
    mouth: str = "smirk"
    # How far to the right the pupils look.
    gaze: float = 0
    # Of the head, in degrees clockwise.
    tilt: float = 0


BANDIT = Mood("keen", "keen", "smirk", -1.6, -4)
# The lynx wakes up as the values rise.
MOODS = (
    Mood("asleep", "asleep", "smile", 0, -5),
    Mood("asleep", "sly", "smile", -1, 4),
    Mood("wide", "wide", "gasp", 0, -3),
    Mood("merry", "merry", "cheeky", 0, 5),
    Mood("wide", "wide", "smile", 1, -5),
    Mood("keen", "merry", "cheeky", 0, 4),
    Mood("sly", "sly", "smirk", 1.8, -4),
    Mood("merry", "merry", "laugh", 0, 5),
    Mood("keen", "keen", "smile", -1.4, 0),
    Mood("keen", "sly", "smirk", 0.8, -2),
    Mood("sly", "sly", "fangs", -1.8, 2),
    Mood("fierce", "fierce", "smirk", 0, -2),
    Mood("fierce", "fierce", "laugh", 0, 0),
)


def pen(tones: Tones) -> float:
    """The width of the lynx's outline."""
    return 0.38 if tones.spare else 0.8


def head(tones: Tones, mood: Mood, masked: bool = False) -> list[Shape]:
    """About 50 wide, from -36 at the tufts to 24 at the points of the ruff. The tilt is the caller's to apply."""
    line, width = tones.line, pen(tones)
    shapes: list[Shape] = [
        Figure(_EARS, tones.shade, line, width),
        Figure(_INNER_EARS, tones.pale, line if tones.spare else None, width / 2),
        Figure(_TUFTS, line),
        Figure(_RUFF, tones.pale),
        Figure(_FACE, tones.fur),
        Figure(_BRIDGE, tones.shade),
        Figure(_RUFF, None, line, width),
        Figure(_RUFF_BARS + _STRIPES + _SPOTS, line),
        Figure(_MUZZLE, tones.pale),
    ]
    if masked:
        shapes.append(Figure(_MASK, tones.pale if tones.spare else line, line, width))
    shapes += _looking(tones, _EYES[mood.right_eye], mood.gaze, masked)
    shapes.append(mirrored(_looking(tones, _EYES[mood.left_eye], -mood.gaze, masked, -1)))
    return [*shapes, *_speaking(tones, _MOUTHS[mood.mouth])]


def halo(colour: str, masked: bool = False) -> Figure:
    """A rim round the head, which parts it from any ground."""
    return Figure(_EARS + _TUFTS + _RUFF + (_MASK if masked else ()), None, colour, HALO)


def _looking(tones: Tones, eye: _Eye, gaze: float, masked: bool, side: int = 1) -> list[Shape]:
    shapes: list[Shape] = [] if masked else [Figure(_EYE_PATCH, tones.pale)]
    if eye.ball:
        x = 8.6 + gaze
        pupil = Figure(ellipse(x, -2.7, eye.pupil, 2.5), tones.line)
        glint = Figure(circle(x + 0.7 * side, -2.9, 0.55), tones.pale)
        shapes += [
            Figure(eye.ball, tones.pale if masked else tones.iris, tones.line, pen(tones) * 0.7),
            Group((pupil, glint), clip=eye.ball),
        ]
    return [*shapes, Figure(eye.lid, None, tones.line, pen(tones) * 1.4)]


def _speaking(tones: Tones, mouth: _Mouth) -> list[Figure]:
    line, width = tones.line, pen(tones)
    figures = [
        Figure(mouth.gap, tones.pale if tones.spare else line, line, width * 0.6),
        Figure(mouth.tongue, tones.tongue, line, width * 0.6),
        Figure(mouth.fangs, tones.pale, line, width * 0.5),
        Figure(mouth.lips, None, line, width * 0.9),
        Figure(_NOSE, line),
        Figure(_WHISKER_SPOTS, None, line, width * 0.8),
    ]
    return [figure for figure in figures if figure.outline]


_ICON = whole(
    "M0 -2.7 L1 -2.6 L2.8 -4.8 L3.1 -6.8 L3.4 -4.8 Q4.1 -3.2 3.7 -1.5 L5.2 1.2 L4.4 1.3 L4.8 2.7 L4.1 2.5 L3.3 5 "
    "L2 3.4 L0 3.9"
)
_ICON_FEATURES = pair("M0.7 0.4 Q1.2 -1.1 3.1 -0.9 Q2.7 0.7 0.7 0.4 Z") + whole("M0 1.4 L0.8 1.4 L0 2.4")


def icon(fur: str, features: str, line: str | None = None) -> list[Figure]:
    """The head at its simplest, about 10 wide, for patterns and tiny cards."""
    return [Figure(_ICON, fur, line, 0.3), Figure(_ICON_FEATURES, features)]

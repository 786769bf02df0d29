"""The playing cards: a lynx that clutches the value, and the value again in each corner."""

import math
from collections.abc import Sequence

from pnp.games.linko.art import lynx
from pnp.games.linko.art.frame import Frame
from pnp.games.linko.art.ornaments import MASK, ORNAMENTS
from pnp.games.linko.art.palette import Tones
from pnp.paper.drawing import WHITE, Figure, Group, Outline, Shape, circle, mirrored, outline, place, polygon, rectangle
from pnp.paper.lettering import numeral, numeral_width
from pnp.paper.outlines import flipped, lattice, moved, polar, rosette, whole
from pnp_engine.games.linko.vocabulary import JOKER_NAME

# A corner value is narrow enough to show in a fan of cards 12 mm apart.
_INDEX_HEIGHT, _INDEX_ROOM, _INDEX_LEAST = 7.2, 8.2, 5.6
_RAYS = 20
_DIAMOND_WIDTH, _DIAMOND_HEIGHT = 5.6, 8.2
_HEAD_Y, _HEAD_SCALE = -5.9, 0.88
_DISC_Y, _DISC_RADIUS = 24, 14
_SHOULDERS = whole("M0 0 L13 0 Q19.6 11 18.6 19 Q18 25 12 27 L0 27")
_PAW = outline(
    "M17.4 19.6 C15.6 17.6 10.6 17.6 10.6 20 Q10.6 20.9 11.4 21.3 C9.2 21.8 9.4 24.4 11.4 24.6 "
    "C9.8 26 11.4 28 14 27.8 C19 27.6 20 22.6 17.4 19.6 Z"
)
_TOES = outline("M11.4 21.3 L13.8 21.5 M11.4 24.6 L13.8 24.4")
_PAWS = _PAW + flipped(_PAW)


def value(key: str, height: float, room: float, colour: str) -> Group:
    """Centred on (0, 0), and narrowed to the room. A 6 or a 9 stands on a bar."""
    if key in ("6", "9"):
        bar = Figure(rectangle(-0.31 * height, 0.46 * height, 0.62 * height, 0.13 * height, 0.06 * height), colour)
        return Group((numeral(key, 0, -0.06 * height, 0.88 * height, colour), bar))
    if len(key) > 1:
        height *= 0.93
    return Group((numeral(key, 0, 0, height, colour),), (min(1, room / numeral_width(key, height)), 0, 0, 1, 0, 0))


def ornament(key: str) -> Outline:
    return MASK if key == JOKER_NAME else ORNAMENTS[int(key)]


def number_card(key: str, tones: Tones, frame: Frame, ducks: bool = False) -> list[Shape]:
    """The lynx `ducks` to leave room for a reminder."""
    mood = lynx.MOODS[(int(key) - 1) % len(lynx.MOODS)]
    if len(key) > 1:
        # Two digits leave the ear tufts little room.
        mood = mood._replace(tilt=mood.tilt / 3)
    rays = [] if tones.spare else [place(_rays(tones.pattern, frame), 0, _HEAD_Y)]
    return _card(key, tones, rays, _emblem(key, tones, tones, mood), frame, ducks)


def joker(tones: Tones, coat: Tones, motley: tuple[str, ...], frame: Frame, ducks: bool = False) -> list[Shape]:
    """A masked bandit, in the `coat` of a real lynx, on a harlequin's diamonds."""
    diamonds = _diamonds(motley, 0.18 if tones.spare else 0.94, frame)
    return _card(JOKER_NAME, tones, diamonds, _emblem(JOKER_NAME, tones, coat, lynx.BANDIT), frame, ducks)


def _card(
    key: str, tones: Tones, pattern: Sequence[Shape], emblem: Sequence[Shape], frame: Frame, ducks: bool
) -> list[Shape]:
    if ducks:
        emblem = [place(emblem, 0, 4.2, 0.9)]
    panel = Group((frame.flood(tones.ground), frame.centred(pattern)), clip=frame.panel)
    return [frame.flood(WHITE), panel, frame.centred(emblem), *_corners(key, tones, frame)]


def over_picture(key: str, tones: Tones, frame: Frame) -> list[Shape]:
    """The values on plates of their own, which leave the middle of the picture clear."""
    scale = 0.62 * frame.corner_scale
    disc = [Figure(circle(0, 0, _DISC_RADIUS + 1.4), WHITE), *_disc(key, tones)]
    y = frame.height - frame.inset - _DISC_RADIUS * scale
    return [place(disc, frame.width / 2, y, scale), *_corners(key, tones, frame, plated=True)]


def _corners(key: str, tones: Tones, frame: Frame, plated: bool = False) -> list[Group]:
    width = min(_INDEX_ROOM, max(_INDEX_LEAST, numeral_width(key, _INDEX_HEIGHT)))
    shapes: list[Shape] = [
        place(value(key, _INDEX_HEIGHT, _INDEX_ROOM, tones.corner), 0, _INDEX_HEIGHT / 2 + 0.2),
        place(Figure(ornament(key), tones.corner), 0, _INDEX_HEIGHT + 4.6, 0.36 if tones.spare else 0.48),
    ]
    if plated:
        shapes.insert(0, Figure(rectangle(-width / 2 - 1.3, -1.2, width + 2.6, 16.9, 2.6), tones.ground, WHITE, 0.5))
    return frame.in_corners(shapes, width)


def _rays(colour: str, frame: Frame) -> Figure:
    reach, step = math.hypot(frame.width, frame.height) / frame.scale, 360 / _RAYS
    return Figure(rosette(polygon((0, 0), polar(reach, -step / 4), polar(reach, step / 4)), _RAYS), colour)


def _diamonds(colours: tuple[str, ...], size: float, frame: Frame) -> list[Shape]:
    """All over the card but for its corners."""
    half_width, half_height = ((side / 2 - frame.inset) / frame.scale for side in (frame.width, frame.height))
    corner = frame.corner_scale / frame.scale
    across, down = _DIAMOND_WIDTH / 2, _DIAMOND_HEIGHT / 2
    diamond = polygon((0, -down), (across, 0), (0, down), (-across, 0))
    return [
        Figure(moved(diamond, x, y, size), colours[(column + 3 * row) % len(colours)])
        for column, row, x, y in lattice(half_width + across, half_height + down, 2 * across, 2 * down)
        if abs(x) + across < half_width - 6.6 * corner or abs(y) + down < half_height - 14.6 * corner
    ]


def _disc(key: str, tones: Tones) -> list[Shape]:
    if tones.spare:
        return [Figure(circle(0, 0, _DISC_RADIUS), WHITE, tones.line, 0.3), value(key, 12.4, 15, tones.number)]
    return [
        Figure(circle(0, 0, _DISC_RADIUS), tones.number, tones.line, 0.7),
        Figure(circle(0, 0, _DISC_RADIUS - 1.8), tones.pale),
        value(key, 14.6, 17.4, tones.number),
    ]


def paw(coat: Tones) -> list[Shape]:
    """The right-hand one, which grips at about (14, 23)."""
    pen = lynx.pen(coat) * _HEAD_SCALE
    return [Figure(_PAW, coat.fur, coat.line, pen), Figure(_TOES, None, coat.line, pen)]


def _emblem(key: str, tones: Tones, coat: Tones, mood: lynx.Mood) -> list[Shape]:
    masked = key == JOKER_NAME
    pen = lynx.pen(coat) * _HEAD_SCALE
    behind: list[Shape] = [
        place(lynx.halo(coat.pale, masked), 0, _HEAD_Y, _HEAD_SCALE, mood.tilt),
        Figure(_SHOULDERS + _PAWS + circle(0, _DISC_Y, _DISC_RADIUS), None, coat.pale, lynx.HALO * _HEAD_SCALE),
        Figure(_SHOULDERS, coat.shade, coat.line, pen),
    ]
    front: list[Shape] = [
        place(_disc(key, tones), 0, _DISC_Y),
        *paw(coat),
        mirrored(paw(coat)),
        place(lynx.head(coat, mood, masked), 0, _HEAD_Y, _HEAD_SCALE, mood.tilt),
    ]
    return [place(front, scale=0.84)] if coat.spare else [*behind, *front]

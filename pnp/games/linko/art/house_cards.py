"""A special card: the lynx holds up its pictogram, over a ribbon with its title and a plate that says what it does."""

import math

from pnp.games.linko.art import faces, lynx
from pnp.games.linko.art.frame import Frame
from pnp.games.linko.art.ornaments import SPARKLE
from pnp.games.linko.art.palette import Tones, tones_of
from pnp.paper.area import Area, centred
from pnp.paper.card_words import CardWords, text_block, title_block
from pnp.paper.drawing import WHITE, Figure, Group, Shape, circle, mirrored, place, polygon, rectangle
from pnp.paper.lettering import numeral, numeral_width
from pnp.paper.looks import Look
from pnp.paper.outlines import star
from pnp.paper.pictograms import ACROSS, pictogram, sign
from pnp.paper.press import Press
from pnp.paper.theme import window_picture

# The strip for the lower corners, and the radius of a corner's badge.
_FOOT, _BADGE = 9.6, 4.4
_PADDING, _LEAST_TEXT, _RIBBON = 1.5, 9.0, 8.6
# The shares of the card's height that the text may take: at first, and at most.
_TEXT_ROOM = (0.21, 0.45)
_RADIUS = 18.0
# How far above the disc's centre the ears reach, and the smallest scale at which the lynx looks over it.
_REACH, _LEAST_TOWERING = 42.0, 0.72
_MOODS = {
    "take": lynx.BANDIT,
    "give": lynx.Mood("merry", "merry", "laugh", 0, 4),
    "score": lynx.Mood("merry", "merry", "laugh", 0, -4),
    "skip": lynx.Mood("asleep", "asleep", "smile", 0, -5),
    "drop": lynx.Mood("fierce", "fierce", "fangs"),
    "block": lynx.Mood("fierce", "fierce", "smirk", 0, -2),
    "protect": lynx.Mood("sly", "sly", "smirk", 1.8, 3),
    "invert": lynx.Mood("wide", "wide", "gasp", 0, 6),
    "end": lynx.Mood("wide", "wide", "gasp", 0, -3),
    "draw": lynx.Mood("wide", "wide", "smile", 1, -4),
}
_WINK = lynx.Mood("keen", "merry", "cheeky", 0, 4)


def special_card(look: Look, words: CardWords, press: Press, frame: Frame) -> list[Shape]:
    ink, scale, inset = press.settings.ink, frame.scale, frame.inset
    tones = tones_of(look.colour, ink)
    width, height = ((side - 2 * inset) / scale for side in (frame.width, frame.height))
    title = title_block(press.language, words, width - 9, scale, tones.line if tones.spare else tones.pale)
    room = (_TEXT_ROOM[0] * height, _TEXT_ROOM[1] * height)
    text = text_block(press.language, words, width - 5, room, scale, (tones.number, tones.line))
    bottom = height - (_FOOT + 1.4 * bool(look.letter)) * frame.corner_scale / scale
    plate = Area(0, bottom - max(text.height, _LEAST_TEXT) - 2 * _PADDING, width, bottom)
    ribbon = Area(0, plate.top - (title.height if len(title.shapes) > 1 else _RIBBON), width, plate.top)
    scene = Area(0, 0, width, ribbon.top)
    (x, y), art = _scene(look, tones, scene, press)
    ground: list[Shape] = [frame.flood(tones.ground)]
    if not tones.spare:
        ground.append(place(_bursts(tones, math.hypot(width, height)), inset + x * scale, inset + y * scale, scale))
    if look.picture:
        border, art = frame.border, []
        window = frame.width - 2 * border, inset - border + ribbon.centre[1] * scale
        ground.append(place(window_picture(look.picture, press.settings, *window), border, border))
    front = [
        *art,
        Figure(
            rectangle(1, plate.top - 4, width - 2, plate.height + 4, 2.4), tones.pale, tones.line, lynx.pen(tones) * 0.7
        ),
        place(_ribbon(ribbon.width, ribbon.height, tones), *ribbon.centre),
        centred(title, ribbon),
        centred(text, plate),
        *(
            place(Figure(SPARKLE, tones.corner), width / 2 + along, (bottom + height + 1.4) / 2, size)
            for along, size in ((-6, 0.28), (0, 0.46), (6, 0.28))
        ),
    ]
    return [
        frame.flood(WHITE),
        Group(tuple(ground), clip=frame.panel),
        place(front, inset, inset, scale),
        *frame.in_corners(_corner(look, tones), 2 * _BADGE),
    ]


def _bursts(tones: Tones, reach: float) -> list[Shape]:
    """Where a number card has rays."""
    rings = range(math.ceil(reach / 6), 2, -1)
    return [Figure(star(18, 6.6 * ring, 5.8 * ring), tones.pattern if ring % 2 else tones.ground) for ring in rings]


def _scene(look: Look, tones: Tones, room: Area, press: Press) -> tuple[tuple[float, float], list[Shape]]:
    """The disc's centre, and the shapes. The lynx looks over the disc, or where that would dwarf it, stands by."""
    mood, masked = _MOODS.get(look.pictogram, _WINK), look.pictogram == "take"
    head = [*([] if tones.spare else [lynx.halo(tones.pale, masked)]), *lynx.head(tones, mood, masked)]
    disc, amount = _disc(look, tones, press), _amount(look.amount, tones)
    if (scale := min(room.height / (_REACH + _RADIUS - 1), 1.07)) >= _LEAST_TOWERING:
        paw = place(faces.paw(tones), 4.6, -27, 1.02)
        shapes = [place(head, 0, -23.4, 0.53, mood.tilt), *disc, paw, mirrored([paw]), place(amount, 18.5, 9)]
        x = room.centre[0]
    else:
        scale = min(room.height / (2 * _RADIUS), 0.91)
        shapes = [*disc, place(head, -21.4, 9.4, 0.44, mood.tilt - 4), place(amount, 17, 10.4, 0.86)]
        x = room.centre[0] + 4.2 * scale
    y = room.bottom - (_RADIUS - 1) * scale
    return (x, y), [place(shapes, x, y, scale)]


def _disc(look: Look, tones: Tones, press: Press) -> list[Shape]:
    rim = [Figure(circle(0, 0, _RADIUS), WHITE, tones.line, 0.3)]
    if not tones.spare:
        rim = [
            Figure(circle(0, 0, _RADIUS + 1), tones.pale),
            Figure(circle(0, 0, _RADIUS), tones.number, tones.line, 0.7),
            Figure(circle(0, 0, _RADIUS - 1.5), tones.pale),
        ]
    picture = pictogram(look.pictogram, look.colour, tones.line, press.settings.ink)
    return [*rim, place(picture, scale=1.62 * _RADIUS / ACROSS)]


def _amount(amount: str, tones: Tones) -> list[Shape]:
    if not amount:
        return []
    height = min(5.4, 5.4 * 7.4 / numeral_width(amount, 5.4))
    burst = Figure(star(12, 6.8, 5.4), tones.iris, tones.line, lynx.pen(tones) * 0.7)
    return [place([burst, numeral(amount, 0, 0, height, tones.line)], turn=8)]


def _ribbon(width: float, height: float, tones: Tones) -> list[Shape]:
    x, y = width / 2, height / 2
    band = polygon((-x, -y), (x, -y), (x - 2.2, 0), (x, y), (-x, y), (2.2 - x, 0))
    return [Figure(band, WHITE, tones.line, 0.3) if tones.spare else Figure(band, tones.line, tones.pale, 0.6)]


def badge(name: str, radius: float, tones: Tones) -> list[Shape]:
    """A pictogram's sign on a disc about (0, 0)."""
    return [
        Figure(circle(0, 0, radius), tones.pale, tones.line, 0.3),
        place(sign(name, tones.number, tones.pale), scale=1.72 * radius / ACROSS),
    ]


def _corner(look: Look, tones: Tones) -> list[Shape]:
    shapes: list[Shape] = [place(badge(look.pictogram, _BADGE - 0.15, tones), 0, _BADGE)]
    if look.letter:
        x, y = 0, 2 * _BADGE + 0.8
        shapes += [Figure(circle(x, y, 2.2), tones.line, tones.pale, 0.3), numeral(look.letter, x, y, 2.6, tones.pale)]
    return shapes

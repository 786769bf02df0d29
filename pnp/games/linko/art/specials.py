"""The two designs that carry no value: the back and the marker."""

import math

from pnp.games.linko.art import lynx
from pnp.games.linko.art.frame import Frame
from pnp.games.linko.art.ornaments import PAW, SPARKLE
from pnp.games.linko.art.palette import Tones
from pnp.paper.drawing import WHITE, Figure, Shape, circle, place, polygon, polyline
from pnp.paper.outlines import lattice, polar, star

# Half the distance between two heads in a row of the back's pattern, and the distance between rows.
_ACROSS, _DOWN = 9.2, 13.0
_ROUNDEL = 19.5
# Where each of the marker's paw prints lies, and how it is turned.
_PRINTS = tuple(
    (side * x, side * y, turn + 90 * side)
    for side in (-1, 1)
    for x, y, turn in ((23, 27, 140), (15.5, 35.4, 158), (5, 33.4, 176))
)


def back(tones: Tones, coat: Tones, frame: Frame) -> list[Shape]:
    """A pattern that runs off every edge, so that a printer's drift does not show, round the lynx's head."""
    if tones.spare:
        icon = place(lynx.icon(WHITE, tones.line, tones.line), 0, 0.7, 0.7)
        sparkle, roundel = place(Figure(SPARKLE, tones.line), scale=0.24), []
    else:
        icon = place(lynx.icon(tones.motif, tones.ground), 0, 1, 0.9)
        sparkle = place(Figure(SPARKLE, coat.fur), scale=0.36)
        roundel = [
            Figure(star(28, _ROUNDEL + 2, _ROUNDEL), coat.fur),
            Figure(circle(0, 0, _ROUNDEL - 1.2), coat.pale, coat.line, 0.6),
        ]
    reach_x, reach_y = ((side / 2 + frame.bleed) / frame.scale for side in (frame.width, frame.height))
    pattern = [
        place(icon if (row + column) % 2 else sparkle, x, y)
        for column, row, x, y in lattice(reach_x, reach_y, _ACROSS, _DOWN)
        if math.hypot(x, y) > _ROUNDEL
    ]
    head = place(lynx.head(coat, lynx.Mood()), 0, 2.9, 0.54)
    return [frame.flood(tones.ground), frame.centred([*pattern, *roundel, head])]


def arrows(radius: float, width: float, colour: str) -> list[Shape]:
    """Three arrows that chase each other clockwise, the way that turns pass."""
    shaft = polyline(*(polar(radius, degrees) for degrees in range(-84, 1, 4)))
    point = polygon(
        (0, -radius - 1.3 * width), polar(radius, math.degrees(2 * width / radius)), (0, 1.3 * width - radius)
    )
    arrow = (Figure(shaft, None, colour, width), Figure(point, colour, colour, width / 4))
    return [place(arrow, turn=turn) for turn in (50, 170, 290)]


def marker(coat: Tones, night: Tones, frame: Frame) -> list[Shape]:
    """A round token on white, with a trail of prints: no panel and no corners, unlike every playing card."""
    prints = [
        place(Figure(PAW, coat.line if coat.spare else coat.shade), x, y, 0.5 if coat.spare else 0.72, turn)
        for x, y, turn in _PRINTS
    ]
    token: list[Shape] = arrows(24, 0.8, coat.line)
    if not coat.spare:
        token = [
            Figure(circle(0, 0, 27.2), night.ground),
            *arrows(23.4, 2.2, coat.fur),
            Figure(circle(0, 0, 19.6), coat.pale),
        ]
    head = place(lynx.head(coat, lynx.Mood("keen", "keen", "smile")), 0, 3.1, 0.55)
    return [frame.flood(WHITE), frame.centred([*prints, *token, head])]

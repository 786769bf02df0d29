"""The track: a tile to a sheet, and a last sheet that is cut into the finish and the start."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from pnp._notices import notify
from pnp.games.cool_runnings.art import scenery
from pnp.games.cool_runnings.art.brush import DEEP_ICE, FLAME, FORWARD, NAVY, WATER, Brush
from pnp.games.cool_runnings.art.course import LEAST_SPACE, Course
from pnp.games.cool_runnings.art.cube import runner
from pnp.games.cool_runnings.art.pieces import badge, seat_colour
from pnp.games.cool_runnings.art.signs import arrow, snowflake
from pnp.games.cool_runnings.art.track import chequers, space_shapes
from pnp.paper.area import Area, true_area, true_page
from pnp.paper.captions import captions, free_strips, sheet_number
from pnp.paper.column import OVERHANG, require_room
from pnp.paper.drawing import WHITE, Figure, Shape, circle, outline, place, polygon, polyline, rectangle
from pnp.paper.lettering import label
from pnp.paper.marks import GREY, lines
from pnp.paper.pdf import Document
from pnp.paper.press import Press
from pnp.paper.settings import PrintSettings
from pnp.paper.sizes import PAPER_SIZES, Size
from pnp_engine.core.messages import Message
from pnp_engine.core.options import Rules
from pnp_engine.games.cool_runnings.rules import Space, tiles

_ROAD = "#e8f6fd"
# Left free at each end of the sheet, for the ruler and the footer.
_CAPTION = 4.5
_LEAST_SIDE = 40.0
_CHEVRON = outline("M-1.5 -4 L1.5 0 L-1.5 4")


def tile_sheets(rules: Rules, players: int, press: Press) -> Document:
    settings, layouts = press.settings, tiles(rules)
    require_room(press, _LEAST_SIDE)
    _warn_if_small(settings, layouts)
    brush, used = Brush(settings.ink, 0.7), _used(settings)
    designs = [
        tile_shapes(number, spaces, course(settings, len(spaces)), brush) for number, spaces in enumerate(layouts, 1)
    ]
    designs.append(_ends(course(settings, 1), players, press, brush))
    pages = []
    for number, design in enumerate(designs, 1):
        words = captions(press, free_strips(used, settings), sheet_number(press, number, len(designs)))
        pages.append(true_page(settings, [place(design, *used.centre, turn=270 * _lies_wide(settings)), *words]))
    return Document(tuple(pages), press.title, press.language.code, single_sided=True)


def _lies_wide(settings: PrintSettings) -> bool:
    return settings.paper.width > settings.paper.height


def _used(settings: PrintSettings) -> Area:
    left, top, right, bottom = true_area(settings, settings.margin + OVERHANG)
    across, down = (_CAPTION, 0) if _lies_wide(settings) else (0, _CAPTION)
    return Area(left + across, top + down, right - across, bottom - down)


def course(settings: PrintSettings, spaces: int) -> Course:
    used = _used(settings)
    return Course(used.height, used.width, spaces) if _lies_wide(settings) else Course(used.width, used.height, spaces)


def _warn_if_small(settings: PrintSettings, layouts: Sequence[Sequence[Space]]) -> None:
    def smallest(paper: Size) -> float:
        return min(course(replace(settings, paper=paper), len(spaces)).space for spaces in layouts)

    if (found := smallest(settings.paper)) < LEAST_SPACE:
        papers = sorted((Size(name, *sides) for name, sides in PAPER_SIZES.items()), key=lambda paper: paper.width)
        enough = next(paper for paper in papers if smallest(paper) >= LEAST_SPACE)
        notify(
            Message(
                "On {paper} the track's spaces are only {found} mm across, and a bottle cap "
                "needs {needed:g} mm. Use smaller pieces, or --paper {enough}.",
                paper=settings.paper.shown,
                found=math.floor(found),
                needed=LEAST_SPACE,
                enough=enough.name,
                key="print.paper",
            )
        )


def _road(left: Sequence[tuple[float, float]], right: Sequence[tuple[float, float]], brush: Brush) -> list[Shape]:
    """Between two kerbs, and open at both ends."""
    kerbs = polyline(*left) + polyline(*right)
    return [*brush.wash(polygon(*left, *reversed(right)), _ROAD), brush.line(kerbs, WATER, 1.4)]


def _way_arrow(x: float, bend: float, brush: Brush) -> Shape:
    shape = arrow(0.56 * bend, 0.56 * bend)
    return place(brush.line(shape, FORWARD, 1.5) if brush.spare else brush.solid(shape, FORWARD), x, 0)


def tile_shapes(number: int, spaces: Sequence[Space], slalom: Course, brush: Brush) -> list[Shape]:
    bend, across = slalom.bend, slalom.space
    left, right = (slalom.points(0, slalom.length, side * slalom.road / 2) for side in (-1, 1))
    shapes = [*_road(left, right, brush), *_surroundings(number, slalom, brush)]
    shapes += [_way_arrow(side * (slalom.width / 2 - 0.33 * bend), bend, brush) for side in (-1, 1)]
    for before, after in pairwise(slalom.distances):
        count = max(1, int((after - before - across) / (0.4 * bend)))
        for at in range(count):
            x, y, heading = slalom.at((before + after) / 2 + (at - (count - 1) / 2) * 0.3 * bend)
            shapes.append(place(brush.line(_CHEVRON, FORWARD, 2.2), x, y, bend / 32, heading))
    for kind, (x, y, heading) in zip(spaces, slalom.stops, strict=True):
        shapes.append(place(space_shapes(kind, Brush(brush.ink, 0.2), heading), x, y, across / 10))
    return shapes


def _surroundings(number: int, slalom: Course, brush: Brush) -> list[Shape]:
    """The slalom leaves two corners free: below its entry and above its exit."""
    bend, sights = slalom.bend, scenery.SIGHTS
    scale, foot = bend / 32, min(slalom.height / 2 - 0.1 * bend, 4.3 * bend)
    shapes: list[Shape] = [
        place(sights[(number - 1) % len(sights)](brush), -2.05 * bend, min(2.65 * bend, foot), scale),
        place(scenery.signpost(brush, number), 2.05 * bend, -1.2 * bend, scale),
    ]
    if foot > 3.9 * bend and not brush.spare:
        shapes += [
            place(sights[(number + 2) % len(sights)](brush), -1.9 * bend, foot, 0.8 * scale),
            place(sights[number % len(sights)](brush), 2 * bend, -2.65 * bend, 0.9 * scale),
        ]
    flakes = ((-2.75, 1.2, 0.7), (-1.2, 1.35, 0.5), (2.75, -2.4, 0.7), (1.2, -2.3, 0.5))
    return shapes + [snowflake(brush.tone(DEEP_ICE), x * bend, y * bend, size * scale) for x, y, size in flakes]


def _ends(slalom: Course, players: int, press: Press, brush: Brush) -> list[Shape]:
    """Each half keeps the edge of the sheet at which it joins a tile."""
    _, bend, top = press.language.gettext, slalom.bend, -slalom.height / 2
    size = min(0.11 * bend, 3.4)
    words = (
        _("Cut along this line. The start goes before the first tile, and the finish after the last."),
        _("Lay the tiles side by side in any order, with their arrows pointing the same way."),
    )
    notes = [
        label(press.language, note, 0, y * size, size, align="centre", room=0.9 * slalom.height, colour=GREY)
        for note, y in zip(words, (-0.6, 1.3), strict=True)
    ]
    return [
        lines([((0, top), (0, -top))], GREY, 0.25, (3, 1.5)),
        place(notes, turn=270),
        *finish_shapes(slalom, press, brush),
        *start_shapes(slalom, players, press, brush),
    ]


def _banner(press: Press, words: str, x: float, y: float, bend: float, brush: Brush) -> Shape:
    size, colour = 0.5 * bend, brush.tone(NAVY)
    return label(press.language, words, x, y, size, align="centre", room=2.3 * bend, colour=colour, display=True)


def finish_shapes(slalom: Course, press: Press, brush: Brush) -> list[Shape]:
    bend, edge, half = slalom.bend, -slalom.width / 2, slalom.road / 2
    line, middle, scale = edge + 0.85 * bend, edge + 1.4 * bend, bend / 32
    square = slalom.road / 10
    return [
        *_road([(edge, -half), (line, -half)], [(edge, half), (line, half)], brush),
        _way_arrow(edge + 0.33 * bend, bend, brush),
        *chequers(line, -half - square, 3, 12, square, brush),
        place(runner(Brush(brush.ink), FLAME, "tickled"), edge + 2.08 * bend, 0, 0.44 * scale),
        # Translators: the end of the race track.
        _banner(press, press.language.gettext("Finish"), middle, -1.3 * bend, bend, brush),
        place(scenery.cup(brush), middle, -1.9 * bend, min(1.3 * scale, (slalom.height / 2 - 1.9 * bend) / 43)),
        place(scenery.penguin(brush), middle - 0.6 * bend, 2.7 * bend, scale),
        place(scenery.snowman(brush), middle + 0.7 * bend, 2.9 * bend, 0.85 * scale),
    ]


class Pen(NamedTuple):
    area: Area
    # The middle of each seat's place, and a place's diameter.
    places: list[tuple[float, float]]
    across: float


def start_pen(slalom: Course, players: int) -> Pen:
    bend, edge, half = slalom.bend, slalom.width / 2, slalom.road / 2
    across = min(1.36 * bend, (slalom.height - bend) / (0.9 * players + 0.1))
    pitch = min(1.1 * across, (slalom.height - bend - across) / (players - 1))
    # On a short sheet the places zigzag, so that they need not shrink.
    swing = math.sqrt(max(across**2 - pitch**2, 0)) / 2
    reach = max((pitch * (players - 1) + across) / 2, half) + 0.1 * bend
    pen = Area(edge - 2.72 * bend, -reach, edge - 0.68 * bend, reach).moved(0, 0.3 * bend if reach > 2 * half else 0)
    x, y = pen.centre
    places = [(x + swing * (-1) ** seat, y + (seat - (players - 1) / 2) * pitch) for seat in range(players)]
    return Pen(pen, places, across)


def start_shapes(slalom: Course, players: int, press: Press, brush: Brush) -> list[Shape]:
    """A pen with a place for each piece, and a gate on to the road."""
    bend, edge, half = slalom.bend, slalom.width / 2, slalom.road / 2
    pen, places, across = start_pen(slalom, players)
    shapes: list[Shape] = [
        Figure(
            rectangle(pen.left, pen.top, pen.width, pen.height, 0.3 * bend),
            brush.ground(_ROAD),
            brush.tone(WATER),
            1.4 * brush.width,
        ),
        brush.solid(rectangle(pen.right - 1, -half, 2, 2 * half), brush.ground(_ROAD)),
        *_road([(pen.right, -half), (edge, -half)], [(pen.right, half), (edge, half)], brush),
        _way_arrow(edge - 0.33 * bend, bend, brush),
        # Translators: where the race begins.
        _banner(press, press.language.gettext("Start"), pen.centre[0], pen.top - 0.18 * bend, bend, brush),
    ]
    for seat, (x, y) in enumerate(places):
        shapes += [
            Figure(circle(x, y, across / 2), WHITE, brush.tone(seat_colour(seat)), 1.6 * brush.width),
            place(badge(seat, brush), x, y, across / 24),
        ]
    return shapes

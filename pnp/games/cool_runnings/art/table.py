"""The printed track and the pieces, for a table on a screen."""

from collections.abc import Iterable, Sequence

from pnp.games.cool_runnings.art import tile_sheets
from pnp.games.cool_runnings.art.brush import Brush
from pnp.games.cool_runnings.art.course import Course
from pnp.games.cool_runnings.art.cube import runner
from pnp.games.cool_runnings.art.pieces import badge, seat_colour
from pnp.games.scene import Tile, seat_picture
from pnp.paper.drawing import Drawing, Figure, Shape, circle, place
from pnp.paper.press import Press
from pnp.variant.model import Variant
from pnp_engine.games.cool_runnings.rules import Space, tiles

_WIDTH, _HEIGHT = 180.0, 250.0
# The start and the finish are the two halves of one sheet.
_ENDS = Course(_WIDTH, _HEIGHT, 1)


def table_pictures(variant: Variant, press: Press, players: int) -> dict[str, Drawing]:
    brush = Brush(press.settings.ink, 0.9)

    def sheet(shapes: list[Shape], width: float, middle: float) -> Drawing:
        return Drawing(width, _HEIGHT, (place(shapes, middle, _HEIGHT / 2),))

    pictures = {
        "start": sheet(tile_sheets.start_shapes(_ENDS, players, press, brush), _WIDTH / 2, 0),
        "finish": sheet(tile_sheets.finish_shapes(_ENDS, press, brush), _WIDTH / 2, _WIDTH / 2),
    }
    for at, spaces in enumerate(tiles(variant.rules)):
        shapes = tile_sheets.tile_shapes(at + 1, spaces, Course(_WIDTH, _HEIGHT, len(spaces)), brush)
        pictures[f"tile-{at}"] = sheet(shapes, _WIDTH, _WIDTH / 2)
    return pictures | {seat_picture(seat): _piece(seat, press) for seat in range(players)}


def _piece(seat: int, press: Press) -> Drawing:
    brush, colour = Brush(press.settings.ink, 2), seat_colour(seat)
    disc = Figure(circle(50, 50, 46), "#ffffff", colour, 8)
    return Drawing(100, 100, (disc, place(runner(brush, colour), 50, 52, 0.86), place(badge(seat, brush), 82, 82, 3.4)))


def laid_tiles(layouts: Sequence[Sequence[Space]], order: Iterable[int], players: int) -> list[Tile]:
    """The start has a spot for each seat, and the finish has one."""

    def tile(picture: str, width: float, middle: float, spots: Iterable[Sequence[float]]) -> Tile:
        shares = [(round((spot[0] + middle) / width, 4), round(spot[1] / _HEIGHT + 0.5, 4)) for spot in spots]
        return Tile(picture, width / _HEIGHT, shares)

    return [
        tile("start", _WIDTH / 2, 0, tile_sheets.start_pen(_ENDS, players).places),
        *(tile(f"tile-{at}", _WIDTH, _WIDTH / 2, Course(_WIDTH, _HEIGHT, len(layouts[at])).stops) for at in order),
        tile("finish", _WIDTH / 2, _WIDTH / 2, [(-_WIDTH / 2 + 2.08 * _ENDS.bend, 0)]),
    ]

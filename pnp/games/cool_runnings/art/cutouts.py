"""The small parts to cut out: pieces or their labels, and the dry game's ice tokens."""

from collections.abc import Sequence

from pnp._notices import notify
from pnp.games.cool_runnings.art.brush import DEEP_ICE, FORWARD, NAVY, Brush
from pnp.games.cool_runnings.art.cube import block, runner
from pnp.games.cool_runnings.art.pieces import badge, seat_colour, seat_symbol
from pnp.games.cool_runnings.art.signs import snowflake
from pnp.paper.area import Area, true_area, true_page
from pnp.paper.captions import captions, free_strips, sheet_number
from pnp.paper.colour import mix
from pnp.paper.column import OVERHANG, fitted, heading, prose, require_room
from pnp.paper.drawing import WHITE, Drawing, Figure, Shape, place, rectangle
from pnp.paper.layout import stacked
from pnp.paper.lettering import numeral
from pnp.paper.marks import FOLD_DASH, GREY, LINE, lines
from pnp.paper.pdf import Document
from pnp.paper.press import Press
from pnp_engine.core.messages import Message
from pnp_engine.core.options import Rules
from pnp_engine.games.cool_runnings.rules import starting_tokens

LARGE_TOKEN = 5
_TOKEN = 22.0
# Long enough to go round a cap of 30 mm.
_STRIP = 96.0
_BAND, _PLACE = 10.0, 34.0
# A standing piece: its width, and the length of each flap of its base.
_STAND, _FLAP = 24.0, 18.0
_CAPTION, _GAP = 5.0, 4.0
_LEAST_SIDE = 40.0


def token_set(total: int) -> tuple[int, int]:
    """How many large and single tokens make up a player's ice. There are always enough singles to give change."""
    large = max(total // LARGE_TOKEN - 1, 0)
    return large, total - LARGE_TOKEN * large


def token_sheets(rules: Rules, players: int, press: Press) -> Document:
    _, brush = press.language.gettext, Brush(press.settings.ink)
    totals = [starting_tokens(rules, seat) for seat in range(players)]
    # A player who has traded a large cube away can still freeze or start again up to its size.
    stocks = [max(totals)] * players if rules.house.uses("trade cubes") else totals
    large, single = map(sum, zip(*map(token_set, stocks), strict=True))
    cells = [_token(LARGE_TOKEN, brush)] * large + [_token(1, brush)] * single
    words = _(
        "Cut along the lines. Each player takes tokens that add up to {total}. Make change from the spent tokens.",
        total=totals[0],
    )
    if len(set(totals)) > 1:
        words = _(
            "Cut along the lines. In turn from the starting player, take tokens that add up to {totals}. "
            "Make change from the spent tokens.",
            totals=press.language.join(map(str, totals)),
        )
    return _sheets(cells, _("Ice tokens"), words, press)


def piece_sheets(rules: Rules, players: int, press: Press) -> Document:
    _, brush = press.language.gettext, Brush(press.settings.ink)
    if rules["ice.dry"]:
        strip = _stand
        words = _(
            "Cut along the solid lines. Fold each strip into a tent, and tape one flap over the other. "
            "Keep the card of your colour in front of you."
        )
    else:
        strip = _band
        words = _(
            "Cut along the solid lines. Wrap each strip round a bottle cap, and cover it with clear tape. "
            "Keep the card of your colour in front of you."
        )
    cells = [stacked([strip(seat, brush), _place_card(seat, brush)], _STRIP) for seat in range(players)]
    # Translators: the playing pieces that race along the track.
    return _sheets(cells, _("Pieces"), words, press)


def _cut(width: float, height: float, shapes: Sequence[Shape], name: str) -> Drawing:
    edge = Figure(rectangle(0, 0, width, height), None, GREY, LINE)
    return Drawing(width, height, (*shapes, edge), name, LINE)


def _token(worth: int, brush: Brush) -> Drawing:
    middle = _TOKEN / 2
    cube = [*block(brush), numeral(str(worth), -4, 4, 21, brush.tone(NAVY))]
    shapes: list[Shape] = [place(cube, middle, middle, 0.34 if worth > 1 else 0.26)]
    if worth > 1:
        frame = rectangle(1.2, 1.2, _TOKEN - 2.4, _TOKEN - 2.4, 2.5)
        shapes.insert(0, Figure(frame, brush.ground(mix(FORWARD, WHITE, 0.45)), brush.tone(FORWARD), 0.4))
    return _cut(_TOKEN, _TOKEN, shapes, f"token-{worth}")


def _band(seat: int, brush: Brush) -> Drawing:
    ground = brush.wash(rectangle(0, 0, _STRIP, _BAND), seat_colour(seat))
    symbols = [place(seat_symbol(seat, brush), (at + 0.5) * _STRIP / 8, _BAND / 2, 0.7) for at in range(8)]
    return _cut(_STRIP, _BAND, [*ground, *symbols], f"label-{seat}")


def _stand(seat: int, brush: Brush) -> Drawing:
    """Two sides that meet head to head at the ridge, and a flap beyond each."""
    colour, ridge = seat_colour(seat), _STRIP / 2
    side = [place(runner(Brush(brush.ink, 2.4), colour), 0, 20.4, 0.19), place(badge(seat, brush), 0, 6.2, 0.95)]
    shapes: list[Shape] = [
        *brush.wash(rectangle(_FLAP, 0, _STRIP - 2 * _FLAP, _STAND), mix(colour, WHITE, 0.55)),
        *(place(side, ridge, _STAND / 2, turn=turn) for turn in (90, 270)),
        lines([((x, 0), (x, _STAND)) for x in (_FLAP, ridge, _STRIP - _FLAP)], dash=FOLD_DASH),
    ]
    return _cut(_STRIP, _STAND, shapes, f"stand-{seat}")


def _place_card(seat: int, brush: Brush) -> Drawing:
    colour, middle = seat_colour(seat), _PLACE / 2
    panel = rectangle(2, 2, _STRIP - 4, _PLACE - 4, 3)
    shapes: list[Shape] = [
        Figure(panel, brush.ground(mix(colour, WHITE, 0.85)), brush.tone(colour), 0.6),
        *(place(badge(seat, brush), x, middle, 1.9) for x in (15.5, _STRIP - 15.5)),
        *(snowflake(brush.tone(DEEP_ICE), x, y, 0.45) for x, y in ((31, 8), (65, 26))),
        place(runner(brush, colour), _STRIP / 2, middle + 0.4, 0.29),
    ]
    return _cut(_STRIP, _PLACE, shapes, f"place-{seat}")


def _sheets(cells: Sequence[Drawing], title: str, words: str, press: Press) -> Document:
    """Cells of one size, which touch so that one cut serves two, under a heading."""
    settings = press.settings
    require_room(press, _LEAST_SIDE)
    area = true_area(settings, settings.margin + OVERHANG)
    area = area._replace(top=area.top + _CAPTION, bottom=area.bottom - _CAPTION)
    header = fitted(
        lambda width: stacked([heading(press, title, width, 7), prose(press, words, width), _GAP], width),
        area.width,
        area.height / 3,
    )
    room = area._replace(top=area.top + header.height)
    scale = min(1, room.width / cells[0].width, room.height / cells[0].height)
    if scale < 1:
        notify(
            Message(
                "On {paper} the pieces and tokens have to shrink. Larger paper keeps their size.",
                paper=settings.paper.shown,
                key="print.paper",
            )
        )
    width, height = cells[0].width * scale, cells[0].height * scale
    columns, rows = max(1, int(room.width / width)), max(1, int(room.height / height))
    grid = Area.at(room.centre[0] - columns * width / 2, room.top, columns * width, rows * height)
    batches = [cells[at : at + columns * rows] for at in range(0, len(cells), columns * rows)]
    pages = []
    for number, batch in enumerate(batches, 1):
        shapes = [
            place(cell, grid.left + at % columns * width, grid.top + at // columns * height, scale)
            for at, cell in enumerate(batch)
        ]
        footer = captions(press, free_strips(area, settings), sheet_number(press, number, len(batches)))
        pages.append(true_page(settings, [place(header, area.left, area.top), *shapes, *footer]))
    return Document(tuple(pages), press.title, press.language.code, single_sided=True)

"""A sheet on which to score matches of one game for each player."""

from pnp.paper.colour import BLACK
from pnp.paper.column import body_area, fitted_page, from_start, heading, tones
from pnp.paper.drawing import Drawing, Figure, Shape, rectangle
from pnp.paper.layout import stacked
from pnp.paper.lettering import label
from pnp.paper.marks import GREY, lines
from pnp.paper.pdf import Document
from pnp.paper.press import Press

_ROW = 9.0
_TALLEST_ROW = 14.0
_GAP = 8.0


def score_sheet(press: Press, players: int) -> Document:
    """As many tables as fit on one page, a match each."""
    area = body_area(press)

    def build(width: float) -> Drawing:
        title = heading(press, press.language.gettext("Score sheet"), width, 8)
        # A hair less than the page, so that rounding never makes the tables shrink.
        room = area.height * width / area.width - title.height - 0.5
        rows = players + 2
        matches = max(1, int(room // (rows * _ROW + _GAP)))
        row = min(max((room / matches - _GAP) / rows, _ROW), _TALLEST_ROW)
        blocks: list[Drawing | float] = [_GAP, _table(press, players, width, row)]
        return stacked([title, *blocks * matches], width)

    page = fitted_page(press, build)
    return Document((page,), press.title, press.language.code)


def _table(press: Press, players: int, width: float, row: float) -> Drawing:
    _ = press.language.gettext
    # Translators: heads the row in which the players write their names.
    names = [_("Name"), *(_("Game {number}", number=number + 1) for number in range(players)), _("Total")]
    accent, tint = tones(press)
    height, first = row * len(names), min(30, 0.18 * width)
    shapes: list[Shape] = [Figure(rectangle(0, y, width, row), tint) for y in (0, height - row) if tint]
    columns = [from_start(press, first + at * (width - first) / players, 0, width) for at in range(players)]
    shapes += [
        lines([((x, 0), (x, height)) for x in columns], GREY),
        lines([((0, at * row), (width, at * row)) for at in range(2, len(names) - 1)], GREY),
        lines([((0, y), (width, y)) for y in (row, height - row)], accent, 0.5),
        Figure(rectangle(0.25, 0, width - 0.5, height), None, accent, 0.5),
    ]
    start = from_start(press, 2.5, 0, width)
    for at, name in enumerate(names):
        y, bold = (at + 0.5) * row + 1.3, at in (0, len(names) - 1)
        shapes.append(
            label(press.language, name, start, y, 3.6, align="start", room=first - 5, colour=BLACK, bold=bold)
        )
    return Drawing(width, height, tuple(shapes))

"""A sheet on which to score matches."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from pnp.paper.colour import BLACK
from pnp.paper.column import body_area, fitted_page, from_start, heading, tones
from pnp.paper.drawing import Drawing, Figure, Shape, place, rectangle
from pnp.paper.layout import stacked
from pnp.paper.lettering import label, paragraph
from pnp.paper.marks import GREY, lines
from pnp.paper.pdf import Document
from pnp.paper.press import Press

_ROW = 9.0
_TALLEST_ROW = 14.0
_GAP = 8.0
# The rows of a full page.
_MOST_ROWS = 25


class Tally(NamedTuple):
    """What is scored. By default, a match of one game for each player."""

    games: int = 0
    # Above 0, the match goes on until someone has this many points.
    target: int = 0
    teams: int = 0
    # Whether points are scored before a game ends.
    during_play: bool = False


class _Row(NamedTuple):
    name: str
    # Its height, in rows.
    span: int = 1
    marked: bool = False


def score_sheet(press: Press, players: int, tally: Tally = Tally()) -> Document:  # noqa: B008
    """As many tables as fit on one page, a match each. A long match takes several pages."""
    pages = (fitted_page(press, partial(_page, press, players, tally, rows)) for rows in _tables(press, players, tally))
    return Document(tuple(pages), press.title, press.language.code)


def _tables(press: Press, players: int, tally: Tally) -> list[list[_Row]]:
    _ = press.language.gettext
    # Translators: heads the row in which the players write their names.
    names, total = _Row(_("Name"), marked=True), _Row(_("Total"), marked=True)
    # Translators: heads a row of the score sheet, for points that are scored before the game ends.
    notes = [_Row(_("Points during play"), 2)] if tally.during_play else []
    running = [total] if tally.target else []
    to_a_page = (_MOST_ROWS - 2) // (1 + sum(row.span for row in (*notes, *running)))
    count = to_a_page if tally.target else tally.games or players
    games = [[*notes, _Row(_("Game {number}", number=number + 1)), *running] for number in range(count)]
    return [
        [names, *(row for game in games[first : first + to_a_page] for row in game), *([] if running else [total])]
        for first in range(0, count, to_a_page)
    ]


def _page(press: Press, players: int, tally: Tally, rows: Sequence[_Row], width: float) -> Drawing:
    area, language = body_area(press), press.language
    title = heading(press, language.gettext("Score sheet"), width, 8)
    if tally.target:
        goal = language.ngettext("The match goes to {count} point.", "The match goes to {count} points.", tally.target)
        title = stacked([title, paragraph(language, goal, width, 4, colour=BLACK)], width)
    # A hair less than the page, so that rounding never makes the tables shrink.
    room = area.height * width / area.width - title.height - 0.5
    spans = sum(row.span for row in rows)
    matches = max(1, int(room // (spans * _ROW + _GAP)))
    row = min(max((room / matches - _GAP) / spans, _ROW), _TALLEST_ROW)
    blocks: list[Drawing | float] = [_GAP, _table(press, _columns(press, players, tally.teams), rows, width, row)]
    return stacked([title, *blocks * matches], width)


def _columns(press: Press, players: int, teams: int) -> list[str]:
    """Their headings. A player's is empty, and each team's players are followed by a column for their sum."""
    if not teams:
        return [""] * players
    sums = (press.language.gettext("Team {number}", number=number + 1) for number in range(teams))
    return [column for team in sums for column in (*[""] * (players // teams), team)]


def _table(press: Press, headings: Sequence[str], rows: Sequence[_Row], width: float, row: float) -> Drawing:
    accent, tint = tones(press)
    edges = [0, *accumulate(one.span for one in rows)]
    height, first = row * edges[-1], min(30, 0.18 * width)
    column = (width - first) / len(headings)
    starts = [first + at * (width - first) / len(headings) for at in range(len(headings))]
    sums = [(from_start(press, x, column, width), name) for x, name in zip(starts, headings, strict=True) if name]
    grounds = [rectangle(0, at * row, width, row) for at, one in zip(edges, rows, strict=False) if one.marked]
    grounds += [rectangle(x, 0, column, height) for x, _ in sums]
    shapes: list[Shape] = [Figure(ground, tint) for ground in grounds if tint]
    shapes += [
        lines([((x, 0), (x, height)) for x in (from_start(press, start, 0, width) for start in starts)], GREY),
        lines([((0, at * row), (width, at * row)) for at in edges[2:-2]], GREY),
        lines([((0, y), (width, y)) for y in (row, height - row)], accent, 0.5),
        Figure(rectangle(0.25, 0, width - 0.5, height), None, accent, 0.5),
    ]
    words = partial(label, press.language, colour=BLACK)
    start = from_start(press, 2.5, 0, width)
    for at, one in zip(edges, rows, strict=False):
        if one.span == 1:
            y = (at + 0.5) * row + 1.3
            shapes.append(words(one.name, start, y, 3.6, align="start", room=first - 5, bold=one.marked))
        else:
            text = paragraph(press.language, one.name, first - 4, 3, colour=BLACK)
            x = from_start(press, 2.5, text.width, width)
            shapes.append(place(text, x, (at + one.span / 2) * row - text.height / 2))
    shapes += [
        words(name, x + column / 2, row / 2 + 1.3, 3.6, align="centre", room=column - 1.5, bold=True)
        for x, name in sums
    ]
    return Drawing(width, height, tuple(shapes))

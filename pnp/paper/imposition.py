"""Where the cards lie on a sheet, and where their backs must lie to meet them."""

import math
from dataclasses import dataclass, replace
from functools import reduce
from typing import Literal, NamedTuple

from pnp.paper.area import ROUNDING, Area, true_area, whole_paper
from pnp.paper.settings import PrintSettings
from pnp.paper.sizes import CARD_SIDES, PAPER_SIDES, PAPER_SIZES, Size
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message

# An eighth of an inch, as print shops ask.
STANDARD_BLEED = 3.175


class Hinge(NamedTuple):
    """The line about which the paper is turned over or folded."""

    axis: Literal["x", "y"]
    at: float

    def reflect(self, area: Area) -> Area:
        if self.axis == "x":
            return area._replace(left=2 * self.at - area.right, right=2 * self.at - area.left)
        return area._replace(top=2 * self.at - area.bottom, bottom=2 * self.at - area.top)

    def turn_behind(self, turn: int) -> int:
        """The turn of a back whose top edge meets that of a front with this turn."""
        return (-turn if self.axis == "x" else 180 - turn) % 360

    def near_side(self, area: Area) -> Area:
        return area._replace(right=self.at) if self.axis == "x" else area._replace(bottom=self.at)


def duplex_hinge(settings: PrintSettings) -> Hinge:
    paper = whole_paper(settings)
    x, y = paper.centre
    return Hinge("x", x) if (settings.flip == "long") == (paper.width <= paper.height) else Hinge("y", y)


@dataclass(frozen=True)
class Grid:
    """The fronts of a full sheet, in reading order. A cell is a card with its own bleed."""

    first_cell: Area
    columns: int
    rows: int
    bleed: float
    turn: int
    fold: Hinge | None = None

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def extent(self) -> Area:
        """Every cell, and on a folded sheet the backs too."""
        fronts = Area.around([self.first_cell, self.cell(self.capacity - 1)])
        return Area.around([fronts, self.fold.reflect(fronts)]) if self.fold else fronts

    def cell(self, slot: int) -> Area:
        row, column = divmod(slot, self.columns)
        return self.first_cell.moved(column * self.first_cell.width, row * self.first_cell.height)

    def card(self, slot: int) -> Area:
        return self.cell(slot).grown(-self.bleed)

    def cell_with_outer_bleed(self, slot: int, filled: int, bleed: float) -> Area:
        """The cell, bleeding this far on each side that has no neighbour among the first `filled` slots."""
        column = slot % self.columns
        neighbours = (
            column > 0,
            slot >= self.columns,
            column + 1 < self.columns and slot + 1 < filled,
            slot + self.columns < filled,
        )
        sides = zip(neighbours, self.cell(slot), self.card(slot).grown(bleed), strict=True)
        return Area(*(inner if neighbour else outer for neighbour, inner, outer in sides))

    def moved(self, x: float, y: float) -> "Grid":
        fold = self.fold and self.fold._replace(at=self.fold.at + (x if self.fold.axis == "x" else y))
        return replace(self, first_cell=self.first_cell.moved(x, y), fold=fold)


def impose(width: float, height: float, settings: PrintSettings) -> Grid:
    """The centred grid that holds most cards of this size; upright ones if turning gains nothing."""
    grid = _fullest(width, height, settings)
    if not grid.capacity:
        refusal = _too_large(width, height, settings).at(key="print.size")
        raise BadInput(refusal + _size_that_fits(settings) + _paper_that_fits(width, height, settings))
    return grid


def fits(width: float, height: float, settings: PrintSettings) -> bool:
    return _fullest(width, height, settings).capacity > 0


def _rooms(settings: PrintSettings) -> list[tuple[Area, Hinge | None]]:
    """The areas in which the fronts could lie."""
    area = true_area(settings, settings.margin)
    if settings.layout != "fold":
        return [(area, None)]
    x, y = area.centre
    return [(fold.near_side(area), fold) for fold in (Hinge("x", x), Hinge("y", y))]


def _fullest(width: float, height: float, settings: PrintSettings) -> Grid:
    grids = [
        _fill(room, fold, *sides, settings.bleed or 0, turn)
        for turn, sides in ((0, (width, height)), (90, (height, width)))
        for room, fold in _rooms(settings)
    ]
    return max(grids, key=lambda grid: grid.capacity)


def _fill(room: Area, fold: Hinge | None, width: float, height: float, bleed: float, turn: int) -> Grid:
    width, height = width + 2 * bleed, height + 2 * bleed
    columns = max(0, math.floor(room.width / width + ROUNDING))
    rows = max(0, math.floor(room.height / height + ROUNDING))
    spare = {"x": room.width - columns * width, "y": room.height - rows * height}
    before = {axis: length / 2 for axis, length in spare.items()}
    if fold:
        # Near the fold, where the halves meet best, but with a gutter so that the crease is cut away.
        before[fold.axis] = spare[fold.axis] - min(spare[fold.axis] / 2, STANDARD_BLEED)
    return Grid(
        Area.at(room.left + before["x"], room.top + before["y"], width, height), columns, rows, bleed, turn, fold
    )


def _too_large(width: float, height: float, settings: PrintSettings) -> Message:
    card = Message("{width:g} × {height:g} mm", width=width, height=height)
    figures = {"card": card, "paper": settings.paper.shown, "margin": settings.margin, "bleed": settings.bleed}
    if settings.bleed and settings.layout == "fold":
        return Message(
            "A card of {card} does not fit on {paper} with a margin of {margin:g} mm and a bleed of {bleed:g} mm "
            "and its back beside it.",
            **figures,
        )
    if settings.bleed:
        return Message(
            "A card of {card} does not fit on {paper} with a margin of {margin:g} mm and a bleed of {bleed:g} mm.",
            **figures,
        )
    if settings.layout == "fold":
        return Message(
            "A card of {card} does not fit on {paper} with a margin of {margin:g} mm and its back beside it.", **figures
        )
    return Message("A card of {card} does not fit on {paper} with a margin of {margin:g} mm.", **figures)


def _size_that_fits(settings: PrintSettings) -> Message | None:
    """None if not even the smallest card does."""
    bleed, (least, most) = settings.bleed or 0, CARD_SIDES
    limits = [sorted(side - 2 * bleed for side in (room.width, room.height)) for room, _ in _rooms(settings)]
    short, long = (min(math.floor(side * 10 + ROUNDING) / 10, most) for side in max(limits))
    return (
        Message("The largest that fits is --size {short:g}x{long:g}.", short=short, long=long)
        if short >= least
        else None
    )


def _paper_that_fits(width: float, height: float, settings: PrintSettings) -> Message:
    papers: list[object] = [
        name for name, sides in PAPER_SIZES.items() if fits(width, height, replace(settings, paper=Size(name, *sides)))
    ]
    if not papers:
        bleed, enlarged = settings.bleed or 0, max(100, *settings.scale) / 100
        needed = (width + 2 * bleed) * (2 if settings.layout == "fold" else 1), height + 2 * bleed
        across, down = (max(math.ceil(side * enlarged + 2 * settings.margin), PAPER_SIDES[0]) for side in needed)
        papers = [f"{across}x{down}"]
    either = reduce(lambda one, other: Message("{one} or {other}", one=one, other=other), papers)
    return Message("This card would fit with --paper {papers}.", papers=either)

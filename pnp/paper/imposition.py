"""Where the cards lie on a sheet, and where their backs must lie to meet them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import Literal, NamedTuple

from pnp.paper import cricut_area, registration
from pnp.paper.area import ROUNDING, Area, true_area, whole_paper
from pnp.paper.drawing import Drawing
from pnp.paper.settings import PrintSettings
from pnp.paper.sizes import CARD_SIDES, PAPER_SIDES, PAPER_SIZES, Size
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message

# An eighth of an inch, as print shops ask.
STANDARD_BLEED = 3.175
_MACHINE_BLEED = {"silhouette": registration.BLEED, "cricut": cricut_area.GAP / 2}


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

    def cards(self, filled: int) -> tuple[Area, ...]:
        return tuple(map(self.card, range(filled)))

    def batches(self, cards: Sequence[Drawing]) -> list[Sequence[Drawing]]:
        """The cards of each sheet."""
        return [cards[at : at + self.capacity] for at in range(0, len(cards), self.capacity)]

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


def cell_bleed(settings: PrintSettings) -> float:
    """What lies round each card on a sheet. For a Cricut, it is clear ground."""
    return settings.bleed or _MACHINE_BLEED.get(settings.cutter, 0)


def front_area(width: float, height: float, settings: PrintSettings) -> Area:
    """The part of the page in which `impose` centres these cards."""
    return max(_areas(settings), key=lambda area: _fullest_in(area, width, height, settings).capacity)


def _areas(settings: PrintSettings) -> list[Area]:
    """The parts of the page that the cards could use, the best first.

    A front must keep the margins of the other side too, even when its back is left for a second pass.
    """
    area = true_area(settings, settings.margin)
    if settings.layout == "fold":
        return [area]
    if settings.cutter == "cricut":
        return [cricut_area.room(settings)]
    x, y = whole_paper(settings).centre
    # Here a back meets its front whichever way the sheet is turned.
    centred = area.within(Hinge("x", x).reflect(Hinge("y", y).reflect(area)))
    if settings.cutter == "silhouette":
        return [centred.within(room) for room in registration.rooms(settings, cell_bleed(settings))]
    return [centred, area.within(duplex_hinge(settings).reflect(area))]


def _rooms(area: Area, settings: PrintSettings) -> list[tuple[Area, Hinge | None]]:
    """The parts of that area in which the fronts could lie."""
    if settings.layout != "fold":
        return [(area, None)]
    x, y = area.centre
    return [(fold.near_side(area), fold) for fold in (Hinge("x", x), Hinge("y", y))]


def _fullest(width: float, height: float, settings: PrintSettings) -> Grid:
    return _fullest_in(front_area(width, height, settings), width, height, settings)


def _fullest_in(area: Area, width: float, height: float, settings: PrintSettings) -> Grid:
    grids = [
        _fill(room, fold, *sides, cell_bleed(settings), turn)
        for turn, sides in ((0, (width, height)), (90, (height, width)))
        for room, fold in _rooms(area, settings)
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
    figures = {"card": card, "paper": settings.paper.shown, "margin": str(settings.margins), "bleed": settings.bleed}
    if settings.cutter != "none":
        return Message(
            "A card of {card} does not fit between the marks of a {cutter} on {paper} with a margin of {margin} mm.",
            cutter=settings.cutter.title(),
            **figures,
        )
    if settings.bleed and settings.layout == "fold":
        return Message(
            "A card of {card} does not fit on {paper} with a margin of {margin} mm and a bleed of {bleed:g} mm "
            "and its back beside it.",
            **figures,
        )
    if settings.bleed:
        return Message(
            "A card of {card} does not fit on {paper} with a margin of {margin} mm and a bleed of {bleed:g} mm.",
            **figures,
        )
    if settings.layout == "fold":
        return Message(
            "A card of {card} does not fit on {paper} with a margin of {margin} mm and its back beside it.", **figures
        )
    return Message("A card of {card} does not fit on {paper} with a margin of {margin} mm.", **figures)


def _size_that_fits(settings: PrintSettings) -> Message | None:
    """None if not even the smallest card does."""
    bleed, (least, most) = cell_bleed(settings), CARD_SIDES
    rooms = (room for area in _areas(settings) for room, _ in _rooms(area, settings))
    limits = [sorted(side - 2 * bleed for side in (room.width, room.height)) for room in rooms]
    short, long = (min(math.floor(side * 10 + ROUNDING) / 10, most) for side in max(limits))
    return (
        Message("The largest that fits is --size {short:g}x{long:g}.", short=short, long=long)
        if short >= least
        else None
    )


def _paper_that_fits(width: float, height: float, settings: PrintSettings) -> Message | None:
    papers: list[object] = [
        name for name, sides in PAPER_SIZES.items() if fits(width, height, replace(settings, paper=Size(name, *sides)))
    ]
    if not papers and settings.cutter == "cricut":
        return None
    papers = papers or [_least_paper(width, height, settings)]
    either = reduce(lambda one, other: Message("{one} or {other}", one=one, other=other), papers)
    return Message("This card would fit with --paper {papers}.", papers=either)


def _least_paper(width: float, height: float, settings: PrintSettings) -> str:
    bleed, enlarged = cell_bleed(settings), max(100, *settings.scale) / 100
    needed = (width + 2 * bleed) * (2 if settings.layout == "fold" else 1), height + 2 * bleed
    across, down = (max(math.ceil(side * enlarged + 2 * max(settings.margins)), PAPER_SIDES[0]) for side in needed)
    # A machine's marks take more.
    while not fits(width, height, replace(settings, paper=Size("", across, down))):
        across, down = across + 1, down + 1
    return f"{across}x{down}"

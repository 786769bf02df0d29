"""Cards on sheets to print and cut."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pnp._notices import notify
from pnp.paper.area import Area, centred, true_area, true_page
from pnp.paper.captions import (
    Strip,
    captions,
    clear_of,
    footer_caption,
    free_strips,
    kept_within,
    sheet_number,
    shift_for_strip,
)
from pnp.paper.drawing import Drawing, Group, Shape
from pnp.paper.imposition import STANDARD_BLEED, Grid, Hinge, cell_bleed, duplex_hinge, fits, front_area, impose
from pnp.paper.marks import cut_guides, fold_line, through_lines
from pnp.paper.pdf import Document
from pnp.paper.press import Deck, Face, Press
from pnp.paper.readers import NO_CANVAS
from pnp.paper.registration import Registration
from pnp.paper.settings import WIDEST_MARGIN, PrintSettings
from pnp.paper.sizes import MM_PER_INCH
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message

# A canvas that reaches further from its card is white there.
_WIDEST_BLEED = 25.0


@dataclass(frozen=True, kw_only=True)
class MachineSheets(Document):
    """Sheets with registration marks, and where a machine must cut them."""

    registration: Registration
    # The cards of the first sheet, and then of the last if it has fewer.
    cuts: tuple[tuple[Area, ...], ...]


def art_bleed(settings: PrintSettings) -> float:
    """How much bleed a deck's drawings must paint for these settings."""
    if settings.format == "tts" or settings.cutter == "cricut":
        return 0
    if settings.format == "shop" and settings.canvas != NO_CANVAS:
        return min(max(canvas_bleeds(settings)), _WIDEST_BLEED)
    if settings.format != "pdf":
        return STANDARD_BLEED if settings.bleed is None else settings.bleed
    return max(cell_bleed(settings), 0 if settings.layout == "fronts" else STANDARD_BLEED)


def canvas_bleeds(settings: PrintSettings) -> tuple[float, float]:
    """What the canvas leaves beside a card, and above and below it."""
    canvas, card, pixel = settings.canvas, settings.size, MM_PER_INCH / settings.dpi
    return (canvas.width * pixel - card.width) / 2, (canvas.height * pixel - card.height) / 2


def each_copy(faces: Sequence[Face]) -> list[Drawing]:
    if cards := [face.drawing for face in faces for _ in range(face.copies)]:
        return cards
    raise BadInput(Message("There are no cards to print. Choose at least one.", key="print.only"))


def card_sheets(deck: Deck, press: Press) -> Document:
    settings, cards = press.settings, each_copy(deck.faces)
    grid = _placed_grid(cards[0], settings)
    marks = Registration.beside(grid.extent, settings) if settings.cutter == "silhouette" else None
    strips = _caption_strips(grid, settings)
    _warn_if_cramped(strips, true_area(settings, settings.margin), cards[0], settings)
    batches = grid.batches(cards)
    pages = []
    for number, batch in enumerate(batches, 1):
        sheet = sheet_number(press, number, len(batches))
        if settings.layout != "backs":
            front = _front(batch, deck.back, grid, strips, settings)
            front += marks.shapes if marks else _guides(grid, len(batch), strips, settings)
            pages.append(true_page(settings, [*front, *captions(press, strips, sheet)]))
        if settings.layout in ("duplex", "backs"):
            pages.append(_reverse(deck.back, grid, len(batch), press, sheet))
    flip = settings.flip if settings.layout == "duplex" else None
    contents = tuple(pages), press.title, press.language.code, flip, flip is None
    if not marks or settings.layout == "backs":
        return Document(*contents)
    cuts = tuple(grid.cards(filled) for filled in dict.fromkeys(map(len, batches)))
    return MachineSheets(*contents, registration=marks, cuts=cuts)


def fronts_only(faces: Sequence[Face], press: Press, by_machine: bool = False) -> Document:
    """Single-sided sheets whatever the layout. To be cut by hand, they have no more bleed than the faces paint."""
    settings = replace(press.settings, layout="fronts", format="pdf")
    if not by_machine:
        settings = replace(settings, cutter="none", bleed=min([settings.bleed or 0, *(f.drawing.bleed for f in faces)]))
    return card_sheets(Deck(tuple(faces), back=Drawing(0, 0, ())), replace(press, settings=settings))


def _placed_grid(card: Drawing, settings: PrintSettings) -> Grid:
    grid = impose(card.width, card.height, settings)
    if settings.cutter != "none":
        return grid
    return grid.moved(*shift_for_strip(grid.extent, front_area(card.width, card.height, settings)))


def _caption_strips(grid: Grid, settings: PrintSettings) -> list[Strip]:
    strips = free_strips(grid.extent, settings)
    if settings.cutter == "silhouette":
        return kept_within(strips, Registration.beside(grid.extent, settings).between)
    return strips


def _front(
    cards: Sequence[Drawing], back: Drawing, grid: Grid, strips: Sequence[Strip], settings: PrintSettings
) -> list[Shape]:
    shapes = [_card(card, grid.cell(slot), grid.turn, grid.cell(slot)) for slot, card in enumerate(cards)]
    if grid.fold:
        room = grid.fold.reflect(grid.fold.near_side(clear_of(strips, true_area(settings, 0))))
        shapes += _backs(back, grid, len(cards), grid.fold, (0, 0), room)
        shapes.append(fold_line(grid.fold, clear_of(strips, true_area(settings, settings.margin))))
    return shapes


def _guides(grid: Grid, filled: int, strips: Sequence[Strip], settings: PrintSettings) -> list[Shape]:
    printable, paper = true_area(settings, settings.margin), true_area(settings, 0)
    if settings.marks == "lines":
        return through_lines(grid.cards(filled), grid.fold.near_side(paper) if grid.fold else paper, printable)
    return [] if settings.marks == "none" else cut_guides(grid.cards(filled), grid.bleed, clear_of(strips, printable))


def _card(drawing: Drawing, cell: Area, turn: int, clip: Area) -> Shape:
    return Group((centred(drawing, cell, turn),), clip=clip.outline)


def _backs(
    back: Drawing, grid: Grid, filled: int, hinge: Hinge, offset: tuple[float, float], room: Area
) -> list[Shape]:
    bleed = max(grid.bleed, STANDARD_BLEED)
    return [
        _card(
            back,
            hinge.reflect(grid.cell(slot)).moved(*offset),
            hinge.turn_behind(grid.turn),
            hinge.reflect(grid.cell_with_outer_bleed(slot, filled, bleed)).moved(*offset).within(room),
        )
        for slot in range(filled)
    ]


def _reverse(back: Drawing, grid: Grid, filled: int, press: Press, sheet: str) -> Drawing:
    """The other side of a duplex sheet. It has no guides: they would drift, and mark the backs."""
    settings = press.settings
    hinge = duplex_hinge(settings)
    # The offset is read from a sheet printed without `scale`, so the scale must not act on it.
    offset = settings.offset[0] * 100 / settings.scale[0], settings.offset[1] * 100 / settings.scale[1]
    used = hinge.reflect(grid.extent).moved(*offset).grown(max(STANDARD_BLEED - grid.bleed, 0))
    backs = _backs(back, grid, filled, hinge, offset, used)
    return true_page(settings, [*backs, *footer_caption(press, free_strips(used, settings), sheet)])


def _warn_if_cramped(strips: Sequence[Strip], printable: Area, card: Drawing, settings: PrintSettings) -> None:
    if not strips:
        notice = Message("The cards fill the paper, so the sheets have no ruler or footer.", key="print.margin")
        if _margin_makes_room(card, settings):
            notify(notice + Message("A wider --margin makes room."))
        else:
            notify(notice + Message("Larger paper with a wider --margin makes room."))
    elif strips[0].area.within(printable.grown(0.01)) != strips[0].area:
        notify(
            Message(
                "The cards fill the sheet, so its ruler and footer lie in the margin, where a printer may drop them."
            )
        )


def _margin_makes_room(card: Drawing, settings: PrintSettings) -> bool:
    wider = (replace(settings, margin=margin) for margin in range(int(max(settings.margins)) + 1, WIDEST_MARGIN + 1))
    return any(_caption_strips(_placed_grid(card, one), one) for one in wider if fits(card.width, card.height, one))

"""Cards on sheets to print and cut."""

from collections.abc import Sequence
from dataclasses import replace

from pnp._notices import notify
from pnp.paper.area import Area, centred, true_area, true_page
from pnp.paper.captions import Strip, captions, clear_of, footer_caption, free_strips, sheet_number, shift_for_strip
from pnp.paper.drawing import Drawing, Group, Shape
from pnp.paper.imposition import STANDARD_BLEED, Grid, Hinge, duplex_hinge, fits, impose
from pnp.paper.marks import cut_guides, fold_line
from pnp.paper.pdf import Document
from pnp.paper.press import Deck, Face, Press
from pnp.paper.settings import WIDEST_MARGIN, PrintSettings
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message


def art_bleed(settings: PrintSettings) -> float:
    """How much bleed a deck's drawings must paint for these settings."""
    if settings.format == "tts":
        return 0
    if settings.format == "shop":
        return STANDARD_BLEED if settings.bleed is None else settings.bleed
    return max(settings.bleed or 0, 0 if settings.layout == "fronts" else STANDARD_BLEED)


def card_sheets(deck: Deck, press: Press) -> Document:
    settings = press.settings
    cards = [face.drawing for face in deck.faces for _ in range(face.copies)]
    if not cards:
        raise BadInput(Message("There are no cards to print. Choose at least one.", key="print.only"))
    printable = true_area(settings, settings.margin)
    grid = _placed_grid(cards[0], settings)
    strips = free_strips(grid.extent, settings)
    _warn_if_cramped(strips, printable, cards[0], settings)
    batches = [cards[at : at + grid.capacity] for at in range(0, len(cards), grid.capacity)]
    pages = []
    for number, batch in enumerate(batches, 1):
        sheet = sheet_number(press, number, len(batches))
        front = [_card(card, grid.cell(slot), grid.turn, grid.cell(slot)) for slot, card in enumerate(batch)]
        if grid.fold:
            room = grid.fold.reflect(grid.fold.near_side(clear_of(strips, true_area(settings, 0))))
            front += _backs(deck.back, grid, len(batch), grid.fold, (0, 0), room)
            front.append(fold_line(grid.fold, clear_of(strips, printable)))
        front += cut_guides([grid.card(slot) for slot in range(len(batch))], grid.bleed, clear_of(strips, printable))
        pages.append(true_page(settings, [*front, *captions(press, strips, sheet)]))
        if settings.layout == "duplex":
            pages.append(_reverse(deck.back, grid, len(batch), press, sheet))
    flip = settings.flip if settings.layout == "duplex" else None
    return Document(tuple(pages), press.title, press.language.code, flip, single_sided=flip is None)


def fronts_only(faces: Sequence[Face], press: Press) -> Document:
    """Single-sided sheets whatever the layout, with no more bleed than the faces paint."""
    bleed = min([press.settings.bleed or 0, *(face.drawing.bleed for face in faces)])
    settings = replace(press.settings, layout="fronts", bleed=bleed)
    return card_sheets(Deck(tuple(faces), back=Drawing(0, 0, ())), replace(press, settings=settings))


def _placed_grid(card: Drawing, settings: PrintSettings) -> Grid:
    grid = impose(card.width, card.height, settings)
    return grid.moved(*shift_for_strip(grid.extent, true_area(settings, settings.margin)))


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
    wider = (replace(settings, margin=margin) for margin in range(int(settings.margin) + 1, WIDEST_MARGIN + 1))
    return any(free_strips(_placed_grid(card, one).extent, one) for one in wider if fits(card.width, card.height, one))

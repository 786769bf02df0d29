"""A tuck box for a deck, on as few sheets as will hold it."""

import math
from dataclasses import replace
from typing import NamedTuple

from pnp._notices import notify
from pnp.paper.area import Area, centred, true_area, true_page
from pnp.paper.box_art import BoxArt
from pnp.paper.box_net import ONE_PIECE, TWO_PIECES, Inside, Net, net
from pnp.paper.captions import STRIP, captions, free_strips, sheet_number
from pnp.paper.colour import BLACK
from pnp.paper.column import OVERHANG, fitted, fitted_page, from_start, prose
from pnp.paper.drawing import Drawing, Figure, Group, Shape, place, rectangle
from pnp.paper.layout import stacked
from pnp.paper.lettering import label
from pnp.paper.marks import FOLD_DASH, lines
from pnp.paper.pdf import Document
from pnp.paper.press import Deck, Press
from pnp_engine.core.messages import Message

# Added to the cards' width, height and depth: for the card of the box itself, and for fingers.
CLEARANCE = 2.0
# What a sleeve adds to a card's width, height and thickness.
SLEEVE = Inside(3.5, 4.0, 0.25)
_LEAST_DEPTH = 6.0
# A deck is not shared among boxes thinner than this.
_LEAST_SHARED_DEPTH = 12.0
_GAP = 2.0
_CUT_WIDTH = 0.3
# Shows on dark art and on white.
_FOLD_COLOUR = "#909090"
_GLUE_COLOUR = "#e4e4e4"


class _Plan(NamedTuple):
    boxes: int
    # The pieces of one box, a sheet each, with the turn at which each fits.
    pieces: list[tuple[Net, int]]


def tuck_box(deck: Deck, press: Press, players: str) -> Document:
    """`players` is printed as it is, beside a figure of a person. A deck deeper than it is wide gets several boxes."""
    printable = true_area(press.settings, press.settings.margin + OVERHANG)
    area = printable._replace(top=printable.top + STRIP + _GAP, bottom=printable.bottom - STRIP - _GAP)
    legend_height = min(26, 0.12 * area.height)
    room = area._replace(bottom=area.bottom - legend_height - _GAP)
    cards = sum(face.copies for face in deck.faces) + press.settings.blanks
    wider, higher, thicker = SLEEVE if press.settings.sleeves else (0, 0, 0)
    card = Inside(deck.back.width + wider, deck.back.height + higher, press.settings.thickness + thicker)
    plan = _plan(card, cards, room)
    if plan is None:
        return Document((_no_box(press),), press.title, press.language.code, single_sided=True)
    if plan.boxes > 1:
        notify(
            Message(
                "One box for {cards} cards would be too deep for its cards or its paper, so there are {boxes}.",
                cards=cards,
                boxes=plan.boxes,
            )
        )
    legend = fitted(lambda width: _legend(press, width, len(plan.pieces) > 1), area.width, legend_height)
    strips = free_strips(area, replace(press.settings, margin=press.settings.margin + OVERHANG))
    pages: list[Drawing] = []
    for number in range(1, plan.boxes + 1):
        contents = press.language.ngettext("{count} card", "{count} cards", cards)
        if plan.boxes > 1:
            contents = press.language.gettext("Box {number} of {total}", number=number, total=plan.boxes)
        art = BoxArt(deck, press, players, contents)
        for piece, turn in plan.pieces:
            sheet = sheet_number(press, len(pages) + 1, plan.boxes * len(plan.pieces))
            shapes = [centred(_piece(piece, art), room, turn), place(legend, area.left, area.bottom - legend.height)]
            pages.append(true_page(press.settings, [*shapes, *captions(press, strips, sheet)]))
    return Document(tuple(pages), press.title, press.language.code, single_sided=True)


def _plan(card: Inside, cards: int, room: Area) -> _Plan | None:
    for boxes in range(1, cards + 1):
        depth = max(math.ceil(cards / boxes) * card.depth + CLEARANCE, _LEAST_DEPTH)
        if boxes > 1 and depth < _LEAST_SHARED_DEPTH:
            break
        inside = Inside(card.width + CLEARANCE, card.height + CLEARANCE, depth)
        if depth > inside.width:
            continue
        for walls_by_piece in (ONE_PIECE, TWO_PIECES):
            nets = [net(inside, walls) for walls in walls_by_piece]
            pieces = [(piece, turn) for piece in nets if (turn := _fitting_turn(piece, room)) is not None]
            if len(pieces) == len(nets):
                return _Plan(boxes, pieces)
    return None


def _fitting_turn(piece: Net, room: Area) -> int | None:
    ways = ((0, piece.width, piece.height), (90, piece.height, piece.width))
    return next((turn for turn, width, height in ways if width <= room.width and height <= room.height), None)


def _piece(piece: Net, art: BoxArt) -> Drawing:
    shapes: list[Shape] = [Group(tuple(art.panel(role, area) for role, area in piece.panels), clip=piece.cut)]
    language = art.press.language
    for patch, area in piece.glue:
        room, size = 0.7 * max(area.width, area.height), min(3.2, 0.6 * min(area.width, area.height))
        word = label(language, _glue_word(art.press), 0, 0.35 * size, size, align="centre", room=room, colour=BLACK)
        shapes += [Figure(patch, _GLUE_COLOUR), place(word, *area.centre, turn=90 if area.height > area.width else 0)]
    shapes += [lines(piece.folds, _FOLD_COLOUR, dash=FOLD_DASH), Figure(piece.cut, None, BLACK, _CUT_WIDTH)]
    return Drawing(piece.width, piece.height, tuple(shapes))


def _glue_word(press: Press) -> str:
    # Translators: marks the tabs of a box on which glue goes.
    return press.language.gettext("Glue")


def _legend(press: Press, width: float, in_two: bool) -> Drawing:
    _ = press.language.gettext
    sample = [((0, 2.5), (9, 2.5))]
    key = [
        # Translators: names the solid lines of a box, along which one cuts.
        (lines(sample, width=_CUT_WIDTH), _("Cut")),
        # Translators: names the dashed lines of a box, along which one folds.
        (lines(sample, _FOLD_COLOUR, dash=FOLD_DASH), _("Fold")),
        (Figure(rectangle(0, 0.5, 9, 4), _GLUE_COLOUR), _glue_word(press)),
    ]
    shapes: list[Shape] = []
    for at, (mark, name) in enumerate(key):
        shapes.append(place(mark, from_start(press, 36 * at + 0.5, 9, width)))
        x = from_start(press, 36 * at + 12, 0, width)
        shapes.append(label(press.language, name, x, 3.6, 3.2, align="start", room=22, colour=BLACK, bold=True))
    steps = [_("Print on card. Score the folds with a blunt knife, cut round the outline and fold away from you.")]
    if in_two:
        steps.append(_("This box comes in two pieces: glue each long tab inside the free edge of the other piece."))
    else:
        steps.append(_("Glue the long tab inside the far side, to make a tube."))
    steps.append(_("Fold in the small flaps at the bottom, then glue the two large ones together."))
    return stacked([Drawing(width, 6.5, tuple(shapes)), *(prose(press, step, width, 3) for step in steps)], width)


def _no_box(press: Press) -> Drawing:
    notify(
        Message(
            "No box for these cards fits on {paper}. Use a larger --paper to get one.",
            paper=press.settings.paper.shown,
            key="print.paper",
        )
    )
    words = press.language.gettext("A box for these cards needs larger paper.")
    return fitted_page(press, lambda width: prose(press, words, width))

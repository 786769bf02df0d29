"""A card with the deck's frame and corners, to write on."""

from pnp.games.linko.art import lynx
from pnp.games.linko.art.frame import Frame
from pnp.games.linko.art.palette import BACK, colour_of, tones_of
from pnp.paper.drawing import WHITE, Drawing, Figure, Shape, place, rectangle
from pnp.paper.press import Press
from pnp.variant.model import Variant

_CORNER_WIDTH, _CORNER_HEIGHT = 9.0, 11.0


def blank_card(variant: Variant, press: Press, bleed: float) -> Drawing:
    _, width, height = press.settings.size
    frame, tones = Frame(width, height, bleed), tones_of(colour_of(BACK, variant.theme), press.settings.ink)
    rim = tones.line if tones.spare else None
    top = frame.inset + (_CORNER_HEIGHT + 1.4) * frame.corner_scale
    field = rectangle(frame.inset, top, width - 2 * frame.inset, height - 2 * top, 2 * frame.scale)
    corner = Figure(rectangle(-_CORNER_WIDTH / 2, 0, _CORNER_WIDTH, _CORNER_HEIGHT, 2), WHITE, rim)
    icon, middle = lynx.icon(tones.fur, tones.line, rim), (frame.inset + top) / 2
    shapes: tuple[Shape, ...] = (
        frame.flood(WHITE),
        Figure(frame.panel, tones.ground),
        Figure(field, WHITE, rim),
        *frame.in_corners([corner], _CORNER_WIDTH),
        *(place(icon, width / 2, y, 0.7 * frame.scale, turn) for y, turn in ((middle, 0), (height - middle, 180))),
    )
    return Drawing(width, height, shapes, "card-blank", bleed)

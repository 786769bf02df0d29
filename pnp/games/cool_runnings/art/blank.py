"""A card with the deck's two halves, on which to write an attack and a move."""

from pnp.games.cool_runnings.art import faces
from pnp.games.cool_runnings.art.brush import BACK, Brush, colour_of
from pnp.paper.colour import legible
from pnp.paper.drawing import WHITE, Drawing, Figure, place, rectangle
from pnp.paper.press import Press
from pnp.variant.model import Variant


def blank_card(variant: Variant, press: Press, bleed: float) -> Drawing:
    _, width, height = press.settings.size
    layout, brush, colour = faces.Layout(width, height), Brush(press.settings.ink), colour_of(BACK, variant.theme)
    index, lower = brush.wash(rectangle(-4.2, 1.2, 8.4, 15.4, 2), WHITE), layout.lower
    halves = [
        *faces.upper_half([], index, colour, layout.upper, brush),
        brush.line(
            rectangle(0, lower.top, lower.width, lower.height, faces.ROUNDING), legible(colour, WHITE, 1.6), 0.22
        ),
    ]
    flood = Figure(rectangle(-bleed, -bleed, width + 2 * bleed, height + 2 * bleed), WHITE)
    return Drawing(
        width, height, (flood, place(halves, layout.border, layout.border, layout.scale)), "card-blank", bleed
    )

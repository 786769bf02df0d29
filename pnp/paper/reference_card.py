"""A card for a player to look things up on."""

from collections.abc import Callable

from pnp.paper.column import tones, warn_if_tiny
from pnp.paper.drawing import Drawing, Shape, place
from pnp.paper.lettering import label
from pnp.paper.marks import GREY
from pnp.paper.press import Press

# The width of the card for which a reference is laid out, and its lengths on that card.
_CARD_WIDTH = 63.5
_RIM, _TITLE, _CODE = 3.5, 4.0, 1.9


def reference_room(press: Press, scale: float) -> tuple[float, float]:
    """The width and height of a table that fills the card at this scale."""
    _, width, height = press.settings.size
    unit = min(width, height) / _CARD_WIDTH
    rim = _RIM * unit
    foot = rim + _CODE * unit * bool(press.code)
    return (width - 2 * rim) / scale, (height - foot - (rim + 1.5 * (_TITLE * unit))) / scale


def reference_card(
    press: Press, table: Callable[[float], Drawing], name: str, largest: float, part: str = ""
) -> Drawing:
    """The title, over what `table` draws at a given width, as large as the card allows, up to a scale of `largest`.

    `part` is such as 1/3, for one of several cards.
    """
    _, width, height = press.settings.size
    unit = min(width, height) / _CARD_WIDTH
    rim, size = _RIM * unit, _TITLE * unit
    inner, room = reference_room(press, 1)
    top = rim + 1.5 * size
    scale = largest * unit
    while (body := table(inner / scale)).height * scale > room:
        scale *= 0.96
    warn_if_tiny(scale, on_cards=True)
    title = label(
        press.language,
        f"{press.printed_title} · {press.language.left_to_right(part)}" if part else press.printed_title,
        width / 2,
        rim + 0.9 * size,
        size,
        align="centre",
        room=inner,
        colour=tones(press).accent,
        bold=True,
        display=True,
    )
    shapes: list[Shape] = [title, place(body, rim, top + (room - body.height * scale) / 2, scale)]
    if code := press.printed_code:
        shapes.append(label(press.language, code, width / 2, height - rim, _CODE * unit, align="centre", colour=GREY))
    return Drawing(width, height, tuple(shapes), name)

"""The chart's page, and the reference cards that follow it."""

from collections.abc import Callable
from dataclasses import replace

from pnp.paper.column import body_area, fitted, footed_page, heading, prose, stacked, tones
from pnp.paper.drawing import Drawing, place
from pnp.paper.lettering import label
from pnp.paper.pdf import Document
from pnp.paper.press import Face, Press
from pnp.paper.sheets import fronts_only

# The width of the card for which a reference is laid out, and its lengths on that card.
_CARD_WIDTH = 63.5
_RIM, _TITLE = 3.5, 4.0
_LARGEST_SCALE = 1.25


def poker_document(press: Press, chart: Callable[[float], Drawing], reference: Drawing, players: int) -> Document:
    """`chart` draws the chart at a given width."""
    area = body_area(press)

    def build(width: float) -> Drawing:
        # Translators: the subtitle of a chart that tells how to play the game with decks of ordinary playing cards.
        subtitle = prose(press, press.language.gettext("How to play with ordinary cards"), width, 4.4)
        return stacked([heading(press, press.printed_title, width, 8), subtitle, 5, chart(width)], width)

    page = footed_page(press, [place(fitted(build, area.width, area.height), area.left, area.top)])
    sheets = fronts_only([Face("poker-reference", reference, players)], press)
    return replace(sheets, pages=(page, *sheets.pages))


def reference_card(press: Press, table: Callable[[float], Drawing]) -> Drawing:
    """The title, over what `table` draws at a given width, as large as the card allows."""
    _, width, height = press.settings.size
    unit = min(width, height) / _CARD_WIDTH
    rim, size = _RIM * unit, _TITLE * unit
    inner, top = width - 2 * rim, rim + 1.5 * size
    room = height - rim - top
    scale = _LARGEST_SCALE * unit
    while (body := table(inner / scale)).height * scale > room:
        scale *= 0.96
    title = label(
        press.language,
        press.printed_title,
        width / 2,
        rim + 0.9 * size,
        size,
        align="centre",
        room=inner,
        colour=tones(press).accent,
        bold=True,
        display=True,
    )
    shapes = title, place(body, rim, top + (room - body.height * scale) / 2, scale)
    return Drawing(width, height, shapes, "poker-reference")

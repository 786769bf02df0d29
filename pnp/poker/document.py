"""The chart's page, and the reference cards that follow it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from pnp.paper.column import body_area, fitted, footed_page, heading, prose, scale_of, warn_if_tiny
from pnp.paper.drawing import Drawing, place
from pnp.paper.layout import stacked
from pnp.paper.pdf import Document
from pnp.paper.press import Face, Press
from pnp.paper.reference_card import reference_card
from pnp.paper.sheets import fronts_only


def poker_card(press: Press, table: Callable[[float], Drawing]) -> Drawing:
    return reference_card(press, table, "poker-reference", 1.25)


def poker_document(
    press: Press,
    chart: Callable[[float], Drawing],
    reference: Drawing,
    players: int,
    legends: Sequence[Drawing] = (),
    code: str = "",
) -> Document:
    """`chart` draws the chart at a given width. Each player gets the `legends` too."""

    def build(width: float) -> Drawing:
        # Translators: the subtitle of a chart that tells how to play the game with decks of ordinary playing cards.
        subtitle = prose(press, press.language.gettext("How to play with ordinary cards"), width, 4.4)
        return stacked([heading(press, press.printed_title, width, 8), subtitle, 5, chart(width)], width)

    area = body_area(press)
    body = fitted(build, area.width, area.height)
    warn_if_tiny(scale_of(body))
    page = footed_page(press, [place(body, area.left, area.top)], *filter(None, [code]))
    sheets = fronts_only([Face(str(card.name), card, players) for card in (reference, *legends)], press)
    return replace(sheets, pages=(page, *sheets.pages))

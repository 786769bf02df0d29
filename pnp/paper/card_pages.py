"""One card to a page, for a copy shop or a press to impose and trim."""

from pnp.paper.area import Area
from pnp.paper.colour import BLACK
from pnp.paper.drawing import Drawing, Group, Shape, place
from pnp.paper.lettering import label
from pnp.paper.marks import crop_marks
from pnp.paper.pdf import Document
from pnp.paper.press import Deck, Press
from pnp.paper.sheets import art_bleed, each_copy

# Beyond the bleed, for the crop marks and the footer.
_SLUG = 6.0
_TEXT = 2.0


def card_pages(deck: Deck, press: Press) -> Document:
    """Without marks, a page ends where the bleed does."""
    settings, bleed = press.settings, art_bleed(press.settings)
    slug = 0 if settings.marks == "none" else _SLUG
    trim = Area.at(bleed + slug, bleed + slug, settings.size.width, settings.size.height)
    painted, paper = trim.grown(bleed), trim.grown(bleed + slug)
    footer = press.footer(*filter(None, [press.printed_code]))
    x, y = trim.centre[0], painted.bottom + slug / 2 + _TEXT / 3
    words = label(press.language, footer, x, y, _TEXT, align="centre", room=trim.width - 4, colour=BLACK)
    outside: tuple[Shape, ...] = (crop_marks(trim, bleed + 1), words) if slug else ()

    def page(card: Drawing) -> Drawing:
        art = Group((place(card, trim.left, trim.top),), clip=painted.outline)
        return Drawing(paper.width, paper.height, (art, *outside))

    cards = each_copy(deck.faces)
    sides = {"duplex": [side for card in cards for side in (card, deck.back)], "backs": [deck.back] * len(cards)}
    # Backs are upright, so the card turns over like a page of a book.
    two_sided = settings.layout == "duplex"
    return Document(
        tuple(map(page, sides.get(settings.layout, cards))),
        press.title if slug else footer,
        press.language.code,
        ("long" if trim.width <= trim.height else "short") if two_sided else None,
        single_sided=not two_sided,
        trim_box=trim,
        bleed_box=painted,
    )

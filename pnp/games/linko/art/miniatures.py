"""Linko's cards as diagrams, charts and covers show them, with the variant's own pictures."""

from pathlib import Path

from pnp.games.linko.art import faces
from pnp.games.linko.art.cards import SMALL_EDGE, card_counts, small_card
from pnp.games.linko.art.palette import BACK, Tones, colour_of, theme_entry, tones_of
from pnp.paper.area import Area
from pnp.paper.drawing import WHITE, Drawing, Figure, Shape, place, rectangle
from pnp.paper.gallery import Exhibit, Gallery
from pnp.paper.press import Press
from pnp.variant.model import Variant

_WHOLE, _WINDOW = Area(0.15, 0.15, 9.85, 13.85), Area(0.7, 5.2, 9.3, 13.3)


def gallery(variant: Variant, press: Press) -> Gallery:
    """The back comes first, then the cards in the pack's order."""
    own = {card.name: card for card in variant.rules.house.cards}
    exhibits = {}
    for key in (BACK, *card_counts(variant.rules)):
        entry = variant.theme.get(f"{own[key].key}.picture") if key in own else theme_entry(key, variant.theme)
        if isinstance(entry, Path):
            exhibits[key] = Exhibit(entry, key not in own)
    return Gallery(exhibits, press.settings)


def miniature(key: str, variant: Variant, press: Press) -> Drawing:
    """The small card, with its picture if it has one."""
    theme, ink, pictures = variant.theme, press.settings.ink, gallery(variant, press)
    if key not in pictures.exhibits or not pictures.exhibits[key].fills_card:
        return small_card(key, theme, ink, variant.rules, pictures.shown(key, _WINDOW, 0.7))
    plain, tones = small_card(key, theme, ink), tones_of(colour_of(key, theme), ink)
    picture = pictures.shown(key, _WHOLE, 1.2)
    assert picture
    shapes = (picture, *([] if key == BACK else _index(key, tones)), Figure(SMALL_EDGE, None, tones.line, 0.25))
    return Drawing(plain.width, plain.height, shapes, plain.name)


def _index(key: str, tones: Tones) -> list[Shape]:
    """On a plate, as on the card itself, and within the half that a fan shows."""
    plate = Figure(rectangle(0.55, 0.55, 4.5, 4.6, 0.9), tones.ground, WHITE, 0.25)
    return [plate, place(faces.value(key, 3.3, 3.7, tones.corner), 2.8, 2.85)]

"""The cards and attacks of Cool Runnings as diagrams, charts and covers show them, with the variant's own pictures."""

from pathlib import Path

from pnp.games.cool_runnings.art import faces
from pnp.games.cool_runnings.art.brush import BACK, NAVY, Brush, colour_of, own_looks
from pnp.games.cool_runnings.art.cards import SMALL_EDGE, small_back, small_card
from pnp.games.cool_runnings.art.house_cards import attack_sign
from pnp.games.cool_runnings.art.pictograms import SIDE, pictogram
from pnp.paper.area import Area
from pnp.paper.drawing import WHITE, Drawing, Figure, Shape, circle, place
from pnp.paper.gallery import Exhibit, Gallery
from pnp.paper.press import Press
from pnp.variant.model import Variant
from pnp_engine.games.cool_runnings.rules import Card, cards

_WHOLE, _UPPER, _LOWER = Area(0.15, 0.15, 13.85, 19.85), Area(0.7, 0.7, 13.3, 13.1), Area(1.2, 7, 12.8, 18.8)


def gallery(variant: Variant, press: Press) -> Gallery:
    """The back comes first, then the attacks and special cards in the pack's order."""
    own = {card.name: f"{card.key}.picture" for card in variant.rules.house.cards}
    names = dict.fromkeys([BACK, *(card.attack for card in cards(variant.rules))]) if variant.theme else {}
    entries = {name: variant.theme.get(own.get(name, name)) for name in names}
    exhibits = {name: Exhibit(entry, name == BACK) for name, entry in entries.items() if isinstance(entry, Path)}
    return Gallery(exhibits, press.settings)


def miniature(card: Card, variant: Variant, press: Press) -> Drawing:
    """The small card, with its picture if it has one."""
    picture = gallery(variant, press).shown(card.attack, _LOWER if card.is_special else _UPPER, 0.9)
    shapes = [picture] if picture else []
    if picture and not card.is_special:
        shapes.append(place(_badge(card.attack, variant, press), 3, 3, 0.28))
    return small_card(card.attack, card.move, variant.rules, variant.theme, press.settings.ink, shapes)


def miniature_back(variant: Variant, press: Press) -> Drawing:
    plain = small_back(variant.theme, press.settings.ink)
    if not (picture := gallery(variant, press).shown(BACK, _WHOLE, 1.4)):
        return plain
    edge = Figure(SMALL_EDGE, None, Brush(press.settings.ink).tone(NAVY), 0.25)
    return Drawing(plain.width, plain.height, (picture, edge), plain.name)


def attack_picture(attack: str, variant: Variant, press: Press) -> Drawing:
    """Its pictogram, or the picture that takes that one's place on the cards and bears its letter itself."""
    if picture := gallery(variant, press).shown(attack, Area(0, 0, SIDE, SIDE).grown(-0.02 * SIDE), 0.08 * SIDE):
        return Drawing(
            SIDE, SIDE, (picture, place(_badge(attack, variant, press), 0.2 * SIDE, 0.2 * SIDE, 0.024 * SIDE))
        )
    return pictogram(attack, press.settings.ink, colour_of(attack, variant.theme, variant.rules))


def _badge(attack: str, variant: Variant, press: Press) -> list[Shape]:
    """The emblem from the card's corners, since two attacks may share a picture."""
    brush, colour = Brush(press.settings.ink), colour_of(attack, variant.theme, variant.rules)
    look = own_looks(variant.rules, variant.theme).get(attack)
    emblem = attack_sign(look, brush) if look else faces.emblem_on(attack, colour, brush)
    return [Figure(circle(0, 0, 7.8), brush.ground(colour), WHITE, 0.7), *emblem]

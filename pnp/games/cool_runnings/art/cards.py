"""The deck of Cool Runnings, and the small cards that other pages borrow from it."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from pathlib import Path

from pnp.games.cool_runnings.art import faces
from pnp.games.cool_runnings.art.brush import BACK, FLAME, FROST, NAVY, Brush, colour_of, own_looks
from pnp.games.cool_runnings.art.cube import BLOCK, runner
from pnp.games.cool_runnings.art.house_cards import new_attack, special_card
from pnp.games.cool_runnings.art.pictograms import SIDE, pictogram
from pnp.games.cool_runnings.art.pieces import ice_chip
from pnp.games.cool_runnings.art.signs import snowflake
from pnp.games.cool_runnings.sentences import tell
from pnp.games.wording import card_words
from pnp.paper import pictograms
from pnp.paper.colour import legible, mix
from pnp.paper.drawing import WHITE, Drawing, Figure, Shape, circle, outline, place, rectangle
from pnp.paper.lettering import numeral
from pnp.paper.looks import Look
from pnp.paper.outlines import lattice
from pnp.paper.press import Deck, Face, Press
from pnp.paper.settings import Ink
from pnp.paper.theme import Theme, card_picture, window_picture
from pnp.variant.model import Variant
from pnp_engine.core.options import Rules
from pnp_engine.games.cool_runnings.rules import Card, cards, dry_costs

_SMALL_WIDTH, _SMALL_HEIGHT = 14, 20
SMALL_EDGE = rectangle(0.15, 0.15, _SMALL_WIDTH - 0.3, _SMALL_HEIGHT - 0.3, 1.4)
# The back's pattern and the disc at its centre, on a poker card.
_PITCH, _DISC = 11.0, 20.0
# An edit in the studio changes few faces, if any.
_plain_face = lru_cache(maxsize=256)(faces.face)


def deck(variant: Variant, press: Press, bleed: float) -> Deck:
    """The faces that the pack holds, by attack and then by rising move, then its special cards, and the back."""
    _, width, height = press.settings.size
    layout, brush, theme = faces.Layout(width, height), Brush(press.settings.ink), variant.theme
    window = layout.upper.width * layout.scale, layout.upper.height * layout.scale
    flood = rectangle(-bleed, -bleed, width + 2 * bleed, height + 2 * bleed)

    own, looks = {card.name: card for card in variant.rules.house.cards}, own_looks(variant.rules, theme)

    def art(card: Card) -> Shape:
        name = card.attack
        if name not in own:
            entry = theme.get(name)
            picture = window_picture(entry, press.settings, *window) if isinstance(entry, Path) else None
            draw = faces.face if picture else _plain_face
            return draw(card, _cost(name, variant.rules), colour_of(name, theme), picture, layout, brush)
        words = card_words(tell(variant, own[name], press.language))
        if card.is_special:
            return special_card(looks[name], words, layout, press)
        return new_attack(card, _cost(name, variant.rules), looks[name], words, layout, press)

    def face(card: Card, copies: int) -> Face:
        drawing = Drawing(width, height, (Figure(flood, WHITE), art(card)), f"card-{card}", bleed)
        return Face(str(card), drawing, copies, () if card.is_special else (card.attack,))

    colour, entry = colour_of(BACK, theme), theme.get(BACK)
    back: tuple[Shape, ...] = (
        (card_picture(entry, press.settings, bleed),)
        if isinstance(entry, Path)
        else (Figure(flood, brush.ground(colour)), _back(colour, layout, bleed, brush))
    )
    held = tuple(face(card, copies) for card, copies in cards(variant.rules).items())
    return Deck(held, Drawing(width, height, back, "card-back", bleed))


def _cost(attack: str, rules: Rules) -> int | None:
    return dry_costs(rules)[attack] if rules["ice.dry"] else None


def _motif(colour: str, brush: Brush) -> str:
    return brush.tone(legible(colour, WHITE, 2) if brush.spare else legible(colour, colour, 2.2))


@lru_cache(maxsize=8)
def _back(colour: str, layout: faces.Layout, bleed: float, brush: Brush) -> Shape:
    """Cubes and snowflakes run off every edge, so that a printer's drift does not show."""
    motif, width = _motif(colour, brush), 0.6 if brush.spare else 1
    smile = outline("M-11 0 L-11 2 M3 0 L3 2 M-9 9 Q-4 14 1 9 M-20 -13 L13 -13 L13 19 M13 -13 L19 -19")
    block = Figure(BLOCK + smile, None, motif, 2.8 * width)
    reach_x, reach_y = ((side / 2 + bleed) / layout.scale for side in (layout.width, layout.height))
    shapes: list[Shape] = []
    for column, row, x, y in lattice(reach_x, reach_y, _PITCH, _PITCH):
        if math.hypot(x, y) < _DISC + 5:
            continue
        if (column + row) % 2:
            shapes.append(place(block, x, y, 0.15, 14 if row % 2 else -14))
        else:
            shapes.append(snowflake(motif if brush.spare else brush.tone(legible(colour, colour, 6)), x, y, 0.5, width))
    shapes += [
        Figure(circle(0, 0, _DISC + 1.4), None, motif, 0.7 * width),
        *brush.wash(circle(0, 0, _DISC), FROST),
        place(runner(brush, FLAME), 0, 0.4, 0.37),
    ]
    return place(shapes, layout.width / 2, layout.height / 2, layout.scale)


def small_card(attack: str, move: int, rules: Rules, theme: Theme, ink: Ink, picture: Sequence[Shape] = ()) -> Drawing:
    """A card for diagrams, 14 × 20 mm. For a special card, give its name and any move. A picture replaces ours."""
    look = own_looks(rules, theme).get(attack)
    if look and attack not in rules.house.attacks:
        return _small_special(attack, look, Brush(ink), picture)
    brush, colour, cost = Brush(ink), colour_of(attack, theme, rules), _cost(attack, rules)
    shapes: list[Shape] = [
        Figure(SMALL_EDGE, WHITE),
        *brush.wash(rectangle(0.7, 0.7, 12.6, 12.4, 0.9), mix(colour, WHITE, 0.78)),
        *(picture or [place(pictogram(attack, ink, colour), 1.2, 1.1, 11.6 / SIDE)]),
        place(faces.move_arrow(move, brush), 7, 16.5, 0.32),
        Figure(SMALL_EDGE, None, brush.tone(NAVY), 0.25),
    ]
    if look and look.letter:
        shapes += [Figure(circle(11.4, 2.7, 1.8), WHITE)] if picture else []
        shapes.append(numeral(look.letter, 11.4, 2.7, 2.4, brush.tone(NAVY)))
    if cost is not None:
        shapes += [place(ice_chip(brush), 11.5, 11.3, 0.38), numeral(str(cost), 11.2, 11.6, 2, brush.tone(NAVY))]
    return Drawing(_SMALL_WIDTH, _SMALL_HEIGHT, tuple(shapes), f"small-card-{Card(attack, move)}")


def _small_special(name: str, look: Look, brush: Brush, picture: Sequence[Shape]) -> Drawing:
    mark = faces.mark_on(look.colour, brush)
    ours = (
        *brush.wash(circle(7, 12.6, 5.8), FROST),
        place(faces.step_pictogram(look, brush), 7, 12.6, 10.6 / pictograms.ACROSS),
    )
    shapes = (
        Figure(SMALL_EDGE, WHITE, brush.tone(NAVY), 0.25),
        *brush.wash(rectangle(0.7, 0.7, 12.6, 18.6, 0.9), look.colour),
        place(pictograms.sign(look.pictogram, mark, brush.ground(look.colour)), 3.4, 3.6, 4.4 / pictograms.ACROSS),
        numeral(look.letter, 7.4, 3.6, 2.8, mark),
        *(picture or ours),
    )
    return Drawing(_SMALL_WIDTH, _SMALL_HEIGHT, shapes, f"small-card-{name}")


def small_back(theme: Theme, ink: Ink) -> Drawing:
    brush, colour = Brush(ink, 3), colour_of(BACK, theme)
    shapes = (
        Figure(SMALL_EDGE, brush.ground(colour), brush.tone(NAVY), 0.25),
        *(snowflake(_motif(colour, brush), x, y, 0.3) for x, y in product((2.9, 7, 11.1), (2.7, 17.3))),
        *brush.wash(circle(7, 10, 5), FROST),
        place(runner(brush, FLAME), 7, 10.1, 0.095),
    )
    return Drawing(_SMALL_WIDTH, _SMALL_HEIGHT, shapes, "small-card-back")

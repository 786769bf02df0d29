"""The poker chart of Cool Runnings: a row for each attack, with each move under the poker cards that show it."""

from collections.abc import Callable

from pnp.games.cool_runnings.art.brush import Brush, move_colour, own_looks
from pnp.games.cool_runnings.art.miniatures import attack_picture, miniature
from pnp.games.cool_runnings.art.pictograms import SIDE
from pnp.games.cool_runnings.art.pieces import ice_chip
from pnp.games.cool_runnings.art.signs import arrow, signed
from pnp.games.cool_runnings.sentences import tell
from pnp.games.cool_runnings.words import attack_name
from pnp.games.wording import card_words
from pnp.paper.colour import BLACK
from pnp.paper.column import from_start
from pnp.paper.drawing import Drawing, Figure, place
from pnp.paper.layout import above, beside, flowed, scaled, stacked
from pnp.paper.lettering import label, numeral
from pnp.paper.marks import lines
from pnp.paper.press import Press
from pnp.paper.settings import Ink
from pnp.poker.cards import rank_card, rank_line
from pnp.poker.chart import chart
from pnp.poker.document import poker_card
from pnp.poker.layout import RULE, sign
from pnp.poker.mapping import GameCard, PokerMapping
from pnp.poker.names import suits_by_rank
from pnp.poker.remarks import about_full_game
from pnp.poker.special_cards import OwnCard
from pnp.variant.model import Variant
from pnp_engine.core.house.parts import SpecialCard
from pnp_engine.games.cool_runnings.rules import Card, attacks, cards, dry_costs

_NAME_ROOM, _NAME_SIZE = 24.0, 4.2


def poker_chart(variant: Variant, press: Press, mapping: PokerMapping, width: float) -> Drawing:
    language = press.language
    by_name = {str(card): card for card in cards(variant.rules)}
    own = own_cards(variant, press)
    titles = {card.name: card.words.title for card in own}

    def picture(name: GameCard) -> Drawing:
        return scaled(miniature(by_name[str(name)], variant, press), 0.75)

    def head(attack: str) -> Drawing:
        x = from_start(press, 0, 0, _NAME_ROOM)
        words = titles.get(attack) or attack_name(language, attack)
        name = label(
            language, words, x, _NAME_SIZE, _NAME_SIZE, align="start", room=_NAME_ROOM, colour=BLACK, bold=True
        )
        parts = [_pictogram(variant, press, attack, 17), Drawing(_NAME_ROOM, 1.3 * _NAME_SIZE, (name,))]
        return beside(parts, 2, rtl=language.rtl)

    table = _table(variant, press, mapping, width, head, rank_card, gap=5)
    return chart(press, mapping, table, picture, own, about_full_game(language, mapping, variant.players))


def poker_reference(variant: Variant, press: Press, mapping: PokerMapping) -> Drawing:
    def head(attack: str) -> Drawing:
        return _pictogram(variant, press, attack, 11)

    return poker_card(press, lambda width: _table(variant, press, mapping, width, head, rank_line, gap=2.4))


def own_cards(variant: Variant, press: Press) -> list[OwnCard]:
    kinds = {card.attack for card in cards(variant.rules)}

    def picture(card: SpecialCard) -> Drawing:
        if card.attack:
            return _pictogram(variant, press, card.name, 14)
        return scaled(miniature(Card(card.name), variant, press), 0.7)

    return [
        OwnCard(card.name, card_words(tell(variant, card, press.language)), picture(card))
        for card in variant.rules.house.cards
        if card.name in kinds
    ]


def _table(
    variant: Variant,
    press: Press,
    mapping: PokerMapping,
    width: float,
    head: Callable[[str], Drawing],
    poker: Callable[[str, str, Ink], Drawing],
    gap: float,
) -> Drawing:
    ink = press.settings.ink

    def tile(card: Card) -> Drawing:
        shown = [poker(rank, suits, ink) for rank, suits in suits_by_rank(mapping.cards[str(card)]).items()]
        group, move = beside(shown, 0.5), move_sign(card.move, ink)
        # A bar shows which poker cards belong to the move.
        span = max(group.width, move.width)
        bar = Drawing(span, 0, (lines([((0.2, 0), (span - 0.2, 0))], RULE, 0.25),))
        return above([above([group, bar], 0.5), move], 0.8)

    rule = Drawing(width, 2.4, (lines([((0.1, 1.2), (width - 0.1, 1.2))], RULE, 0.15),))
    blocks = [rule]
    held = [card for card in cards(variant.rules) if mapping.cards[str(card)]]
    for attack in attacks(variant.rules):
        if tiles := [tile(card) for card in held if card.attack == attack]:
            start = head(attack)
            parts = [start, flowed(tiles, width - start.width - gap, (gap, 2), press.language.rtl)]
            blocks += [beside(parts, gap, rtl=press.language.rtl), rule]
    return stacked(blocks, width)


def _pictogram(variant: Variant, press: Press, attack: str, side: float) -> Drawing:
    """In the dry game it has the attack's cost beside it, which poker cards don't show."""
    picture = scaled(attack_picture(attack, variant, press), side / SIDE)
    if (look := own_looks(variant.rules, variant.theme).get(attack)) and look.letter and not look.picture:
        letter = numeral(look.letter, 0.12 * side, 0.86 * side, 0.24 * side, BLACK)
        picture = Drawing(side, side, (picture, letter))
    if not variant.rules["ice.dry"]:
        return picture
    cost = numeral(str(dry_costs(variant.rules)[attack]), 3.1, 4.1, 3.4, BLACK)
    return beside([picture, Drawing(7, 7, (place(ice_chip(Brush(press.settings.ink)), 3.5, 3.5, 0.65), cost))], 0.5)


def move_sign(move: int, ink: Ink) -> Drawing:
    colour = BLACK if ink == "grey" else move_colour(move)
    pointer = place(Figure(arrow(2.6, 2.8, 1 if move > 0 else -1), colour), 1.3, 1.4)
    return beside([sign(signed(move), 3.3, colour), Drawing(2.6, 2.8, (pointer,))], 0.4)

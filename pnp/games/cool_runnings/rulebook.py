"""The facts and pictures of the Cool Runnings rulebook."""

from dataclasses import dataclass
from itertools import pairwise

from pnp.games.cool_runnings.art import pieces, track
from pnp.games.cool_runnings.art.brush import NAVY, own_looks
from pnp.games.cool_runnings.art.cutouts import LARGE_TOKEN, token_set
from pnp.games.cool_runnings.art.miniatures import attack_picture, miniature, miniature_back
from pnp.games.cool_runnings.examples import Chain, Run, counter_chain, passing_move
from pnp.games.cool_runnings.moments import Moment, find_moments
from pnp.games.cool_runnings.poker_chart import move_sign
from pnp.games.cool_runnings.sentences import attack_names
from pnp.games.cool_runnings.strips import Strips
from pnp.paper.colour import inked
from pnp.paper.drawing import MUTED, WHITE, Drawing, Figure, Shape, circle, outline, place
from pnp.paper.layout import above, beside, no_wider, scaled, wrapped
from pnp.paper.lettering import numeral
from pnp.paper.press import Press
from pnp.poker.cards import rank_cards, small_poker_card
from pnp.poker.dealer import Dealer
from pnp.poker.mapping import PokerMapping
from pnp.poker.remarks import route_facts
from pnp.rulebook.diagram import arrow, captioned, fan
from pnp.rulebook.house import printed_parts
from pnp.rulebook.house_material import example_name, icon_name
from pnp.rulebook.material import FIGURE_WIDTH, Material
from pnp.text.language import Language
from pnp.variant.model import Variant
from pnp_engine.core.house.parts import House
from pnp_engine.games.cool_runnings.options import ATTACKS
from pnp_engine.games.cool_runnings.rules import (
    ICE,
    LAVA,
    Card,
    cards,
    dry_costs,
    melting_shares,
    moves_key,
    pack_size,
    special_cards,
    starting_tokens,
    tiles,
)

_ACCENT = "#17509e"
_SPACE_STEP = 11.5
_IN_A_LINE = 8
_OUT_OF_TURN = ("land", "counter", "hit")


def material(variant: Variant, press: Press, poker: PokerMapping | None) -> Material:
    rules, language, ink, house = variant.rules, press.language, press.settings.ink, variant.rules.house
    names, shares = attack_names(variant, language), melting_shares(rules)
    present = [attack for attack in names if rules[moves_key(attack)]]
    # A step may name an attack that is on no card.
    named = {step.ending for part in printed_parts(house) for step in part.steps}
    explained = [attack for attack in names if attack in (*present, *named, *house.attacks)]
    spaces = {space for tile in tiles(rules) for space in tile if space}
    numbers = sorted(space for space in spaces if isinstance(space, int))
    chain, run = counter_chain(rules, max(variant.players)), passing_move(rules, max(variant.players))
    facts = {
        **route_facts(language, poker, variant.players),
        "pack": pack_size(rules),
        "attacks": [_attack_facts(variant, attack, language) for attack in present],
        "explained": [_attack_facts(variant, attack, language) for attack in explained],
        "attack_keys": explained,
        "lacking": [f"deck.{attack}" for attack in ATTACKS if attack not in present],
        "forward": any(card.move > 0 for card in cards(rules)),
        "backward": any(card.move < 0 for card in cards(rules)),
        "tile_count": len(tiles(rules)),
        "has_numbers": bool(numbers),
        "has_lava": LAVA in spaces,
        "has_ice": ICE in spaces,
        "melting": language.join(f"{names[attack]}\xa0{shares[attack]}%" for attack in explained),
        "example_steps": abs(run.card.move) if run else 0,
        "seat_tokens": [starting_tokens(rules, seat) for seat in range(max(variant.players))],
        **_house_facts(house),
    }
    illustrator = _Illustrator(variant, press, poker, Dealer(poker))
    figures = {_figure_name(house, attack): illustrator.priced(attack) for attack in explained}
    figures |= {"lava": track.space(LAVA, ink), "ice": track.space(ICE, ink)}
    figures["number"] = track.space(max(numbers, default=1), ink)
    figures |= {"parts": illustrator.parts(present), "set-up": illustrator.set_up()}
    if explained:
        figures["attacks"] = illustrator.legend(explained)
    if poker:
        figures["tiles"] = wrapped([scaled(track.small_tile(tile, ink), 1.2) for tile in tiles(rules)], 2, FIGURE_WIDTH)
    if chain:
        figures["counter"] = illustrator.chain(chain)
    if run:
        figures["move"] = illustrator.run(run)
    figures |= {icon_name(house, f"card.{card}"): illustrator.kind(card) for card in special_cards(rules)}
    moments = find_moments(rules, max(variant.players))
    strips = Strips(press, _ACCENT, illustrator.card, illustrator.pictogram, illustrator.back)
    figures |= {example_name(house, key): illustrator.strip(strips, moment) for key, moment in moments.items()}
    mascot = Drawing(68, 68, (Figure(circle(34, 34, 34), WHITE), place(pieces.mascot(ink), 6, 10, 0.93)))
    return Material(facts, figures, mascot, _ACCENT, {key: _example_text(key, language) for key in moments})


def _example_text(key: str, language: Language) -> str:
    if key.startswith("card."):
        return language.gettext("You play the card, and this is what happens.")
    return language.gettext("Here the rule applies, and this is what happens.")


def _figure_name(house: House, attack: str) -> str:
    return attack if attack in ATTACKS else icon_name(house, f"card.{attack}")


def _attack_facts(variant: Variant, attack: str, language: Language) -> dict[str, object]:
    rules, new = variant.rules, {card.name: card for card in variant.rules.house.cards}.get(attack)
    return {
        "key": attack,
        "name": attack_names(variant, language)[attack],
        "figure": _figure_name(rules.house, attack),
        "moves": language.join(map(language.signed, sorted(rules.numbers(moves_key(attack))))),
        "moves_key": moves_key(attack),
        "share": melting_shares(rules)[attack],
        "cost": dry_costs(rules)[attack],
        "cost_changed": dry_costs(rules)[attack] != dry_costs(variant.game.standard).get(attack),
        "new": bool(new),
        "has_text": bool(new and variant.text_of(new, language.code).strip()),
    }


def _house_facts(house: House) -> dict[str, object]:
    """What the general rules depend on, beyond the words in use."""
    steps = [step for part in printed_parts(house) for step in part.steps]
    conditions = [condition for rule in house.rules for condition in rule.conditions]
    at_move = [rule for rule in house.rules if rule.when == "move"]
    return {
        "new_attack_keys": [card.key for card in house.cards if card.attack],
        "moves_others": any(step.verb in ("move", "trade places") and step.who != "you" for step in steps),
        "answers_always_stop": all(
            any(step.verb == "block" and not step.may for step in card.steps)
            for card in house.cards
            if card.when == "threat"
        ),
        "again_out_of_turn": any(
            step.verb == "again" for rule in house.rules if rule.when in _OUT_OF_TURN for step in rule.steps
        ),
        "counts_hands": any("hand" in (one.word, *one.values) for one in conditions),
        "rival_at_move": any(
            any(one.rival for one in rule.conditions) or any(step.who == "rival" for step in rule.steps)
            for rule in at_move
        ),
    }


@dataclass(frozen=True)
class _Illustrator:
    variant: Variant
    press: Press
    poker: PokerMapping | None
    dealer: Dealer

    def pictogram(self, attack: str) -> Drawing:
        rules, theme, ink = self.variant.rules, self.variant.theme, self.press.settings.ink
        drawing = scaled(attack_picture(attack, self.variant, self.press), 0.14)
        look = own_looks(rules, theme).get(attack)
        if not look or not look.letter or look.picture:
            return drawing
        # New attacks share a picture, and their cards tell them apart by this letter.
        letter = numeral(look.letter, drawing.width - 1.2, 1.6, 2.8, inked(NAVY, ink))
        return Drawing(drawing.width, drawing.height, (place(drawing), letter))

    def priced(self, attack: str) -> Drawing:
        """The pictogram, with the dry game's cost in its corner as on a small card."""
        drawing, rules = self.pictogram(attack), self.variant.rules
        if not rules["ice.dry"]:
            return drawing
        cost = scaled(pieces.token(self.press.settings.ink, dry_costs(rules)[attack]), 0.75)
        corner = place(cost, drawing.width - cost.width + 4, drawing.height - cost.height)
        return Drawing(drawing.width + 4, drawing.height, (place(drawing), corner))

    def card(self, card: Card) -> Drawing:
        ink = self.press.settings.ink
        if not (name := self.dealer.deal(str(card))):
            return miniature(card, self.variant, self.press)
        if not card.move:
            return scaled(small_poker_card(name, ink), 1.4)
        # A poker card shows neither its attack nor its move, so they stand below it.
        meaning = beside([no_wider(self.pictogram(card.attack), 5.4), scaled(move_sign(card.move, ink), 0.8)], 0.5)
        return above([small_poker_card(name, ink), meaning], 0.5)

    def kind(self, card: Card) -> Drawing:
        """All the poker cards that stand for it, or else the card itself."""
        use = self.poker.cards.get(str(card)) if self.poker else None
        return rank_cards(use, self.press.settings.ink) if use else self.card(card)

    def strip(self, strips: Strips, moment: Moment) -> Drawing:
        self.dealer.gather()
        return strips.drawing(moment)

    def back(self) -> Drawing:
        ink = self.press.settings.ink
        return scaled(small_poker_card("back", ink), 1.4) if self.poker else miniature_back(self.variant, self.press)

    def _piece(self, seat: int) -> Drawing:
        return pieces.piece(seat, self.press.settings.ink)

    def parts(self, attacks: list[str]) -> Drawing:
        moves = {attack: sorted(self.variant.rules.numbers(moves_key(attack))) for attack in attacks}
        # One card of each attack, with moves from the whole range.
        counts = {
            Card(attack, own[at * len(own) // len(moves)]): len(own) for at, (attack, own) in enumerate(moves.items())
        }
        counts |= special_cards(self.variant.rules)
        whole, code = self.press.language.left_to_right, self.press.language.code
        titles = {
            one.name: self.variant.title_of(one, code) for one in self.variant.rules.house.cards if not one.attack
        }

        def picture(card: Card) -> Drawing:
            if card.attack in titles:
                return captioned(self.press, self.kind(card), titles[card.attack], 10)
            # No one poker card stands for a whole attack.
            return self.pictogram(card.attack) if self.poker and card.attack in moves else self.kind(card)

        shown = [captioned(self.press, picture(card), whole(f"×{count}"), 0) for card, count in counts.items()]
        return wrapped(shown, 1.5, 64)

    def legend(self, attacks: list[str]) -> Drawing:
        names = attack_names(self.variant, self.press.language)
        named = [captioned(self.press, self.priced(one), names[one], 17) for one in attacks]
        if len(named) <= _IN_A_LINE:
            return beside(named, 0, top=True)
        half = (len(named) + 1) // 2
        return above([beside(line, 0, top=True) for line in (named[:half], named[half:])], 2)

    def set_up(self) -> Drawing:
        _, rules, ink = self.press.language.gettext, self.variant.rules, self.press.settings.ink
        road = beside([track.small_tile(tile, ink) for tile in tiles(rules)[: rules.number("track.tiles")]], 0)
        course = beside([track.start(ink), road, track.finish(ink)], 0.5)
        back = self.back()
        hand = fan([back] * rules.number("setup.hand"), 3, 30)
        racers = wrapped([self._piece(seat) for seat in range(max(self.variant.players))], 0.6, 18)
        parts = [(racers, _("Pieces")), (back, _("Deck")), (hand, _("Your hand"))]
        if rules["ice.dry"]:
            tokens = zip((LARGE_TOKEN, 1), token_set(rules.number("dry.tokens")), strict=True)
            shown = [scaled(pieces.token(ink, worth), 1.2 if worth > 1 else 1) for worth, count in tokens if count]
            parts.insert(1, (beside(shown, 0), _("Ice tokens")))
        below = beside([captioned(self.press, drawing, words, 18) for drawing, words in parts], 1)
        return above([no_wider(course, FIGURE_WIDTH), below], 3)

    def chain(self, chain: Chain) -> Drawing:
        self.dealer.gather()
        _ = self.press.language.gettext
        steps = []
        for at, (seat, card) in enumerate(chain.played):
            player = above([self.card(card), self._piece(seat)], 1)
            # Translators: verbs, each below the picture of a player who does this.
            words = _("Counters") if at else _("Attacks")
            steps += [
                captioned(self.press, player, words, 17),
                arrow(self.press, 20, length=4),
            ]
        hit = above(
            [Drawing(14, 20, (place(self.pictogram(chain.played[0][1].attack), 0, 3),)), self._piece(chain.hit)], 1
        )
        return beside([*steps, captioned(self.press, hit, _("Is hit"), 17)], 0, top=True)

    def run(self, run: Run) -> Drawing:
        self.dealer.gather()
        slide, ink = run.slide, self.press.settings.ink
        colour = inked(MUTED, ink)
        first, last = sorted((slide.start, slide.goal))

        def centre(position: int) -> float:
            return (position - first) * _SPACE_STEP + 5

        shapes: list[Shape] = [
            place(track.space(run.track[at - 1], ink), centre(at) - 5, 9) for at in range(first, last + 1)
        ]
        for seat, position in ((slide.seat, slide.start), (1, run.passed)):
            shapes.append(place(self._piece(seat), centre(position) - 4, 10))
        way = 1 if slide.goal > slide.start else -1
        stops = [at for at in range(slide.start, slide.goal + way, way) if at not in slide.skipped]
        for count, (left, reached) in enumerate(pairwise(stops), 1):
            x0, x1 = centre(left) + way, centre(reached) - way
            hop = f"M{x0} 8.3 Q{(x0 + x1) / 2} 1.5 {x1} 8.3 M{x1 - 2 * way} 7.9 L{x1} 8.3 L{x1 - 0.2 * way} 6.3"
            shapes += [Figure(outline(hop), None, colour, 0.5), numeral(str(count), (x0 + x1) / 2, 2, 2.8, colour)]
        return beside([self.card(run.card), Drawing(centre(last) + 5, 19, tuple(shapes))], 4)

"""The facts and pictures of the Cool Runnings rulebook."""

from dataclasses import dataclass
from itertools import pairwise

from pnp.games.cool_runnings.art import pieces, track
from pnp.games.cool_runnings.art.brush import colour_of
from pnp.games.cool_runnings.art.cards import small_back, small_card
from pnp.games.cool_runnings.art.pictograms import pictogram
from pnp.games.cool_runnings.art.words import attack_name
from pnp.games.cool_runnings.examples import Chain, Run, counter_chain, skipping_move
from pnp.paper.colour import inked
from pnp.paper.drawing import MUTED, WHITE, Drawing, Figure, Shape, circle, outline, place
from pnp.paper.layout import above, beside, no_wider, scaled, wrapped
from pnp.paper.lettering import numeral
from pnp.paper.press import Press
from pnp.poker.cards import small_poker_card
from pnp.poker.mapping import PokerMapping
from pnp.rulebook.diagram import arrow, captioned, fan
from pnp.rulebook.material import FIGURE_WIDTH, Material
from pnp.variant.model import Variant
from pnp_engine.cool_runnings.rules import ATTACKS, ICE, LAVA, Card, cards, dry_costs, pack_size, tiles

_ACCENT = "#17509e"
_SPACE_STEP = 11.5


def material(variant: Variant, press: Press, poker: PokerMapping | None) -> Material:
    rules, language, ink = variant.rules, press.language, press.settings.ink
    present = [attack for attack in ATTACKS if rules[f"deck.{attack}"]]
    spaces = {space for tile in tiles(rules) for space in tile if space}
    numbers = sorted(space for space in spaces if isinstance(space, int))
    shares = dict(zip(ATTACKS, rules.numbers("ice.attacks"), strict=True))
    chain, run = counter_chain(rules, max(variant.players)), skipping_move(rules)
    facts = {
        "pack": pack_size(rules),
        "attacks": [
            {
                "key": attack,
                "name": attack_name(language, attack),
                "moves": language.join(map(language.signed, sorted(rules.numbers(f"deck.{attack}")))),
                "cost": dry_costs(rules)[attack],
                "cost_changed": dry_costs(rules)[attack] != dry_costs(variant.game.standard)[attack],
            }
            for attack in present
        ],
        "attack_keys": present,
        "lacking": [f"deck.{attack}" for attack in ATTACKS if attack not in present],
        "forward": any(card.move > 0 for card in cards(rules)),
        "backward": any(card.move < 0 for card in cards(rules)),
        "tile_count": len(tiles(rules)),
        "has_numbers": bool(numbers),
        "has_lava": LAVA in spaces,
        "has_ice": ICE in spaces,
        "melting": language.join(f"{attack_name(language, attack)}\xa0{shares[attack]}%" for attack in present),
        "example_steps": abs(run.card.move) if run else 0,
    }
    illustrator = _Illustrator(variant, press, poker)
    figures = {attack: illustrator.pictogram(attack) for attack in present}
    figures |= {"lava": track.space(LAVA, ink), "ice": track.space(ICE, ink)}
    figures["number"] = track.space(max(numbers, default=1), ink)
    figures |= {"parts": illustrator.parts(present), "set-up": illustrator.set_up()}
    figures["attacks"] = illustrator.legend(present)
    if chain:
        figures["counter"] = illustrator.chain(chain)
    if run:
        figures["move"] = illustrator.run(run)
    mascot = Drawing(68, 68, (Figure(circle(34, 34, 34), WHITE), place(pieces.mascot(ink), 6, 10, 0.93)))
    return Material(facts, figures, mascot, _ACCENT)


@dataclass(frozen=True)
class _Illustrator:
    variant: Variant
    press: Press
    poker: PokerMapping | None

    def pictogram(self, attack: str) -> Drawing:
        return scaled(pictogram(attack, self.press.settings.ink, colour_of(attack, self.variant.theme)), 0.14)

    def _card(self, card: Card) -> Drawing:
        ink = self.press.settings.ink
        if self.poker and (names := self.poker.cards.get(str(card))):
            return scaled(small_poker_card(names[0], ink), 1.4)
        return small_card(card.attack, card.move, self.variant.rules, self.variant.theme, ink)

    def _piece(self, seat: int) -> Drawing:
        return pieces.piece(seat, self.press.settings.ink)

    def parts(self, attacks: list[str]) -> Drawing:
        moves = {attack: sorted(self.variant.rules.numbers(f"deck.{attack}")) for attack in attacks}
        whole = self.press.language.left_to_right
        # One card of each attack, with moves from the whole range.
        shown = [
            captioned(self.press, self._card(Card(attack, own[at * len(own) // len(moves)])), whole(f"×{len(own)}"), 0)
            for at, (attack, own) in enumerate(moves.items())
        ]
        return wrapped(shown, 1.5, 64)

    def legend(self, attacks: list[str]) -> Drawing:
        language = self.press.language
        named = [captioned(self.press, self.pictogram(one), attack_name(language, one), 17) for one in attacks]
        return beside(named, 0, top=True)

    def set_up(self) -> Drawing:
        _, rules, ink = self.press.language.gettext, self.variant.rules, self.press.settings.ink
        road = beside([track.small_tile(tile, ink) for tile in tiles(rules)[: rules.number("track.tiles")]], 0)
        course = beside([track.start(ink), road, track.finish(ink)], 0.5)
        back = scaled(small_poker_card("back", ink), 1.4) if self.poker else small_back(self.variant.theme, ink)
        hand = fan([back] * rules.number("setup.hand"), 3, 30)
        racers = wrapped([self._piece(seat) for seat in range(max(self.variant.players))], 0.6, 18)
        parts = [(racers, _("Pieces")), (back, _("Deck")), (hand, _("Your hand"))]
        if rules["ice.dry"]:
            parts.insert(1, (fan([pieces.token(ink)] * 3, 4), _("Ice tokens")))
        below = beside([captioned(self.press, drawing, words, 18) for drawing, words in parts], 1)
        return above([no_wider(course, FIGURE_WIDTH), below], 3)

    def chain(self, chain: Chain) -> Drawing:
        _ = self.press.language.gettext
        steps = []
        for at, (seat, card) in enumerate(chain.played):
            player = above([self._card(card), self._piece(seat)], 1)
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
        slide, ink = run.slide, self.press.settings.ink
        colour = inked(MUTED, ink)
        first, last = sorted((slide.start, slide.goal))

        def centre(position: int) -> float:
            return (position - first) * _SPACE_STEP + 5

        shapes: list[Shape] = [
            place(track.space(run.track[at - 1], ink), centre(at) - 5, 9) for at in range(first, last + 1)
        ]
        for seat, position in ((slide.seat, slide.start), *((1, taken) for taken in slide.skipped)):
            shapes.append(place(self._piece(seat), centre(position) - 4, 10))
        way = 1 if slide.goal > slide.start else -1
        stops = [at for at in range(slide.start, slide.goal + way, way) if at not in slide.skipped]
        for count, (left, reached) in enumerate(pairwise(stops), 1):
            x0, x1 = centre(left) + way, centre(reached) - way
            hop = f"M{x0} 8.3 Q{(x0 + x1) / 2} 1.5 {x1} 8.3 M{x1 - 2 * way} 7.9 L{x1} 8.3 L{x1 - 0.2 * way} 6.3"
            shapes += [Figure(outline(hop), None, colour, 0.5), numeral(str(count), (x0 + x1) / 2, 2, 2.8, colour)]
        return beside([self._card(run.card), Drawing(centre(last) + 5, 19, tuple(shapes))], 4)

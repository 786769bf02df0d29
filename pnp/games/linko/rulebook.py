"""The facts and pictures of Linko's rulebook."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby

from pnp.games.linko.art.cards import lynx_head
from pnp.games.linko.art.miniatures import miniature
from pnp.games.linko.art.palette import TAWNY
from pnp.games.linko.examples import Comparison, Draws, Examples, Scoring, find_examples
from pnp.games.linko.house_examples import Effect, Moment
from pnp.games.linko.sentences import scores_during_play
from pnp.paper.colour import inked
from pnp.paper.drawing import Drawing, place
from pnp.paper.layout import above, beside, no_wider, scaled, wrapped
from pnp.paper.lettering import numeral, numeral_width
from pnp.paper.press import Press
from pnp.poker.cards import rank_cards, small_poker_card
from pnp.poker.dealer import Dealer
from pnp.poker.layout import sign
from pnp.poker.mapping import PokerMapping
from pnp.poker.remarks import route_facts
from pnp.rulebook.diagram import arrow, captioned, fan
from pnp.rulebook.house import printed_parts
from pnp.rulebook.house_material import example_name, icon_name, step_icon
from pnp.rulebook.material import FIGURE_WIDTH, Material
from pnp.text.language import Language
from pnp.variant.model import Variant
from pnp_engine.core.house.parts import House
from pnp_engine.games.linko.rules import Card, copies, pack_size, special_copies
from pnp_engine.games.linko.vocabulary import JOKER_NAME

_ACCENT = "#164556"
_OVERLAP = 5.4
_CARD_HEIGHT = 14.0
_SMALLEST = 0.6
# A longer row, ghost or hand is pictured only this far.
_MOST_SHOWN = 26


def material(variant: Variant, press: Press, poker: PokerMapping | None) -> Material:
    rules, language = variant.rules, press.language
    counts, jokers = copies(rules), rules.number("deck.jokers")
    examples = find_examples(rules, variant.players[0])
    even = len(counts) == rules["deck.values"] and len(set(counts.values())) == 1
    unbroken = list(counts) == list(range(1, len(counts) + 1)) and len(set(counts.values())) == 1
    facts = {
        **route_facts(language, poker, variant.players, JOKER_NAME),
        "copies": counts,
        # The highest value, if all up to it have equally many cards.
        "even_up_to": len(counts) if unbroken else 0,
        "even_copies": counts[1] if even else 0,
        "listed_copies": language.join(f"{value} ({count})" for value, count in counts.items()),
        "jokers": jokers,
        "pack": pack_size(rules),
        "largest_set": max(counts.values(), default=0) + jokers,
        **_house_facts(rules.house),
        "example_draws": len(examples.draws.taken) if examples.draws else 0,
        "example_points": examples.scoring.points if examples.scoring else 0,
    }
    figures = _Illustrator(variant, press, poker, Dealer(poker)).figures(examples)
    words = {key: _example_text(key, moment, language) for key, moment in examples.moments.items()}
    return Material(facts, figures, lynx_head(TAWNY, press.settings.ink), _ACCENT, words)


def _example_text(key: str, moment: Moment, language: Language) -> str:
    _ = language.gettext
    if moment.effects[0].verb == "forbid":
        return _("You are not allowed to play that set.")
    if key.startswith("card."):
        return _("You play the card, and this is what happens.")
    return _("Here the rule applies, and this is what happens.")


def _house_facts(house: House) -> dict[str, object]:
    """What the general rules depend on, beyond the words in use."""
    conditions = [(rule, condition) for rule in house.rules for condition in rule.conditions]
    asked = {str(one.values[0]) if one.word in ("most", "fewest") else one.word for _, one in conditions}
    in_snatches = [part for part in printed_parts(house) if part.when in ("threat", "snatch")]
    return {
        "counts_snatches": "snatches" in asked,
        "scores_during_play": scores_during_play(house),
        "compares_sets": "set" in asked,
        "forbids_by_count": any(
            one.word in ("hand", "stack") and step.verb == "forbid" for rule, one in conditions for step in rule.steps
        ),
        "steps_in_snatches": sorted({step.verb for part in in_snatches for step in part.steps}),
    }


def _lined_up(drawings: Sequence[Drawing], gap: float, width: float) -> Drawing:
    """Smaller rather than on a second line, which would look like a pile of its own."""
    return no_wider(wrapped(drawings, gap, width / _SMALLEST), width)


@dataclass(frozen=True)
class _Illustrator:
    variant: Variant
    press: Press
    poker: PokerMapping | None
    dealer: Dealer
    _miniatures: dict[Card, Drawing] = field(default_factory=dict)

    def figures(self, examples: Examples) -> dict[str, Drawing]:
        figures = {"parts": self._parts(), "set-up": self._set_up(examples)}
        figures |= {kind: self._comparison(kind, shown) for kind, shown in examples.comparisons.items()}
        house = self.variant.rules.house
        figures |= {icon_name(house, card.key): self._kind(card.name) for card in house.cards}
        figures |= {example_name(house, key): self._moment(key, moment) for key, moment in examples.moments.items()}
        if examples.draws:
            figures["draw"] = self._draws(examples.draws)
        if examples.scoring:
            figures["score"] = self._scoring(examples.scoring)
        return figures

    def _card(self, card: Card) -> Drawing:
        ink = self.press.settings.ink
        if self.poker and card == "back":
            return small_poker_card("back", ink)
        if name := self.dealer.deal(card):
            return small_poker_card(name, ink)
        if card not in self._miniatures:
            self._miniatures[card] = miniature(str(card), self.variant, self.press)
        return self._miniatures[card]

    def _kind(self, card: Card) -> Drawing:
        """All the poker cards that stand for it, or else the card itself."""
        use = self.poker.cards.get(card) if self.poker else None
        return rank_cards(use, self.press.settings.ink) if use else self._card(card)

    def _fan(self, cards: Sequence[Card], step: float = _OVERLAP) -> Drawing:
        return fan([self._card(card) for card in cards[:_MOST_SHOWN]], step)

    def _deck(self) -> Drawing:
        back = self._card("back")
        pile = Drawing(back.width + 1.2, back.height, tuple(place(back, at * 0.6) for at in range(3)))
        return captioned(self.press, pile, self.press.language.gettext("Deck"), 17)

    def _row(self, row: Sequence[Sequence[Card]]) -> Drawing:
        places = _lined_up([self._fan(cards) for cards in row[:_MOST_SHOWN]], 0.8, FIGURE_WIDTH - 14)
        # Translators: the face-up cards in the middle of the table.
        return captioned(self.press, places, self.press.language.gettext("Row"))

    def _parts(self) -> Drawing:
        rules = self.variant.rules
        counts: dict[Card, int] = dict(copies(rules).items())
        counts.update([(JOKER_NAME, rules.number("deck.jokers")), *special_copies(rules).items()])
        counts["marker"] = int(not self.poker)
        whole = self.press.language.left_to_right
        cards = [captioned(self.press, self._valued(card), whole(f"×{n}"), 0) for card, n in counts.items() if n]
        return wrapped(cards, 2 if self.poker else 0.8, FIGURE_WIDTH + 6)

    def _valued(self, card: Card) -> Drawing:
        """Poker cards have what they stand for below them."""
        if not self.poker or not self.poker.cards.get(card):
            return self._kind(card)
        if isinstance(card, int):
            return above([self._kind(card), sign(f"={card}", 2.8, inked(_ACCENT, self.press.settings.ink))], 1)
        if card == JOKER_NAME:
            return captioned(self.press, self._kind(card), self.press.language.gettext("Joker"), 10)
        titles = {
            one.name: self.variant.title_of(one, self.press.language.code) for one in self.variant.rules.house.cards
        }
        return captioned(self.press, self._kind(card), titles[card], 10)

    def _set_up(self, examples: Examples) -> Drawing:
        self.dealer.gather()
        _, view = self.press.language.gettext, examples.opening
        theirs = self._fan(["back"] * len(view.hands[1]), 2.2)
        if view.rules["setup.open_hands"]:
            theirs = self._fan(view.hands[1])
        middle = beside([self._deck(), *([self._row(view.row)] if view.row else [])], 1, top=True)
        lines = [captioned(self.press, scaled(theirs, 0.7), _("Each opponent's hand"), 50), middle]
        if groups := [self._fan(list(group)) for _, group in groupby(view.ghost[:_MOST_SHOWN])]:
            lines.append(captioned(self.press, _lined_up(groups, 1, FIGURE_WIDTH), _("The ghost")))
        return above([*lines, captioned(self.press, self._fan(view.hands[0]), _("Your hand"))], 2.5)

    def _comparison(self, kind: str, shown: Comparison) -> Drawing:
        self.dealer.gather()
        _ = self.press.language.gettext
        mine, theirs = self._fan(shown.mine), self._fan(shown.theirs)
        their_words = _("The ghost's group") if kind == "ghost" else _("Their top set")
        sides = captioned(self.press, mine, _("Your set"), 29), captioned(self.press, theirs, their_words, 29)
        return beside([sides[0], arrow(self.press, mine.height, not kind.startswith("wrong")), sides[1]], 1, top=True)

    def _draws(self, draws: Draws) -> Drawing:
        self.dealer.gather()
        taken = beside([self._fan(cards or ["back"]) for cards in draws.taken], 0.8)
        self.dealer.gather()
        supply = beside([self._deck(), self._row(draws.row)], 1, top=True)
        return above([supply, captioned(self.press, taken, self.press.language.gettext("The cards drawn"), 50)], 2)

    def _scoring(self, scoring: Scoring) -> Drawing:
        self.dealer.gather()
        _ = self.press.language.gettext
        stack = _lined_up([self._fan(cards) for cards in scoring.stack], 1.2, FIGURE_WIDTH)
        piles = [captioned(self.press, stack, _("Your stack"))]
        if scoring.banked:
            piles.append(captioned(self.press, self._fan(scoring.banked), _("Your banked cards")))
        return above([*piles, captioned(self.press, self._fan(scoring.hand), _("Your hand"))], 2)

    def _moment(self, key: str, moment: Moment) -> Drawing:
        """What set a rule or a card off, and after an arrow, each thing that it did."""
        self.dealer.gather()
        _, (kind, name) = self.press.language.gettext, key.split(".")
        stack = [self._fan(cards) for cards in moment.stack]
        shown = (
            (moment.in_turn and not self.poker and self._card("marker"), _("Your turn")),
            (moment.rivals and self._fan(moment.rivals), _("Your rival's set")),
            (moment.mine and self._fan(moment.mine), _("Your set")),
            (stack and _lined_up(stack, 1.2, FIGURE_WIDTH), _("Your stack")),
            (moment.hand and self._fan(moment.hand), _("Your hand")),
        )
        causes = [captioned(self.press, cards, words, 20) for cards, words in shown if cards]
        causes += [self._card(name)] if kind == "card" else []
        effects = list(map(self._effect, moment.effects))
        if causes:
            effects[0] = beside([arrow(self.press, _CARD_HEIGHT, length=7), effects[0]], 1.5, top=True)
        return no_wider(wrapped([*causes, *effects], 2, FIGURE_WIDTH), FIGURE_WIDTH)

    def _effect(self, effect: Effect) -> Drawing:
        self.dealer.gather()
        _, ink = self.press.language.gettext, self.press.settings.ink
        icon = step_icon(effect.verb, _ACCENT, ink)
        parts = [scaled(icon, _CARD_HEIGHT / icon.height)]
        if cards := [card for group in effect.cards for card in group]:
            exchanged = effect.verb == "exchange"
            parts = (
                [self._fan(effect.cards[1]), *parts, self._fan(effect.cards[0])]
                if exchanged
                else [
                    *parts,
                    fan([self._card(card) for card in cards], _OVERLAP, FIGURE_WIDTH - 26),
                ]
            )
        if effect.points is not None:
            text = f"{effect.points:+}".replace("-", "−") if effect.points else "0"
            width = numeral_width(text, 5) + 1
            parts.append(Drawing(width, 6, (numeral(text, width / 2, 3, 5, inked(_ACCENT, ink)),)))
        drawing = beside(parts, 1)
        # Translators: each of these stands under a picture of what happens to that player.
        names = {"you": _("You"), "rival": _("Your rival"), "other": _("An opponent")}
        return captioned(self.press, drawing, names[effect.whom], 18) if effect.whom else drawing

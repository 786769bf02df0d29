"""The pictures of Linko's rulebook."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby

from pnp.games.linko.art.miniatures import miniature
from pnp.games.linko.examples import Comparison, Draws, Examples, Scoring
from pnp.games.linko.house_examples import Effect, Moment
from pnp.paper.colour import inked
from pnp.paper.drawing import MUTED, Drawing, Figure, place, rectangle
from pnp.paper.layout import above, beside, no_wider, scaled, wrapped
from pnp.paper.lettering import numeral, numeral_width, paragraph
from pnp.paper.press import Press
from pnp.poker.cards import rank_cards, small_poker_card
from pnp.poker.dealer import Dealer
from pnp.poker.layout import sign
from pnp.poker.mapping import PokerMapping
from pnp.rulebook.diagram import arrow, captioned, fan
from pnp.rulebook.house_material import example_name, icon_name, step_icon
from pnp.rulebook.material import FIGURE_WIDTH
from pnp.variant.model import Variant
from pnp_engine.games.linko.rules import Card, copies, special_copies
from pnp_engine.games.linko.vocabulary import JOKER_NAME

ACCENT = "#164556"
_MARK = "#d9480f"
_OVERLAP, _SET_STEP = 5.4, 5.0
_CARD_HEIGHT = 14.0
_SMALLEST = 0.6
# A longer row, ghost or hand is pictured only this far.
_MOST_SHOWN = 26


def _lined_up(drawings: Sequence[Drawing], gap: float, width: float) -> Drawing:
    """Smaller rather than on a second line, which would look like a pile of its own."""
    return no_wider(wrapped(drawings, gap, width / _SMALLEST), width)


def _framed_room(drawing: Drawing) -> Drawing:
    """With the margin that a frame takes."""
    return Drawing(drawing.width + 2, drawing.height + 2, (place(drawing, 1, 1),))


def _turned(drawing: Drawing, degrees: int) -> Drawing:
    """By a multiple of 90 degrees."""
    width, height = (drawing.height, drawing.width) if degrees % 180 else (drawing.width, drawing.height)
    centred = place(drawing, -drawing.width / 2, -drawing.height / 2)
    return Drawing(width, height, (place(centred, width / 2, height / 2, turn=degrees),))


def _written(points: int, sign: str = "+") -> str:
    return f"{points:{sign}}".replace("-", "−") if points else "0"


@dataclass(frozen=True)
class Illustrator:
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
        if examples.stack:
            figures["stack"] = self._growing_stack(examples.stack)
        if examples.bundle_row:
            figures["bundle"] = self._bundle(examples.bundle_row)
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
        return self._named_row([self._fan(cards) for cards in row[:_MOST_SHOWN]])

    def _named_row(self, places: Sequence[Drawing]) -> Drawing:
        # Translators: the face-up cards in the middle of the table.
        return captioned(self.press, _lined_up(places, 0.8, FIGURE_WIDTH - 14), self.press.language.gettext("Row"))

    def _framed(self, drawing: Drawing) -> Drawing:
        room, colour = _framed_room(drawing), inked(_MARK, self.press.settings.ink)
        frame = Figure(rectangle(0.3, 0.3, room.width - 0.6, room.height - 0.6, 1.6), None, colour, 0.6)
        return Drawing(room.width, room.height, (place(room), frame))

    def _growing_stack(self, stack: Sequence[Sequence[Card]]) -> Drawing:
        """As it lies on the table, with the top set named."""
        self.dealer.gather()
        *covered, top = map(self._fan, stack)
        sets = [*map(_framed_room, covered), self._framed(top)]
        # Each set ends a little further right than the one below, so that the arrow meets the top one.
        ends = [(len(covered) - at) * 2 for at in range(len(sets))]
        width = max(end + cards.width for end, cards in zip(ends, sets, strict=True))
        shapes = tuple(place(cards, width - ends[at] - cards.width, at * _SET_STEP) for at, cards in enumerate(sets))
        pile = Drawing(width, len(covered) * _SET_STEP + sets[-1].height, shapes)
        _ = self.press.language.gettext
        name = paragraph(self.press.language, _("Your top set"), 26, 2.7, align="left", colour=self._muted)
        pointer = beside([_turned(arrow(self.press, 4, length=7), 180), name], 1)
        aside = Drawing(
            pointer.width, pile.height, (place(pointer, 0, pile.height - (sets[-1].height + pointer.height) / 2),)
        )
        return beside([captioned(self.press, pile, _("Your stack"), 14), aside], 1, top=True)

    def _bundle(self, row: Sequence[Sequence[Card]]) -> Drawing:
        self.dealer.gather()
        first = next(at for at, cards in enumerate(row) if len(cards) > 1)
        places = [self._fan(cards) for cards in row]
        return self._named_row([(self._framed if at == first else _framed_room)(one) for at, one in enumerate(places)])

    @property
    def _muted(self) -> str:
        return inked(MUTED, self.press.settings.ink)

    def _parts(self) -> Drawing:
        rules = self.variant.rules
        counts: dict[Card, int] = dict(copies(rules).items())
        counts.update([(JOKER_NAME, rules.number("deck.jokers")), *special_copies(rules).items()])
        counts["marker"] = int(not self.poker)
        whole = self.press.language.left_to_right
        cards = [captioned(self.press, self._valued(card), whole(f"×{n}"), 0) for card, n in counts.items() if n]
        return wrapped(cards, 2 if self.poker else 0.8, FIGURE_WIDTH + 6)

    def _valued(self, card: Card) -> Drawing:
        """Special cards have their title below them, and poker cards what they stand for."""
        code = self.press.language.code
        titles: dict[Card, str] = {one.name: self.variant.title_of(one, code) for one in self.variant.rules.house.cards}
        if card in titles:
            return captioned(self.press, self._kind(card), titles[card], 10)
        if not self.poker or not self.poker.cards.get(card):
            return self._kind(card)
        if isinstance(card, int):
            return above([self._kind(card), sign(f"={card}", 2.8, inked(ACCENT, self.press.settings.ink))], 1)
        return captioned(self.press, self._kind(card), self.press.language.gettext("Joker"), 10)

    def _set_up(self, examples: Examples) -> Drawing:
        self.dealer.gather()
        _, view = self.press.language.gettext, examples.opening
        theirs = self._fan(["back"] * len(view.hands[1]), 2.2)
        if view.rules["setup.open_hands"]:
            theirs = self._fan(view.hands[1])
        middle = beside([self._deck(), *([self._row(view.row)] if view.row else [])], 1, top=True)
        whose = _("Your opponent's hand") if self.variant.players == (2,) else _("Each opponent's hand")
        lines = [captioned(self.press, scaled(theirs, 0.7), whose, 50), middle]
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
        """Each card rises from its place, which stays empty."""
        self.dealer.gather()
        left, up = [cards for cards in draws.taken if cards], _turned(arrow(self.press, 4, length=5), -90)
        sky = Drawing(0, _CARD_HEIGHT + up.height + 0.6, ())

        def column(drawn: Drawing | None, below: Drawing) -> Drawing:
            return above([above([drawn, up], 0.6) if drawn else sky, below], 0.6)

        places = []
        for cards in draws.row:
            shown = self._fan(cards)
            if cards in left:
                left.remove(cards)
                gap = Figure(
                    rectangle(0.2, 0.2, shown.width - 0.4, shown.height - 0.4, 1), None, self._muted, 0.25, (1, 1)
                )
                places.append(column(shown, Drawing(shown.width, shown.height, (gap,))))
            else:
                places.append(column(None, shown))
        unseen = draws.taken.count(None)
        deck = column(self._fan(["back"] * unseen, 4) if unseen else None, self._deck())
        _ = self.press.language.gettext
        row = captioned(self.press, beside(places, 0.8, top=True), _("Row"))
        return no_wider(beside([deck, row], 1, top=True), FIGURE_WIDTH)

    def _numerals(self, text: str, height: float) -> Drawing:
        width, colour = numeral_width(text, height) + 1, inked(ACCENT, self.press.settings.ink)
        return Drawing(width, height + 1, (numeral(text, width / 2, (height + 1) / 2, height, colour),))

    def _scoring(self, scoring: Scoring) -> Drawing:
        """Each pile with its points, and then their sum."""
        self.dealer.gather()
        _, widest = self.press.language.gettext, FIGURE_WIDTH - 16
        piles = [(_lined_up([self._fan(cards) for cards in scoring.stack], 1.2, widest), _("Your stack"))]
        if scoring.banked:
            piles.append((no_wider(self._fan(scoring.banked), widest), _("Your banked cards")))
        piles.append((no_wider(self._fan(scoring.hand), widest), _("Your hand")))
        lines = []
        for (cards, words), points in zip(piles, scoring.terms, strict=True):
            worth = self._numerals(_written(points), 3.6)
            aside = Drawing(worth.width, cards.height, (place(worth, 0, (cards.height - worth.height) / 2),))
            lines.append(beside([captioned(self.press, cards, words), aside], 2, top=True))
        first, *later = scoring.terms
        terms = "".join(f" {'−' if points < 0 else '+'} {abs(points)}" for points in later)
        total = self._numerals(f"{_written(first, '-')}{terms} = {_written(scoring.points, '-')}", 3.6)
        return no_wider(above([*lines, total], 2), FIGURE_WIDTH)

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
        icon = step_icon(effect.verb, ACCENT, ink)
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
            parts.append(self._numerals(_written(effect.points), 5))
        drawing = beside(parts, 1)
        # Translators: each of these stands under a picture of what happens to that player.
        names = {"you": _("You"), "rival": _("Your rival"), "other": _("Another player")}
        return captioned(self.press, drawing, names[effect.whom], 18) if effect.whom else drawing

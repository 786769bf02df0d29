"""The facts and pictures of Linko's rulebook."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from pnp.games.linko.art.cards import lynx_head, small_card
from pnp.games.linko.art.palette import TAWNY
from pnp.games.linko.examples import Comparison, Draws, Examples, Scoring, find_examples
from pnp.paper.drawing import Drawing, place
from pnp.paper.layout import above, beside, no_wider, scaled, wrapped
from pnp.paper.press import Press
from pnp.poker.cards import small_poker_card
from pnp.poker.mapping import PokerMapping
from pnp.rulebook.diagram import arrow, captioned, fan
from pnp.rulebook.material import FIGURE_WIDTH, Material
from pnp.variant.model import Variant
from pnp_engine.linko.notation import Card
from pnp_engine.linko.rules import JOKER_NAME, copies, pack_size

_ACCENT = "#164556"
_OVERLAP = 5.4
_SMALLEST = 0.6
# A longer row, ghost or hand is pictured only this far.
_MOST_SHOWN = 26


def material(variant: Variant, press: Press, poker: PokerMapping | None) -> Material:
    rules, language = variant.rules, press.language
    counts, jokers = copies(rules), rules.number("deck.jokers")
    examples = find_examples(rules, variant.players[0])
    even = len(counts) == rules["deck.values"] and len(set(counts.values())) == 1
    facts = {
        "copies": counts,
        "even_copies": counts[1] if even else 0,
        "listed_copies": language.join(f"{value} ({count})" for value, count in counts.items()),
        "jokers": jokers,
        "pack": pack_size(rules),
        "largest_set": max(counts.values(), default=0) + jokers,
        "example_draws": len(examples.draws.taken) if examples.draws else 0,
        "example_points": examples.scoring.points if examples.scoring else 0,
    }
    figures = _Illustrator(variant, press, poker).figures(examples)
    return Material(facts, figures, lynx_head(TAWNY, press.settings.ink), _ACCENT)


def _lined_up(drawings: Sequence[Drawing], gap: float, width: float) -> Drawing:
    """Smaller rather than on a second line, which would look like a pile of its own."""
    return no_wider(wrapped(drawings, gap, width / _SMALLEST), width)


@dataclass(frozen=True)
class _Illustrator:
    variant: Variant
    press: Press
    poker: PokerMapping | None

    def figures(self, examples: Examples) -> dict[str, Drawing]:
        figures = {"parts": self._parts(), "set-up": self._set_up(examples)}
        figures |= {kind: self._comparison(kind, shown) for kind, shown in examples.comparisons.items()}
        if examples.draws:
            figures["draw"] = self._draws(examples.draws)
        if examples.scoring:
            figures["score"] = self._scoring(examples.scoring)
        return figures

    def _card(self, card: Card, nth: int = 0) -> Drawing:
        ink = self.press.settings.ink
        if self.poker and card == "back":
            return small_poker_card("back", ink)
        if self.poker and (distinct := list(dict.fromkeys(self.poker.cards.get(card, ())))):
            # Suits vary from card to card, so that they do not seem to matter.
            turn = nth + (card if isinstance(card, int) else 0)
            return small_poker_card(distinct[turn % len(distinct)], ink)
        return small_card(str(card), self.variant.theme, ink)

    def _fan(self, cards: Sequence[Card], step: float = _OVERLAP) -> Drawing:
        return fan([self._card(card, nth) for nth, card in enumerate(cards[:_MOST_SHOWN])], step)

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
        counts |= {JOKER_NAME: rules.number("deck.jokers"), "marker": int(not self.poker)}
        whole = self.press.language.left_to_right
        cards = [captioned(self.press, self._card(card), whole(f"×{n}"), 0) for card, n in counts.items() if n]
        return wrapped(cards, 0.8, FIGURE_WIDTH + 6)

    def _set_up(self, examples: Examples) -> Drawing:
        _, table = self.press.language.gettext, examples.opening
        hidden = self._fan(["back"] * len(table.hand(1)), 2.2)
        middle = beside([self._deck(), *([self._row(table.row)] if table.row else [])], 1, top=True)
        lines = [captioned(self.press, scaled(hidden, 0.7), _("Each opponent's hand"), 50), middle]
        if groups := [self._fan(list(group)) for _, group in groupby(table.ghost[:_MOST_SHOWN])]:
            lines.append(captioned(self.press, _lined_up(groups, 1, FIGURE_WIDTH), _("The ghost")))
        return above([*lines, captioned(self.press, self._fan(table.hand(0)), _("Your hand"))], 2.5)

    def _comparison(self, kind: str, shown: Comparison) -> Drawing:
        _ = self.press.language.gettext
        mine, theirs = self._fan(shown.mine), self._fan(shown.theirs)
        their_words = _("The ghost's group") if kind == "ghost" else _("Their top set")
        sides = captioned(self.press, mine, _("Your set"), 29), captioned(self.press, theirs, their_words, 29)
        return beside([sides[0], arrow(self.press, mine.height, not kind.startswith("wrong")), sides[1]], 1, top=True)

    def _draws(self, draws: Draws) -> Drawing:
        taken = beside([self._fan(cards or ["back"]) for cards in draws.taken], 0.8)
        supply = beside([self._deck(), self._row(draws.row)], 1, top=True)
        return above([supply, captioned(self.press, taken, self.press.language.gettext("The cards drawn"), 50)], 2)

    def _scoring(self, scoring: Scoring) -> Drawing:
        _ = self.press.language.gettext
        stack = _lined_up([self._fan(cards) for cards in scoring.stack], 1.2, FIGURE_WIDTH)
        hand = self._fan(scoring.hand)
        return above([captioned(self.press, stack, _("Your stack")), captioned(self.press, hand, _("Your hand"))], 2)

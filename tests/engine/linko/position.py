"""Stacks the deck, so that a test reads like a position at a table. Cards are written as in "5 5 X"."""

from pnp_engine.games.linko.rules import LINKO
from pnp_engine.games.linko.table import LinkoTable
from tests.engine.open_table import Open


def cards(text):
    return [word if word == "X" else int(word) for word in text.split()]


class Position(Open, LinkoTable):
    """The pack is just the cards named. A ghost is filled from `deck`. Option `a.b` is written `a__b`."""

    def __init__(self, *hands, row="1 2", deck="3 4 5 6 7 8", **options):
        changes = {key.replace("__", "."): value for key, value in options.items()}
        order = cards(" ".join([*hands, row, deck]))
        dealt = changes.get("setup.dealt_jokers", 0)
        (hand,) = {len(cards(hand)) for hand in hands}
        sizes = {
            "deck.copies": [order.count(value) for value in range(1, changes.get("deck.values", 13) + 1)],
            "deck.jokers": order.count("X") + dealt * len(hands),
            "setup.hand": hand + dealt,
            "setup.row": len(cards(row)),
        }
        rules = LINKO.standard.replace(sizes | changes)
        assert LINKO.problem(rules, len(hands)) is None
        super().__init__(rules, len(hands), deck=order)

    def decide(self, **answer):
        self.apply({"seat": self.seat, **answer})
        return self

    def play(self, *sets):
        """One set a turn. An empty one is a pass."""
        for text in sets:
            self.decide(play=cards(text))
        return self

    def draw(self, *sources):
        for source in sources:
            self.decide(draw=source if source in ("deck", "none") else cards(source))
        return self

    @property
    def due(self):
        """Who must decide, and what."""
        (question,) = self.legal()[0].keys() - {"seat"}
        return self.seat, question

    @property
    def choices(self):
        answers = [move[self.due[1]] for move in self.legal()]
        return {" ".join(map(str, answer)) if isinstance(answer, list) else answer for answer in answers}

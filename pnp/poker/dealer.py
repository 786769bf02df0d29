"""Poker cards for one picture, which must show no card more often than the decks hold it."""

from collections import Counter

from pnp.poker.mapping import GameCard, PokerMapping


class Dealer:
    def __init__(self, mapping: PokerMapping | None) -> None:
        self._cards = mapping.cards if mapping else {}
        self._missing = mapping.missing if mapping else {}
        self._dealt: Counter[str] = Counter()

    def deal(self, card: GameCard) -> str | None:
        """None if no poker card is left to stand for it. Suits vary, so that they do not seem to matter."""
        if not (left := Counter(self._cards.get(card, ()))):
            return None
        left.subtract({name: self._dealt[name] for name in left})
        names = list(left)
        first = card % len(names) if isinstance(card, int) else 0
        name = max(names[first:] + names[:first], key=left.__getitem__)
        if left[name] <= 0 and card in self._missing:
            return None
        self._dealt[name] += 1
        return name

    def gather(self) -> None:
        """Takes all cards back, for the next picture."""
        self._dealt.clear()

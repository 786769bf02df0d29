"""The counting behind a mapping.

Since a poker card has one meaning, the decks offer 52 names that are each worth one card a deck, and the jokers as one
lot. A game says which names it would like; how many each of its cards gets is settled here.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from pnp.poker.mapping import GameCard, PokerMapping
from pnp.poker.names import JOKER, JOKERS_PER_DECK, SUITED, in_order

Pack: TypeAlias = Mapping[GameCard, int]
# For a game card and how many names it has already: how long it can wait for another. The least goes first.
Patience: TypeAlias = Callable[[GameCard, int], int]


@dataclass(frozen=True)
class Allotment:
    pack: Pack
    decks: int
    jokers: int
    # How many suited names each game card gets.
    shares: Mapping[GameCard, int]
    # The game card that the jokers stand for.
    joker_holder: GameCard | None

    @property
    def shortfall(self) -> int:
        """How many cards are missing."""
        return _shortfall(self.pack, self.decks, self.jokers, self.joker_holder)

    def mapping(self, names: Mapping[GameCard, Sequence[str]]) -> PokerMapping:
        """Give each game card all copies of its names, in their order, until it has enough. JOKER may be among them."""
        stock = dict.fromkeys(SUITED, self.decks) | {JOKER: self.jokers}
        cards = {
            card: in_order([name for name in names[card] for _ in range(stock[name])][:count])
            for card, count in self.pack.items()
        }
        unused = Counter(stock) - Counter(name for use in cards.values() for name in use)
        missing = {card: count - len(cards[card]) for card, count in self.pack.items() if len(cards[card]) < count}
        needed = _decks_needed(self.pack, self.decks, self.jokers)
        return PokerMapping(self.decks, self.jokers, cards, in_order(unused.elements()), missing, needed)


def allot(pack: Pack, decks: int, jokers: int, patience: Patience, wild: GameCard | None = None) -> Allotment:
    """Cover the pack if that can be done, and else as much of it as can be.

    Jokers stand for `wild`, the game's own joker, unless another meaning makes the mapping complete. In a game that has
    none, they stay out unless they help.
    """
    natural = wild if wild in pack else None
    # Only a holder's number of copies matters to the count, so the last card with each number is enough to try.
    holders = [natural, *reversed({count: card for card, count in pack.items()}.values())]
    shortfalls = {holder: _shortfall(pack, decks, jokers, holder) for holder in holders}
    holder = min(shortfalls, key=shortfalls.__getitem__)
    if shortfalls[holder] and natural is not None:
        holder = natural
    claims = _claims(pack, decks, jokers, holder)
    claims.sort(key=lambda claim: (-claim[0], patience(claim[1], claim[2])))
    granted = Counter(card for _, card, _ in claims[: len(SUITED)])
    return Allotment(pack, decks, jokers, {card: granted[card] for card in pack}, holder)


def _claims(pack: Pack, decks: int, jokers: int, holder: GameCard | None) -> list[tuple[int, GameCard, int]]:
    """Every name that a game card could use: the copies it would cover, the card, and how many names come before it."""
    claims = []
    for card, count in pack.items():
        wanted = range(count - jokers if card == holder else count, 0, -decks)
        claims += [(min(left, decks), card, before) for before, left in enumerate(wanted)]
    return claims


def _shortfall(pack: Pack, decks: int, jokers: int, holder: GameCard | None) -> int:
    covered = sorted((claim[0] for claim in _claims(pack, decks, jokers, holder)), reverse=True)
    return sum(covered[len(SUITED) :])


def _holds(pack: Pack, decks: int, jokers: int) -> bool:
    def names(count: int) -> int:
        return max(-(-count // decks), 0)

    saved = max((names(count) - names(count - jokers) for count in pack.values()), default=0)
    return sum(map(names, pack.values())) - saved <= len(SUITED)


def _decks_needed(pack: Pack, decks: int, jokers: int) -> int | None:
    # With as many more decks as any card has copies, one name is enough for each, and further decks change nothing.
    for more in range(max(pack.values(), default=0) + 1):
        if _holds(pack, decks + more, jokers + JOKERS_PER_DECK * more):
            return decks + more
    return None

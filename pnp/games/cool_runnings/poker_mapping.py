"""Cool Runnings on poker decks: the rank tells the attack, and the suit the move.

Each attack gets neighbouring ranks of its own. Its moves rise through their suits, from the red ones of the first rank,
so that moves back are red as on the printed cards.
"""

from collections import Counter
from collections.abc import Mapping

from pnp.poker.allotment import Allotment, allot
from pnp.poker.mapping import GameCard, PokerMapping
from pnp.poker.names import JOKER, RANKS, SUITS, SUITS_BY_COLOUR
from pnp.poker.stock import Stock
from pnp_engine.core.options import Rules
from pnp_engine.games.cool_runnings.rules import Card, cards, moves_key

_RED_FIRST = "HDSC"


def poker_mapping(rules: Rules, decks: int, jokers: int) -> PokerMapping:
    pack = cards(rules)
    allotment = _tidiest(pack, decks, jokers)
    needs = _needs(pack, allotment)
    stock = Stock()
    ranks = iter(RANKS)
    names: dict[str, list[str]] = {attack: [] for attack in needs}
    for attack, count in _rank_counts(needs).items():
        back = sum(allotment.shares[str(card)] for card in pack if card.attack == attack and card.move < 0)
        for at in range(count):
            wanted = needs[attack] - len(names[attack])
            names[attack] += stock.take(next(ranks), wanted, _RED_FIRST if back > 2 * at else SUITS_BY_COLOUR)
        red = [name for name in names[attack] if name[-1] in _RED_FIRST[:2]][:back]
        names[attack].sort(key=lambda name: name not in red)
    for attack in sorted(needs, key=lambda attack: len(names[attack]) - needs[attack]):
        names[attack] += stock.take_any(needs[attack] - len(names[attack]))
    given: dict[GameCard, list[str]] = {
        str(card): [names[card.attack].pop(0) for _ in range(allotment.shares[str(card)])] for card in pack
    }
    if allotment.joker_holder is not None:
        given[allotment.joker_holder].append(JOKER)
    return allotment.mapping(given)


def _tidiest(pack: Mapping[Card, int], decks: int, jokers: int) -> Allotment:
    """The jokers stay out, unless the pack needs them or they save attacks from sharing a rank."""
    counts: dict[GameCard, int] = {str(card): count for card, count in pack.items()}

    def allotted(wild: GameCard | None) -> Allotment:
        # Every card gets one name before any gets a second, so that a short pack keeps its variety.
        return allot(counts, decks, jokers, lambda _card, before: before, wild)

    def ranks_lacking(allotment: Allotment) -> int:
        return max(sum(map(_ranks_for, _needs(pack, allotment).values())) - len(RANKS), 0)

    plain = allotted(None)
    if not ranks_lacking(plain):
        return plain
    # Of an attack's cards with equally many copies, only the longest move is worth trying.
    candidates = {(card.attack, count): str(card) for card, count in pack.items()}
    return min(
        [plain, *map(allotted, reversed(candidates.values()))], key=lambda one: (one.shortfall, ranks_lacking(one))
    )


def _needs(pack: Mapping[Card, int], allotment: Allotment) -> Counter[str]:
    """How many names each attack gets."""
    needs: Counter[str] = Counter()
    for card in pack:
        needs[card.attack] += allotment.shares[str(card)]
    return needs


def _ranks_for(names: int) -> int:
    return -(-names // len(SUITS))


def _rank_counts(needs: Mapping[str, int]) -> dict[str, int]:
    """How many ranks each attack gets. If they run short, those that would use least of their last rank go without."""
    counts = {attack: _ranks_for(need) for attack, need in needs.items()}
    lacking = max(sum(counts.values()) - len(RANKS), 0)
    uneven = [attack for attack in reversed(list(needs)) if needs[attack] % len(SUITS)]
    for attack in sorted(uneven, key=lambda attack: needs[attack] % len(SUITS))[:lacking]:
        counts[attack] -= 1
    return counts


def without_missing(rules: Rules, mapping: PokerMapping) -> Rules | None:
    """The game that the decks hold. None if nothing is missing, or if a kind of card would be lost altogether."""
    pack = cards(rules)
    held = [card for card in pack for _ in mapping.cards[str(card)]]
    if not mapping.missing or {card.attack for card in held} != {card.attack for card in pack}:
        return None
    short = {card.attack for card in pack if str(card) in mapping.missing}
    changes: dict[str, object] = {}
    for kind in short:
        moves = [card.move for card in held if card.attack == kind]
        changes |= {f"card.{kind}.copies": len(moves)} if Card(kind) in pack else {moves_key(kind): moves}
    return rules.replace(changes)


def replacement(rules: Rules, mapping: PokerMapping) -> None:
    """Its pack has no values to give up, and `without_missing` thins out the attacks."""

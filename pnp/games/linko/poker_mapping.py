"""Linko on poker decks, in the way that is easiest to remember."""

from pnp.poker.allotment import allot
from pnp.poker.mapping import GameCard, PokerMapping
from pnp.poker.names import JOKER, RANKS, SUITS
from pnp.poker.stock import Stock
from pnp_engine.core.options import Rules
from pnp_engine.games.linko.rules import copies, special_copies
from pnp_engine.games.linko.vocabulary import JOKER_NAME

_OWN_RANK: dict[GameCard, str] = dict(enumerate(RANKS, 1))


def poker_mapping(rules: Rules, decks: int, jokers: int) -> PokerMapping:
    pack: dict[GameCard, int] = dict(copies(rules).items())
    if wild := rules.number("deck.jokers"):
        pack[JOKER_NAME] = wild
    pack.update(special_copies(rules).items())
    allotment = allot(pack, decks, jokers, _is_stand_in, JOKER_NAME)
    stock = Stock()
    names = {
        card: stock.take(_OWN_RANK[card], share) if card in _OWN_RANK else []
        for card, share in allotment.shares.items()
    }
    short = {card: share - len(names[card]) for card, share in allotment.shares.items()}
    for card, stand_ins in _stand_ins(short, stock, rules.number("deck.values")).items():
        names[card] += stand_ins
    holder = allotment.joker_holder
    if holder == JOKER_NAME:
        names[holder].insert(0, JOKER)
    elif holder is not None:
        # What nobody else needs of its own rank comes before the jokers.
        names[holder] += [*(stock.take(_OWN_RANK[holder], len(SUITS)) if holder in _OWN_RANK else []), JOKER]
    return allotment.mapping(names)


def _is_stand_in(card: GameCard, before: int) -> bool:
    return card not in _OWN_RANK or before >= len(SUITS)


def _stand_ins(short: dict[GameCard, int], stock: Stock, top: int) -> dict[GameCard, list[str]]:
    """Whole spare ranks first, then a related rank's spare suits, then whatever is left."""
    found: dict[GameCard, list[str]] = {card: [] for card, count in short.items() if count}

    def wanted(card: GameCard) -> int:
        return short[card] - len(found[card])

    def give_whole_rank(card: GameCard) -> None:
        # A rank above the top value misleads less than that of a value with no copies.
        spare = [rank for rank in stock.whole_ranks() if rank in RANKS[top:]] or stock.whole_ranks()
        found[card] += stock.take(spare[-1 if card == JOKER_NAME else 0], wanted(card))

    for card in found:
        while wanted(card) >= len(SUITS) and stock.whole_ranks():
            give_whole_rank(card)
    waiting = [card for card in found if wanted(card)]
    if len(waiting) <= len(stock.whole_ranks()):
        for card in waiting:
            give_whole_rank(card)
    for card, rank in _related_ranks([card for card in found if isinstance(card, int)]).items():
        if stock.left(rank) >= wanted(card):
            found[card] += stock.take(rank, wanted(card))
    for card in sorted(found, key=wanted, reverse=True):
        found[card] += stock.take_any(wanted(card), RANKS[::-1] if card == JOKER_NAME else RANKS)
    return found


def _related_ranks(values: list[int]) -> dict[int, str]:
    """A high value is ten more than its rank, so that 14 is a 4. Where that runs out, the ranks start again at 14."""
    step = 10 if max(values, default=0) <= len(RANKS) + 10 else len(RANKS)
    return {value: RANKS[(value - step - 1) % len(RANKS)] for value in values if value > len(RANKS)}


def without_missing(rules: Rules, mapping: PokerMapping) -> Rules | None:
    """The game that the decks hold. None if nothing is missing, or if a special card would be lost altogether."""
    specials = {name: len(mapping.cards[name]) for name in special_copies(rules)}
    if not mapping.missing or not all(specials.values()):
        return None
    changes: dict[str, object] = {"deck.jokers": len(mapping.cards.get(JOKER_NAME, ()))}
    changes |= {f"card.{name}.copies": count for name, count in specials.items() if name in mapping.missing}
    if any(isinstance(card, int) for card in mapping.missing):
        counts = [len(mapping.cards.get(value, ())) for value in range(1, rules.number("deck.values") + 1)]
        # The top value stays, even with no cards: some rules and scores go by it.
        changes["deck.copies"] = counts if len(set(counts)) > 1 else counts[0]
    return rules.replace(changes)

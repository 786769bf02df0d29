"""Poker cards by name, such as AS, 10H and JOKER, and the batches in which people think of them."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

RANKS = ("A", *(str(number) for number in range(2, 11)), "J", "Q", "K")
SUITS = "SHDC"
# Taken in this order, any two suits make a colour.
SUITS_BY_COLOUR = "SCHD"
JOKER = "JOKER"
JOKERS_PER_DECK = 2
SUITED = tuple(rank + suit for rank in RANKS for suit in SUITS)

_POSITION = {name: at for at, name in enumerate((*SUITED, JOKER))}
_SHORTEST_RUN = 4


class Batch(NamedTuple):
    """This many copies of each of these ranks in each of these suits. Jokers are a rank with no suit."""

    ranks: tuple[str, ...]
    suits: str
    copies: int


def in_order(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(names, key=_POSITION.__getitem__))


def batches(names: Iterable[str]) -> list[Batch]:
    """The same cards in few words: ranks that have the same suits, as often, go together."""
    counts = Counter(in_order(names))
    jokers = counts.pop(JOKER, 0)
    suits_of: dict[tuple[str, int], str] = defaultdict(str)
    for name, copies in counts.items():
        suits_of[name[:-1], copies] += name[-1]
    ranks_of: dict[tuple[str, int], list[str]] = defaultdict(list)
    for (rank, copies), suits in suits_of.items():
        ranks_of[suits, copies].append(rank)
    found = [Batch(tuple(ranks), suits, copies) for (suits, copies), ranks in ranks_of.items()]
    return [*found, Batch((JOKER,), "", jokers)] if jokers else found


def suits_by_rank(names: Iterable[str]) -> dict[str, str]:
    """The suits in which each rank occurs, with the fullest ranks first. JOKER has none."""
    suits: dict[str, str] = defaultdict(str)
    for name in in_order(set(names)):
        rank, suit = (JOKER, "") if name == JOKER else (name[:-1], name[-1])
        suits[rank] += suit
    return dict(sorted(suits.items(), key=lambda entry: -len(entry[1])))


def runs(ranks: Iterable[str]) -> list[tuple[str, ...]]:
    """Each long run of ranks as its first and last, and every other rank alone."""
    unbroken: list[list[str]] = []
    for rank in ranks:
        if unbroken and RANKS.index(rank) == RANKS.index(unbroken[-1][-1]) + 1:
            unbroken[-1].append(rank)
        else:
            unbroken.append([rank])
    short: list[tuple[str, ...]] = []
    for run in unbroken:
        short += [(run[0], run[-1])] if len(run) >= _SHORTEST_RUN else [(rank,) for rank in run]
    return short

"""The `random` bot: every distinct legal move is as likely as any other."""

import numpy as np

from pnp_engine.chance import Dice, below
from pnp_engine.jit import count_bits, inline, kernel, lowest_bit
from pnp_engine.linko.moves import (
    FROM_DECK,
    NO_DRAW,
    PASS,
    SIZE_MASK,
    VALUE_BITS,
    beaten_groups,
    most_jokers_alone,
    place_move,
    set_move,
)
from pnp_engine.linko.state import (
    FREE_DRAW,
    GHOST,
    JOKER,
    KEEP,
    PLAY,
    SINGLE,
    TAKE_BACK,
    WITH_JOKER,
    WITH_TOP,
    Laws,
    Pile,
    Table,
)

# A loop of fixed length costs less than the branch that would end it early.
_USUAL_ROW = 6


@inline
def _nth_bit(mask: int, n: int) -> int:
    for skipped in range(_USUAL_ROW - 1):
        mask &= mask - (skipped < n)
    for _ in range(_USUAL_ROW - 1, n):
        mask &= mask - 1
    return lowest_bit(mask)


@inline
def _any_set(laws: Laws, hand: Pile, dice: Dice) -> int:
    """The nth number card in the hand stands for the set that ends with it, and takes any number of jokers."""
    ways = hand.count[JOKER] + 1
    with_numbers = (hand.size - hand.count[JOKER]) * ways
    alone = most_jokers_alone(laws, hand)
    pick = below(dice, with_numbers + alone + laws.may_pass)
    if pick >= with_numbers:
        jokers = pick - with_numbers + 1
        return set_move(JOKER, jokers, jokers) if jokers <= alone else PASS
    nth = int(np.int64(np.uint32(pick) // np.uint32(ways)))
    jokers = pick - nth * ways
    value, before, total = 1, 0, 0
    for lower in range(1, laws.top_value):
        total += hand.count[lower]
        value += total <= nth
        before = total if total <= nth else before
    return set_move(value, nth - before + 1 + jokers, jokers)


@kernel
def _any_pair(table: Table, pick: int) -> int:
    with_top = count_bits(table.row[WITH_TOP].held)
    if pick < with_top:
        return place_move(WITH_TOP, _nth_bit(table.row[WITH_TOP].held, pick))
    return place_move(WITH_JOKER, _nth_bit(table.row[WITH_JOKER].held, pick - with_top))


@inline
def _any_draw(table: Table, dice: Dice) -> int:
    singles = count_bits(table.row[SINGLE].held)
    places = singles + count_bits(table.row[WITH_TOP].held) + count_bits(table.row[WITH_JOKER].held)
    piles = places + (table.deck_size > 0)
    pick = below(dice, piles + (table.phase == FREE_DRAW))
    if pick < singles:
        return place_move(SINGLE, _nth_bit(table.row[SINGLE].held, pick))
    if pick < places:
        return _any_pair(table, pick - singles)
    return FROM_DECK if pick < piles else NO_DRAW


@inline
def random_move(laws: Laws, table: Table, hand: Pile, dice: Dice) -> int:
    if table.phase == PLAY:
        # Drawing again keeps the game the same as without `max_set`, until the limit really bites.
        while True:
            move = _any_set(laws, hand, dice)
            if move >> VALUE_BITS & SIZE_MASK <= laws.max_set:
                return move
    if table.phase == KEEP or table.phase == TAKE_BACK:
        return below(dice, 2)
    if table.phase == GHOST:
        mine = table.seats[table.mover].top
        beaten = beaten_groups(laws, table, mine.value, mine.size)
        return _nth_bit(beaten, below(dice, count_bits(beaten)))
    return _any_draw(table, dice)

"""Moves as numbers, and which of them are legal."""

from typing import Annotated, Any, TypeAlias

from pnp_engine.jit import ArrayOf, inline, kernel, lowest_bit
from pnp_engine.linko.state import FREE_DRAW, GHOST, JOKER, KEEP, NUMBERS, PLAY, TAKE_BACK, Laws, Pile, Table

# A play is `set_move` or PASS; a ghost move is the group's value; keeping and taking back are 1 or 0;
# a draw is `place_move`, FROM_DECK or NO_DRAW.
PASS = 0
FROM_DECK, NO_DRAW = 96, 97
VALUE_BITS, SIZE_BITS = 5, 10
VALUE_MASK, SIZE_MASK = (1 << VALUE_BITS) - 1, (1 << SIZE_BITS) - 1

Moves: TypeAlias = Annotated[Any, ArrayOf("i8")]


@inline
def set_move(value: int, size: int, jokers: int) -> int:
    return value | size << VALUE_BITS | jokers << (VALUE_BITS + SIZE_BITS)


@inline
def place_move(kind: int, value: int) -> int:
    return value | kind << VALUE_BITS


@inline
def beats(laws: Laws, value: int, size: int, their_value: int, their_size: int) -> bool:
    fits = (size == their_size) | (laws.at_least & (size > their_size))
    return bool(fits & (laws.beats[value] >> their_value & 1))


@inline
def reach(laws: Laws, table: Table) -> int:
    """How many opponents a set is compared with."""
    return int(1 if laws.left_only else table.players - 1)


@kernel
def beaten_groups(laws: Laws, table: Table, value: int, size: int) -> int:
    """A mask of the ghost's groups that this set would snatch."""
    beaten = 0
    rest = int(table.ghost.held & laws.beats[value] & NUMBERS)
    while rest:
        group = lowest_bit(rest)
        beaten |= beats(laws, value, size, group, table.ghost.count[group]) << group
        rest &= rest - 1
    return beaten


@inline
def most_jokers_alone(laws: Laws, hand: Pile) -> int:
    return int(min(hand.count[JOKER], laws.max_set) if laws.jokers_alone or not hand.held & NUMBERS else 0)


@kernel
def list_moves(laws: Laws, table: Table, hand: Pile, moves: Moves) -> int:
    """Writes the distinct legal moves, and returns how many there are."""
    if table.phase == KEEP or table.phase == TAKE_BACK:
        moves[0], moves[1] = 1, 0
        return 2
    found = 0
    if table.phase == PLAY:
        for value in range(1, JOKER):
            for numbers in range(1, hand.count[value] + 1):
                for jokers in range(min(hand.count[JOKER], laws.max_set - numbers) + 1):
                    moves[found] = set_move(value, numbers + jokers, jokers)
                    found += 1
        for jokers in range(1, most_jokers_alone(laws, hand) + 1):
            moves[found] = set_move(JOKER, jokers, jokers)
            found += 1
        moves[found] = PASS
        return int(found + laws.may_pass)
    if table.phase == GHOST:
        mine = table.seats[table.mover].top
        beaten = beaten_groups(laws, table, mine.value, mine.size)
        for value in range(1, JOKER):
            moves[found] = value
            found += beaten >> value & 1
        return found
    for kind in range(len(table.row)):
        for value in range(1, JOKER + 1):
            moves[found] = place_move(kind, value)
            found += table.row[kind].count[value] > 0
    moves[found] = FROM_DECK
    found += table.deck_size > 0
    moves[found] = NO_DRAW
    return int(found + (table.phase == FREE_DRAW))

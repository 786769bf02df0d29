"""Moves as numbers, and which sets beat which."""

from pnp_engine.compiled.jit import inline, kernel, lowest_bit
from pnp_engine.games.linko.compiling import CompiledRules
from pnp_engine.games.linko.options import Victims, WinningCount
from pnp_engine.games.linko.state import NUMBERS, ROW_ONLY, RUN, Board, Set

# A play is PASS, a `set_move`, a `card_move`, both of those together, or an `instead_move`. A draw is a `place_move`,
# FROM_DECK or NO_DRAW. An answer is a card or NO_ANSWER. The rest are a card, a seat, or 1 for yes and 0 for no.
PASS = NO_ANSWER = 0
RANK_BITS, SIZE_BITS, KIND_BITS = 6, 10, 4
RANK_MASK, SIZE_MASK = (1 << RANK_BITS) - 1, (1 << SIZE_BITS) - 1
FROM_DECK, NO_DRAW = 3 << RANK_BITS, 4 << RANK_BITS
_JOKERS_AT = RANK_BITS + SIZE_BITS
_CARD_AT = _JOKERS_AT + SIZE_BITS
_RULE_AT = _CARD_AT + KIND_BITS


@inline
def set_move(rank: int, size: int, jokers: int) -> int:
    return rank | size << RANK_BITS | jokers << _JOKERS_AT


@inline
def card_move(kind: int) -> int:
    return kind + 1 << _CARD_AT


@inline
def instead_move(rule: int) -> int:
    return rule + 1 << _RULE_AT


@inline
def place_move(kind: int, value: int) -> int:
    return value | kind << RANK_BITS


@inline
def rank_of(move: int) -> int:
    return move & RANK_MASK


@inline
def size_of(move: int) -> int:
    return move >> RANK_BITS & SIZE_MASK


@inline
def jokers_of(move: int) -> int:
    return move >> _JOKERS_AT & SIZE_MASK


@inline
def card_of(move: int) -> int:
    """A kind of special card, or -1."""
    return (move >> _CARD_AT & (1 << KIND_BITS) - 1) - 1


@inline
def rule_of(move: int) -> int:
    """An `instead` rule, or -1."""
    return (move >> _RULE_AT) - 1


@inline
def move_of(cards: Set) -> int:
    """The move that laid a set."""
    return set_move(cards.value + RUN * cards.run, cards.size, cards.jokers)


@inline
def beats(rules: CompiledRules, board: Board, rank: int, size: int, their_rank: int, their_size: int) -> bool:
    fits = (size == their_size) | ((rules.snatch.count == WinningCount.AT_LEAST) & (size > their_size))
    return bool(fits & (rules.beats[board.order + rank] >> their_rank & 1))


@inline
def exposed_rank(board: Board, snatcher: int, seat: int) -> int:
    """The rank of a top set, or 0 if it is safe from this player."""
    return int(board.seats[seat].top.rank * (board.seats[snatcher].opponents >> seat & 1))


@inline
def reach(rules: CompiledRules, board: Board) -> int:
    """How many seats a set is compared with, from the next on."""
    return int(1 if rules.snatch.victims == Victims.LEFT else board.players - 1)


@kernel
def beaten_seats(rules: CompiledRules, board: Board, snatcher: int, move: int) -> int:
    """A mask of the opponents within reach whose top sets this one beats."""
    beaten, seat = 0, snatcher
    for _ in range(reach(rules, board)):
        seat = board.seats[seat].following
        theirs = exposed_rank(board, snatcher, seat)
        beaten |= beats(rules, board, rank_of(move), size_of(move), theirs, board.seats[seat].top.size) << seat
    return beaten


@kernel
def beaten_groups(rules: CompiledRules, board: Board, rank: int, size: int) -> int:
    """A mask of the ghost's groups that this set would snatch."""
    beaten = 0
    rest = int(board.ghost.held & rules.beats[board.order + rank] & NUMBERS)
    while rest:
        group = lowest_bit(rest)
        beaten |= beats(rules, board, rank, size, group, board.ghost.count[group]) << group
        rest &= rest - 1
    return beaten


@inline
def deck_is_open(board: Board) -> bool:
    return (board.deck_size > 0) & (board.source != ROW_ONLY)

"""The `casual` baseline.

Where lower numbers win, `casual` reads "lowest" as weakest and "highest" as strongest. It never passes.
"""

from pnp_engine.compiled.chance import below
from pnp_engine.compiled.jit import count_bits, highest_bit, inline, kernel, lowest_bit
from pnp_engine.games.linko.bots.state import BotState
from pnp_engine.games.linko.compiling import CompiledRules
from pnp_engine.games.linko.moves import (
    FROM_DECK,
    NO_DRAW,
    beaten_groups,
    beats,
    deck_is_open,
    exposed_rank,
    place_move,
    reach,
    set_move,
)
from pnp_engine.games.linko.options import WinningValue
from pnp_engine.games.linko.state import (
    FREE_DRAW,
    GHOST,
    JOKER,
    KEEP,
    NUMBERS,
    PLAY,
    SINGLE,
    TAKE_BACK,
    WITH_JOKER,
    WITH_TOP,
    Board,
    Pile,
    next_of,
    special_count,
)

# This many sets for each player, gone back to their owners with no draw between, are a circle. In the standard game,
# `casual` does not get this far.
_CIRCLE = 10


@inline
def is_circling(board: Board) -> bool:
    return board.returns > _CIRCLE * board.players


@kernel
def any_group(rules: CompiledRules, hand: Pile, bot: BotState) -> int:
    """A way out of a circle: to try something else. The hand must hold a number."""
    numbers = int(hand.held & NUMBERS)
    for _ in range(below(bot.dice, count_bits(numbers))):
        numbers &= numbers - 1
    value = lowest_bit(numbers)
    return set_move(value, min(hand.count[value], rules.turn.max_set), 0)


@inline
def _lower_wins(rules: CompiledRules, board: Board) -> bool:
    return (rules.snatch.value == WinningValue.LOWER) != (board.order > 0)


@inline
def _weakest(rules: CompiledRules, board: Board, values: int) -> int:
    return highest_bit(values) if _lower_wins(rules, board) else lowest_bit(values)


@inline
def _strongest(rules: CompiledRules, board: Board, values: int) -> int:
    return lowest_bit(values) if _lower_wins(rules, board) else highest_bit(values)


@inline
def _snatching_values(rules: CompiledRules, board: Board, hand: Pile, most: int) -> int:
    """A mask of the numbers that would snatch, each with all its cards up to `most`."""
    snatching, seat, numbers = 0, int(board.seat), int(hand.held & NUMBERS)
    for _ in range(reach(rules, board)):
        seat = next_of(board, seat)
        their_rank, their_size, rest = exposed_rank(board, board.seat, seat), board.seats[seat].top.size, numbers
        while rest:
            value = lowest_bit(rest)
            size = min(hand.count[value], most)
            snatching |= beats(rules, board, value, size, their_rank, their_size) << value
            rest &= rest - 1
    while numbers and board.ghost.size:
        value = lowest_bit(numbers)
        snatching |= (beaten_groups(rules, board, value, min(hand.count[value], most)) != 0) << value
        numbers &= numbers - 1
    return snatching


@kernel
def weakest_set(rules: CompiledRules, board: Board, hand: Pile, most: int) -> int:
    """Up to `most` cards of the weakest value that snatches, or else of the weakest value."""
    numbers = int(hand.held & NUMBERS)
    if not numbers:
        jokers = min(hand.count[JOKER], most)
        return set_move(JOKER, jokers, jokers)
    value = _weakest(rules, board, _snatching_values(rules, board, hand, most) or numbers)
    return set_move(value, min(hand.count[value], most), 0)


@kernel
def most_held(rules: CompiledRules, board: Board, hand: Pile, values: int) -> int:
    """Of some values, the one that the hand has most of; the strongest on a tie."""
    best = _strongest(rules, board, values)
    while values:
        value = _strongest(rules, board, values)
        if hand.count[value] > hand.count[best]:
            best = value
        values ^= 1 << value
    return best


@kernel
def _draw(rules: CompiledRules, board: Board, hand: Pile) -> int:
    singles, pairs = int(board.row[SINGLE].held), int(board.row[WITH_TOP].held)
    if board.row[WITH_JOKER].size:
        return place_move(WITH_JOKER, most_held(rules, board, hand, board.row[WITH_JOKER].held))
    if singles >> JOKER & 1:
        return place_move(SINGLE, JOKER)
    if not (singles | pairs) & hand.held:
        if board.phase == FREE_DRAW:
            return NO_DRAW
        if deck_is_open(board):
            return FROM_DECK
    value = most_held(rules, board, hand, singles | pairs)
    return place_move(SINGLE if singles >> value & 1 else WITH_TOP, value)


@kernel
def casual_move(rules: CompiledRules, board: Board, hand: Pile, bot: BotState) -> int:
    if board.phase == PLAY:
        size = hand.size - special_count(hand)
        if count_bits(hand.held & NUMBERS) <= 1 and 0 < size <= rules.turn.max_set:
            return set_move(lowest_bit(hand.held), size, hand.count[JOKER])
        if is_circling(board) and hand.held & NUMBERS:
            return any_group(rules, hand, bot)
        return weakest_set(rules, board, hand, rules.turn.max_set)
    if board.phase == KEEP or board.phase == TAKE_BACK:
        if is_circling(board):
            return int(board.phase == KEEP)
        cards = board.snatched
        return int(cards.jokers > 0 or hand.count[cards.value] > 0 or (board.phase == TAKE_BACK and cards.size >= 3))
    if board.phase == GHOST:
        return most_held(rules, board, hand, beaten_groups(rules, board, board.laid.rank, board.laid.size))
    return _draw(rules, board, hand)

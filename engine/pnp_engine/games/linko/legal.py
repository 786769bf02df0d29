"""Which moves are legal."""

from pnp_engine.compiled.house import Facts, is_busy
from pnp_engine.compiled.jit import inline, kernel, lowest_bit
from pnp_engine.compiled.structs import I8, Array
from pnp_engine.games.linko.compiling import AT_PLAY, AT_THREAT, INSTEAD, CompiledRules
from pnp_engine.games.linko.conditions import firing, is_forbidden
from pnp_engine.games.linko.moves import (
    FROM_DECK,
    NO_ANSWER,
    NO_DRAW,
    PASS,
    beaten_groups,
    beaten_seats,
    card_move,
    deck_is_open,
    instead_move,
    jokers_of,
    move_of,
    place_move,
    rank_of,
    set_move,
    size_of,
)
from pnp_engine.games.linko.state import (
    ANSWER,
    CHOOSE,
    DECK_ONLY,
    DISCARD,
    DRAW,
    FREE_DRAW,
    GHOST,
    GIVE,
    JOKER,
    NUMBERS,
    PLAY,
    RANKS,
    RUN,
    SLOTS,
    SPECIAL,
    Board,
    Pile,
)


@inline
def most_jokers_alone(rules: CompiledRules, hand: Pile) -> int:
    return int(min(hand.count[JOKER], rules.turn.max_set) if rules.turn.jokers_alone or not hand.held & NUMBERS else 0)


@inline
def cards_for_a_set(rules: CompiledRules, hand: Pile) -> int:
    """A mask of the kinds of special card that could be added."""
    return int(hand.held >> SPECIAL & rules.house.cards_at[AT_PLAY])


@inline
def lone_cards(rules: CompiledRules, hand: Pile) -> int:
    """A mask of the kinds of special card that could be played alone."""
    specials = int(hand.held >> SPECIAL)
    return int(specials & rules.house.cards_at[INSTEAD]) if hand.held & (1 << SPECIAL) - 1 else specials


@inline
def open_rules(rules: CompiledRules, board: Board, facts: Facts) -> int:
    """A mask of the `instead` rules that are offered."""
    return firing(rules, board, facts, INSTEAD, board.agenda.used[board.seat], board.seat, PASS, PASS)


@kernel
def next_set(rules: CompiledRules, hand: Pile, move: int) -> int:
    """Goes through the sets that a hand can make, from PASS round to PASS."""
    rank, size, jokers, most = rank_of(move), size_of(move), jokers_of(move), rules.turn.max_set
    if 0 < rank < JOKER and jokers < hand.count[JOKER] and size < most:
        return set_move(rank, size + 1, jokers + 1)
    if 0 < rank < JOKER and size - jokers < min(hand.count[rank], most):
        return set_move(rank, size - jokers + 1, 0)
    higher, alone = hand.held & NUMBERS & -2 << rank, size + 1 if rank == JOKER else 1
    if rank < JOKER and higher:
        return set_move(lowest_bit(higher), 1, 0)
    if rank <= JOKER and alone <= most_jokers_alone(rules, hand):
        return set_move(JOKER, alone, alone)
    if rules.turn.runs:
        for longer in range(max(rank, RUN + 1), RANKS - 1):
            length = size + 1 if longer == rank else rules.turn.runs
            lowest = longer - RUN - length + 1
            if length <= most and lowest > 0 and ~hand.held >> lowest & (1 << length) - 1 == 0:
                return set_move(longer, length, 0)
    return PASS


@inline
def _put(moves: Array[I8], at: int, move: int) -> int:
    if 0 <= at < len(moves):
        moves[at] = move
    return at + 1


@kernel
def list_plays(rules: CompiledRules, board: Board, hand: Pile, facts: Facts, moves: Array[I8], first: int) -> int:
    """Writes as many as fit, from the `first` on, and returns how many there are in all."""
    at, cards = -first, next_set(rules, hand, PASS)
    while cards != PASS:
        # The lowest bit stands for no card.
        kinds = cards_for_a_set(rules, hand) << 1 | 1
        while kinds:
            move = cards | card_move(lowest_bit(kinds) - 1)
            kinds &= kinds - 1
            if not is_forbidden(rules, board, facts, move):
                at = _put(moves, at, move)
        cards = next_set(rules, hand, cards)
    kinds, offered = lone_cards(rules, hand), open_rules(rules, board, facts)
    while kinds:
        at = _put(moves, at, card_move(lowest_bit(kinds)))
        kinds &= kinds - 1
    while offered:
        at = _put(moves, at, instead_move(lowest_bit(offered)))
        offered &= offered - 1
    if rules.turn.may_pass or at == -first:
        at = _put(moves, at, PASS)
    return at + first


@kernel
def choices(rules: CompiledRules, board: Board, hand: Pile) -> int:
    """A mask of the moves that are open, in any phase but a play or a draw."""
    if board.phase == GHOST:
        return beaten_groups(rules, board, board.laid.rank, board.laid.size)
    if board.phase == CHOOSE and is_busy(board.agenda):
        return int(board.seats[board.seat].opponents)
    if board.phase == CHOOSE:
        return beaten_seats(rules, board, board.seat, move_of(board.laid))
    if board.phase == ANSWER:
        return int(hand.held & rules.house.cards_at[AT_THREAT] << SPECIAL) * (hand.size > 1) | 1 << NO_ANSWER
    return int(hand.held) if board.phase == DISCARD or board.phase == GIVE else 0b11


@kernel
def list_moves(rules: CompiledRules, board: Board, hand: Pile, facts: Facts, moves: Array[I8]) -> int:
    """Writes the distinct legal moves, as far as they fit, and returns how many there are."""
    if board.phase == PLAY:
        return list_plays(rules, board, hand, facts, moves, 0)
    found = 0
    if board.phase != DRAW and board.phase != FREE_DRAW:
        rest = choices(rules, board, hand)
        while rest:
            found = _put(moves, found, lowest_bit(rest))
            rest &= rest - 1
        return found
    for kind in range(0 if board.source == DECK_ONLY else len(board.row)):
        for value in range(1, SLOTS):
            if board.row[kind].count[value]:
                found = _put(moves, found, place_move(kind, value))
    if deck_is_open(board):
        found = _put(moves, found, FROM_DECK)
    return _put(moves, found, NO_DRAW) if board.phase == FREE_DRAW else found

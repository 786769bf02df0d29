"""The parts of a turn, and the short way through one that has no house rules.

Each part returns whether play goes on by itself, with no decision due. `house` is a constant in every caller, so that
the compiler drops what a plain game has no need of.
"""

from pnp_engine.compiled.jit import inline, kernel, unsigned
from pnp_engine.core.game import TURN_CAP
from pnp_engine.games.linko.compiling import CompiledRules
from pnp_engine.games.linko.hands import show_from_hand, take_openly, take_set, take_unseen
from pnp_engine.games.linko.moves import (
    FROM_DECK,
    NO_DRAW,
    PASS,
    RANK_BITS,
    beaten_groups,
    beats,
    jokers_of,
    rank_of,
    reach,
    size_of,
)
from pnp_engine.games.linko.noting import BANKED, DISCARDED, DREW_FROM_DECK, KEPT, LEFT, SNATCHED, TAKEN_BACK, note
from pnp_engine.games.linko.options import Keeping, Refill, Unkept
from pnp_engine.games.linko.scoring import set_points
from pnp_engine.games.linko.state import (
    ANYWHERE,
    BY_CAP,
    BY_HAND,
    DECK_ONLY,
    DRAW,
    FREE_DRAW,
    GHOST,
    JOKER,
    KEEP,
    OVER,
    PLAY,
    ROW_ONLY,
    RUN,
    SINGLE,
    TAKE_BACK,
    Board,
    State,
    add,
    add_set,
    ask,
    next_of,
)
from pnp_engine.games.linko.supply import (
    fill_ghost,
    keep_deck_alive,
    partner,
    refill_row,
    supply_ends_game,
    take_top_card,
)


@inline
def lay(rules: CompiledRules, state: State, move: int, house: bool) -> None:
    """Comes after the turn is counted."""
    board, rank, size, jokers = state.board, rank_of(move), size_of(move), jokers_of(move)
    seat, laid, is_run = board.seats[unsigned(board.mover)], board.laid, house and rank > RUN
    if is_run:
        for value in range(rank - RUN - size + 1, rank - RUN + 1):
            show_from_hand(state, board.mover, value, 1)
    else:
        show_from_hand(state, board.mover, rank, size - jokers)
        show_from_hand(state, board.mover, JOKER, jokers)
    board.buried[unsigned(board.turns - 1)] = seat.top
    top = seat.top
    top.value, top.run, top.rank = rank - RUN * is_run, is_run, rank
    top.size, top.jokers, top.under = size, jokers, board.turns - 1
    laid.rank, laid.size = rank, size
    board.groups += size > 1
    seat.points += set_points(rules, top)
    if house:
        laid.value, laid.run, laid.jokers = top.value, is_run, jokers
        seat.stack_size += size


@inline
def lift_top(rules: CompiledRules, board: Board, owner: int, house: bool) -> None:
    seat = board.seats[unsigned(owner)]
    seat.points -= set_points(rules, seat.top)
    if house:
        seat.stack_size -= seat.top.size
    seat.top = board.buried[unsigned(seat.top.under)]


@inline
def ask_to_draw(board: Board, seat: int, count: int, source: int) -> bool:
    board.draws_left, board.source, board.returns = count, source, 0
    return ask(board, DRAW, seat)


@inline
def can_draw(board: Board, source: int) -> bool:
    """A game that goes on has cards in the deck or the row."""
    return bool(board.deck_size if source == DECK_ONLY else board.places if source == ROW_ONLY else True)


@inline
def take_place(rules: CompiledRules, state: State, move: int) -> None:
    board, kind, value = state.board, move >> RANK_BITS, rank_of(move)
    add(board.row[kind], value, -1)
    board.places -= 1
    take_openly(state, board.seat, value, 1)
    if kind != SINGLE:
        take_openly(state, board.seat, partner(rules, kind), 1)


@inline
def draw(rules: CompiledRules, state: State, move: int, house: bool) -> bool:
    board = state.board
    if move == NO_DRAW:
        return True
    if move == FROM_DECK:
        if house:
            note(state, DREW_FROM_DECK, board.seat, 0, state.deck[board.deck_size - 1])
        take_unseen(rules, state, board.seat, take_top_card(rules, state))
    else:
        take_place(rules, state, move)
    board.draws_left -= 1
    if supply_ends_game(board):
        return False
    if house and rules.turn.refill == Refill.EACH:
        refill_row(rules, state)
    if board.draws_left and (not house or can_draw(board, board.source)):
        return False
    refill_row(rules, state)
    return True


@inline
def meets_ghost(rules: CompiledRules, board: Board) -> bool:
    return board.ghost.size > 0 and beaten_groups(rules, board, board.laid.rank, board.laid.size) != 0


@kernel
def take_group(rules: CompiledRules, state: State, value: int) -> bool:
    board = state.board
    count = board.ghost.count[value]
    add(board.ghost, value, -count)
    take_openly(state, board.mover, value, count)
    board.snatches += 1
    board.seats[unsigned(board.mover)].snatches += 1
    board.missed = False
    fill_ghost(rules, state)
    return not supply_ends_game(board)


@inline
def _draw_for_lost_set(rules: CompiledRules, board: Board, house: bool) -> bool:
    count = min(board.snatched.size, rules.snatch.draws) if house else board.snatched.size
    return True if house and not count else ask_to_draw(board, board.victim, count, ANYWHERE)


@inline
def take_back(rules: CompiledRules, state: State, wanted: bool, house: bool) -> bool:
    board = state.board
    if house:
        note(state, TAKEN_BACK if wanted else DISCARDED, board.victim, 0, 0)
    if wanted:
        take_set(state, board.victim, board.snatched)
        board.returns += 1
        return True
    add_set(board.discards, board.snatched)
    keep_deck_alive(rules, state)
    return _draw_for_lost_set(rules, board, house)


@inline
def keep(rules: CompiledRules, state: State, wanted: bool, house: bool) -> bool:
    board = state.board
    if house:
        note(state, KEPT if wanted else LEFT, board.mover, 0, 0)
    if wanted:
        take_set(state, board.mover, board.snatched)
        return _draw_for_lost_set(rules, board, house)
    if rules.snatch.victim != Unkept.CHOICE:
        return take_back(rules, state, rules.snatch.victim == Unkept.TAKE_BACK, house)
    return ask(board, TAKE_BACK, board.victim)


@inline
def snatch(rules: CompiledRules, state: State, house: bool) -> bool:
    board = state.board
    mover = board.seats[unsigned(board.mover)]
    board.snatched = board.seats[unsigned(board.victim)].top
    lift_top(rules, board, board.victim, house)
    board.snatches += 1
    board.missed = False
    if house:
        mover.snatches += 1
        note(state, SNATCHED, board.mover, board.victim, 0)
    if house and rules.snatch.keep == Keeping.BANK:
        note(state, BANKED, board.mover, 0, 0)
        add_set(state.banked[board.mover], board.snatched)
        mover.points += set_points(rules, board.snatched)
        mover.stack_size += board.snatched.size
        return _draw_for_lost_set(rules, board, house)
    if rules.snatch.keep == Keeping.CHOICE:
        return ask(board, KEEP, board.mover)
    return keep(rules, state, rules.snatch.keep == Keeping.ALWAYS, house)


@inline
def offer_free_draw(board: Board) -> bool:
    board.draws_left, board.source, board.missed = 1, ANYWHERE, False
    return ask(board, FREE_DRAW, board.mover)


@inline
def _play_plainly(rules: CompiledRules, state: State, move: int) -> bool:
    board = state.board
    board.turns += 1
    board.victim, board.victims_left, board.missed = board.mover, 0, False
    if move == PASS:
        return ask_to_draw(board, board.mover, 1, ANYWHERE)
    lay(rules, state, move, False)
    holds_cards = board.seats[unsigned(board.mover)].hand_size > 0
    if not holds_cards and not rules.end.last_play_snatches:
        return True
    board.victims_left, board.missed = reach(rules, board), holds_cards
    return ask(board, GHOST, board.mover) if meets_ghost(rules, board) else True


@inline
def _settle_victims_plainly(rules: CompiledRules, state: State) -> bool:
    board = state.board
    while board.victims_left:
        board.victims_left -= 1
        board.victim = board.victim + 1 if board.victim + 1 < board.players else 0
        top = board.seats[unsigned(board.victim)].top
        if beats(rules, board, board.laid.rank, board.laid.size, top.rank, top.size) and not snatch(
            rules, state, False
        ):
            return False
    return offer_free_draw(board) if rules.turn.free_draw and board.missed else True


@inline
def _end_turn_plainly(rules: CompiledRules, board: Board) -> None:
    if board.first_out < 0 and not board.seats[unsigned(board.mover)].hand_size:
        board.first_out = board.mover
    following = next_of(board, board.mover)
    if board.first_out >= 0 and not (rules.end.final_round and following):
        board.phase, board.end = OVER, BY_HAND
    elif board.turns >= TURN_CAP:
        board.phase, board.end = OVER, BY_CAP
    else:
        board.phase, board.seat, board.mover = PLAY, following, following


@inline
def apply_plainly(rules: CompiledRules, state: State, move: int) -> None:
    """What `course.apply` does for rules that are `plain`, with less to check."""
    phase = state.board.phase
    if phase == PLAY:
        goes_on = _play_plainly(rules, state, move)
    elif phase == KEEP:
        goes_on = keep(rules, state, move == 1, False)
    elif phase == TAKE_BACK:
        goes_on = take_back(rules, state, move == 1, False)
    elif phase == GHOST:
        goes_on = take_group(rules, state, move)
    else:
        goes_on = draw(rules, state, move, False)
    if goes_on and _settle_victims_plainly(rules, state):
        _end_turn_plainly(rules, state.board)

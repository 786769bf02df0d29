"""The rules of a turn. Each step returns whether the turn goes on by itself, with no decision due."""

from pnp_engine.game import TURN_CAP
from pnp_engine.jit import inline, kernel
from pnp_engine.linko.moves import (
    FROM_DECK,
    NO_DRAW,
    PASS,
    SIZE_BITS,
    SIZE_MASK,
    VALUE_BITS,
    VALUE_MASK,
    beaten_groups,
    beats,
    reach,
)
from pnp_engine.linko.scoring import set_points
from pnp_engine.linko.state import (
    ALWAYS,
    ASK,
    BY_CAP,
    BY_HAND,
    DRAW,
    FREE_DRAW,
    GHOST,
    JOKER,
    KEEP,
    OVER,
    PLAY,
    SINGLE,
    TAKE_BACK,
    Laws,
    State,
    Table,
    add,
    add_set,
    left_of,
    partner,
)
from pnp_engine.linko.supply import fill_ghost, keep_deck_alive, refill_row, supply_ends_game, take_top_card


@inline
def _take_openly(state: State, seat: int, value: int, count: int) -> None:
    add(state.hands[seat], value, count)
    add(state.table.seats[seat].known, value, count)
    state.table.seats[seat].hand_size += count


@inline
def _take_snatched_set(state: State, seat: int) -> None:
    cards = state.table.snatched
    add_set(state.hands[seat], cards)
    add_set(state.table.seats[seat].known, cards)
    state.table.seats[seat].hand_size += cards.size


@inline
def _show_from_hand(state: State, value: int, count: int) -> None:
    table = state.table
    seat = table.seats[table.mover]
    known = min(count, seat.known.count[value])
    add(state.hands[table.mover], value, -count)
    add(seat.known, value, -known)
    table.unseen[value] -= count - known
    seat.hand_size -= count


@inline
def _ask_to_draw(table: Table, seat: int, count: int) -> bool:
    table.phase, table.seat, table.draws_left, table.returns = DRAW, seat, count, 0
    return False


@inline
def _play(laws: Laws, state: State, move: int) -> bool:
    table = state.table
    seat = table.seats[table.mover]
    turn = table.turns
    table.turns += 1
    table.victim, table.victims_left, table.may_draw_freely = table.mover, 0, False
    if move == PASS:
        return _ask_to_draw(table, table.mover, 1)
    value, size, jokers = move & VALUE_MASK, move >> VALUE_BITS & SIZE_MASK, move >> (VALUE_BITS + SIZE_BITS)
    _show_from_hand(state, value, size - jokers)
    _show_from_hand(state, JOKER, jokers)
    table.buried[turn] = seat.top
    seat.top.value, seat.top.size, seat.top.jokers, seat.top.under = value, size, jokers, turn
    seat.stack_points += set_points(laws, seat.top)
    if not seat.hand_size and not laws.last_play_snatches:
        return True
    table.victims_left = reach(laws, table)
    table.may_draw_freely = laws.free_draw and seat.hand_size > 0
    if table.ghost.size and beaten_groups(laws, table, value, size):
        table.phase = GHOST
        return False
    return True


@kernel
def _take_group(laws: Laws, state: State, value: int) -> bool:
    table = state.table
    count = table.ghost.count[value]
    add(table.ghost, value, -count)
    _take_openly(state, table.mover, value, count)
    table.snatches += 1
    table.may_draw_freely = False
    fill_ghost(laws, state)
    return not supply_ends_game(table)


@inline
def _take_back(laws: Laws, state: State, wanted: bool) -> bool:
    table = state.table
    if wanted:
        _take_snatched_set(state, table.victim)
        table.returns += 1
        return True
    add_set(table.discards, table.snatched)
    keep_deck_alive(laws, state)
    return _ask_to_draw(table, table.victim, table.snatched.size)


@inline
def _keep(laws: Laws, state: State, wanted: bool) -> bool:
    table = state.table
    if wanted:
        _take_snatched_set(state, table.mover)
        return _ask_to_draw(table, table.victim, table.snatched.size)
    if laws.take_back != ASK:
        return _take_back(laws, state, laws.take_back == ALWAYS)
    table.phase, table.seat = TAKE_BACK, table.victim
    return False


@inline
def _draw(laws: Laws, state: State, move: int) -> bool:
    table = state.table
    if move == NO_DRAW:
        return True
    if move == FROM_DECK:
        add(state.hands[table.seat], take_top_card(laws, state), 1)
        table.seats[table.seat].hand_size += 1
    else:
        kind, value = move >> VALUE_BITS, move & VALUE_MASK
        add(table.row[kind], value, -1)
        table.places -= 1
        _take_openly(state, table.seat, value, 1)
        if kind != SINGLE:
            _take_openly(state, table.seat, partner(laws, kind), 1)
    table.draws_left -= 1
    if supply_ends_game(table) or table.draws_left:
        return False
    refill_row(laws, state)
    return True


@inline
def _settle_victims(laws: Laws, state: State) -> bool:
    table = state.table
    mine = table.seats[table.mover].top
    while table.victims_left:
        table.victims_left -= 1
        table.victim = left_of(table, table.victim)
        victim = table.seats[table.victim]
        if beats(laws, mine.value, mine.size, victim.top.value, victim.top.size):
            table.snatched = victim.top
            victim.top = table.buried[victim.top.under]
            victim.stack_points -= set_points(laws, table.snatched)
            table.snatches += 1
            table.may_draw_freely = False
            if laws.keep == ASK:
                table.phase, table.seat = KEEP, table.mover
                return False
            if not _keep(laws, state, laws.keep == ALWAYS):
                return False
    return True


@inline
def _end_turn(laws: Laws, table: Table) -> None:
    if table.may_draw_freely:
        table.phase, table.seat, table.draws_left, table.may_draw_freely = FREE_DRAW, table.mover, 1, False
        return
    if table.first_out < 0 and not table.seats[table.mover].hand_size:
        table.first_out = table.mover
    following = left_of(table, table.mover)
    if table.first_out >= 0 and not (laws.final_round and following):
        table.phase, table.end = OVER, BY_HAND
    elif table.turns >= TURN_CAP:
        table.phase, table.end = OVER, BY_CAP
    else:
        table.phase, table.seat, table.mover = PLAY, following, following


@inline
def apply(laws: Laws, state: State, move: int) -> None:
    """Makes a legal move, and plays on to the next decision."""
    phase = state.table.phase
    if phase == PLAY:
        goes_on = _play(laws, state, move)
    elif phase == KEEP:
        goes_on = _keep(laws, state, move == 1)
    elif phase == TAKE_BACK:
        goes_on = _take_back(laws, state, move == 1)
    elif phase == GHOST:
        goes_on = _take_group(laws, state, move)
    else:
        goes_on = _draw(laws, state, move)
    if goes_on and _settle_victims(laws, state):
        _end_turn(laws, state.table)

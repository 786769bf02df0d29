"""The rules of a turn."""

from pnp_engine.cool_runnings.melting import (
    ANSWER_SECONDS,
    LAVA_SECONDS,
    SLIDE_SECONDS,
    TURN_SECONDS,
    hit,
    melt_steadily,
)
from pnp_engine.cool_runnings.moves import ATTACK, MOVE, PASS, TAKE, card_of, kind_of, may_counter, target_of
from pnp_engine.cool_runnings.state import (
    ANSWER,
    BY_CAP,
    BY_FINISH,
    DREW,
    ERUPTED,
    HOT,
    OVER,
    PLAY,
    SLID,
    Laws,
    State,
    attack_of,
    left_of,
    note,
    steps_of,
)
from pnp_engine.cool_runnings.supply import deal_hands, discard, give_up, refill, take_top_card
from pnp_engine.cool_runnings.track import join_tiles, slide, survey
from pnp_engine.game import TURN_CAP
from pnp_engine.jit import inline, kernel


@kernel
def set_up(laws: Laws, state: State, players: int) -> None:
    """From the deck and the tiles as they lie."""
    table = state.table
    table.players, table.phase, table.racing = players, PLAY, (1 << players) - 1
    table.seat = table.mover = table.winners = table.turns = table.attacks = table.seconds = table.turn_began = 0
    for seat in range(players):
        table.position[seat], table.ice[seat] = 0, laws.fresh
    join_tiles(laws, state)
    survey(table)
    deal_hands(laws, state)


@inline
def _slide_piece(state: State, seat: int, steps: int) -> None:
    table = state.table
    start = table.position[seat]
    table.position[seat] = slide(table, seat, start, steps)
    table.seconds += SLIDE_SECONDS
    survey(table)
    note(state, SLID, seat, start, table.position[seat])


@inline
def _move_piece(laws: Laws, state: State, seat: int, steps: int) -> None:
    table = state.table
    _slide_piece(state, seat, steps)
    number = table.track[table.position[seat]].number
    if number:
        _slide_piece(state, seat, number)
    if table.position[seat] == table.finish:
        table.phase, table.end, table.winners = OVER, BY_FINISH, 1 << seat
    elif table.track[table.position[seat]].ground == HOT:
        card = take_top_card(state)
        discard(table, card)
        table.seconds += LAVA_SECONDS
        note(state, ERUPTED, seat, card, 0)
        hit(laws, state, seat, attack_of(card), left_of(table, seat))


@inline
def _end_turn(laws: Laws, state: State) -> None:
    table = state.table
    if table.racing >> table.mover & 1:
        wanted = laws.hand - table.hand_size[table.mover]
        refill(laws, state, table.mover)
        note(state, DREW, table.mover, 0, wanted)
    melt_steadily(laws, state)
    if table.phase == OVER:
        return
    table.seat = table.mover = left_of(table, table.mover)
    table.phase, table.turn_began = PLAY, table.seconds
    if table.turns >= TURN_CAP:
        table.phase, table.end = OVER, BY_CAP


@kernel
def apply(laws: Laws, state: State, move: int) -> None:
    """Makes a legal decision, and plays on to the next."""
    table = state.table
    seat, kind, card, target = table.seat, kind_of(move), card_of(move), target_of(move)
    state.event_count = state.shuffle_count = 0
    table.turns += table.phase == PLAY
    table.seconds += TURN_SECONDS if table.phase == PLAY else ANSWER_SECONDS
    if kind == TAKE:
        hit(laws, state, seat, table.attack, table.attacker)
    elif kind == MOVE:
        give_up(state, seat, card)
        _move_piece(laws, state, target, steps_of(card))
    elif kind != PASS:
        give_up(state, seat, card)
        table.attacks += kind == ATTACK
        if may_counter(laws, table, target, seat):
            table.phase, table.seat, table.attack, table.attacker = ANSWER, target, attack_of(card), seat
            return
        hit(laws, state, target, attack_of(card), seat)
    if table.phase != OVER:
        _end_turn(laws, state)

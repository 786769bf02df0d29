"""Carrying out the steps of house rules and special cards, for one player at a time."""

from pnp_engine.compiled.chance import below
from pnp_engine.compiled.house import ANYONE, take_effect
from pnp_engine.compiled.jit import inline, kernel
from pnp_engine.games.cool_runnings.firing import subjects
from pnp_engine.games.cool_runnings.melting import hit, melt
from pnp_engine.games.cool_runnings.running import move_piece
from pnp_engine.games.cool_runnings.state import (
    CHOOSING,
    DISCARDING,
    GIVING,
    STEPPED,
    TOOK,
    Board,
    CompiledRules,
    State,
    first_from,
    left_of,
    note,
)
from pnp_engine.games.cool_runnings.supply import draw, hand_over, swap_hands
from pnp_engine.games.cool_runnings.track import survey
from pnp_engine.games.cool_runnings.words import (
    DO_AGAIN,
    DO_BLOCK,
    DO_DISCARD,
    DO_DRAW,
    DO_FREEZE,
    DO_GIVE,
    DO_MELT,
    DO_MOVE,
    DO_REVERSE,
    DO_ROTATE,
    DO_SKIP,
    DO_SUFFER,
    DO_SWAP,
    DO_TAKE,
    DO_TRADE_CUBES,
    DO_TRADE_PLACES,
)


@inline
def ask(board: Board, phase: int, seat: int) -> None:
    board.phase, board.seat = phase, seat


@kernel
def open_step(rules: CompiledRules, board: Board) -> None:
    """Finds whom the agenda's step is for, or asks."""
    house, agenda = board.house, board.house.agenda
    if not take_effect(rules.house, agenda):
        return
    house.due = agenda.step.amount
    if agenda.step.who == ANYONE:
        ask(board, CHOOSING, agenda.owner)
    else:
        house.pending = subjects(board, agenda.step.who, agenda.owner, agenda.rival)


@kernel
def _take_one(state: State, taker: int, seat: int) -> None:
    hand = state.hands[seat]
    card = hand.cards[below(state.card_dice, hand.size)]
    # A recorded card that the hand lacks is passed over here, and refused in Python.
    for at in range(hand.size * state.scripted):
        card = hand.cards[at] if hand.cards[at] == state.script.taken else card
    state.luck.taken = card
    hand_over(state, seat, card, taker)
    note(state, TOOK, taker, card, 0, seat)


@kernel
def _rotate_hands(state: State, first: int) -> None:
    seat = left_of(state.board, first)
    while seat != first:
        swap_hands(state, first, seat)
        seat = left_of(state.board, seat)


@kernel
def _change_table(state: State, verb: int, owner: int, seat: int) -> None:
    """The steps that take no number."""
    board, house = state.board, state.board.house
    if verb == DO_SKIP:
        house.skipping |= 1 << seat
    elif verb == DO_AGAIN:
        house.extra |= 1 << seat
    elif verb == DO_REVERSE:
        board.direction = -board.direction
    elif verb == DO_BLOCK:
        house.blocked = True
    elif verb == DO_SWAP:
        swap_hands(state, owner, seat)
    elif verb == DO_ROTATE:
        _rotate_hands(state, owner)
    elif verb == DO_TRADE_PLACES:
        board.position[owner], board.position[seat] = board.position[seat], board.position[owner]
        survey(board)
    elif verb == DO_TRADE_CUBES:
        board.ice[owner], board.ice[seat] = board.ice[seat], board.ice[owner]
    note(state, STEPPED, seat, verb, 0, owner)


@inline
def frozen(rules: CompiledRules, board: Board, seat: int, tokens: int) -> int:
    """How many of these tokens a seat can get back."""
    return int(max(min(tokens, rules.fresh_for[seat] - board.ice[seat]), 0))


@kernel
def _carry_out(rules: CompiledRules, state: State, seat: int) -> None:
    board, owner, step = state.board, state.board.house.agenda.owner, state.board.house.agenda.step
    if step.verb == DO_DRAW:
        note(state, STEPPED, seat, DO_DRAW, draw(state, seat, step.amount), owner)
    elif step.verb == DO_MOVE:
        if step.amount:
            move_piece(rules, state, seat, step.amount)
    elif step.verb == DO_SUFFER:
        hit(rules, state, seat, step.ending - 1, left_of(board, seat))
    elif step.verb == DO_MELT:
        if rules.ice.dry:
            note(state, STEPPED, seat, DO_MELT, min(step.amount, board.ice[seat]), owner)
            melt(rules, state, seat, step.amount)
    elif step.verb == DO_FREEZE:
        if rules.ice.dry:
            tokens = frozen(rules, board, seat, step.amount)
            note(state, STEPPED, seat, DO_FREEZE, tokens, owner)
            board.ice[seat] += tokens
    else:
        _change_table(state, step.verb, owner, seat)


@kernel
def work_on_step(rules: CompiledRules, state: State) -> None:
    """One piece of the step under way: all of it for one player, or one card that leaves a hand."""
    board, house = state.board, state.board.house
    owner, verb = house.agenda.owner, house.agenda.step.verb
    seat = house.subject = first_from(board, owner, house.pending)
    if verb not in (DO_DISCARD, DO_GIVE, DO_TAKE):
        _carry_out(rules, state, seat)
    elif house.due and board.hand_size[owner if verb == DO_GIVE else seat]:
        house.due -= 1
        if verb == DO_TAKE:
            _take_one(state, owner, seat)
        elif verb == DO_GIVE:
            ask(board, GIVING, owner)
        else:
            ask(board, DISCARDING, seat)
        return
    house.pending &= ~(1 << seat)
    house.due = house.agenda.step.amount

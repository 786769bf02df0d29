"""Carrying out the steps of house rules and special cards, one small piece of work at a time."""

from pnp_engine.compiled.house import ALL, ANYONE, NEXT, OTHERS, RIVAL, CompiledStep, next_step, take_effect
from pnp_engine.compiled.jit import inline, kernel
from pnp_engine.core.house.vocabulary import MAX_RULES
from pnp_engine.games.linko import noting
from pnp_engine.games.linko.compiling import CompiledRules
from pnp_engine.games.linko.hands import card_at_random, remove_face_down, show_from_hand, swap_hands, take_unseen
from pnp_engine.games.linko.noting import note, note_set
from pnp_engine.games.linko.scoring import step_points
from pnp_engine.games.linko.state import (
    BY_RULE,
    CHOOSE,
    DISCARD,
    GIVE,
    MAY,
    OVER,
    RANKS,
    ROW_ONLY,
    SINGLE,
    SLOTS,
    Board,
    State,
    add,
    add_set,
    ask,
    beside,
    clear,
    next_of,
)
from pnp_engine.games.linko.supply import keep_deck_alive, partner, refill_row, supply_ends_game
from pnp_engine.games.linko.turn import ask_to_draw, can_draw, lift_top, take_place
from pnp_engine.games.linko.vocabulary import VOCABULARY

DO_DRAW, DO_DISCARD, DO_SCORE, DO_SKIP, DO_DROP, DO_GIVE, DO_TAKE, DO_SWAP, DO_ROTATE = VOCABULARY.step_codes(
    "draw", "discard", "score", "skip", "drop", "give", "take", "swap", "rotate"
)
DO_EXCHANGE, DO_AGAIN, DO_REVERSE, DO_INVERT, DO_REFRESH, DO_PROTECT, DO_BLOCK, DO_END = VOCABULARY.step_codes(
    "exchange", "again", "reverse", "invert", "refresh", "protect", "block", "end"
)
# Course.job: to fetch the next step, to find whom it names, to turn to the next of them, or to move their cards.
FETCHING, _AIMING, _TURNING, _MOVING = range(4)


@inline
def named_seats(board: Board, step: CompiledStep, owner: int, rival: int) -> int:
    """A mask. For `anyone` it holds those who could be chosen."""
    if step.who == ANYONE or step.who == OTHERS:
        return int(board.seats[owner].opponents)
    if step.who == ALL:
        return int((1 << board.players) - 1)
    return 1 << (next_of(board, owner) if step.who == NEXT else rival if step.who == RIVAL else owner)


@kernel
def discard(rules: CompiledRules, state: State, seat: int, card: int) -> None:
    show_from_hand(state, seat, card, 1)
    add(state.board.discards, card, 1)
    keep_deck_alive(rules, state)


@inline
def _hand_over(rules: CompiledRules, state: State, giver: int, taker: int, card: int) -> None:
    remove_face_down(rules, state, giver, card)
    take_unseen(rules, state, taker, card)


@kernel
def _drop(rules: CompiledRules, state: State, seat: int) -> None:
    top = state.board.seats[seat].top
    if top.rank:
        note_set(state, noting.DROPPED, seat, top)
        add_set(state.board.discards, top)
        lift_top(rules, state.board, seat, True)
        keep_deck_alive(rules, state)


@kernel
def _rotate(state: State) -> None:
    board = state.board
    for seat in range(board.players):
        if not board.seats[seat].hand_size:
            return
    note(state, noting.ROTATED, board.agenda.owner, 0, 0)
    seat = next_of(board, 0)
    while seat:
        swap_hands(state, 0, seat)
        seat = next_of(board, seat)


@kernel
def _refresh(rules: CompiledRules, state: State) -> bool:
    board = state.board
    note(state, noting.REFRESHED, board.agenda.owner, 0, 0)
    for kind in range(len(board.row)):
        for value in range(SLOTS):
            add(board.discards, value, board.row[kind].count[value])
        add(board.discards, partner(rules, kind), board.row[kind].size * (kind != SINGLE))
        clear(board.row[kind])
    board.places = 0
    keep_deck_alive(rules, state)
    refill_row(rules, state)
    return not supply_ends_game(board)


@inline
def _carry_out(rules: CompiledRules, state: State, seat: int) -> bool:
    """The step, for one of those whom it names."""
    board, course, step, owner = state.board, state.board.course, state.board.agenda.step, state.board.agenda.owner
    verb = step.verb
    if verb == DO_SCORE:
        points = step_points(step, course.set_size, course.set_jokers)
        board.seats[seat].points += points
        board.seats[seat].rule_points += points
        note(state, noting.SCORED, seat, 0, points)
    elif verb == DO_DRAW:
        return ask_to_draw(board, seat, step.amount, step.ending) if can_draw(board, step.ending) else True
    elif verb in (DO_DISCARD, DO_GIVE, DO_TAKE):
        course.job, course.left = _MOVING, step.amount
    elif verb == DO_SKIP:
        course.skips |= 1 << seat
        note(state, noting.WILL_SKIP, seat, 0, 0)
    elif verb == DO_DROP:
        _drop(rules, state, seat)
    elif verb == DO_SWAP and board.seats[owner].hand_size and board.seats[seat].hand_size:
        swap_hands(state, owner, seat)
        note(state, noting.SWAPPED, owner, seat, 0)
    elif verb == DO_ROTATE:
        _rotate(state)
    elif verb == DO_EXCHANGE and board.seats[owner].hand_size and board.places:
        return ask(board, GIVE, owner)
    elif verb == DO_AGAIN:
        course.again = True
        note(state, noting.WILL_REPEAT, owner, 0, 0)
    elif verb == DO_REVERSE:
        course.direction = -course.direction
        for other in range(board.players):
            board.seats[other].following = beside(board, other, course.direction)
        note(state, noting.REVERSED, owner, 0, course.direction > 0)
    elif verb == DO_INVERT:
        board.order ^= RANKS
        note(state, noting.INVERTED, owner, 0, board.order > 0)
    elif verb == DO_REFRESH:
        return _refresh(rules, state)
    elif verb == DO_PROTECT and course.set_size:
        board.seats[owner].top.rank = 0
        note_set(state, noting.PROTECTED, owner, board.seats[owner].top)
    elif verb == DO_BLOCK:
        course.blocked = True
        note(state, noting.BLOCKED, owner, board.agenda.rival, 0)
    elif verb == DO_END:
        board.phase, board.end = OVER, BY_RULE
        return False
    return True


@inline
def _move_a_card(rules: CompiledRules, state: State) -> bool:
    """Only playing empties a hand."""
    board, course, verb, owner = state.board, state.board.course, state.board.agenda.step.verb, state.board.agenda.owner
    loser = owner if verb == DO_GIVE else course.target
    if not course.left or board.seats[loser].hand_size <= 1:
        course.job = _TURNING
        return True
    course.left -= 1
    if verb != DO_TAKE:
        return ask(board, GIVE if verb == DO_GIVE else DISCARD, loser)
    card = card_at_random(state, loser)
    _hand_over(rules, state, loser, owner, card)
    note(state, noting.TOOK, owner, loser, card)
    return True


@kernel
def work(rules: CompiledRules, state: State) -> bool:
    """One piece of the agenda. Returns whether play goes on by itself."""
    board, course, agenda = state.board, state.board.course, state.board.agenda
    if course.job == _MOVING:
        return _move_a_card(rules, state)
    if course.job == FETCHING or (course.job == _TURNING and not course.targets):
        course.job = FETCHING
        if not next_step(rules.house, agenda):
            return True
        course.announced &= agenda.at > 1
        if course.going_out and agenda.step.verb != DO_SCORE and agenda.step.verb != DO_PROTECT:
            return True
        if not course.announced and agenda.effect < MAX_RULES:
            note(state, noting.FIRED, agenda.owner, agenda.rival, agenda.effect)
        course.announced, course.job = True, _AIMING
        if agenda.step.may:
            return ask(board, MAY, agenda.owner)
    if course.job == _AIMING:
        if not take_effect(rules.house, agenda):
            course.job = FETCHING
            return True
        course.job, course.target = _TURNING, agenda.owner
        course.targets = named_seats(board, agenda.step, agenda.owner, agenda.rival)
        if agenda.step.who == ANYONE:
            return ask(board, CHOOSE, agenda.owner)
    while not course.targets >> course.target & 1:
        course.target = next_of(board, course.target)
    course.targets ^= 1 << course.target
    return _carry_out(rules, state, course.target)


@kernel
def decide_in_step(rules: CompiledRules, state: State, move: int) -> bool:
    """Any decision of a step, but for the draws of a `draw`."""
    board, course = state.board, state.board.course
    if board.phase == MAY:
        course.job = _AIMING if move else FETCHING
    elif board.phase == CHOOSE:
        course.targets = 1 << move
    elif board.phase == DISCARD:
        discard(rules, state, board.seat, move)
    elif board.agenda.step.verb == DO_GIVE:
        _hand_over(rules, state, board.seat, course.target, move)
        note(state, noting.GAVE, board.seat, course.target, move)
    elif board.phase == GIVE:
        show_from_hand(state, board.seat, move, 1)
        course.aside = move
        return ask_to_draw(board, board.seat, 1, ROW_ONLY)
    else:
        take_place(rules, state, move)
        add(board.row[SINGLE], course.aside, 1)
        board.places += 1
        note(state, noting.PUT_IN_ROW, board.seat, 0, course.aside)
    return True

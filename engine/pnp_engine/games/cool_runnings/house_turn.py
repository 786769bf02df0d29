"""The turn of a game with house rules.

Rules can do any amount between two decisions. So the game goes on in small pieces while its phase is BUSY, and no piece
notes more happenings or chance than a standard turn.
"""

from pnp_engine.compiled.house import begin, next_step
from pnp_engine.compiled.jit import extra, inline, kernel
from pnp_engine.core.game import TURN_CAP
from pnp_engine.core.house.vocabulary import MAX_RULES
from pnp_engine.games.cool_runnings.firing import fire, rules_holding
from pnp_engine.games.cool_runnings.melting import hit
from pnp_engine.games.cool_runnings.moves import (
    ATTACK,
    CHOOSE,
    COUNTER,
    DISCARD,
    GIVE,
    INSTEAD,
    MAY,
    MOVE,
    REPLY,
    SPECIAL,
    card_of,
    is_idle,
    kind_of,
    may_answer,
    may_counter,
    target_of,
)
from pnp_engine.games.cool_runnings.running import move_piece
from pnp_engine.games.cool_runnings.state import (
    ANSWER,
    BUSY,
    BY_CAP,
    CONSENTING,
    EXTRA_TURN,
    FIRED,
    MISSED_TURN,
    NO_CARD,
    NOBODY,
    OVER,
    PLAY,
    TO_ASK,
    TO_END_TURN,
    TO_OFFER,
    TO_START,
    TO_STRIKE,
    TO_TELL_MOVE,
    TO_THREATEN,
    Board,
    CompiledRules,
    State,
    attack_of,
    first_from,
    is_racing,
    left_of,
    note,
    special_of,
    steps_of,
)
from pnp_engine.games.cool_runnings.steps import ask, open_step, work_on_step
from pnp_engine.games.cool_runnings.supply import give_up, hand_over
from pnp_engine.games.cool_runnings.turn import apply, open_decision, wind_up
from pnp_engine.games.cool_runnings.words import (
    AT_COUNTER,
    AT_HIT,
    AT_INSTEAD,
    AT_LAND,
    AT_MOVE,
    AT_START,
    AT_THREAT,
    AT_TURN,
)

# Rules that hand out cards could keep one attack going for ever. Full hands alone cannot get this far.
MOST_COUNTERS = 100


@kernel
def _pass_turn(rules: CompiledRules, state: State) -> None:
    board, house = state.board, state.board.house
    if house.extra & board.racing:
        seat = first_from(board, board.mover, house.extra & board.racing)
        house.extra &= ~(1 << seat)
        note(state, EXTRA_TURN, seat, 0, 0, 0)
    else:
        seat = left_of(board, house.regular)
        while house.skipping >> seat & 1:
            house.skipping &= ~(1 << seat)
            note(state, MISSED_TURN, seat, 0, 0, 0)
            seat = left_of(board, seat)
        house.regular = seat
    board.seat = board.mover = seat
    if board.turns >= TURN_CAP:
        board.phase, board.end = OVER, BY_CAP
        return
    house.rounds[seat] += 1
    house.stage, house.counters = TO_OFFER, 0
    fire(rules, board, AT_TURN, seat, NOBODY)


@inline
def _is_attack_on(board: Board) -> bool:
    return not board.house.blocked and is_racing(board, board.house.target) and is_racing(board, board.attacker)


@kernel
def _next_stage(rules: CompiledRules, state: State) -> None:
    board, house, stage = state.board, state.board.house, state.board.house.stage
    house.stage = TO_END_TURN
    if stage == TO_START:
        # `target` counts the players whose rules have fired.
        if house.target < board.players:
            fire(rules, board, AT_START, house.target, NOBODY)
            house.stage, house.target = TO_START, house.target + 1
        else:
            house.regular = board.players - 1 if board.direction > 0 else 1
            _pass_turn(rules, state)
    elif stage == TO_OFFER:
        if is_racing(board, board.mover):
            house.offers = rules_holding(rules, board, AT_INSTEAD, board.mover, NOBODY)
            ask(board, PLAY, board.mover)
    elif stage == TO_TELL_MOVE:
        fire(rules, board, AT_MOVE, board.mover, house.target)
    elif stage == TO_END_TURN:
        wind_up(rules, state)
        if board.phase != OVER:
            board.turn_began = board.seconds
            _pass_turn(rules, state)
    elif not _is_attack_on(board):
        return
    elif stage == TO_THREATEN:
        fire(rules, board, AT_THREAT, house.target, board.attacker)
        house.stage = TO_ASK
    elif stage == TO_ASK:
        house.stage = TO_STRIKE
        if may_counter(rules, board, house.target, board.attacker) or may_answer(rules, board, house.target):
            ask(board, ANSWER, house.target)
    else:
        hit(rules, state, house.target, board.attack, board.attacker)
        fire(rules, board, AT_HIT, board.attacker, house.target)


@kernel
def advance(rules: CompiledRules, state: State) -> None:
    """One piece, while the phase is BUSY."""
    board, agenda = state.board, state.board.house.agenda
    state.happening_count = state.shuffle_count = 0
    if board.house.pending:
        work_on_step(rules, state)
    elif is_racing(board, agenda.owner) and next_step(rules.house, agenda):
        if agenda.at == 1 and agenda.effect < MAX_RULES:
            note(state, FIRED, agenda.owner, agenda.effect, 0, agenda.rival)
        if agenda.step.may:
            ask(board, CONSENTING, agenda.owner)
        else:
            open_step(rules, board)
    else:
        agenda.effect, agenda.waiting = -1, 0
        _next_stage(rules, state)


@kernel
def _aim(rules: CompiledRules, board: Board, kind: int, card: int, target: int) -> None:
    house, countered = board.house, board.attacker
    board.attack, board.attacker = attack_of(card), board.seat
    house.stage, house.card, house.target, house.blocked = TO_THREATEN, card, target, False
    board.attacks += kind == ATTACK
    if kind == COUNTER:
        fire(rules, board, AT_COUNTER, board.seat, countered)
        house.counters += 1
        if house.counters == MOST_COUNTERS:
            board.phase, board.end = OVER, BY_CAP


@extra
@kernel
def decide(rules: CompiledRules, state: State, move: int) -> None:
    """Makes a legal decision. The stage is already the one that follows a pass, or an attack that is not countered."""
    board, house = state.board, state.board.house
    seat, kind, card, target = board.seat, kind_of(move), card_of(move), target_of(move)
    open_decision(state)
    board.phase = BUSY
    if kind in (MOVE, ATTACK, COUNTER, SPECIAL, REPLY, DISCARD):
        give_up(state, seat, card)
    if kind == MOVE:
        house.stage, house.card, house.target = TO_TELL_MOVE, card, target
        if move_piece(rules, state, target, steps_of(card)):
            fire(rules, board, AT_LAND, target, NOBODY)
    elif kind in (ATTACK, COUNTER):
        _aim(rules, board, kind, card, target)
    elif kind == REPLY:
        begin(house.agenda, seat, board.attacker, special_of(card), 0)
    elif kind == SPECIAL and not is_idle(rules, card):
        begin(house.agenda, seat, NOBODY, special_of(card), 0)
    elif kind == INSTEAD:
        begin(house.agenda, seat, NOBODY, NO_CARD, 1 << card)
    elif kind == MAY and card:
        open_step(rules, board)
    elif kind == CHOOSE:
        house.pending = 1 << target
    elif kind == GIVE:
        hand_over(state, seat, card, house.subject)


@extra
@kernel
def settle(rules: CompiledRules, state: State) -> None:
    while state.board.phase == BUSY:
        advance(rules, state)


@inline
def play_on(rules: CompiledRules, state: State, move: int) -> None:
    """In any game: makes a legal decision, and plays on to the next."""
    if rules.housed:
        decide(rules, state, move)
        settle(rules, state)
    else:
        apply(rules, state, move)

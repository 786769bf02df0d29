"""Setting up, and the turn of a game without house rules, which is played in one go."""

from pnp_engine.compiled.house import clear_agenda
from pnp_engine.compiled.jit import inline, kernel
from pnp_engine.core.game import TURN_CAP
from pnp_engine.games.cool_runnings.melting import (
    ANSWER_SECONDS,
    TURN_SECONDS,
    hit,
    melt_steadily,
)
from pnp_engine.games.cool_runnings.moves import ATTACK, MOVE, PASS, TAKE, card_of, kind_of, may_counter, target_of
from pnp_engine.games.cool_runnings.running import move_piece
from pnp_engine.games.cool_runnings.state import (
    ANSWER,
    BUSY,
    BY_CAP,
    DREW,
    OVER,
    PLAY,
    TO_START,
    Board,
    CompiledRules,
    State,
    attack_of,
    is_racing,
    left_of,
    note,
    steps_of,
)
from pnp_engine.games.cool_runnings.supply import deal_hands, draw, give_up
from pnp_engine.games.cool_runnings.track import join_tiles, survey


@inline
def side_count(rules: CompiledRules, players: int) -> int:
    return int(rules.teams.count) if rules.teams.count else players


@kernel
def set_up(rules: CompiledRules, state: State, players: int) -> None:
    """From the deck and the tiles as they lie."""
    board = state.board
    board.players, board.phase, board.racing = players, PLAY, (1 << players) - 1
    board.seat = board.mover = board.winners = board.turns = board.attacks = board.seconds = board.turn_began = 0
    board.direction, sides = 1, side_count(rules, players)
    state.harm_done = 0
    for seat in range(players):
        state.turns_had[seat] = 0
        board.position[seat], board.ice[seat], board.spare[seat] = 0, rules.fresh_for[seat], rules.ice.cubes - 1
        board.team[seat] = 1 << seat if seat < sides else 0
    for seat in range(sides, players):
        board.team[seat % sides] |= 1 << seat
    for seat in range(sides, players):
        board.team[seat] = board.team[seat % sides]
    join_tiles(rules, state)
    survey(board)
    deal_hands(rules, state)
    if rules.housed:
        _open_house(board)


@kernel
def _open_house(board: Board) -> None:
    house = board.house
    clear_agenda(house.agenda)
    board.phase, house.stage, house.blocked = BUSY, TO_START, False
    house.agenda.owner = house.pending = house.card = house.target = house.skipping = house.extra = 0
    for seat in range(board.players):
        house.rounds[seat] = 0


@inline
def open_decision(state: State) -> None:
    board = state.board
    state.happening_count = state.shuffle_count = 0
    board.turns += board.phase == PLAY
    state.turns_had[board.seat] += board.phase == PLAY
    board.seconds += TURN_SECONDS if board.phase == PLAY else ANSWER_SECONDS


@inline
def wind_up(rules: CompiledRules, state: State) -> None:
    """The refill and the steady loss."""
    board = state.board
    if is_racing(board, board.mover):
        note(state, DREW, board.mover, 0, draw(state, board.mover, rules.setup.hand - board.hand_size[board.mover]), 0)
    melt_steadily(rules, state)


@inline
def _end_turn(rules: CompiledRules, state: State) -> None:
    board = state.board
    wind_up(rules, state)
    if board.phase == OVER:
        return
    board.seat = board.mover = left_of(board, board.mover)
    board.phase, board.turn_began = PLAY, board.seconds
    if board.turns >= TURN_CAP:
        board.phase, board.end = OVER, BY_CAP


@kernel
def apply(rules: CompiledRules, state: State, move: int) -> None:
    """Makes a legal decision, and plays on to the next."""
    board = state.board
    seat, kind, card, target = board.seat, kind_of(move), card_of(move), target_of(move)
    open_decision(state)
    if kind == TAKE:
        hit(rules, state, seat, board.attack, board.attacker)
    elif kind == MOVE:
        give_up(state, seat, card)
        move_piece(rules, state, target, steps_of(card))
    elif kind != PASS:
        give_up(state, seat, card)
        board.attacks += kind == ATTACK
        if may_counter(rules, board, target, seat):
            board.phase, board.seat, board.attack, board.attacker = ANSWER, target, attack_of(card), seat
            return
        hit(rules, state, target, attack_of(card), seat)
    if board.phase != OVER:
        _end_turn(rules, state)

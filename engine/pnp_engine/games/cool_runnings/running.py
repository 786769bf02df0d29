"""Moving a piece, with all that the spaces do to it."""

from pnp_engine.compiled.jit import inline, kernel
from pnp_engine.games.cool_runnings.melting import LAVA_SECONDS, SLIDE_SECONDS, hit
from pnp_engine.games.cool_runnings.options import Finish, Occupied
from pnp_engine.games.cool_runnings.state import (
    BOUNCED,
    BUMPED,
    BY_FINISH,
    BY_NUMBER,
    ERUPTED,
    FIRST_SPECIAL,
    HOT,
    NO_CARD,
    OVER,
    OVERSHOT,
    SLID,
    CompiledRules,
    State,
    attack_of,
    left_of,
    note,
)
from pnp_engine.games.cool_runnings.supply import discard, take_top_card
from pnp_engine.games.cool_runnings.track import overshoots, slide, survey


@inline
def _slide_piece(rules: CompiledRules, state: State, seat: int, steps: int, flags: int) -> bool:
    """False if an exact finish forbids it."""
    board = state.board
    start = board.position[seat]
    if rules.odd_track and overshoots(rules, board, seat, start, steps):
        if rules.track.finish == Finish.EXACT:
            note(state, OVERSHOT, seat, start, steps, flags)
            return False
        flags |= BOUNCED
    board.position[seat] = slide(rules, board, seat, start, steps)
    board.seconds += SLIDE_SECONDS
    survey(board)
    note(state, SLID, seat, start, board.position[seat], flags)
    return True


@kernel
def _bump(state: State, seat: int) -> None:
    board = state.board
    for other in range(board.players):
        if other != seat and board.position[other] == board.position[seat] != 0:
            note(state, BUMPED, other, board.position[other], 0, seat)
            board.position[other] = 0
    survey(board)


@kernel
def _erupt(rules: CompiledRules, state: State, seat: int) -> None:
    board, card = state.board, take_top_card(state)
    if card == NO_CARD:
        return
    discard(board, card)
    board.seconds += LAVA_SECONDS
    note(state, ERUPTED, seat, card, 0, 0)
    if card < FIRST_SPECIAL:
        hit(rules, state, seat, attack_of(card), left_of(board, seat))


@inline
def move_piece(rules: CompiledRules, state: State, seat: int, steps: int) -> bool:
    """Whether it lands: not if it cannot move, nor if its cube melts on lava."""
    board = state.board
    could_move = steps > 0 or board.position[seat] > 0
    if not _slide_piece(rules, state, seat, steps, 0):
        return False
    number = board.track[board.position[seat]].number
    if number:
        _slide_piece(rules, state, seat, number, BY_NUMBER)
    if rules.track.occupied == Occupied.BUMP:
        _bump(state, seat)
    if board.position[seat] == board.finish:
        board.phase, board.end, board.winners = OVER, BY_FINISH, board.team[seat]
    elif board.track[board.position[seat]].ground == HOT:
        _erupt(rules, state, seat)
        return bool(board.position[seat] > 0)
    return bool(could_move)

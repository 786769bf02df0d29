"""The track: joining tiles, and moving pieces along it."""

from pnp_engine.compiled.jit import extra, inline, kernel
from pnp_engine.games.cool_runnings.options import Finish, Occupied
from pnp_engine.games.cool_runnings.state import BARE, COLD, Board, CompiledRules, State


@kernel
def join_tiles(rules: CompiledRules, state: State) -> None:
    board, at = state.board, 1
    for place in range(rules.track.tiles):
        tile = rules.tiles[state.order[place]]
        for space in range(tile.size):
            board.track[at] = tile.spaces[space]
            at += 1
    board.finish = at
    board.track[at].number, board.track[at].ground = 0, BARE


@kernel
def survey(board: Board) -> None:
    """Brings `queue` and `exposed` up to date, after a piece has moved or left."""
    exposed = 0
    for seat in range(board.players):
        position, rank = board.position[seat], 0
        for other in range(board.players):
            rank += board.position[other] < position + (other < seat)
        board.queue[rank] = position
        exposed |= (board.track[position].ground != COLD) << seat
    board.exposed = exposed & board.racing


@inline
def _skipping(board: Board, seat: int, start: int, steps: int) -> int:
    """Counts this many steps from `start`, without other pieces' spaces, as if the track went on past the finish."""
    own, goal = board.position[seat], start + steps
    if steps > 0:
        for rank in range(board.players):
            taken = board.queue[rank]
            goal += (start < taken) & (taken <= goal) & (taken != own)
        return goal
    for rank in range(board.players - 1, -1, -1):
        taken = board.queue[rank]
        goal -= (goal <= taken) & (taken < start) & (taken != own)
    return max(goal, 0)


@kernel
def _counted(rules: CompiledRules, board: Board, seat: int, start: int, steps: int) -> int:
    return _skipping(board, seat, start, steps) if rules.track.occupied == Occupied.SKIP else max(start + steps, 0)


@inline
def overshoots(rules: CompiledRules, board: Board, seat: int, start: int, steps: int) -> bool:
    """Under `cross`, no move does."""
    return rules.track.finish != Finish.CROSS and _counted(rules, board, seat, start, steps) > board.finish


@inline
def is_stuck(rules: CompiledRules, board: Board, seat: int, start: int, steps: int) -> bool:
    return rules.track.finish == Finish.EXACT and overshoots(rules, board, seat, start, steps)


@extra
@kernel
def _odd_slide(rules: CompiledRules, board: Board, seat: int, start: int, steps: int) -> int:
    goal = _counted(rules, board, seat, start, steps)
    if goal <= board.finish or rules.track.finish == Finish.CROSS:
        return int(min(goal, board.finish))
    return (
        start if rules.track.finish == Finish.EXACT else _counted(rules, board, seat, board.finish, board.finish - goal)
    )


@inline
def slide(rules: CompiledRules, board: Board, seat: int, start: int, steps: int) -> int:
    """Where this many steps from `start` take a piece."""
    if rules.odd_track:
        return _odd_slide(rules, board, seat, start, steps)
    return int(min(_skipping(board, seat, start, steps), board.finish))


@extra
@kernel
def _odd_destination(rules: CompiledRules, board: Board, seat: int, steps: int) -> int:
    start = board.position[seat]
    landing = _odd_slide(rules, board, seat, start, steps)
    number = 0 if is_stuck(rules, board, seat, start, steps) else board.track[landing].number
    return _odd_slide(rules, board, seat, landing, number) if number else landing


@inline
def destination(rules: CompiledRules, board: Board, seat: int, steps: int) -> int:
    """Where a card's move leaves a piece, after any number space."""
    if rules.odd_track:
        return _odd_destination(rules, board, seat, steps)
    landing = min(_skipping(board, seat, board.position[seat], steps), board.finish)
    number = board.track[landing].number
    return int(min(_skipping(board, seat, landing, number), board.finish) if number else landing)


@kernel
def furthest(board: Board, seats: int) -> int:
    """Those of these seats whose pieces are furthest ahead."""
    best, leaders = -1, 0
    for seat in range(board.players):
        if seats >> seat & 1 and board.position[seat] >= best:
            leaders = (leaders if board.position[seat] == best else 0) | 1 << seat
            best = board.position[seat]
    return leaders

"""The track: joining tiles, and moving pieces along it."""

from pnp_engine.cool_runnings.state import BARE, COLD, Laws, State, Table
from pnp_engine.jit import inline, kernel


@kernel
def join_tiles(laws: Laws, state: State) -> None:
    table, at = state.table, 1
    for place in range(laws.tiles_in_play):
        tile = laws.tiles[state.order[place]]
        for space in range(tile.size):
            table.track[at] = tile.spaces[space]
            at += 1
    table.finish = at
    table.track[at].number, table.track[at].ground = 0, BARE


@kernel
def survey(table: Table) -> None:
    """Brings `queue` and `exposed` up to date, after a piece has moved or left."""
    exposed = 0
    for seat in range(table.players):
        position, rank = table.position[seat], 0
        for other in range(table.players):
            rank += table.position[other] < position + (other < seat)
        table.queue[rank] = position
        exposed |= (table.track[position].ground != COLD) << seat
    table.exposed = exposed & table.racing


@inline
def slide(table: Table, seat: int, start: int, steps: int) -> int:
    """Where so many steps from `start` take a piece. Other pieces' spaces are not counted."""
    own, goal = table.position[seat], start + steps
    if steps > 0:
        for rank in range(table.players):
            taken = table.queue[rank]
            goal += (start < taken) & (taken <= goal) & (taken != own)
        return int(min(goal, table.finish))
    for rank in range(table.players - 1, -1, -1):
        taken = table.queue[rank]
        goal -= (goal <= taken) & (taken < start) & (taken != own)
    return max(goal, 0)


@inline
def destination(table: Table, seat: int, steps: int) -> int:
    """Where a card's move leaves a piece, after any number space."""
    landing = slide(table, seat, table.position[seat], steps)
    number = table.track[landing].number
    return slide(table, seat, landing, number) if number else landing


@kernel
def furthest(table: Table, seats: int) -> int:
    """Those of these seats whose pieces are furthest ahead. Only at the start can that be several."""
    best, leaders = -1, 0
    for seat in range(table.players):
        if seats >> seat & 1 and table.position[seat] >= best:
            leaders = (leaders if table.position[seat] == best else 0) | 1 << seat
            best = table.position[seat]
    return leaders

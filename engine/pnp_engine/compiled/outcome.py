"""What self-play keeps of each game, whatever the game."""

from typing import Annotated

import numpy as np

from pnp_engine.compiled.jit import inline, kernel
from pnp_engine.compiled.structs import I2, I4, I8, U8, Array, Struct
from pnp_engine.core.game import MAX_SEATS, TURN_CAP

# The fields of an outcome that are averaged over games.
MEASURES = (
    "turns",
    "decisions",
    "clashes",
    "lead_changes",
    "comeback",
    "spread",
    "effort",
    "contact",
    "hallmarks",
    "silenced",
)
# A player has had a say after this many turns, and was left out without one if another has had twice as many.
SAY = 2
_FNV_PRIME = np.uint64(0x100000001B3)


class Outcome(Struct):
    turns: I4
    decisions: I4
    clashes: I4
    # A place in `Game.end_names`.
    end: I4
    # Seat i is on side i % sides, and a side wins or loses as one.
    sides: I4
    # A bit for each seat.
    winners: I4
    lead_changes: I4
    # 1 if a winner was last at half time.
    comeback: I4
    # From the best side's score to the worst.
    spread: I8
    # How long it would take at a table, in the unit of `Game.pace`.
    effort: I8
    # What players did to each other that had an effect, in any small unit.
    contact: I8
    # The turns that did what `Game.hallmark` says.
    hallmarks: I4
    # 1 if a player was out, or left out, before having had a say.
    silenced: I4
    # By seat, how often the watched rule or card came up.
    uses: Annotated[Array[I2], MAX_SEATS]
    # A hash of every move and the result. Two games that played out alike have the same.
    trace: U8
    # By seat: points, or progress.
    scores: Annotated[Array[I8], MAX_SEATS]


class Standings(Struct):
    """Who leads, round by round. A game fills `scores` before it calls `note_round` or `close_standings`."""

    scores: Annotated[Array[I8], MAX_SEATS]
    players: I4
    sides: I4
    leader: I4
    lead_changes: I4
    rounds: I4
    # By round, the side that was last, or -1.
    last: Annotated[Array[I2], TURN_CAP + 1]


@inline
def traced(trace: U8, event: int) -> U8:
    return (trace ^ np.uint64(event)) * _FNV_PRIME + np.uint64(1)


@kernel
def open_standings(standings: Standings, players: int, sides: int) -> None:
    standings.players, standings.sides, standings.leader = players, sides, -1
    standings.lead_changes = standings.rounds = 0


@inline
def side_score(standings: Standings, side: int) -> int:
    total, seat = standings.scores[side], side + standings.sides
    while seat < standings.players:
        total += standings.scores[seat]
        seat += standings.sides
    return total


@kernel
def note_round(standings: Standings) -> int:
    """Returns the spread. Only a side that is ahead or behind alone counts as first or last."""
    best = worst = side_score(standings, 0)
    leader = last = 0
    for side in range(1, standings.sides):
        score = side_score(standings, side)
        leader = side if score > best else -1 if score == best else leader
        last = side if score < worst else -1 if score == worst else last
        best, worst = max(best, score), min(worst, score)
    standings.lead_changes += (leader >= 0) & (standings.leader >= 0) & (leader != standings.leader)
    standings.leader = leader if leader >= 0 else standings.leader
    standings.last[standings.rounds] = last
    standings.rounds += 1
    return best - worst


@kernel
def close_standings(standings: Standings, outcome: Outcome) -> None:
    """Completes an outcome whose `winners` and `trace` are set."""
    outcome.spread, outcome.sides = note_round(standings), standings.sides
    for seat in range(standings.players):
        outcome.scores[seat] = standings.scores[seat]
        outcome.trace = traced(outcome.trace, standings.scores[seat])
    outcome.trace = traced(outcome.trace, outcome.winners)
    outcome.lead_changes = standings.lead_changes
    last = standings.last[(standings.rounds - 1) // 2]
    outcome.comeback = last >= 0 and outcome.winners >> last & 1

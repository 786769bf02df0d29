"""What self-play keeps of each game, whatever the game."""

from typing import Annotated, Any, TypeAlias

import numpy as np

from pnp_engine.game import TURN_CAP
from pnp_engine.jit import ArrayOf, inline, kernel, record

MAX_SEATS = 10

OUTCOME = record(
    turns="i4",
    decisions="i4",
    clashes="i4",
    # A place in `Game.end_names`.
    end="i4",
    # A bit for each seat.
    winners="i4",
    lead_changes="i4",
    # 1 if a winner was last at half time.
    comeback="i4",
    # From the best standing to the worst.
    spread="i8",
    # How long it would take at a table, in any small unit: reports scale it by the standard game's.
    effort="i8",
    # A hash of every move and the result. Two games that played out alike have the same.
    trace="u8",
)
Outcome: TypeAlias = Annotated[Any, OUTCOME]
Outcomes: TypeAlias = Annotated[Any, ArrayOf(OUTCOME)]

# A game fills `standing` (points, or progress) before it calls `note_round` or `close_story`.
STORY = record(standing=("i8", MAX_SEATS), leader="i4", lead_changes="i4", rounds="i4", last=("i2", TURN_CAP + 1))
Story: TypeAlias = Annotated[Any, STORY]
Trace: TypeAlias = Annotated[Any, np.dtype("u8")]

_FNV_PRIME = np.uint64(0x100000001B3)


@inline
def traced(trace: Trace, event: int) -> Trace:
    return (trace ^ np.uint64(event)) * _FNV_PRIME + np.uint64(1)


@kernel
def open_story(story: Story) -> None:
    story.leader = -1
    story.lead_changes = story.rounds = 0


@kernel
def note_round(story: Story, players: int) -> None:
    """Only a seat that is ahead or behind alone counts as first or last."""
    best = worst = story.standing[0]
    leader = last = 0
    for seat in range(1, players):
        standing = story.standing[seat]
        leader = seat if standing > best else -1 if standing == best else leader
        last = seat if standing < worst else -1 if standing == worst else last
        best, worst = max(best, standing), min(worst, standing)
    story.lead_changes += (leader >= 0) & (story.leader >= 0) & (leader != story.leader)
    story.leader = leader if leader >= 0 else story.leader
    story.last[story.rounds] = last
    story.rounds += 1


@kernel
def close_story(story: Story, players: int, outcome: Outcome) -> None:
    """Completes an outcome whose `winners` and `trace` are set."""
    note_round(story, players)
    best = worst = story.standing[0]
    for seat in range(players):
        best, worst = max(best, story.standing[seat]), min(worst, story.standing[seat])
        outcome.trace = traced(outcome.trace, story.standing[seat])
    outcome.trace = traced(outcome.trace, outcome.winners)
    outcome.spread = best - worst
    outcome.lead_changes = story.lead_changes
    last = story.last[(story.rounds - 1) // 2]
    outcome.comeback = last >= 0 and outcome.winners >> last & 1

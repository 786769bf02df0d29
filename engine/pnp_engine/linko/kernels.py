"""The compiled entry points: self-play in bulk, and single steps for Python."""

from typing import Annotated, Any, TypeAlias

import numpy as np

from pnp_engine.chance import DEAL_STREAM, seed_dice
from pnp_engine.jit import ArrayOf, entry, inline, kernel, load, record
from pnp_engine.linko.bots.casual import casual_move, largest_set_move, never_keep_move, stalling_move
from pnp_engine.linko.bots.expert import expert_move
from pnp_engine.linko.bots.mind import CASUAL, EXPERT, LARGEST_SET, NEVER_KEEP, PLANNER, RANDOM, Mind, Minds
from pnp_engine.linko.bots.planner import Imagination, planner_move
from pnp_engine.linko.bots.uniform import random_move
from pnp_engine.linko.moves import Moves, list_moves
from pnp_engine.linko.scoring import score, winners
from pnp_engine.linko.state import OVER, PLAY, Laws, Pile, State, Table
from pnp_engine.linko.supply import set_up, shuffle_pack
from pnp_engine.linko.turn import apply
from pnp_engine.outcome import Outcomes, Story, close_story, note_round, open_story, traced

STEP = record(phase="i8", seat="i8", move="i8")
Steps: TypeAlias = Annotated[Any, ArrayOf(STEP)]


@kernel
def _considered_move(laws: Laws, table: Table, hand: Pile, mind: Mind, dream: Imagination) -> int:
    if mind.bot == EXPERT:
        return expert_move(laws, table, hand, mind, 1)
    if mind.bot == CASUAL:
        return casual_move(laws, table, hand)
    if mind.bot == PLANNER:
        return planner_move(laws, table, hand, mind, dream)
    if mind.bot == LARGEST_SET:
        return largest_set_move(laws, table, hand)
    if mind.bot == NEVER_KEEP:
        return never_keep_move(laws, table, hand)
    return stalling_move(laws, table, hand)


@inline
def _decide(laws: Laws, state: State, mind: Mind, dream: Imagination) -> int:
    """The one place where a bot is handed its view."""
    table, hand = state.table, state.hands[state.table.seat]
    if mind.bot == RANDOM:
        return random_move(laws, table, hand, mind.dice)
    return _considered_move(laws, table, hand, mind, dream)


@entry
def deal(laws: Laws, state: State, minds: Minds, seed: int, number: int, shift: int) -> None:
    """Shuffles game `number`, in which `minds[i]` sits in seat i + shift."""
    players = len(minds)
    seed_dice(state.dice, seed, number, DEAL_STREAM)
    for at in range(players):
        seed_dice(minds[at].dice, seed, number, (at + shift) % players)
    shuffle_pack(laws, state, players)


@entry
def start(laws: Laws, state: State, players: int) -> None:
    set_up(laws, state, players)


@entry
def play_games(
    laws: Laws,
    state: State,
    minds: Minds,
    dream: Imagination,
    story: Story,
    seed: int,
    first: int,
    rotate: bool,
    outcomes: Outcomes,
) -> None:
    players, table = len(minds), state.table
    for at in range(len(outcomes)):
        shift = (first + at) % players if rotate else 0
        deal(laws, state, minds, seed, first + at, shift)
        set_up(laws, state, players)
        open_story(story)
        decisions, trace = 0, np.uint64(0)
        while table.phase != OVER:
            # A negative index counts from the end.
            move = _decide(laws, state, minds[table.seat - shift], dream)
            apply(laws, state, move)
            decisions += 1
            trace = traced(trace, move)
            if (table.phase == PLAY) & (table.mover == 0):
                score(laws, state, story)
                note_round(story, players)
        outcome = outcomes[at]
        outcome.turns, outcome.decisions, outcome.clashes = table.turns, decisions, table.snatches
        outcome.end, outcome.winners, outcome.trace = table.end, winners(laws, state, story), trace
        # Choosing a set takes about three times as long as any other decision.
        outcome.effort = 2 * table.turns + decisions
        close_story(story, players, outcome)


@entry
def step(laws: Laws, state: State, move: int) -> None:
    apply(laws, state, move)


@entry
def advise(laws: Laws, state: State, minds: Minds, dream: Imagination, act: bool, steps: Steps) -> int:
    """Notes the bots' moves until `steps` is full, the game ends or the deck is reshuffled. Returns how many."""
    for at in range(len(steps)):
        if state.table.phase == OVER or state.shuffle_count:
            return at
        steps[at].phase, steps[at].seat = state.table.phase, state.table.seat
        steps[at].move = _decide(laws, state, minds[state.table.seat], dream)
        if act:
            step(laws, state, steps[at].move)
    return len(steps)


@entry
def legal(laws: Laws, state: State, moves: Moves) -> int:
    return list_moves(laws, state.table, state.hands[state.table.seat], moves)


@entry
def result(laws: Laws, state: State, story: Story) -> int:
    return winners(laws, state, story)


load("Linko", deal, start, play_games, step, advise, legal, result)

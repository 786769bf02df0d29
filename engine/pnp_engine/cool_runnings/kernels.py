"""The compiled entry points: self-play in bulk, and single steps for Python."""

import numpy as np

from pnp_engine.chance import DEAL_STREAM, below, seed_dice
from pnp_engine.cool_runnings.bots.expert import weigh_as_expert
from pnp_engine.cool_runnings.bots.mind import (
    CASUAL,
    ONLY_ATTACK,
    ONLY_MOVE,
    PLANNER,
    RANDOM,
    STALL,
    Mind,
    Minds,
    best_choice,
)
from pnp_engine.cool_runnings.bots.planner import Imagination, planner_move
from pnp_engine.cool_runnings.bots.simple import weigh_as_casual, weigh_as_staller, weigh_without
from pnp_engine.cool_runnings.moves import ATTACK, MOVE, Choices, list_moves
from pnp_engine.cool_runnings.state import OVER, Hand, Laws, State, Table
from pnp_engine.cool_runnings.supply import shuffle_box
from pnp_engine.cool_runnings.track import survey
from pnp_engine.cool_runnings.turn import apply, set_up
from pnp_engine.jit import entry, kernel, load
from pnp_engine.outcome import Outcome, Outcomes, Story, close_story, note_round, open_story, traced


@kernel
def _bot_move(laws: Laws, table: Table, hand: Hand, mind: Mind, dream: Imagination) -> int:
    list_moves(laws, table, hand, mind.choices)
    if mind.choices.size == 1:
        return int(mind.choices.moves[0])
    if mind.bot == RANDOM:
        return int(mind.choices.moves[below(mind.dice, mind.choices.size)])
    if mind.bot == PLANNER:
        return planner_move(laws, table, hand, mind, dream)
    if mind.bot == CASUAL:
        weigh_as_casual(table, mind)
    elif mind.bot == STALL:
        weigh_as_staller(table, mind)
    elif mind.bot in (ONLY_MOVE, ONLY_ATTACK):
        weigh_without(laws, table, hand, mind, ATTACK if mind.bot == ONLY_MOVE else MOVE)
    else:
        weigh_as_expert(laws, table, hand, mind)
    return int(mind.choices.moves[best_choice(mind)])


@entry
def advise(laws: Laws, state: State, mind: Mind, dream: Imagination) -> int:
    """The one place where a bot is handed its view."""
    return _bot_move(laws, state.table, state.hands[state.table.seat], mind, dream)


@entry
def deal(laws: Laws, state: State, minds: Minds, seed: int, number: int, shift: int) -> None:
    """Shuffles game `number`, in which `minds[i]` sits in seat i + shift."""
    seed_dice(state.card_dice, seed, number, DEAL_STREAM)
    seed_dice(state.other_dice, seed, number, DEAL_STREAM + 1)
    for seat in range(len(minds)):
        seed_dice(minds[seat - shift].dice, seed, number, seat)
    shuffle_box(laws, state)


@entry
def start(laws: Laws, state: State, players: int) -> None:
    set_up(laws, state, players)


@entry
def rearranged(state: State) -> None:
    survey(state.table)


@entry
def step(laws: Laws, state: State, move: int) -> None:
    apply(laws, state, move)


@entry
def legal(laws: Laws, state: State, choices: Choices) -> None:
    list_moves(laws, state.table, state.hands[state.table.seat], choices)


@kernel
def _note_standing(table: Table, story: Story) -> None:
    for seat in range(table.players):
        story.standing[seat] = table.position[seat]


@kernel
def _play(
    laws: Laws, state: State, minds: Minds, shift: int, dream: Imagination, story: Story, outcome: Outcome
) -> None:
    table, decisions, trace = state.table, 0, np.uint64(0)
    open_story(story)
    while table.phase != OVER:
        # A negative index counts from the end.
        mover, move = table.mover, advise(laws, state, minds[table.seat - shift], dream)
        apply(laws, state, move)
        decisions, trace = decisions + 1, traced(trace, move)
        if table.mover < mover:
            _note_standing(table, story)
            note_round(story, table.players)
    outcome.turns, outcome.decisions, outcome.clashes = table.turns, decisions, table.attacks
    outcome.end, outcome.winners, outcome.effort, outcome.trace = table.end, table.winners, table.seconds, trace
    _note_standing(table, story)
    close_story(story, table.players, outcome)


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
    for number in range(first, first + len(outcomes)):
        shift = number % len(minds) if rotate else 0
        deal(laws, state, minds, seed, number, shift)
        set_up(laws, state, len(minds))
        _play(laws, state, minds, shift, dream, story, outcomes[number - first])


load("Cool Runnings", advise, deal, start, rearranged, step, legal, play_games)

"""The compiled entry points: self-play in bulk, and single steps for Python."""

import numpy as np

from pnp_engine.compiled.builds import Build, load
from pnp_engine.compiled.chance import DEAL_STREAM, seed_dice
from pnp_engine.compiled.jit import entry, inline, kernel
from pnp_engine.compiled.outcome import SAY, Outcome, Standings, close_standings, note_round, open_standings, traced
from pnp_engine.compiled.stopping import must_stop
from pnp_engine.compiled.structs import I8, Array, Struct
from pnp_engine.games.linko.bots.casual import casual_move, is_circling
from pnp_engine.games.linko.bots.expert import expert_move
from pnp_engine.games.linko.bots.habits import NO_HABIT, habitual_move, hoarding_play, stalling_move
from pnp_engine.games.linko.bots.house import adapted_play
from pnp_engine.games.linko.bots.planner import Lookahead, planner_move
from pnp_engine.games.linko.bots.state import CASUAL, EXPERT, PLANNER, RANDOM, STALL, BotState
from pnp_engine.games.linko.bots.uniform import random_move
from pnp_engine.games.linko.compiling import CompiledRules
from pnp_engine.games.linko.course import apply, apply_inline, go_on, open_course
from pnp_engine.games.linko.legal import list_moves
from pnp_engine.games.linko.moves import FROM_DECK
from pnp_engine.games.linko.scoring import score, winners
from pnp_engine.games.linko.state import (
    DECK_ONLY,
    DRAW,
    GOING,
    JOKER,
    MAY,
    NUMBERS,
    OVER,
    PLAY,
    Board,
    Pile,
    Scoring,
    State,
)
from pnp_engine.games.linko.supply import set_up, shuffle_pack
from pnp_engine.games.linko.turn import apply_plainly

# In place of an effect: the jokers that are held at the end are counted.
JOKERS_WATCHED = -1


class Step(Struct):
    phase: I8
    seat: I8
    move: I8


@kernel
def _considered_move(rules: CompiledRules, board: Board, hand: Pile, bot: BotState, lookahead: Lookahead) -> int:
    if bot.kind == PLANNER:
        return planner_move(rules, board, hand, bot, lookahead)
    move = habitual_move(rules, board, hand, bot) if bot.habits else NO_HABIT
    if move == NO_HABIT:
        is_stuck = board.phase == PLAY and is_circling(board) and hand.held & NUMBERS != 0
        if (bot.kind == EXPERT and not is_stuck) or board.phase >= MAY:
            move = expert_move(rules, board, hand, bot, 1)
            if not bot.habits or board.phase != PLAY or hoarding_play(rules, board, hand, bot, move) == move:
                return move
        elif board.phase == DRAW and board.source == DECK_ONLY:
            return FROM_DECK
        elif bot.kind == STALL:
            move = stalling_move(rules, board, hand, bot)
        else:
            move = casual_move(rules, board, hand, bot)
    if board.phase != PLAY:
        return move
    move = hoarding_play(rules, board, hand, bot, move)
    return move if rules.plain else adapted_play(rules, board, hand, bot, move)


@inline
def _decide(rules: CompiledRules, state: State, bot: BotState, lookahead: Lookahead, house: bool) -> int:
    """The one place where a bot is handed its view."""
    board, hand = state.board, state.hands[state.board.seat]
    if bot.kind == RANDOM:
        return random_move(rules, board, hand, bot, house)
    if bot.kind == CASUAL and not house and not bot.habits:
        return casual_move(rules, board, hand, bot)
    return _considered_move(rules, board, hand, bot, lookahead)


@kernel
def _deal(rules: CompiledRules, state: State, bots: Array[BotState], seed: int, number: int, shift: int) -> None:
    """Shuffles game `number`, in which `bots[i]` sits in seat i + shift."""
    players = len(bots)
    seed_dice(state.dice, seed, number, DEAL_STREAM)
    for at in range(players):
        seed_dice(bots[at].dice, seed, number, (at + shift) % players)
    shuffle_pack(rules, state, players)


@entry
def deal(rules: CompiledRules, state: State, bots: Array[BotState], seed: int, number: int) -> None:
    _deal(rules, state, bots, seed, number, 0)


@entry
def start(rules: CompiledRules, state: State, players: int) -> None:
    """Then `step` leads to the first decision."""
    set_up(rules, state, players)
    open_course(state)


@inline
def _play_game(
    rules: CompiledRules,
    state: State,
    bots: Array[BotState],
    shift: int,
    lookahead: Lookahead,
    standings: Standings,
    outcome: Outcome,
    house: bool,
) -> None:
    board, decisions, trace = state.board, 0, np.uint64(0)
    while board.phase != OVER and not (house and must_stop(lookahead)):
        # A negative index counts from the end.
        move = _decide(rules, state, bots[board.seat - shift], lookahead, house)
        if house:
            apply_inline(rules, state, move)
        else:
            apply_plainly(rules, state, move)
        decisions += 1
        trace = traced(trace, move)
        if (board.phase == PLAY) & (board.mover == 0):
            score(rules, state, standings)
            note_round(standings)
    outcome.decisions, outcome.trace = decisions, trace


@kernel
def _note_house(board: Board, outcome: Outcome) -> None:
    fewest = most = board.seats[0].rounds
    for seat in range(board.players):
        fewest, most = min(fewest, board.seats[seat].rounds), max(most, board.seats[seat].rounds)
        outcome.uses[seat] = board.agenda.uses[seat]
    outcome.contact += board.agenda.touches
    outcome.silenced = fewest < SAY and most >= 2 * SAY


@inline
def _play_games(
    rules: CompiledRules,
    state: State,
    bots: Array[BotState],
    lookahead: Lookahead,
    standings: Standings,
    seed: int,
    first: int,
    rotate: bool,
    outcomes: Array[Outcome],
    house: bool,
) -> None:
    players, board = len(bots), state.board
    for at in range(len(outcomes)):
        if must_stop(lookahead):
            return
        shift, outcome = (first + at) % players if rotate else 0, outcomes[at]
        _deal(rules, state, bots, seed, first + at, shift)
        set_up(rules, state, players)
        open_standings(standings, players, board.sides)
        if house:
            open_course(state)
            go_on(rules, state)
        _play_game(rules, state, bots, shift, lookahead, standings, outcome, house)
        outcome.turns, outcome.clashes, outcome.end = board.turns, board.snatches, board.end
        outcome.winners = winners(rules, state, lookahead.scoring, standings)
        # Choosing a set takes about three times as long as any other decision.
        outcome.effort = 2 * board.turns + outcome.decisions
        outcome.contact, outcome.hallmarks = board.snatches, board.groups
        if house:
            _note_house(board, outcome)
        close_standings(standings, outcome)
        for seat in range(players if board.agenda.watched == JOKERS_WATCHED else 0):
            outcome.uses[seat] = state.hands[seat].count[JOKER]


@entry
def play_games(
    rules: CompiledRules,
    state: State,
    bots: Array[BotState],
    lookahead: Lookahead,
    standings: Standings,
    seed: int,
    first: int,
    rotate: bool,
    outcomes: Array[Outcome],
) -> None:
    _play_games(rules, state, bots, lookahead, standings, seed, first, rotate, outcomes, True)


@entry
def play_plain_games(
    rules: CompiledRules,
    state: State,
    bots: Array[BotState],
    lookahead: Lookahead,
    standings: Standings,
    seed: int,
    first: int,
    rotate: bool,
    outcomes: Array[Outcome],
) -> None:
    """The same, for rules that are `plain` and any bots but the planner."""
    _play_games(rules, state, bots, lookahead, standings, seed, first, rotate, outcomes, False)


@entry
def step(rules: CompiledRules, state: State, move: int) -> None:
    """Makes a move, or goes on from a pause."""
    if state.board.phase == GOING:
        go_on(rules, state)
    else:
        apply(rules, state, move)


@entry
def advise(
    rules: CompiledRules, state: State, bots: Array[BotState], lookahead: Lookahead, act: bool, steps: Array[Step]
) -> int:
    """Notes the bots' moves until `steps` is full, the game ends or chance has had a say. Returns how many."""
    for at in range(len(steps)):
        if state.board.phase == OVER or state.shuffle_count or state.has_taken:
            return at
        steps[at].phase, steps[at].seat = state.board.phase, state.board.seat
        steps[at].move = _decide(rules, state, bots[state.board.seat], lookahead, True)
        if act:
            apply(rules, state, steps[at].move)
    return len(steps)


@entry
def advise_plainly(
    rules: CompiledRules, state: State, bots: Array[BotState], lookahead: Lookahead, steps: Array[Step]
) -> None:
    """Notes one move and does not make it, where `play_plain_games` would serve."""
    steps[0].phase, steps[0].seat = state.board.phase, state.board.seat
    steps[0].move = _decide(rules, state, bots[state.board.seat], lookahead, False)


@entry
def legal(rules: CompiledRules, state: State, moves: Array[I8]) -> int:
    return list_moves(rules, state.board, state.hands[state.board.seat], state.facts, moves)


@entry
def result(rules: CompiledRules, state: State, scoring: Scoring, standings: Standings) -> int:
    return winners(rules, state, scoring, standings)


def load_whole() -> None:
    """For `play_games` and `advise`, which most first runs do without."""
    load("whole Linko", _WHOLE)


_WHOLE = Build(play_games, advise)
load("Linko", Build(play_plain_games, advise_plainly, plain=True), Build(step, deal, start, legal, result))

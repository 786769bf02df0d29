"""The compiled entry points: self-play in bulk, and single steps for Python."""

import numpy as np

from pnp_engine.compiled.chance import DEAL_STREAM, below, seed_dice
from pnp_engine.compiled.jit import entry, inline, kernel, load
from pnp_engine.compiled.outcome import SAY, Outcome, Standings, close_standings, note_round, open_standings, traced
from pnp_engine.compiled.stopping import must_stop
from pnp_engine.compiled.structs import Array
from pnp_engine.core.game import TURN_CAP
from pnp_engine.games.cool_runnings.bots.expert import weigh_as_expert
from pnp_engine.games.cool_runnings.bots.habits import weigh_by_habit
from pnp_engine.games.cool_runnings.bots.planner import Lookahead, planner_move
from pnp_engine.games.cool_runnings.bots.simple import weigh_as_casual, weigh_as_staller
from pnp_engine.games.cool_runnings.bots.state import (
    CASUAL,
    PLANNER,
    RANDOM,
    STALL,
    BotState,
    best_choice,
)
from pnp_engine.games.cool_runnings.house_turn import advance, decide, play_on, settle
from pnp_engine.games.cool_runnings.moves import (
    INSTEAD,
    MOVE,
    Choices,
    card_of,
    kind_of,
    list_moves,
    may_counter,
    target_of,
)
from pnp_engine.games.cool_runnings.options import ATTACKS
from pnp_engine.games.cool_runnings.state import BUSY, OVER, Board, CompiledRules, Hand, State, attack_of, steps_of
from pnp_engine.games.cool_runnings.supply import shuffle_box
from pnp_engine.games.cool_runnings.track import survey
from pnp_engine.games.cool_runnings.turn import apply, set_up, side_count

_STANDARD_KINDS = len(ATTACKS)
# Contact is counted in thousandths of a cube. A step that is aimed at another player counts as an average hit.
_CUBE, _TOUCH = 1000, 80


@kernel
def _bot_move(rules: CompiledRules, board: Board, hand: Hand, bot: BotState, lookahead: Lookahead) -> int:
    list_moves(rules, board, hand, bot.choices)
    if bot.choices.size == 1:
        return int(bot.choices.moves[0])
    if bot.kind == RANDOM:
        return int(bot.choices.moves[below(bot.dice, bot.choices.size)])
    if bot.kind == PLANNER:
        return planner_move(rules, board, hand, bot, lookahead)
    if bot.habits:
        weigh_by_habit(rules, board, hand, bot)
    elif bot.kind == CASUAL:
        weigh_as_casual(rules, board, bot)
    elif bot.kind == STALL:
        weigh_as_staller(rules, board, bot)
    else:
        weigh_as_expert(rules, board, hand, bot)
    return int(bot.choices.moves[best_choice(bot)])


@entry
def advise(rules: CompiledRules, state: State, bot: BotState, lookahead: Lookahead) -> int:
    """The one place where a bot is handed its view."""
    return _bot_move(rules, state.board, state.hands[state.board.seat], bot, lookahead)


@entry
def deal(rules: CompiledRules, state: State, bots: Array[BotState], seed: int, number: int, shift: int) -> None:
    """Shuffles game `number`, in which `bots[i]` sits in seat i + shift."""
    seed_dice(state.card_dice, seed, number, DEAL_STREAM)
    seed_dice(state.other_dice, seed, number, DEAL_STREAM + 1)
    for seat in range(len(bots)):
        seed_dice(bots[seat - shift].dice, seed, number, seat)
    shuffle_box(rules, state)


@entry
def start(rules: CompiledRules, state: State, players: int) -> None:
    set_up(rules, state, players)


@entry
def rearranged(state: State) -> None:
    survey(state.board)


@entry
def step(rules: CompiledRules, state: State, move: int) -> None:
    """With house rules, `go_on` does the rest."""
    if rules.housed:
        decide(rules, state, move)
    else:
        apply(rules, state, move)


@entry
def go_on(rules: CompiledRules, state: State) -> None:
    """Up to the next decision, or until something has happened."""
    state.happening_count = 0
    while state.board.phase == BUSY and not state.happening_count:
        advance(rules, state)


@entry
def legal(rules: CompiledRules, state: State, choices: Choices) -> None:
    list_moves(rules, state.board, state.hands[state.board.seat], choices)


@entry
def could_counter(rules: CompiledRules, state: State) -> bool:
    return may_counter(rules, state.board, state.board.seat, state.board.attacker)


@kernel
def _note_standing(board: Board, standings: Standings) -> None:
    for seat in range(board.players):
        standings.scores[seat] = board.position[seat]


@inline
def _by_name(rules: CompiledRules, move: int) -> int:
    """A decision as it is traced: the same whatever other rules and cards there are."""
    card = card_of(move)
    if kind_of(move) == INSTEAD:
        return move - card + (rules.rule_tags[card] << 30)
    if attack_of(card) < _STANDARD_KINDS:
        return move
    return move - card + (steps_of(card) & 31) + (rules.kind_tags[attack_of(card)] << 30)


@kernel
def _note_contact(rules: CompiledRules, state: State, outcome: Outcome) -> None:
    board, agenda, most = state.board, state.board.house.agenda, 0
    outcome.contact = state.harm_done * _CUBE // rules.fresh + agenda.touches * _TOUCH
    for seat in range(board.players):
        outcome.uses[seat], most = agenda.uses[seat], max(most, state.turns_had[seat])
    for seat in range(board.players):
        outcome.silenced |= state.turns_had[seat] < SAY and (most >= 2 * SAY or not board.racing >> seat & 1)


@kernel
def _play(
    rules: CompiledRules,
    state: State,
    bots: Array[BotState],
    shift: int,
    lookahead: Lookahead,
    standings: Standings,
    outcome: Outcome,
) -> None:
    board, decisions, strides, trace = state.board, 0, 0, np.uint64(0)
    open_standings(standings, board.players, side_count(rules, board.players))
    if rules.housed:
        settle(rules, state)
    # House rules can make one game very long.
    while board.phase != OVER and not (rules.housed and must_stop(lookahead)):
        # A negative index counts from the end.
        mover, move = board.mover, advise(rules, state, bots[board.seat - shift], lookahead)
        strides += (kind_of(move) == MOVE) & (board.team[mover] >> target_of(move)) & (steps_of(card_of(move)) > 0)
        play_on(rules, state, move)
        decisions, trace = decisions + 1, traced(trace, _by_name(rules, move) if rules.housed else move)
        if (board.mover - mover) * board.direction < 0 and standings.rounds < TURN_CAP:
            _note_standing(board, standings)
            note_round(standings)
    outcome.turns, outcome.decisions, outcome.clashes = board.turns, decisions, board.attacks
    outcome.end, outcome.winners, outcome.effort, outcome.trace = board.end, board.winners, board.seconds, trace
    outcome.hallmarks = strides
    _note_contact(rules, state, outcome)
    _note_standing(board, standings)
    close_standings(standings, outcome)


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
    for number in range(first, first + len(outcomes)):
        if must_stop(lookahead):
            return
        shift = number % len(bots) if rotate else 0
        deal(rules, state, bots, seed, number, shift)
        set_up(rules, state, len(bots))
        _play(rules, state, bots, shift, lookahead, standings, outcomes[number - first])


load("Cool Runnings", advise, deal, start, rearranged, step, go_on, legal, could_counter, play_games)

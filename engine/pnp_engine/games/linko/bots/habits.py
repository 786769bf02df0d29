"""Decisions made by habit, whatever the bot."""

from pnp_engine.compiled.jit import highest_bit, inline, kernel, lowest_bit
from pnp_engine.games.linko.bots.casual import casual_move, most_held, weakest_set
from pnp_engine.games.linko.bots.state import BotState
from pnp_engine.games.linko.compiling import CompiledRules
from pnp_engine.games.linko.habits import HABITS
from pnp_engine.games.linko.legal import most_jokers_alone
from pnp_engine.games.linko.moves import FROM_DECK, NO_DRAW, PASS, jokers_of, place_move, rank_of, set_move, size_of
from pnp_engine.games.linko.state import (
    DECK_ONLY,
    DRAW,
    FREE_DRAW,
    JOKER,
    KEEP,
    NUMBERS,
    PLAY,
    RUN,
    SINGLE,
    SNATCH,
    TAKE_BACK,
    Board,
    Pile,
)

NO_HABIT = -1
_BITS = {habit.name: 1 << at for at, habit in enumerate(HABITS)}
_PLAYS = sum(_BITS[habit.name] for habit in HABITS if habit.decision == "play")
_PASSES, _LARGEST, _HOARDS = _BITS["always-pass"], _BITS["largest-set"], _BITS["hoard-jokers"]
_SINGLES, _LOWEST = _BITS["lowest-single"] | _BITS["highest-single"], _BITS["lowest-single"] | _BITS["lowest-set"]
_KEEPS, _NEVER_KEEPS = _BITS["always-keep"], _BITS["never-keep"]
_TAKES_BACK, _NEVER_TAKES_BACK = _BITS["always-take-back"], _BITS["never-take-back"]
_DRAWS, _NEVER_DRAWS, _NEVER_SNATCHES = _BITS["always-draw"], _BITS["never-draw"], _BITS["never-snatch"]


@inline
def _play(rules: CompiledRules, board: Board, hand: Pile, habits: int) -> int:
    numbers = int(hand.held & NUMBERS)
    if habits & _PASSES:
        return PASS if rules.turn.may_pass else NO_HABIT
    if not numbers:
        jokers = min(most_jokers_alone(rules, hand), 1 if habits & _SINGLES else hand.size)
        return set_move(JOKER, jokers, jokers)
    if habits & _LARGEST:
        value = most_held(rules, board, hand, numbers)
        size = min(hand.count[value] + hand.count[JOKER], rules.turn.max_set)
        return set_move(value, size, max(0, size - hand.count[value]))
    value = lowest_bit(numbers) if habits & _LOWEST else highest_bit(numbers)
    return set_move(value, 1 if habits & _SINGLES else min(hand.count[value], rules.turn.max_set), 0)


@inline
def _answer(habits: int, always: int, never: int) -> int:
    return 1 if habits & always else 0 if habits & never else NO_HABIT


@kernel
def habitual_move(rules: CompiledRules, board: Board, hand: Pile, bot: BotState) -> int:
    """NO_HABIT if the bot has none for this decision. A play still needs a look at the house rules."""
    habits, phase = int(bot.habits), board.phase
    if phase == PLAY:
        return _play(rules, board, hand, habits) if habits & _PLAYS else NO_HABIT
    if phase == KEEP or phase == TAKE_BACK:
        if habits & _HOARDS and board.snatched.jokers:
            return 1
        return (
            _answer(habits, _KEEPS, _NEVER_KEEPS) if phase == KEEP else _answer(habits, _TAKES_BACK, _NEVER_TAKES_BACK)
        )
    if phase == SNATCH:
        return _answer(habits, 0, _NEVER_SNATCHES)
    if phase != DRAW and phase != FREE_DRAW:
        return NO_HABIT
    if habits & _HOARDS and board.source != DECK_ONLY and board.row[SINGLE].count[JOKER]:
        return place_move(SINGLE, JOKER)
    if phase == FREE_DRAW and habits & _NEVER_DRAWS:
        return NO_DRAW
    if phase == FREE_DRAW and habits & _DRAWS and board.deck_size:
        move = casual_move(rules, board, hand, bot)
        return FROM_DECK if move == NO_DRAW else move
    return NO_HABIT


@kernel
def hoarding_play(rules: CompiledRules, board: Board, hand: Pile, bot: BotState, move: int) -> int:
    """The same play, but with as few jokers as the bot's habits allow."""
    if not bot.habits & _HOARDS or not jokers_of(move) or rank_of(move) > RUN:
        return move
    if rank_of(move) != JOKER:
        return set_move(rank_of(move), size_of(move) - jokers_of(move), 0)
    if hand.held & NUMBERS:
        return weakest_set(rules, board, hand, rules.turn.max_set)
    return PASS if rules.turn.may_pass else set_move(JOKER, 1, 1)


@kernel
def stalling_move(rules: CompiledRules, board: Board, hand: Pile, bot: BotState) -> int:
    """Plays single cards that go back to their owners, and spares the supply unless it comes round again."""
    if board.phase == PLAY:
        if rules.turn.may_pass and hand.size == 1:
            return PASS
        return weakest_set(rules, board, hand, 1)
    if board.phase == FREE_DRAW:
        return NO_DRAW if hand.size > 1 or not board.deck_size else FROM_DECK
    if board.phase == KEEP or board.phase == TAKE_BACK:
        return int(board.phase == TAKE_BACK)
    return casual_move(rules, board, hand, bot)

"""Decisions made by habit, whatever the bot."""

from pnp_engine.compiled.jit import inline, kernel
from pnp_engine.games.cool_runnings.bots.expert import weigh_as_expert
from pnp_engine.games.cool_runnings.bots.simple import STRIDE, weigh_as_casual
from pnp_engine.games.cool_runnings.bots.state import CASUAL, BotState
from pnp_engine.games.cool_runnings.bots.worths import WIN
from pnp_engine.games.cool_runnings.habits import HABITS
from pnp_engine.games.cool_runnings.moves import ATTACK, COUNTER, MOVE, card_of, kind_of, target_of
from pnp_engine.games.cool_runnings.state import COLD, HOT, PLAY, Board, CompiledRules, Hand, are_allies, steps_of
from pnp_engine.games.cool_runnings.track import destination

_BITS = {habit.name: 1 << at for at, habit in enumerate(HABITS)}
_ONLY_MOVES, _ONLY_ATTACKS = _BITS["only-move"], _BITS["only-attack"]
_RUNS, _PUSHES, _ATTACKS, _PARKS = (
    _BITS[name] for name in ("always-run", "always-push", "always-attack", "park-and-attack")
)
_HITS_WEAKEST, _HITS_STRONGEST, _NEVER_COUNTERS = _BITS["hit-weakest"], _BITS["hit-strongest"], _BITS["never-counter"]
# What a cube's worth of ice counts in choosing a target: more than any lead on the track.
_AIM = 90.0


@inline
def _move_worth(rules: CompiledRules, board: Board, habits: int, seat: int, steps: int) -> float:
    """On `casual`'s scale, where a stride is preferred to an attack."""
    start, goal = board.position[seat], destination(rules, board, seat, steps)
    ground, is_ally = board.track[goal].ground, are_allies(board, board.seat, seat)
    if goal == board.finish:
        return WIN if is_ally else -WIN
    if not is_ally:
        return float((STRIDE + 20 * (ground == HOT)) * bool(habits & _PUSHES) + start - goal - 20)
    if habits & _PARKS and seat == board.seat and board.track[start].ground != COLD:
        return float(STRIDE + 20 * (ground == COLD) - 20 * (ground == HOT) if goal > start else -40)
    return float(STRIDE * bool(habits & _RUNS) + goal - start - 2 * (ground == HOT) - 20)


@kernel
def weigh_by_habit(rules: CompiledRules, board: Board, hand: Hand, bot: BotState) -> None:
    habits = int(bot.habits)
    is_set = board.phase == PLAY and habits & (_RUNS | _PUSHES | _ATTACKS | _PARKS) != 0
    is_casual = is_set or (bot.kind == CASUAL and not habits & (_ONLY_MOVES | _ONLY_ATTACKS))
    if is_casual:
        weigh_as_casual(rules, board, bot)
    else:
        weigh_as_expert(rules, board, hand, bot)
    aim = is_casual * _AIM * (bool(habits & _HITS_STRONGEST) - bool(habits & _HITS_WEAKEST))
    shunned = ATTACK if habits & _ONLY_MOVES else MOVE if habits & _ONLY_ATTACKS else -1
    for at in range(bot.choices.size):
        move = bot.choices.moves[at]
        kind, seat = kind_of(move), target_of(move)
        if kind == shunned or (kind == COUNTER and habits & _NEVER_COUNTERS):
            bot.worths[at] -= 3 * WIN
        elif kind == MOVE and is_set:
            bot.worths[at] = _move_worth(rules, board, habits, seat, steps_of(card_of(move)))
        elif aim and kind in (ATTACK, COUNTER):
            lead = board.position[seat] - (seat - board.seat) % board.players / 10
            bot.worths[at] += aim * min(board.ice[seat] / rules.fresh, 2.0) - 0.999 * lead

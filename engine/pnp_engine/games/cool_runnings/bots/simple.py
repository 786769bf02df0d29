"""The bots that follow a rule of thumb. Each gives every one of `bot.choices` a worth."""

from pnp_engine.compiled.house import CompiledStep
from pnp_engine.compiled.jit import inline, kernel
from pnp_engine.core.house.vocabulary import MAX_RULES
from pnp_engine.games.cool_runnings.bots.house import house_worth
from pnp_engine.games.cool_runnings.bots.state import BotState
from pnp_engine.games.cool_runnings.bots.worths import WIN, take_stock
from pnp_engine.games.cool_runnings.moves import (
    ATTACK,
    COUNTER,
    INSTEAD,
    MAY,
    MOVE,
    PASS,
    REPLY,
    SPECIAL,
    card_of,
    is_idle,
    kind_of,
    target_of,
)
from pnp_engine.games.cool_runnings.state import (
    ANSWER,
    HOT,
    Board,
    CompiledRules,
    are_allies,
    attack_of,
    special_of,
    steps_of,
)
from pnp_engine.games.cool_runnings.track import destination
from pnp_engine.games.cool_runnings.words import DO_BLOCK, DO_FREEZE, DO_MELT, DO_MOVE, DO_SUFFER

# `casual`'s wishes, far enough apart that no detail within one outweighs the next.
_LAST_RESORT, _STRIKE, STRIDE, _HOLD_BACK = 0.0, 200.0, 400.0, 600.0
# `casual` likes a special card or rule whose worth to `expert` is above this.
_TEMPTING = 0.5


@inline
def _casual_move_worth(rules: CompiledRules, board: Board, bot: BotState, seat: int, steps: int) -> float:
    start, goal = board.position[seat], destination(rules, board, seat, steps)
    if goal == board.finish:
        return WIN if are_allies(board, board.seat, seat) else -WIN
    if are_allies(board, board.seat, seat):
        is_long = (goal - start) * bot.per_space > 0.999 and board.track[goal].ground != HOT
        return float((STRIDE if is_long else _LAST_RESORT) + goal - start)
    is_threat = bot.reach[board.finish - start] > 0
    return float(_HOLD_BACK + start - steps if is_threat and steps < 0 and goal < start else start - goal)


@kernel
def _casual_house_worth(rules: CompiledRules, board: Board, bot: BotState, move: int) -> float:
    """It plays a special card or rule that looks good, without comparing it with its other cards."""
    take_stock(board, bot)
    worth = house_worth(rules, board, bot, move, _TEMPTING)
    if kind_of(move) not in (SPECIAL, INSTEAD):
        return worth
    return min((STRIDE + _HOLD_BACK) / 2 + worth, WIN) if worth > _TEMPTING else worth - _TEMPTING


@kernel
def weigh_as_casual(rules: CompiledRules, board: Board, bot: BotState) -> None:
    """Win; else pull back a rival who is one card from the line; else make a move of at least average length that
    misses the lava; else attack the rival furthest ahead, as hard as possible. Counter whenever possible."""
    for at in range(bot.choices.size):
        move = bot.choices.moves[at]
        kind, card, seat = kind_of(move), card_of(move), target_of(move)
        if kind == MOVE:
            bot.worths[at] = _casual_move_worth(rules, board, bot, seat, steps_of(card))
        elif kind in (ATTACK, COUNTER):
            harm = bot.harm[attack_of(card)]
            # Among pieces at the start, the next player is the first choice.
            ahead = board.position[seat] - (seat - board.seat) % board.players / 10
            bot.worths[at] = _STRIKE + ahead + harm / (1 + harm) - steps_of(card) / 1000
        else:
            bot.worths[at] = _LAST_RESORT if kind <= PASS else _casual_house_worth(rules, board, bot, move)


@kernel
def _haste(rules: CompiledRules, board: Board, bot: BotState, step: CompiledStep) -> float:
    """About how much of a race, or of a cube, a step uses up."""
    cube = rules.fresh * bot.per_ice
    if step.verb == DO_MOVE:
        return step.amount / board.finish
    if step.verb == DO_SUFFER:
        return bot.harm[step.ending - 1] / cube
    if step.verb == DO_BLOCK:
        return -bot.harm[board.attack] / cube
    return (int(step.verb == DO_MELT) - int(step.verb == DO_FREEZE)) * rules.ice.dry * step.amount / rules.fresh


@kernel
def _house_haste(rules: CompiledRules, board: Board, bot: BotState, move: int) -> float:
    kind, card, haste = kind_of(move), card_of(move), 0.0
    if kind == MAY:
        return card * _haste(rules, board, bot, board.house.agenda.step)
    if kind in (INSTEAD, REPLY) or (kind == SPECIAL and not is_idle(rules, card)):
        effect = rules.house.effects[card if kind == INSTEAD else MAX_RULES + special_of(card)]
        for at in range(effect.step_count):
            haste += _haste(rules, board, bot, effect.steps[at])
    return haste


@kernel
def weigh_as_staller(rules: CompiledRules, board: Board, bot: BotState) -> None:
    """Keeps pieces away from the line, and spends the other cards where they melt the least of a cube."""
    for at in range(bot.choices.size):
        move = bot.choices.moves[at]
        kind, card, seat = kind_of(move), card_of(move), target_of(move)
        if kind == MOVE:
            goal = destination(rules, board, seat, steps_of(card))
            danger = (goal - board.position[seat]) / (board.finish - goal + 1 / WIN)
            bot.worths[at] = -danger - (board.track[goal].ground == HOT) / (board.ice[seat] * bot.per_ice)
        elif kind in (ATTACK, COUNTER):
            bot.worths[at] = -bot.harm[attack_of(card)] / (board.ice[seat] * bot.per_ice)
        else:
            hit = bot.harm[board.attack] / (board.ice[board.seat] * bot.per_ice) if board.phase == ANSWER else 0.0
            bot.worths[at] = -hit - (_house_haste(rules, board, bot, move) if kind > PASS else 0.0)

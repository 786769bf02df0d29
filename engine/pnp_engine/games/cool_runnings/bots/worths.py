"""What `expert` cares about for each piece, and so what a hit or a move is worth to it."""

import numpy as np

from pnp_engine.compiled.jit import count_bits, inline, kernel
from pnp_engine.compiled.vectors import mix_rows
from pnp_engine.games.cool_runnings.bots.state import (
    CONCERN_COUNT,
    HARM,
    OUT,
    REACH,
    SHIELD,
    STEP,
    BotState,
)
from pnp_engine.games.cool_runnings.state import (
    COLD,
    HOT,
    Board,
    CompiledRules,
    are_allies,
    opponents,
)
from pnp_engine.games.cool_runnings.track import destination

WIN = 1000.0
# This many moves from the line, or hits from melting, a piece counts as half near it.
_NEAR = 3.0
# A lead of this many moves, or hits, counts as half decisive.
_CLEAR = 2.0
# A guess at the hits that a cube takes in a round.
_ATTACKING_SHARE = 0.6
_LEAST_CARE = 0.3


@inline
def _moves_left(board: Board, bot: BotState, seat: int) -> float:
    return float((board.finish - board.position[seat]) * bot.per_space)


@inline
def _edge(margin: float) -> float:
    """From -1 to 1."""
    return margin / (_CLEAR + abs(margin))


@inline
def _excess(one: float, other: float) -> float:
    """0 if they are equal, and about 1 if the first is twice the second."""
    return 3 * (one - other) / (one + other)


@inline
def take_stock(board: Board, bot: BotState) -> None:
    """Each piece is compared with the best of the others, so the two shortest ways and longest lives are needed."""
    me, racing = board.seat, count_bits(board.racing)
    way_1, way_2, life_1, life_2, all_life = 1e6, 1e6, 0.0, 0.0, 0.0
    for seat in range(board.players):
        way, life = _moves_left(board, bot, seat), board.ice[seat] * bot.per_ice
        way_1, way_2 = min(way_1, way), min(way_2, max(way_1, way))
        life_1, life_2 = max(life_1, life), max(life_2, min(life_1, life))
        all_life += life
    hits_a_round = _ATTACKING_SHARE + bot.round_loss
    race, few = (
        np.float32(_excess((all_life - life_1) / (racing - 1) / hits_a_round, way_1)),
        np.float32(1 / (racing - 1)),
    )
    runner = np.float32(0)
    for turn in range(board.players):
        # The bot's own seat comes first, since `runner` is about it.
        seat = me - turn + board.players * (turn > me)
        way, life = _moves_left(board, bot, seat), board.ice[seat] * bot.per_ice
        near, weak = np.float32(_NEAR / (_NEAR + way)), np.float32(_NEAR / (_NEAR + life))
        lead = np.float32(_edge((way_2 if way == way_1 else way_1) - way))
        bulk = np.float32(_edge(life - (life_2 if life == life_1 else life_1)))
        spare = np.float32(_excess(life / hits_a_round, way))
        runner = runner if turn else lead - bulk
        situation = (1, near, weak, lead, bulk, spare, race, few, runner)
        mix_rows(bot.cares[seat], bot.weights[1 - are_allies(board, me, seat)], CONCERN_COUNT, situation)


@inline
def leaning(board: Board, seat: int) -> float:
    """1 for the bot's own team. Opponents share -1, since hurting one helps the rest too."""
    return 1.0 if are_allies(board, board.seat, seat) else -1 / count_bits(opponents(board, board.seat))


@inline
def firm_care(board: Board, bot: BotState, seat: int, concern: int) -> float:
    """For STEP or HARM, without the odd signs that the tuned weights give in rare situations."""
    sign = (1.0 if are_allies(board, board.seat, seat) else -1.0) * (1.0 if concern == STEP else -1.0)
    return float(sign * max(sign * bot.cares[seat, concern], _LEAST_CARE))


@kernel
def mind_spare_cubes(board: Board, bot: BotState) -> None:
    """With another cube, melting costs the way that a piece has come."""
    for seat in range(board.players):
        if board.spare[seat]:
            bot.cares[seat, OUT] = -board.position[seat] * bot.per_space * firm_care(board, bot, seat, STEP)


@inline
def hit_worth(rules: CompiledRules, board: Board, bot: BotState, seat: int, harm: float) -> float:
    life = board.ice[seat] * bot.per_ice
    # Tokens are exact. On a real cube, an attack melts from half to one and a half times its usual amount.
    fatal = 1.0 * (harm > life - 1e-4) if rules.ice.dry else min(max(1.5 - life / (harm + 1e-6), 0.0), 1.0)
    return float(min(harm, life) * bot.cares[seat, HARM] + fatal * bot.cares[seat, OUT])


@inline
def move_worth(rules: CompiledRules, board: Board, bot: BotState, seat: int, steps: int) -> float:
    start, goal = board.position[seat], destination(rules, board, seat, steps)
    if goal == board.finish:
        return WIN if are_allies(board, board.seat, seat) else -WIN
    ground = board.track[goal].ground
    worth = (goal - start) * bot.per_space * bot.cares[seat, STEP]
    worth += (int(ground == COLD) - int(board.track[start].ground == COLD)) * bot.cares[seat, SHIELD]
    worth += (bot.reach[board.finish - goal] - bot.reach[board.finish - start]) * bot.cares[seat, REACH]
    return float(worth + hit_worth(rules, board, bot, seat, 1.0) if ground == HOT else worth)

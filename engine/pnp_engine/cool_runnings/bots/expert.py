"""The `expert` bot: says what it cares about for each piece, then weighs what each move does to them."""

import numpy as np

from pnp_engine.cool_runnings.bots.mind import (
    ATTACKING,
    BACKLASH,
    CONCERN_COUNT,
    DRAIN,
    HARD_CARD,
    HARM,
    LONG_MOVE,
    OUT,
    REACH,
    SHIELD,
    STEP,
    TWIN,
    Mind,
)
from pnp_engine.cool_runnings.moves import ATTACK, COUNTER, MOVE, card_of, kind_of, may_counter, target_of
from pnp_engine.cool_runnings.state import COLD, HOT, Hand, Laws, Table, attack_of, steps_of
from pnp_engine.cool_runnings.track import destination
from pnp_engine.jit import count_bits, inline, kernel

WIN = 1000.0
# So many moves from the line, or hits from melting, a piece counts as half near it.
_NEAR = 3.0
# A lead of so many moves, or hits, counts as half decisive.
_CLEAR = 2.0
# A guess at the hits that a cube takes in a round.
_ATTACKING_SHARE = 0.6


@inline
def _moves_left(table: Table, mind: Mind, seat: int) -> float:
    return float((table.finish - table.position[seat]) * mind.per_space)


@inline
def _edge(margin: float) -> float:
    """From -1 to 1."""
    return margin / (_CLEAR + abs(margin))


@inline
def _excess(one: float, other: float) -> float:
    """0 if they are equal, and about 1 if the first is twice the second."""
    return 3 * (one - other) / (one + other)


@inline
def _take_stock(table: Table, mind: Mind) -> None:
    """Each piece is compared with the best of the others, so the two shortest ways and longest lives are needed."""
    me, racing = table.seat, count_bits(table.racing)
    way_1, way_2, life_1, life_2, all_life = 1e6, 1e6, 0.0, 0.0, 0.0
    for seat in range(table.players):
        way, life = _moves_left(table, mind, seat), table.ice[seat] * mind.per_ice
        way_1, way_2 = min(way_1, way), min(way_2, max(way_1, way))
        life_1, life_2 = max(life_1, life), max(life_2, min(life_1, life))
        all_life += life
    hits_a_round = _ATTACKING_SHARE + mind.round_loss
    race, few = (
        np.float32(_excess((all_life - life_1) / (racing - 1) / hits_a_round, way_1)),
        np.float32(1 / (racing - 1)),
    )
    runner = np.float32(0)
    for turn in range(table.players):
        # The bot's own seat comes first, since `runner` is about it.
        seat = me - turn + table.players * (turn > me)
        way, life = _moves_left(table, mind, seat), table.ice[seat] * mind.per_ice
        near, weak = np.float32(_NEAR / (_NEAR + way)), np.float32(_NEAR / (_NEAR + life))
        lead = np.float32(_edge((way_2 if way == way_1 else way_1) - way))
        bulk = np.float32(_edge(life - (life_2 if life == life_1 else life_1)))
        spare = np.float32(_excess(life / hits_a_round, way))
        runner = runner if turn else lead - bulk
        weights = mind.weights[min(turn, 1)]
        for concern in range(CONCERN_COUNT):
            mind.cares[seat, concern] = (
                (weights[0, concern] + near * weights[1, concern] + weak * weights[2, concern])
                + (lead * weights[3, concern] + bulk * weights[4, concern] + spare * weights[5, concern])
                + (race * weights[6, concern] + few * weights[7, concern] + runner * weights[8, concern])
            )


@inline
def _hit_worth(laws: Laws, table: Table, mind: Mind, seat: int, harm: float) -> float:
    life = table.ice[seat] * mind.per_ice
    # Tokens are exact. On a real cube, an attack melts from half to one and a half times its usual amount.
    fatal = 1.0 * (harm > life - 1e-4) if laws.dry else min(max(1.5 - life / (harm + 1e-6), 0.0), 1.0)
    return float(min(harm, life) * mind.cares[seat, HARM] + fatal * mind.cares[seat, OUT])


@inline
def _move_worth(laws: Laws, table: Table, mind: Mind, seat: int, steps: int) -> float:
    start, goal = table.position[seat], destination(table, seat, steps)
    if goal == table.finish:
        return WIN if seat == table.seat else -WIN
    ground = table.track[goal].ground
    worth = (goal - start) * mind.per_space * mind.cares[seat, STEP]
    worth += (int(ground == COLD) - int(table.track[start].ground == COLD)) * mind.cares[seat, SHIELD]
    worth += (mind.reach[table.finish - goal] - mind.reach[table.finish - start]) * mind.cares[seat, REACH]
    return float(worth + _hit_worth(laws, table, mind, seat, 1.0) if ground == HOT else worth)


@inline
def _attack_worth(laws: Laws, table: Table, mind: Mind, seat: int, attack: int, held: int, density: float) -> float:
    harm = mind.harm[attack]
    gain = _hit_worth(laws, table, mind, seat, harm)
    if not may_counter(laws, table, seat, table.seat):
        return gain
    expected = density * table.hand_size[seat]
    backlash = (table.exposed >> table.seat & 1) * (mind.cares[seat, BACKLASH] + (held > 1) * mind.cares[seat, TWIN])
    return float(gain + expected * (1 - min(0.4 * expected, 0.5)) * (harm * backlash + mind.cares[seat, DRAIN] - gain))


@kernel
def weigh_as_expert(laws: Laws, table: Table, hand: Hand, mind: Mind) -> None:
    """Gives each of `mind.choices` its worth."""
    _take_stock(table, mind)
    me, last_card, cost, held, density = table.seat, -1, 0.0, 0, 0.0
    per_unseen = 1 / max(laws.pack.size - table.discards.size - hand.size, 1)
    for at in range(mind.choices.size):
        move = mind.choices.moves[at]
        kind, card, seat = kind_of(move), card_of(move), target_of(move)
        attack, steps = attack_of(card), steps_of(card)
        if card != last_card:
            last_card, held = card, 0
            for other in range(hand.size):
                held += attack_of(hand.cards[other]) == attack
            density = (table.unseen[attack] - held) * per_unseen
            cost = abs(steps) * mind.per_space * mind.cares[me, LONG_MOVE]
            cost += (held == 1) * mind.harm[attack] * mind.cares[me, HARD_CARD]
        if kind == MOVE:
            mind.worths[at] = cost + _move_worth(laws, table, mind, seat, steps)
        elif kind in (ATTACK, COUNTER):
            worth = _attack_worth(laws, table, mind, seat, attack, held, density)
            mind.worths[at] = cost + worth + mind.cares[me, ATTACKING]
        else:
            mind.worths[at] = _hit_worth(laws, table, mind, me, mind.harm[table.attack])

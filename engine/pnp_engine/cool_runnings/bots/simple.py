"""The bots that follow a rule of thumb. Each gives every one of `mind.choices` a worth."""

from pnp_engine.cool_runnings.bots.expert import WIN, weigh_as_expert
from pnp_engine.cool_runnings.bots.mind import Mind
from pnp_engine.cool_runnings.moves import ATTACK, COUNTER, MOVE, card_of, kind_of, target_of
from pnp_engine.cool_runnings.state import HOT, Hand, Laws, Table, attack_of, steps_of
from pnp_engine.cool_runnings.track import destination
from pnp_engine.jit import inline, kernel

# `casual`'s wishes, far enough apart that no detail within one outweighs the next.
_LAST_RESORT, _STRIKE, _STRIDE, _HOLD_BACK = 0.0, 200.0, 400.0, 600.0


@inline
def _casual_move_worth(table: Table, mind: Mind, seat: int, steps: int) -> float:
    start, goal = table.position[seat], destination(table, seat, steps)
    if goal == table.finish:
        return WIN if seat == table.seat else -WIN
    if seat == table.seat:
        is_long = (goal - start) * mind.per_space > 0.999 and table.track[goal].ground != HOT
        return float((_STRIDE if is_long else _LAST_RESORT) + goal - start)
    is_threat = mind.reach[table.finish - start] > 0
    return float(_HOLD_BACK + start - steps if is_threat and steps < 0 and goal < start else start - goal)


@kernel
def weigh_as_casual(table: Table, mind: Mind) -> None:
    """Win; else pull back a rival who is one card from the line; else make a move of at least average length that
    misses the lava; else attack the rival furthest ahead, as hard as possible. Counter whenever possible."""
    for at in range(mind.choices.size):
        move = mind.choices.moves[at]
        kind, card, seat = kind_of(move), card_of(move), target_of(move)
        if kind == MOVE:
            mind.worths[at] = _casual_move_worth(table, mind, seat, steps_of(card))
        elif kind in (ATTACK, COUNTER):
            harm = mind.harm[attack_of(card)]
            # Among pieces at the start, the next player is the first choice.
            ahead = table.position[seat] - (seat - table.seat) % table.players / 10
            mind.worths[at] = _STRIKE + ahead + harm / (1 + harm) - steps_of(card) / 1000
        else:
            mind.worths[at] = _LAST_RESORT


@kernel
def weigh_as_staller(table: Table, mind: Mind) -> None:
    """Keeps pieces away from the line, and spends the other cards where they melt the least of a cube."""
    for at in range(mind.choices.size):
        move = mind.choices.moves[at]
        kind, card, seat = kind_of(move), card_of(move), target_of(move)
        if kind == MOVE:
            goal = destination(table, seat, steps_of(card))
            danger = (goal - table.position[seat]) / (table.finish - goal + 1 / WIN)
            mind.worths[at] = -danger - (table.track[goal].ground == HOT) / (table.ice[seat] * mind.per_ice)
        elif kind in (ATTACK, COUNTER):
            mind.worths[at] = -mind.harm[attack_of(card)] / (table.ice[seat] * mind.per_ice)
        else:
            mind.worths[at] = -mind.harm[table.attack] / (table.ice[table.seat] * mind.per_ice)


@kernel
def weigh_without(laws: Laws, table: Table, hand: Hand, mind: Mind, shunned: int) -> None:
    """`expert`, but it plays one half of its cards only when it must. It still counters."""
    weigh_as_expert(laws, table, hand, mind)
    for at in range(mind.choices.size):
        if kind_of(mind.choices.moves[at]) == shunned:
            mind.worths[at] -= 3 * WIN

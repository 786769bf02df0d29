"""The melting model and its clock. Every figure here is an assumption, not a measurement."""

from pnp_engine.chance import below
from pnp_engine.cool_runnings.rules import ATTACKS
from pnp_engine.cool_runnings.state import BY_MELTING, DRIP, DRIPPED, GUESS, HIT, MELTED, OVER, Laws, State, note
from pnp_engine.cool_runnings.supply import give_up
from pnp_engine.cool_runnings.track import furthest, survey
from pnp_engine.jit import count_bits, inline, kernel

# Seconds at the table: to choose, play and draw; to count out a move; to answer an attack; to turn a card for lava.
TURN_SECONDS, SLIDE_SECONDS, ANSWER_SECONDS, LAVA_SECONDS = 16, 6, 4, 5
# To hand tokens back, and to carry out each attack on a real cube. A guess takes its time for each try.
TOKEN_SECONDS = 4
_ATTACK_SECONDS = tuple({"guess": 6, "salt": 8, "bath": 15}.get(attack, 10) for attack in ATTACKS)
# An attack melts so many per cent of its usual amount.
LEAST_FORCE, MOST_FORCE = 50, 150
MOST_TRIES = 20


@kernel
def _drop_out(state: State, seat: int) -> None:
    table, hand = state.table, state.hands[seat]
    while hand.size:
        give_up(state, seat, hand.cards[0])
    note(state, MELTED, seat, table.position[seat], 0)
    table.racing &= ~(1 << seat)
    table.position[seat] = table.ice[seat] = 0
    survey(table)
    if count_bits(table.racing) == 1:
        table.phase, table.end, table.winners = OVER, BY_MELTING, table.racing


@inline
def _melt(state: State, seat: int, amount: int) -> None:
    state.table.ice[seat] -= amount
    if state.table.ice[seat] <= 0:
        _drop_out(state, seat)


@kernel
def hit(laws: Laws, state: State, seat: int, attack: int, attacker: int) -> None:
    table, roll, amount = state.table, state.luck.roll, laws.harm[attack]
    table.attack, table.attacker = attack, attacker
    if laws.dry:
        table.seconds += TOKEN_SECONDS
    else:
        roll.force, roll.tries = LEAST_FORCE + below(state.other_dice, MOST_FORCE - LEAST_FORCE + 1), 1
        while attack == GUESS and roll.tries < MOST_TRIES and below(state.other_dice, 2):
            roll.tries += 1
        if state.scripted:
            roll.force, roll.tries = state.script.roll.force, state.script.roll.tries if attack == GUESS else 1
        amount = amount * roll.force * roll.tries // 100
        table.seconds += _ATTACK_SECONDS[attack] * roll.tries
    note(state, HIT, seat, attack, min(amount, table.ice[seat]))
    _melt(state, seat, amount)


@kernel
def melt_steadily(laws: Laws, state: State) -> None:
    """The loss at the end of a turn: the mover's tokens, or the turn's seconds from every cube."""
    table = state.table
    if laws.dry:
        if laws.turn_loss and table.racing >> table.mover & 1:
            note(state, DRIPPED, table.mover, 0, min(laws.turn_loss, table.ice[table.mover]))
            _melt(state, table.mover, laws.turn_loss)
        return
    loss, largest = (table.seconds - table.turn_began) * DRIP, 0
    for seat in range(table.players):
        largest = max(largest, table.ice[seat])
    # Melting stops just short of the largest cube, which outlasts the smaller ones.
    for seat in range(table.players):
        if table.racing >> seat & 1:
            _melt(state, seat, min(loss, largest - 1))
    if loss >= largest and table.phase != OVER:
        winners = furthest(table, table.racing)
        for seat in range(table.players):
            if table.racing >> seat & 1:
                _drop_out(state, seat)
        table.winners = winners

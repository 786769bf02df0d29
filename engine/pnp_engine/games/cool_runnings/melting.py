"""The melting model and its clock. Every figure here is an assumption, not a measurement."""

from pnp_engine.compiled.chance import below
from pnp_engine.compiled.jit import inline, kernel, lowest_bit
from pnp_engine.games.cool_runnings.options import ATTACKS
from pnp_engine.games.cool_runnings.state import (
    ATTACK_KINDS,
    BY_MELTING,
    DRIP,
    DRIPPED,
    GUESS,
    HIT,
    MELTED,
    OVER,
    RESTARTED,
    CompiledRules,
    State,
    note,
    opponents,
)
from pnp_engine.games.cool_runnings.supply import give_up
from pnp_engine.games.cool_runnings.track import furthest, survey

# Seconds at the table: to choose, play and draw; to count a move; for any other decision; to turn a card for lava.
TURN_SECONDS, SLIDE_SECONDS, ANSWER_SECONDS, LAVA_SECONDS = 16, 6, 4, 5
# To hand tokens back, and to carry out each attack on a real cube. A guess takes its time for each try.
TOKEN_SECONDS = 4
_UNUSUAL_SECONDS = {GUESS: 6, ATTACKS.index("salt"): 8, ATTACKS.index("bath"): 15}
_ATTACK_SECONDS = tuple(_UNUSUAL_SECONDS.get(attack, 10) for attack in range(ATTACK_KINDS))
# An attack melts this many per cent of its usual amount.
LEAST_FORCE, MOST_FORCE = 50, 150
MOST_TRIES = 20
_ENDLESS_ICE = 1 << 60


@kernel
def _drop_out(state: State, seat: int) -> None:
    board, hand = state.board, state.hands[seat]
    while hand.size:
        give_up(state, seat, hand.cards[0])
    note(state, MELTED, seat, board.position[seat], 0, 0)
    board.racing &= ~(1 << seat)
    board.position[seat] = board.ice[seat] = 0
    survey(board)
    if board.racing and not opponents(board, lowest_bit(board.racing)):
        board.phase, board.end, board.winners = OVER, BY_MELTING, board.team[lowest_bit(board.racing)]


@kernel
def _lose_cube(rules: CompiledRules, state: State, seat: int) -> None:
    board = state.board
    if not board.spare[seat]:
        _drop_out(state, seat)
        return
    board.spare[seat] -= 1
    note(state, RESTARTED, seat, board.position[seat], board.spare[seat], 0)
    board.position[seat], board.ice[seat] = 0, rules.fresh_for[seat]
    survey(board)


@inline
def melt(rules: CompiledRules, state: State, seat: int, amount: int) -> None:
    state.board.ice[seat] -= amount
    if state.board.ice[seat] <= 0:
        _lose_cube(rules, state, seat)


@kernel
def hit(rules: CompiledRules, state: State, seat: int, attack: int, attacker: int) -> None:
    board, roll, amount = state.board, state.luck.roll, rules.harm[attack]
    if rules.ice.dry:
        board.seconds += TOKEN_SECONDS
    else:
        roll.force, roll.tries = LEAST_FORCE + below(state.other_dice, MOST_FORCE - LEAST_FORCE + 1), 1
        while attack == GUESS and roll.tries < MOST_TRIES and below(state.other_dice, 2):
            roll.tries += 1
        if state.scripted:
            roll.force, roll.tries = state.script.roll.force, state.script.roll.tries if attack == GUESS else 1
        amount = amount * roll.force * roll.tries // 100
        board.seconds += _ATTACK_SECONDS[attack] * roll.tries
    if attack + 1 == state.watched_kind:
        board.house.agenda.uses[attacker] += 1
        amount *= not board.house.agenda.muted
    state.harm_done += min(amount, board.ice[seat])
    note(state, HIT, seat, attack, min(amount, board.ice[seat]), attacker)
    melt(rules, state, seat, amount)


@kernel
def melt_steadily(rules: CompiledRules, state: State) -> None:
    """The loss at the end of a turn: the mover's tokens, or the turn's seconds from every cube."""
    board = state.board
    if rules.ice.dry:
        if rules.dry.loss and board.racing >> board.mover & 1:
            note(state, DRIPPED, board.mover, 0, min(rules.dry.loss, board.ice[board.mover]), 0)
            melt(rules, state, board.mover, rules.dry.loss)
        return
    loss, largest = (board.seconds - board.turn_began) * DRIP, 0
    for seat in range(board.players):
        largest = max(largest, board.ice[seat])
    if rules.ice.cubes > 1:
        for seat in range(board.players):
            largest = _ENDLESS_ICE if board.spare[seat] else largest
    # Melting stops just short of the largest cube, which outlasts the smaller ones. A spare one outlasts all.
    for seat in range(board.players):
        if board.racing >> seat & 1:
            melt(rules, state, seat, min(loss, largest - 1))
    if loss >= largest and board.phase != OVER:
        leaders, winners = furthest(board, board.racing), 0
        for seat in range(board.players):
            winners |= board.team[seat] * (leaders >> seat & 1)
            if board.racing >> seat & 1:
                _drop_out(state, seat)
        board.winners = winners

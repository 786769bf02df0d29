"""Decisions as numbers, and which of them are legal."""

from typing import Annotated, Any, TypeAlias

from pnp_engine.cool_runnings.rules import MAX_HAND, MAX_PLAYERS
from pnp_engine.cool_runnings.state import ANSWER, Hand, Laws, Table, attack_of
from pnp_engine.jit import inline, kernel, lowest_bit, record

MOVE, ATTACK, COUNTER, TAKE, PASS = range(5)
MAX_CHOICES = 2 * MAX_HAND * MAX_PLAYERS
CHOICES = record(size="i8", moves=("i8", MAX_CHOICES))
Choices: TypeAlias = Annotated[Any, CHOICES]


@inline
def decision(kind: int, card: int, target: int) -> int:
    return kind << 16 | target << 8 | card


@inline
def kind_of(move: int) -> int:
    return move >> 16


@inline
def target_of(move: int) -> int:
    return move >> 8 & 255


@inline
def card_of(move: int) -> int:
    return move & 255


@inline
def targets(table: Table, seat: int) -> int:
    """Whom this seat may attack, or aim a counter at."""
    return int(table.exposed & ~(1 << seat))


@inline
def may_counter(laws: Laws, table: Table, seat: int, attacker: int) -> bool:
    """Judged by what lies open, so that being asked says nothing about the cards in a hand."""
    if not laws.counters or (laws.uncounterable and not table.exposed >> attacker & 1):
        return False
    return bool(table.hand_size[seat] > 0 and targets(table, seat) != 0)


@inline
def _list_each(choices: Choices, size: int, kind: int, card: int, seats: int) -> int:
    while seats:
        choices.moves[size] = decision(kind, card, lowest_bit(seats))
        size += 1
        seats &= seats - 1
    return size


@kernel
def list_moves(laws: Laws, table: Table, hand: Hand, choices: Choices) -> None:
    """There is always one: a player's own piece may be moved, even back from the start."""
    rivals, pieces = targets(table, table.seat), table.racing if laws.move_others else 1 << table.seat
    size = 0
    for at in range(hand.size):
        card = hand.cards[at]
        if at and card == hand.cards[at - 1]:
            continue
        if table.phase != ANSWER:
            size = _list_each(choices, _list_each(choices, size, MOVE, card, pieces), ATTACK, card, rivals)
        elif attack_of(card) == table.attack:
            size = _list_each(choices, size, COUNTER, card, rivals)
    if table.phase == ANSWER or not hand.size:
        choices.moves[size] = decision(TAKE if table.phase == ANSWER else PASS, 0, 0)
        size += 1
    choices.size = size

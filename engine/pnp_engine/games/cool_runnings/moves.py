"""Decisions as numbers, and which of them are legal."""

from typing import Annotated

from pnp_engine.compiled.jit import extra, inline, kernel, lowest_bit
from pnp_engine.compiled.structs import I8, Array, Struct
from pnp_engine.core.house.vocabulary import MAX_CARD_KINDS, MAX_RULES
from pnp_engine.games.cool_runnings.options import MAX_MOVE, MAX_PLAYERS, IceSpace
from pnp_engine.games.cool_runnings.state import (
    ANSWER,
    ATTACK_KINDS,
    CHOOSING,
    CONSENTING,
    DISCARDING,
    FIRST_SPECIAL,
    PLAY,
    Board,
    CompiledRules,
    Hand,
    attack_of,
    opponents,
    special_of,
)
from pnp_engine.games.cool_runnings.words import AT_INSTEAD, AT_THREAT

MOVE, ATTACK, COUNTER, TAKE, PASS = range(5)
# With house rules. REPLY answers an attack with a special card. In place of a card, INSTEAD has a rule and MAY 0 or 1.
SPECIAL, REPLY, INSTEAD, MAY, CHOOSE, DISCARD, GIVE = range(5, 12)
# A hand can hold every card that there is.
MAX_CHOICES = ATTACK_KINDS * 2 * MAX_MOVE * 2 * MAX_PLAYERS + MAX_CARD_KINDS + MAX_RULES


class Choices(Struct):
    size: I8
    moves: Annotated[Array[I8], MAX_CHOICES]


@inline
def decision(kind: int, card: int, target: int) -> int:
    return kind << 16 | target << 12 | card


@inline
def kind_of(move: int) -> int:
    return move >> 16


@inline
def target_of(move: int) -> int:
    return move >> 12 & 15


@inline
def card_of(move: int) -> int:
    return move & 4095


@inline
def targets(board: Board, seat: int) -> int:
    """Whom this seat may attack, or aim a counter at."""
    return int(board.exposed & ~board.team[seat])


@inline
def may_counter(rules: CompiledRules, board: Board, seat: int, attacker: int) -> bool:
    """Judged by what lies open, so that being asked says nothing about the cards in a hand."""
    if not rules.turn.counters or (rules.spaces.ice == IceSpace.UNCOUNTERABLE and not board.exposed >> attacker & 1):
        return False
    return bool(board.hand_size[seat] > 0 and targets(board, seat) != 0)


@inline
def may_answer(rules: CompiledRules, board: Board, seat: int) -> bool:
    """With a special card, by what lies open."""
    return bool(rules.house.cards_at[AT_THREAT] != 0 and board.hand_size[seat] > 0)


@inline
def is_idle(rules: CompiledRules, card: int) -> bool:
    """Whether a special card does nothing as a turn, being for threats."""
    return not rules.house.cards_at[AT_INSTEAD] >> special_of(card) & 1


@inline
def _list_each(choices: Choices, size: int, kind: int, card: int, seats: int) -> int:
    while seats:
        choices.moves[size] = decision(kind, card, lowest_bit(seats))
        size += 1
        seats &= seats - 1
    return size


@inline
def _list_halves(rules: CompiledRules, board: Board, hand: Hand, count: int, rivals: int, choices: Choices) -> None:
    """For the first `count` cards of a hand, none of which is special."""
    size, pieces = 0, board.racing if rules.turn.move_others else 1 << board.seat
    for at in range(count):
        card = hand.cards[at]
        if at and card == hand.cards[at - 1]:
            continue
        if board.phase != ANSWER:
            size = _list_each(choices, _list_each(choices, size, MOVE, card, pieces), ATTACK, card, rivals)
        elif attack_of(card) == board.attack:
            size = _list_each(choices, size, COUNTER, card, rivals)
    if board.phase == ANSWER or not hand.size:
        choices.moves[size] = decision(TAKE if board.phase == ANSWER else PASS, 0, 0)
        size += 1
    choices.size = size


@inline
def _add(choices: Choices, kind: int, card: int) -> None:
    choices.moves[choices.size] = decision(kind, card, 0)
    choices.size += 1


@kernel
def _list_for_step(board: Board, hand: Hand, choices: Choices) -> None:
    choices.size = 0
    if board.phase == CONSENTING:
        _add(choices, MAY, 1)
        _add(choices, MAY, 0)
    elif board.phase == CHOOSING:
        choices.size = _list_each(choices, 0, CHOOSE, 0, opponents(board, board.seat))
    else:
        for at in range(hand.size):
            if not at or hand.cards[at] != hand.cards[at - 1]:
                _add(choices, DISCARD if board.phase == DISCARDING else GIVE, hand.cards[at])


@extra
@kernel
def _list_with_house(rules: CompiledRules, board: Board, hand: Hand, choices: Choices) -> None:
    if board.phase not in (PLAY, ANSWER):
        _list_for_step(board, hand, choices)
        return
    ordinary = int(hand.size)
    while ordinary and hand.cards[ordinary - 1] >= FIRST_SPECIAL:
        ordinary -= 1
    may_aim = board.phase == PLAY or may_counter(rules, board, board.seat, board.attacker)
    _list_halves(rules, board, hand, ordinary, targets(board, board.seat) * may_aim, choices)
    for at in range(ordinary, hand.size):
        card = hand.cards[at]
        if at and card == hand.cards[at - 1]:
            continue
        if board.phase == ANSWER:
            if is_idle(rules, card):
                _add(choices, REPLY, card)
        elif not ordinary or not is_idle(rules, card):
            _add(choices, SPECIAL, card)
    offers = board.house.offers if board.phase == PLAY else 0
    while offers:
        _add(choices, INSTEAD, lowest_bit(offers))
        offers &= offers - 1


@kernel
def list_moves(rules: CompiledRules, board: Board, hand: Hand, choices: Choices) -> None:
    """There is always one: a player's own piece may be moved, even back from the start."""
    if rules.housed:
        _list_with_house(rules, board, hand, choices)
    else:
        _list_halves(rules, board, hand, hand.size, targets(board, board.seat), choices)

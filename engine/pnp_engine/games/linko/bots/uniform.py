"""The `random` bot: every distinct legal move is as likely as any other."""

import numpy as np

from pnp_engine.compiled.chance import Dice, below
from pnp_engine.compiled.jit import count_bits, extra, inline, kernel, lowest_bit
from pnp_engine.games.linko.bots.state import BotState
from pnp_engine.games.linko.compiling import CompiledRules
from pnp_engine.games.linko.conditions import is_forbidden
from pnp_engine.games.linko.legal import (
    cards_for_a_set,
    choices,
    list_plays,
    lone_cards,
    most_jokers_alone,
    open_rules,
)
from pnp_engine.games.linko.moves import (
    FROM_DECK,
    NO_DRAW,
    PASS,
    card_move,
    deck_is_open,
    instead_move,
    place_move,
    set_move,
    size_of,
)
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
    TAKE_BACK,
    WITH_JOKER,
    WITH_TOP,
    Board,
    Pile,
    special_count,
)

# A loop of fixed length costs less than the branch that would end it early.
_USUAL_ROW = 6
_PAST_ALL_RUNS = RUN * RUN
# After this many forbidden plays, it counts the ones that are left.
_MOST_REFUSALS = 40


@inline
def _nth_bit(mask: int, n: int) -> int:
    for skipped in range(_USUAL_ROW - 1):
        mask &= mask - (skipped < n)
    for _ in range(_USUAL_ROW - 1, n):
        mask &= mask - 1
    return lowest_bit(mask)


@inline
def _nth_set(rules: CompiledRules, hand: Pile, with_numbers: int, pick: int) -> int:
    """The nth number card in the hand stands for the set that ends with it, and takes any number of jokers."""
    ways = hand.count[JOKER] + 1
    if pick >= with_numbers:
        return set_move(JOKER, pick - with_numbers + 1, pick - with_numbers + 1)
    nth = int(np.int64(np.uint32(pick) // np.uint32(ways)))
    jokers = pick - nth * ways
    value, before, total = 1, 0, 0
    for lower in range(1, rules.deck.values):
        total += hand.count[lower]
        value += total <= nth
        before = total if total <= nth else before
    return set_move(value, nth - before + 1 + jokers, jokers)


@inline
def _any_plain_play(rules: CompiledRules, hand: Pile, dice: Dice) -> int:
    with_numbers = (hand.size - hand.count[JOKER]) * (hand.count[JOKER] + 1)
    sets = with_numbers + most_jokers_alone(rules, hand)
    # Drawing again keeps the game the same as without `max_set`, until the limit really bites.
    while True:
        pick = below(dice, sets + rules.turn.may_pass)
        move = _nth_set(rules, hand, with_numbers, pick) if pick < sets else PASS
        if size_of(move) <= rules.turn.max_set:
            return move


@kernel
def _nth_run(rules: CompiledRules, hand: Pile, n: int) -> int:
    """For an n past the last, minus how many there are."""
    tops, passed = int(hand.held & NUMBERS), 0
    for length in range(2, RUN):
        tops &= hand.held << length - 1
        if not tops:
            break
        if length >= rules.turn.runs:
            if n - passed < count_bits(tops):
                return set_move(RUN + _nth_bit(tops, n - passed), length, 0)
            passed += count_bits(tops)
    return -passed


@extra
@inline
def _any_play(rules: CompiledRules, board: Board, hand: Pile, bot: BotState) -> int:
    """It draws as `_any_plain_play` does, as long as house rules add and forbid nothing."""
    with_numbers = (hand.size - hand.count[JOKER] - special_count(hand)) * (hand.count[JOKER] + 1)
    no_runs = with_numbers + most_jokers_alone(rules, hand)
    sets = no_runs - (_nth_run(rules, hand, _PAST_ALL_RUNS) if rules.turn.runs else 0)
    added, lone, offered = cards_for_a_set(rules, hand), lone_cards(rules, hand), open_rules(rules, board, bot.facts)
    with_cards = sets * (1 + count_bits(added))
    total, refused = with_cards + count_bits(lone) + count_bits(offered) + rules.turn.may_pass, 0
    while total and refused < _MOST_REFUSALS:
        pick = below(bot.dice, total)
        if pick >= with_cards:
            pick -= with_cards + count_bits(lone)
            if pick < 0:
                return card_move(_nth_bit(lone, pick + count_bits(lone)))
            return instead_move(_nth_bit(offered, pick)) if pick < count_bits(offered) else PASS
        move, kinds = 0, added
        while pick >= sets:
            pick, move, kinds = pick - sets, card_move(lowest_bit(kinds)), kinds & kinds - 1
        move |= _nth_set(rules, hand, with_numbers, pick) if pick < no_runs else _nth_run(rules, hand, pick - no_runs)
        if size_of(move) <= rules.turn.max_set and not is_forbidden(rules, board, bot.facts, move):
            return move
        refused += rules.house.forbidding != 0
    pick = below(bot.dice, list_plays(rules, board, hand, bot.facts, bot.moves[:0], 0))
    list_plays(rules, board, hand, bot.facts, bot.moves[:1], pick)
    return int(bot.moves[0])


@kernel
def _any_pair(board: Board, pick: int) -> int:
    with_top = count_bits(board.row[WITH_TOP].held)
    if pick < with_top:
        return place_move(WITH_TOP, _nth_bit(board.row[WITH_TOP].held, pick))
    return place_move(WITH_JOKER, _nth_bit(board.row[WITH_JOKER].held, pick - with_top))


@inline
def _any_draw(board: Board, dice: Dice) -> int:
    singles = count_bits(board.row[SINGLE].held)
    places = singles + count_bits(board.row[WITH_TOP].held) + count_bits(board.row[WITH_JOKER].held)
    piles = places + deck_is_open(board)
    pick = below(dice, piles + (board.phase == FREE_DRAW))
    if pick < singles:
        return place_move(SINGLE, _nth_bit(board.row[SINGLE].held, pick))
    if pick < places:
        return _any_pair(board, pick - singles)
    return FROM_DECK if pick < piles else NO_DRAW


@inline
def random_move(rules: CompiledRules, board: Board, hand: Pile, bot: BotState, house: bool) -> int:
    if board.phase == PLAY:
        return _any_play(rules, board, hand, bot) if house else _any_plain_play(rules, hand, bot.dice)
    if board.phase == KEEP or board.phase == TAKE_BACK:
        return below(bot.dice, 2)
    if board.phase == DRAW or board.phase == FREE_DRAW:
        return FROM_DECK if house and board.source == DECK_ONLY else _any_draw(board, bot.dice)
    open_moves = choices(rules, board, hand)
    return _nth_bit(open_moves, below(bot.dice, count_bits(open_moves)))

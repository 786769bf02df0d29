"""The `planner` bot: deals the unseen cards many times, and plays `expert`'s best few moves out with `expert`."""

import math
from typing import Annotated

from pnp_engine.compiled.chance import below, seed_dice
from pnp_engine.compiled.jit import count_bits, extra, kernel
from pnp_engine.compiled.stopping import Stoppable, must_stop
from pnp_engine.compiled.structs import F8, I2, I8, Array
from pnp_engine.games.cool_runnings.bots.expert import weigh_as_expert
from pnp_engine.games.cool_runnings.bots.state import BotState, best_choice
from pnp_engine.games.cool_runnings.house_turn import play_on
from pnp_engine.games.cool_runnings.moves import list_moves
from pnp_engine.games.cool_runnings.state import CARD_CODES, OVER, Board, CompiledRules, Hand, Pile, State
from pnp_engine.games.cool_runnings.supply import deal_out, mix

_SHORTLIST = 4
_DEALS = 128
# The share of wins by which a move must beat the one that `expert` ranks above it: few deals flatter some by chance.
_DOUBT = 0.02
# A playout that gets this far has no winner, so that an endless variant does not stall the bot.
_HORIZON = 400


class Lookahead(Stoppable):
    """Room for the games that the planner imagines."""

    copies: Annotated[Array[I2], CARD_CODES]
    unseen: Pile
    deal: State
    game: State
    moves: Annotated[Array[I8], _SHORTLIST]
    wins: Annotated[Array[F8], _SHORTLIST]


@kernel
def _list_unseen(pack: Pile, discards: Pile, hand: Hand, lookahead: Lookahead) -> None:
    """`lookahead.copies` counts the cards in view, and is all zero again afterwards."""
    for at in range(discards.size):
        lookahead.copies[discards.cards[at]] += 1
    for at in range(hand.size):
        lookahead.copies[hand.cards[at]] += 1
    lookahead.unseen.size = 0
    for at in range(pack.size):
        card = pack.cards[at]
        if lookahead.copies[card]:
            lookahead.copies[card] -= 1
        else:
            lookahead.unseen.cards[lookahead.unseen.size] = card
            lookahead.unseen.size += 1


@kernel
def _imagine_deal(board: Board, hand: Hand, bot: BotState, unseen: Pile, deal: State) -> None:
    deal.board = board
    seed = below(bot.dice, 1 << 31)
    seed_dice(deal.card_dice, seed, 0, 0)
    seed_dice(deal.other_dice, seed, 0, 1)
    mix(deal.deck, unseen, deal.card_dice)
    for seat in range(board.players):
        deal.hands[seat] = hand
        if seat != board.seat:
            deal_out(deal.deck, deal.hands[seat], board.hand_size[seat])


@kernel
def _share_won(rules: CompiledRules, game: State, bot: BotState, move: int) -> float:
    board, me = game.board, game.board.seat
    for _ in range(_HORIZON):
        play_on(rules, game, move)
        if board.phase == OVER or not board.racing & board.team[me]:
            break
        list_moves(rules, board, game.hands[board.seat], bot.choices)
        weigh_as_expert(rules, board, game.hands[board.seat], bot)
        move = bot.choices.moves[best_choice(bot)]
    return float(count_bits(board.winners & board.team[me]) / max(count_bits(board.winners), 1))


@extra
@kernel
def planner_move(rules: CompiledRules, board: Board, hand: Hand, bot: BotState, lookahead: Lookahead) -> int:
    weigh_as_expert(rules, board, hand, bot)
    listed = min(bot.choices.size, _SHORTLIST)
    for rank in range(listed):
        at = best_choice(bot)
        lookahead.moves[rank], lookahead.wins[rank], bot.worths[at] = bot.choices.moves[at], 0.0, -math.inf
    _list_unseen(rules.pack, board.discards, hand, lookahead)
    for _ in range(_DEALS):
        if must_stop(lookahead):
            break
        _imagine_deal(board, hand, bot, lookahead.unseen, lookahead.deal)
        for rank in range(listed):
            lookahead.game = lookahead.deal
            lookahead.wins[rank] += _share_won(rules, lookahead.game, bot, lookahead.moves[rank]) - _DOUBT * rank
    best = 0
    for rank in range(listed):
        best = rank if lookahead.wins[rank] > lookahead.wins[best] else best
    return int(lookahead.moves[best])

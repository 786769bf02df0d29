"""The `planner` bot: deals the unseen cards many times, and plays `expert`'s best few moves out with `expert`."""

from typing import Annotated, Any, TypeAlias

from pnp_engine.chance import below, seed_dice
from pnp_engine.cool_runnings.bots.expert import WIN, weigh_as_expert
from pnp_engine.cool_runnings.bots.mind import Mind, best_choice
from pnp_engine.cool_runnings.moves import list_moves
from pnp_engine.cool_runnings.state import CARD_CODES, OVER, PILE, STATE, Hand, Laws, Pile, State, Table
from pnp_engine.cool_runnings.supply import deal_out, mix
from pnp_engine.cool_runnings.turn import apply
from pnp_engine.jit import count_bits, kernel, record

_SHORTLIST = 4
_DEALS = 128
# The share of wins by which a move must beat the one that `expert` ranks above it: few deals flatter some by chance.
_DOUBT = 0.02
# A playout that gets this far has no winner, so that an endless variant does not stall the bot.
_HORIZON = 400

IMAGINATION = record(
    copies=("i2", CARD_CODES), unseen=PILE, deal=STATE, game=STATE, moves=("i8", _SHORTLIST), wins=("f8", _SHORTLIST)
)
Imagination: TypeAlias = Annotated[Any, IMAGINATION]


@kernel
def _list_unseen(pack: Pile, discards: Pile, hand: Hand, dream: Imagination) -> None:
    """`dream.copies` counts the cards in view, and is all zero again afterwards."""
    for at in range(discards.size):
        dream.copies[discards.cards[at]] += 1
    for at in range(hand.size):
        dream.copies[hand.cards[at]] += 1
    dream.unseen.size = 0
    for at in range(pack.size):
        card = pack.cards[at]
        if dream.copies[card]:
            dream.copies[card] -= 1
        else:
            dream.unseen.cards[dream.unseen.size] = card
            dream.unseen.size += 1


@kernel
def _imagine_deal(table: Table, hand: Hand, mind: Mind, unseen: Pile, deal: State) -> None:
    deal.table = table
    seed = below(mind.dice, 1 << 31)
    seed_dice(deal.card_dice, seed, 0, 0)
    seed_dice(deal.other_dice, seed, 0, 1)
    mix(deal.deck, unseen, deal.card_dice)
    for seat in range(table.players):
        deal.hands[seat] = hand
        if seat != table.seat:
            deal_out(deal.deck, deal.hands[seat], table.hand_size[seat])


@kernel
def _share_won(laws: Laws, game: State, mind: Mind, move: int) -> float:
    table, me = game.table, game.table.seat
    for _ in range(_HORIZON):
        apply(laws, game, move)
        if table.phase == OVER or not table.racing >> me & 1:
            break
        list_moves(laws, table, game.hands[table.seat], mind.choices)
        weigh_as_expert(laws, table, game.hands[table.seat], mind)
        move = mind.choices.moves[best_choice(mind)]
    return float((table.winners >> me & 1) / max(count_bits(table.winners), 1))


@kernel
def planner_move(laws: Laws, table: Table, hand: Hand, mind: Mind, dream: Imagination) -> int:
    weigh_as_expert(laws, table, hand, mind)
    listed = min(mind.choices.size, _SHORTLIST)
    for rank in range(listed):
        at = best_choice(mind)
        dream.moves[rank], dream.wins[rank], mind.worths[at] = mind.choices.moves[at], 0.0, -2 * WIN
    _list_unseen(laws.pack, table.discards, hand, dream)
    for _ in range(_DEALS):
        _imagine_deal(table, hand, mind, dream.unseen, dream.deal)
        for rank in range(listed):
            dream.game = dream.deal
            dream.wins[rank] += _share_won(laws, dream.game, mind, dream.moves[rank]) - _DOUBT * rank
    best = 0
    for rank in range(listed):
        best = rank if dream.wins[rank] > dream.wins[best] else best
    return int(dream.moves[best])

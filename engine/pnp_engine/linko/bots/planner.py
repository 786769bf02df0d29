"""The `planner` bot: tries `expert`'s best few moves on many deals of the unseen cards, played out by `expert`."""

import math
from typing import Annotated, Any, TypeAlias

from pnp_engine.chance import below, seed_dice
from pnp_engine.jit import kernel, record
from pnp_engine.linko.bots.expert import expert_move
from pnp_engine.linko.bots.mind import SHORTLIST, Mind
from pnp_engine.linko.scoring import winners
from pnp_engine.linko.state import OVER, SLOTS, STATE, Laws, Pile, State, Table, add
from pnp_engine.linko.supply import put_on_deck, shuffle_deck
from pnp_engine.linko.turn import apply
from pnp_engine.outcome import STORY, Story

_MOST_DEALS = 400
# A move drops out once it trails by so much, times the root of the deals played. So the time goes to the close calls.
_HOPELESS = 0.45
# Few deals flatter some move by chance, so `expert`'s opinion counts as so many deals, and its points so much.
_PRIOR_DEALS, _PRIOR_PER_POINT = 60, 0.6
# A playout stops here and is scored as it stands, so that an endless variant does not stall the bot.
_HORIZON = 600

IMAGINATION = record(deal=STATE, game=STATE, story=STORY, moves=("i8", SHORTLIST), totals=("f8", SHORTLIST))
Imagination: TypeAlias = Annotated[Any, IMAGINATION]


@kernel
def _imagine_deal(table: Table, hand: Pile, mind: Mind, deal: State) -> None:
    """A game that fits all that this seat knows."""
    deal.table = table
    deal.table.deck_size = 0
    for value in range(SLOTS):
        put_on_deck(deal, value, table.unseen[value] - hand.count[value] + table.seats[table.seat].known.count[value])
    seed_dice(deal.dice, below(mind.dice, 1 << 31), 0, 0)
    shuffle_deck(deal)
    for seat in range(table.players):
        deal.hands[seat] = hand if seat == table.seat else table.seats[seat].known
        while deal.hands[seat].size < table.seats[seat].hand_size:
            deal.table.deck_size -= 1
            add(deal.hands[seat], deal.deck[deal.table.deck_size], 1)


@kernel
def _play_out(laws: Laws, game: State, mind: Mind, story: Story, move: int) -> float:
    """The deciding seat's win, blended with its margin, which says more in few deals."""
    me = game.table.seat
    for _ in range(_HORIZON):
        apply(laws, game, move)
        if game.table.phase == OVER:
            break
        move = expert_move(laws, game.table, game.hands[game.table.seat], mind, 1)
    won = winners(laws, game, story) >> me & 1
    margin = 1e18
    for seat in range(game.table.players):
        if seat != me:
            margin = min(margin, (story.standing[me] - story.standing[seat]) / mind.unit)
    return float(0.3 * won + 0.5 * margin / (4 + abs(margin)))


@kernel
def _drop_hopeless(dream: Imagination, left: int, lag: float) -> int:
    """Keeps the moves that trail the best by at most `lag`, and returns how many."""
    best, kept = dream.totals[0], 0
    for at in range(left):
        best = max(best, dream.totals[at])
    for at in range(left):
        if dream.totals[at] >= best - lag:
            dream.moves[kept], dream.totals[kept] = dream.moves[at], dream.totals[at]
            kept += 1
    return kept


@kernel
def planner_move(laws: Laws, table: Table, hand: Pile, mind: Mind, dream: Imagination) -> int:
    expert_move(laws, table, hand, mind, SHORTLIST)
    left = int(mind.listed)
    for at in range(left):
        dream.moves[at], dream.totals[at] = mind.moves[at], _PRIOR_PER_POINT * mind.worths[at]
    for deals in range(_MOST_DEALS):
        left = _drop_hopeless(dream, left, _HOPELESS * math.sqrt(deals + _PRIOR_DEALS))
        if left == 1:
            break
        _imagine_deal(table, hand, mind, dream.deal)
        for at in range(left):
            dream.game = dream.deal
            dream.totals[at] += _play_out(laws, dream.game, mind, dream.story, dream.moves[at])
    _drop_hopeless(dream, left, 0.0)
    return int(dream.moves[0])

"""The `planner` bot: tries `expert`'s best few moves on many deals of the unseen cards, played out by `expert`."""

import math
from typing import Annotated

from pnp_engine.compiled.chance import below, seed_dice
from pnp_engine.compiled.jit import extra, kernel
from pnp_engine.compiled.outcome import Standings, side_score
from pnp_engine.compiled.stopping import Stoppable, must_stop
from pnp_engine.compiled.structs import F8, I8, Array
from pnp_engine.games.linko.bots.expert import expert_move
from pnp_engine.games.linko.bots.state import SHORTLIST, BotState
from pnp_engine.games.linko.compiling import CompiledRules
from pnp_engine.games.linko.course import apply
from pnp_engine.games.linko.scoring import winners
from pnp_engine.games.linko.state import GIVE, OVER, SLOTS, Board, Pile, Scoring, State, add
from pnp_engine.games.linko.supply import put_on_deck, shuffle_deck

_MOST_DEALS = 400
# A move drops out once it trails by so much, times the root of the deals played. So the time goes to the close calls.
_HOPELESS = 0.45
# Few deals flatter some move by chance, so `expert`'s opinion counts as this many deals, and its points so much.
_PRIOR_DEALS, _PRIOR_PER_POINT = 60, 0.6
# A playout stops here and is scored as it stands, so that an endless variant does not stall the bot.
_HORIZON = 600


class Lookahead(Stoppable):
    """Room for the games that the planner imagines."""

    deal: State
    game: State
    scoring: Scoring
    standings: Standings
    moves: Annotated[Array[I8], SHORTLIST]
    totals: Annotated[Array[F8], SHORTLIST]


@kernel
def _imagine_deal(board: Board, hand: Pile, bot: BotState, deal: State) -> None:
    """A game that fits all that this seat knows."""
    deal.board = board
    deal.board.deck_size = 0
    for value in range(SLOTS):
        put_on_deck(deal, value, board.unseen[value] - hand.count[value] + board.seats[board.seat].known.count[value])
    seed_dice(deal.dice, below(bot.dice, 1 << 31), 0, 0)
    shuffle_deck(deal)
    for seat in range(board.players):
        deal.hands[seat] = hand if seat == board.seat else board.seats[seat].known
        while deal.hands[seat].size < board.seats[seat].hand_size:
            deal.board.deck_size -= 1
            add(deal.hands[seat], deal.deck[deal.board.deck_size], 1)


@kernel
def _play_out(
    rules: CompiledRules, game: State, bot: BotState, scoring: Scoring, standings: Standings, move: int
) -> float:
    """The deciding side's win, blended with its margin, which says more in few deals."""
    me = game.board.seat
    for _ in range(_HORIZON):
        apply(rules, game, move)
        if game.board.phase == OVER:
            break
        move = expert_move(rules, game.board, game.hands[game.board.seat], bot, 1)
    won = winners(rules, game, scoring, standings) >> me & 1
    margin = 1e18
    own = me % game.board.sides
    for side in range(game.board.sides):
        if side != own:
            margin = min(margin, (side_score(standings, own) - side_score(standings, side)) / bot.unit)
    return float(0.3 * won + 0.5 * margin / (4 + abs(margin)))


@kernel
def _drop_hopeless(lookahead: Lookahead, left: int, lag: float) -> int:
    """Keeps the moves that trail the best by at most `lag`, and returns how many."""
    best, kept = lookahead.totals[0], 0
    for at in range(left):
        best = max(best, lookahead.totals[at])
    for at in range(left):
        if lookahead.totals[at] >= best - lag:
            lookahead.moves[kept], lookahead.totals[kept] = lookahead.moves[at], lookahead.totals[at]
            kept += 1
    return kept


@extra
@kernel
def planner_move(rules: CompiledRules, board: Board, hand: Pile, bot: BotState, lookahead: Lookahead) -> int:
    expert_move(rules, board, hand, bot, SHORTLIST)
    # Until the passed cards have arrived, some lie neither in a hand nor in the deck.
    left = 1 if board.phase == GIVE and not board.turns else int(bot.listed)
    for at in range(left):
        lookahead.moves[at], lookahead.totals[at] = bot.moves[at], _PRIOR_PER_POINT * bot.worths[at]
    for deals in range(_MOST_DEALS):
        left = _drop_hopeless(lookahead, left, _HOPELESS * math.sqrt(deals + _PRIOR_DEALS))
        if left == 1 or must_stop(lookahead):
            break
        _imagine_deal(board, hand, bot, lookahead.deal)
        for at in range(left):
            lookahead.game = lookahead.deal
            lookahead.totals[at] += _play_out(
                rules, lookahead.game, bot, lookahead.scoring, lookahead.standings, lookahead.moves[at]
            )
    _drop_hopeless(lookahead, left, 0.0)
    return int(lookahead.moves[0])

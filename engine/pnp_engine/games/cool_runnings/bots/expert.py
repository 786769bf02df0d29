"""The `expert` bot: says what it cares about for each piece, then weighs what each move does to them."""

from pnp_engine.compiled.jit import inline, kernel
from pnp_engine.games.cool_runnings.bots.house import weigh_extras
from pnp_engine.games.cool_runnings.bots.state import (
    ATTACKING,
    BACKLASH,
    DRAIN,
    HARD_CARD,
    LONG_MOVE,
    TWIN,
    BotState,
)
from pnp_engine.games.cool_runnings.bots.worths import hit_worth, mind_spare_cubes, move_worth, take_stock
from pnp_engine.games.cool_runnings.moves import ATTACK, COUNTER, MOVE, card_of, kind_of, may_counter, target_of
from pnp_engine.games.cool_runnings.state import Board, CompiledRules, Hand, attack_of, steps_of


@inline
def _attack_worth(
    rules: CompiledRules, board: Board, bot: BotState, seat: int, attack: int, held: int, density: float
) -> float:
    harm = bot.harm[attack]
    gain = hit_worth(rules, board, bot, seat, harm)
    if not may_counter(rules, board, seat, board.seat):
        return gain
    expected = density * board.hand_size[seat]
    backlash = (board.exposed >> board.seat & 1) * (bot.cares[seat, BACKLASH] + (held > 1) * bot.cares[seat, TWIN])
    return float(gain + expected * (1 - min(0.4 * expected, 0.5)) * (harm * backlash + bot.cares[seat, DRAIN] - gain))


@kernel
def weigh_as_expert(rules: CompiledRules, board: Board, hand: Hand, bot: BotState) -> None:
    """Gives each of `bot.choices` its worth."""
    take_stock(board, bot)
    if rules.ice.cubes > 1:
        mind_spare_cubes(board, bot)
    me, last_card, cost, held, density = board.seat, -1, 0.0, 0, 0.0
    per_unseen = 1 / max(rules.pack.size - board.discards.size - hand.size, 1)
    for at in range(bot.choices.size):
        move = bot.choices.moves[at]
        kind, card, seat = kind_of(move), card_of(move), target_of(move)
        attack, steps = attack_of(card), steps_of(card)
        if card != last_card:
            last_card, held = card, 0
            for other in range(hand.size):
                held += attack_of(hand.cards[other]) == attack
            density = (board.unseen[attack] - held) * per_unseen
            cost = abs(steps) * bot.per_space * bot.cares[me, LONG_MOVE]
            cost += (held == 1) * bot.harm[attack] * bot.cares[me, HARD_CARD]
        if kind == MOVE:
            bot.worths[at] = cost + move_worth(rules, board, bot, seat, steps)
        elif kind in (ATTACK, COUNTER):
            worth = _attack_worth(rules, board, bot, seat, attack, held, density)
            bot.worths[at] = cost + worth + bot.cares[me, ATTACKING]
        else:
            bot.worths[at] = hit_worth(rules, board, bot, me, bot.harm[board.attack])
    if not rules.plain:
        weigh_extras(rules, board, hand, bot)

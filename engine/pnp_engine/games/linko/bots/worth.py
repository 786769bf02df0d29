"""What the steps of a house rule are worth to the player who decides, in units of what playing a card gains."""

from pnp_engine.compiled.house import ANYONE, CompiledStep
from pnp_engine.compiled.jit import count_bits, inline, kernel, lowest_bit
from pnp_engine.games.linko import steps
from pnp_engine.games.linko.bots.state import BotState
from pnp_engine.games.linko.compiling import CompiledRules
from pnp_engine.games.linko.moves import jokers_of, rank_of, size_of
from pnp_engine.games.linko.scoring import hand_points, open_points, set_points, step_points
from pnp_engine.games.linko.state import JOKER, NUMBERS, RUN, Board, Pile, next_of
from pnp_engine.games.linko.steps import named_seats

TURN = 0.9
# For a card that its owner picks over one that comes by chance.
_CHOSEN = 0.2
_ENDING = 5.0


@kernel
def lead(rules: CompiledRules, board: Board, hand: Pile, bot: BotState) -> float:
    """Points ahead of the best other side. Hidden cards count as average ones."""
    own, best = 0.0, -1e18
    for side in range(board.sides):
        total, seat = 0.0, side
        while seat < board.players:
            known = hand if seat == board.seat else board.seats[seat].known
            hidden = (board.seats[seat].hand_size - known.size) * bot.average_hand_points
            total += open_points(rules, board, seat) + hand_points(rules, known) + hidden
            seat += board.sides
        if board.seats[board.seat].opponents >> side & 1:
            best = max(best, total)
        else:
            own = total
    return float((own - best) / bot.unit)


@inline
def shortness(hand_size: int) -> float:
    return 3 / (2 + max(hand_size, 1))


@kernel
def _lateness(board: Board) -> float:
    """From near 0 at the deal to 1 at the end."""
    late = 2 * board.players / (2 * board.players + board.deck_size + board.places)
    for seat in range(board.players):
        late = max(late, shortness(board.seats[seat].hand_size))
    return late


@inline
def liking(board: Board, bot: BotState, effect: int) -> float:
    late = bot.likings.late[effect]
    return float(bot.likings.always[effect] + (late * _lateness(board) if late else 0.0))


@kernel
def _held_card(board: Board, bot: BotState) -> float:
    """One more card in a hand will score if there is time to play it, and else counts against it."""
    late = _lateness(board)
    return float(bot.average_played * (1 - late) * 0.6 + bot.average_hand_points / bot.unit * late * 1.2)


@inline
def _stake(board: Board, seat: int) -> float:
    """How much a seat's gain is the deciding player's."""
    return -1 / (board.sides - 1) if board.seats[board.seat].opponents >> seat & 1 else 1.0


@inline
def _tidiness(hand: Pile) -> float:
    """What a hand that has been built up is worth over as many unknown cards."""
    return hand.count[JOKER] * 0.6 + 0.15 * (hand.size - count_bits(hand.held)) - 0.05 * hand.size


@kernel
def _strength(board: Board, hand: Pile, bot: BotState) -> float:
    """Above 0 for a hand that does well under the present order of the numbers."""
    total, rest = 0.0, int(hand.held & NUMBERS)
    while rest:
        total += (bot.power[board.order + lowest_bit(rest)] - 0.45) * hand.count[lowest_bit(rest)]
        rest &= rest - 1
    return total


@kernel
def worth_at(
    rules: CompiledRules, board: Board, hand: Pile, bot: BotState, step: CompiledStep, cards: int, seat: int
) -> float:
    """Of a step, for one of those whom it names. `cards` is the owner's set."""
    verb, theirs, stake = step.verb, board.seats[seat], _stake(board, seat)
    if verb == steps.DO_SCORE:
        return stake * step_points(step, size_of(cards), jokers_of(cards)) / bot.unit
    if verb == steps.DO_SKIP:
        return -stake * TURN * (1 - (board.course.skips >> seat & 1))
    if verb == steps.DO_DROP:
        return -stake * (theirs.top.rank > 0) * set_points(rules, theirs.top) / bot.unit
    if verb == steps.DO_AGAIN:
        return TURN * (not board.course.again)
    if verb == steps.DO_EXCHANGE:
        return 2 * _CHOSEN * (board.places > 0)
    if verb == steps.DO_INVERT:
        return -0.3 * _strength(board, hand, bot)
    if verb == steps.DO_END:
        return _ENDING if lead(rules, board, hand, bot) > 0 else -_ENDING
    if verb == steps.DO_PROTECT or verb == steps.DO_BLOCK:
        at_stake = size_of(cards) * bot.gain[rank_of(cards) % RUN] * 0.6 + jokers_of(cards) * 0.4
        # A small, weak set is bait: losing it brings a pick from the row.
        danger = bot.danger[board.order + rank_of(cards)] / max(size_of(cards) - 1, 1)
        return float((at_stake - 0.7) * (danger if verb == steps.DO_PROTECT else not board.course.blocked))
    if verb == steps.DO_REVERSE or verb == steps.DO_REFRESH:
        return 0.0
    card = _held_card(board, bot)
    if verb == steps.DO_DRAW:
        return stake * step.amount * (card + _CHOSEN * (board.places > 0))
    if verb == steps.DO_DISCARD:
        return stake * min(step.amount, max(theirs.hand_size - 1, 0)) * (_CHOSEN - card)
    if verb == steps.DO_GIVE:
        return min(step.amount, max(hand.size - 1, 0)) * (_CHOSEN - card + stake * (card - _CHOSEN))
    if verb == steps.DO_TAKE:
        return min(step.amount, max(theirs.hand_size - 1, 0)) * (card - stake * (card + _CHOSEN))
    # A swap, or a rotation, in which the hand that comes is that of the seat before.
    while verb == steps.DO_ROTATE and next_of(board, seat) != board.seat:
        seat = next_of(board, seat)
    more = board.seats[seat].hand_size - board.seats[board.seat].hand_size
    return more * card * (1 - _stake(board, seat)) - _tidiness(hand) + 0.6 * board.seats[seat].known.count[JOKER]


@kernel
def step_worth(
    rules: CompiledRules, board: Board, hand: Pile, bot: BotState, step: CompiledStep, cards: int, rival: int
) -> float:
    total, best, seats = 0.0, -1e18, named_seats(board, step, board.seat, rival)
    while seats:
        worth = worth_at(rules, board, hand, bot, step, cards, lowest_bit(seats))
        total, best = total + worth, max(best, worth)
        seats &= seats - 1
    return best if step.who == ANYONE else total


@kernel
def effects_worth(
    rules: CompiledRules, board: Board, hand: Pile, bot: BotState, effects: int, cards: int, rival: int
) -> float:
    """Of a mask of rules and special cards."""
    total = 0.0
    while effects:
        effect = rules.house.effects[lowest_bit(effects)]
        total += liking(board, bot, lowest_bit(effects))
        effects &= effects - 1
        for at in range(effect.step_count):
            worth = step_worth(rules, board, hand, bot, effect.steps[at], cards, rival)
            total += max(worth, 0.0) if effect.steps[at].may else worth
    return total

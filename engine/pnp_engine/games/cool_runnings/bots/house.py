"""What house rules, special cards and the odd tracks are worth to `expert`. A step is valued by what it does."""

from pnp_engine.compiled.house import ANYONE, CompiledStep
from pnp_engine.compiled.jit import inline, kernel, lowest_bit
from pnp_engine.core.house.vocabulary import MAX_RULES
from pnp_engine.games.cool_runnings.bots.state import HARM, STEP, BotState
from pnp_engine.games.cool_runnings.bots.worths import WIN, firm_care, hit_worth, leaning, move_worth
from pnp_engine.games.cool_runnings.firing import rules_holding, subjects
from pnp_engine.games.cool_runnings.moves import (
    ATTACK,
    CHOOSE,
    COUNTER,
    INSTEAD,
    MAY,
    MOVE,
    PASS,
    REPLY,
    SPECIAL,
    TAKE,
    card_of,
    is_idle,
    kind_of,
    target_of,
)
from pnp_engine.games.cool_runnings.options import Occupied
from pnp_engine.games.cool_runnings.state import (
    FIRST_SPECIAL,
    HOT,
    NOBODY,
    Board,
    CompiledRules,
    Hand,
    are_allies,
    attack_of,
    left_of,
    special_of,
    steps_of,
)
from pnp_engine.games.cool_runnings.steps import frozen
from pnp_engine.games.cool_runnings.track import destination, is_stuck, survey
from pnp_engine.games.cool_runnings.words import (
    AT_COUNTER,
    AT_HIT,
    AT_LAND,
    AT_MOVE,
    AT_THREAT,
    DO_AGAIN,
    DO_BLOCK,
    DO_DISCARD,
    DO_DRAW,
    DO_FREEZE,
    DO_GIVE,
    DO_MELT,
    DO_MOVE,
    DO_ROTATE,
    DO_SKIP,
    DO_SUFFER,
    DO_SWAP,
    DO_TAKE,
    DO_TRADE_CUBES,
    DO_TRADE_PLACES,
)

# In the units of `BotState.cares`: a turn, a full hand, and the place in a hand that a special card takes up.
_TURN, _HAND, _ROOM = 1.5, 1.0, 0.2
# A free action must gain this much, or `expert` would repeat it for ever.
_DITHERING = 0.3
# A card that answers a threat is kept for a hit that is worth it.
_RESERVE = 0.5


@inline
def _hand_worth(rules: CompiledRules, board: Board, seat: int, change: int) -> float:
    """Each further card counts for less, and the mover's lost cards come back with the refill."""
    full, held = rules.setup.hand, board.hand_size[seat]
    least = full if seat == board.mover else 0
    before, after = max(held, least), max(held + change, least)
    return float(2 * _HAND * leaning(board, seat) * (after / (after + full) - before / (before + full)))


@inline
def _handing_worth(rules: CompiledRules, board: Board, giver: int, taker: int, count: int) -> float:
    return _hand_worth(rules, board, giver, -count) + _hand_worth(rules, board, taker, count)


@kernel
def _track_worth(rules: CompiledRules, board: Board, bot: BotState, seat: int, steps: int) -> float:
    """What `move_worth` misses on an odd track: a piece that is bumped, and lava under one that cannot move."""
    start, goal = board.position[seat], destination(rules, board, seat, steps)
    if is_stuck(rules, board, seat, start, steps):
        return -hit_worth(rules, board, bot, seat, 1.0) if board.track[start].ground == HOT else 0.0
    for other in range(board.players * (rules.track.occupied == Occupied.BUMP)):
        if other != seat and board.position[other] == goal:
            return float(-goal * bot.per_space * firm_care(board, bot, other, STEP))
    return 0.0


@kernel
def _cards_worth(rules: CompiledRules, board: Board, step: CompiledStep, owner: int, seat: int) -> float:
    if step.verb == DO_DRAW:
        return _hand_worth(rules, board, seat, step.amount)
    if step.verb == DO_DISCARD:
        return _hand_worth(rules, board, seat, -step.amount)
    if step.verb == DO_GIVE:
        return _handing_worth(rules, board, owner, seat, min(step.amount, board.hand_size[owner]))
    if step.verb == DO_TAKE:
        return _handing_worth(rules, board, seat, owner, min(step.amount, board.hand_size[seat]))
    if step.verb == DO_SWAP:
        return _handing_worth(rules, board, seat, owner, board.hand_size[seat] - board.hand_size[owner])
    worth = 0.0
    for giver in range(board.players * (step.verb == DO_ROTATE)):
        if board.racing >> giver & 1:
            taker = left_of(board, giver)
            worth += _hand_worth(rules, board, taker, board.hand_size[giver] - board.hand_size[taker])
    return worth


@inline
def _freezing_worth(rules: CompiledRules, board: Board, bot: BotState, seat: int, tokens: int) -> float:
    """Undoing an average hit is worth a turn. By its own fear of hits, `expert` would rest for ever."""
    gain = frozen(rules, board, seat, tokens)
    saves = seat == board.mover and board.ice[seat] <= rules.dry.loss < board.ice[seat] + gain
    # Merely making up for this turn's loss gets nowhere.
    net = gain - 0.9 * min(gain, rules.dry.loss) * (seat == board.mover)
    return float(_TURN * leaning(board, seat) * (net * bot.per_ice + 2 * saves))


@kernel
def _worth_for(rules: CompiledRules, board: Board, bot: BotState, step: CompiledStep, owner: int, seat: int) -> float:
    """Of a step that is carried out for one seat."""
    if step.verb == DO_MOVE:
        if not step.amount:
            return 0.0
        return move_worth(rules, board, bot, seat, step.amount) + _track_worth(rules, board, bot, seat, step.amount)
    if step.verb == DO_SUFFER:
        return hit_worth(rules, board, bot, seat, bot.harm[step.ending - 1])
    if step.verb == DO_MELT:
        return rules.ice.dry * hit_worth(rules, board, bot, seat, step.amount * bot.per_ice)
    if step.verb == DO_FREEZE:
        return rules.ice.dry * _freezing_worth(rules, board, bot, seat, step.amount)
    if step.verb == DO_BLOCK:
        return 0.0 if board.house.blocked else -hit_worth(rules, board, bot, seat, bot.harm[board.attack])
    if step.verb == DO_SKIP:
        return 0.0 if board.house.skipping >> seat & 1 else -_TURN * leaning(board, seat)
    if step.verb == DO_AGAIN:
        return 0.0 if board.house.extra >> seat & 1 else _TURN * leaning(board, seat)
    if step.verb == DO_TRADE_PLACES:
        gain = (board.position[seat] - board.position[owner]) * bot.per_space
        return gain * (firm_care(board, bot, owner, STEP) - firm_care(board, bot, seat, STEP))
    if step.verb == DO_TRADE_CUBES:
        loss = (board.ice[owner] - board.ice[seat]) * bot.per_ice
        return loss * (firm_care(board, bot, owner, HARM) - firm_care(board, bot, seat, HARM))
    return _cards_worth(rules, board, step, owner, seat)


@kernel
def _step_worth(rules: CompiledRules, board: Board, bot: BotState, step: CompiledStep, owner: int, rival: int) -> float:
    """If it is carried out. An opponent is taken to choose what is worst for the bot."""
    sign = 1.0 if are_allies(board, board.seat, owner) else -1.0
    seats, total, best = subjects(board, step.who, owner, rival), 0.0, -2 * WIN
    while seats:
        worth = _worth_for(rules, board, bot, step, owner, lowest_bit(seats))
        total, best = total + worth, max(best, sign * worth)
        seats &= seats - 1
    return sign * best if step.who == ANYONE else total


@inline
def _liking(board: Board, bot: BotState, effect: int) -> float:
    progress = board.queue[board.players - 1] / board.finish
    return float(bot.likings.always[effect] + bot.likings.late[effect] * progress)


@kernel
def _effects_worth(
    rules: CompiledRules, board: Board, bot: BotState, effects: int, owner: int, rival: int, again: float
) -> float:
    """Of a mask of places in `CompiledHouse.effects`. An extra turn counts `again` times its usual worth."""
    total, has_blocked = 0.0, False
    while effects:
        effect = rules.house.effects[lowest_bit(effects)]
        total += _liking(board, bot, lowest_bit(effects)) * leaning(board, owner)
        effects &= effects - 1
        for at in range(effect.step_count):
            step = effect.steps[at]
            worth = _step_worth(rules, board, bot, step, owner, rival)
            worth *= again if step.verb == DO_AGAIN else 0.0 if step.verb == DO_BLOCK and has_blocked else 1.0
            has_blocked |= step.verb == DO_BLOCK
            total += worth if not step.may or (worth > 0) == are_allies(board, board.seat, owner) else 0.0
    return total


@kernel
def _event_worth(rules: CompiledRules, bot: BotState, event: int, owner: int, rival: int) -> float:
    board = bot.imagined
    return _effects_worth(rules, board, bot, rules_holding(rules, board, event, owner, rival), owner, rival, 1.0)


@kernel
def _rules_worth(rules: CompiledRules, board: Board, bot: BotState, move: int) -> float:
    """Of the rules that an ordinary card would fire. It is exactly 0 if none would."""
    after, me, card, seat = bot.imagined, board.seat, card_of(move), target_of(move)
    after.house.card, after.house.blocked, after.attack, worth = card, False, attack_of(card), 0.0
    if kind_of(move) != MOVE:
        if kind_of(move) == COUNTER:
            worth = _event_worth(rules, bot, AT_COUNTER, me, board.attacker)
        return worth + _event_worth(rules, bot, AT_THREAT, seat, me) + _event_worth(rules, bot, AT_HIT, me, seat)
    start, goal = board.position[seat], destination(rules, board, seat, steps_of(card))
    if goal == board.finish or not rules.house.rules_at[AT_LAND] | rules.house.rules_at[AT_MOVE]:
        return 0.0
    after.position[seat] = goal
    survey(after)
    if (start or steps_of(card) > 0) and not is_stuck(rules, board, seat, start, steps_of(card)):
        worth = _event_worth(rules, bot, AT_LAND, seat, NOBODY)
    worth += _event_worth(rules, bot, AT_MOVE, me, seat)
    after.position[seat] = start
    survey(after)
    return worth


@inline
def _keeping_worth(rules: CompiledRules, board: Board, bot: BotState, card: int) -> float:
    if card < FIRST_SPECIAL:
        return float(max(abs(steps_of(card)) * bot.per_space, bot.harm[attack_of(card)]))
    if is_idle(rules, card):
        return _TURN * (rules.house.effects[MAX_RULES + special_of(card)].step_count > 0)
    return _effects_worth(rules, board, bot, 1 << MAX_RULES + special_of(card), board.seat, NOBODY, 1.0)


@kernel
def house_worth(rules: CompiledRules, board: Board, bot: BotState, move: int, turn: float) -> float:
    """Of a decision that only house rules bring. `turn` is what the best ordinary card would gain."""
    me, kind, card, agenda = board.seat, kind_of(move), card_of(move), board.house.agenda
    again = (min(turn, 2 * _TURN) - _DITHERING) / _TURN
    if kind == INSTEAD:
        return _effects_worth(rules, board, bot, 1 << card, me, NOBODY, again)
    if kind == SPECIAL:
        effects = 0 if is_idle(rules, card) else 1 << MAX_RULES + special_of(card)
        return _ROOM + _effects_worth(rules, board, bot, effects, me, NOBODY, again)
    if kind == REPLY:
        return _effects_worth(rules, board, bot, 1 << MAX_RULES + special_of(card), me, board.attacker, 1.0)
    if kind == MAY:
        return card * (
            _step_worth(rules, board, bot, agenda.step, me, agenda.rival) + _liking(board, bot, agenda.effect)
        )
    if kind == CHOOSE:
        return _worth_for(rules, board, bot, agenda.step, me, target_of(move))
    return -_keeping_worth(rules, board, bot, card)


@kernel
def _plain_gain(rules: CompiledRules, board: Board, bot: BotState, move: int, with_rules: bool) -> float:
    """What an ordinary card does, without the cost of spending it."""
    seat, card = target_of(move), card_of(move)
    gain = _rules_worth(rules, board, bot, move) if with_rules else 0.0
    if kind_of(move) != MOVE:
        return gain + hit_worth(rules, board, bot, seat, bot.harm[attack_of(card)])
    return (
        gain
        + move_worth(rules, board, bot, seat, steps_of(card))
        + _track_worth(rules, board, bot, seat, steps_of(card))
    )


@kernel
def weigh_extras(rules: CompiledRules, board: Board, hand: Hand, bot: BotState) -> None:
    """Completes `bot.worths`. The decisions that only house rules bring are listed last."""
    at_cards = rules.house.rules_at[AT_LAND] | rules.house.rules_at[AT_MOVE] | rules.house.rules_at[AT_COUNTER]
    at_cards |= rules.house.rules_at[AT_THREAT] | rules.house.rules_at[AT_HIT]
    if at_cards:
        bot.imagined = board
        bot.imagined.hand_size[board.seat] = hand.size - 1
    best, gain, offset = -1, 0.0, 0.0
    for at in range(bot.choices.size):
        move = bot.choices.moves[at]
        kind = kind_of(move)
        if kind in (MOVE, ATTACK, COUNTER):
            if kind == MOVE and rules.odd_track:
                bot.worths[at] += _track_worth(rules, board, bot, target_of(move), steps_of(card_of(move)))
            if at_cards:
                bot.worths[at] += _rules_worth(rules, board, bot, move)
            best = at if best < 0 or bot.worths[at] > bot.worths[best] else best
        elif kind == TAKE:
            best, offset = -1, bot.worths[at] - _RESERVE
        elif kind == PASS:
            bot.worths[at] = 0.0
        else:
            if best >= 0:
                # The tuned worths only rank cards against each other, so a step is set against what the best one does.
                gain = max(_plain_gain(rules, board, bot, bot.choices.moves[best], at_cards != 0), _TURN / 2)
                best, offset = -1, bot.worths[best] - gain
            bot.worths[at] = offset + house_worth(rules, board, bot, move, gain)

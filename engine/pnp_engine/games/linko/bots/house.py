"""How the thinking bots meet house rules. Where none has a say, each plays just as it does without them."""

from pnp_engine.compiled.house import is_busy
from pnp_engine.compiled.jit import inline, kernel, lowest_bit
from pnp_engine.core.house.vocabulary import MAX_RULES
from pnp_engine.games.linko.bots.state import STALL, BotState, offer
from pnp_engine.games.linko.bots.worth import TURN, effects_worth, liking, step_worth, worth_at
from pnp_engine.games.linko.compiling import AT_MISS, AT_PLAY, AT_SCORING_SET, AT_SNATCH, AT_THREAT, CompiledRules
from pnp_engine.games.linko.conditions import firing, is_forbidden, read_rival
from pnp_engine.games.linko.legal import cards_for_a_set, choices, lone_cards, next_set, open_rules
from pnp_engine.games.linko.moves import (
    NO_ANSWER,
    PASS,
    beaten_seats,
    card_move,
    card_of,
    instead_move,
    jokers_of,
    move_of,
    rank_of,
    set_move,
    size_of,
)
from pnp_engine.games.linko.scoring import open_points, set_points
from pnp_engine.games.linko.state import ANSWER, CHOOSE, JOKER, MAY, RUN, SNATCH, SPECIAL, Board, Pile

# What one unit of worth counts among `expert`'s weights.
_SCALE = 2.0
# A special card that stays in the hand costs a point, or a turn to be rid of. That presses as the hand runs down.
_RIDDANCE = 2.0
_STALLING = 100.0


@inline
def _card_worth(
    rules: CompiledRules, board: Board, hand: Pile, bot: BotState, kind: int, cards: int, rival: int
) -> float:
    left = hand.size - size_of(cards)
    return effects_worth(rules, board, hand, bot, 1 << MAX_RULES + kind, cards, rival) + _RIDDANCE / max(left, 1) - 0.2


@kernel
def _rules_worth(rules: CompiledRules, board: Board, hand: Pile, bot: BotState, move: int) -> float:
    """Of the rules that a set would fire."""
    me, facts, rules_at = int(board.seat), bot.facts, rules.house.rules_at
    used = board.agenda.used[me]
    fired = firing(rules, board, facts, AT_PLAY, used, me, move, move)
    fired |= firing(rules, board, facts, AT_SCORING_SET, 0, me, move, move)
    worth = 0.0
    if rules_at[AT_SNATCH] | rules_at[AT_MISS]:
        beaten = beaten_seats(rules, board, me, move)
        fired |= 0 if beaten else firing(rules, board, facts, AT_MISS, used, me, move, move)
        while beaten and rules_at[AT_SNATCH]:
            rival = lowest_bit(beaten)
            beaten &= beaten - 1
            read_rival(rules, board, facts, AT_SNATCH, rival, move_of(board.seats[rival].top))
            won = firing(rules, board, facts, AT_SNATCH, used, me, move, move)
            worth += effects_worth(rules, board, hand, bot, won, move, rival)
    return worth + effects_worth(rules, board, hand, bot, fired, move, -1) if fired else worth


@kernel
def offer_play(rules: CompiledRules, board: Board, hand: Pile, bot: BotState, move: int, worth: float) -> None:
    """A set, with or without a card, unless it is forbidden. `worth` is what it has without house rules."""
    if not is_forbidden(rules, board, bot.facts, move):
        more = _rules_worth(rules, board, hand, bot, move)
        if card_of(move) >= 0:
            more += _card_worth(rules, board, hand, bot, card_of(move), move, -1)
        offer(bot, move, worth + _SCALE * more)


@kernel
def offer_set(
    rules: CompiledRules, board: Board, hand: Pile, bot: BotState, move: int, worth: float, with_card: float
) -> None:
    """A set by itself, and with each card that could be added."""
    offer_play(rules, board, hand, bot, move, worth)
    kinds = cards_for_a_set(rules, hand)
    while kinds:
        offer_play(rules, board, hand, bot, move | card_move(lowest_bit(kinds)), with_card)
        kinds &= kinds - 1


@kernel
def _run_worth(rules: CompiledRules, board: Board, hand: Pile, move: int) -> float:
    """Over the best set: a run sheds single cards, and is bad for the groups that it breaks."""
    highest, worth = rank_of(move) - RUN, -2.0 + 1.5 * (beaten_seats(rules, board, board.seat, move) != 0)
    for value in range(highest - size_of(move) + 1, highest + 1):
        worth += 1.0 if hand.count[value] == 1 else -0.3
    return worth + _STALLING * (size_of(move) == hand.size)


@kernel
def offer_other_plays(rules: CompiledRules, board: Board, hand: Pile, bot: BotState, passing: float) -> None:
    """Comes after a bot's own sets: runs, any set if its own are forbidden, and what can be done in place of a set."""
    move = PASS if bot.listed else next_set(rules, hand, PASS)
    while move != PASS and rank_of(move) < RUN:
        whole = size_of(move) - jokers_of(move) == hand.count[rank_of(move)]
        worth = whole - jokers_of(move) - bot.power[board.order + rank_of(move)]
        offer_set(rules, board, hand, bot, move, worth, worth)
        move = next_set(rules, hand, move)
    best = bot.worths[0] if bot.listed else 0.0
    move = next_set(rules, hand, set_move(RUN, 0, 0))
    while move != PASS:
        worth = best + _run_worth(rules, board, hand, move)
        offer_set(rules, board, hand, bot, move, worth, worth)
        move = next_set(rules, hand, move)
    kinds, offered = lone_cards(rules, hand), open_rules(rules, board, bot.facts)
    while kinds:
        kind = lowest_bit(kinds)
        kinds &= kinds - 1
        idle = rules.house.cards_at[AT_THREAT] >> kind & 1
        worth = 0.0 if idle else _card_worth(rules, board, hand, bot, kind, PASS, -1)
        offer(bot, card_move(kind), best + _SCALE * (worth - TURN / 2))
    while offered:
        rule = lowest_bit(offered)
        offered &= offered - 1
        worth = effects_worth(rules, board, hand, bot, 1 << rule, PASS, -1) - TURN + _STALLING * (bot.kind == STALL)
        offer(bot, instead_move(rule), best + _SCALE * worth)
    if rules.turn.may_pass or not bot.listed:
        offer(bot, PASS, passing)


@kernel
def adapted_play(rules: CompiledRules, board: Board, hand: Pile, bot: BotState, move: int) -> int:
    """The play of a bot that goes by habit, after a look at the house rules."""
    if move == PASS:
        return PASS
    bot.wanted, bot.listed = 1, 0
    if size_of(move):
        offer_set(rules, board, hand, bot, move, 0.0, 0.0)
    offer_other_plays(rules, board, hand, bot, -1e18)
    return int(bot.moves[0])


@kernel
def _choice_worth(rules: CompiledRules, board: Board, hand: Pile, bot: BotState, choice: int) -> float:
    agenda, course, phase = board.agenda, board.course, board.phase
    own = move_of(board.seats[board.seat].top) if course.set_size or phase == ANSWER else PASS
    if phase == MAY:
        worth = step_worth(rules, board, hand, bot, agenda.step, own, agenda.rival)
        return choice * (worth + liking(board, bot, agenda.effect) + 0.01)
    if phase == CHOOSE:
        # Among equals, the one who seems to lead.
        leading = 0.001 * (open_points(rules, board, choice) / bot.unit - 0.5 * board.seats[choice].hand_size)
        if is_busy(agenda):
            return worth_at(rules, board, hand, bot, agenda.step, own, choice) + leading
        top = board.seats[choice].top
        return set_points(rules, top) / bot.unit + top.jokers + (hand.count[top.value] > 0) + leading
    if phase == SNATCH:
        # A set that goes back to its owner for ever would be the only harm.
        return choice * (-1.0 if board.returns > 12 or bot.costly else 1.0)
    if phase == ANSWER:
        return 0.0 if choice == NO_ANSWER else _card_worth(rules, board, hand, bot, choice - SPECIAL, own, board.mover)
    # A card to part with.
    if choice >= JOKER:
        return -10.0 if choice == JOKER else -2.5
    return -hand.count[choice] - bot.power[board.order + choice]


@kernel
def offer_choices(rules: CompiledRules, board: Board, hand: Pile, bot: BotState) -> None:
    """For the decisions that only house rules and the newer options ask for."""
    rest = choices(rules, board, hand)
    while rest:
        offer(bot, lowest_bit(rest), _choice_worth(rules, board, hand, bot, lowest_bit(rest)))
        rest &= rest - 1

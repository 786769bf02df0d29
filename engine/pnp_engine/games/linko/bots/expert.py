"""The `expert` bot: each move gets a weighted sum of features, with no search. `tuning.py` finds the weights.

Where chance decides a condition, a feature is multiplied by it: that costs less than a branch that is often misguessed.
"""

from pnp_engine.compiled.jit import count_bits, inline, kernel, lowest_bit
from pnp_engine.compiled.vectors import mix_rows
from pnp_engine.core.options import MAX_CARDS
from pnp_engine.games.linko.bots.house import offer_choices, offer_other_plays, offer_set
from pnp_engine.games.linko.bots.state import FEATURE_COUNT, THREAT_SIZES, BotState, F, offer, open_shortlist
from pnp_engine.games.linko.bots.worth import lead, shortness
from pnp_engine.games.linko.compiling import CompiledRules
from pnp_engine.games.linko.legal import most_jokers_alone
from pnp_engine.games.linko.moves import (
    FROM_DECK,
    NO_DRAW,
    PASS,
    beaten_groups,
    beats,
    deck_is_open,
    exposed_rank,
    place_move,
    reach,
    set_move,
)
from pnp_engine.games.linko.options import Unkept, Victims
from pnp_engine.games.linko.state import (
    DECK_ONLY,
    FREE_DRAW,
    GHOST,
    JOKER,
    KEEP,
    MAY,
    NUMBERS,
    PLAY,
    SINGLE,
    SPECIAL,
    TAKE_BACK,
    WITH_JOKER,
    Board,
    Pile,
    Set,
    next_of,
)
from pnp_engine.games.linko.supply import partner

_SURE_WIN = 1000.0
_RESHUFFLE_IN_SIGHT = 10
# After this many sets have gone back to their owners in a row, it breaks the circle, as a person would.
_PATIENCE = 12


@inline
def _gain(bot: BotState, cards: Set) -> float:
    return float(bot.gain[cards.value] * (cards.size - cards.jokers) + bot.gain[JOKER] * cards.jokers)


@inline
def _row_jokers(board: Board) -> int:
    return int(board.row[SINGLE].count[JOKER] + board.row[WITH_JOKER].size)


@inline
def _weigh_situation(rules: CompiledRules, board: Board, hand: Pile, bot: BotState) -> None:
    supply = board.deck_size + board.places
    if rules.deck.reshuffle and board.deck_size < _RESHUFFLE_IN_SIGHT:
        supply += board.discards.size
    two_rounds = board.players * (4 if rules.turn.free_draw else 2)
    supply_is_low, shortest = two_rounds / (two_rounds + supply), MAX_CARDS
    for seat in range(board.players):
        shortest = min(shortest, board.seats[seat].hand_size + MAX_CARDS * (seat == board.seat))
    nearly_played = 2 / (1 + max(count_bits(hand.held & NUMBERS), 1))
    few = 1 / reach(rules, board)
    situation = (1, shortness(shortest), nearly_played, few, supply_is_low, bot.costly, bot.capped)
    mix_rows(bot.now, bot.weights, FEATURE_COUNT, situation)


@inline
def _tops(board: Board) -> int:
    """A mask of the values on top of the other players' stacks."""
    values = 0
    for seat in range(board.players):
        values |= (seat != board.seat) << board.seats[seat].top.value
    return values


@inline
def _note_threats(rules: CompiledRules, board: Board, bot: BotState) -> None:
    """For each size, the values of which someone who could snatch from us is known to hold such a set."""
    for size in range(len(bot.threats)):
        bot.threats[size] = 0
    for seat in range(board.players):
        if board.seats[seat].opponents >> board.seat & 1 and (
            rules.snatch.victims != Victims.LEFT or next_of(board, seat) == board.seat
        ):
            known = board.seats[seat].known
            rest = int(known.held & (1 << SPECIAL) - 1)
            while rest:
                value = lowest_bit(rest)
                size = known.count[value] + (value != JOKER) * known.count[JOKER]
                bot.threats[min(size, THREAT_SIZES)] |= 1 << value
                rest &= rest - 1
    for size in range(THREAT_SIZES, 0, -1):
        bot.threats[size - 1] |= bot.threats[size]


@inline
def _note_targets(rules: CompiledRules, board: Board, hand: Pile, bot: BotState) -> None:
    now, seat = bot.now, int(board.seat)
    always = now[F.snatches] + now[F.snatched_opens_row] * min(_row_jokers(board), 1)
    for at in range(reach(rules, board)):
        seat = next_of(board, seat)
        target, top = bot.targets[at], board.seats[seat].top
        gain = _gain(bot, top)
        target.rank, target.size, target.value = exposed_rank(board, board.seat, seat), top.size, top.value
        target.worth = always + now[F.snatched_points] * gain + now[F.snatched_jokers] * top.jokers
        target.worth += now[F.snatched_from_short_hand] * shortness(board.seats[seat].hand_size)
        target.matching = (now[F.snatched_matches] + now[F.snatched_matching_cards] * gain) * (
            hand.held >> top.value & 1
        )


@inline
def _snatch_worth(rules: CompiledRules, board: Board, hand: Pile, bot: BotState, value: int, size: int) -> float:
    now, worth = bot.now, 0.0
    for at in range(reach(rules, board)):
        target = bot.targets[at]
        is_beaten = beats(rules, board, value, size, target.rank, target.size)
        worth += is_beaten * (target.worth + (target.value != value) * target.matching)
    if board.ghost.size:
        beaten = beaten_groups(rules, board, value, size)
        if beaten & hand.held:
            worth += now[F.snatched_matches] + now[F.snatched_matching_cards] * size
        elif beaten:
            worth += now[F.snatched_group]
    return float(worth)


@inline
def _offer_set_as(
    rules: CompiledRules, board: Board, hand: Pile, bot: BotState, move: int, worth: float, with_card: float
) -> None:
    if rules.plain:
        offer(bot, move, worth)
    else:
        offer_set(rules, board, hand, bot, move, worth, with_card)


@inline
def _offer_set(
    rules: CompiledRules, board: Board, hand: Pile, bot: BotState, value: int, size: int, worth: float
) -> None:
    """A set of this size with as few jokers as will do. `worth` is that of parting with the value at all."""
    now = bot.now
    numbers = min(size, hand.count[value]) * (value != JOKER)
    jokers = size - numbers
    points = bot.gain[value] * numbers + bot.gain[JOKER] * jokers
    move, last = set_move(value, size, jokers), 0.0
    # With one card more it may be the last play too, if that card can be added.
    if (size == hand.size) | ((size + 1 == hand.size) & (hand.held >> SPECIAL != 0)):
        ahead = lead(rules, board, hand, bot) + points + (board.first_out < 0) * rules.score.going_out / bot.unit
        last = _SURE_WIN if ahead > -1e-3 else now[F.out_behind] + points
    if size == hand.size:
        _offer_set_as(rules, board, hand, bot, move, last, last)
        return
    worth += now[F.play_points] * points + now[F.play_jokers] * jokers
    worth += now[F.play_single] * (size == 1) + now[F.play_pair] * (size == 2)
    emptied = numbers == hand.count[value]
    worth += now[F.play_splits_group] * ((value != JOKER) & (not emptied))
    worth += now[F.one_set_left] * (count_bits(hand.held & NUMBERS) - emptied <= 1)
    wanted_from_row = _row_jokers(board) * 2 + count_bits(board.row[SINGLE].held & hand.held & ~(1 << value))
    risk = now[F.risk_single + min(size, 4) - 1] + (now[F.risk_jokers] * jokers + now[F.bait] * wanted_from_row) / size
    worth += risk * bot.danger[board.order + value]
    is_threatened = bot.threats[min(size, THREAT_SIZES)] & bot.beaten_by[board.order + value] != 0
    worth += is_threatened * (now[F.known_threat] + now[F.known_threat_points] * points)
    worth += _snatch_worth(rules, board, hand, bot, value, size)
    _offer_set_as(rules, board, hand, bot, move, worth, last if size + 1 == hand.size else worth)


@inline
def _list_if(is_wanted: bool, bot: BotState, listed: int, value: int, size: int, worth: float) -> int:
    candidate = bot.candidates[listed]
    candidate.value, candidate.size, candidate.worth = value, size, worth
    return listed + is_wanted


@inline
def _list_sizes(
    rules: CompiledRules, board: Board, bot: BotState, listed: int, value: int, whole: int, largest: int, worth: float
) -> int:
    listed = _list_if(True, bot, listed, value, whole, worth)
    listed = _list_if(largest > whole, bot, listed, value, largest, worth)
    listed = _list_if((whole > 1) & (bot.splits | (bot.gain[value] <= 0)), bot, listed, value, 1, worth)
    beaten = rules.beats[board.order + value]
    for at in range(reach(rules, board)):
        rank, size = bot.targets[at].rank, bot.targets[at].size
        listed = _list_if(
            (size != whole) & (size < largest) & (beaten >> rank & 1 != 0), bot, listed, value, size, worth
        )
    return listed


@inline
def _list_candidates(rules: CompiledRules, board: Board, hand: Pile, bot: BotState) -> int:
    """Whole groups, and the other sizes that snatch something. Returns how many."""
    now, tops, rest, listed = bot.now, _tops(board), int(hand.held & NUMBERS), 0
    while rest:
        value = lowest_bit(rest)
        rest &= rest - 1
        whole = min(hand.count[value], rules.turn.max_set)
        largest = min(hand.count[value] + hand.count[JOKER], rules.turn.max_set)
        worth = now[F.play_power] * bot.power[board.order + value]
        worth += now[F.more_in_row] * board.row[SINGLE].count[value] + now[F.more_on_stacks] * (tops >> value & 1)
        worth += now[F.more_unseen] * board.unseen[value] / rules.pack[value]
        listed = _list_sizes(rules, board, bot, listed, value, whole, largest, worth)
    jokers = most_jokers_alone(rules, hand)
    if jokers:
        worth = now[F.play_power] * bot.power[board.order + JOKER] + now[F.play_jokers_alone]
        listed = _list_sizes(rules, board, bot, listed, JOKER, jokers, jokers, worth)
    return listed


@inline
def _offer_plays(rules: CompiledRules, board: Board, hand: Pile, bot: BotState) -> None:
    now = bot.now
    _note_threats(rules, board, bot)
    _note_targets(rules, board, hand, bot)
    for at in range(_list_candidates(rules, board, hand, bot)):
        candidate = bot.candidates[at]
        _offer_set(rules, board, hand, bot, candidate.value, candidate.size, candidate.worth)
    if not rules.plain:
        offer_other_plays(rules, board, hand, bot, now[F.passing])
    elif rules.turn.may_pass:
        offer(bot, PASS, now[F.passing])


@inline
def _ends_game_ahead(rules: CompiledRules, board: Board, ahead: float) -> float:
    """1 or −1 if the draws for the snatched set would use up the supply, by whether we lead; else 0."""
    if rules.deck.reshuffle or board.snatched.size < board.deck_size + board.places:
        return 0.0
    return 1.0 if ahead > 0 else -1.0


@inline
def _keep_worth(rules: CompiledRules, board: Board, hand: Pile, bot: BotState) -> float:
    now, cards, victim = bot.now, board.snatched, board.seats[board.victim]
    value, ahead = cards.value, lead(rules, board, hand, bot)
    worth = now[F.keep] + now[F.keep_jokers] * cards.jokers + now[F.keep_power] * bot.power[board.order + value]
    matches = (hand.count[value] > 0) | (value == JOKER)
    worth += matches * (now[F.keep_match] + now[F.keep_matching_cards] * _gain(bot, cards))
    worth += (now[F.keep_played_points] * bot.played[value] + now[F.keep_hand_points] * bot.in_hand[value]) * cards.size
    worth += now[F.keep_single] * (cards.size == 1) + now[F.keep_lead] * ahead / (3 + abs(ahead))
    worth += now[F.keep_victim_holds] * (victim.known.count[value] > 0)
    worth += now[F.keep_victim_short] * shortness(victim.hand_size) + now[F.keep_row_joker] * min(_row_jokers(board), 1)
    return float(worth + now[F.keep_ends_game] * _ends_game_ahead(rules, board, ahead))


@inline
def _take_back_worth(rules: CompiledRules, board: Board, hand: Pile, bot: BotState) -> float:
    now, cards, singles = bot.now, board.snatched, board.row[SINGLE]
    size = int(cards.size)
    jokers = min(_row_jokers(board), size)
    matches, rest = 0, int(singles.held & hand.held & NUMBERS)
    while rest:
        matches += singles.count[lowest_bit(rest)]
        rest &= rest - 1
    matches = min(matches, size - jokers)
    worth = now[F.back] + now[F.back_match] * (hand.count[cards.value] > 0) + now[F.back_single] * (size == 1)
    worth += now[F.back_points] * _gain(bot, cards) + now[F.back_size] * size
    worth += now[F.back_jokers] * cards.jokers + now[F.back_power] * bot.power[board.order + cards.value]
    worth += now[F.back_row_jokers] * jokers + now[F.back_row_matches] * matches
    worth += now[F.back_blind_draws] * (size - jokers - matches)
    if size >= board.deck_size + board.places:
        worth += now[F.back_ends_game] * _ends_game_ahead(rules, board, lead(rules, board, hand, bot))
    return float(worth)


@inline
def _card_worth(rules: CompiledRules, board: Board, hand: Pile, bot: BotState, value: int) -> float:
    now = bot.now
    if value >= JOKER:
        return float(now[F.draw_joker] if value == JOKER else (now[F.draw_match] + now[F.deck]) / 2)
    power, held = bot.power[board.order + value], hand.count[value]
    matching = now[F.draw_match] + now[F.draw_matching_power] * power + now[F.draw_group_size] * min(held, 4)
    alone = now[F.draw_unseen] * board.unseen[value] / max(rules.pack[value], 1)
    return float(
        now[F.draw_power] * power + now[F.draw_points] * bot.gain[value] + (held > 0) * matching + (held == 0) * alone
    )


@inline
def _offer_draws(rules: CompiledRules, board: Board, hand: Pile, bot: BotState) -> None:
    now, tops = bot.now, _tops(board)
    for kind in range(0 if board.source == DECK_ONLY else len(board.row)):
        rest = int(board.row[kind].held)
        while rest:
            value = lowest_bit(rest)
            rest &= rest - 1
            worth = _card_worth(rules, board, hand, bot, value) + now[F.draw_on_stacks] * (tops >> value & 1)
            worth += now[F.draw_twins] * (min(board.row[kind].count[value], board.draws_left) - 1)
            if kind != SINGLE:
                worth += now[F.draw_pair] + _card_worth(rules, board, hand, bot, partner(rules, kind))
            offer(bot, place_move(kind, value), worth)
    if deck_is_open(board):
        offer(bot, FROM_DECK, now[F.deck] + now[F.deck_match_chance] * count_bits(hand.held) / rules.deck.values)
    if board.phase == FREE_DRAW:
        offer(bot, NO_DRAW, now[F.no_draw])


@kernel
def expert_move(rules: CompiledRules, board: Board, hand: Pile, bot: BotState, wanted: int) -> int:
    """The best move. The `wanted` best are left in the bot's shortlist."""
    open_shortlist(bot, wanted)
    _weigh_situation(rules, board, hand, bot)
    if board.phase == PLAY:
        _offer_plays(rules, board, hand, bot)
    elif board.phase == KEEP:
        offer(bot, 0, 0.0)
        circling = board.returns > _PATIENCE and rules.snatch.victim == Unkept.TAKE_BACK
        offer(bot, 1, _SURE_WIN if circling else _keep_worth(rules, board, hand, bot))
    elif board.phase == TAKE_BACK:
        offer(bot, 0, 0.0)
        offer(bot, 1, -_SURE_WIN if board.returns > _PATIENCE else _take_back_worth(rules, board, hand, bot))
    elif board.phase == GHOST:
        rest = beaten_groups(rules, board, board.laid.rank, board.laid.size)
        while rest:
            offer(bot, lowest_bit(rest), _card_worth(rules, board, hand, bot, lowest_bit(rest)))
            rest &= rest - 1
    elif board.phase < MAY:
        _offer_draws(rules, board, hand, bot)
    else:
        offer_choices(rules, board, hand, bot)
    return int(bot.moves[0])

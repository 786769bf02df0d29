"""The `expert` bot: each move gets a weighted sum of features, with no search. `tuning.py` finds the weights."""

from pnp_engine.jit import count_bits, inline, kernel, lowest_bit
from pnp_engine.linko.bots.mind import THREAT_SIZES, F, Mind, offer
from pnp_engine.linko.moves import (
    FROM_DECK,
    NO_DRAW,
    PASS,
    beaten_groups,
    beats,
    most_jokers_alone,
    place_move,
    reach,
    set_move,
)
from pnp_engine.linko.scoring import hand_points, open_points
from pnp_engine.linko.state import (
    ALWAYS,
    FREE_DRAW,
    GHOST,
    JOKER,
    KEEP,
    NUMBERS,
    PLAY,
    SINGLE,
    TAKE_BACK,
    WITH_JOKER,
    Laws,
    Pile,
    Set,
    Table,
    left_of,
    partner,
)

_SURE_WIN = 1000.0
_RESHUFFLE_IN_SIGHT = 10
# After so many sets have gone back to their owners in a row, it breaks the circle, as a person would.
_PATIENCE = 12


@inline
def _shortness(hand_size: int) -> float:
    return 3 / (2 + max(hand_size, 1))


@inline
def _gain(mind: Mind, cards: Set) -> float:
    return float(mind.gain[cards.value] * (cards.size - cards.jokers) + mind.gain[JOKER] * cards.jokers)


@inline
def _row_jokers(table: Table) -> int:
    return int(table.row[SINGLE].count[JOKER] + table.row[WITH_JOKER].size)


@inline
def _weigh_situation(laws: Laws, table: Table, hand: Pile, mind: Mind) -> None:
    supply = table.deck_size + table.places
    if laws.reshuffle and table.deck_size < _RESHUFFLE_IN_SIGHT:
        supply += table.discards.size
    two_rounds = table.players * (4 if laws.free_draw else 2)
    supply_is_low, nearly_out = two_rounds / (two_rounds + supply), 0.0
    for seat in range(table.players):
        if seat != table.seat:
            nearly_out = max(nearly_out, _shortness(table.seats[seat].hand_size))
    nearly_played = 2 / (1 + max(count_bits(hand.held & NUMBERS), 1))
    few = 1 / reach(laws, table)
    weights = mind.weights
    for at in range(len(mind.now)):
        mind.now[at] = weights[0, at] + weights[1, at] * nearly_out + weights[2, at] * nearly_played
        mind.now[at] += weights[3, at] * few + weights[4, at] * supply_is_low
        mind.now[at] += weights[5, at] * mind.costly + weights[6, at] * mind.capped


@kernel
def _lead(laws: Laws, table: Table, hand: Pile, mind: Mind) -> float:
    """Points ahead of the best opponent, whose hidden cards count as average ones."""
    best = -1e18
    for seat in range(table.players):
        if seat != table.seat:
            known = table.seats[seat].known
            hidden = (table.seats[seat].hand_size - known.size) * mind.average_hand_points
            best = max(best, open_points(laws, table, seat) + hand_points(laws, known) + hidden)
    return float((open_points(laws, table, table.seat) + hand_points(laws, hand) - best) / mind.unit)


@inline
def _tops(table: Table) -> int:
    """A mask of the values on top of the other players' stacks."""
    values = 0
    for seat in range(table.players):
        values |= (seat != table.seat) << table.seats[seat].top.value
    return values


@inline
def _note_threats(laws: Laws, table: Table, mind: Mind) -> None:
    """For each size, the values of which someone who could snatch from us is known to hold such a set."""
    for size in range(len(mind.threats)):
        mind.threats[size] = 0
    for seat in range(table.players):
        if seat != table.seat and (not laws.left_only or left_of(table, seat) == table.seat):
            known = table.seats[seat].known
            rest = int(known.held)
            while rest:
                value = lowest_bit(rest)
                size = known.count[value] + (value != JOKER) * known.count[JOKER]
                mind.threats[min(size, THREAT_SIZES)] |= 1 << value
                rest &= rest - 1
    for size in range(THREAT_SIZES, 0, -1):
        mind.threats[size - 1] |= mind.threats[size]


@inline
def _snatch_worth(laws: Laws, table: Table, hand: Pile, mind: Mind, value: int, size: int) -> float:
    now, worth, seat = mind.now, 0.0, int(table.seat)
    for _ in range(reach(laws, table)):
        seat = left_of(table, seat)
        top = table.seats[seat].top
        if beats(laws, value, size, top.value, top.size):
            worth += now[F.snatches] + now[F.snatched_points] * _gain(mind, top) + now[F.snatched_jokers] * top.jokers
            worth += now[F.snatched_from_short_hand] * _shortness(table.seats[seat].hand_size)
            worth += now[F.snatched_opens_row] * min(_row_jokers(table), 1)
            if hand.count[top.value] and top.value != value:
                worth += now[F.snatched_matches] + now[F.snatched_matching_cards] * _gain(mind, top)
    if table.ghost.size:
        beaten = beaten_groups(laws, table, value, size)
        if beaten & hand.held:
            worth += now[F.snatched_matches] + now[F.snatched_matching_cards] * size
        elif beaten:
            worth += now[F.snatched_group]
    return float(worth)


@kernel
def _offer_set(laws: Laws, table: Table, hand: Pile, mind: Mind, value: int, size: int, worth: float) -> None:
    """A set of this size with as few jokers as will do. `worth` is that of parting with the value at all."""
    now = mind.now
    numbers = 0 if value == JOKER else min(size, hand.count[value])
    jokers = size - numbers
    points = mind.gain[value] * numbers + mind.gain[JOKER] * jokers
    if size == hand.size:
        lead = _lead(laws, table, hand, mind) + points + (table.first_out < 0) * laws.going_out / mind.unit
        offer(mind, set_move(value, size, jokers), _SURE_WIN if lead > -1e-3 else now[F.out_behind] + points)
        return
    worth += now[F.play_points] * points + now[F.play_jokers] * jokers
    worth += now[F.play_single] * (size == 1) + now[F.play_pair] * (size == 2)
    emptied = value != JOKER and numbers == hand.count[value]
    worth += now[F.play_splits_group] * (value != JOKER and not emptied)
    worth += now[F.one_set_left] * (count_bits(hand.held & NUMBERS) - emptied <= 1)
    wanted_from_row = _row_jokers(table) * 2 + count_bits(table.row[SINGLE].held & hand.held & ~(1 << value))
    risk = now[F.risk_single + min(size, 4) - 1] + (now[F.risk_jokers] * jokers + now[F.bait] * wanted_from_row) / size
    worth += risk * mind.danger[value]
    if mind.threats[min(size, THREAT_SIZES)] & mind.beaten_by[value]:
        worth += now[F.known_threat] + now[F.known_threat_points] * points
    offer(mind, set_move(value, size, jokers), worth + _snatch_worth(laws, table, hand, mind, value, size))


@inline
def _offer_plays(laws: Laws, table: Table, hand: Pile, mind: Mind) -> None:
    """Whole groups, and the other sizes that snatch something."""
    now, tops, rest = mind.now, _tops(table), int(hand.held)
    _note_threats(laws, table, mind)
    while rest:
        value = lowest_bit(rest)
        rest &= rest - 1
        whole = min(hand.count[value], laws.max_set)
        largest = min(hand.count[value] + hand.count[JOKER], laws.max_set)
        worth = now[F.play_power] * mind.power[value]
        if value == JOKER:
            whole = largest = most_jokers_alone(laws, hand)
            worth += now[F.play_jokers_alone]
        else:
            worth += now[F.more_in_row] * table.row[SINGLE].count[value] + now[F.more_on_stacks] * (tops >> value & 1)
            worth += now[F.more_unseen] * table.unseen[value] / laws.pack[value]
        if not whole:
            continue
        _offer_set(laws, table, hand, mind, value, whole, worth)
        if largest > whole:
            _offer_set(laws, table, hand, mind, value, largest, worth)
        if whole > 1 and mind.gain[value] <= 0:
            _offer_set(laws, table, hand, mind, value, 1, worth)
        seat = int(table.seat)
        for _ in range(reach(laws, table)):
            seat = left_of(table, seat)
            top = table.seats[seat].top
            if top.size != whole and top.size < largest and laws.beats[value] >> top.value & 1:
                _offer_set(laws, table, hand, mind, value, top.size, worth)
    if laws.may_pass:
        offer(mind, PASS, now[F.passing])


@inline
def _ends_game_ahead(laws: Laws, table: Table, lead: float) -> float:
    """1 or −1 if the draws for the snatched set would use up the supply, by whether we lead; else 0."""
    if laws.reshuffle or table.snatched.size < table.deck_size + table.places:
        return 0.0
    return 1.0 if lead > 0 else -1.0


@inline
def _keep_worth(laws: Laws, table: Table, hand: Pile, mind: Mind) -> float:
    now, cards, victim = mind.now, table.snatched, table.seats[table.victim]
    value, lead = cards.value, _lead(laws, table, hand, mind)
    worth = now[F.keep] + now[F.keep_jokers] * cards.jokers + now[F.keep_power] * mind.power[value]
    if hand.count[value] or value == JOKER:
        worth += now[F.keep_match] + now[F.keep_matching_cards] * _gain(mind, cards)
    worth += (
        now[F.keep_played_points] * mind.played[value] + now[F.keep_hand_points] * mind.in_hand[value]
    ) * cards.size
    worth += now[F.keep_single] * (cards.size == 1) + now[F.keep_lead] * lead / (3 + abs(lead))
    worth += now[F.keep_victim_holds] * (victim.known.count[value] > 0)
    worth += now[F.keep_victim_short] * _shortness(victim.hand_size) + now[F.keep_row_joker] * min(
        _row_jokers(table), 1
    )
    return float(worth + now[F.keep_ends_game] * _ends_game_ahead(laws, table, lead))


@inline
def _take_back_worth(laws: Laws, table: Table, hand: Pile, mind: Mind) -> float:
    now, cards, singles = mind.now, table.snatched, table.row[SINGLE]
    size = int(cards.size)
    jokers = min(_row_jokers(table), size)
    matches, rest = 0, int(singles.held & hand.held & NUMBERS)
    while rest:
        matches += singles.count[lowest_bit(rest)]
        rest &= rest - 1
    matches = min(matches, size - jokers)
    worth = now[F.back] + now[F.back_match] * (hand.count[cards.value] > 0) + now[F.back_single] * (size == 1)
    worth += now[F.back_points] * _gain(mind, cards) + now[F.back_size] * size
    worth += now[F.back_jokers] * cards.jokers + now[F.back_power] * mind.power[cards.value]
    worth += now[F.back_row_jokers] * jokers + now[F.back_row_matches] * matches
    worth += now[F.back_blind_draws] * (size - jokers - matches)
    if size >= table.deck_size + table.places:
        worth += now[F.back_ends_game] * _ends_game_ahead(laws, table, _lead(laws, table, hand, mind))
    return float(worth)


@inline
def _card_worth(laws: Laws, table: Table, hand: Pile, mind: Mind, value: int) -> float:
    now = mind.now
    if value == JOKER:
        return float(now[F.draw_joker])
    worth = now[F.draw_power] * mind.power[value] + now[F.draw_points] * mind.gain[value]
    if hand.count[value]:
        worth += now[F.draw_match] + now[F.draw_matching_power] * mind.power[value]
        return float(worth + now[F.draw_group_size] * min(hand.count[value], 4))
    return float(worth + now[F.draw_unseen] * table.unseen[value] / max(laws.pack[value], 1))


@inline
def _offer_draws(laws: Laws, table: Table, hand: Pile, mind: Mind) -> None:
    now, tops = mind.now, _tops(table)
    for kind in range(len(table.row)):
        rest = int(table.row[kind].held)
        while rest:
            value = lowest_bit(rest)
            rest &= rest - 1
            worth = _card_worth(laws, table, hand, mind, value) + now[F.draw_on_stacks] * (tops >> value & 1)
            worth += now[F.draw_twins] * (min(table.row[kind].count[value], table.draws_left) - 1)
            if kind != SINGLE:
                worth += now[F.draw_pair] + _card_worth(laws, table, hand, mind, partner(laws, kind))
            offer(mind, place_move(kind, value), worth)
    if table.deck_size:
        offer(mind, FROM_DECK, now[F.deck] + now[F.deck_match_chance] * count_bits(hand.held) / laws.top_value)
    if table.phase == FREE_DRAW:
        offer(mind, NO_DRAW, now[F.no_draw])


@kernel
def expert_move(laws: Laws, table: Table, hand: Pile, mind: Mind, wanted: int) -> int:
    """The best move. The `wanted` best are left in the mind's shortlist."""
    mind.wanted, mind.listed = wanted, 0
    _weigh_situation(laws, table, hand, mind)
    if table.phase == PLAY:
        _offer_plays(laws, table, hand, mind)
    elif table.phase == KEEP:
        offer(mind, 0, 0.0)
        circling = table.returns > _PATIENCE and laws.take_back == ALWAYS
        offer(mind, 1, _SURE_WIN if circling else _keep_worth(laws, table, hand, mind))
    elif table.phase == TAKE_BACK:
        offer(mind, 0, 0.0)
        offer(mind, 1, -_SURE_WIN if table.returns > _PATIENCE else _take_back_worth(laws, table, hand, mind))
    elif table.phase == GHOST:
        mine = table.seats[table.mover].top
        rest = beaten_groups(laws, table, mine.value, mine.size)
        while rest:
            offer(mind, lowest_bit(rest), _card_worth(laws, table, hand, mind, lowest_bit(rest)))
            rest &= rest - 1
    else:
        _offer_draws(laws, table, hand, mind)
    return int(mind.moves[0])

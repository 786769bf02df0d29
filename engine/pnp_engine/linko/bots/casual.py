"""The `casual` baseline, and the bots that differ from it in one habit.

Where lower numbers win, `casual` reads "lowest" as weakest and "highest" as strongest. It never passes.
"""

from pnp_engine.jit import count_bits, highest_bit, inline, kernel, lowest_bit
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
from pnp_engine.linko.state import (
    FREE_DRAW,
    GHOST,
    JOKER,
    KEEP,
    NUMBERS,
    PLAY,
    SINGLE,
    TAKE_BACK,
    WITH_JOKER,
    WITH_TOP,
    Laws,
    Pile,
    Table,
    left_of,
)


@inline
def _weakest(laws: Laws, values: int) -> int:
    return highest_bit(values) if laws.lower_wins else lowest_bit(values)


@inline
def _strongest(laws: Laws, values: int) -> int:
    return lowest_bit(values) if laws.lower_wins else highest_bit(values)


@inline
def _would_snatch(laws: Laws, table: Table, value: int, size: int) -> bool:
    seat = int(table.seat)
    for _ in range(reach(laws, table)):
        seat = left_of(table, seat)
        if beats(laws, value, size, table.seats[seat].top.value, table.seats[seat].top.size):
            return True
    return bool(table.ghost.size > 0 and beaten_groups(laws, table, value, size) != 0)


@kernel
def _weakest_set(laws: Laws, table: Table, hand: Pile, most: int) -> int:
    """Up to `most` cards of the weakest value that snatches, or else of the weakest value."""
    numbers = rest = int(hand.held & NUMBERS)
    if not numbers:
        jokers = min(hand.size, most)
        return set_move(JOKER, jokers, jokers)
    while rest:
        value = _weakest(laws, rest)
        if _would_snatch(laws, table, value, min(hand.count[value], most)):
            break
        rest ^= 1 << value
    value = _weakest(laws, rest or numbers)
    return set_move(value, min(hand.count[value], most), 0)


@kernel
def _most_held(laws: Laws, hand: Pile, values: int) -> int:
    """Of some values, the one that the hand has most of; the strongest on a tie."""
    best = _strongest(laws, values)
    while values:
        value = _strongest(laws, values)
        if hand.count[value] > hand.count[best]:
            best = value
        values ^= 1 << value
    return best


@kernel
def _draw(laws: Laws, table: Table, hand: Pile) -> int:
    singles, pairs = int(table.row[SINGLE].held), int(table.row[WITH_TOP].held)
    if table.row[WITH_JOKER].size:
        return place_move(WITH_JOKER, _most_held(laws, hand, table.row[WITH_JOKER].held))
    if singles >> JOKER:
        return place_move(SINGLE, JOKER)
    if not (singles | pairs) & hand.held:
        if table.phase == FREE_DRAW:
            return NO_DRAW
        if table.deck_size:
            return FROM_DECK
    value = _most_held(laws, hand, singles | pairs)
    return place_move(SINGLE if singles >> value & 1 else WITH_TOP, value)


@kernel
def casual_move(laws: Laws, table: Table, hand: Pile) -> int:
    if table.phase == PLAY:
        if count_bits(hand.held & NUMBERS) <= 1 and hand.size <= laws.max_set:
            return set_move(lowest_bit(hand.held), hand.size, hand.count[JOKER])
        return _weakest_set(laws, table, hand, laws.max_set)
    if table.phase == KEEP or table.phase == TAKE_BACK:
        cards = table.snatched
        return int(cards.jokers > 0 or hand.count[cards.value] > 0 or (table.phase == TAKE_BACK and cards.size >= 3))
    if table.phase == GHOST:
        mine = table.seats[table.mover].top
        return _most_held(laws, hand, beaten_groups(laws, table, mine.value, mine.size))
    return _draw(laws, table, hand)


@kernel
def largest_set_move(laws: Laws, table: Table, hand: Pile) -> int:
    if table.phase != PLAY:
        return casual_move(laws, table, hand)
    if not hand.held & NUMBERS:
        return set_move(JOKER, most_jokers_alone(laws, hand), most_jokers_alone(laws, hand))
    value = _most_held(laws, hand, hand.held & NUMBERS)
    size = min(hand.count[value] + hand.count[JOKER], laws.max_set)
    return set_move(value, size, max(0, size - hand.count[value]))


@kernel
def never_keep_move(laws: Laws, table: Table, hand: Pile) -> int:
    return 0 if table.phase == KEEP else casual_move(laws, table, hand)


@kernel
def stalling_move(laws: Laws, table: Table, hand: Pile) -> int:
    """Plays single cards that go back to their owners, and spares the supply unless it comes round again."""
    if table.phase == PLAY:
        if laws.may_pass and hand.size == 1:
            return PASS
        return _weakest_set(laws, table, hand, 1)
    if table.phase == FREE_DRAW:
        return NO_DRAW if hand.size > 1 or not table.deck_size else FROM_DECK
    return 1 if table.phase == TAKE_BACK else never_keep_move(laws, table, hand)

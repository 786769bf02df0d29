"""The deck, the row and the ghost: dealing, refilling and reshuffling."""

from pnp_engine.chance import below
from pnp_engine.jit import inline, kernel, lowest_bit
from pnp_engine.linko.state import (
    BY_SUPPLY,
    JOKER,
    MAX_SHUFFLES,
    OVER,
    PLAY,
    SINGLE,
    SLOTS,
    WITH_JOKER,
    WITH_TOP,
    Laws,
    State,
    Table,
    add,
    clear,
)


@kernel
def shuffle_deck(state: State) -> None:
    for at in range(state.table.deck_size - 1, 0, -1):
        other = below(state.dice, at + 1)
        state.deck[at], state.deck[other] = state.deck[other], state.deck[at]


@inline
def put_on_deck(state: State, value: int, count: int) -> None:
    for _ in range(count):
        state.deck[state.table.deck_size] = value
        state.table.deck_size += 1


@kernel
def shuffle_pack(laws: Laws, state: State, players: int) -> None:
    state.table.deck_size = 0
    for value in range(1, JOKER):
        put_on_deck(state, value, laws.pack[value])
    put_on_deck(state, JOKER, laws.pack[JOKER] - players * laws.dealt_jokers)
    shuffle_deck(state)


@kernel
def reshuffle(state: State) -> None:
    """The discards become the deck."""
    table, discards = state.table, state.table.discards
    noted = state.shuffles[state.shuffle_count % MAX_SHUFFLES]
    state.shuffle_count += 1
    for value in range(SLOTS):
        put_on_deck(state, value, discards.count[value])
        table.unseen[value] += discards.count[value]
    if state.scripted:
        for at in range(noted.size):
            add(discards, noted.cards[at], -1)
        state.script_broken |= discards.size != 0 or discards.held != 0
        for at in range(0 if state.script_broken else noted.size):
            state.deck[at] = noted.cards[at]
    else:
        shuffle_deck(state)
        noted.size = table.deck_size
        for at in range(noted.size):
            noted.cards[at] = state.deck[at]
    clear(discards)


@inline
def keep_deck_alive(laws: Laws, state: State) -> None:
    if laws.reshuffle and not state.table.deck_size and state.table.discards.size:
        reshuffle(state)


@inline
def take_top_card(laws: Laws, state: State) -> int:
    state.table.deck_size -= 1
    card = int(state.deck[state.table.deck_size])
    keep_deck_alive(laws, state)
    return card


@inline
def refill_row(laws: Laws, state: State) -> None:
    table = state.table
    while table.places < laws.row and table.deck_size:
        card = take_top_card(laws, state)
        table.unseen[card] -= 1
        add(table.row[SINGLE], card, 1)
        table.places += 1


@kernel
def fill_ghost(laws: Laws, state: State) -> None:
    table = state.table
    while table.ghost.size < laws.ghost and table.deck_size:
        card = take_top_card(laws, state)
        table.unseen[card] -= 1
        if card < laws.top_value:
            add(table.ghost, card, 1)
        elif table.row[SINGLE].size:
            lowest = lowest_bit(table.row[SINGLE].held)
            add(table.row[SINGLE], lowest, -1)
            add(table.row[WITH_JOKER if max(lowest, card) == JOKER else WITH_TOP], min(lowest, card), 1)


@inline
def supply_ends_game(table: Table) -> bool:
    if table.deck_size or table.places:
        return False
    table.phase, table.end = OVER, BY_SUPPLY
    return True


@kernel
def set_up(laws: Laws, state: State, players: int) -> None:
    """Deals from the deck as it lies."""
    table = state.table
    table.players, table.phase, table.first_out = players, PLAY, -1
    table.seat = table.mover = table.turns = table.snatches = table.returns = table.places = state.shuffle_count = 0
    for kind in range(len(table.row)):
        clear(table.row[kind])
    clear(table.ghost)
    clear(table.discards)
    for value in range(SLOTS):
        table.unseen[value] = laws.pack[value]
    table.unseen[JOKER] -= players * laws.dealt_jokers
    for number in range(players):
        seat, hand = table.seats[number], state.hands[number]
        seat.top.value = seat.top.size = seat.top.jokers = seat.stack_points = 0
        seat.hand_size = laws.hand
        clear(seat.known)
        clear(hand)
        add(seat.known, JOKER, laws.dealt_jokers)
        add(hand, JOKER, laws.dealt_jokers)
        for _ in range(laws.hand - laws.dealt_jokers):
            add(hand, take_top_card(laws, state), 1)
    refill_row(laws, state)
    fill_ghost(laws, state)
    supply_ends_game(table)

"""The deck, the row and the ghost: dealing, refilling and reshuffling."""

from pnp_engine.compiled.chance import below
from pnp_engine.compiled.jit import inline, kernel, lowest_bit, unsigned
from pnp_engine.games.linko.compiling import CompiledRules
from pnp_engine.games.linko.hands import take_openly, take_unseen
from pnp_engine.games.linko.noting import RESHUFFLED, note
from pnp_engine.games.linko.state import (
    ANYWHERE,
    BY_SUPPLY,
    JOKER,
    MAX_SHUFFLES,
    OVER,
    PLAY,
    SINGLE,
    SLOTS,
    SPECIAL,
    WITH_JOKER,
    WITH_TOP,
    Board,
    State,
    add,
    clear,
)


@kernel
def shuffle_deck(state: State) -> None:
    for at in range(state.board.deck_size - 1, 0, -1):
        other = unsigned(below(state.dice, at + 1))
        state.deck[at], state.deck[other] = state.deck[other], state.deck[at]


@inline
def put_on_deck(state: State, value: int, count: int) -> None:
    size = state.board.deck_size
    for at in range(size, size + count):
        state.deck[unsigned(at)] = value
    state.board.deck_size = size + count


@kernel
def shuffle_pack(rules: CompiledRules, state: State, players: int) -> None:
    state.board.deck_size = 0
    for value in range(1, JOKER):
        put_on_deck(state, value, rules.pack[value])
    put_on_deck(state, JOKER, rules.pack[JOKER] - players * rules.setup.dealt_jokers)
    for value in range(SPECIAL, SLOTS):
        put_on_deck(state, value, rules.pack[value])
    shuffle_deck(state)


@kernel
def reshuffle(state: State) -> None:
    """The discards become the deck."""
    board, discards = state.board, state.board.discards
    noted = state.shuffles[state.shuffle_count % MAX_SHUFFLES]
    state.shuffle_count += 1
    for value in range(SLOTS):
        put_on_deck(state, value, discards.count[value])
        board.unseen[value] += discards.count[value]
    if state.scripted:
        for at in range(noted.size):
            add(discards, noted.cards[at], -1)
        state.script_broken |= discards.size != 0 or discards.held != 0
        for at in range(0 if state.script_broken else noted.size):
            state.deck[at] = noted.cards[at]
    else:
        shuffle_deck(state)
        noted.size = board.deck_size
        for at in range(noted.size):
            noted.cards[at] = state.deck[at]
    clear(discards)
    note(state, RESHUFFLED, 0, 0, board.deck_size)


@inline
def keep_deck_alive(rules: CompiledRules, state: State) -> None:
    if rules.deck.reshuffle and not state.board.deck_size and state.board.discards.size:
        reshuffle(state)


@inline
def take_top_card(rules: CompiledRules, state: State) -> int:
    state.board.deck_size -= 1
    card = int(state.deck[unsigned(state.board.deck_size)])
    keep_deck_alive(rules, state)
    return card


@inline
def refill_row(rules: CompiledRules, state: State) -> None:
    board = state.board
    while board.places < rules.setup.row and board.deck_size:
        card = take_top_card(rules, state)
        board.unseen[unsigned(card)] -= 1
        add(board.row[SINGLE], card, 1)
        board.places += 1


@kernel
def fill_ghost(rules: CompiledRules, state: State) -> None:
    board = state.board
    while board.ghost.size < rules.setup.ghost and board.deck_size:
        card = take_top_card(rules, state)
        board.unseen[card] -= 1
        if card < rules.deck.values:
            add(board.ghost, card, 1)
        elif card <= JOKER and board.row[SINGLE].held & (1 << SPECIAL) - 1:
            lowest = lowest_bit(board.row[SINGLE].held)
            add(board.row[SINGLE], lowest, -1)
            add(board.row[WITH_JOKER if max(lowest, card) == JOKER else WITH_TOP], min(lowest, card), 1)


@inline
def partner(rules: CompiledRules, kind: int) -> int:
    """The higher card of a pair in the row."""
    return int(JOKER if kind == WITH_JOKER else rules.deck.values)


@inline
def supply_ends_game(board: Board) -> bool:
    if board.deck_size or board.places:
        return False
    board.phase, board.end = OVER, BY_SUPPLY
    return True


@inline
def _deal_hand(rules: CompiledRules, state: State, seat: int, count: int) -> None:
    """There are no discards yet to shuffle."""
    hand, held, top = state.hands[seat], 0, state.board.deck_size
    state.board.deck_size -= count
    if rules.setup.open_hands:
        for at in range(top - count, top):
            take_unseen(rules, state, seat, state.deck[at])
        return
    # Dealing is much of a short game, so the totals are added once.
    for at in range(top - count, top):
        card = state.deck[unsigned(at)]
        hand.count[unsigned(card)] += 1
        held |= 1 << card
    hand.held |= held
    hand.size += count
    state.board.seats[seat].hand_size += count


@kernel
def set_up(rules: CompiledRules, state: State, players: int) -> None:
    """Deals from the deck as it lies."""
    board = state.board
    board.players, board.sides, board.phase, board.first_out = players, rules.teams.count or players, PLAY, -1
    board.order, board.source, board.end, state.has_taken = 0, ANYWHERE, 0, False
    board.groups = 0
    board.seat = board.mover = board.turns = board.snatches = board.returns = board.places = state.shuffle_count = 0
    for kind in range(len(board.row)):
        clear(board.row[kind])
    clear(board.ghost)
    clear(board.discards)
    for value in range(SLOTS):
        board.unseen[value] = rules.pack[value]
    board.unseen[JOKER] -= players * rules.setup.dealt_jokers
    for number in range(players):
        seat, hand = board.seats[number], state.hands[number]
        seat.top.value = seat.top.rank = seat.top.size = seat.top.jokers = seat.points = seat.hand_size = 0
        seat.top.run, seat.following = False, number + 1 if number + 1 < players else 0
        seat.opponents = (1 << players) - 1 & ~(1 << number)
        for mate in range(number % board.sides if rules.teams.count else players, players, board.sides):
            seat.opponents &= ~(1 << mate)
        clear(seat.known)
        clear(hand)
        take_openly(state, number, JOKER, rules.setup.dealt_jokers)
        _deal_hand(rules, state, number, rules.setup.hand + rules.setup.seat_cards[number] - rules.setup.dealt_jokers)
    refill_row(rules, state)
    fill_ghost(rules, state)
    supply_ends_game(board)

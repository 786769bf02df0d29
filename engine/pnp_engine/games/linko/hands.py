"""Cards going into hands and out of them, and what the others learn of that."""

from pnp_engine.compiled.chance import below
from pnp_engine.compiled.jit import inline, kernel, lowest_bit
from pnp_engine.games.linko.compiling import CompiledRules
from pnp_engine.games.linko.state import SLOTS, Set, State, add, add_set, clear


@inline
def take_openly(state: State, seat: int, value: int, count: int) -> None:
    add(state.hands[seat], value, count)
    add(state.board.seats[seat].known, value, count)
    state.board.seats[seat].hand_size += count


@inline
def take_set(state: State, seat: int, cards: Set) -> None:
    add_set(state.hands[seat], cards)
    add_set(state.board.seats[seat].known, cards)
    state.board.seats[seat].hand_size += cards.size


@inline
def take_unseen(rules: CompiledRules, state: State, seat: int, value: int) -> None:
    add(state.hands[seat], value, 1)
    state.board.seats[seat].hand_size += 1
    if rules.setup.open_hands:
        add(state.board.seats[seat].known, value, 1)
        state.board.unseen[value] -= 1


@inline
def show_from_hand(state: State, owner: int, value: int, count: int) -> None:
    seat = state.board.seats[owner]
    known = min(count, seat.known.count[value])
    add(state.hands[owner], value, -count)
    add(seat.known, value, -known)
    state.board.unseen[value] -= count - known
    seat.hand_size -= count


@kernel
def remove_face_down(rules: CompiledRules, state: State, owner: int, value: int) -> None:
    """Nobody can then be sure of any card in that hand, unless it lies open."""
    known = state.board.seats[owner].known
    if not rules.setup.open_hands:
        for slot in range(SLOTS):
            state.board.unseen[slot] += known.count[slot]
        clear(known)
    show_from_hand(state, owner, value, 1)
    state.board.unseen[value] += 1


@kernel
def card_at_random(state: State, seat: int) -> int:
    hand = state.hands[seat]
    state.has_taken = True
    if state.scripted and hand.count[state.taken]:
        return int(state.taken)
    state.script_broken |= state.scripted
    nth, rest = below(state.dice, hand.size), int(hand.held)
    while nth >= hand.count[lowest_bit(rest)]:
        nth -= hand.count[lowest_bit(rest)]
        rest &= rest - 1
    state.taken = lowest_bit(rest)
    return int(state.taken)


@kernel
def swap_hands(state: State, one: int, other: int) -> None:
    first, second = state.board.seats[one], state.board.seats[other]
    for value in range(SLOTS):
        more = state.hands[other].count[value] - state.hands[one].count[value]
        add(state.hands[one], value, more)
        add(state.hands[other], value, -more)
        more = second.known.count[value] - first.known.count[value]
        add(first.known, value, more)
        add(second.known, value, -more)
    first.hand_size, second.hand_size = second.hand_size, first.hand_size

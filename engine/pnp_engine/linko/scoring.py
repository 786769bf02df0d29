"""Points and winners."""

from pnp_engine.jit import inline, kernel, lowest_bit
from pnp_engine.linko.state import BY_CAP, JOKER, NUMBERS, Laws, Pile, Set, State, Table
from pnp_engine.outcome import Story


@inline
def set_points(laws: Laws, cards: Set) -> int:
    jokers = cards.jokers
    return int(laws.played_points[cards.value] * (cards.size - jokers) + laws.played_points[JOKER] * jokers)


@inline
def hand_points(laws: Laws, hand: Pile) -> int:
    points = laws.hand_points[JOKER] * hand.count[JOKER]
    if not laws.face_value:
        return int(points + laws.hand_points[1] * (hand.size - hand.count[JOKER]))
    rest = int(hand.held & NUMBERS)
    while rest:
        value = lowest_bit(rest)
        points += laws.hand_points[value] * hand.count[value]
        rest &= rest - 1
    return int(points)


@inline
def open_points(laws: Laws, table: Table, seat: int) -> int:
    """A seat's points, but for its hand."""
    return int(table.seats[seat].stack_points + laws.seat_bonus[seat] + laws.going_out * (seat == table.first_out))


@kernel
def score(laws: Laws, state: State, story: Story) -> None:
    """Sets the standings to the scores, were the game to end now."""
    for seat in range(state.table.players):
        story.standing[seat] = open_points(laws, state.table, seat) + hand_points(laws, state.hands[seat])


@kernel
def winners(laws: Laws, state: State, story: Story) -> int:
    """A mask of the winning seats of a game that is over. Sets the standings too."""
    score(laws, state, story)
    if state.table.end == BY_CAP:
        return 0
    mask = best = 0
    for seat in range(state.table.players):
        lead = story.standing[seat] - story.standing[best]
        if not lead and laws.fewest_wins_ties:
            lead = state.hands[best].size - state.hands[seat].size
        if lead > 0:
            mask, best = 0, seat
        mask |= (lead >= 0) << seat
    return mask

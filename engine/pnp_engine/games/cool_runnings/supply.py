"""The deck, the hands and the discards: dealing, drawing and reshuffling."""

from pnp_engine.compiled.chance import Dice, below
from pnp_engine.compiled.jit import inline, kernel
from pnp_engine.games.cool_runnings.state import (
    KINDS,
    NO_CARD,
    SHUFFLED,
    Board,
    CompiledRules,
    Hand,
    Pile,
    State,
    attack_of,
    note,
)


@kernel
def mix(pile: Pile, cards: Pile, dice: Dice) -> None:
    """Fills `pile` with `cards` in a random order."""
    pile.size = cards.size
    for at in range(cards.size):
        other = below(dice, at + 1)
        pile.cards[at] = pile.cards[other]
        pile.cards[other] = cards.cards[at]


@kernel
def shuffle_box(rules: CompiledRules, state: State) -> None:
    """The chance before a game: the order of the cards, and of the tiles."""
    mix(state.deck, rules.pack, state.card_dice)
    for tile in range(rules.tiles_in_box):
        other = below(state.other_dice, tile + 1)
        state.order[tile] = state.order[other]
        state.order[other] = tile


@kernel
def _reshuffle(state: State) -> None:
    board, mixed = state.board, state.luck.shuffles[state.shuffle_count]
    mix(mixed, board.discards, state.card_dice)
    source = state.script.shuffles[state.shuffle_count] if state.scripted else mixed
    for at in range(mixed.size):
        state.deck.cards[at] = source.cards[at]
        board.unseen[attack_of(mixed.cards[at])] += 1
    state.deck.size, board.discards.size = mixed.size, 0
    note(state, SHUFFLED, board.mover, state.shuffle_count, mixed.size, 0)
    state.shuffle_count += 1


@inline
def take_top_card(state: State) -> int:
    """NO_CARD if hands hold the whole pack, which takes house rules. It shuffles once at most."""
    if not state.deck.size:
        if not state.board.discards.size:
            return NO_CARD
        _reshuffle(state)
    state.deck.size -= 1
    card = int(state.deck.cards[state.deck.size])
    if not state.deck.size and state.board.discards.size:
        _reshuffle(state)
    return card


@inline
def discard(board: Board, card: int) -> None:
    board.discards.cards[board.discards.size] = card
    board.discards.size += 1
    board.unseen[attack_of(card)] -= 1


@inline
def sort_in(hand: Hand, card: int) -> None:
    for at in range(hand.size):
        held = hand.cards[at]
        hand.cards[at], card = min(held, card), max(held, card)
    hand.cards[hand.size] = card
    hand.size += 1


@inline
def _take_out(state: State, seat: int, card: int) -> None:
    hand = state.hands[seat]
    hand.size -= 1
    for at in range(hand.size):
        hand.cards[at] = hand.cards[at + (hand.cards[at] >= card)]
    state.board.hand_size[seat] = hand.size


@inline
def give_up(state: State, seat: int, card: int) -> None:
    """From a hand that holds it to the discards."""
    _take_out(state, seat, card)
    discard(state.board, card)


@kernel
def hand_over(state: State, seat: int, card: int, receiver: int) -> None:
    _take_out(state, seat, card)
    sort_in(state.hands[receiver], card)
    state.board.hand_size[receiver] += 1


@kernel
def swap_hands(state: State, seat: int, other: int) -> None:
    one, two = state.hands[seat], state.hands[other]
    for at in range(max(one.size, two.size)):
        one.cards[at], two.cards[at] = two.cards[at], one.cards[at]
    one.size, two.size = two.size, one.size
    state.board.hand_size[seat], state.board.hand_size[other] = one.size, two.size


@inline
def draw(state: State, seat: int, count: int) -> int:
    """Returns how many there were to draw."""
    hand = state.hands[seat]
    before = hand.size
    for _ in range(count):
        card = take_top_card(state)
        if card == NO_CARD:
            break
        sort_in(hand, card)
    state.board.hand_size[seat] = hand.size
    return int(hand.size - before)


@kernel
def deal_out(deck: Pile, hand: Hand, count: int) -> None:
    hand.size = 0
    for _ in range(count):
        deck.size -= 1
        sort_in(hand, deck.cards[deck.size])


@kernel
def deal_hands(rules: CompiledRules, state: State) -> None:
    board = state.board
    board.discards.size = 0
    for kind in range(KINDS):
        board.unseen[kind] = 0
    for at in range(rules.pack.size):
        board.unseen[attack_of(rules.pack.cards[at])] += 1
    for seat in range(board.players):
        deal_out(state.deck, state.hands[seat], rules.setup.hand)
        board.hand_size[seat] = rules.setup.hand

"""The deck, the hands and the discards: dealing, drawing and reshuffling."""

from pnp_engine.chance import Dice, below
from pnp_engine.cool_runnings.state import ATTACK_KINDS, SHUFFLED, Hand, Laws, Pile, State, Table, attack_of, note
from pnp_engine.jit import inline, kernel


@kernel
def mix(pile: Pile, cards: Pile, dice: Dice) -> None:
    """Fills `pile` with `cards` in a random order."""
    pile.size = cards.size
    for at in range(cards.size):
        other = below(dice, at + 1)
        pile.cards[at] = pile.cards[other]
        pile.cards[other] = cards.cards[at]


@kernel
def shuffle_box(laws: Laws, state: State) -> None:
    """The chance before a game: the order of the cards, and of the tiles."""
    mix(state.deck, laws.pack, state.card_dice)
    for tile in range(laws.tiles_in_box):
        other = below(state.other_dice, tile + 1)
        state.order[tile] = state.order[other]
        state.order[other] = tile


@kernel
def _reshuffle(state: State) -> None:
    table, mixed = state.table, state.luck.shuffles[state.shuffle_count]
    mix(mixed, table.discards, state.card_dice)
    source = state.script.shuffles[state.shuffle_count] if state.scripted else mixed
    for at in range(mixed.size):
        state.deck.cards[at] = source.cards[at]
        table.unseen[attack_of(mixed.cards[at])] += 1
    state.deck.size, table.discards.size = mixed.size, 0
    note(state, SHUFFLED, table.mover, state.shuffle_count, mixed.size)
    state.shuffle_count += 1


@inline
def take_top_card(state: State) -> int:
    """There always is one: the pack covers full hands, and cards are only wanted while some hand is short."""
    if not state.deck.size:
        _reshuffle(state)
    state.deck.size -= 1
    card = int(state.deck.cards[state.deck.size])
    if not state.deck.size and state.table.discards.size:
        _reshuffle(state)
    return card


@inline
def discard(table: Table, card: int) -> None:
    table.discards.cards[table.discards.size] = card
    table.discards.size += 1
    table.unseen[attack_of(card)] -= 1


@inline
def sort_in(hand: Hand, card: int) -> None:
    for at in range(hand.size):
        held = hand.cards[at]
        hand.cards[at], card = min(held, card), max(held, card)
    hand.cards[hand.size] = card
    hand.size += 1


@inline
def give_up(state: State, seat: int, card: int) -> None:
    """From a hand that holds it to the discards."""
    hand = state.hands[seat]
    hand.size -= 1
    for at in range(hand.size):
        hand.cards[at] = hand.cards[at + (hand.cards[at] >= card)]
    state.table.hand_size[seat] = hand.size
    discard(state.table, card)


@inline
def refill(laws: Laws, state: State, seat: int) -> None:
    hand = state.hands[seat]
    while hand.size < laws.hand:
        sort_in(hand, take_top_card(state))
    state.table.hand_size[seat] = hand.size


@kernel
def deal_out(deck: Pile, hand: Hand, count: int) -> None:
    hand.size = 0
    for _ in range(count):
        deck.size -= 1
        sort_in(hand, deck.cards[deck.size])


@kernel
def deal_hands(laws: Laws, state: State) -> None:
    table = state.table
    table.discards.size = 0
    for attack in range(ATTACK_KINDS):
        table.unseen[attack] = 0
    for at in range(laws.pack.size):
        table.unseen[attack_of(laws.pack.cards[at])] += 1
    for seat in range(table.players):
        deal_out(state.deck, state.hands[seat], laws.hand)
        table.hand_size[seat] = laws.hand

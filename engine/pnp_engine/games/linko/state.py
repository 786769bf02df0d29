"""A game of Linko as fixed-size records. Cards are counted by value, and sets of values are bit masks."""

from typing import Annotated

from pnp_engine.compiled.chance import Dice
from pnp_engine.compiled.house import Agenda, Facts
from pnp_engine.compiled.jit import inline, kernel, lowest_bit, unsigned
from pnp_engine.compiled.structs import I1, I2, I4, I8, Array, Struct
from pnp_engine.core.game import TURN_CAP
from pnp_engine.core.house.vocabulary import MAX_CARD_KINDS, MAX_RULES
from pnp_engine.core.options import MAX_CARDS
from pnp_engine.games.linko.options import MAX_PLAYERS, MAX_VALUES

JOKER = MAX_VALUES + 1
# The first kind of special card.
SPECIAL = JOKER + 1
SLOTS = SPECIAL + MAX_CARD_KINDS
# A mask of every value below the joker.
NUMBERS = (1 << JOKER) - 1
# A set ranks by its value, and a run by this plus its highest card.
RUN = 32
RANKS = 2 * RUN

# Board.phase: the decision that is due. While GOING, none is.
PLAY, GHOST, KEEP, TAKE_BACK, DRAW, FREE_DRAW, MAY, CHOOSE, SNATCH, ANSWER, DISCARD, GIVE, GOING, OVER = range(14)
# Board.end, in the order of `Game.end_names`.
BY_HAND, BY_SUPPLY, BY_CAP, BY_RULE = range(4)
# Board.row: a place holds one card, or a pair whose higher card is a top value or a joker.
SINGLE, WITH_TOP, WITH_JOKER = range(3)
# Board.source: where draws may come from.
ANYWHERE, DECK_ONLY, ROW_ONLY = range(3)

# One piece of work can empty the deck while refilling, and again by a forced discard.
MAX_SHUFFLES = 2
MAX_HAPPENINGS = 32


class Pile(Struct):
    count: Annotated[Array[I2], SLOTS]
    size: I4
    # A mask of the values that it holds.
    held: I8


class Set(Struct):
    # JOKER only for jokers alone. Of a run, its highest card.
    value: I1
    run: bool
    # What other sets are compared with. 0, which nothing beats, if it is protected or there is no set.
    rank: I2
    size: I2
    jokers: I2
    # Where `Board.buried` has the set below.
    under: I2


class Seat(Struct):
    top: Set
    # Of its stack, and from `score` steps.
    points: I8
    hand_size: I4
    # The cards that everyone saw go into this hand, and that have not left it.
    known: Pile
    # The neighbour in the direction of play, and a mask of the seats on other sides.
    following: I4
    opponents: I4
    # Kept up only where house rules could ask.
    stack_size: I4
    snatches: I4
    rounds: I4
    rule_points: I8


class Course(Struct):
    """How far a game with house rules has come, between its decisions."""

    stage: I4
    direction: I4
    # Who chooses cards to pass, or whose `start` rules fire.
    starting: I4
    # A mask of the seats that will miss a turn.
    skips: I4
    again: bool
    going_out: bool
    blocked: bool
    # From victim to victim, and from one of the last turns to the next: 1 or -1.
    victim_step: I4
    last_step: I4
    last_turns: I4
    # The step under way: its progress, a mask of the seats still to come, the present one, and the cards left.
    job: I4
    announced: bool
    targets: I4
    target: I4
    left: I4
    # The size of "your set" and its jokers, and a card that waits to be exchanged.
    set_size: I4
    set_jokers: I4
    aside: I4


class Board(Struct):
    """All that lies open, or that a player with a good memory knows."""

    players: I4
    sides: I4
    phase: I4
    seat: I4
    mover: I4
    victim: I4
    victims_left: I4
    draws_left: I4
    source: I4
    # The mover's set has snatched nothing so far.
    missed: bool
    first_out: I4
    end: I4
    turns: I4
    snatches: I4
    # Sets of two or more that were laid.
    groups: I4
    # Sets taken back since anyone last drew. Many of them mean that play is going round in circles.
    returns: I4
    deck_size: I4
    places: I4
    # What is added to a rank to look it up: RANKS while the numbers are inverted, and else 0.
    order: I4
    # The mover's set as it was laid, and the set that was snatched last.
    laid: Set
    snatched: Set
    row: Annotated[Array[Pile], 3]
    ghost: Pile
    discards: Pile
    # In the deck, or in a hand and not known.
    unseen: Annotated[Array[I2], SLOTS]
    seats: Annotated[Array[Seat], MAX_PLAYERS]
    course: Course
    agenda: Agenda
    buried: Annotated[Array[Set], TURN_CAP]


class Shuffle(Struct):
    size: I4
    cards: Annotated[Array[I1], MAX_CARDS]


class Happening(Struct):
    """An event, as a kernel notes it."""

    kind: I4
    seat: I4
    other: I4
    # A card, a count or a rule, by its kind.
    what: I4
    cards: Set


class State(Struct):
    board: Board
    hands: Annotated[Array[Pile], MAX_PLAYERS]
    # The top card is the last.
    deck: Annotated[Array[I1], MAX_CARDS]
    dice: Dice
    # By seat, the cards chosen for `setup.pass`, and those banked.
    passing: Annotated[Array[Pile], MAX_PLAYERS]
    banked: Annotated[Array[Pile], MAX_PLAYERS]
    facts: Facts
    # With `stepping`, play pauses after each chance event, which is noted here, or with `scripted` taken from here.
    stepping: bool
    scripted: bool
    script_broken: bool
    shuffle_count: I4
    shuffles: Annotated[Array[Shuffle], MAX_SHUFFLES]
    has_taken: bool
    taken: I4
    # With `telling`, what happens is noted too, and play pauses before this is full.
    telling: bool
    happening_count: I4
    happenings: Annotated[Array[Happening], MAX_HAPPENINGS]


class Scoring(Struct):
    """Room for the scoring rules, which leave the game as it is."""

    facts: Facts
    used: Annotated[Array[I8], MAX_PLAYERS]
    # A stack's sets from the top down, as moves.
    sets: Annotated[Array[I4], TURN_CAP]
    # What each rule has given each seat, at seat * MAX_RULES + rule.
    points: Annotated[Array[I8], MAX_PLAYERS * MAX_RULES]


@inline
def add(pile: Pile, value: int, count: int) -> None:
    """A negative count takes cards away."""
    total = pile.count[unsigned(value)] + count
    pile.count[unsigned(value)] = total
    pile.size += count
    pile.held = pile.held & ~(1 << value) | (total > 0) << value


@kernel
def _add_run(pile: Pile, cards: Set) -> None:
    for value in range(cards.value - cards.size + 1, cards.value + 1):
        add(pile, value, 1)


@inline
def add_set(pile: Pile, cards: Set) -> None:
    if cards.run:
        _add_run(pile, cards)
    else:
        add(pile, cards.value, cards.size - cards.jokers)
        add(pile, JOKER, cards.jokers)


@kernel
def clear(pile: Pile) -> None:
    for value in range(SLOTS):
        pile.count[value] = 0
    pile.size = pile.held = 0


@inline
def special_count(pile: Pile) -> int:
    count, rest = 0, int(pile.held >> SPECIAL)
    while rest:
        count += pile.count[SPECIAL + lowest_bit(rest)]
        rest &= rest - 1
    return count


@inline
def next_of(board: Board, seat: int) -> int:
    return int(board.seats[seat].following)


@inline
def beside(board: Board, seat: int, step: int) -> int:
    """The neighbour to the left for a step of 1, and to the right for -1."""
    seat += step
    return 0 if seat == board.players else board.players - 1 if seat < 0 else seat


@inline
def ask(board: Board, phase: int, seat: int) -> bool:
    """Returns that play does not go on by itself."""
    board.phase, board.seat = phase, seat
    return False

"""A game of Cool Runnings as fixed-size records. A card is one number, and a group of seats is a bit mask."""

from functools import lru_cache
from typing import Annotated, Any, TypeAlias

from pnp_engine.chance import DICE
from pnp_engine.cool_runnings.rules import (
    ATTACKS,
    ICE,
    LAVA,
    MAX_CARDS_AN_ATTACK,
    MAX_HAND,
    MAX_PLAYERS,
    MAX_TILE_SPACES,
    MAX_TILES,
    Card,
    cards,
    tiles,
)
from pnp_engine.jit import blank, inline, record
from pnp_engine.options import Rules

ATTACK_KINDS = len(ATTACKS)
GUESS = ATTACKS.index("guess")
_MOVE_BITS, _STANDING_STILL = 5, 16
CARD_CODES = ATTACK_KINDS << _MOVE_BITS
# With the start and the finish.
MAX_SPACES = MAX_TILES * MAX_TILE_SPACES + 2

# Table.phase: the decision that is due.
PLAY, ANSWER, OVER = range(3)
# Table.end, in the order of `Game.end_names`.
BY_FINISH, BY_MELTING, BY_CAP = range(3)
# Space.ground.
BARE, HOT, COLD = range(3)
# Event.kind.
SLID, ERUPTED, HIT, MELTED, SHUFFLED, DREW, DRIPPED = range(7)

# What a wet cube loses in a second. Hundredths of one per cent of a cube are then whole numbers too.
DRIP = 10_000

SPACE = record(number="i1", ground="i1")
# The top card is the last.
PILE = record(size="i4", cards=("i2", ATTACK_KINDS * MAX_CARDS_AN_ATTACK))
# In rising order.
HAND = record(size="i4", cards=("i2", MAX_HAND))

# All that lies open.
TABLE = record(
    players="i4",
    phase="i4",
    seat="i4",
    mover="i4",
    # The attack that waits for an answer, and who played its last card.
    attack="i4",
    attacker="i4",
    racing="i4",
    # Racing, and not on ice.
    exposed="i4",
    winners="i4",
    end="i4",
    turns="i4",
    attacks="i4",
    seconds="i4",
    turn_began="i4",
    # Position 0 is the start, and this one lies past the line.
    finish="i4",
    track=(SPACE, MAX_SPACES),
    position=("i4", MAX_PLAYERS),
    # The same positions in rising order.
    queue=("i4", MAX_PLAYERS),
    ice=("i8", MAX_PLAYERS),
    hand_size=("i4", MAX_PLAYERS),
    # By attack, the cards in the deck and in hands.
    unseen=("i4", ATTACK_KINDS),
    discards=PILE,
)

EVENT = record(kind="i8", seat="i8", what="i8", amount="i8")
ROLL = record(force="i4", tries="i4")
# The deck can run out once for lava, and once more while a hand is refilled.
MAX_SHUFFLES = 2
# The chance in one decision.
LUCK = record(roll=ROLL, shuffles=(PILE, MAX_SHUFFLES))
STATE = record(
    table=TABLE,
    hands=(HAND, MAX_PLAYERS),
    deck=PILE,
    order=("i4", MAX_TILES),
    # Two streams, so that a change to the track or the melting leaves the deal as it was.
    card_dice=DICE,
    other_dice=DICE,
    # What the last decision led to: two slides, lava, a hit, a draw and a drip at most, with shuffles and melted cubes.
    events=(EVENT, 6 + MAX_SHUFFLES + MAX_PLAYERS),
    event_count="i4",
    shuffle_count="i4",
    luck=LUCK,
    # With `scripted`, `script` overrules `luck`.
    scripted="?",
    script=LUCK,
)

TILE = record(size="i4", spaces=(SPACE, MAX_TILE_SPACES))
# The options, as kernels read them. Ice is counted in tokens when dry, and in DRIPs a second when wet.
LAWS = record(
    pack=PILE,
    hand="i4",
    tiles=(TILE, MAX_TILES),
    tiles_in_box="i4",
    tiles_in_play="i4",
    counters="?",
    move_others="?",
    uncounterable="?",
    dry="?",
    fresh="i8",
    harm=("i8", ATTACK_KINDS),
    turn_loss="i8",
)

Pile: TypeAlias = Annotated[Any, PILE]
Hand: TypeAlias = Annotated[Any, HAND]
Table: TypeAlias = Annotated[Any, TABLE]
State: TypeAlias = Annotated[Any, STATE]
Laws: TypeAlias = Annotated[Any, LAWS]


def code_of(card: Card) -> int:
    return ATTACKS.index(card.attack) << _MOVE_BITS | card.move + _STANDING_STILL


@inline
def attack_of(card: int) -> int:
    return card >> _MOVE_BITS


@inline
def steps_of(card: int) -> int:
    return (card & (1 << _MOVE_BITS) - 1) - _STANDING_STILL


@lru_cache(maxsize=64)
def laws_of(rules: Rules) -> Laws:
    """Shared between games, so never to be changed."""
    laws = blank(LAWS)
    pack = [code_of(card) for card, count in cards(rules).items() for _ in range(count)]
    laws["pack"]["size"], laws["pack"]["cards"][: len(pack)] = len(pack), pack
    layouts = tiles(rules)
    for tile, spaces in zip(laws["tiles"], layouts, strict=False):
        tile["size"] = len(spaces)
        tile["spaces"][: len(spaces)] = [
            (space, BARE) if isinstance(space, int) else (0, {LAVA: HOT, ICE: COLD}[space]) for space in spaces
        ]
    laws["tiles_in_box"], laws["tiles_in_play"] = len(layouts), rules["track.tiles"]
    laws["hand"], laws["dry"] = rules["setup.hand"], rules["ice.dry"]
    laws["counters"], laws["move_others"] = rules["turn.counters"], rules["turn.move_others"]
    laws["uncounterable"] = rules["spaces.ice"] == "uncounterable"
    if rules["ice.dry"]:
        laws["fresh"], laws["harm"], laws["turn_loss"] = rules["dry.tokens"], rules["dry.costs"], rules["dry.loss"]
    else:
        fresh = laws["fresh"] = rules.number("ice.minutes") * 60 * DRIP
        laws["harm"] = [fresh * share // 100 for share in rules.numbers("ice.attacks")]
    return laws


@inline
def note(state: State, kind: int, seat: int, what: int, amount: int) -> None:
    event = state.events[state.event_count]
    event.kind, event.seat, event.what, event.amount = kind, seat, what, amount
    state.event_count += 1


@inline
def left_of(table: Table, seat: int) -> int:
    """The next player who is still racing."""
    for _ in range(table.players):
        seat = seat + 1 if seat + 1 < table.players else 0
        if table.racing >> seat & 1:
            break
    return seat

"""A game of Cool Runnings as fixed-size records. A card is one number, and a group of seats is a bit mask."""

import zlib
from functools import lru_cache
from typing import Annotated

from pnp_engine.compiled.chance import Dice
from pnp_engine.compiled.house import Agenda, CompiledHouse, Facts, fill_house
from pnp_engine.compiled.jit import highest_bit, inline, lowest_bit
from pnp_engine.compiled.structs import I1, I2, I4, I8, Array, Struct, with_options
from pnp_engine.core.house.vocabulary import MAX_CARD_KINDS, MAX_RULES
from pnp_engine.core.options import Rules
from pnp_engine.games.cool_runnings.options import (
    ATTACKS,
    MAX_PACK,
    MAX_PLAYERS,
    MAX_TILE_SPACES,
    MAX_TILES,
    Finish,
    Occupied,
    Options,
)
from pnp_engine.games.cool_runnings.rules import (
    ICE,
    LAVA,
    Card,
    attacks,
    cards,
    dry_costs,
    ice_share,
    melting_shares,
    starting_tokens,
    tiles,
)
from pnp_engine.games.cool_runnings.vocabulary import VOCABULARY

# A card's kind is its place in `attacks`, or this plus a special card's place in `House.cards`.
ATTACK_KINDS = len(ATTACKS) + MAX_CARD_KINDS
KINDS = ATTACK_KINDS + MAX_CARD_KINDS
GUESS = ATTACKS.index("guess")
_MOVE_BITS, _STANDING_STILL = 5, 16
FIRST_SPECIAL, CARD_CODES = ATTACK_KINDS << _MOVE_BITS, KINDS << _MOVE_BITS
NO_CARD = NOBODY = -1
# With the start and the finish.
MAX_SPACES = MAX_TILES * MAX_TILE_SPACES + 2

# Board.phase: the decision that is due. While it is BUSY, house rules are being carried out, and none is.
PLAY, ANSWER, OVER, BUSY, CONSENTING, CHOOSING, DISCARDING, GIVING = range(8)
# Board.stage: how a game with house rules goes on, once its agenda is done.
TO_START, TO_OFFER, TO_TELL_MOVE, TO_THREATEN, TO_ASK, TO_STRIKE, TO_END_TURN = range(7)
# Board.end, in the order of `Game.end_names`.
BY_FINISH, BY_MELTING, BY_CAP = range(3)
# Space.ground.
BARE, HOT, COLD = range(3)
# Happening.kind.
SLID, ERUPTED, HIT, MELTED, SHUFFLED, DREW, DRIPPED, OVERSHOT, BUMPED, RESTARTED = range(10)
FIRED, STEPPED, TOOK, MISSED_TURN, EXTRA_TURN = range(10, 15)
# Flags of a slide.
BY_NUMBER, BOUNCED = 1, 2

# What a wet cube loses in a second. Hundredths of one per cent of a cube are then whole numbers too.
DRIP = 10_000

# The deck can run out once for lava, and once more while a hand is refilled.
MAX_SHUFFLES = 2


class Space(Struct):
    number: I1
    ground: I1


class Pile(Struct):
    size: I4
    # The top card is the last.
    cards: Annotated[Array[I2], MAX_PACK]


class Hand(Struct):
    size: I4
    # In rising order.
    cards: Annotated[Array[I2], MAX_PACK]


class HousePlay(Struct):
    """Where a game with house rules stands."""

    stage: I4
    agenda: Agenda
    # The seats that the step under way has yet to reach, the one that it is at, and the cards still due there.
    pending: I4
    subject: I4
    due: I4
    # The card last played for its attack or its move, and whose cube or piece it is for.
    card: I4
    target: I4
    blocked: bool
    # In this turn.
    counters: I4
    # A mask of the `instead` rules that the mover may use.
    offers: I8
    # The seats that will miss a turn, those that will have an extra one, and who had the last ordinary one.
    skipping: I4
    extra: I4
    regular: I4
    rounds: Annotated[Array[I4], MAX_PLAYERS]
    facts: Facts


class Board(Struct):
    """All that lies open."""

    players: I4
    phase: I4
    seat: I4
    mover: I4
    # The attack that waits for an answer, and who played its last card.
    attack: I4
    attacker: I4
    racing: I4
    # Racing, and not on ice.
    exposed: I4
    winners: I4
    end: I4
    turns: I4
    attacks: I4
    seconds: I4
    turn_began: I4
    # Position 0 is the start, and this one lies past the line.
    finish: I4
    track: Annotated[Array[Space], MAX_SPACES]
    position: Annotated[Array[I4], MAX_PLAYERS]
    # The same positions in rising order.
    queue: Annotated[Array[I4], MAX_PLAYERS]
    ice: Annotated[Array[I8], MAX_PLAYERS]
    hand_size: Annotated[Array[I4], MAX_PLAYERS]
    # 1 for clockwise, or -1.
    direction: I4
    # By seat: itself and its partners, and its cubes that are not yet in play.
    team: Annotated[Array[I4], MAX_PLAYERS]
    spare: Annotated[Array[I4], MAX_PLAYERS]
    # By kind, the cards in the deck and in hands.
    unseen: Annotated[Array[I4], KINDS]
    discards: Pile
    house: HousePlay


class Happening(Struct):
    """An event, as a kernel notes it."""

    kind: I8
    seat: I8
    what: I8
    amount: I8
    other: I8


class Roll(Struct):
    force: I4
    tries: I4


class Luck(Struct):
    """The chance in one call of a kernel."""

    roll: Roll
    taken: I4
    shuffles: Annotated[Array[Pile], MAX_SHUFFLES]


class State(Struct):
    board: Board
    hands: Annotated[Array[Hand], MAX_PLAYERS]
    deck: Pile
    order: Annotated[Array[I4], MAX_TILES]
    # Two streams, so that a change to the track or the melting leaves the deal as it was.
    card_dice: Dice
    other_dice: Dice
    # What the last call led to. A whole turn is the most: two slides, a bump, lava, a hit, a new cube, a draw and a
    # drip, with shuffles, and for each player a melted cube and a missed turn.
    happenings: Annotated[Array[Happening], 8 + MAX_SHUFFLES + 2 * MAX_PLAYERS]
    happening_count: I4
    shuffle_count: I4
    luck: Luck
    # For outcomes: the ice that hits have taken, the turns by seat, and 1 more than the kind of a watched card.
    harm_done: I8
    turns_had: Annotated[Array[I4], MAX_PLAYERS]
    watched_kind: I4
    # With `scripted`, `script` overrules `luck`.
    scripted: bool
    script: Luck


class Tile(Struct):
    size: I4
    spaces: Annotated[Array[Space], MAX_TILE_SPACES]


class CompiledRules(Struct, Options):
    """The options, and what is worked out from them once."""

    pack: Pile
    tiles: Annotated[Array[Tile], MAX_TILES]
    tiles_in_box: I4
    # Ice is counted in tokens when dry, and in DRIPs a second when wet.
    fresh: I8
    fresh_for: Annotated[Array[I8], MAX_PLAYERS]
    harm: Annotated[Array[I8], KINDS]
    # Whether pieces move otherwise than in the standard game, and whether there are house rules or new cards.
    odd_track: bool
    housed: bool
    house: CompiledHouse
    # For traces, which must not change when another rule or card is taken out: a hash of each one's name.
    rule_tags: Annotated[Array[I8], MAX_RULES]
    kind_tags: Annotated[Array[I8], KINDS]


def kinds(rules: Rules) -> dict[str, int]:
    """By `Card.attack`."""
    special = {card.name: ATTACK_KINDS + at for at, card in enumerate(rules.house.cards) if not card.attack}
    return {attack: at for at, attack in enumerate(attacks(rules))} | special


def code_of(card: Card, kind: int) -> int:
    return kind << _MOVE_BITS | card.move + _STANDING_STILL


@inline
def attack_of(card: int) -> int:
    return card >> _MOVE_BITS


@inline
def steps_of(card: int) -> int:
    return (card & (1 << _MOVE_BITS) - 1) - _STANDING_STILL


@inline
def special_of(card: int) -> int:
    """A special card's place in `House.cards`."""
    return attack_of(card) - ATTACK_KINDS


@lru_cache(maxsize=64)
def compiled_rules(rules: Rules) -> CompiledRules:
    """Shared between games, so never to be changed."""
    compiled = with_options(CompiledRules, rules)
    kind_of = kinds(rules)
    pack = [code_of(card, kind_of[card.attack]) for card, count in cards(rules).items() for _ in range(count)]
    compiled.pack.size, compiled.pack.cards[: len(pack)] = len(pack), pack
    layouts = tiles(rules)
    compiled.tiles_in_box = len(layouts)
    for tile, spaces in zip(compiled.tiles, layouts, strict=False):
        tile.size = len(spaces)
        tile.spaces[: len(spaces)] = [
            (space, BARE) if isinstance(space, int) else (0, {LAVA: HOT, ICE: COLD}[space]) for space in spaces
        ]
    _fill_ice(compiled, rules)
    compiled.odd_track = (compiled.track.finish, compiled.track.occupied) != (Finish.CROSS, Occupied.SKIP)
    compiled.housed = bool(rules.house)
    fill_house(compiled.house, rules.house, VOCABULARY)
    for at, rule in enumerate(rules.house.rules):
        compiled.rule_tags[at] = zlib.crc32(rule.name.encode())
    for name, kind in kind_of.items():
        compiled.kind_tags[kind] = zlib.crc32(name.encode())
    return compiled


def _fill_ice(compiled: CompiledRules, rules: Rules) -> None:
    if compiled.ice.dry:
        compiled.fresh, harm = compiled.dry.tokens, list(dry_costs(rules).values())
        compiled.fresh_for[:] = [starting_tokens(rules, seat) for seat in range(MAX_PLAYERS)]
    else:
        fresh = compiled.fresh = rules.number("ice.minutes") * 60 * DRIP
        harm = [fresh * share // 100 for share in melting_shares(rules).values()]
        compiled.fresh_for[:] = [fresh * ice_share(rules, seat) // 100 for seat in range(MAX_PLAYERS)]
    compiled.harm[: len(harm)] = harm


@inline
def note(state: State, kind: int, seat: int, what: int, amount: int, other: int) -> None:
    event = state.happenings[state.happening_count]
    event.kind, event.seat, event.what, event.amount, event.other = kind, seat, what, amount, other
    state.happening_count += 1


@inline
def first_after(board: Board, seat: int, seats: int) -> int:
    """The next of these seats in the direction of play. `seat` itself comes last."""
    if not seats:
        return seat
    if board.direction > 0:
        later = seats & -2 << seat
        return lowest_bit(later if later else seats)
    earlier = seats & (1 << seat) - 1
    return highest_bit(earlier if earlier else seats)


@inline
def first_from(board: Board, seat: int, seats: int) -> int:
    return seat if seats >> seat & 1 else first_after(board, seat, seats)


@inline
def left_of(board: Board, seat: int) -> int:
    """The next player who is still racing."""
    return first_after(board, seat, board.racing)


@inline
def is_racing(board: Board, seat: int) -> bool:
    return bool(board.racing >> seat & 1)


@inline
def opponents(board: Board, seat: int) -> int:
    return int(board.racing & ~board.team[seat])


@inline
def are_allies(board: Board, seat: int, other: int) -> bool:
    return bool(board.team[seat] >> other & 1)

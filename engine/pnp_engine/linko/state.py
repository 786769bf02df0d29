"""A game of Linko as fixed-size records. Cards are counted by value, and sets of values are bit masks."""

from functools import lru_cache
from typing import Annotated, Any, TypeAlias

import numpy as np

from pnp_engine.chance import DICE
from pnp_engine.game import TURN_CAP
from pnp_engine.jit import blank, inline, kernel, record
from pnp_engine.linko.rules import MAX_PLAYERS, MAX_VALUES, copies
from pnp_engine.options import MAX_CARDS, Rules

JOKER = MAX_VALUES + 1
SLOTS = JOKER + 1
# A mask of every value but the joker.
NUMBERS = (1 << JOKER) - 1

# Table.phase: the decision that is due.
PLAY, GHOST, KEEP, TAKE_BACK, DRAW, FREE_DRAW, OVER = range(7)
# Table.end, in the order of `Game.end_names`.
BY_HAND, BY_SUPPLY, BY_CAP = range(3)
# Laws.keep and Laws.take_back.
ASK, ALWAYS, NEVER = range(3)
# Table.row: a place holds one card, or a pair whose higher card is a top value or a joker.
SINGLE, WITH_TOP, WITH_JOKER = range(3)

PILE = record(count=("i2", SLOTS), size="i4", held="i8")
# `value` is JOKER only for jokers alone, and `size` 0 is no set. `under` is where `Table.buried` has the set below.
SET = record(value="i2", size="i2", jokers="i2", under="i2")
# `known` are the cards that everyone saw go into this hand, and that have not left it.
SEAT = record(top=SET, stack_points="i8", hand_size="i4", known=PILE)

# All that lies open, or that a player with a good memory knows.
TABLE = record(
    players="i4",
    phase="i4",
    seat="i4",
    mover="i4",
    victim="i4",
    victims_left="i4",
    draws_left="i4",
    may_draw_freely="?",
    first_out="i4",
    end="i4",
    turns="i4",
    snatches="i4",
    # Sets taken back since anyone last drew. Many of them mean that play is going round in circles.
    returns="i4",
    deck_size="i4",
    places="i4",
    snatched=SET,
    row=(PILE, 3),
    ghost=PILE,
    discards=PILE,
    # In the deck, or in a hand and not known.
    unseen=("i2", SLOTS),
    seats=(SEAT, MAX_PLAYERS),
    buried=(SET, TURN_CAP),
)

# One decision can empty the deck while refilling, and again by a forced discard.
MAX_SHUFFLES = 2
SHUFFLE = record(size="i4", cards=("i1", MAX_CARDS))
# The deck's top card is its last.
# A reshuffle notes its order in `shuffles`, or with `scripted` takes it from there.
STATE = record(
    table=TABLE,
    hands=(PILE, MAX_PLAYERS),
    deck=("i1", MAX_CARDS),
    dice=DICE,
    scripted="?",
    script_broken="?",
    shuffle_count="i4",
    shuffles=(SHUFFLE, MAX_SHUFFLES),
)

# The options, as kernels read them.
LAWS = record(
    pack=("i2", SLOTS),
    top_value="i4",
    hand="i4",
    row="i4",
    dealt_jokers="i4",
    ghost="i4",
    max_set="i4",
    reshuffle="?",
    jokers_alone="?",
    may_pass="?",
    free_draw="?",
    lower_wins="?",
    at_least="?",
    left_only="?",
    last_play_snatches="?",
    final_round="?",
    face_value="?",
    fewest_wins_ties="?",
    keep="i4",
    take_back="i4",
    # For each value, a mask of the values that it beats.
    beats=("i8", SLOTS),
    played_points=("i8", SLOTS),
    hand_points=("i8", SLOTS),
    going_out="i8",
    seat_bonus=("i8", MAX_PLAYERS),
)

Pile: TypeAlias = Annotated[Any, PILE]
Set: TypeAlias = Annotated[Any, SET]
Table: TypeAlias = Annotated[Any, TABLE]
State: TypeAlias = Annotated[Any, STATE]
Laws: TypeAlias = Annotated[Any, LAWS]


@lru_cache(maxsize=64)
def laws_of(rules: Rules) -> Laws:
    """Shared between games, so never to be changed."""
    laws = blank(LAWS)
    top = laws["top_value"] = rules.number("deck.values")
    for value, count in {**copies(rules), JOKER: rules.number("deck.jokers")}.items():
        laws["pack"][value] = count
    for key, setting in rules.items():
        name = key.partition(".")[2]
        if name in (LAWS.names or ()) and isinstance(setting, int):
            laws[name] = setting
    laws["max_set"] = rules["turn.max_set"] or MAX_CARDS
    laws["lower_wins"] = rules["snatch.value"] == "lower"
    laws["at_least"] = rules["snatch.count"] == "at-least"
    laws["left_only"] = rules["snatch.victims"] == "left"
    laws["fewest_wins_ties"] = rules["score.ties"] == "fewest-in-hand"
    laws["keep"] = {"choice": ASK, "always": ALWAYS, "never": NEVER}[str(rules["snatch.keep"])]
    laws["take_back"] = {"choice": ASK, "take-back": ALWAYS, "redraw": NEVER}[str(rules["snatch.victim"])]
    values = [*range(1, top + 1), JOKER]
    for mine in values:
        laws["beats"][mine] = sum(1 << theirs for theirs in values if _wins(rules, mine, theirs))
    worth = np.minimum(np.arange(SLOTS), top + 1) if rules["score.face_value"] else 1
    laws["played_points"] = worth * rules.number("score.played")
    laws["hand_points"] = worth * rules.number("score.in_hand")
    laws["hand_points"][JOKER] += rules.number("score.joker_in_hand")
    bonus = rules.numbers("score.seat_bonus")
    laws["seat_bonus"][: len(bonus)] = bonus
    return laws


def _wins(rules: Rules, mine: int, theirs: int) -> bool:
    if rules["snatch.ones_beat_top"] and mine == 1 and theirs in (rules["deck.values"], JOKER):
        return True
    if mine == theirs:
        return rules["snatch.value"] == "higher-or-equal"
    if rules["snatch.value"] == "lower" and JOKER not in (mine, theirs):
        return mine < theirs
    return mine > theirs


@inline
def add(pile: Pile, value: int, count: int) -> None:
    """A negative count takes cards away."""
    total = pile.count[np.uint64(value)] + count
    pile.count[np.uint64(value)] = total
    pile.size += count
    pile.held = pile.held & ~(1 << value) | (total > 0) << value


@inline
def add_set(pile: Pile, cards: Set) -> None:
    add(pile, cards.value, cards.size - cards.jokers)
    add(pile, JOKER, cards.jokers)


@kernel
def clear(pile: Pile) -> None:
    for value in range(SLOTS):
        pile.count[value] = 0
    pile.size = pile.held = 0


@inline
def left_of(table: Table, seat: int) -> int:
    return seat + 1 if seat + 1 < table.players else 0


@inline
def partner(laws: Laws, kind: int) -> int:
    """The higher card of a pair in the row."""
    return int(JOKER if kind == WITH_JOKER else laws.top_value)

"""Linko's options."""

from collections.abc import Sequence

from pnp_engine.core.declaring import Choice, OptionTable, declare, flag, keyword, number, numbers
from pnp_engine.core.options import MAX_CARDS, MAX_POINTS, Kind
from pnp_engine.core.teams import Teams

MAX_VALUES = 30
MAX_PLAYERS = 10

_BOTH = (False, True)
# Later seats need more help, and the need may level off after the first few.
_SEAT_BONUSES = dict.fromkeys(
    tuple(int(step * min(seat, last) + 0.5) for seat in range(MAX_PLAYERS))
    for step in (0.25, 0.5, 0.75, 1, 1.5, 2, 3, 4, 5, 6)
    for last in (2, 4, MAX_PLAYERS)
    if step * last <= 20
)


class WinningValue(Choice):
    HIGHER, HIGHER_OR_EQUAL, LOWER = range(3)


class WinningCount(Choice):
    SAME, AT_LEAST = range(2)


class Victims(Choice):
    ALL, LEFT, ONE = range(3)


class Keeping(Choice):
    CHOICE, ALWAYS, NEVER, BANK = range(4)


class Unkept(Choice):
    CHOICE, TAKE_BACK, REDRAW = range(3)


class Refill(Choice):
    AFTER, EACH = range(2)


class Ties(Choice):
    SHARED, FEWEST_IN_HAND = range(2)


class Deck(OptionTable):
    values: int = number(
        13, "Top value", "Cards run from 1 to this, the top value.", low=1, high=MAX_VALUES, tries=range(4, 21)
    )
    copies: None = declare(
        Kind.NUMBER_OR_NUMBERS,
        8,
        "Copies of each value",
        "Copies of each value, or a list with one count per value, which may be 0.",
        longest=MAX_VALUES,
        tries=range(2, 17),
    )
    jokers: int = number(5, "Jokers", "Jokers in the pack, those handed out included.", tries=range(11))
    reshuffle: bool = flag(
        "Reshuffle the discards", "Shuffle the discards into a new deck as soon as the deck is empty.", tries=_BOTH
    )


class Setup(OptionTable):
    hand: int = number(
        13, "Starting hand", "Cards in a starting hand, handed-out jokers included.", low=1, tries=range(3, 21)
    )
    row: int = number(
        6, "Places in the row", "Places in the face-up row. With 0, cards come from the deck alone.", tries=range(2, 9)
    )
    dealt_jokers: int = number(0, "Jokers handed out", "Jokers that each player is handed before the shuffle.")
    ghost: int = number(0, "The ghost's hand", "Cards in the ghost, an open hand to snatch from. With 0 there is none.")
    seat_cards: Sequence[int] = numbers(
        (),
        "Cards by seat",
        "Cards dealt on top of the starting hand, by seat; fewer if negative.",
        low=-MAX_CARDS,
        longest=MAX_PLAYERS,
        handicap=True,
        since=2,
    )
    pass_: int = number(
        0, "Cards passed on", "After set-up, everyone chooses this many cards and hands them to the left.", since=2
    )
    open_hands: bool = flag("Open hands", "Hands lie face up.", since=2)


class Turn(OptionTable):
    max_set: int = number(
        0,
        "Largest set",
        "Most cards in one set, jokers included. 0 is no limit.",
        for_kernel=lambda most: most or MAX_CARDS,
    )
    jokers_alone: bool = flag(
        "Jokers alone", "With false, jokers need a number card, unless the hand holds nothing else.", True
    )
    may_pass: bool = flag("Passing", "Instead of playing, you may pass and draw once.")
    free_draw: bool = flag(
        "Free draw", "If your set snatched nothing and you still hold cards, you may draw once.", tries=_BOTH
    )
    runs: int = number(
        0,
        "Runs",
        "With 2 or more, this many consecutive values or more are a set too. Only runs beat runs.",
        high=MAX_VALUES,
        since=2,
    )
    refill: Refill = keyword("Refilling the row", "With each, the row is refilled after every draw.", since=2)


class Snatch(OptionTable):
    value: WinningValue = keyword(
        "Which number wins", "Which number wins. Jokers alone beat every number.", tries=("higher", "higher-or-equal")
    )
    count: WinningCount = keyword(
        "Which size wins", "With at-least, a set also snatches smaller sets that it beats.", tries=("same", "at-least")
    )
    ones_beat_top: bool = flag("1s beat the top value", "A set of 1s also beats the top value and jokers alone.")
    victims: Victims = keyword(
        "Who is snatched from",
        "With left, only the next player can be snatched from. With one, you choose one of those whom you beat.",
        newer_choices=("one",),
        tries=("all", "left"),
    )
    keep: Keeping = keyword(
        "Keeping a snatched set",
        "Whether the snatcher keeps a snatched set. With bank, it goes under their stack, and scores.",
        newer_choices=("bank",),
    )
    victim: Unkept = keyword("A set that is not kept", "What the owner does with a set that is not kept.")
    optional: bool = flag("Optional snatching", "You may decline each snatch from an opponent.", since=2)
    draws: int = declare(
        Kind.NUMBER_OR_WORD,
        "all",
        "Draws for a lost set",
        "The most draws for a lost set.",
        choices=("all",),
        for_kernel=lambda most: MAX_CARDS if most == "all" else most,
        since=2,
    )


class End(OptionTable):
    last_play_snatches: bool = flag(
        "The last set snatches", "A set that empties your hand snatches as usual.", tries=_BOTH
    )
    final_round: bool = flag(
        "Final round", "After the first player goes out, play on until the last seat has had its turn.", tries=_BOTH
    )
    last_turns: bool = flag(
        "Last turns", "After the first player goes out, each other player has one more turn.", since=2
    )


def _points(default: int, label: str, help: str) -> int:
    points: int = number(default, label, help, low=-MAX_POINTS, high=MAX_POINTS)
    return points


class Score(OptionTable):
    played: int = _points(1, "A card in your stack", "Points per card in your stack.")
    in_hand: int = _points(-1, "A card in your hand", "Points per card in your hand.")
    joker_in_hand: int = _points(0, "A joker in your hand", "Further points per joker in your hand, never multiplied.")
    going_out: int = _points(0, "Going out", "Points for the first player out.")
    seat_bonus: Sequence[int] = numbers(
        (),
        "Points by seat",
        "Points by seat, from the first player on, to even out the seats or help a child.",
        low=-MAX_POINTS,
        high=MAX_POINTS,
        longest=MAX_PLAYERS,
        handicap=True,
        tries=((), *_SEAT_BONUSES),
    )
    face_value: bool = flag(
        "Face value", "Multiply a card's points by its value. A joker counts as the top value plus 1."
    )
    ties: Ties = keyword(
        "Ties", "With fewest-in-hand, the smaller hand wins a tie.", tries=("shared", "fewest-in-hand")
    )


class Match(OptionTable):
    games: None = declare(
        Kind.NUMBER_OR_WORD,
        1,
        "Games in a match",
        "Games whose scores are added, or each for one game a player. The start moves left.",
        low=1,
        high=100,
        choices=("each",),
        since=2,
    )
    points: None = number(
        0,
        "Points to win a match",
        "Above 0, games go on until a player or team has this many.",
        high=100 * MAX_POINTS,
        since=2,
    )


class Options:
    deck: Deck
    setup: Setup
    turn: Turn
    snatch: Snatch
    end: End
    score: Score
    teams: Teams
    match: Match

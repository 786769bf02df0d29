"""Linko's options, and what can be told from them without playing."""

from collections.abc import Mapping, Sequence

from pnp_engine.game import Game
from pnp_engine.options import MAX_CARDS, MAX_POINTS, Kind, Option, Rules, Value

MAX_VALUES = 30
MAX_PLAYERS = 10
# How records and people write a joker.
JOKER_NAME = "X"


def _flag(key: str, help: str, default: bool = False) -> Option:
    return Option(key, Kind.FLAG, default, help)


def _word(key: str, choices: tuple[str, ...], help: str) -> Option:
    return Option(key, Kind.WORD, choices[0], help, choices=choices)


def _points(key: str, default: int, help: str) -> Option:
    return Option(key, Kind.NUMBER, default, help, low=-MAX_POINTS, high=MAX_POINTS)


OPTIONS = (
    Option("deck.values", Kind.NUMBER, 13, "Cards run from 1 to this, the top value.", low=1, high=MAX_VALUES),
    Option(
        "deck.copies",
        Kind.NUMBER_OR_NUMBERS,
        8,
        "Copies of each value, or a list with one count per value, which may be 0.",
        longest=MAX_VALUES,
    ),
    Option("deck.jokers", Kind.NUMBER, 5, "Jokers in the pack, those handed out included."),
    _flag("deck.reshuffle", "Shuffle the discards into a new deck as soon as the deck is empty."),
    Option("setup.hand", Kind.NUMBER, 13, "Cards in a starting hand, handed-out jokers included.", low=1),
    Option("setup.row", Kind.NUMBER, 6, "Places in the face-up row. With 0, cards come from the deck alone."),
    Option("setup.dealt_jokers", Kind.NUMBER, 0, "Jokers that each player is handed before the shuffle."),
    Option("setup.ghost", Kind.NUMBER, 0, "Cards in the ghost, an open hand to snatch from. With 0 there is none."),
    Option("turn.max_set", Kind.NUMBER, 0, "Most cards in one set, jokers included. 0 is no limit."),
    _flag("turn.jokers_alone", "With false, jokers need a number card, unless the hand holds nothing else.", True),
    _flag("turn.may_pass", "Instead of playing, you may pass and draw once."),
    _flag("turn.free_draw", "If your set snatched nothing and you still hold cards, you may draw once."),
    _word("snatch.value", ("higher", "higher-or-equal", "lower"), "Which number wins. Jokers alone beat every number."),
    _word("snatch.count", ("same", "at-least"), "With at-least, a set also snatches smaller sets that it beats."),
    _flag("snatch.ones_beat_top", "A set of 1s also beats the top value and jokers alone."),
    _word("snatch.victims", ("all", "left"), "With left, only the next player can be snatched from."),
    _word("snatch.keep", ("choice", "always", "never"), "Whether the snatcher keeps a snatched set."),
    _word("snatch.victim", ("choice", "take-back", "redraw"), "What the owner does with a set that is not kept."),
    _flag("end.last_play_snatches", "A set that empties your hand snatches as usual."),
    _flag("end.final_round", "After the first player goes out, play on until the last seat has had its turn."),
    _points("score.played", 1, "Points per card in your stack."),
    _points("score.in_hand", -1, "Points per card in your hand."),
    _points("score.joker_in_hand", 0, "Further points per joker in your hand, never multiplied."),
    _points("score.going_out", 0, "Points for the first player out."),
    Option(
        "score.seat_bonus",
        Kind.NUMBERS,
        (),
        "Points by seat, from the first player on, to even out the seats or help a child.",
        low=-MAX_POINTS,
        high=MAX_POINTS,
        longest=MAX_PLAYERS,
        handicap=True,
    ),
    _flag("score.face_value", "Multiply a card's points by its value. A joker counts as the top value plus 1."),
    _word("score.ties", ("shared", "fewest-in-hand"), "With fewest-in-hand, the smaller hand wins a tie."),
)


def copies(rules: Rules) -> dict[int, int]:
    """How many cards of each value the pack holds. Values with none are left out."""
    listed = rules["deck.copies"]
    counts = (listed,) * rules.number("deck.values") if isinstance(listed, int) else rules.numbers("deck.copies")
    return {value: count for value, count in enumerate(counts, 1) if count}


def pack_size(rules: Rules) -> int:
    """The playing cards: all but the marker."""
    return sum(copies(rules).values()) + rules.number("deck.jokers")


def _conflict(rules: Rules) -> tuple[str, str] | None:
    listed, values = rules["deck.copies"], rules.number("deck.values")
    if isinstance(listed, tuple) and len(listed) != values:
        return "deck.copies", (
            f"deck.copies lists {len(listed)} counts, but deck.values is {values}. Give one count for each value."
        )
    if pack_size(rules) > MAX_CARDS:
        return "deck.copies", (
            f"The pack has {pack_size(rules):,} cards, and the limit is {MAX_CARDS:,}. "
            "Lower deck.copies, deck.values or deck.jokers."
        )
    dealt, hand = rules.number("setup.dealt_jokers"), rules.number("setup.hand")
    if dealt > hand:
        return "setup.dealt_jokers", (
            f"A hand of {hand} cannot hold {dealt} handed-out jokers. Lower setup.dealt_jokers or raise setup.hand."
        )
    return None


def _deal_problem(rules: Rules, players: int) -> str | None:
    dealt, jokers = rules.number("setup.dealt_jokers"), rules.number("deck.jokers")
    if players * dealt > jokers:
        return (
            f"{players} players with {dealt} handed-out jokers each need {players * dealt}, but the pack has {jokers}. "
            "Raise deck.jokers, lower setup.dealt_jokers, or seat fewer players."
        )
    hand, row, ghost = (rules.number(f"setup.{key}") for key in ("hand", "row", "ghost"))
    needed = players * hand + row + ghost + 1
    if needed > pack_size(rules):
        for_ghost = f", {ghost} for the ghost" if ghost else ""
        return (
            f"{players} players need {needed} cards ({players} hands of {hand}, {row} for the row{for_ghost} and 1 for "
            f"the deck), but the pack has {pack_size(rules)}. Lower setup.hand, add cards, or seat fewer players."
        )
    return None


def _levers(rules: Rules) -> Mapping[str, Sequence[Value]]:
    # Later seats need more help, and the need may level off after the first few.
    bonuses = (
        tuple(int(step * min(seat, last) + 0.5) for seat in range(MAX_PLAYERS))
        for step in (0.25, 0.5, 0.75, 1, 1.5, 2, 3, 4, 5, 6)
        for last in (2, 4, MAX_PLAYERS)
        if step * last <= 20
    )
    return {
        "deck.values": range(4, 21),
        "deck.copies": range(2, 17),
        "deck.jokers": range(11),
        "deck.reshuffle": (False, True),
        "setup.hand": range(3, 21),
        "setup.row": range(2, 9),
        "turn.free_draw": (False, True),
        "snatch.value": ("higher", "higher-or-equal"),
        "snatch.count": ("same", "at-least"),
        "snatch.victims": ("all", "left"),
        "end.last_play_snatches": (False, True),
        "end.final_round": (False, True),
        "score.seat_bonus": ((), *dict.fromkeys(bonuses)),
        "score.ties": ("shared", "fewest-in-hand"),
    }


LINKO = Game(
    name="linko",
    title="Linko!",
    options=OPTIONS,
    player_limits=range(2, MAX_PLAYERS + 1),
    standard_players=(2, 3, 4, 5),
    published_minutes=25,
    ends={"hand": "a player goes out", "supply": "the cards run out"},
    clashes="snatches",
    plans={"largest-set": "always play the largest set", "never-keep": "never keep a snatched set"},
    engine_module="pnp_engine.linko.engine",
    conflict=_conflict,
    deal_problem=_deal_problem,
    printed_cards=lambda rules: pack_size(rules) + 1,
    levers=_levers,
)

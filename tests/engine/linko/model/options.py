"""The options with their defaults, and the pack that they make."""

from .cards import JOKER
from .words import read_cards

STANDARD = {
    "deck.values": 13,
    "deck.copies": 8,
    "deck.jokers": 5,
    "deck.reshuffle": False,
    "setup.hand": 13,
    "setup.row": 6,
    "setup.dealt_jokers": 0,
    "setup.ghost": 0,
    "turn.max_set": 0,
    "turn.jokers_alone": True,
    "turn.may_pass": False,
    "turn.free_draw": False,
    "snatch.value": "higher",
    "snatch.count": "same",
    "snatch.ones_beat_top": False,
    "snatch.victims": "all",
    "snatch.keep": "choice",
    "snatch.victim": "choice",
    "end.last_play_snatches": False,
    "end.final_round": False,
    "score.played": 1,
    "score.in_hand": -1,
    "score.joker_in_hand": 0,
    "score.going_out": 0,
    "score.seat_bonus": [],
    "score.face_value": False,
    "score.ties": "shared",
}

# A record at format 1 leaves these out.
HOUSE_OPTIONS = {
    "setup.seat_cards": [],
    "setup.pass": 0,
    "setup.open_hands": False,
    "turn.runs": 0,
    "turn.refill": "after",
    "snatch.optional": False,
    "snatch.draws": "all",
    "end.last_turns": False,
    "teams.count": 0,
    "match.games": 1,
    "match.points": 0,
}


def with_defaults(rules):
    known = STANDARD | HOUSE_OPTIONS
    unknown = [key for key in rules if key not in known and not key.startswith(("rule.", "card."))]
    assert not unknown, unknown
    return {**known, **rules}


def for_seat(by_seat, seat):
    """A seat past the list's end gets none."""
    return by_seat[seat] if seat < len(by_seat) else 0


def teams(rules, players):
    """The seats of each team. Without teams, each player is one."""
    count = rules["teams.count"] or players
    return [list(range(team, players, count)) for team in range(count)]


def pack(rules, players):
    """The cards that are shuffled: all but the handed-out jokers."""
    rules = with_defaults(rules)
    copies = rules["deck.copies"]
    counts = [copies] * rules["deck.values"] if isinstance(copies, int) else copies
    numbers = [value for value, count in enumerate(counts, 1) for _ in range(count)]
    jokers = [JOKER] * (rules["deck.jokers"] - players * rules["setup.dealt_jokers"])
    return numbers + jokers + [name for name, card in sorted(read_cards(rules).items()) for _ in range(card.copies)]

"""From moves, and from what the kernels noted, to events."""

from collections.abc import Iterator

from pnp_engine.core.house.vocabulary import MAX_RULES
from pnp_engine.core.options import Rules
from pnp_engine.core.table import Event, Move
from pnp_engine.games.linko import events, noting
from pnp_engine.games.linko.notation import Notation
from pnp_engine.games.linko.state import Board, Happening, Scoring
from pnp_engine.games.linko.view import Pending

_SETTLINGS = {
    noting.KEPT: (events.Kept, "snatch.keep"),
    noting.LEFT: (events.Left, "snatch.keep"),
    noting.BANKED: (events.Banked, "snatch.keep"),
    noting.TAKEN_BACK: (events.TakenBack, "snatch.victim"),
    noting.DISCARDED: (events.Discarded, "snatch.victim"),
}
_OF_A_SEAT = {
    noting.WILL_SKIP: events.WillSkip,
    noting.SKIPPED: events.Skipped,
    noting.WILL_REPEAT: events.WillRepeat,
    noting.ROTATED: events.Rotated,
    noting.REFRESHED: events.Refreshed,
    noting.BLOCKED: events.Blocked,
}


def move_events(move: Move, board: Board, pending: Pending | None) -> Iterator[Event]:
    """The events that a move is in itself, before it is made, where the kernels note none."""
    seat, turn = move["seat"], int(board.turns) + 1
    match move:
        case {"play": cards, "card": card}:
            yield from [events.Played(seat, cards, turn)] * bool(cards)
            yield events.PlayedCard(seat, card, None if cards else turn)
        case {"play": cards}:
            yield events.Played(seat, cards, turn) if cards else events.Passed(seat, turn)
        case {"instead": rule}:
            yield events.DidInstead(seat, rule, turn)
        case {"ghost": value}:
            yield events.TookGroup(seat, [value] * int(board.ghost.count[value]))
        case {"draw": "none"}:
            yield events.DeclinedDraw(seat)
        case {"draw": list(cards)}:
            yield events.DrewFromRow(seat, cards)
        case {"may": False} | {"snatch": False} | {"answer": "none"}:
            yield events.Declined(seat, next(key for key in move if key != "seat"))
        case {"answer": card}:
            yield events.PlayedCard(seat, card, None)
        case {"choose": other}:
            yield events.Chose(seat, other)
        case {"discard": card}:
            yield events.DiscardedCard(seat, card)
        case {"may": True} | {"snatch": True}:
            yield events.Accepted(seat)
        case {"give": card} if not pending:
            yield events.SetAside(seat, card)
        case {"give": card} if pending and pending.step.verb == "exchange":
            yield events.Exchanging(seat, card)


def noted_event(noted: Happening, rules: Rules, notation: Notation) -> Event:
    kind, seat, other, what = int(noted.kind), int(noted.seat), int(noted.other), int(noted.what)
    is_open = bool(rules["setup.open_hands"])
    if kind in _SETTLINGS:
        event, key = _SETTLINGS[kind]
        return event(seat, notation.set(noted.cards), rules[key] != "choice")
    if kind in _OF_A_SEAT:
        return _OF_A_SEAT[kind](seat)
    match kind:
        case noting.SNATCHED:
            return events.Snatched(seat, other, notation.set(noted.cards))
        case noting.DREW_FROM_DECK:
            return events.DrewFromDeck(seat, notation.card(what), is_open)
        case noting.RESHUFFLED:
            return events.Reshuffled(what)
        case noting.PASSED_CARDS:
            return events.PassedCards(what)
        case noting.FIRED:
            return events.Fired(seat, rules.house.rules[what].name, other if other >= 0 else None)
        case noting.SCORED:
            return events.Scored(seat, what)
        case noting.DROPPED | noting.PROTECTED:
            return (events.Dropped if kind == noting.DROPPED else events.Protected)(seat, notation.set(noted.cards))
        case noting.GAVE | noting.TOOK:
            return (events.Gave if kind == noting.GAVE else events.Took)(seat, other, notation.card(what), is_open)
        case noting.SWAPPED:
            return events.Swapped(seat, other)
        case noting.PUT_IN_ROW:
            return events.PutInRow(seat, notation.card(what))
        case noting.REVERSED:
            return events.Reversed(clockwise=bool(what))
    return events.Inverted(inverted=bool(what))


def scoring_events(scoring: Scoring, rules: Rules, players: int) -> Iterator[Event]:
    """What each scoring rule gave each seat in all."""
    for seat in range(players):
        for at, rule in enumerate(rules.house.rules):
            if points := int(scoring.points[seat * MAX_RULES + at]):
                yield from (events.Fired(seat, rule.name, None), events.Scored(seat, points))

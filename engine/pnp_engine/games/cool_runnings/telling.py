"""From decisions and the kernels' happenings to events."""

from collections.abc import Sequence
from typing import NamedTuple

from pnp_engine.core.options import Rules
from pnp_engine.core.table import Event, Move
from pnp_engine.games.cool_runnings import events
from pnp_engine.games.cool_runnings.notation import notation_of
from pnp_engine.games.cool_runnings.state import (
    BOUNCED,
    BUMPED,
    BY_NUMBER,
    DREW,
    DRIPPED,
    ERUPTED,
    EXTRA_TURN,
    FIRED,
    HIT,
    MELTED,
    MISSED_TURN,
    NOBODY,
    OVERSHOT,
    RESTARTED,
    SHUFFLED,
    SLID,
    STEPPED,
    TOOK,
)
from pnp_engine.games.cool_runnings.vocabulary import VOCABULARY


class Noted(NamedTuple):
    """A `Happening`."""

    kind: int
    seat: int
    what: int
    amount: int
    other: int


class Teller:
    def __init__(self, rules: Rules, ice_unit: int, finish: int) -> None:
        self._rules, self._notation, self._ice_unit, self._finish = rules, notation_of(rules), ice_unit, finish

    def decision(self, move: Move, receiver: int) -> Event:
        """`receiver` gets a card that is given."""
        seat, card_by_name = move["seat"], self._notation.card_by_name
        use = next(iter(move.keys() - {"seat", "card"}), "card")
        match use:
            case "take":
                return events.NoCounter(seat)
            case "pass":
                return events.Passed(seat)
            case "card":
                is_idle = self._rules[f"card.{move[use]}.when"] == "threat"
                return events.PlayedSpecial(seat, card_by_name[move[use]], "idle" if is_idle else "instead")
            case "answer":
                return events.PlayedSpecial(seat, card_by_name[move[use]], "threat")
            case "instead":
                return events.Used(seat, move[use])
            case "may":
                return events.Consented(seat, move[use])
            case "choose":
                return events.Chose(seat, move[use])
            case "discard":
                return events.Discarded(seat, card_by_name[move[use]])
            case "give":
                return events.Handed(seat, receiver, card_by_name[move[use]], taken=False)
        return events.Played(seat, card_by_name[move["card"]], use, move[use])

    def happening(self, noted: Noted, positions: Sequence[int], tries: int) -> Event:
        """`positions` are those before the kernel was called."""
        kind, seat, what, amount, other = noted
        if kind == SLID:
            return self._slide(noted, positions)
        if kind == ERUPTED:
            return events.Eruption(seat, self._notation.card_by_code[what])
        if kind == HIT:
            return events.Hit(seat, self._notation.attacks[what], other, amount / self._ice_unit, tries)
        if kind == TOOK:
            return events.Handed(other, seat, self._notation.card_by_code[what], taken=True)
        if kind == FIRED:
            return events.Fired(seat, self._notation.rule_names[what], None if other == NOBODY else other)
        if kind == STEPPED:
            verb = VOCABULARY.steps[what].name
            return events.Draw(seat, amount, True) if verb == "draw" else events.Stepped(seat, verb, other, amount)
        return {
            MELTED: events.Melted(seat, what),
            SHUFFLED: events.Shuffle(amount),
            DREW: events.Draw(seat, amount),
            DRIPPED: events.Drip(seat, amount),
            OVERSHOT: events.Overshot(seat, amount, bool(other & BY_NUMBER)),
            BUMPED: events.Bumped(seat, what, other),
            RESTARTED: events.Restarted(seat, what, amount),
            MISSED_TURN: events.MissedTurn(seat),
            EXTRA_TURN: events.ExtraTurn(seat),
        }[kind]

    def _slide(self, noted: Noted, positions: Sequence[int]) -> Event:
        _, seat, start, goal, flags = noted
        bounced, skips = bool(flags & BOUNCED), self._rules["track.occupied"] == "skip"
        low, high = min(start, goal), self._finish if bounced else max(start, goal)
        skipped = sorted(
            taken for other, taken in enumerate(positions) if skips and other != seat and low < taken < high
        )
        return events.Slide(
            seat, start, goal, tuple(skipped[:: 1 if goal > start else -1]), bool(flags & BY_NUMBER), bounced
        )

"""A game with all that has happened in it, so that it can be told, taken back and seen at any moment."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from pnp_engine.core.match_table import MatchTable
from pnp_engine.core.table import Event, Move, Table, View

# No seat has this number, so a single game's view for it shows only what lies open.
NOBODY = -1
_BETWEEN_COPIES = 50


class Step(NamedTuple):
    # None for what happened before the first decision.
    seat: int | None
    events: Sequence[Event]
    # Afterwards, for a narrator. It shows no hand of the game in play.
    view: View


class GameCourse:
    """`steps[n]` is what the nth decision led to."""

    def __init__(self, table: Table[View]) -> None:
        self.table = table
        self.decisions: list[Move] = []
        self.steps = [Step(None, table.opening, _open_view(table))]
        self._copies = [table.clone()]

    def make(self, move: Move) -> None:
        seat, events = self.table.seat, self.table.apply(move)
        self.decisions.append(move)
        self.steps.append(Step(seat, events, _open_view(self.table)))
        if not len(self.decisions) % _BETWEEN_COPIES:
            self._copies.append(self.table.clone())

    def after(self, count: int) -> Table[View]:
        """The table after this many decisions."""
        if count == len(self.decisions):
            return self.table
        table = self._copies[count // _BETWEEN_COPIES].clone()
        for move in self.decisions[count - count % _BETWEEN_COPIES : count]:
            table.apply(move)
        return table

    def keep(self, count: int) -> None:
        """Takes back all later decisions. The same chance lies ahead."""
        self.table = self.after(count)
        del self.decisions[count:], self.steps[count + 1 :], self._copies[count // _BETWEEN_COPIES + 1 :]


def game_view(table: Table[View], viewer: int | None) -> View:
    """Of the single game in play, whose seats in a match count from its starter."""
    if not isinstance(table, MatchTable):
        return table.view(viewer)
    starter = (len(table.games) - 1) % table.players
    seat = viewer if viewer is None or viewer == NOBODY else (viewer - starter) % table.players
    return replace(table.games[-1].view(seat), starter=starter)


def _open_view(table: Table[View]) -> View:
    if not isinstance(table, MatchTable):
        return table.view(NOBODY)
    view = table.view(0)
    return replace(view, viewer=NOBODY, legal=[], games=[*view.games[:-1], game_view(table, NOBODY)])

"""A match in progress. Its seats count from the first game's starter.

Each game counts seats from its own starter, and so do that game's moves, events and view, as in the record.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from pnp_engine.core.game import UNFINISHED, Game
from pnp_engine.core.match import MATCH, from_starter, most_games, side_totals
from pnp_engine.core.options import Rules
from pnp_engine.core.table import Event, Move, Record, Table, View


@dataclass(frozen=True)
class MatchView(View):
    # Every game so far. The last is the one being played.
    games: list[View]
    # By seat, from the games that are over.
    totals: list[int]


@dataclass(frozen=True)
class GameBegan(Event):
    # A place in `MatchView.games`.
    game: int


@dataclass(frozen=True)
class InGame(Event):
    game: int
    players: int
    events: Sequence[Event]

    def seen_by(self, viewer: int | None) -> Self:
        seat = _game_seat(viewer, self.game, self.players)
        return replace(self, events=[event.seen_by(seat) for event in self.events])


@dataclass(frozen=True)
class GameEnded(Event):
    game: int
    totals: list[int]


def _game_seat(seat: int | None, earlier: int, players: int) -> int | None:
    return None if seat is None else (seat - earlier) % players


class MatchTable(Table[MatchView]):
    """`moves` are those of the game being played. `deal` gives a new table for the game after this many others."""

    def __init__(self, game: str, rules: Rules, players: int, deal: Callable[[int], Table[View]]) -> None:
        super().__init__(game, rules, players)
        self.games: list[Table[View]] = []
        self._deal, self._sides = deal, Game.sides(rules, players)
        self._totals = [0] * players
        self._end: str | None = None
        self._past_views: dict[tuple[int, int | None], View] = {}
        self.opening = [*self._begin(), *self._go_on()]

    @property
    def _earlier(self) -> int:
        return len(self.games) - 1

    def _match_seat(self, seat: int) -> int:
        return (seat + self._earlier) % self.players

    @property
    def seat(self) -> int:
        return self._match_seat(self.games[-1].seat)

    @property
    def end(self) -> str | None:
        return self._end

    def view(self, viewer: int | None) -> MatchView:
        games = [self._game_view(earlier, viewer) for earlier in range(len(self.games))]
        shared = self._shared_view(viewer, self._match_seat(games[-1].mover), sum(game.turns for game in games))
        return MatchView(*shared, games=games, totals=list(self._totals))

    def _game_view(self, earlier: int, viewer: int | None) -> View:
        if (earlier, viewer) in self._past_views:
            return self._past_views[earlier, viewer]
        table = self.games[earlier]
        view = replace(table.view(_game_seat(viewer, earlier, self.players)), starter=earlier % self.players)
        if table.end:
            self._past_views[earlier, viewer] = view
        return view

    def scores(self) -> list[int]:
        return list(self._totals) if self._end else self._totals_with_this_game()

    def _totals_with_this_game(self) -> list[int]:
        scores = from_starter(self.games[-1].scores(), -self._earlier)
        return [total + score for total, score in zip(self._totals, scores, strict=True)]

    def winners(self) -> list[int]:
        totals = side_totals(self._totals, self._sides)
        best = [seat for seat in range(self.players) if totals[seat % self._sides] == max(totals)]
        return best if self._end == MATCH else []

    def _options(self) -> list[tuple[Move, int]]:
        return self.games[-1]._options()

    def _step(self, move: Move, code: int) -> list[Event]:
        return [InGame(self._earlier, self.players, self.games[-1]._step(move, code)), *self._go_on()]

    def _advice(self, bot: str) -> Move:
        return self.games[-1].suggest(bot)

    def finish(self, bots: Sequence[str]) -> None:
        while not self._end:
            self.games[-1].finish(from_starter(bots, self._earlier))
            self._go_on()

    def _begin(self) -> list[Event]:
        self.games.append(table := self._deal(len(self.games)))
        self.moves = table.moves
        return [GameBegan(self._earlier), *[InGame(self._earlier, self.players, table.opening)] * bool(table.opening)]

    def _go_on(self) -> list[Event]:
        """Up to the next decision. A house rule can end a game before its first."""
        told: list[Event] = []
        while not self._end and self.games[-1].end:
            self._totals = self._totals_with_this_game()
            told.append(GameEnded(self._earlier, list(self._totals)))
            self._end = self._ending()
            told += [] if self._end else self._begin()
        return told

    def _ending(self) -> str | None:
        points = self.rules.number("match.points")
        if self.games[-1].end == UNFINISHED:
            return UNFINISHED
        if points and max(side_totals(self._totals, self._sides)) >= points:
            return MATCH
        if len(self.games) < most_games(self.rules, self.players):
            return None
        return UNFINISHED if points else MATCH

    def _set_up(self) -> Record:
        return {}

    def _course(self) -> Record:
        return {"games": [table.played() for table in self.games]}

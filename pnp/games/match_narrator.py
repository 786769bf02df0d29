"""Provides `Narrator` for a match of any game, round that game's own."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from pnp.games.interface import Narrator
from pnp_engine.core.game import UNFINISHED, Game
from pnp_engine.core.match import from_starter, most_games, side_totals
from pnp_engine.core.match_table import GameBegan, GameEnded, InGame, MatchView
from pnp_engine.core.table import Event, Move
from pnp_engine.core.words import counted, listed


@dataclass(frozen=True)
class MatchNarrator:
    single: Narrator[Any]

    def show(self, view: MatchView, names: Sequence[str]) -> list[str]:
        return self.single.show(view.games[-1], from_starter(names, len(view.games) - 1))

    def tell(self, view: MatchView, events: Sequence[Event], names: Sequence[str]) -> list[str]:
        lines: list[str] = []
        for event in events:
            assert isinstance(event, GameBegan | InGame | GameEnded)
            game, seated = view.games[event.game], from_starter(names, event.game)
            if isinstance(event, GameBegan):
                lines += [*[""] * bool(event.game), f"{_heading(view, event.game)}: {seated[0]} starts."]
            elif isinstance(event, InGame):
                lines += self.single.tell(game, event.events, seated)
            else:
                lines += ["", *self.single.verdict(game, seated), "", f"Standings after game {event.game + 1}:"]
                lines += _standings(view, event.totals, names)
        # Someone who sees all hands is shown each later deal, as they were the first.
        is_new_deal = any(isinstance(one, GameBegan) for one in events) and isinstance(events[0], InGame)
        if is_new_deal and view.viewer is None and not view.end:
            lines += ["", *self.show(view, names), ""]
        return lines

    def question(self, view: MatchView, names: Sequence[str]) -> str:
        return self.single.question(view.games[-1], from_starter(names, len(view.games) - 1))

    def read(self, view: MatchView, typed: str) -> Move:
        return self.single.read(view.games[-1], typed)

    def spell(self, view: MatchView, move: Move) -> str:
        return self.single.spell(view.games[-1], move)

    def verdict(self, view: MatchView, names: Sequence[str]) -> list[str]:
        games = counted(len(view.games), "game")
        if view.games[-1].end == UNFINISHED:
            return ["The match stops with that unfinished game, so nobody wins it."]
        if view.end == UNFINISHED:
            return [f"Nobody has {counted(view.rules.number('match.points'), 'point')} after {games}, so nobody wins."]
        winners = listed(names[seat] for seat in view.winners)
        if len(view.winners) > view.players // Game.sides(view.rules, view.players):
            return [f"The match is over after {games}. {winners} share it."]
        return [f"The match is over after {games}. {winners} {'wins' if len(view.winners) == 1 else 'win'} it."]


def _heading(view: MatchView, earlier: int) -> str:
    if points := view.rules.number("match.points"):
        return f"Game {earlier + 1} of a match to {counted(points, 'point')}"
    return f"Game {earlier + 1} of {most_games(view.rules, view.players)}"


def _standings(view: MatchView, totals: Sequence[int], names: Sequence[str]) -> Iterator[str]:
    sides = Game.sides(view.rules, view.players)
    for side, total in enumerate(side_totals(totals, sides)):
        name = names[side] if sides == view.players else f"Team {side + 1} ({listed(names[side::sides])})"
        yield f"  {name}: {counted(total, 'point')}"

"""Provides `Narrator` for a match of any game, round that game's own."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from pnp.games.commentary import Line, Names, detail, points_of
from pnp.games.interface import Narrator
from pnp_engine.core.game import UNFINISHED, Game
from pnp_engine.core.match import from_starter, most_games, side_totals
from pnp_engine.core.match_table import GameBegan, GameEnded, InGame, MatchView
from pnp_engine.core.messages import English, Message
from pnp_engine.core.table import Event, Move


@dataclass(frozen=True)
class MatchNarrator:
    single: Narrator[Any]

    def show(self, view: MatchView, names: Names, wording: English) -> list[str]:
        return self.single.show(view.games[-1], from_starter(names, len(view.games) - 1), wording)

    def tell(self, view: MatchView, events: Sequence[Event], names: Names) -> list[Line]:
        lines: list[Line] = []
        for event in events:
            assert isinstance(event, GameBegan | InGame | GameEnded)
            game, seated = view.games[event.game], from_starter(names, event.game)
            if isinstance(event, GameBegan):
                lines.append(Line(_heading(view, event.game + 1, seated[0]), opens_paragraph=event.game > 0))
            elif isinstance(event, InGame):
                lines += self.single.tell(game, event.events, seated)
            else:
                ending, *scores = self.single.verdict(game, seated)
                lines += [ending._replace(opens_paragraph=True), *scores]
                heading = Message("Standings after game {number}:", number=event.game + 1)
                lines += [Line(heading, opens_paragraph=True), *_standings(view, event.totals, names)]
        return lines

    def question(self, view: MatchView, names: Names) -> list[Line]:
        return self.single.question(view.games[-1], from_starter(names, len(view.games) - 1))

    def read(self, view: MatchView, typed: str) -> Move:
        return self.single.read(view.games[-1], typed)

    def spell(self, view: MatchView, move: Move) -> str:
        return self.single.spell(view.games[-1], move)

    def verdict(self, view: MatchView, names: Names) -> list[Line]:
        return [Line(_outcome(view, names))]


def deals_again(events: Sequence[Event]) -> bool:
    """Whether the decision that led to these began a match's next game."""
    return any(isinstance(event, GameBegan) for event in events)


def _heading(view: MatchView, number: int, starter: Message | str) -> Message:
    if points := view.rules.number("match.points"):
        return Message(
            "Game {number} of a match to {count:,} point: {player} starts.",
            "Game {number} of a match to {count:,} points: {player} starts.",
            number=number,
            count=points,
            player=starter,
        )
    total = most_games(view.rules, view.players)
    return Message("Game {number} of {total}: {player} starts.", number=number, total=total, player=starter)


def _standings(view: MatchView, totals: Sequence[int], names: Names) -> Iterator[Line]:
    sides = Game.sides(view.rules, view.players)
    for side, total in enumerate(side_totals(totals, sides)):
        team = Message("Team {number} ({names:and})", number=side + 1, names=names[side::sides])
        yield detail(points_of(names[side] if sides == view.players else team, total))


def _outcome(view: MatchView, names: Names) -> Message:
    if view.games[-1].end == UNFINISHED:
        return Message("The match stops with that unfinished game, so nobody wins it.")
    if view.end == UNFINISHED:
        return Message(
            "Nobody has {count:,} point after {total} games, so nobody wins.",
            "Nobody has {count:,} points after {total} games, so nobody wins.",
            count=view.rules.number("match.points"),
            total=len(view.games),
        )
    over = Message(
        "The match is over after {count} game.", "The match is over after {count} games.", count=len(view.games)
    )
    winners = [names[seat] for seat in view.winners]
    if len(winners) > view.players // Game.sides(view.rules, view.players):
        # Translators: "it" is the match, which ends in a tie.
        return over + Message("{names:and} share it.", names=winners)
    if len(winners) > 1:
        # Translators: "it" is the match, and they are one team.
        return over + Message("{names:and} win it.", names=winners)
    # Translators: "it" is the match.
    return over + Message("{player} wins it.", player=winners[0])

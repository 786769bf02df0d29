"""An engine that plays matches, from one that plays single games."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any

import numpy as np

from pnp_engine.compiled.outcome import MEASURES, Outcome
from pnp_engine.compiled.structs import I4, I8, Array
from pnp_engine.core.errors import BadInput
from pnp_engine.core.game import UNFINISHED, Engine, Game, Outcomes, Watch
from pnp_engine.core.match import from_starter, game_number, is_match, most_games, single_game
from pnp_engine.core.match_table import MatchTable
from pnp_engine.core.messages import Message
from pnp_engine.core.options import Rules
from pnp_engine.core.records import games_of, in_game
from pnp_engine.core.table import Record, Table, View

# Playing this many games in vain costs less than another call of the engine.
_BRIDGED = 4
_TRACE_FACTOR = np.uint64(0x9E3779B97F4A7C15)


class MatchOutcome(Outcome):
    """`winners` and `scores` are the match's, `end` is its last game's, and `MEASURES` are sums over its games."""

    games: I4
    # The sums of their squares, in the same order.
    squares: Annotated[Array[I8], len(MEASURES)]


class MatchEngine(Engine):
    """Under rules that ask for no match, it is the game's own engine."""

    def __init__(self, game: Game, single: Engine) -> None:
        self._game, self._single, self.leanings = game, single, single.leanings

    def play(
        self,
        rules: Rules,
        bots: Sequence[str],
        seed: int,
        first: int,
        count: int,
        rotate: bool,
        watch: Watch | None = None,
    ) -> Outcomes:
        if not is_match(rules):
            return self._single.play(rules, bots, seed, first, count, rotate, watch)
        players, points, single = len(bots), rules.number("match.points"), single_game(rules)
        sides, unfinished = self._game.sides(rules, players), self._game.end_names.index(UNFINISHED)
        matches, going = np.asarray(MatchOutcome.blanks(count)), np.arange(count)
        for earlier in range(most_games(rules, players)):
            if not len(going):
                break
            seated, start = from_starter(bots, earlier), game_number(first, earlier)
            games = [
                self._single.play(single, seated, seed, start + low, length, rotate)[offsets]
                for low, length, offsets in _stretches(going)
            ]
            _add(matches, going, np.concatenate(games), earlier, players)
            going = going[matches["end"][going] != unfinished]
            if points:
                going = going[_side_totals(matches["scores"][going], players, sides).max(axis=1) < points]
        if points:
            matches["end"][going] = unfinished
        totals = _side_totals(matches["scores"], players, sides)
        won = np.tile(totals == totals.max(axis=1, keepdims=True), players // sides)
        matches["winners"] = (won << np.arange(players)).sum(axis=1) * (matches["end"] != unfinished)
        matches["sides"] = sides
        return matches

    def deal(self, rules: Rules, players: int, seed: int, number: int) -> Table[View]:
        if not is_match(rules):
            return self._single.deal(rules, players, seed, number)
        single = single_game(rules)

        def deal(earlier: int) -> Table[View]:
            return self._single.deal(single, players, seed, game_number(number, earlier))

        return MatchTable(self._game.name, rules, players, deal)

    def restart(self, rules: Rules, record: Record) -> Table[View]:
        if not is_match(rules):
            return self._single.restart(rules, record)
        players, single, starts = record["players"], single_game(rules), []
        for earlier, game in enumerate(games_of(record)):
            with in_game(earlier):
                starts.append(self._single.restart(single, {**game, "players": players}))

        def deal(earlier: int) -> Table[View]:
            if earlier == len(starts):
                raise BadInput(Message("The record stops before the match is over."))
            return starts[earlier].clone()

        return MatchTable(self._game.name, rules, players, deal)


def _stretches(going: Any) -> Iterator[tuple[int, int, Any]]:
    """Rising numbers as stretches: where each starts, its length, and the places in it that are wanted."""
    for near in np.split(going, np.flatnonzero(np.diff(going) > _BRIDGED + 1) + 1):
        yield int(near[0]), int(near[-1] - near[0]) + 1, near - near[0]


def _add(matches: Outcomes, going: Any, games: Outcomes, earlier: int, players: int) -> None:
    for at, measure in enumerate(MEASURES):
        matches[measure][going] += games[measure]
        matches["squares"][going, at] += games[measure].astype(np.int64) ** 2
    matches["scores"][going, :players] += np.roll(games["scores"][:, :players], earlier, axis=1)
    matches["trace"][going] = matches["trace"][going] * _TRACE_FACTOR + games["trace"]
    matches["games"][going] += 1
    matches["end"][going] = games["end"]


def _side_totals(scores: Any, players: int, sides: int) -> Any:
    return scores[:, :players].reshape(len(scores), players // sides, sides).sum(axis=1)

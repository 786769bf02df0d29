"""Many games on many cores, summed up in constant memory."""

import copy
import math
import os
import time
from collections import deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, replace
from typing import Any, TypeAlias, TypeVar, cast

import numpy as np

from pnp_engine.compiled.outcome import MEASURES
from pnp_engine.compiled.stopping import Workers, awaited
from pnp_engine.core.game import MAX_SEATS, UNFINISHED, Game, Outcomes, Watch
from pnp_engine.core.match import is_match
from pnp_engine.core.options import Rules
from pnp_engine.judge.stats import Sample

# Called with the number of games just played.
OnPlayed: TypeAlias = Callable[[int], None]
_Known = TypeVar("_Known")

# Every number of winning sides divides this, so shares of a win add up exactly, in any order.
_WHOLE_WIN = math.lcm(*range(1, MAX_SEATS + 1))
# Chunks grow or shrink to take about this long: short enough for a progress bar, long enough to keep Python idle.
_CHUNK_SECONDS = 0.02
_LARGEST_CHUNK = 8192
_HEAT_CHUNK = 400


@dataclass(frozen=True)
class Lineup:
    """Who plays what. With `rotate`, bot i sits in seat (i + game number) % players."""

    game: Game
    rules: Rules
    bots: tuple[str, ...]
    seed: int
    rotate: bool = False
    watch: Watch | None = None

    @classmethod
    def against(cls, game: Game, rules: Rules, players: int, seed: int, bot: str, others: str) -> "Lineup":
        """One bot on one side, with the seats rotated."""
        sides = game.sides(rules, players)
        return cls(game, rules, tuple(others if seat % sides else bot for seat in range(players)), seed, rotate=True)

    def __hash__(self) -> int:
        return hash((self.game.name, self.rules, self.bots, self.seed, self.rotate, self.watch))

    @property
    def players(self) -> int:
        return len(self.bots)

    def seated(self, number: int) -> tuple[str, ...]:
        """The bots of one game, by seat."""
        shift = number if self.rotate else 0
        return tuple(self.bots[(seat - shift) % self.players] for seat in range(self.players))

    def under(self, rules: Rules) -> "Lineup":
        return replace(self, rules=rules)

    def play(self, first: int, count: int) -> Outcomes:
        return self.game.engine().play(self.rules, self.bots, self.seed, first, count, self.rotate, self.watch)


def _win_shares(outcomes: Outcomes) -> tuple[Any, Any]:
    """A mask of the sides that won each game, and what each of them gets of `_WHOLE_WIN`."""
    # The first seats are each on a side of their own, so they tell which sides won.
    won = outcomes["winners"] & (1 << outcomes["sides"]) - 1
    return won, _WHOLE_WIN // np.maximum(np.bitwise_count(won).astype(np.int64), 1)


class Tally:
    """Sums over a lineup's first games. Being whole numbers, they do not depend on how the games were split up.

    A match counts as one game, except in `MEASURES`. It has two more: its "games", and its "match_effort".
    """

    def __init__(self, lineup: Lineup) -> None:
        self.lineup = lineup
        self.games = self.ties = 0
        self.ends = dict.fromkeys(lineup.game.ends_under(lineup.rules), 0)
        # The number of the first game that ended each way, tied, or that each seat or the first bot won.
        self.examples: dict[str | int, int] = {}
        self._sums: dict[object, tuple[int, int, int]] = {}

    def copy(self) -> "Tally":
        twin = copy.copy(self)
        twin.ends, twin.examples, twin._sums = dict(self.ends), dict(self.examples), dict(self._sums)
        return twin

    def add(self, outcomes: Outcomes) -> None:
        players, ends = self.lineup.players, list(self.ends)
        winners, (won, share) = outcomes["winners"], _win_shares(outcomes)
        shift = (self.games + np.arange(len(outcomes), dtype=np.int32)) % players if self.lineup.rotate else 0
        for seat in range(players):
            self._add(("seat", seat), share * (winners >> seat & 1))
            self._add(("bot", seat), share * (winners >> (seat + shift) % players & 1))
            self._count(seat, won == 1 << seat % outcomes["sides"])
        first_bot_won = winners >> shift & 1
        self._count("first bot won", first_bot_won)
        self._count("first bot lost", 1 - first_bot_won)
        finished = outcomes["end"] != ends.index(UNFINISHED)
        if is_match(self.lineup.rules):
            self._add_matches(outcomes, finished)
        else:
            for measure in MEASURES:
                self._add(measure, outcomes[measure])
                self._add(("finished", measure), outcomes[measure][finished])
        for code, end in enumerate(ends):
            self.ends[end] += self._count(end, outcomes["end"] == code)
        self.ties += self._count("tie", share < _WHOLE_WIN)
        self._count("silenced", outcomes["silenced"])
        if self.lineup.watch:
            self._add_uses(outcomes, won, share)
        self.games += len(outcomes)

    def _add_uses(self, outcomes: Outcomes, won: Any, share: Any) -> None:
        sides = self.lineup.game.sides(self.lineup.rules, self.lineup.players)
        uses = outcomes["uses"][:, : self.lineup.players].reshape(len(outcomes), -1, sides).sum(axis=1)
        alone = (uses == uses.max(axis=1, keepdims=True)).sum(axis=1) == 1
        user_won = alone & (won >> uses.argmax(axis=1) & 1)
        self._add("uses", uses.sum(axis=1))
        self._add("used", uses.any(axis=1))
        self._add("user", (share * user_won)[alone])
        self._count("user won", user_won)

    def _add_matches(self, outcomes: Outcomes, finished: Any) -> None:
        for measure, field in (("games", "games"), ("match_effort", "effort")):
            self._add(measure, outcomes[field])
            self._add(("finished", measure), outcomes[field][finished])
        for at, measure in enumerate(MEASURES):
            sums = np.array([outcomes["games"], outcomes[measure], outcomes["squares"][:, at]])
            self._add_sums(measure, *sums.sum(axis=1).tolist())
            self._add_sums(("finished", measure), *sums[:, finished].sum(axis=1).tolist())

    def _add(self, key: object, values: Any) -> None:
        whole = values.astype(np.int64)
        self._add_sums(key, len(whole), int(whole.sum()), int(whole @ whole))

    def _add_sums(self, key: object, count: int, total: int, squares: int) -> None:
        before = self._sums.get(key, (0, 0, 0))
        self._sums[key] = before[0] + count, before[1] + total, before[2] + squares

    def _count(self, key: str | int, hits: Any) -> int:
        count = int(np.count_nonzero(hits))
        if count and key not in self.examples:
            self.examples[key] = self.games + int(hits.argmax())
        return count

    def _sample(self, key: object, unit: int = 1) -> Sample:
        count, total, squares = self._sums[key]
        return Sample(count, total / unit, squares / unit**2)

    def measure(self, name: str) -> Sample:
        """A field of the outcomes, over all games."""
        return self._sample(name)

    def finished(self, name: str) -> Sample:
        return self._sample(("finished", name))

    def typical(self, name: str) -> Sample:
        """Over the finished games if there are any, since a few endless ones would swell every mean."""
        return self.finished(name) if self.finished(name).size else self.measure(name)

    def seat_wins(self, seat: int) -> Sample:
        return self._sample(("seat", seat), _WHOLE_WIN)

    def user_wins(self) -> Sample:
        """Of the side for which the watched part came up most, in the games where one side alone did."""
        return self._sample("user", _WHOLE_WIN)

    def bot_wins(self, bot: int) -> Sample:
        return self._sample(("bot", bot), _WHOLE_WIN)


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Arena:
    """Plays lineups on a pool of threads, which the kernels leave free by releasing the GIL."""

    def __init__(
        self, jobs: int | None = None, on_played: OnPlayed | None = None, known: dict[Hashable, object] | None = None
    ) -> None:
        self._jobs = jobs or all_cores()
        self._on_played = on_played
        self._pool = Workers(self._jobs)
        self._tallies: dict[Lineup, dict[int, Tally]] = {}
        self._known = {} if known is None else known

    def __enter__(self) -> "Arena":
        return self

    def __exit__(self, *_: object) -> None:
        self._pool.close()

    def outcomes(self, lineup: Lineup, games: int, first: int = 0) -> Iterator[Outcomes]:
        """The outcomes of games `first` up to `games`, in order, a chunk at a time."""
        lineup.game.engine()
        # A planner's game takes thousands of times as long as any other.
        chunk = 1 if any(bot.startswith("planner") for bot in lineup.bots) else 64
        running: deque[Future[tuple[Outcomes, float]]] = deque()

        def timed(start: int, count: int) -> tuple[Outcomes, float]:
            began = time.thread_time()
            return lineup.play(start, count), time.thread_time() - began

        while first < games or running:
            while first < games and len(running) < 2 * self._jobs:
                count = min(chunk, games - first, max(64, -(-(games - first) // self._jobs)))
                running.append(self._pool.submit(timed, first, count))
                first += count
            played, seconds = awaited(running.popleft())
            chunk = max(1, min(int(len(played) * _CHUNK_SECONDS / max(seconds, 1e-4)), _LARGEST_CHUNK))
            if self._on_played:
                self._on_played(len(played))
            yield played

    def tally(self, lineup: Lineup, games: int) -> Tally:
        """Remembered, and continued from the longest shorter tally of the same lineup."""
        known = self._tallies.setdefault(lineup, {})
        if games not in known:
            shorter = [count for count in known if count < games]
            tally = known[max(shorter)].copy() if shorter else Tally(lineup)
            for chunk in _regrouped(self.outcomes(lineup, games, tally.games)):
                tally.add(chunk)
            known[games] = tally
        return known[games]

    def first_bot_shares(self, lineups: Sequence[Lineup], first: int, games: int) -> list[float]:
        """The wins of the first bot in each of many rotated lineups, and nothing else, which is quicker."""
        lineups[0].game.engine()

        def wins(lineup: Lineup, start: int) -> int:
            played = lineup.play(start, min(_HEAT_CHUNK, first + games - start))
            seats = np.arange(start, start + len(played)) % lineup.players
            return int(_win_shares(played)[1] @ (played["winners"] >> seats & 1))

        starts = range(first, first + games, _HEAT_CHUNK)
        running = [[self._pool.submit(wins, lineup, start) for start in starts] for lineup in lineups]
        shares = [sum(map(awaited, chunks)) / (_WHOLE_WIN * games) for chunks in running]
        if self._on_played:
            self._on_played(games * len(lineups))
        return shares

    def remembered(self, key: Hashable, work: Callable[[], _Known]) -> _Known:
        """For what takes many games to work out."""
        if key not in self._known:
            self._known[key] = work()
        return cast(_Known, self._known[key])


def _regrouped(chunks: Iterator[Outcomes]) -> Iterator[Outcomes]:
    """Summing has a fixed cost, so small chunks are joined first."""
    waiting: list[Outcomes] = []
    for chunk in chunks:
        waiting.append(chunk)
        if sum(map(len, waiting)) >= _LARGEST_CHUNK:
            yield _joined(waiting)
            waiting = []
    if waiting:
        yield _joined(waiting)


def _joined(chunks: Sequence[Outcomes]) -> Outcomes:
    return chunks[0] if len(chunks) == 1 else np.concatenate(chunks)

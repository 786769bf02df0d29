"""Races between ways to play. Each entrant meets the same rivals on the same deals, and the better ones get more."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from pnp_engine.core.game import UNFINISHED, Game
from pnp_engine.core.options import Rules
from pnp_engine.core.style import Style
from pnp_engine.judge.selfplay import Arena, Lineup

# Far from the seeds that people try, so that no bot is judged on the deals that it has learnt from.
_SEED = 2**61 + 1
_SAMPLE = 64
# Games with more decisions than this are played less often, down to this share, so that a marathon stays affordable.
_LONG_GAME, _FEWEST = 250, 0.1


@dataclass
class Heats:
    """Every heat has new deals, so that luck does not carry over."""

    arena: Arena
    game: Game
    rules: Rules
    players: int
    _dealt: int = field(default=0, init=False)
    _effort: float = field(default=1, init=False)

    @property
    def chance(self) -> float:
        return 1 / self.game.sides(self.rules, self.players)

    def size_up(self, style: Style) -> float:
        """Fits later heats to how long this bot's games are. Returns the share of them that end."""
        tally = self.arena.tally(self._lineup(style, style), _SAMPLE)
        self._effort = min(max(_LONG_GAME / max(tally.measure("decisions").mean, 1), _FEWEST), 1)
        return 1 - tally.ends[UNFINISHED] / _SAMPLE

    def shares(self, pairings: Iterable[tuple[Style, Style]], games: int) -> list[float]:
        """The wins of the first of each pair, on one side against the second on all others."""
        # Whole rotations, or a strong seat would favour whoever sat there more often.
        games = -(-round(games * self._effort) // self.players) * self.players
        first, self._dealt = self._dealt, self._dealt + games
        return self.arena.first_bot_shares([self._lineup(*pair) for pair in pairings], first, games)

    def race(self, entrants: Iterable[Style], rival: Style, stages: Sequence[tuple[int, int]]) -> dict[Style, float]:
        """A stage says how many games all play, and how many go on. Returns those left with their wins, best first."""
        totals, played = dict.fromkeys(entrants, 0.0), 0
        for games, kept in stages:
            for style, won in zip(list(totals), self.shares(((one, rival) for one in totals), games), strict=True):
                totals[style] += won * games
            totals, played = dict(sorted(totals.items(), key=lambda entry: -entry[1])[:kept]), played + games
        return {style: total / played for style, total in totals.items()}

    def _lineup(self, one: Style, others: Style) -> Lineup:
        return Lineup.against(self.game, self.rules, self.players, _SEED, one.name, others.name)

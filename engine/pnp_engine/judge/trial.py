"""A variant at one player count, beside its standard game on the same deals."""

from dataclasses import dataclass, replace

from pnp_engine.core.game import Game
from pnp_engine.core.match import is_match
from pnp_engine.core.options import Rules
from pnp_engine.judge.selfplay import Arena, Lineup, Tally
from pnp_engine.judge.stats import Estimate, share
from pnp_engine.judge.verdict import Figures


@dataclass(frozen=True)
class Trial:
    arena: Arena
    game: Game
    rules: Rules
    players: int
    seed: int
    baseline: Rules

    @classmethod
    def of(cls, arena: Arena, game: Game, rules: Rules, players: int, seed: int) -> "Trial":
        return cls(arena, game, rules, players, seed, game.standard)

    @property
    def standard(self) -> "Trial":
        nearest = min(self.game.standard_players, key=lambda count: abs(count - self.players))
        return replace(self, rules=self.baseline, players=nearest)

    @property
    def sides(self) -> int:
        """Those who win or lose together count once."""
        return self.game.sides(self.rules, self.players)

    @property
    def chance(self) -> float:
        """The share of wins that luck alone gives."""
        return 1 / self.sides

    @property
    def is_standard(self) -> bool:
        return self == self.standard

    def under(self, rules: Rules) -> "Trial | None":
        """The same table with other rules, if they can be dealt."""
        return None if self.game.problem(rules, self.players) else replace(self, rules=rules)

    def lineup(self, bot: str, against: str | None = None) -> Lineup:
        """One bot in every seat, or on one side against others with the seats rotated."""
        bots = tuple(against if against and seat % self.sides else bot for seat in range(self.players))
        return Lineup(self.game, self.rules, bots, self.seed, rotate=against is not None)

    def tally(self, games: int, bot: str, against: str | None = None) -> Tally:
        return self.arena.tally(self.lineup(bot, against), games)

    def seat_shares(self, games: int, bot: str, z: float) -> tuple[Estimate, ...]:
        """Partners each have their team's."""
        tally = self.tally(games, bot)
        return tuple(tally.seat_wins(seat).as_share(z) for seat in range(self.players))

    def seat_edge(self, games: int, bot: str, z: float) -> Estimate:
        """The best seat's share above an even one. If all seats' intervals hold, their highest ends bound it."""
        return Estimate(*map(max, zip(*self.seat_shares(games, bot, z), strict=True))).shifted(-self.chance)

    def edge(self, games: int, bot: str, against: str, z: float) -> Estimate:
        """One side's share of wins above chance."""
        return self.tally(games, bot, against).bot_wins(0).as_share(z).shifted(-self.chance)

    def minutes(self, games: int, bot: str, z: float) -> Estimate:
        """An estimate for a game or a whole match, scaled so that the standard game takes its published time."""
        usual = self.standard.tally(games, bot).typical("effort").mean
        effort = self.tally(games, bot).typical("match_effort" if is_match(self.rules) else "effort")
        return effort.estimate(z).scaled(self.game.published_minutes / usual)

    def games_a_match(self, games: int, bot: str) -> float:
        return self.tally(games, bot).typical("games").mean if is_match(self.rules) else 1

    def figures(self, games: int, bot: str, z: float) -> Figures:
        tally = self.tally(games, bot)
        measures = {name: tally.typical(name).estimate(z) for name in ("turns", "clashes", "spread", "lead_changes")}
        measures["minutes"] = self.minutes(games, bot, z)
        measures["ties"] = share(tally.ties, games, z)
        measures["comebacks"] = tally.typical("comeback").as_share(z)
        measures["seat_edge"] = self.seat_edge(games, bot, z)
        measures["skill"] = self.edge(games, "expert", "casual", z)
        if is_match(self.rules):
            measures["match_games"] = tally.typical("games").estimate(z)
        ends = {end: share(count, games, z) for end, count in tally.ends.items()}
        return Figures(self.players, self.sides, bot, self.seat_shares(games, bot, z), ends, measures)

"""A variant at one player count, beside its standard game on the same deals."""

from dataclasses import dataclass, replace

from pnp_engine.game import Game
from pnp_engine.options import Rules
from pnp_engine.selfplay import Arena, Match, Tally
from pnp_engine.stats import Estimate, share
from pnp_engine.verdict import Figures
from pnp_engine.words import count_word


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
    def in_standard(self) -> str:
        count = self.standard.players
        return "in the standard game" + ("" if count == self.players else f" for {count_word(count)}")

    def under(self, rules: Rules) -> "Trial | None":
        """The same table with other rules, if they can be dealt."""
        return None if self.game.problem(rules, self.players) else replace(self, rules=rules)

    def match(self, bot: str, against: str | None = None) -> Match:
        """One bot in every seat, or one against others with the seats rotated."""
        bots = (bot, *[against or bot] * (self.players - 1))
        return Match(self.game, self.rules, bots, self.seed, rotate=against is not None)

    def tally(self, games: int, bot: str, against: str | None = None) -> Tally:
        return self.arena.tally(self.match(bot, against), games)

    def seat_shares(self, games: int, bot: str, z: float) -> tuple[Estimate, ...]:
        tally = self.tally(games, bot)
        return tuple(tally.seat_wins(seat).as_share(z) for seat in range(self.players))

    def seat_edge(self, games: int, bot: str, z: float) -> Estimate:
        """The best seat's share above an even one. If all seats' intervals hold, their highest ends bound it."""
        return Estimate(*map(max, zip(*self.seat_shares(games, bot, z), strict=True))).shifted(-1 / self.players)

    def edge(self, games: int, bot: str, against: str, z: float) -> Estimate:
        """One bot's share of wins above chance."""
        return self.tally(games, bot, against).bot_wins(0).as_share(z).shifted(-1 / self.players)

    def minutes(self, games: int, bot: str, z: float) -> Estimate:
        """An estimate, scaled so that the standard game takes its published time."""
        usual = self.standard.tally(games, bot).typical("effort").mean
        return self.tally(games, bot).typical("effort").estimate(z).scaled(self.game.published_minutes / usual)

    def figures(self, games: int, bot: str, z: float) -> Figures:
        tally = self.tally(games, bot)
        measures = {name: tally.typical(name).estimate(z) for name in ("turns", "clashes", "spread", "lead_changes")}
        measures["minutes"] = self.minutes(games, bot, z)
        measures["ties"] = share(tally.ties, games, z)
        measures["comebacks"] = tally.typical("comeback").as_share(z)
        measures["seat_edge"] = self.seat_edge(games, bot, z)
        measures["skill"] = self.edge(games, "expert", "casual", z)
        ends = {end: share(count, games, z) for end, count in tally.ends.items()}
        return Figures(self.players, bot, self.seat_shares(games, bot, z), ends, measures)

"""A variant at one player count, beside its standard game on the same deals."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from pnp_engine.core.game import Game
from pnp_engine.core.match import is_match
from pnp_engine.core.options import Rules
from pnp_engine.judge.selfplay import Arena, Lineup, Tally
from pnp_engine.judge.stats import Estimate, share
from pnp_engine.judge.study import better_expert, is_known, study
from pnp_engine.judge.verdict import Example, Figures


@dataclass(frozen=True)
class Trial:
    arena: Arena
    game: Game
    rules: Rules
    players: int
    seed: int
    baseline: Rules
    # The style that plays wherever "expert" is asked for.
    expert: str = "expert"
    # The intended minutes, and the player counts that share that aim.
    aim: float | None = None
    counts: tuple[int, ...] = ()
    # The most games that each lineup has been asked for. With it, no figure is read from fewer.
    longest: dict[Lineup, int] | None = field(default=None, compare=False)

    @classmethod
    def of(cls, arena: Arena, game: Game, rules: Rules, players: int, seed: int) -> "Trial":
        """With an `expert` that has not studied the rules."""
        return cls(arena, game, rules, players, seed, game.standard)

    @classmethod
    def tables_of(
        cls, arena: Arena, game: Game, rules: Rules, counts: Sequence[int], seed: int, aim: float | None
    ) -> list["Trial"]:
        """Those of one check."""
        first = replace(cls.of(arena, game, rules, counts[0], seed), aim=aim, counts=tuple(counts), longest={})
        return [replace(first, players=count) for count in counts]

    def studied(self) -> "Trial":
        if is_known(self.game, self.rules, self.players):
            return replace(self, expert="expert")
        return replace(self, expert=study(self.arena, self.game, self.rules, self.players).expert)

    def rethought(self) -> "Trial":
        """Far quicker than a study: keeps what `expert` has learnt under other rules only if it still pays."""
        return replace(self, expert=better_expert(self.arena, self.game, self.rules, self.players, self.expert))

    def aside(self) -> "Trial":
        """For games that must leave the check's own figures as they are."""
        return replace(self, longest=None)

    @property
    def best_plan(self) -> str:
        return study(self.arena, self.game, self.rules, self.players).plan

    @property
    def tables(self) -> list["Trial"]:
        """The smallest and the largest that share its aim. Only their length is asked for, which needs no study."""
        counts = {min(self.counts, default=self.players), max(self.counts, default=self.players)} - {self.players}
        return [
            self,
            *(replace(self.aside(), players=count) for count in counts if not self.game.problem(self.rules, count)),
        ]

    @property
    def standard(self) -> "Trial":
        nearest = min(self.game.standard_players, key=lambda count: abs(count - self.players))
        return replace(self, rules=self.baseline, players=nearest, expert="expert", aim=None)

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
        return self.players in self.game.standard_players and self.rules == self.baseline

    def under(self, rules: Rules) -> "Trial | None":
        """The same table with other rules, if they can be dealt."""
        return None if self.game.problem(rules, self.players) else replace(self, rules=rules)

    def without_handicaps(self) -> "Trial | None":
        """None if there are none. Where the pack is too small for that, every seat gets the least that any had."""
        rules, players = self.rules, self.players
        keys = [option.key for option in self.game.options if option.handicap]
        least = {key: [min((*rules.numbers(key), *[0] * players)[:players])] * players for key in keys}
        even = self.under(rules.undo(*keys)) or self.under(rules.replace(least))
        return even if even and even.rules != rules else None

    def lineup(self, bot: str, against: str | None = None) -> Lineup:
        """One bot in every seat, or on one side against others with the seats rotated."""
        one, others = (self.expert if name == "expert" else name for name in (bot, against or bot))
        if against:
            return Lineup.against(self.game, self.rules, self.players, self.seed, one, others)
        return Lineup(self.game, self.rules, (one,) * self.players, self.seed)

    def tally(self, games: int, bot: str, against: str | None = None) -> Tally:
        lineup = self.lineup(bot, against)
        if self.longest is not None:
            games = self.longest[lineup] = max(games, self.longest.get(lineup, 0))
        return self.arena.tally(lineup, games)

    def example(self, tally: Tally, *keys: str | int) -> Example:
        """The first game of one of these kinds, with its bots as `pnp simulate` takes them."""
        number = next((tally.examples[key] for key in keys if key in tally.examples), 0)
        bots = tuple("expert" if bot == self.expert else bot for bot in tally.lineup.bots)
        return Example(bots, tally.lineup.rotate, number)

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
        """An estimate for a game or a whole match."""
        effort = self.tally(games, bot).typical("match_effort" if is_match(self.rules) else "effort")
        return effort.estimate(z).scaled(self.game.pace)

    def games_a_match(self, games: int, bot: str) -> float:
        return self.tally(games, bot).typical("games").mean if is_match(self.rules) else 1

    def figures(self, games: int, bot: str, z: float) -> Figures:
        tally = self.tally(games, bot)
        measures = {name: tally.typical(name).estimate(z) for name in ("turns", "clashes", "spread", "lead_changes")}
        measures["minutes"] = self.minutes(games, bot, z)
        measures["ties"] = share(tally.ties, tally.games, z)
        measures["comebacks"] = tally.typical("comeback").as_share(z)
        measures["seat_edge"] = self.seat_edge(games, bot, z)
        measures["skill"] = self.edge(games, "expert", "casual", z)
        if is_match(self.rules):
            measures["match_games"] = tally.typical("games").estimate(z)
        ends = {end: share(count, tally.games, z) for end, count in tally.ends.items()}
        return Figures(self.players, self.sides, bot, self.seat_shares(games, bot, z), ends, measures)

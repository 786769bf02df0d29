"""From goals to confirmed variants: the race proposes, and the real check, on deals of its own, decides."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, count

from pnp_engine.core.game import Game
from pnp_engine.core.options import Rules
from pnp_engine.judge import checks
from pnp_engine.judge.selfplay import Arena
from pnp_engine.judge.verdict import DEFAULT_SEED, Verdict
from pnp_engine.search.appraisal import Depth
from pnp_engine.search.goals import Goals, Misses
from pnp_engine.search.race import Budget, Race
from pnp_engine.search.space import Space

_SHOWN = 3
# The race deals from this seed upwards, far from the one that confirms and from any that people try.
_RACE_SEEDS = 2**62
# Variants that change the same options count as different from this distance on.
_APART = 0.15
# With so many more flaws than the best, and no fewer changes, a variant is shown only for want of another.
_OUTCLASSED = 1.0
# Close calls make a check play many times its games. Past so many times, runners-up get a part of the games.
_DEAR_CHECKS, _BRIEF_CHECK = 60, 0.25


@dataclass(frozen=True)
class Confirmed:
    rules: Rules
    verdict: Verdict
    misses: Misses

    @property
    def will_do(self) -> bool:
        return self.verdict.verdict != "fail" and not self.misses


@dataclass(frozen=True)
class Found:
    best: tuple[Confirmed, ...]
    # If nothing meets the goals: the closest miss that passes its check, or else one that fails it.
    # None if nothing within reach can even be dealt.
    nearest: Confirmed | None = None


def search(
    game: Game,
    start: Rules,
    goals: Goals,
    seed: int,
    budget: Budget | None = None,
    progress: Callable[[int, int], None] | None = None,
    jobs: int | None = None,
) -> Found:
    """Up to three different variants that meet the goals. The first one's verdict is the one that printing asks for."""
    budget = budget or Budget()
    steps, done = budget.rounds + _SHOWN + 2, count()

    def step() -> None:
        if progress:
            progress(min(next(done), steps - 1), steps)

    step()
    played: list[int] = []
    with Arena(jobs, played.append) as arena:
        searcher = _Searcher(arena, played, _RACE_SEEDS + len(Depth) * (seed % 2**60), budget, jobs, step)
        found = searcher.run(Space(game, start, goals, seed, strict=True))
        if not found.best and (goals.max_cards or goals.fits) and not _passes(found.nearest):
            # Nothing with such a pack works, so see how near a larger one comes.
            found = searcher.run(Space(game, start, goals, seed, strict=False))
    if progress:
        progress(steps, steps)
    return found


def _passes(confirmed: Confirmed | None) -> bool:
    return confirmed is not None and confirmed.verdict.verdict != "fail"


@dataclass(frozen=True)
class _Searcher:
    arena: Arena
    # The games that the checks have played, a chunk at a time.
    played: list[int]
    seed: int
    budget: Budget
    jobs: int | None
    step: Callable[[], None]

    def run(self, space: Space) -> Found:
        finalists = Race(space, self.seed, self.budget, self.jobs).run(self.step)
        self.step()
        if best := self._best(space, {rules: one.flaws for rules, one in finalists.items() if one.will_do}):
            return Found(best)
        by_miss = sorted(finalists, key=lambda rules: (finalists[rules].fails, sum(finalists[rules].misses.values())))
        if not by_miss:
            return Found(())
        nearest = self._confirmed(space, by_miss[0])
        # The forecast is cautious, and the check has the last word.
        return Found((nearest,)) if nearest.will_do else Found((), nearest)

    def _best(self, space: Space, flaws: Mapping[Rules, float]) -> tuple[Confirmed, ...]:
        """In the race's order: to sort by the confirmed figures would flatter them."""
        best: dict[Rules, Confirmed] = {}
        poor = [rules for rules in flaws if _outclassed(space, flaws, rules)]
        good = [rules for rules in flaws if rules not in poor]
        # The one with the fewest flaws is worth showing, however many changes it takes.
        queue = list(dict.fromkeys([*good[:1], *sorted(good, key=flaws.__getitem__)[:1], *good]))
        ranked = [*good, *poor]
        for rules in chain(_different(space, queue, best), _different(space, poor, best)):
            runner_up = any(ranked.index(other) < ranked.index(rules) for other in best)
            if runner_up and rules == space.start:
                continue
            dear = sum(self.played) > _DEAR_CHECKS * self.budget.check_games
            confirmed = self._confirmed(space, rules, _BRIEF_CHECK if runner_up and dear else 1)
            idle = {found.cause for found in confirmed.verdict.findings if found.check == "dead-rule" and found.alarm}
            if confirmed.will_do and not idle.intersection(space.changed(rules)):
                best[rules] = confirmed
                self.step()
            if len(best) == _SHOWN:
                break
        return tuple(best[rules] for rules in ranked if rules in best)

    def _confirmed(self, space: Space, rules: Rules, part: float = 1) -> Confirmed:
        game, goals = space.game, space.goals
        verdict = checks.check(
            self.arena, game, rules, goals.players, DEFAULT_SEED, math.ceil(part * self.budget.check_games)
        )
        slowest = max(figures.measures["minutes"].value for figures in verdict.figures)
        return Confirmed(rules, verdict, goals.pack_misses(game, rules) | goals.time_misses(slowest))


def _outclassed(space: Space, flaws: Mapping[Rules, float], rules: Rules) -> bool:
    best = next(iter(flaws))
    return flaws[rules] > flaws[best] + _OUTCLASSED and len(space.changed(rules)) >= len(space.changed(best))


def _different(space: Space, ranked: Sequence[Rules], taken: dict[Rules, Confirmed]) -> Iterator[Rules]:
    """First those that change other options than any taken so far, and then those with quite other values."""
    passed_over = []
    for rules in ranked:
        if space.changed(rules) in map(space.changed, taken):
            passed_over.append(rules)
        else:
            yield rules
    yield from (rules for rules in passed_over if all(space.apart(rules, other) >= _APART for other in taken))

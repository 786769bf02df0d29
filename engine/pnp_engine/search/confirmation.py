"""From goals to confirmed variants: the race proposes, and the real check, on deals of its own, decides."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, count

from pnp_engine.core.game import Game
from pnp_engine.core.options import Rules
from pnp_engine.judge import checks
from pnp_engine.judge.dead_rules import dead_rule
from pnp_engine.judge.selfplay import Arena, Store
from pnp_engine.judge.stats import z_for
from pnp_engine.judge.trial import Trial
from pnp_engine.judge.verdict import DEFAULT_SEED, Verdict
from pnp_engine.search.appraisal import Depth
from pnp_engine.search.character import idle_parts, losses, start_table
from pnp_engine.search.goals import Goals, Misses
from pnp_engine.search.race import Budget, Race
from pnp_engine.search.space import Space

_SHOWN = 3
# While all have a warning, this many more are checked.
_FURTHER = 2
# A variant with even a warning of these is not offered.
_CHARACTER = ("character", "contact")
# The race deals from this seed upwards, far from the one that confirms and from any that people try.
_RACE_SEEDS = 2**62
# Variants that change the same options count as different from this distance on.
_APART = 0.15
# With this many more flaws than the best, and no fewer changes, a variant is shown only for want of another.
_OUTCLASSED = 1.0


@dataclass(frozen=True)
class Confirmed:
    rules: Rules
    verdict: Verdict
    misses: Misses
    # The starting variant's rules and cards that it leaves idle.
    idle: tuple[str, ...] = ()

    @property
    def warns(self) -> bool:
        return self.verdict.verdict != "pass"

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
    store: Store | None = None,
) -> Found:
    """Up to three different variants that meet the goals. The first one's verdict is the one that printing asks for."""
    budget = budget or Budget()
    steps, done = budget.rounds + _SHOWN + 2, count()

    def step() -> None:
        if progress:
            progress(min(next(done), steps - 1), steps)

    step()
    studies = _shared(store)
    with Arena(jobs, store=studies) as arena:
        searcher = _Searcher(arena, studies, _RACE_SEEDS + len(Depth) * (seed % 2**60), budget, jobs, step)
        found = searcher.run(Space(game, start, goals, seed, strict=True))
        if not found.best and (goals.max_cards or goals.fits) and not _passes(found.nearest):
            # Nothing with such a pack works, so see how near a larger one comes.
            found = searcher.run(Space(game, start, goals, seed, strict=False))
    if progress:
        progress(steps, steps)
    return found


def _shared(store: Store | None) -> Store:
    """Each heat has an arena of its own, and none should repeat another's study."""
    known: dict[tuple[Rules, int], object] = {}

    def study(game: Game, rules: Rules, players: int, work: Callable[[], object]) -> object:
        if (rules, players) not in known:
            known[rules, players] = store(game, rules, players, work) if store else work()
        return known[rules, players]

    return study


def _passes(confirmed: Confirmed | None) -> bool:
    return confirmed is not None and confirmed.verdict.verdict != "fail"


@dataclass(frozen=True)
class _Searcher:
    arena: Arena
    studies: Store
    seed: int
    budget: Budget
    jobs: int | None
    step: Callable[[], None]

    def run(self, space: Space) -> Found:
        finalists = Race(space, self.seed, self.budget, self.jobs, self.studies).run(self.step)
        self.step()
        if best := self._best(space, {rules: one.flaws for rules, one in finalists.items() if one.will_do}):
            return Found(best)
        by_miss = sorted(finalists, key=lambda rules: finalists[rules].distance)
        if not by_miss:
            return Found(())
        nearest = self._confirmed(space, by_miss[0])
        # The forecast is cautious, and the check has the last word.
        return Found((nearest,)) if nearest.will_do else Found((), nearest)

    def _best(self, space: Space, flaws: Mapping[Rules, float]) -> tuple[Confirmed, ...]:
        """Those with no warning first, and else in the race's order: to sort by the figures would flatter them."""
        best: dict[Rules, Confirmed] = {}
        poor = [rules for rules in flaws if _outclassed(space, flaws, rules)]
        good = [rules for rules in flaws if rules not in poor]
        # The one with the fewest flaws is worth showing, however many changes it takes.
        queue = list(dict.fromkeys([*good[:1], *sorted(good, key=flaws.__getitem__)[:1], *good]))
        ranked = [*good, *poor]
        for rules in chain(_different(space, queue, best), _different(space, poor, best)):
            runner_up = any(ranked.index(other) < ranked.index(rules) and not best[other].warns for other in best)
            if runner_up and rules == space.start:
                continue
            confirmed = self._confirmed(space, rules)
            if confirmed.will_do and not _dead(confirmed.verdict).intersection(space.changed(rules)):
                best[rules] = confirmed
                self.step()
            if len(best) >= _SHOWN + _FURTHER * all(one.warns for one in best.values()):
                break
        return tuple(sorted((best[rules] for rules in ranked if rules in best), key=lambda one: one.warns)[:_SHOWN])

    def _confirmed(self, space: Space, rules: Rules) -> Confirmed:
        game, goals, games = space.game, space.goals, self.budget.check_games
        verdict = checks.check(self.arena, game, rules, goals.players, DEFAULT_SEED, games, aim=goals.aim)
        slowest = max(figures.measures["minutes"].value for figures in verdict.figures)
        misses = goals.pack_misses(game, rules) | goals.time_misses(slowest)
        if verdict.verdict == "fail":
            return Confirmed(rules, verdict, misses)
        trials = [Trial.of(self.arena, game, rules, count, DEFAULT_SEED).studied() for count in goals.players]
        misses |= losses(trials, space.start, games, 0)
        idle = [*idle_parts(trials, space.start, games, 0), *_died(trials, space.start, verdict)]
        if idle:
            misses.setdefault("house", 0)
        if rules != space.start and any(found.alarm and found.check in _CHARACTER for found in verdict.findings):
            misses.setdefault("character", 0)
        return Confirmed(rules, verdict, misses, tuple(dict.fromkeys(idle)))


def _dead(verdict: Verdict) -> set[str | None]:
    return {found.key for found in verdict.findings if found.check == "dead-rule" and found.verdict != "pass"}


def _died(trials: Sequence[Trial], start: Rules, verdict: Verdict) -> Iterator[str]:
    """The rules and cards that make no difference any more, though they may still come up."""
    before = [table for trial in trials if (table := start_table(trial, start))]
    for key in (part.key for part in start.house.parts if part.key in _dead(verdict)):
        if any(found.verdict == "pass" for found in dead_rule(before, key, verdict.games, z_for(1))):
            yield key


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

"""The search for a remedy: a variant near one that raises an alarm, and that the real check has let through."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from pnp_engine.core.house.reading import is_house_key, part_of
from pnp_engine.core.options import Rules, Value
from pnp_engine.judge.checks import Judge
from pnp_engine.judge.parts import without
from pnp_engine.judge.softening import neighbours
from pnp_engine.judge.topics import ONE_NOTE, TOPICS, Topic
from pnp_engine.judge.trial import Trial
from pnp_engine.judge.verdict import LEVELS, Finding, Level, Remedy, Verdict, worst_level
from pnp_engine.judge.worth import watched_parts, worth

# The budget: this many neighbours get a glance of this many games, and this many get the real check.
_GLANCES, _GLANCE_GAMES = 150, 150
_CHECKS = {"fail": 8, "warn": 3}
# A glance turns a neighbour down only if it is past a limit by this many standard errors.
_GLANCE_Z = 1.0
# In the units of a neighbour's cost: what a warning counts, and each failure of another that changed the same keys.
_WARNING, _LET_DOWN = 0.6, 0.35


def remedy(
    tables: Sequence[Trial], verdict: Verdict, base: Rules, progress: Callable[[int, int], None] | None = None
) -> Remedy | None:
    """For a failure, changes with which the check does not fail. For a warning, changes with which it passes.

    `base` is the game that the variant has changed. To go back to that is no remedy.
    """
    alarms = [found for found in verdict.findings if found.verdict == verdict.verdict and found.alarm]
    if not alarms:
        return None
    search = _Search(tables, verdict, alarms)
    blamed = [found.cause for found in alarms if found.cause]
    costs = neighbours(search.game, tables[0].rules, base, blamed)
    found = None
    for done, rules in enumerate(chain(search.without_the_dead(costs), search.promising(costs))):
        if progress:
            progress(min(done, search.checks), search.checks)
        level = search.checked(rules)
        if LEVELS.index(level) < LEVELS.index(verdict.verdict):
            found = Remedy(_as_changes(tables[0].rules, rules), level)
            break
    if progress:
        progress(search.checks, search.checks)
    return found


@dataclass(frozen=True)
class _Player:
    """What a study has found, which a glance tries on each neighbour."""

    expert: str
    plan: str


class _Search:
    def __init__(self, tables: Sequence[Trial], verdict: Verdict, alarms: Sequence[Finding]) -> None:
        self._tables, self._verdict, self.game = tables, verdict, tables[0].game
        self.checks = _CHECKS[verdict.verdict]
        # The table that sounded first stands for all, and what went wrong there is looked at first.
        self._table = next(trial for trial in tables if trial.players == alarms[0].players).aside().studied()
        self._topics = sorted(TOPICS, key=lambda topic: all(found.check != topic.name for found in alarms))
        self._player = _Player(self._table.expert, self._table.best_plan)
        self._dead = {found.key for found in verdict.findings if found.check == "dead-rule" and found.alarm}
        self._let_downs: Counter[frozenset[str]] = Counter()

    def without_the_dead(self, costs: dict[Rules, float]) -> Iterator[Rules]:
        """If rules that do nothing are the only alarm, the game is the same without them, and needs no glance."""
        if all(found.check == "dead-rule" for found in self._verdict.findings if found.alarm):
            tidied = without(self._tables[0].rules, *(key for key in self._dead if key and is_house_key(key)))
            if costs.pop(tidied, None) is not None and self._is_possible(tidied):
                yield tidied

    def promising(self, costs: dict[Rules, float]) -> Iterator[Rules]:
        """Those worth a real check, best first. Each that fails it sends its like to the back."""
        waiting = {rules: cost for rules, cost in costs.items() if self._is_possible(rules)}
        glanced: dict[Rules, _Player] = {}
        warned: set[Rules] = set()
        glances = checks = 0
        while waiting and checks < self.checks:
            rules = min(
                waiting,
                key=lambda one: (
                    waiting[one] + _WARNING * (one in warned) + _LET_DOWN * self._let_downs[self._keys(one)]
                ),
            )
            if glanced.get(rules) == self._player or (rules in glanced and glances >= _GLANCES):
                del waiting[rules]
                checks += 1
                yield rules
                continue
            glances += 1
            level = self._glance(rules) if glances <= _GLANCES else "fail"
            glanced[rules] = self._player
            if level in ("fail", self._verdict.verdict):
                del waiting[rules]
                # Many values of one option must not use up the glances.
                self._let_downs[self._keys(rules)] += self._keys(rules).isdisjoint(self._table.rules.parts())
            elif level == "warn":
                warned.add(rules)

    def checked(self, rules: Rules) -> Level:
        """The very verdict of `pnp check`, but that a failure is not played to the end."""
        first = self._tables[0]
        tables = Trial.tables_of(first.arena, self.game, rules, first.counts, first.seed, first.aim)
        judge = Judge(tables, self._verdict.games)
        level: Level = "fail"
        if not any(judge.has_failed for _ in judge.play()):
            findings = judge.findings()
            # A remedy must not leave a rule with nothing to do.
            idle = {one.key for one in findings if one.check == "dead-rule" and one.alarm} - self._dead
            level = "fail" if idle else worst_level(findings)
        self._let_downs[self._keys(rules)] += 1
        if judge.has_failed and (failed := judge.trials[-1]).expert != "expert":
            self._player = _Player(failed.expert, failed.best_plan)
        return level

    def _keys(self, rules: Rules) -> frozenset[str]:
        return frozenset(map(part_of, _as_changes(self._table.rules, rules)))

    def _is_possible(self, rules: Rules) -> bool:
        if self._verdict.verdict == "warn" and self._dead - self._keys(rules):
            return False
        return rules != self.game.standard and not any(self.game.problem(rules, one.players) for one in self._tables)

    def _glance(self, rules: Rules) -> Level:
        trial = replace(self._table, rules=rules, expert=self._player.expert).rethought()
        worst: Level = "pass"
        for level in self._levels(trial):
            if level in ("fail", self._verdict.verdict):
                return level
            worst = "warn" if level == "warn" else worst
        return worst

    def _levels(self, trial: Trial) -> Iterator[Level]:
        for key in watched_parts(self.game, trial.rules):
            yield worth(trial, key, _GLANCE_GAMES, 0).level
        for topic in self._topics:
            readings = {bot: topic.measure(trial, bot, _GLANCE_GAMES, _GLANCE_Z) for bot in self._bots(trial, topic)}
            yield from topic.levels(readings).values()

    def _bots(self, trial: Trial, topic: Topic) -> tuple[str, ...]:
        return (self._player.plan,) if topic is ONE_NOTE else topic.bots(trial)


def _as_changes(rules: Rules, other: Rules) -> dict[str, Value]:
    """What `--set` takes to turn the one into the other."""
    dropped = {f"{part}.off": True for part in rules.parts() if is_house_key(part) and part not in other.parts()}
    return {key: value for key, value in other.items() if rules.get(key) != value} | dropped

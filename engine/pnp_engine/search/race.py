"""The search itself: rounds of candidates, in which only the better ones get more games."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from pnp_engine.core.options import Rules
from pnp_engine.judge.selfplay import Arena, Store
from pnp_engine.judge.trial import Trial
from pnp_engine.judge.verdict import DEFAULT_GAMES
from pnp_engine.search.appraisal import Appraisal, Depth, appraise
from pnp_engine.search.space import Space

_DEPTH_GAMES = {Depth.GLANCE: 1, Depth.LOOK: 3, Depth.STUDY: 10}
# One candidate in this many goes from a glance to a look.
_PROMOTED = 8
_LEADERS, _BARE = 3, 3
# This many are blended: those whose length is nearest to this multiple of the goal.
_BLENDED, _BLENDED_LENGTH = 8, 1.15
# A round for tight goals starts from this many near misses, so far from earlier ones, and studies this many answers.
_MENDED, _NEW, _STUDIED = 3, 0.25, 2
# From this sum of misses on, no study will turn a candidate into an answer.
_FAR = 0.25
# A change must mend at least this much of a variant's flaws. Seats are measured roughly, so more for fairness.
_WORTHWHILE, _WORTHWHILE_IF_FAIR = 0.08, 0.5


@dataclass(frozen=True)
class Budget:
    """Counted in games, never in seconds, so that every machine finds the same variants."""

    rounds: int = 4
    # New candidates in a round.
    width: int = 60
    # The games of a glance, times the seats at its tables.
    glance: int = 1200
    finalists: int = 5
    check_games: int = DEFAULT_GAMES


class Race:
    def __init__(self, space: Space, seed: int, budget: Budget, jobs: int | None, studies: Store) -> None:
        self._space, self._seed, self._budget, self._jobs = space, seed, budget, jobs
        self._studies, self._promoted = studies, -(-budget.width // _PROMOTED)
        # Until the last heat, the smallest and the largest table stand for the others.
        self._extremes = sorted({min(space.goals.players), max(space.goals.players)})
        # By player count, the `expert` that last spoilt an answer.
        self._learnt: dict[int, str] = {}
        self._seen: dict[Depth, dict[Rules, Appraisal]] = {depth: {} for depth in Depth}

    def run(self, step: Callable[[], None]) -> dict[Rules, Appraisal]:
        """The finalists, best first. Calls `step` after each round."""
        space, width, looked = self._space, self._budget.width, self._seen[Depth.LOOK]
        openings = space.openings()
        entrants = space.sample(openings, width)
        if space.holds(space.start):
            self._heat([space.start], Depth.LOOK)
        for _ in range(self._budget.rounds):
            self._heat(entrants, Depth.GLANCE)
            glanced = [rules for rules in self._contenders(self._seen[Depth.GLANCE]) if rules not in looked]
            self._heat([*self._varied(glanced, self._promoted, 3), *self._bare(glanced)], Depth.LOOK)
            if not space.strict:
                # The pack is out of reach, so all that is left to ask is how near one can come.
                for nearest in self._nearest(self._seen[Depth.GLANCE], 1):
                    self._heat(space.smaller_packs(nearest, width // 2), Depth.GLANCE)
                self._heat(self._nearest(self._seen[Depth.GLANCE], self._promoted), Depth.LOOK)
            ranked = [*([] if space.strict else self._nearest(looked, 1)), *self._contenders(looked)]
            leaders = self._with_cleanest([*self._varied(ranked, _LEADERS, 1), *self._bare(ranked)])
            # The front runner is tuned most, since its values are the likeliest to be printed.
            entrants = [] if self._answers() else self._blends(width // 2)
            for tuned, count in ((leaders[:1], width // 2), (leaders[1:], width // 4)):
                entrants += self._entrants((one for rules in tuned for one in space.tunings(rules)), leaders, count)
            ventures = (found for rules in leaders for found in space.ventures(rules))
            entrants += self._entrants([*ventures, *openings], leaders, max(width - len(entrants), width // 4))
            step()
        self._mend()
        studied = self._heat(self._finalists(), Depth.STUDY)
        return {rules: studied[rules] for rules in self._contenders(studied)}

    def _answers(self) -> list[Rules]:
        looked = self._seen[Depth.LOOK]
        return [rules for rules in self._ranked(looked) if looked[rules].will_do]

    def _mend(self) -> None:
        """Further rounds for tight goals: near misses get one more change, until an answer stands up to a study."""
        space, width = self._space, self._budget.width
        glanced, looked = self._seen[Depth.GLANCE], self._seen[Depth.LOOK]
        mended: list[Rules] = []
        for _ in range(self._budget.rounds):
            if self._has_answer() or not (space.goals.minutes or self._learnt):
                return
            fresh = (rules for rules in self._ranked(looked) if all(space.apart(rules, one) >= _NEW for one in mended))
            mended += islice(fresh, _MENDED)
            for rules in mended[-_MENDED:]:
                near = (one for one in (*space.additions(rules), *space.tunings(rules)) if one not in glanced)
                field = self._heat(space.sample(near, width // 2), Depth.GLANCE)
                self._heat(sorted(field, key=lambda one: glanced[one].flaws)[: -(-self._promoted // 2)], Depth.LOOK)

    def _has_answer(self) -> bool:
        """A study may find a way to play that spoils a candidate. Later candidates then meet that way too."""
        looked = self._seen[Depth.LOOK]
        for _ in range(_STUDIED):
            if not (answers := self._answers()):
                break
            best = self._simplified(answers[0])
            if (studied := self._heat([best], Depth.STUDY)[best]).will_do:
                return True
            looked[best] = studied
            with Arena(self._jobs, store=self._studies) as arena:
                self._learnt |= {one.players: one.studied().expert for one in self._tables(arena, best, Depth.LOOK)}
            doubted = self._answers()[: self._budget.finalists]
            for rules in doubted:
                del looked[rules]
            self._heat(doubted, Depth.LOOK)
        return False

    def _blends(self, count: int) -> list[Rules]:
        """Each way to shorten a game may spoil it, where two together keep it in balance."""
        glanced, minutes = self._seen[Depth.GLANCE], self._space.goals.minutes
        if not minutes:
            return []
        near = sorted(glanced, key=lambda rules: abs(glanced[rules].minutes / minutes - _BLENDED_LENGTH))
        blends = self._space.blends(self._varied(near, _BLENDED, 2))
        return self._space.sample((rules for rules in blends if rules not in glanced), count)

    def _heat(self, entrants: Sequence[Rules], depth: Depth) -> dict[Rules, Appraisal]:
        goals, seen = self._space.goals, self._seen[depth]
        # Seats differ by a few points, which takes more games to see.
        games = max(16, self._budget.glance * _DEPTH_GAMES[depth] * (2 if goals.fair else 1) // sum(self._extremes))
        with Arena(self._jobs, store=self._studies) as arena:
            for rules in entrants:
                if rules not in seen:
                    trials = [self._prepared(table, depth) for table in self._tables(arena, rules, depth)]
                    seen[rules] = appraise(trials, self._space.start, goals, games, depth)
        return {rules: seen[rules] for rules in entrants}

    def _tables(self, arena: Arena, rules: Rules, depth: Depth) -> list[Trial]:
        """Each depth has deals of its own, so that luck does not carry over."""
        goals = self._space.goals
        counts = goals.players if depth is Depth.STUDY else self._extremes
        return Trial.tables_of(arena, self._space.game, rules, counts, self._seed + depth, goals.aim)

    def _prepared(self, table: Trial, depth: Depth) -> Trial:
        """Only the finalists are worth a study, which their check then has ready."""
        if depth is Depth.STUDY:
            return table.studied().aside()
        return replace(table, expert=self._learnt.get(table.players, table.expert)).rethought().aside()

    def _ranked(self, appraisals: Mapping[Rules, Appraisal]) -> list[Rules]:
        return sorted(appraisals, key=lambda rules: self._space.cost(rules) + appraisals[rules].flaws)

    def _varied(self, ranked: Iterable[Rules], count: int, alike: int) -> list[Rules]:
        """The best, but only this many that change the same options."""
        taken: Counter[tuple[str, ...]] = Counter()
        chosen: list[Rules] = []
        for rules in ranked:
            keys = self._space.changed(rules)
            if taken[keys] < alike and rules not in chosen:
                taken[keys] += 1
                chosen.append(rules)
                if len(chosen) == count:
                    break
        return chosen

    def _bare(self, ranked: Iterable[Rules]) -> list[Rules]:
        """The best different ways to a pack that will do, which trimmings of one way would otherwise crowd out."""
        return self._varied((rules for rules in ranked if not self._space.undoings(rules)), _BARE, 1)

    def _entrants(self, candidates: Iterable[Rules], leaders: Sequence[Rules], count: int) -> list[Rules]:
        """New ones only, and none that could not join the leaders even if it were flawless."""
        space, looked = self._space, self._seen[Depth.LOOK]
        bar = max((space.cost(rules) + looked[rules].flaws for rules in leaders), default=0)
        fresh = (rules for rules in candidates if rules not in self._seen[Depth.GLANCE] and space.cost(rules) < bar)
        return space.sample(fresh, count)

    def _finalists(self) -> list[Rules]:
        looked = self._seen[Depth.LOOK]
        ranked = sorted(self._contenders(looked), key=lambda rules: looked[rules].fails)
        # A study is dear, so those that are far from the goals get none, unless they are the nearest.
        ranked = [rules for rules in ranked if sum(looked[rules].misses.values()) < _FAR]
        count = self._budget.finalists
        plain = self._varied(map(self._simplified, self._varied(ranked, 2 * count, 2)), count, 2)
        # The best may be too alike to be shown together.
        other = (one for one in self._answers() if all(self._space.apart(one, rules) >= _NEW for rules in plain))
        chosen = self._with_cleanest([*plain, *islice(other, 1), *self._bare(ranked)])
        return list(dict.fromkeys([*map(self._simplified, chosen), *self._nearest(looked, count)]))

    def _nearest(self, field: Mapping[Rules, Appraisal], count: int) -> list[Rules]:
        """In case none will do."""
        return [] if self._answers() else sorted(field, key=lambda rules: field[rules].distance)[:count]

    def _with_cleanest(self, chosen: list[Rules]) -> list[Rules]:
        """Some people would rather learn another rule than live with a warning."""
        looked = self._seen[Depth.LOOK]
        return list(dict.fromkeys([*chosen, *sorted(looked, key=lambda rules: looked[rules].flaws)[:1]]))

    def _simplified(self, rules: Rules) -> Rules:
        """Without the changes that do not earn their place."""
        undoings = self._heat(self._space.undoings(rules), Depth.LOOK)
        for plainer in self._ranked(undoings):
            if self._does_as_well(undoings[plainer], self._seen[Depth.LOOK][rules]):
                return self._simplified(plainer)
        return rules

    def _contenders(self, field: Mapping[Rules, Appraisal]) -> list[Rules]:
        """Best first, without those that add nothing to a plainer variant among them."""
        cleanest: dict[frozenset[str], Appraisal] = {}
        for rules in sorted(field, key=lambda rules: field[rules].flaws):
            cleanest.setdefault(frozenset(self._space.changed(rules)), field[rules])

        def adds_nothing(rules: Rules) -> bool:
            own = frozenset(self._space.changed(rules))
            rivals = (keys for keys in cleanest if keys < own and self._does_as_well(cleanest[keys], field[rules]))
            return any(self._space.holds(self._space.only(rules, keys)) for keys in rivals)

        return [rules for rules in self._ranked(field) if not adds_nothing(rules)]

    def _does_as_well(self, plainer: Appraisal, other: Appraisal) -> bool:
        margin = _WORTHWHILE_IF_FAIR if self._space.goals.fair else _WORTHWHILE
        return plainer.flaws < other.flaws + margin and plainer.distance[:2] <= other.distance[:2]

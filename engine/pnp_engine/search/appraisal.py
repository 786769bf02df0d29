"""A quick forecast of a candidate's check. Every penalty is counted in changes: 1 is as bad as a rule to learn."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from pnp_engine.core.options import Rules
from pnp_engine.judge import measures
from pnp_engine.judge.readings import any_of
from pnp_engine.judge.stats import Estimate
from pnp_engine.judge.topics import ENDS, LOOP, ONE_NOTE, TOPICS, Topic
from pnp_engine.judge.trial import Trial
from pnp_engine.judge.verdict import JUDGES
from pnp_engine.search.character import fading, losses
from pnp_engine.search.goals import Goals, Misses

_Z = 2.0
_SHORTEST = 1e-3
_WARNING, _FAILURE = 1.25, 8.0
_MISS, _MISS_SLOPE = 3.0, 6.0
# On top of that, so that the search mends a short game, and does not settle on a sound one that is far too long.
_OVERTIME = 16.0
# For all of the standard game's reward for skill, for a length off by a factor of e, and for all of the time allowed.
_SKILL_LOST, _LENGTH_OFF, _TIME_UNUSED = 0.25, 0.25, 0.8
# For losing all clashes, or a usual ending. A part counts by its square.
_FADING = 2.0
# For the gap between the best seat's share of wins and the worst's.
_SEAT_GAP, _FAIR_SEAT_GAP = 0.4, 20.0


class Depth(IntEnum):
    """Each depth adds checks that take games of their own."""

    GLANCE = 0
    LOOK = 1
    STUDY = 2


_FROM_DEPTH = dict.fromkeys(("skill", "loop", "one-note", "character"), Depth.LOOK)


@dataclass(frozen=True)
class Appraisal:
    flaws: float
    misses: Misses
    fails: bool
    # At its slowest table.
    minutes: float = math.inf

    @property
    def will_do(self) -> bool:
        return not self.fails and not self.misses

    @property
    def distance(self) -> tuple[bool, bool, float]:
        """A variant that could be offered under wider goals is nearer than one that never could."""
        return self.fails, not self.misses.keys().isdisjoint(("character", "house")), sum(self.misses.values())


def appraise(trials: Sequence[Trial], start: Rules, goals: Goals, games: int, depth: Depth) -> Appraisal:
    """One candidate, at each of these player counts."""
    game, rules = trials[0].game, trials[0].rules
    # Taken at face value, since few games cannot bound so small a share. Endless games are too dear to play more of.
    endings = [[measures.ends(trial, bot, games, 0).level for bot in JUDGES] for trial in trials]
    if any(set(levels) == {"fail"} for levels in endings):
        return Appraisal(math.inf, {}, True)
    judged = [(trial, bot) for trial in trials for bot in JUDGES]
    warnings, failure = float(any(set(levels) != {"pass"} for levels in endings)), 0.0
    for topic in TOPICS:
        if topic is not ENDS and depth >= _FROM_DEPTH.get(topic.name, Depth.GLANCE):
            alarms = [_alarm(topic, trial, games, depth) for trial in trials]
            warnings += max(warns for warns, _ in alarms)
            failure = max(failure, *(fails for _, fails in alarms))
    minutes = [trial.minutes(games, bot, _Z) for trial, bot in judged]
    # A glance is too rough to rule out a near miss. After it, the goal must hold with room for chance.
    slowest = max(estimate.low if depth is Depth.GLANCE else estimate.high for estimate in minutes)
    misses = goals.pack_misses(game, rules) | goals.time_misses(slowest)
    misses |= losses(trials, start, games, _Z if depth is Depth.GLANCE else 0)
    flaws = _WARNING * warnings + _FAILURE * failure**2 + _MISS * bool(misses) + _MISS_SLOPE * sum(misses.values())
    flaws += _OVERTIME * misses.get("minutes", 0)
    flaws += (_FAIR_SEAT_GAP if goals.fair else _SEAT_GAP) * max(_seat_gap(*table, games) for table in judged)
    flaws += _FADING * max(fading(*table, games) for table in judged) ** 2
    if goals.minutes:
        flaws += _TIME_UNUSED * max(0, 1 - max(minutes).value / goals.minutes)
    else:
        usual = [
            goals.aim or trial.standard.minutes(games, bot, 0).value * trial.games_a_match(games, bot)
            for trial, bot in judged
        ]
        # A house rule can end a game before it has taken any time.
        ratios = [max(estimate.value / meant, _SHORTEST) for estimate, meant in zip(minutes, usual, strict=True)]
        flaws += _LENGTH_OFF * max(abs(math.log(ratio)) for ratio in ratios)
    if depth > Depth.GLANCE:
        flaws += _SKILL_LOST * max(_skill_lost(trial, games) for trial in trials)
    return Appraisal(flaws, misses, failure > 0.5, max(minutes).value)


def _alarm(topic: Topic, trial: Trial, games: int, depth: Depth) -> tuple[float, float]:
    """How likely the check is to warn of this, and to fail for it."""
    bots = _plans(trial, depth) if topic is ONE_NOTE else topic.bots(trial)
    readings = {bot: topic.measure(trial, bot, games, _Z) for bot in bots}
    warns = (min if topic.takes_two else max)(_chance(one.warn) for one in readings.values())
    agreed = min(_chance(any_of(one.fail, one.outer)) for one in readings.values())
    beyond = (
        max(_chance(one.outer) for bot, one in readings.items() if topic.is_duel or bot == "expert")
        if topic is not LOOP
        else 0
    )
    return max(warns, beyond), max(agreed, beyond)


def _plans(trial: Trial, depth: Depth) -> tuple[str, ...]:
    """To search for a candidate's own best plan is dear, so until the end the standard game's stands for it."""
    return ((trial if depth is Depth.STUDY else trial.standard).best_plan,)


def _chance(past: Estimate) -> float:
    """Roughly how likely a figure is to be past its threshold, by where in its interval that lies."""
    if past.high <= 0:
        return 0
    if past.low >= 0:
        return 1
    return 0.5 + 0.5 * past.value / (past.value - past.low if past.value > 0 else past.high - past.value)


def _seat_gap(trial: Trial, bot: str, games: int) -> float:
    shares = trial.seat_shares(games, bot, _Z)
    return max(shares).value - min(shares).value


def _skill_lost(trial: Trial, games: int) -> float:
    edge, usual = (side.edge(games, "expert", "casual", _Z).value for side in (trial, trial.standard))
    return min(max(1 - edge / usual, 0), 1) if usual > 0 else 0

"""A quick forecast of a candidate's check. Every penalty is counted in changes: 1 is as bad as a rule to learn."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from pnp_engine.core.style import STALLER
from pnp_engine.judge import measures
from pnp_engine.judge.measures import Measure
from pnp_engine.judge.readings import any_of
from pnp_engine.judge.stats import Estimate
from pnp_engine.judge.trial import Trial
from pnp_engine.judge.verdict import JUDGES
from pnp_engine.search.goals import Goals, Misses

_Z = 2.0
_SHORTEST = 1e-3
_WARNING, _FAILURE = 0.3, 8.0
_MISS, _MISS_SLOPE = 3.0, 6.0
# For all of the standard game's reward for skill, for a length off by a factor of e, and for all of the time allowed.
_SKILL_LOST, _LENGTH_OFF, _TIME_UNUSED = 0.25, 0.25, 0.8
# For losing all clashes, or an ending that decides at least this share of standard games. A part counts by its square.
_CHARACTER_LOST, _USUAL_ENDING = 2.0, 0.2
# For the gap between the best seat's share of wins and the worst's.
_SEAT_GAP, _FAIR_SEAT_GAP = 0.4, 20.0


class Depth(IntEnum):
    """Each depth adds checks that take games of their own."""

    GLANCE = 0
    LOOK = 1
    STUDY = 2


@dataclass(frozen=True)
class Appraisal:
    flaws: float
    misses: Misses
    fails: bool

    @property
    def will_do(self) -> bool:
        return not self.fails and not self.misses


def appraise(trials: Sequence[Trial], goals: Goals, games: int, depth: Depth) -> Appraisal:
    """One candidate, at each of these player counts."""
    game, rules = trials[0].game, trials[0].rules
    judged = [(trial, bot) for trial in trials for bot in JUDGES]
    # Taken at face value, since few games cannot bound so small a share. Endless games are too dear to play more of.
    endings = [[measures.ends(trial, bot, games, 0).level for bot in JUDGES] for trial in trials]
    if any(set(levels) == {"fail"} for levels in endings):
        return Appraisal(math.inf, {}, True)
    warnings, failure = float(any(set(levels) != {"pass"} for levels in endings)), 0.0
    for measure, bots in _checks(trials[0], depth):
        tables = [[measure(trial, bot, games, _Z) for bot in bots] for trial in trials]
        warnings += max(_chance(reading.warn) for readings in tables for reading in readings)
        failure = max(
            failure, *(min(_chance(any_of(reading.fail, reading.outer)) for reading in readings) for readings in tables)
        )
    minutes = [trial.minutes(games, bot, _Z * (not trial.is_standard)) for trial, bot in judged]
    # A glance is too rough to rule out a near miss. After it, the goal must hold with room for chance.
    slowest = max(estimate.low if depth is Depth.GLANCE else estimate.high for estimate in minutes)
    misses = goals.pack_misses(game, rules) | goals.time_misses(slowest)
    flaws = _WARNING * warnings + _FAILURE * failure**2 + sum(_MISS + _MISS_SLOPE * far for far in misses.values())
    flaws += (_FAIR_SEAT_GAP if goals.fair else _SEAT_GAP) * max(_seat_gap(*table, games) for table in judged)
    flaws += _CHARACTER_LOST * max(_character_lost(*table, games) for table in judged) ** 2
    if goals.minutes:
        flaws += _TIME_UNUSED * max(0, 1 - max(minutes).value / goals.minutes)
    else:
        usual = [game.published_minutes * trial.games_a_match(games, bot) for trial, bot in judged]
        # A house rule can end a game before it has taken any time.
        ratios = [
            max(estimate.value / published, _SHORTEST) for estimate, published in zip(minutes, usual, strict=True)
        ]
        flaws += _LENGTH_OFF * max(abs(math.log(ratio)) for ratio in ratios)
    if depth > Depth.GLANCE:
        flaws += _SKILL_LOST * max(_skill_lost(trial, games) for trial in trials)
    return Appraisal(flaws, misses, failure > 0.5)


def _checks(trial: Trial, depth: Depth) -> list[tuple[Measure, tuple[str, ...]]]:
    checks: list[tuple[Measure, tuple[str, ...]]]
    checks = [(measure, JUDGES) for measure in (measures.seat_balance, measures.ties, measures.length)]
    if depth >= Depth.LOOK:
        checks += [(measures.skill, ("casual", "random")), (measures.loop, (STALLER,))]
    if depth >= Depth.STUDY:
        checks.append((measures.one_note, (trial.best_plan,)))
    return checks


def _chance(past: Estimate | None) -> float:
    """Roughly how likely a figure is to be past its threshold, by where in its interval that lies."""
    if past is None or past.high <= 0:
        return 0
    if past.low >= 0:
        return 1
    return 0.5 + 0.5 * past.value / (past.value - past.low if past.value > 0 else past.high - past.value)


def _seat_gap(trial: Trial, bot: str, games: int) -> float:
    shares = trial.seat_shares(games, bot, _Z)
    return max(shares).value - min(shares).value


def _character_lost(trial: Trial, bot: str, games: int) -> float:
    """The largest part that is gone, of the standard game's clashes a turn or of one of its usual endings."""
    tallies = own, usual = trial.tally(games, bot), trial.standard.tally(games, bot)
    rate, usual_rate = (tally.typical("clashes").mean / max(tally.typical("turns").mean, 1) for tally in tallies)
    kept = [own.ends[end] / usual.ends[end] for end in trial.game.ends if usual.ends[end] >= _USUAL_ENDING * games]
    return 1 - min(1, rate / usual_rate if usual_rate else 1, *kept)


def _skill_lost(trial: Trial, games: int) -> float:
    edge, usual = (side.edge(games, "expert", "casual", _Z).value for side in (trial, trial.standard))
    return min(max(1 - edge / usual, 0), 1) if usual > 0 else 0

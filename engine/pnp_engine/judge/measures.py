"""What each check measures, and where its thresholds lie."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from pnp_engine.core.game import UNFINISHED
from pnp_engine.judge.selfplay import Tally
from pnp_engine.judge.stats import Estimate, share
from pnp_engine.judge.trial import Trial
from pnp_engine.judge.verdict import Example, Level, Observation, What

_ENDS_FAIL = 0.01
_SEAT_WARN, _SEAT_FAIL = 0.05, 0.10
_SKILL_WARN, _SKILL_FAIL = 0.5, 0.03
_TIES_WARN, _TIES_FAIL = 0.15, 0.50
_SHORTEST, _LONGEST = 2 / 3, 1.5
_LOOP_GAMES = 200


@dataclass(frozen=True)
class Reading:
    """`warn` and `fail` say how far past each threshold the figure lies: above zero is past it."""

    figure: Estimate
    standard: float | None
    seen: Observation
    games: int
    warn: Estimate
    fail: Estimate | None = None
    example: Example | None = None

    @property
    def level(self) -> Level:
        if self.fail and self.fail.low > 0:
            return "fail"
        if self.warn.low > 0:
            return "warn"
        return "pass" if self.settled else "unsure"

    @property
    def settled(self) -> bool:
        """Whether no interval straddles a threshold that could still change the level."""
        if self.fail and self.fail.high > 0:
            return self.fail.low > 0
        return not self.warn.low <= 0 < self.warn.high

    @property
    def badness(self) -> float:
        return self.warn.value


# Takes the trial, the bot, the number of games and the intervals' z.
Measure: TypeAlias = Callable[[Trial, str, int, float], Reading]


def _exact(value: float) -> Estimate:
    return Estimate(value, value, value)


def _short_of(figure: Estimate, threshold: float) -> Estimate:
    return _exact(threshold).minus(figure)


def _example(tally: Tally, *keys: str | int) -> Example:
    number = next((tally.examples[key] for key in keys if key in tally.examples), 0)
    return Example(tally.lineup.bots, tally.lineup.rotate, number)


def _seen(what: What, trial: Trial, **figures: object) -> Observation:
    return Observation(what, {"players": trial.players, **figures})


def _usual(trial: Trial, value: float, **figures: object) -> dict[str, object] | None:
    """The standard game's figure, unless this is the standard game."""
    return None if trial.is_standard else {"value": value, "players": trial.standard.players, **figures}


def _endless(trial: Trial, bot: str, games: int, z: float) -> tuple[Tally, Estimate, float]:
    tally = trial.tally(games, bot)
    return tally, share(tally.ends[UNFINISHED], games, z), trial.standard.tally(games, bot).ends[UNFINISHED] / games


def ends(trial: Trial, bot: str, games: int, z: float) -> Reading:
    tally, endless, usual = _endless(trial, bot, games, z)
    seen = _seen("endless", trial, share=endless.value) if endless.value else _seen("all-end", trial, games=games)
    example = _example(tally, UNFINISHED)
    return Reading(endless, usual, seen, games, _exact(endless.value), endless.shifted(-_ENDS_FAIL), example)


def loop(trial: Trial, bot: str, _games: int, z: float) -> Reading:
    tally, endless, usual = _endless(trial, bot, _LOOP_GAMES, z)
    seen = _seen("can-stall", trial, share=endless.value) if endless.value else _seen("cannot-stall", trial)
    return Reading(endless, usual, seen, _LOOP_GAMES, _exact(endless.value), example=_example(tally, UNFINISHED))


def seat_balance(trial: Trial, bot: str, games: int, z: float) -> Reading:
    standard = trial.standard
    edge, usual = trial.seat_edge(games, bot, z), standard.seat_edge(games, bot, z)
    more = _exact(0) if trial.is_standard else edge.minus(usual)
    shares, usual_shares = trial.seat_shares(games, bot, z), standard.seat_shares(games, bot, z)
    best, usual_best = shares.index(max(shares)), usual_shares.index(max(usual_shares))
    beside = _usual(trial, usual_shares[usual_best].value, seat=usual_best)
    seen = _seen("best-seat", trial, seat=best, share=shares[best].value, usual=beside)
    example = _example(trial.tally(games, bot), best)
    return Reading(edge, usual.value, seen, games, more.shifted(-_SEAT_WARN), more.shifted(-_SEAT_FAIL), example)


def _wins(what: What, trial: Trial, edge: Estimate, usual: Estimate, **figures: object) -> Observation:
    beside = _usual(trial, usual.value + trial.standard.chance)
    return _seen(what, trial, share=edge.value + trial.chance, chance=trial.chance, usual=beside, **figures)


def skill(trial: Trial, opponent: str, games: int, z: float) -> Reading:
    edge, usual = (side.edge(games, "expert", opponent, z) for side in (trial, trial.standard))
    lost = _short_of(edge.scaled(1 - _SKILL_WARN), 0) if trial.is_standard else usual.scaled(_SKILL_WARN).minus(edge)
    seen = _wins("skilled-wins", trial, edge, usual, opponent=opponent)
    example = _example(trial.tally(games, "expert", opponent), "first bot lost")
    return Reading(edge, usual.value, seen, games, lost, _short_of(edge, _SKILL_FAIL), example)


def one_note(trial: Trial, plan: str, games: int, z: float) -> Reading:
    edge, usual = (side.edge(games, plan, "expert", z) for side in (trial, trial.standard))
    # Past the threshold only if the plan wins here and does not in the standard game.
    only_here = _exact(-1) if trial.is_standard else Estimate(*map(min, edge, _short_of(usual, 0)))
    seen = _wins("plan-wins", trial, edge, usual, plan=plan)
    example = _example(trial.tally(games, plan, "expert"), "first bot won")
    return Reading(edge, usual.value, seen, games, only_here, example=example)


def ties(trial: Trial, bot: str, games: int, z: float) -> Reading:
    tally = trial.tally(games, bot)
    tied, usual = share(tally.ties, games, z), trial.standard.tally(games, bot).ties / games
    seen = _seen("ties", trial, share=tied.value, usual=_usual(trial, usual))
    warn, fail = tied.shifted(-_TIES_WARN), tied.shifted(-_TIES_FAIL)
    return Reading(tied, usual, seen, games, warn, fail, _example(tally, "tie"))


def length(trial: Trial, bot: str, games: int, z: float) -> Reading:
    tally = trial.tally(games, bot)
    turns, usual = tally.finished("turns"), trial.standard.tally(games, bot).finished("turns")
    if turns.size < 2 or usual.size < 2:
        return Reading(_exact(0), 1, _seen("length-unknown", trial), games, Estimate(0, -1, 1))
    ratio = _exact(1) if trial.is_standard else turns.estimate(z).over(usual.estimate(z))
    outside = Estimate(*map(max, _short_of(ratio, _SHORTEST), ratio.shifted(-_LONGEST)))
    seen = _seen("length", trial, turns=turns.mean, usual=_usual(trial, usual.mean))
    return Reading(ratio, 1, seen, games, outside, example=_example(tally, *trial.game.endings(trial.rules)))

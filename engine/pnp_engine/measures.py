"""What each check measures, where its thresholds lie, and how it says so."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from pnp_engine.game import UNFINISHED
from pnp_engine.selfplay import Tally
from pnp_engine.stats import Estimate, share
from pnp_engine.trial import Trial
from pnp_engine.verdict import Example, Level
from pnp_engine.words import counted, games_of, ordinal, percent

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
    message: str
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
    return Example(tally.match.bots, tally.match.rotate, number)


def _endless(trial: Trial, bot: str, games: int, z: float) -> tuple[Tally, Estimate, float]:
    tally = trial.tally(games, bot)
    return tally, share(tally.ends[UNFINISHED], games, z), trial.standard.tally(games, bot).ends[UNFINISHED] / games


def ends(trial: Trial, bot: str, games: int, z: float) -> Reading:
    tally, endless, usual = _endless(trial, bot, games, z)
    message = f"All {games:,} {games_of(trial.players)} came to an end."
    if endless.value:
        message = f"{percent(endless.value).capitalize()} of {games_of(trial.players)} go on and on without ending."
    example = _example(tally, UNFINISHED)
    return Reading(endless, usual, message, games, _exact(endless.value), endless.shifted(-_ENDS_FAIL), example)


def loop(trial: Trial, bot: str, _games: int, z: float) -> Reading:
    tally, endless, usual = _endless(trial, bot, _LOOP_GAMES, z)
    message = f"Players who tried to stall could not keep {games_of(trial.players)} going."
    if endless.value:
        message = f"Players who try to stall keep {percent(endless.value)} of {games_of(trial.players)} from ending."
    return Reading(endless, usual, message, _LOOP_GAMES, _exact(endless.value), example=_example(tally, UNFINISHED))


def seat_balance(trial: Trial, bot: str, games: int, z: float) -> Reading:
    standard = trial.standard
    edge, usual = trial.seat_edge(games, bot, z), standard.seat_edge(games, bot, z)
    more = _exact(0) if trial == standard else edge.minus(usual)
    shares, usual_shares = trial.seat_shares(games, bot, z), standard.seat_shares(games, bot, z)
    best, usual_best = shares.index(max(shares)), usual_shares.index(max(usual_shares))
    comparison = f"{percent(usual_shares[usual_best].value)} {trial.in_standard}"
    if usual_best != best:
        comparison = f"the {ordinal(usual_best)} wins {comparison}"
    message = f"The {ordinal(best)} player wins {percent(shares[best].value)} of {games_of(trial.players)}"
    message += "." if trial == standard else f" ({comparison})."
    example = _example(trial.tally(games, bot), best)
    return Reading(edge, usual.value, message, games, more.shifted(-_SEAT_WARN), more.shifted(-_SEAT_FAIL), example)


def _share_sentence(who: str, trial: Trial, edge: Estimate, usual: Estimate, against: str) -> str:
    chance, standard = 1 / trial.players, trial.standard
    comparison = "" if trial == standard else f" ({percent(usual.value + 1 / standard.players)} {trial.in_standard})"
    return (
        f"{who} wins {percent(edge.value + chance)} of {games_of(trial.players)} against {against} ones{comparison}; "
        f"luck alone gives {percent(chance)}."
    )


def skill(trial: Trial, opponent: str, games: int, z: float) -> Reading:
    edge, usual = (side.edge(games, "expert", opponent, z) for side in (trial, trial.standard))
    lost = (
        _short_of(edge.scaled(1 - _SKILL_WARN), 0) if trial == trial.standard else usual.scaled(_SKILL_WARN).minus(edge)
    )
    message = _share_sentence("A skilled player", trial, edge, usual, opponent)
    example = _example(trial.tally(games, "expert", opponent), "first bot lost")
    return Reading(edge, usual.value, message, games, lost, _short_of(edge, _SKILL_FAIL), example)


def one_note(trial: Trial, plan: str, games: int, z: float) -> Reading:
    edge, usual = (side.edge(games, plan, "expert", z) for side in (trial, trial.standard))
    # Past the threshold only if the plan wins here and does not in the standard game.
    only_here = _exact(-1) if trial == trial.standard else Estimate(*map(min, edge, _short_of(usual, 0)))
    message = _share_sentence(f'A player whose plan is "{trial.game.plans[plan]}"', trial, edge, usual, "skilled")
    example = _example(trial.tally(games, plan, "expert"), "first bot won")
    return Reading(edge, usual.value, message, games, only_here, example=example)


def ties(trial: Trial, bot: str, games: int, z: float) -> Reading:
    tally = trial.tally(games, bot)
    tied, usual = share(tally.ties, games, z), trial.standard.tally(games, bot).ties / games
    message = f"{percent(tied.value).capitalize()} of {games_of(trial.players)} end in a tie"
    message += "." if trial == trial.standard else f" ({percent(usual)} {trial.in_standard})."
    warn, fail = tied.shifted(-_TIES_WARN), tied.shifted(-_TIES_FAIL)
    return Reading(tied, usual, message, games, warn, fail, _example(tally, "tie"))


def length(trial: Trial, bot: str, games: int, z: float) -> Reading:
    tally = trial.tally(games, bot)
    turns, usual = tally.finished("turns"), trial.standard.tally(games, bot).finished("turns")
    these = games_of(trial.players).capitalize()
    if turns.size < 2 or usual.size < 2:
        return Reading(_exact(0), 1, f"{these} end too rarely to tell their length.", games, Estimate(0, -1, 1))
    ratio = _exact(1) if trial == trial.standard else turns.estimate(z).over(usual.estimate(z))
    outside = Estimate(*map(max, _short_of(ratio, _SHORTEST), ratio.shifted(-_LONGEST)))
    message = f"{these} last {counted(round(turns.mean), 'turn')}"
    message += "." if trial == trial.standard else f" ({usual.mean:.0f} {trial.in_standard})."
    return Reading(ratio, 1, message, games, outside, example=_example(tally, *trial.game.ends))

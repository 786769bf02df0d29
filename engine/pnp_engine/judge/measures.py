"""What each check measures, and where its thresholds lie."""

from collections.abc import Callable
from typing import TypeAlias

from pnp_engine.core.game import UNFINISHED
from pnp_engine.judge.readings import NEVER, Reading, all_of, any_of, exact, short_of
from pnp_engine.judge.selfplay import Tally
from pnp_engine.judge.stats import Estimate, share
from pnp_engine.judge.trial import Trial
from pnp_engine.judge.verdict import Observation, What

# Each is in the order of `Reading`: where it warns, where it fails if both bots agree, and its outer limit.
_ENDLESS = (0.0, 0.01, 0.10)
_TIES = (0.15, 0.50, 2 / 3)
_SILENCED = (0.05, 0.10, 1 / 3)
# Of the standard game's contact in a turn.
_CONTACT = (0.4, 0.3, 0.01)
# Points above the standard game's edge. The outer limit is a part of all the other seats' wins.
_BEST_SEAT = (0.05, 0.10, 0.75)
# These only warn, or are past their outer limit. The first two are parts of an even share.
_WORST_SEAT = (0.5, 0.2)
_PLAN = (0.72, 0.87)
# The part of the others' wins that an expert takes from a table of that plan.
_REPLY = (0.25, 0.15)
_SKILL = (0.06, 0.03)
_HALLMARKS = (0.1, 0.05)
# Of skilled players' games. A player who goes straight for the goal may reach it twice as often.
_GOAL = (0.1, 0.05)
# A plan must also do so much better than any in the standard game, as a part of an even share.
_PLAN_GAIN = 0.18
# This many points above chance are a clear win.
_CLEAR = 0.05
_SHORTEST, _LONGEST, _MARATHON, _FEWEST_TURNS = 2 / 3, 1.5, 4, 3
_LOOP_GAMES = _GLANCE = 200
_YARDSTICK = 2000

# Takes the trial, the bot, the least number of games and the intervals' z.
Measure: TypeAlias = Callable[[Trial, str, int, float], Reading]


def _seen(what: What, trial: Trial, **figures: object) -> Observation:
    return Observation(what, {"players": trial.players, **figures})


def _usual(trial: Trial, value: float, **figures: object) -> dict[str, object] | None:
    """The standard game's figure, unless this is the standard game."""
    return None if trial.is_standard else {"value": value, "players": trial.standard.players, **figures}


def _endless(trial: Trial, bot: str, games: int, z: float) -> tuple[Tally, Estimate, float]:
    tally, usual = trial.tally(games, bot), trial.standard.tally(games, bot)
    return tally, share(tally.ends[UNFINISHED], tally.games, z), usual.ends[UNFINISHED] / usual.games


def ends(trial: Trial, bot: str, games: int, z: float) -> Reading:
    tally, endless, usual = _endless(trial, bot, games, z)
    seen = _seen("endless", trial, share=endless.value) if endless.value else _seen("all-end", trial, games=tally.games)
    _, fail, outer = (endless.shifted(-limit) for limit in _ENDLESS)
    return Reading(
        endless, usual, seen, tally.games, exact(endless.value), fail, outer, trial.example(tally, UNFINISHED)
    )


def loop(trial: Trial, bot: str, _games: int, z: float) -> Reading:
    tally, endless, usual = _endless(trial, bot, _LOOP_GAMES, z)
    seen = _seen("can-stall", trial, share=endless.value) if endless.value else _seen("cannot-stall", trial)
    return Reading(endless, usual, seen, tally.games, exact(endless.value), example=trial.example(tally, UNFINISHED))


def seat_balance(trial: Trial, bot: str, games: int, z: float) -> Reading:
    standard, tally = trial.standard, trial.tally(games, bot)
    edge, usual = trial.seat_edge(games, bot, z), standard.seat_edge(games, bot, z)
    more = exact(0) if trial.is_standard else edge.minus(usual)
    shares, usual_shares = trial.seat_shares(games, bot, z), standard.seat_shares(games, bot, z)
    best, usual_best = shares.index(max(shares)), usual_shares.index(max(usual_shares))
    beside = _usual(trial, usual_shares[usual_best].value, seat=usual_best)
    seen = _seen("best-seat", trial, seat=best, share=shares[best].value, usual=beside)
    warn, fail, outer = _BEST_SEAT
    limits = more.shifted(-warn), more.shifted(-fail), edge.shifted(-outer * (1 - trial.chance))
    return Reading(edge, usual.value, seen, tally.games, *limits, trial.example(tally, best))


def worst_seat(trial: Trial, bot: str, games: int, z: float) -> Reading:
    tally, shares = trial.tally(games, bot), trial.seat_shares(games, bot, z)
    # If all seats' intervals hold, their lowest ends bound it.
    least, worst = Estimate(*map(min, zip(*shares, strict=True))), shares.index(min(shares))
    usual = min(trial.standard.seat_shares(games, bot, z)).value
    # Nobody wins an unfinished game, which is no seat's fault.
    even = trial.chance * (1 - tally.ends[UNFINISHED] / tally.games)
    warn, outer = (short_of(least, limit * even) for limit in _WORST_SEAT)
    seen = _seen("worst-seat", trial, seat=worst, share=least.value, chance=trial.chance)
    example = trial.example(tally, shares.index(max(shares)))
    return Reading(least, usual, seen, tally.games, warn, outer=outer, example=example)


def _wins(what: What, trial: Trial, edge: Estimate, usual: Estimate, **figures: object) -> Observation:
    beside = _usual(trial, usual.value + trial.standard.chance)
    return _seen(what, trial, share=edge.value + trial.chance, chance=trial.chance, usual=beside, **figures)


def skill(trial: Trial, opponent: str, games: int, z: float) -> Reading:
    edge, usual = (side.edge(games, "expert", opponent, z) for side in (trial, trial.standard))
    tally = trial.tally(games, "expert", opponent)
    unfinished = tally.ends[UNFINISHED] / tally.games
    if edge.high < -unfinished * trial.chance:
        return _lost(tally, edge, usual, _wins("bots-lost", trial, edge, usual, opponent=opponent))
    seen = _wins("skilled-wins", trial, edge, usual, opponent=opponent)
    warn, outer = (short_of(edge, limit) for limit in _SKILL)
    example = trial.example(tally, "first bot lost")
    return Reading(edge, usual.value, seen, tally.games, warn, outer=outer, example=example)


def _lost(tally: Tally, edge: Estimate, usual: Estimate, seen: Observation) -> Reading:
    return Reading(edge, usual.value, seen, tally.games, NEVER, is_lost=True)


def one_note(trial: Trial, plan: str, games: int, z: float) -> Reading:
    """A plan is as good as skill if it keeps up at a table of experts, and an expert gains little at a table of it."""
    standard = trial.standard
    edge, usual = (
        trial.edge(games, plan, "expert", z),
        standard.edge(min(games, _YARDSTICK), standard.best_plan, "expert", z),
    )
    tally = trial.tally(games, plan, "expert")
    part, usual_part = edge.scaled(trial.sides).shifted(1), usual.value * standard.sides + 1
    warn, outer = (part.shifted(-max(limit, usual_part + _PLAN_GAIN)) for limit in _PLAN)
    if trial.is_standard:
        warn = outer = NEVER
    elif warn.high > 0:
        reply = trial.edge(games, "expert", plan, z)
        # Each does well at a table of the other, so these bots cannot say which is the better way to play.
        if min(edge.low, reply.low) > _CLEAR:
            return _lost(tally, edge, usual, _wins("plan-and-skill", trial, edge, usual, plan=plan))
        slim = (short_of(reply, limit * (1 - trial.chance)) for limit in _REPLY)
        warn, outer = map(all_of, (warn, outer), slim)
    seen, example = _wins("plan-wins", trial, edge, usual, plan=plan), trial.example(tally, "first bot won")
    return Reading(edge, usual.value, seen, tally.games, warn, outer=outer, example=example)


def ties(trial: Trial, bot: str, games: int, z: float) -> Reading:
    tally, standard = trial.tally(games, bot), trial.standard.tally(games, bot)
    tied, usual = share(tally.ties, tally.games, z), standard.ties / standard.games
    seen = _seen("ties", trial, share=tied.value, usual=_usual(trial, usual))
    warn, fail, outer = (tied.shifted(-limit) for limit in _TIES)
    return Reading(tied, usual, seen, tally.games, warn, fail, outer, trial.example(tally, "tie"))


def length(trial: Trial, bot: str, games: int, z: float) -> Reading:
    tally = trial.tally(games, bot)
    turns, usual = tally.finished("turns"), trial.standard.tally(games, bot).finished("turns")
    if turns.size < 2 or usual.size < 2:
        return Reading(exact(0), 1, _seen("length-unknown", trial), tally.games, Estimate(0, -1, 1))
    ratio = exact(1) if trial.is_standard else turns.estimate(z).over(usual.estimate(z))
    seen = _seen("length", trial, turns=turns.mean, usual=_usual(trial, usual.mean))
    too_short = short_of(turns.estimate(z).scaled(1 / (_FEWEST_TURNS * trial.players)), 1)
    under, over = ratio, ratio
    if trial.aim:
        minutes = trial.minutes(games, bot, z)
        # One aim serves tables of all sizes, so the longest must come near it, and the shortest must not pass it.
        shortest, longest = (pick(one.minutes(games, bot, z) for one in trial.tables) for pick in (min, max))
        under, over = longest.scaled(1 / trial.aim), shortest.scaled(1 / trial.aim)
        if too_short.value <= 0:
            seen = _seen("length-aimed", trial, minutes=minutes.value, aim=trial.aim)
    outside = any_of(short_of(under, _SHORTEST), over.shifted(-_LONGEST), too_short)
    outer = any_of(too_short, all_of(ratio, over).shifted(-_MARATHON))
    example = trial.example(tally, *trial.game.endings(trial.rules))
    return Reading(ratio, 1, seen, tally.games, outside, outer=outer, example=example)


def _rate(tally: Tally, measure: str, z: float) -> Estimate:
    """For each turn."""
    return tally.measure(measure).estimate(z).scaled(1 / max(tally.measure("turns").mean, 1))


def contact(trial: Trial, bot: str, games: int, z: float) -> Reading:
    tally, standard = trial.tally(games, bot), trial.standard.tally(games, bot)
    part = exact(1) if trial.is_standard else _rate(tally, "contact", z).over(_rate(standard, "contact", z))
    clashes, usual = (one.typical("clashes").mean for one in (tally, standard))
    seen = _seen("contact", trial, part=part.value, clashes=clashes, usual=_usual(trial, usual))
    warn, fail, outer = (short_of(part, limit) for limit in _CONTACT)
    return Reading(part, 1, seen, tally.games, warn, fail, outer, trial.example(tally))


def knock_outs(trial: Trial, bot: str, games: int, z: float) -> Reading:
    tally = trial.tally(games, bot)
    silenced, usual = tally.measure("silenced").as_share(z), trial.standard.tally(games, bot).measure("silenced").mean
    seen = _seen("knock-outs", trial, share=silenced.value)
    warn, fail, outer = (silenced.shifted(-limit) for limit in _SILENCED)
    return Reading(silenced, usual, seen, tally.games, warn, fail, outer, trial.example(tally, "silenced"))


def character(trial: Trial, bot: str, games: int, z: float) -> Reading:
    """Whether best play gives up what the game is about. What the rules leave no room for is not given up."""
    tally = trial.tally(games, bot)
    rate, usual = _rate(tally, "hallmarks", z), _rate(trial.standard.tally(games, bot), "hallmarks", z).value
    room = max(_rate(trial.tally(min(games, _GLANCE), other), "hallmarks", z).value for other in ("casual", "random"))
    warn, outer = (short_of(rate, min(limit, room / 2)) for limit in _HALLMARKS)
    seen = _seen("hallmarks", trial, share=rate.value, usual=_usual(trial, usual))
    reading = Reading(rate, usual, seen, tally.games, warn, outer=outer, example=trial.example(tally))
    return reading if reading.is_beyond else _goal_given_up(trial, tally, z) or reading


def _goal_given_up(trial: Trial, tally: Tally, z: float) -> Reading | None:
    """If the game's own ending hardly ever comes about, not even for a player who goes straight for it."""
    if not trial.game.goal or tally.ends[trial.game.goal[0]] > _GOAL[0] * tally.games:
        return None
    end, habit = trial.game.goal
    pursued, usual = trial.tally(tally.games, habit, "expert"), trial.standard.tally(tally.games, "expert")
    reached, tried = (share(one.ends[end], one.games, z) for one in (tally, pursued))
    warn, outer = (short_of(any_of(reached, tried.scaled(0.5)), limit) for limit in _GOAL)
    seen = _seen("goal-given-up", trial, share=reached.value, tried=tried.value)
    example = trial.example(tally)
    return Reading(reached, usual.ends[end] / usual.games, seen, tally.games, warn, outer=outer, example=example)

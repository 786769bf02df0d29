"""Which change lies behind an alarm."""

from pnp_engine.core.options import Rules
from pnp_engine.judge import parts
from pnp_engine.judge.measures import Measure
from pnp_engine.judge.trial import Trial

_GAMES = 1000


def likely_cause(trial: Trial, measure: Measure, bot: str, games: int, z: float, base: Rules) -> str | None:
    """The part whose undoing helps most. If no one undoing helps, the one that does most harm by itself.

    `base` is the game that the variant has changed. It worked, so its own parts are the last to be blamed.
    """
    changes = parts.played_parts(trial.rules)
    if len(changes) <= 1:
        return next(iter(changes), None)
    trial = trial.aside()

    def badness(side: Trial) -> float:
        return measure(side if side is trial else side.rethought(), bot, min(games, _GAMES), z).badness

    undone = {key: badness(side) for key in changes if (side := trial.under(parts.without(trial.rules, key)))}
    now, usual = badness(trial), badness(trial.standard)
    helpful = [key for key in undone if undone[key] < now - (now - min(usual, 0)) / 4]
    # Undoing a card takes the rules that name it along, and it must not get the blame for one of them.
    taken = {key: set(changes) - set(parts.without(trial.rules, key).parts()) - {key} for key in helpful}
    helpful = [key for key in helpful if not taken[key].intersection(helpful)] or helpful
    helpful = [key for key in helpful if key not in base.parts()] or helpful
    # Nor must an option that only brings others into play.
    if helpful := [key for key in helpful if not _unlocks(trial, key)] or helpful:
        return min(helpful, key=undone.__getitem__)
    singly = {key: parts.alone(trial.rules, key, trial.baseline) for key in changes}
    alone = {key: badness(side) for key, rules in singly.items() if rules and (side := trial.under(rules))}
    if alone and max(alone.values()) > 0:
        return max(alone, key=alone.__getitem__)
    # What is left are the options that cannot be undone alone, since the game could not be dealt.
    return next((key for key in changes if key not in undone), None)


def _unlocks(trial: Trial, key: str) -> bool:
    return bool(trial.game.levers(trial.rules).keys() - trial.game.levers(parts.without(trial.rules, key)).keys())

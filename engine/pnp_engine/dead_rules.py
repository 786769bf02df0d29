"""Changed options that change nothing."""

from collections.abc import Sequence

import numpy as np

from pnp_engine.options import spell
from pnp_engine.stats import Estimate, share
from pnp_engine.trial import Trial
from pnp_engine.verdict import Example, Finding, Level
from pnp_engine.words import games_of, percent

BOTS = ("random", "casual", "expert")
_WARN = 0.01
# Most options alter most games, which these few show beyond doubt.
_GLANCE = 200


def dead_rule(trials: Sequence[Trial], key: str, looks: Sequence[int], z: float) -> list[Finding]:
    """One finding a player count. A rule that matters at any count is not dead, so it raises no alarm."""
    measured = [_most_altered(trial, key, (min(_GLANCE, looks[0]), *looks), z) for trial in trials]
    level: Level = "unsure"
    if any(altered.low >= _WARN for altered, _, _ in measured):
        level = "pass"
    elif all(altered.high < _WARN for altered, _, _ in measured):
        level = "warn"
    findings = []
    for trial, (altered, bot, games) in zip(trials, measured, strict=True):
        rule, these = f"{key} = {spell(trial.rules[key])}", games_of(trial.players)
        if not games:
            message = f"{these.capitalize()} could not be dealt without {rule}."
        elif altered.value:
            message = f"{rule} makes a difference in {percent(altered.value)} of {these}."
        else:
            message = f"{rule} made no difference in any of {games:,} {these}."
        interval = altered.low, altered.high
        blame = (key, Example(trial.match(bot).bots, False, 0)) if level == "warn" else (None, None)
        findings.append(
            Finding("dead-rule", trial.players, bot, level, altered.value, interval, None, message, games, *blame)
        )
    return findings


def _most_altered(trial: Trial, key: str, looks: Sequence[int], z: float) -> tuple[Estimate, str, int]:
    """The share of games that the option alters, with the bot for which it is highest and the games played."""
    without = trial.under(trial.rules.undo(key))
    if without is None:
        return Estimate(1, 1, 1), BOTS[0], 0
    altered = dict.fromkeys(BOTS, 0)
    played = 0
    for games in looks:
        for bot in BOTS:
            altered[bot] += int(
                np.count_nonzero(_traces(trial, bot, played, games) != _traces(without, bot, played, games))
            )
            if (estimate := share(altered[bot], games, z)).low >= _WARN:
                return estimate, bot, games
        played = games
        bot = max(BOTS, key=altered.__getitem__)
        if (estimate := share(altered[bot], games, z)).high < _WARN:
            break
    return estimate, bot, played


def _traces(trial: Trial, bot: str, first: int, games: int) -> np.ndarray:
    chunks = [chunk["trace"].copy() for chunk in trial.arena.outcomes(trial.match(bot), games, first)]
    return np.concatenate(chunks or [np.zeros(0)])

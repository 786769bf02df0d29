"""Changed options, house rules and cards that change nothing."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from pnp_engine.core.match import is_match
from pnp_engine.core.options import Rules
from pnp_engine.judge import parts
from pnp_engine.judge.stats import Estimate, share, z_for
from pnp_engine.judge.trial import Trial
from pnp_engine.judge.verdict import JUDGES, Example, Finding, Level, What

BOTS = ("random", "casual", "expert")
# A rule that made no difference is called dead only if the games were enough to rule out this share.
_SELDOM = 0.01
# Most options alter most games, which these few show beyond doubt.
_GLANCE = 200
# A match's trace also holds the winners of its games, which decide nothing.
_MATCH_FIELDS = ("scores", "winners", "turns", "decisions", "clashes", "end")


def suspects(rules: Rules) -> list[str]:
    """The parts that could be dead. A card without steps does what its text says."""
    texts = {card.key for card in rules.house.cards if not card.steps and not card.attack}
    return [part for part in parts.played_parts(rules) if part not in texts]


def dead_rule(trials: Sequence[Trial], key: str, games: int, z: float) -> list[Finding]:
    """One finding a player count. A rule that ever matters, at any count, is not dead, so it raises no alarm."""
    measured = [_most_altered(trial, key, games, z) for trial in trials]
    bots = {bot for altered, bot, _ in measured if altered.value}
    level: Level = "pass" if bots - {"random"} else "unsure" if bots else "warn"
    if level == "warn" and any(share(0, played, z_for(1)).high >= _SELDOM for _, _, played in measured):
        level = "unsure"
    findings = []
    for trial, (altered, bot, played) in zip(trials, measured, strict=True):
        what: What = "rule-matters" if bot in JUDGES else "rule-untested"
        finding = Finding(
            "rule-needed" if not played else what if altered.value else "rule-idle",
            {"players": trial.players, "share": altered.value, "games": played},
            check="dead-rule",
            players=trial.players,
            bot=bot,
            verdict=level,
            value=altered.value,
            interval=(altered.low, altered.high),
            standard=None,
            games=played,
            key=key,
        )
        if finding.alarm:
            finding = replace(finding, cause=key, example=Example((bot,) * trial.players, False, 0))
        findings.append(finding)
    return findings


def _most_altered(trial: Trial, key: str, games: int, z: float) -> tuple[Estimate, str, int]:
    """The share of games that the part alters, with its bot and the games played. `random` is the last resort."""
    trial = replace(trial, rules=parts.unasked(trial.rules, key))
    without = trial.under(parts.disarmed(trial.rules, key))
    if without is None:
        return Estimate(1, 1, 1), JUDGES[0], 0
    fields = _MATCH_FIELDS if is_match(trial.rules) else ("trace",)
    for bots in (JUDGES, ("random",)):
        altered, played = dict.fromkeys(bots, 0), 0
        for look in sorted({min(_GLANCE, games), games}):
            for bot in bots:
                ours, theirs = (_traces(side, bot, played, look, fields) for side in (trial, without))
                altered[bot] += int(np.count_nonzero((ours != theirs).any(axis=1)))
            played, bot = look, max(bots, key=altered.__getitem__)
            if (estimate := share(altered[bot], look, z)).low >= _SELDOM:
                break
        if estimate.value:
            break
    return estimate, bot, played


def _traces(trial: Trial, bot: str, first: int, games: int, fields: Sequence[str]) -> np.ndarray:
    """A row for each game."""
    chunks = trial.arena.outcomes(trial.lineup(bot), games, first)
    rows = [np.column_stack([chunk[field] for field in fields]) for chunk in chunks]
    return np.concatenate(rows or [np.zeros((0, 1))])

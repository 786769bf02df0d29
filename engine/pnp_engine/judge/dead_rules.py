"""Changed options, house rules and cards that change nothing."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from pnp_engine.core.match import is_match
from pnp_engine.core.options import Rules
from pnp_engine.judge import parts
from pnp_engine.judge.stats import Estimate, share
from pnp_engine.judge.trial import Trial
from pnp_engine.judge.verdict import Example, Finding, Level, What

BOTS = ("random", "casual", "expert")
_WARN = 0.01
# Most options alter most games, which these few show beyond doubt.
_GLANCE = 200
# A match's trace also holds the winners of its games, which decide nothing.
_MATCH_FIELDS = ("scores", "winners", "turns", "decisions", "clashes", "end")


def suspects(rules: Rules) -> list[str]:
    """The parts that could be dead. A card without steps does what its text says."""
    texts = {card.key for card in rules.house.cards if not card.steps and not card.attack}
    return [part for part in parts.played_parts(rules) if part not in texts]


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
        what: What = "rule-needed" if not games else "rule-matters" if altered.value else "rule-idle"
        finding = Finding(
            what,
            {"players": trial.players, "share": altered.value, "games": games},
            check="dead-rule",
            players=trial.players,
            bot=bot,
            verdict=level,
            value=altered.value,
            interval=(altered.low, altered.high),
            standard=None,
            games=games,
            key=key,
        )
        if finding.alarm:
            finding = replace(finding, cause=key, example=Example(trial.lineup(bot).bots, False, 0))
        findings.append(finding)
    return findings


def _most_altered(trial: Trial, key: str, looks: Sequence[int], z: float) -> tuple[Estimate, str, int]:
    """The share of games that the part alters, with the bot for which it is highest and the games played."""
    trial = replace(trial, rules=parts.unasked(trial.rules, key))
    without = trial.under(parts.disarmed(trial.rules, key))
    if without is None:
        return Estimate(1, 1, 1), BOTS[0], 0
    altered = dict.fromkeys(BOTS, 0)
    played, fields = 0, _MATCH_FIELDS if is_match(trial.rules) else ("trace",)
    for games in looks:
        for bot in BOTS:
            ours, theirs = (_traces(side, bot, played, games, fields) for side in (trial, without))
            altered[bot] += int(np.count_nonzero((ours != theirs).any(axis=1)))
            if (estimate := share(altered[bot], games, z)).low >= _WARN:
                return estimate, bot, games
        played = games
        bot = max(BOTS, key=altered.__getitem__)
        if (estimate := share(altered[bot], games, z)).high < _WARN:
            break
    return estimate, bot, played


def _traces(trial: Trial, bot: str, first: int, games: int, fields: Sequence[str]) -> np.ndarray:
    """A row for each game."""
    chunks = trial.arena.outcomes(trial.lineup(bot), games, first)
    rows = [np.column_stack([chunk[field] for field in fields]) for chunk in chunks]
    return np.concatenate(rows or [np.zeros((0, 1))])

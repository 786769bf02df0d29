"""Reaching a verdict: the two-bot rule, more games for close calls, and the likely cause of each alarm."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from pnp_engine import dead_rules, measures
from pnp_engine.game import STALLER, Game
from pnp_engine.measures import Measure, Reading
from pnp_engine.options import Rules
from pnp_engine.selfplay import Arena
from pnp_engine.stats import z_for
from pnp_engine.trial import Trial
from pnp_engine.verdict import JUDGES, Finding, Level, Verdict
from pnp_engine.words import count_word, games_of, percent

# A close call is played again with so many times the games.
_LOOKS = (1, 3, 8)
_CAUSE_GAMES = 1000
# The standard game's own edge for a seat is worth a word from this size on.
_QUIRK = 0.03


class _Check(NamedTuple):
    name: str
    measure: Measure
    bots: tuple[str, ...]


def _checks(game: Game) -> list[_Check]:
    return [
        _Check("ends", measures.ends, JUDGES),
        _Check("seat-balance", measures.seat_balance, JUDGES),
        _Check("ties", measures.ties, JUDGES),
        _Check("length", measures.length, JUDGES),
        _Check("skill", measures.skill, ("casual", "random")),
        _Check("one-note", measures.one_note, tuple(game.plans)),
        _Check("loop", measures.loop, (STALLER,)),
    ]


def check(
    arena: Arena,
    game: Game,
    rules: Rules,
    players: Sequence[int],
    seed: int,
    games: int,
    progress: Callable[[int, int], None] | None = None,
) -> Verdict:
    trials = [Trial.of(arena, game, rules, count, seed) for count in players]
    checks, changes, what_ifs = _checks(game), rules.changes(), game.what_ifs(rules)
    # Each seat is a comparison of its own, and so is each further look.
    per_table = sum(len(entry.bots) for entry in checks) * (1 + len(what_ifs)) + len(changes) * len(dead_rules.BOTS)
    z = z_for(len(_LOOKS) * sum(per_table + len(JUDGES) * (count - 1) for count in players))
    judge = _Judge(games, z)
    steps = len(trials) * (len(checks) + len(what_ifs)) + len(changes)
    findings: list[Finding] = []

    def work() -> Iterator[list[Finding]]:
        for trial in trials:
            for entry in checks:
                # Games that do not end have no winners to compare.
                pointless = entry.measure in (measures.skill, measures.one_note) and judge.fails(trial, measures.ends)
                yield [] if pointless else judge.findings(trial, entry)
            for label in what_ifs:
                yield [_what_if(trial, label, judge, findings)]
        for key in changes:
            yield dead_rules.dead_rule(trials, key, judge.looks, z)

    for done, found in enumerate(work(), 1):
        findings += found
        if progress:
            progress(done, steps)
    figures, standard = (
        tuple(trial.figures(games, bot, z_for(1)) for trial in side for bot in JUDGES)
        for side in (trials, [trial.standard for trial in trials])
    )
    return Verdict(tuple(findings), figures, standard, _quirks(trials, games, z), seed, games)


class _Judge:
    def __init__(self, games: int, z: float) -> None:
        self.games, self.z = games, z
        self.looks = tuple(games * times for times in _LOOKS)

    def findings(self, trial: Trial, entry: _Check) -> list[Finding]:
        readings = self._readings(trial, entry)
        fails = self._agree_on_failure(readings) and not self._is_meant(trial, entry)
        findings = []
        for bot, reading in readings.items():
            level: Level = "warn" if reading.level == "fail" and not fails else reading.level
            figure = reading.figure
            finding = Finding(
                entry.name,
                trial.players,
                bot,
                level,
                figure.value,
                (figure.low, figure.high),
                reading.standard,
                reading.message,
                reading.games,
            )
            if finding.alarm:
                finding = replace(finding, cause=self._cause(trial, entry, bot), example=reading.example)
            findings.append(finding)
        return findings

    def _readings(self, trial: Trial, entry: _Check) -> dict[str, Reading]:
        readings = {}
        for bot in entry.bots:
            for games in self.looks:
                readings[bot] = entry.measure(trial, bot, games, self.z)
                # A variant that has failed stays failed, and its games may be very long ones.
                if readings[bot].settled or (entry.name != "ends" and self._is_broken(trial)):
                    break
        return readings

    def _is_broken(self, trial: Trial) -> bool:
        return any(self.fails(trial, measure) for measure in (measures.ends, measures.ties, measures.seat_balance))

    def fails(self, trial: Trial, measure: Measure) -> bool:
        """At the first look."""
        return self._agree_on_failure({bot: measure(trial, bot, self.games, self.z) for bot in JUDGES})

    @staticmethod
    def _agree_on_failure(readings: dict[str, Reading]) -> bool:
        return all(reading.level == "fail" for reading in readings.values())

    def _is_meant(self, trial: Trial, entry: _Check) -> bool:
        """Whether the failure comes from a handicap alone."""
        even = trial.rules.undo(*(option.key for option in trial.game.options if option.handicap))
        return even != trial.rules and not self._agree_on_failure(self._readings(replace(trial, rules=even), entry))

    def _cause(self, trial: Trial, entry: _Check, bot: str) -> str | None:
        """The option whose undoing helps most. If no one undoing helps, the one that does most harm by itself."""
        changes = trial.rules.changes()
        if len(changes) <= 1:
            return next(iter(changes), None)

        def badness(side: Trial) -> float:
            return entry.measure(side, bot, min(self.games, _CAUSE_GAMES), self.z).badness

        undone = {key: badness(side) for key in changes if (side := trial.under(trial.rules.undo(key)))}
        now, usual = badness(trial), badness(trial.standard)
        if undone and min(undone.values()) < now - (now - min(usual, 0)) / 4:
            return min(undone, key=undone.__getitem__)
        sides = {key: trial.under(trial.baseline.replace({key: value})) for key, value in changes.items()}
        alone = {key: badness(side) for key, side in sides.items() if side}
        if alone and max(alone.values()) > 0:
            return max(alone, key=alone.__getitem__)
        # What is left are the options that cannot be undone alone, since the game could not be dealt.
        return next((key for key in changes if key not in undone), None)


def _what_if(trial: Trial, label: str, judge: _Judge, so_far: Sequence[Finding]) -> Finding:
    """Whether the checks come out otherwise if the variant and the standard game both meet another real world."""
    game = trial.game
    other = replace(trial, rules=game.what_ifs(trial.rules)[label], baseline=game.what_ifs(trial.baseline)[label])
    differing = []
    for entry in _checks(game):
        if entry.measure in (measures.one_note, measures.loop):
            continue
        for before in (found for found in so_far if (found.check, found.players) == (entry.name, trial.players)):
            reading = entry.measure(other, before.bot, judge.games, judge.z)
            if "unsure" not in (reading.level, before.verdict) and (reading.level != "pass") != before.alarm:
                differing.append(reading)
    tally = other.tally(judge.games, "expert")
    endings = ", ".join(f"{percent(tally.ends[end] / judge.games)} when {words}" for end, words in game.ends.items())
    message = f"With {label}, the verdict on {games_of(trial.players)} is the same (they end: {endings})."
    if differing:
        message = f"The verdict depends on an assumption. With {label}: {differing[0].message}"
    level: Level = "warn" if any(reading.level != "pass" for reading in differing) else "pass"
    count = len(differing)
    return Finding("assumptions", trial.players, "expert", level, count, (count, count), None, message, judge.games)


def _quirks(trials: Sequence[Trial], games: int, z: float) -> tuple[str, ...]:
    uneven = {}
    for standard in (trial.standard for trial in trials):
        first = standard.seat_shares(games, "expert", z)[0]
        if first.value - 1 / standard.players > _QUIRK and first.low > 1 / standard.players:
            uneven[standard.players] = f"{percent(first.value)} with {count_word(standard.players)}"
    if not uneven:
        return ()
    return (
        f"Even in the standard game the first player wins more than their share ({', '.join(uneven.values())}). "
        "To even that out, play several games and let everyone start once.",
    )

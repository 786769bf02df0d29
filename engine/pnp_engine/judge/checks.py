"""Reaching a verdict: the two-bot rule, more games for close calls, and the likely cause of each alarm."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, replace
from typing import NamedTuple

from pnp_engine.core.game import Game
from pnp_engine.core.options import Rules
from pnp_engine.core.style import STALLER
from pnp_engine.judge import dead_rules, measures, parts
from pnp_engine.judge.measures import Measure, Reading
from pnp_engine.judge.selfplay import Arena
from pnp_engine.judge.stats import z_for
from pnp_engine.judge.trial import Trial
from pnp_engine.judge.verdict import JUDGES, Finding, Level, Observation, Verdict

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
        _Check("one-note", measures.one_note, tuple(habit.name for habit in game.habits)),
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
    checks, changes, what_ifs = _checks(game), dead_rules.suspects(rules), game.what_ifs(rules)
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
                reading.seen.what,
                reading.seen.figures,
                check=entry.name,
                players=trial.players,
                bot=bot,
                verdict=level,
                value=figure.value,
                interval=(figure.low, figure.high),
                standard=reading.standard,
                games=reading.games,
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
        even = _without_handicaps(trial)
        return even is not None and even != trial and not self._agree_on_failure(self._readings(even, entry))

    def _cause(self, trial: Trial, entry: _Check, bot: str) -> str | None:
        """The part whose undoing helps most. If no one undoing helps, the one that does most harm by itself."""
        changes = parts.played_parts(trial.rules)
        if len(changes) <= 1:
            return next(iter(changes), None)

        def badness(side: Trial) -> float:
            return entry.measure(side, bot, min(self.games, _CAUSE_GAMES), self.z).badness

        undone = {key: badness(side) for key in changes if (side := trial.under(parts.without(trial.rules, key)))}
        now, usual = badness(trial), badness(trial.standard)
        helpful = [key for key in undone if undone[key] < now - (now - min(usual, 0)) / 4]
        # Undoing a card takes the rules that name it along, and it must not get the blame for one of them.
        taken = {key: set(changes) - set(parts.without(trial.rules, key).parts()) - {key} for key in helpful}
        if helpful := [key for key in helpful if not taken[key].intersection(helpful)] or helpful:
            return min(helpful, key=undone.__getitem__)
        singly = {key: parts.alone(trial.rules, key, trial.baseline) for key in changes}
        alone = {key: badness(side) for key, rules in singly.items() if rules and (side := trial.under(rules))}
        if alone and max(alone.values()) > 0:
            return max(alone, key=alone.__getitem__)
        # What is left are the options that cannot be undone alone, since the game could not be dealt.
        return next((key for key in changes if key not in undone), None)


def _without_handicaps(trial: Trial) -> Trial | None:
    """Where the pack is too small for that, every seat gets the least that any had."""
    rules = trial.rules
    keys = [option.key for option in trial.game.options if option.handicap]
    least = {key: [min((*rules.numbers(key), *[0] * trial.players)[: trial.players])] * trial.players for key in keys}
    return trial.under(rules.undo(*keys)) or trial.under(rules.replace(least))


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
    figures: dict[str, object] = {"players": trial.players, "what_if": list(game.what_ifs(trial.rules)).index(label)}
    if differing:
        figures["instead"] = asdict(differing[0].seen)
    else:
        ends = other.tally(judge.games, "expert").ends
        figures["ends"] = {end: ends[end] / judge.games for end in game.endings(trial.rules)}
    return Finding(
        "differs-if" if differing else "holds-if",
        figures,
        check="assumptions",
        players=trial.players,
        bot="expert",
        verdict="warn" if any(reading.level != "pass" for reading in differing) else "pass",
        value=len(differing),
        interval=(len(differing), len(differing)),
        standard=None,
        games=judge.games,
    )


def _quirks(trials: Sequence[Trial], games: int, z: float) -> tuple[Observation, ...]:
    uneven = {}
    for standard in (trial.standard for trial in trials):
        first = standard.seat_shares(games, "expert", z)[0]
        if first.value - standard.chance > _QUIRK and first.low > standard.chance:
            uneven[standard.players] = {"players": standard.players, "share": first.value}
    return (Observation("first-seat-ahead", {"tables": list(uneven.values())}),) if uneven else ()

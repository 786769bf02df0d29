"""Reaching a verdict: the study, more games for close calls, and then one reading of all that was played."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, replace

from pnp_engine.core.game import Game
from pnp_engine.core.options import Rules
from pnp_engine.judge import dead_rules
from pnp_engine.judge.causes import likely_cause
from pnp_engine.judge.readings import Reading
from pnp_engine.judge.selfplay import Arena
from pnp_engine.judge.stats import z_for
from pnp_engine.judge.topics import ENDS, LENGTH, LOOP, SEAT_BALANCE, SKILL, TOPICS, Topic
from pnp_engine.judge.trial import Trial
from pnp_engine.judge.verdict import JUDGES, Finding, Level, Observation, Verdict
from pnp_engine.judge.worth import watched_parts, worth

# A close call is played again with this many times the games.
_LOOKS = (1, 3, 8)
# A rule's line takes this part of the games.
_WORTH_GAMES = 0.5
# The standard game's own edge for a seat is worth a word from this size on.
_QUIRK = 0.03
# A study takes about as long as all the topics.
_STUDY_STEPS = len(TOPICS)


def check(
    arena: Arena,
    game: Game,
    rules: Rules,
    players: Sequence[int],
    seed: int,
    games: int,
    progress: Callable[[int, int], None] | None = None,
    aim: float | None = None,
    base: Rules | None = None,
) -> Verdict:
    """`aim` is the intended length in minutes, and `base` the game that the rules change, by default the standard."""
    judge, done = Judge(Trial.tables_of(arena, game, rules, players, seed, aim), games), 0
    for steps in judge.play():
        done += steps
        if progress:
            progress(done, judge.steps)
    findings = tuple(judge.explained(found, base or game.standard) for found in judge.findings())
    figures, standard = (
        tuple(trial.figures(games, bot, z_for(1)) for trial in side for bot in JUDGES)
        for side in (judge.trials, [trial.standard for trial in judge.trials])
    )
    return Verdict(findings, figures, standard, _quirks(judge.trials, games, judge.z), seed, games)


class Judge:
    """First `play`, and then `findings`, which reads each table's longest run, so that a figure has one value."""

    def __init__(self, trials: Sequence[Trial], games: int) -> None:
        self._tables, self.games, self._looks = trials, games, tuple(games * times for times in _LOOKS)
        game, rules = trials[0].game, trials[0].rules
        self._changes, self._watched = dead_rules.suspects(rules), watched_parts(game, rules)
        self._what_ifs = game.what_ifs(rules)
        # Each seat is a comparison of its own, and so is each further look.
        per_table = len(JUDGES) * len(TOPICS) * (1 + len(self._what_ifs)) + len(self._changes) * len(dead_rules.BOTS)
        self.z = z_for(len(_LOOKS) * sum(per_table + len(JUDGES) * (trial.players - 1) for trial in trials))
        self.steps = len(trials) * (_STUDY_STEPS + len(TOPICS) + len(self._what_ifs) + len(self._watched))
        self.steps += len(self._changes)
        # Those that have been studied so far.
        self.trials: list[Trial] = []
        # A variant that has failed stays failed, and its games may be very long ones, so close calls are then left.
        self.has_failed = False
        self._others: list[Finding] = []

    def play(self) -> Iterator[int]:
        """Yields how many of its `steps` it has just done."""
        for table in self._tables:
            self.trials.append(trial := table.studied())
            yield _STUDY_STEPS
            for looks in (self._looks[:1], self._looks[1:]):
                for topic in TOPICS:
                    self._settle(trial, topic, looks)
                    yield int(looks[0] == self.games)
            for key in self._watched:
                self._others.append(self._worth(trial, key))
                yield 1
            for label in self._what_ifs:
                self._others.append(self._what_if(trial, label))
                yield 1
        for key in self._changes:
            self._others += dead_rules.dead_rule(self.trials, key, self.games, self.z)
            yield 1

    def findings(self) -> list[Finding]:
        found = [one for trial in self.trials for topic in TOPICS for one in self._findings(trial, topic)]
        # A rule that decides the game says more than all that follows from it.
        return sorted([*found, *self._others], key=lambda one: not (one.check == "worth" and one.alarm))

    def explained(self, found: Finding, base: Rules) -> Finding:
        topic = next((topic for topic in TOPICS if topic.name == found.check), None)
        if not (topic and found.alarm):
            return found
        trial = next(trial for trial in self.trials if trial.players == found.players)
        return replace(found, cause=likely_cause(trial, topic.measure, found.bot, self.games, self.z, base))

    def _readings(self, trial: Trial, topic: Topic) -> dict[str, Reading]:
        if topic.needs_winners and "fail" in ENDS.levels(self._readings(trial, ENDS)).values():
            return {}
        return {bot: topic.measure(trial, bot, self.games, self.z) for bot in topic.bots(trial)}

    def _settle(self, trial: Trial, topic: Topic, looks: Sequence[int]) -> None:
        for games in looks:
            readings = self._readings(trial, topic)
            levels = topic.levels(readings)
            # The last look is too dear for what could only be a warning.
            wanted = (
                bot
                for bot, one in readings.items()
                if one.may_fail or (levels[bot] != "pass" and games < self._looks[-1])
            )
            close = [bot for bot in wanted if not readings[bot].settled]
            for bot in () if self.has_failed else close:
                readings[bot] = topic.measure(trial, bot, games, self.z)
            self.has_failed |= "fail" in self._levels(trial, topic, readings).values()
            if self.has_failed or not close:
                return

    def _levels(self, trial: Trial, topic: Topic, readings: dict[str, Reading]) -> dict[str, Level]:
        levels = topic.levels(readings)
        if "fail" not in levels.values():
            return levels
        if topic is not SKILL and topic is not ENDS:
            levels = topic.levels(readings, not any(one.is_lost for one in self._readings(trial, SKILL).values()))
        # A handicap may tilt a game, and may not decide it.
        even = topic is SEAT_BALANCE and not readings["expert"].is_beyond and trial.without_handicaps()
        if even and "fail" not in topic.levels(self._readings(even, topic)).values():
            return {bot: "warn" if level == "fail" else level for bot, level in levels.items()}
        return levels

    def _findings(self, trial: Trial, topic: Topic) -> list[Finding]:
        readings = self._readings(trial, topic)
        return [readings[bot].finding(topic.name, bot, at) for bot, at in self._levels(trial, topic, readings).items()]

    def _worth(self, trial: Trial, key: str) -> Finding:
        for games in self._looks:
            reading = worth(trial, key, max(1, round(games * _WORTH_GAMES)), self.z)
            if reading.settled or self.has_failed:
                break
        self.has_failed |= reading.is_beyond
        return reading.finding("worth", "expert", reading.level, key)

    def _what_if(self, trial: Trial, label: str) -> Finding:
        """Whether the checks come out otherwise if the variant and the standard game both meet another real world."""
        game = trial.game
        other = replace(trial, rules=self._what_ifs[label], baseline=game.what_ifs(trial.baseline)[label], aim=None)
        differing = []
        for topic in TOPICS:
            if topic.needs_study or topic is LOOP or (topic is LENGTH and trial.aim):
                continue
            before, readings = self._levels(trial, topic, self._readings(trial, topic)), self._readings(other, topic)
            for bot, level in topic.levels(readings).items():
                if "unsure" not in (level, before.get(bot, "unsure")) and (level == "pass") != (before[bot] == "pass"):
                    differing.append((readings[bot], level))
        figures: dict[str, object] = {"players": trial.players, "what_if": list(self._what_ifs).index(label)}
        worse = [reading for reading, level in differing if level != "pass"]
        if differing:
            figures["instead"] = asdict((*worse, differing[0][0])[0].seen)
        else:
            tally = other.tally(self.games, "expert")
            figures["ends"] = {end: tally.ends[end] / tally.games for end in game.endings(trial.rules)}
        return Finding(
            "differs-if" if differing else "holds-if",
            figures,
            check="assumptions",
            players=trial.players,
            bot="expert",
            verdict="warn" if worse else "pass",
            value=len(differing),
            interval=(len(differing), len(differing)),
            standard=None,
            games=self.games,
        )


def _quirks(trials: Sequence[Trial], games: int, z: float) -> tuple[Observation, ...]:
    uneven = {}
    for standard in (trial.standard for trial in trials):
        first = standard.seat_shares(games, "expert", z)[0]
        if first.value - standard.chance > _QUIRK and first.low > standard.chance:
            uneven[standard.players] = {"players": standard.players, "share": first.value}
    return (Observation("first-seat-ahead", {"tables": list(uneven.values())}),) if uneven else ()

"""A variant's verdict, from the cache or from self-play, and the gate that printing passes through."""

from collections.abc import Callable
from dataclasses import asdict
from functools import cached_property

from pnp._notices import notify
from pnp._plain import (
    AnyPath,
    Number,
)
from pnp.jobs.arguments import AnyVariant, Progress, as_seed, as_variant, check_progress, whole_number
from pnp.jobs.files import Written, report_target, write_file
from pnp.jobs.remembering import recalled, remembered, stored_study
from pnp.jobs.sources import variant_files
from pnp.results.check import CheckResult
from pnp.text.speaker import Speaker
from pnp.variant.finding import bundled_names
from pnp.variant.loading import load_variant
from pnp.variant.model import Variant
from pnp_engine.core.errors import Unmet
from pnp_engine.core.messages import Message
from pnp_engine.core.options import Rules
from pnp_engine.judge.verdict import DEFAULT_GAMES, DEFAULT_SEED, Finding, Remedy, Verdict

MAX_CHECK_GAMES = 10**6


class Check(CheckResult):
    """Its `variant`, `verdict`, `findings`, `remedy`, `as_json` and `write_report` are public."""

    @cached_property
    def remedy(self) -> Remedy | None:
        return self.find_remedy(None)

    def find_remedy(self, progress: Progress | None, on_played: Callable[[int], None] | None = None) -> Remedy | None:
        """It takes further games, so it waits until it is asked for, and is then kept as `remedy`."""
        if "remedy" not in vars(self):
            vars(self)["remedy"] = self._searched_remedy(progress, on_played)
        return self.remedy

    def _searched_remedy(self, progress: Progress | None, on_played: Callable[[int], None] | None) -> Remedy | None:
        variant, detail = self.variant, self.detail

        def search() -> object:
            from pnp_engine.judge.remedies import remedy
            from pnp_engine.judge.selfplay import Arena
            from pnp_engine.judge.trial import Trial

            with Arena(on_played=on_played, store=stored_study) as arena:
                question = variant.game, variant.rules, variant.players, detail.seed, variant.aim_minutes
                found = remedy(Trial.tables_of(arena, *question), detail, _base_of(variant), progress)
            return found and asdict(found)

        if self.verdict == "pass":
            return None
        answer = remembered(
            "remedies", variant.game, variant.rules, _setting(variant, detail.seed, detail.games), search
        )
        return Remedy.from_json(answer) if answer else None

    def write_report(self, path: AnyPath) -> Written:
        return write_file(report_target(path, variant_files(self.variant)), self.report(Speaker()).encode())

    def report(self, speaker: Speaker) -> str:
        from pnp.jobs.rule_changes import rule_changes
        from pnp.report.page import check_page

        return check_page(self.variant, self, rule_changes(self.variant, language=speaker.language), speaker=speaker)


class CheckFailed(Unmet):
    """A variant that fails its check is not printed."""

    def __init__(self, check: Check) -> None:
        self.check = check
        super().__init__(
            Message("This variant fails its check, so nothing was printed."),
            *(
                Message("  - {reason}", reason=told).at(key=told.key)
                for told in map(check.told, check.headlines("fail"))
            ),
            *filter(None, [check.remedy_sentence]),
            Message("For the details, run: {command}", command=check.command),
            Message("To print it anyway, add --no-check."),
        )
        # These lines tell of one failure, so a program that reads `args[0]` gets them all.
        self.args = (str(self),)


def check(
    variant: AnyVariant, *, games: Number = DEFAULT_GAMES, seed: Number = DEFAULT_SEED, progress: Progress | None = None
) -> Check:
    """Judge a variant against its standard game, at each of its player counts."""
    return watched_check(as_variant(variant), *trial_arguments(games, seed, progress), progress)


def watched_check(
    variant: Variant, games: int, seed: int, progress: Progress | None, on_played: Callable[[int], None] | None = None
) -> Check:
    """`on_played` is called far more often than `progress`, so it can stop the check at once by raising."""

    def play() -> object:
        from pnp_engine.judge import checks
        from pnp_engine.judge.selfplay import Arena

        with Arena(on_played=on_played, store=stored_study) as arena:
            question = variant.game, variant.rules, variant.players, seed, games
            return checks.check(arena, *question, progress, variant.aim_minutes, _base_of(variant)).as_json()

    answer = remembered("verdicts", variant.game, variant.rules, _setting(variant, seed, games), play)
    return Check(variant, Verdict.from_json(answer))


def known_check(variant: Variant) -> Check | None:
    """The usual check, if the cache has it."""
    answer = recalled("verdicts", variant.game, variant.rules, _setting(variant, DEFAULT_SEED, DEFAULT_GAMES))
    return Check(variant, Verdict.from_json(answer)) if answer else None


def usual_minutes(result: Check) -> int:
    """Over all its player counts, and rounded as a box would say it."""
    estimates = [figures.measures["minutes"].value for figures in result.detail.figures]
    mean = sum(estimates) / len(estimates)
    return 5 * round(mean / 5) if mean > 10 else max(round(mean), 1)


def _setting(variant: Variant, seed: int, games: int) -> object:
    return [variant.players, variant.aim_minutes, seed, games]


def _base_of(variant: Variant) -> Rules:
    """The bundled variant that this one adds the least to, however its file is written."""
    own = variant.rules.parts()
    bundled = (one.rules for one in map(load_variant, bundled_names()) if one.game.name == variant.game.name)
    within = [rules for rules in bundled if rules != variant.rules and rules.parts().items() <= own.items()]
    return max(within, key=lambda rules: len(rules.parts()), default=variant.game.standard)


def is_meant(variant: Variant, found: Finding) -> bool:
    """A bundled variant has its length by design, so whoever plays by just its rules needs no warning of it."""
    return (found.what, found.verdict) == ("length", "warn") and any(
        one.game.name == variant.game.name and one.rules == variant.rules and found.players in one.players
        for one in map(load_variant, bundled_names())
    )


def warns_only_of_what_is_meant(result: CheckResult) -> bool:
    return result.verdict == "warn" and all(is_meant(result.variant, found) for found in result.findings if found.alarm)


def trial_arguments(games: Number, seed: Number, progress: object) -> tuple[int, int]:
    """What all jobs that judge take: the number of games, and the seed."""
    check_progress(progress)
    return whole_number("games", games, 1, MAX_CHECK_GAMES, DEFAULT_GAMES), as_seed(seed)


def gate(variant: Variant, progress: Progress | None) -> Check:
    """The check that lets a variant be printed."""
    result = check(variant, progress=progress)
    if result.verdict == "fail":
        result.find_remedy(progress)
        raise CheckFailed(result)
    for found in result.headlines("warn"):
        if is_meant(variant, found):
            continue
        told = result.told(found)
        notify(Message("The check warns: {finding}", finding=told).at(key=told.key))
    return result

"""Variants side by side, and one variant over a range of values."""

import itertools
import math
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import reduce
from typing import Any

from pnp._commands import Command
from pnp._plain import (
    AnyPath,
    Number,
    as_mapping,
    plain,
)
from pnp.jobs.arguments import AnyVariant, Progress, as_variant
from pnp.jobs.checking import Check, check, trial_arguments
from pnp.jobs.files import Written, report_target, write_file
from pnp.jobs.remembering import stored_study
from pnp.jobs.sources import variant_files
from pnp.results.changes import RuleChange
from pnp.results.comparison import LETTERS, MAX_SWEEP_POINTS, ComparisonResult, SweepPoint, SweepResult
from pnp.text.figures import Numeric
from pnp.text.speaker import Speaker
from pnp.variant.changing import changed_rules
from pnp.variant.model import Variant, player_range
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message
from pnp_engine.core.options import Rules, Value
from pnp_engine.judge.stats import z_for
from pnp_engine.judge.verdict import DEFAULT_GAMES, DEFAULT_SEED, JUDGES

_STEPS_PER_CHECK = 100


class Comparison(ComparisonResult):
    """Its `as_json` and `write_report` are public."""

    def rule_changes(self, speaker: Speaker) -> list[tuple[RuleChange, ...]]:
        from pnp.jobs.rule_changes import rule_changes

        return [rule_changes(one.variant, language=speaker.language) for one in self.checks]

    def write_report(self, path: AnyPath) -> Written:
        inputs = variant_files(*(one.variant for one in self.checks))
        return write_file(report_target(path, inputs), self.report(Speaker()).encode())

    def report(self, speaker: Speaker) -> str:
        from pnp.report.page import comparison_page

        return comparison_page(self, self.rule_changes(speaker), speaker)


class Sweep(SweepResult):
    """Its `as_json` and `write_report` are public."""

    def rule_changes(self, speaker: Speaker) -> tuple[RuleChange, ...]:
        from pnp.jobs.rule_changes import rule_changes

        return rule_changes(self.variant, language=speaker.language)

    def write_report(self, path: AnyPath) -> Written:
        return write_file(report_target(path, variant_files(self.variant)), self.report(Speaker()).encode())

    def report(self, speaker: Speaker) -> str:
        from pnp.report.page import sweep_page

        return sweep_page(self, self.rule_changes(speaker), speaker)


def compare(
    variants: Iterable[AnyVariant],
    *,
    games: Number = DEFAULT_GAMES,
    seed: Number = DEFAULT_SEED,
    progress: Progress | None = None,
) -> Comparison:
    """Check variants on the same deals, at the player counts that they share."""
    games, seed = trial_arguments(games, seed, progress)
    # One variant alone is counted as one, and not by its letters or its keys.
    given = [as_variant(variants)] if isinstance(variants, str | bytes | Mapping) else plain("variants", variants)
    given = given if isinstance(given, list) else [as_variant(given)]
    if not 2 <= len(given) <= len(LETTERS):
        raise BadInput(
            Message(
                "A comparison takes 2 to {most} variants, not {count}. "
                "To set one against its standard game, run {command} on it.",
                most=len(LETTERS),
                count=len(given),
                command=Command("check"),
            )
        )
    variants = [as_variant(one) for one in given]
    shared = tuple(count for count in variants[0].players if all(count in one.players for one in variants))
    if not shared:
        each = (
            Message("{name} is for {players}", name=one.name, players=Numeric(player_range(one.players)))
            for one in variants
        )
        counts = reduce(lambda first, second: Message("{first}; {second}", first=first, second=second), each)
        raise BadInput(
            Message(
                "These variants share no player count ({counts}). Choose one for all with --players.", counts=counts
            )
        )
    whole, reported = _STEPS_PER_CHECK * len(variants), 0
    checks: list[Check] = []

    def advance(done: int, total: int) -> None:
        nonlocal reported
        reported = _STEPS_PER_CHECK * len(checks) + _STEPS_PER_CHECK * done // total
        if progress:
            progress(reported, whole)

    for variant in variants:
        checks.append(check(replace(variant, players=shared), games=games, seed=seed, progress=advance))
    # A cached check reports nothing.
    if progress and 0 < reported < whole:
        progress(whole, whole)
    return Comparison(tuple(checks), seed, games)


def sweep(
    variant: AnyVariant,
    values: Mapping[str, Iterable[object]],
    *,
    games: Number = DEFAULT_GAMES,
    seed: Number = DEFAULT_SEED,
    progress: Progress | None = None,
) -> Sweep:
    """Play a variant at each value of one option, or at each pair of values of two, on the same deals."""
    variant, (games, seed) = as_variant(variant), trial_arguments(games, seed, progress)
    grid = _grid(variant, as_mapping("values", values))
    from pnp_engine.judge.selfplay import Arena
    from pnp_engine.judge.trial import Trial

    game, steps = variant.game, itertools.count(1)
    points = []
    with Arena(store=stored_study) as arena:
        for changes, rules in grid:
            figures, problems = [], {}
            for count in variant.players:
                if problem := game.problem(rules, count):
                    problems[count] = problem
                else:
                    trial = Trial.of(arena, game, rules, count, seed).studied()
                    figures += [trial.figures(games, bot, z_for(1)) for bot in JUDGES]
                if progress:
                    progress(next(steps), len(grid) * len(variant.players))
            points.append(SweepPoint(changes, tuple(figures), problems))
    return Sweep(variant, tuple(points), seed, games)


def _grid(variant: Variant, values: Mapping[str, Any]) -> list[tuple[dict[str, Value], Rules]]:
    """Each point's checked values and its rules, without repeats."""
    if len(values) not in (1, 2):
        raise BadInput(
            Message("A sweep takes one or two options, not {count}. For example: setup.hand=7,9,11", count=len(values))
        )
    for key, typed in values.items():
        if not isinstance(typed, list) or not typed:
            raise BadInput(Message("{key} needs a list of values to try. For example: setup.hand=7,9,11", key=key))
    if (count := math.prod(map(len, values.values()))) > MAX_SWEEP_POINTS:
        raise BadInput(
            Message(
                "This sweep has {count:,} points, and the limit is {most}. Give fewer values.",
                count=count,
                most=MAX_SWEEP_POINTS,
            )
        )
    points = (
        changed_rules(variant, dict(zip(values, one, strict=True))) for one in itertools.product(*values.values())
    )
    return list({tuple(changes.values()): (changes, rules) for changes, rules in points}.values())

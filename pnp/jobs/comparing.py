"""Variants side by side, and one variant over a range of values."""

import itertools
import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

from pnp.jobs.checking import MAX_CHECK_GAMES, MAX_SEED, Check, Progress, check, whole_number
from pnp.report.results import LETTERS, MAX_SWEEP_POINTS, Comparison, Sweep, SweepPoint
from pnp.variant.model import Variant, player_range
from pnp.variant.values import read_option
from pnp_engine.errors import BadInput
from pnp_engine.options import Value
from pnp_engine.stats import z_for
from pnp_engine.verdict import DEFAULT_GAMES, DEFAULT_SEED, JUDGES

_STEPS_PER_CHECK = 100


def compare(
    variants: Sequence[Variant],
    *,
    games: int = DEFAULT_GAMES,
    seed: int = DEFAULT_SEED,
    progress: Progress | None = None,
) -> Comparison:
    """Check variants on the same deals, at the player counts that they share."""
    if not 2 <= len(variants) <= len(LETTERS):
        raise BadInput(
            f"A comparison takes 2 to {len(LETTERS)} variants, not {len(variants)}. "
            "To set one against its standard game, run pnp check on it."
        )
    shared = tuple(count for count in variants[0].players if all(count in one.players for one in variants))
    if not shared:
        counts = "; ".join(f"{one.name} is for {player_range(one.players)}" for one in variants)
        raise BadInput(f"These variants share no player count ({counts}). Choose one for all with --players.")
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
    variant: Variant,
    values: Mapping[str, Sequence[object]],
    *,
    games: int = DEFAULT_GAMES,
    seed: int = DEFAULT_SEED,
    progress: Progress | None = None,
) -> Sweep:
    """Play a variant at each value of one option, or at each pair of values of two, on the same deals."""
    whole_number("games", games, 1, MAX_CHECK_GAMES)
    whole_number("seed", seed, 0, MAX_SEED)
    axes = _axes(variant, values)
    grid = [dict(zip(axes, chosen, strict=True)) for chosen in itertools.product(*axes.values())]
    from pnp_engine.selfplay import Arena
    from pnp_engine.trial import Trial

    game, steps = variant.game, itertools.count(1)
    points = []
    with Arena() as arena:
        for changes in grid:
            rules, figures, problems = variant.rules.replace(changes), [], {}
            for count in variant.players:
                if problem := game.problem(rules, count):
                    problems[count] = problem
                else:
                    trial = Trial.of(arena, game, rules, count, seed)
                    figures += [trial.figures(games, bot, z_for(1)) for bot in JUDGES]
                if progress:
                    progress(next(steps), len(grid) * len(variant.players))
            points.append(SweepPoint(changes, tuple(figures), problems))
    return Sweep(variant, tuple(points), seed, games)


def _axes(variant: Variant, values: Mapping[str, Sequence[object]]) -> dict[str, list[Value]]:
    """Each option's checked values, without repeats."""
    if len(values) not in (1, 2):
        raise BadInput(f"A sweep takes one or two options, not {len(values)}. For example: setup.hand=7,9,11")
    for key, typed in values.items():
        if isinstance(typed, str) or not isinstance(typed, Sequence) or not typed:
            raise BadInput(f"{key} needs a list of values to try. For example: setup.hand=7,9,11")
    if (count := math.prod(map(len, values.values()))) > MAX_SWEEP_POINTS:
        raise BadInput(f"This sweep has {count:,} points, and the limit is {MAX_SWEEP_POINTS}. Give fewer values.")
    axes: dict[str, list[Value]] = {}
    for typed_key, typed in values.items():
        read = [read_option(variant.game, typed_key, one) for one in typed]
        if (key := read[0][0]) in axes:
            raise BadInput(f"{key} is given twice. Put all its values in one list.")
        axes[key] = list(dict.fromkeys(value for _, value in read))
    return axes

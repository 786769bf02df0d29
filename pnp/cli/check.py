import sys
from pathlib import Path

import click

from pnp._commands import Command, variant_words
from pnp.cli import judging, options
from pnp.cli.console import UNMET, progress_bar
from pnp_engine.judge.verdict import DEFAULT_GAMES


@click.command("check")
@options.variant_options
@judging.judging_options
def command(
    source: str,
    assignments: tuple[str, ...],
    players: str | None,
    as_json: bool,
    report: Path | None,
    games: int,
    seed: int,
) -> None:
    """Let bots judge a variant against its standard game.

    Exits with 1 if the variant fails.

    \b
    Example: pnp check linko --set snatch.victims=left --report report.html
    """
    variant = options.load(source, assignments, players)
    judging.protect_sources(report, variant)
    from pnp.jobs.checking import check
    from pnp.report.check_summary import CheckSummary
    from pnp.report.terminal import check_lines, next_lines

    with progress_bar("Checking by self-play") as progress:
        result = check(variant, games=games, seed=seed, progress=progress)
    if report:
        result.write_report(report)
    summary, typed = CheckSummary(result), variant_words(source, assignments, players)
    advice, step = summary.advice, Command("export", *typed, "-o", "kit")
    if summary.level == "fail":
        advice, step = f"It fails. {advice} Or print it anyway:", step.plus("--no-check")
    elif summary.too_few:
        step = Command("check", *typed, *judging.trial_flags(DEFAULT_GAMES, seed))
    judging.present(result.as_json() if as_json else None, check_lines(summary) + next_lines(advice, step), report)
    if result.verdict == "fail":
        sys.exit(UNMET)

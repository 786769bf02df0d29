from pathlib import Path

import click

from pnp._commands import Command, variant_words
from pnp.cli import judging, options
from pnp.cli.console import progress_bar
from pnp.text.speaker import Speaker
from pnp_engine.core.messages import Message


@click.command("compare")
@click.argument("sources", metavar="VARIANT VARIANT...", nargs=-1, shell_complete=options.complete_variant)
@options.set_option
@options.players_option
@judging.judging_options
def command(
    sources: tuple[str, ...],
    assignments: tuple[str, ...],
    players: str | None,
    as_json: bool,
    report: Path | None,
    games: int,
    seed: int,
    speaker: Speaker,
) -> None:
    """Set variants side by side, on the same deals.

    Each is measured against the first, at the player counts that all of them have. --set and --players apply to all.

    \b
    Example: pnp compare linko linko-2022 linko-pro --players 4
    """
    variants = [options.load(source, assignments, players) for source in sources]
    judging.protect_sources(report, *variants)
    from pnp.jobs.comparing import compare
    from pnp.report.advice import Step, trial_flags
    from pnp.report.layout import Layout
    from pnp.report.summaries import ComparisonSummary
    from pnp.report.terminal import comparison_lines, next_lines

    with progress_bar(Message("Comparing by self-play")) as progress:
        result = compare(variants, games=games, seed=seed, progress=progress)
    judging.write_report(report, result.report, speaker)

    def lines() -> list[str]:
        last = Command("check", *variant_words(sources[-1], assignments, players), *trial_flags(games, seed))
        step = Step(Message("For all the findings on one of them, check it:"), last.plus("--details"))
        out = Layout(speaker)
        return comparison_lines(out, ComparisonSummary(result), result.rule_changes(speaker)) + next_lines(out, step)

    judging.present(result.as_json() if as_json else None, lines, report)

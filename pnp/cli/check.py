import sys
from pathlib import Path

import click

from pnp.cli import judging, options
from pnp.cli.console import UNMET, progress_bar, show
from pnp.text.speaker import Speaker
from pnp_engine.core.messages import Message


@click.command("check")
@options.variant_options
@click.option("--details", is_flag=True, help="Also show every alarm, games to replay, and the tables.")
@judging.judging_options
def command(
    source: str,
    assignments: tuple[str, ...],
    players: str | None,
    details: bool,
    as_json: bool,
    report: Path | None,
    games: int,
    seed: int,
    speaker: Speaker,
) -> None:
    """Let bots judge a variant against its standard game.

    Exits with 1 if the variant fails.

    \b
    Example: pnp check linko --set snatch.victims=left --report report.html
    """
    variant = options.load(source, assignments, players)
    judging.protect_sources(report, variant)
    from pnp.jobs.checking import check
    from pnp.report.advice import Typed, next_steps
    from pnp.report.check_summary import CheckSummary
    from pnp.report.layout import Layout
    from pnp.report.terminal import detail_lines, first_screen_lines, next_lines

    with progress_bar(Message("Checking by self-play")) as progress:
        result = check(variant, games=games, seed=seed, progress=progress)
    summary, out = CheckSummary(result), Layout(speaker)
    if not as_json:
        show(*first_screen_lines(out, summary, details))
    if as_json or not summary.needs_more_games:
        with progress_bar(Message("Looking for a remedy")) as progress:
            result.find_remedy(progress)
    judging.write_report(report, result.report, speaker)

    def lines() -> list[str]:
        steps = next_lines(out, *next_steps(summary, Typed(source, assignments, players)))
        if not details:
            return steps
        # The rulebook is slow to load, and a first screen does without it.
        from pnp.jobs.rule_changes import rule_changes

        return steps + detail_lines(out, summary, rule_changes(variant, language=speaker.language))

    judging.present(result.as_json() if as_json else None, lines, report)
    if result.verdict == "fail":
        sys.exit(UNMET)

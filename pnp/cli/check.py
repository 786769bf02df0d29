import sys
from pathlib import Path

import click

from pnp.cli import judging, options
from pnp.cli.console import UNMET, progress_bar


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
    from pnp.jobs.checking import check
    from pnp.report.story import Story
    from pnp.report.terminal import check_lines, next_lines

    with progress_bar("Checking by self-play") as progress:
        result = check(variant, games=games, seed=seed, progress=progress)
    if report:
        result.write_report(report)
    story, typed = Story(result), judging.retyped(source, assignments, players)
    advice, commands = story.advice, [f"pnp export {typed} -o kit"]
    if story.level == "fail":
        advice, commands = f"It fails. {advice} Or print it anyway:", [f"{commands[0]} --no-check"]
    elif story.too_few:
        commands = [f"pnp check {typed}"]
    judging.present(result.as_json() if as_json else None, check_lines(story) + next_lines(advice, *commands), report)
    if result.verdict == "fail":
        sys.exit(UNMET)

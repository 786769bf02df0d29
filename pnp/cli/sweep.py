from pathlib import Path
from typing import TYPE_CHECKING

import click

from pnp._commands import Command, variant_words
from pnp.cli import judging, options
from pnp.cli.console import progress_bar
from pnp.text.speaker import Speaker
from pnp_engine.core.messages import Message

if TYPE_CHECKING:
    from pnp.variant.model import Variant


@click.command("sweep")
@options.variant_options
@click.argument("ranges", metavar="KEY=V1,V2,... [KEY=...]", nargs=-1)
@judging.judging_options
def command(
    source: str,
    assignments: tuple[str, ...],
    players: str | None,
    ranges: tuple[str, ...],
    as_json: bool,
    report: Path | None,
    games: int,
    seed: int,
    speaker: Speaker,
) -> None:
    """Try one or two options over a range of values.

    \b
    Examples: pnp sweep linko setup.hand=7..13 --players 4
              pnp sweep linko deck.jokers=0,5,10 snatch.victims=all,left
              pnp sweep friday.toml card.thief.copies=1..6
              pnp sweep linko "score.seat_bonus=[],[0,1],[0,2]" --players 2
    """
    variant = _load(source, assignments, players, ranges)
    judging.protect_sources(report, variant)
    from pnp.cli.ranges import read_ranges
    from pnp.jobs.comparing import sweep
    from pnp.report.advice import Step
    from pnp.report.layout import Layout
    from pnp.report.summaries import SweepSummary
    from pnp.report.terminal import next_lines, sweep_lines
    from pnp.variant.keys import fold

    values = read_ranges(ranges)
    with progress_bar(Message("Sweeping by self-play")) as progress:
        result = sweep(variant, values, games=games, seed=seed, progress=progress)
    judging.write_report(report, result.report, speaker)
    summary, out = SweepSummary(result), Layout(speaker)
    kept = [one for one in assignments if fold(one.partition("=")[0]) not in values]
    typed = variant_words(source, [*kept, *(f"{key}=VALUE" for key in summary.keys)], players)
    last = next_lines(out, Step(Message("Check the one that you like best:"), Command("check", *typed)))
    judging.present(
        result.as_json() if as_json else None,
        lambda: sweep_lines(out, summary, result.rule_changes(speaker)) + last,
        report,
    )


def _load(source: str, assignments: tuple[str, ...], players: str | None, ranges: tuple[str, ...]) -> "Variant":
    """A rule may lack the very key that is swept, such as its steps. It then starts from the first value."""
    from pnp.cli.ranges import read_ranges
    from pnp.variant.keys import fold
    from pnp.variant.loading import assigned_changes, load_variant
    from pnp_engine.core.errors import BadInput
    from pnp_engine.core.house.reading import is_house_key

    try:
        return options.load(source, assignments, players)
    except BadInput:
        swept = read_ranges([text for text in ranges if is_house_key(fold(text))])
        changes = assigned_changes(assignments)
        changes.update({key: values[0] for key, values in swept.items() if key not in changes})
        return load_variant(source, changes, players)

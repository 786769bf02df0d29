from pathlib import Path

import click

from pnp.cli import judging, options
from pnp.cli.console import progress_bar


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
) -> None:
    """Try one or two options over a range of values.

    \b
    Examples: pnp sweep linko setup.hand=7..13 --players 4
              pnp sweep linko deck.jokers=0,5,10 snatch.victims=all,left
              pnp sweep linko "score.seat_bonus=[],[0,1],[0,2]" --players 2
    """
    variant = options.load(source, assignments, players)
    from pnp.jobs.comparing import sweep
    from pnp.report.accounts import SweepAccount
    from pnp.report.ranges import read_ranges
    from pnp.report.terminal import next_lines, sweep_lines
    from pnp.variant.keys import fold

    values = read_ranges(ranges)
    with progress_bar("Sweeping by self-play") as progress:
        result = sweep(variant, values, games=games, seed=seed, progress=progress)
    if report:
        result.write_report(report)
    account = SweepAccount(result)
    kept = [one for one in assignments if fold(one.partition("=")[0]) not in values]
    typed = judging.retyped(source, [*kept, *(f"{key}=VALUE" for key in account.keys)], players)
    lines = sweep_lines(account) + next_lines("Check the one that you like best:", f"pnp check {typed}")
    judging.present(result.as_json() if as_json else None, lines, report)

from pathlib import Path

import click

from pnp.cli import options
from pnp.cli.console import print_written, progress_bar


@click.command("rules")
@options.variant_options
@options.output_option("FILE", "The file to write: .pdf, .html or .md.")
@options.print_options(*options.PAGE_OPTIONS, *options.RULEBOOK_OPTIONS, *options.POKER_OPTIONS)
@options.no_check_option
def command(
    source: str, assignments: tuple[str, ...], players: str | None, output: Path, no_check: bool, **printing: object
) -> None:
    """Write the rulebook, in any language.

    For the languages, see pnp list --languages.

    \b
    Example: pnp rules linko --lang de -o regeln.pdf
    """
    variant, given = options.load(source, assignments, players), options.given(printing)
    from pnp.jobs.print_job import print_settings
    from pnp.jobs.printing import write_rules

    with progress_bar("Checking by self-play") as progress:
        file = write_rules(variant, output, check=not no_check, progress=progress, **given)
    next_step = "print it, and read it with the cards on the table." if file.sheets else "open it, or send it round."
    if file.sheets and print_settings(variant, given).booklet:
        next_step = "print on both sides, flipping on the short edge, then fold the sheets together."
    print_written([file], next_step)

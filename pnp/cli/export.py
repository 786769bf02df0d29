from pathlib import Path

import click

from pnp.cli import options
from pnp.cli.console import print_written, progress_bar
from pnp.cli.options import CARD_OPTIONS, OUTPUT_OPTIONS, PAGE_OPTIONS, POKER_OPTIONS, RULEBOOK_OPTIONS


@click.command("export")
@options.variant_options
@options.output_option("DIR", "The folder for the kit.")
@options.print_options(
    *PAGE_OPTIONS, *CARD_OPTIONS, *OUTPUT_OPTIONS, "thickness", "sleeves", *RULEBOOK_OPTIONS, *POKER_OPTIONS
)
@options.no_check_option
def command(
    source: str, assignments: tuple[str, ...], players: str | None, output: Path, no_check: bool, **printing: object
) -> None:
    """Check a variant, then write its whole kit.

    VARIANT is a bundled name (see pnp list) or a file. Each --lang gets a rulebook; all else is in the first.

    \b
    Example: pnp export linko -o kit --lang en --lang zh-TW
    """
    variant = options.load(source, assignments, players)
    from pnp.jobs.kit import export_kit
    from pnp.jobs.rendering import GUIDE

    with progress_bar("Checking by self-play") as progress:
        files = export_kit(variant, output, check=not no_check, progress=progress, **options.given(printing))
    print_written(files, f"open {output / GUIDE}, which says what to print and how. Always print at 100%.")

from pathlib import Path

import click

from pnp.cli import options
from pnp.cli.console import print_written, progress_bar


@click.command("cards")
@options.variant_options
@options.output_option("FILE.pdf", "The file to write; for --format shop or tts, a folder.")
@options.print_options(*options.PAGE_OPTIONS, *options.CARD_OPTIONS)
@options.no_check_option
def command(
    source: str, assignments: tuple[str, ...], players: str | None, output: Path, no_check: bool, **printing: object
) -> None:
    """Write the card sheets alone.

    \b
    Example: pnp cards linko -o cards.pdf --paper letter --layout duplex
    """
    variant, given = options.load(source, assignments, players), options.given(printing)
    from pnp.jobs.print_job import print_settings
    from pnp.jobs.printing import write_cards

    with progress_bar("Checking by self-play") as progress:
        files = write_cards(variant, output, check=not no_check, progress=progress, **given)
    settings = print_settings(variant, given)
    next_steps = {
        "fronts": "print at 100% on one side, check the ruler, and cut along the marks.",
        "duplex": f"print at 100% on both sides, flipping on the {settings.flip} edge, and cut along the marks.",
        "fold": "print at 100% on one side, fold on the dashed line, glue, and cut along the marks.",
        "shop": "upload the images to your print shop, with the counts in quantities.csv.",
        "tts": "copy deck.json into Tabletop Simulator's Saved Objects folder, and leave the images where they are.",
    }
    print_written(files, next_steps[settings.layout if settings.format == "pdf" else settings.format])

from pathlib import Path

import click

from pnp.cli import options
from pnp.cli.console import print_written, progress_bar, show
from pnp.paper.settings import PrintSettings


@click.command("cards")
@options.variant_options
@options.output_option("FILE.pdf", "The file to write; for --format shop or tts, or a Cricut, a folder.")
@options.print_options(*options.PAGE_OPTIONS, *options.CARD_OPTIONS, *options.OUTPUT_OPTIONS)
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
    print_written(files, _next_step(settings))
    if settings.cutter == "silhouette" and settings.layout != "backs":
        show(*_to_type_in(settings))


def _next_step(settings: PrintSettings) -> str:
    elsewhere = {
        "shop": "upload the images to your print shop, with the counts in quantities.csv.",
        "tts": "copy deck.json into Tabletop Simulator's Saved Objects folder, and leave the images where they are.",
        "pages": f"take it to your copy shop, and ask for actual size, trimmed to {settings.size.measured}.",
        "cricut": "upload each image to Design Space for Print Then Cut, and type in its size from sizes.csv.",
    }
    if step := elsewhere.get(settings.image_folder or settings.format):
        return step
    if settings.layout == "backs":
        return (
            "print the fronts with --layout fronts and otherwise the same options. "
            f"Then turn those sheets over on their {settings.flip} edge, and print this on them at 100%."
        )
    printing = {
        "fronts": "print at 100% on one side, check the ruler",
        "duplex": f"print at 100% on both sides, flipping on the {settings.flip} edge",
        "fold": "print at 100% on one side, fold on the dashed line, glue",
    }
    cutting = {
        "crosses": "cut along the marks.",
        "lines": "cut it into strips along the lines, and each strip into cards.",
        "none": "cut.",
    }
    last = "open the DXF in Silhouette Studio." if settings.cutter == "silhouette" else cutting[settings.marks]
    return f"{printing[settings.layout]}, and {last}"


def _to_type_in(settings: PrintSettings) -> list[str]:
    from pnp.paper.imposition import impose
    from pnp.paper.registration import THICKNESS, Registration

    grid = impose(settings.size.width, settings.size.height, settings)
    marks, block = Registration.beside(grid.extent, settings), grid.extent.grown(-grid.bleed)
    return [
        f"Registration marks: Type 1, length {marks.length} mm, thickness {THICKNESS:g} mm, inset {marks.inset:g} mm.",
        f"Cut lines: top left corner at X {block.left:.2f} mm, Y {block.top:.2f} mm; "
        f"on a full sheet, {block.width:.2f} × {block.height:.2f} mm in all.",
    ]

from pathlib import Path

import click

from pnp.cli import options
from pnp.cli.console import print_written


@click.command("calibrate")
@options.output_option("FILE.pdf", "The file to write.")
@options.print_options(*options.PAGE_OPTIONS, "flip")
def command(output: Path, **printing: object) -> None:
    """Write a sheet that measures your printer.

    It tells you the --scale and --offset that make cards exact, and backs meet their fronts.

    \b
    Example: pnp calibrate -o calibrate.pdf --paper letter
    """
    from pnp.jobs.printing import write_calibration

    file = write_calibration(output, **options.given(printing))
    print_written([file], "print it at 100% on both sides of thin paper, and follow what it says.")

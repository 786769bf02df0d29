from pathlib import Path

import click

from pnp._commands import Command, variant_words
from pnp.cli import options
from pnp.cli.console import print_written


@click.command("new")
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option(
    "--from",
    "source",
    default="linko",
    show_default=True,
    metavar="VARIANT",
    shell_complete=options.complete_variant,
    help="The variant to start from.",
)
@options.set_option
@options.players_option
def command(file: Path, source: str, assignments: tuple[str, ...], players: str | None) -> None:
    """Start a variant file, with every option explained.

    \b
    Example: pnp new friday.toml --from linko
    """
    from pnp.jobs.starter import write_starter
    from pnp.variant.loading import assigned_changes

    changes = assigned_changes(assignments)
    if players is not None:
        changes["players"] = players
    written = write_starter(file, source, changes)
    check = Command("check", *variant_words(written.path))
    print_written([written], f"edit it, then run: {check}")

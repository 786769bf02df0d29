from pathlib import Path

import click

from pnp.cli.console import show_text


@click.command("replay")
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option("--game", type=int, default=1, show_default=True, metavar="N", help="Which game of the file, from 1.")
def command(file: Path, game: int) -> None:
    """Tell a recorded game, move by move.

    Records come from pnp simulate --record and pnp play --record.

    \b
    Example: pnp replay games.jsonl --game 3
    """
    from pnp.jobs.replaying import replay

    show_text("\n".join(replay(file, game)))

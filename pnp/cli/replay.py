from pathlib import Path
from typing import TYPE_CHECKING

import click

from pnp.cli import options
from pnp.cli.console import show_text

if TYPE_CHECKING:
    from pnp.text.speaker import Speaker


@click.command("replay")
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option("--game", type=int, default=1, show_default=True, metavar="N", help="Which game of the file, from 1.")
@options.speaker_option
def command(file: Path, game: int, speaker: "Speaker") -> None:
    """Tell a recorded game, move by move.

    Records come from pnp simulate --record and pnp play --record.

    \b
    Example: pnp replay games.jsonl --game 3
    """
    from pnp.jobs.replaying import worded_replay

    show_text("\n".join(worded_replay(file, game, speaker)))

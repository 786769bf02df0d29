import secrets
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pnp._commands import Command
from pnp._printable import printable
from pnp.cli import options
from pnp.cli.console import say, show, show_text
from pnp_engine.core.messages import Message

if TYPE_CHECKING:
    from pnp.text.speaker import Speaker


@click.command("play")
@options.variant_argument
@options.set_option
@click.option("--players", type=int, metavar="N", help="Seats at the table, yours included; by default the fewest.")
@options.bots_option("expert", "opponent")
@click.option("--seat", type=int, default=1, show_default=True, metavar="N", help="Your place in turn order.")
@click.option("--seed", type=int, metavar="S", help="Picks the deal. At a keyboard, each game gets a new one.")
@options.record_option("Save the game here.")
@options.speaker_option
def command(
    source: str,
    assignments: tuple[str, ...],
    players: int | None,
    bots: str,
    seat: int,
    seed: int | None,
    record: Path | None,
    speaker: "Speaker",
) -> None:
    """Play against bots in the terminal.

    \b
    Example: pnp play linko --players 3 --set snatch.victims=left
    """
    variant = options.load(source, assignments, players)
    from pnp.jobs.files import write_file
    from pnp.jobs.simulating import record_line, record_target
    from pnp.jobs.terminal_game import TerminalGame

    target = record and record_target(record, variant)
    if seed is None:
        seed = secrets.randbelow(100_000) if sys.stdin and sys.stdin.isatty() else 1
    game = TerminalGame(variant, players, bots, seat, seed, show_text, _ask, speaker)
    if not game.play():
        unsaved = Message("It is unfinished, so no record was saved.") if target else None
        show(Message("You left the game.") + unsaved)
    elif target:
        write_file(target, record_line(game.table.record()))
        saved = Message(
            "Wrote {path}. To see the game again, run: {command}",
            path=printable(target),
            command=Command("replay", target),
        )
        say(saved)


def _ask() -> str | None:
    try:
        return input("> ") if sys.stdin else None
    except UnicodeDecodeError:
        return ""
    except (EOFError, KeyboardInterrupt):
        show("")
        return None

"""The `pnp` command. Each command's module imports what does the work only when it runs."""

import atexit
import gc
import glob
import importlib
import os
import sys
from collections.abc import Sequence
from typing import Any

import click

from pnp._version import __version__
from pnp.cli.console import reported

# In the order of the help, by what people do most.
_COMMANDS = (
    *("studio", "export", "cards", "rules", "poker", "list", "new", "check", "compare", "sweep", "design"),
    *("play", "simulate", "replay", "calibrate", "translate"),
)
_OBJECTS_BETWEEN_SWEEPS = 100_000


def _expanded(word: str) -> list[str]:
    """Windows leaves ~, variables and wildcards to the program. A file's own name, or KEY=VALUE, is none of those."""
    if "=" in word or os.path.lexists(word):
        return [word]
    word = os.path.expandvars(os.path.expanduser(word))  # noqa: PTH111
    return glob.glob(word, recursive=True) or [word]  # noqa: PTH207


class _Commands(click.Group):
    def main(self, args: Sequence[str] | None = None, *others: Any, **named: Any) -> Any:
        if args is None and sys.platform == "win32":
            args = [one for word in sys.argv[1:] for one in _expanded(word)]
        return super().main(args, *others, **named)

    def list_commands(self, ctx: click.Context) -> list[str]:
        # Here, `list` is the module of that command once it is imported.
        return [*_COMMANDS]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"{__name__}.{cmd_name}").command
        return command

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        if args[0] not in _COMMANDS and not args[0].startswith("-") and not ctx.resilient_parsing:
            from pnp_engine.core.errors import suggestion
            from pnp_engine.core.messages import Message

            ctx.fail(str(Message("There is no command {name}.", name=repr(args[0])) + suggestion(args[0], _COMMANDS)))
        return super().resolve_command(ctx, args)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # --help and --version print here.
        with reported():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        # Loading numba makes a great many lasting objects, and sweeping them over and over is a fifth of a short run.
        gc.set_threshold(_OBJECTS_BETWEEN_SWEEPS)
        atexit.register(gc.freeze)
        with reported():
            return super().invoke(ctx)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(__version__, prog_name="Pressplay")
def main() -> None:
    """Test a card game's house rules by self-play, then print it.

    \b
    Open it in a browser:    pnp studio
    Print a whole kit:       pnp export linko -o kit
    A rulebook in German:    pnp rules linko --lang de -o regeln.pdf
    Test a house rule:       pnp check linko --set snatch.victims=left
    Play with poker decks:   pnp poker linko -o chart.pdf
    """

"""What check, compare and sweep share."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from pnp._printable import printable
from pnp.cli import options
from pnp.cli.console import print_json, say, show
from pnp.text.speaker import Speaker
from pnp_engine.core.messages import Message
from pnp_engine.judge.verdict import DEFAULT_GAMES, DEFAULT_SEED

if TYPE_CHECKING:
    from pnp.variant.model import Variant

_Command = TypeVar("_Command", bound=Callable[..., Any])

_games_option = click.option(
    "--games", type=int, default=DEFAULT_GAMES, show_default=True, metavar="N", help="Games for each bot and count."
)
_seed_option = click.option(
    "--seed", type=int, default=DEFAULT_SEED, show_default=True, metavar="S", help="Picks the deals."
)


def _writable(_context: click.Context, _parameter: click.Parameter, path: Path | None) -> Path | None:
    """Refuses a bad name before the games are played."""
    if path is None:
        return None
    from pnp.jobs.files import report_target

    return report_target(path)


def protect_sources(report: Path | None, *variants: "Variant") -> None:
    """Refuses, before the games are played, a report that would replace a file of these variants."""
    if report:
        from pnp.jobs.files import report_target
        from pnp.jobs.sources import variant_files

        report_target(report, variant_files(*variants))


_report_option = click.option(
    "--report",
    type=click.Path(path_type=Path, readable=False),
    callback=_writable,
    metavar="FILE.html",
    help="Also write a report with plots.",
)


def judging_options(command: _Command) -> _Command:
    """Adds `as_json`, `report`, `games`, `seed` and `speaker`."""
    return options.json_option(_report_option(_games_option(_seed_option(options.speaker_option(command)))))


def write_report(report: Path | None, page: Callable[[Speaker], str], speaker: Speaker) -> None:
    if report:
        from pnp.jobs.files import write_file

        write_file(report, page(speaker).encode())


def present(data: object | None, lines: Callable[[], Sequence[str]], report: Path | None) -> None:
    """The JSON if there is any, and else the lines."""
    if data is None:
        show(*lines())
    else:
        print_json(data)
    if report:
        (show if data is None else say)(Message("Wrote {path}. Open it in a browser.", path=printable(report)))

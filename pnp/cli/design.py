import textwrap
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pnp._commands import Command, variant_words
from pnp.cli import options
from pnp.cli.console import print_json, print_written, progress_bar, say, show

if TYPE_CHECKING:
    from pnp.results.design import DesignResult

_WIDTH = 100


@click.command("design")
@options.variant_argument
@options.set_option
@click.option("--players", metavar="COUNTS", help="Who must be able to play, such as 8 or 2-4. By default, as now.")
@click.option("--max-cards", type=int, metavar="N", help="At most so many printed cards, a marker included.")
@click.option("--minutes", type=float, metavar="M", help="At most so long, by the check's estimate.")
@click.option("--poker-decks", type=int, metavar="N", help="Playable with so many poker decks, of two jokers each.")
@click.option(
    "--lock", multiple=True, metavar="KEY", help="Leave this option or table alone, as --set does. Repeatable."
)
@click.option("--fair", is_flag=True, help="Favour even seats, also at the price of more changes.")
@click.option("--seed", type=int, default=1, show_default=True, metavar="S", help="Another seed searches another way.")
@options.json_option
@options.output_option("FILE.toml", "Write the best variant here.")
def command(
    source: str,
    assignments: tuple[str, ...],
    players: str | None,
    max_cards: int | None,
    minutes: float | None,
    poker_decks: int | None,
    lock: tuple[str, ...],
    fair: bool,
    seed: int,
    as_json: bool,
    output: Path,
) -> None:
    """Search for a variant that meets your goals.

    \b
    Example: pnp design linko --players 3 --max-cards 45 -o found.toml
    """
    from pnp.jobs.designing import design, design_target, starting_point
    from pnp.variant.loading import assigned_changes

    variant, fixed = starting_point(source, assigned_changes(assignments))
    design_target(output, variant)
    with progress_bar("Searching") as progress:
        result = design(
            variant,
            players=players,
            max_cards=max_cards,
            minutes=minutes,
            poker_decks=poker_decks,
            lock=(*lock, *fixed),
            fair=fair,
            seed=seed,
            progress=progress,
        )
    written = result.write(output, variant_words(source, assignments))
    if as_json:
        say(f"Wrote {output}.")
        print_json(result.as_json())
        return
    _show(result)
    export = Command("export", *variant_words(written.path), "-o", "kit")
    print_written([written], f"print the first with: {export}")


def _show(result: "DesignResult") -> None:
    def echo(text: object, lead: str = "") -> None:
        show(*textwrap.wrap(str(text), _WIDTH, initial_indent=lead, subsequent_indent=" " * len(lead)))

    echo(f"{result.best[0].start.name} for {result.request.told()}")
    for place, proposal in enumerate(result.best, 1):
        show("")
        echo(proposal.heading, f"{place}. ")
        for fact in proposal.facts():
            echo(fact, "   ")
        show("   What it trades away:")
        for trade in (*(f"Warning: {message}" for message in proposal.warnings()), *proposal.trades()):
            echo(trade, "   - ")
    show("")
    if len(result.best) < 3:
        echo("No other variant that was tried is both different and worth its changes.")
    echo(result.evidence)

from pathlib import Path

import click

from pnp._commands import Command, variant_words
from pnp._printable import printable
from pnp.cli import options
from pnp.cli.console import print_json, progress_bar, say, show
from pnp.text.speaker import Speaker
from pnp_engine.core.messages import Message

_WIDTH = 100


@click.command("design")
@options.variant_argument
@options.set_option
@click.option("--players", metavar="COUNTS", help="Who must be able to play, such as 8 or 2-4. By default, as now.")
@click.option("--max-cards", type=int, metavar="N", help="At most this many printed cards, a marker included.")
@click.option("--minutes", type=float, metavar="M", help="At most so long, by the check's estimate.")
@click.option("--poker-decks", type=int, metavar="N", help="Playable with this many poker decks, of two jokers each.")
@click.option(
    "--lock", multiple=True, metavar="KEY", help="Leave this option or table alone, as --set does. Repeatable."
)
@click.option("--fair", is_flag=True, help="Favour even seats, also at the price of more changes.")
@click.option("--seed", type=int, default=1, show_default=True, metavar="S", help="Another seed searches another way.")
@options.speaker_option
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
    speaker: Speaker,
    as_json: bool,
    output: Path,
) -> None:
    """Search for a variant that meets your goals.

    \b
    Example: pnp design linko --players 3 --max-cards 45 -o found.toml
    """
    from pnp.jobs.designing import design, design_target, starting_point
    from pnp.report.layout import Layout
    from pnp.report.terminal import design_lines
    from pnp.variant.loading import assigned_changes

    variant, fixed = starting_point(source, assigned_changes(assignments))
    design_target(output, variant)
    with progress_bar(Message("Searching")) as progress:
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
        say(Message("Wrote {path}.", path=printable(output)))
        print_json(result.as_json())
        return
    show(*design_lines(Layout(speaker, _WIDTH), result if speaker.code == "en" else result.told_in(speaker.language)))
    export = Command("export", *variant_words(written.path), "-o", "kit")
    show(Message("Wrote {path}", path=printable(written.path)))
    show(Message("Next: print the first with: {command}", command=export))

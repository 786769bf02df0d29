from pathlib import Path

import click

from pnp._commands import Command, flags, variant_words
from pnp.cli import options
from pnp.cli.console import print_json, print_written, progress_bar, say, show
from pnp.paper.settings import matching_flags


@click.command("poker")
@options.variant_options
@options.output_option("FILE.pdf", "Also write the chart, with reference cards.", required=False)
@options.print_options(*options.POKER_OPTIONS, *options.PAGE_OPTIONS, "size")
@options.json_option
@options.no_check_option
def command(
    source: str,
    assignments: tuple[str, ...],
    players: str | None,
    output: Path | None,
    as_json: bool,
    no_check: bool,
    **printing: object,
) -> None:
    """Show how to play with ordinary poker decks.

    \b
    Example: pnp poker linko --decks 2 -o chart.pdf
    """
    variant, given = options.load(source, assignments, players), options.given(printing)
    from pnp.jobs.print_job import print_settings
    from pnp.jobs.printing import map_poker, write_poker

    with progress_bar("Checking by self-play") as progress:
        file = output and write_poker(variant, output, check=not no_check, progress=progress, **given)
        mapping = map_poker(variant, check=not no_check, progress=progress, **given)
    if as_json:
        print_json(mapping.as_json())
        if file:
            say(f"Wrote {file.path}")
        return
    typed, settings = variant_words(source, assignments, players), print_settings(variant, given)
    lettering = flags({key: given.get(key) for key in ("lang", "font")})
    sheets = ["--format=pdf"] * (settings.format != "pdf")
    show(*mapping.lines([*typed, *lettering, *matching_flags(settings, not no_check, given), *sheets]))
    kept = flags({key: given.get(key) for key in (*options.POKER_OPTIONS, *options.PAGE_OPTIONS)})
    rules = Command("rules", *typed, *kept, *flags({"no-check": no_check}), "--poker", "-o", "rules.pdf")
    next_step = f"for the rules and the chart in one, run: {rules}"
    if file:
        print_written([file], next_step)
    else:
        show("For a pictured chart alone, add -o chart.pdf", f"Next: {next_step}")

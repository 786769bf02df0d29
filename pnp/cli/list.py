import click

from pnp.cli import options
from pnp.cli.console import print_json, show, show_text
from pnp.text.tags import LANGUAGES


@click.command("list")
@click.option("--languages", is_flag=True, help="List the languages instead.")
@options.json_option
def command(languages: bool, as_json: bool) -> None:
    """List the bundled variants, or the languages.

    \b
    Example: pnp list --languages
    """
    from pnp.jobs.starter import list_variants
    from pnp.variant.finding import description
    from pnp.variant.model import player_range

    if as_json:
        print_json([{"code": code, "name": name} for code, name in LANGUAGES.items()] if languages else list_variants())
    elif languages:
        show(*(f"{code:<7}{name}" for code, name in LANGUAGES.items()))
    else:
        for one in list_variants():
            show(f"{one['name']:<22}{one['title']}, for {player_range(one['players'])} players")
            show_text(click.wrap_text(description(one["name"]), 100, " " * 22, " " * 22))

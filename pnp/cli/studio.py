from contextlib import suppress
from pathlib import Path

import click

from pnp.cli.console import say, show
from pnp_engine.core.messages import Message


@click.command("studio")
@click.argument("folder", required=False, type=click.Path(path_type=Path))
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="Listen on this port. By default, a free one.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def command(folder: Path | None, port: int | None, no_browser: bool) -> None:
    """Print, design, test and play in your browser.

    Your variants are kept in FOLDER, by default Pressplay in your documents.

    \b
    Example: pnp studio our-games
    """
    from pnp.studio.server import open_browser, serve, studio_folder

    home = studio_folder(folder)

    def announce(address: str) -> None:
        show(address)
        say(Message("Your variants are in {folder}. To stop the studio, press Ctrl-C.", folder=home))
        if not no_browser:
            open_browser(address)

    with suppress(KeyboardInterrupt):
        serve(home, port, announce)

import click


@click.command("sweep")
def command() -> None:
    """To do."""

import click


@click.command("design")
def command() -> None:
    """To do."""

import click


@click.command("compare")
def command() -> None:
    """To do."""

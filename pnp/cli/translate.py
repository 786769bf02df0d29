from pathlib import Path

import click

from pnp._commands import Command, flags
from pnp.cli import options
from pnp.cli.console import print_written, show
from pnp.text.tags import is_catalog


@click.command("translate")
@click.argument("language", metavar="LANG")
@options.output_option("FILE.po", "The catalog to start or bring up to date.")
@click.option(
    "--proof",
    is_flag=False,
    flag_value="",
    metavar="[FILE.pdf]",
    help="Also set every sentence in type; by default in a PDF beside the catalog.",
)
@options.print_options("font", "paper", "ink")
def command(language: str, output: Path, proof: str | None, **printing: object) -> None:
    """Start a translation, or bring one up to date.

    LANG is a language code. Edit the catalog in any text editor or in Poedit, and use it with --lang FILE.po.

    \b
    Example: pnp translate sv -o sv.po --proof
    """
    from pnp.jobs.files import check_target
    from pnp.jobs.translating import write_proof, write_translation

    if proof == "" and output.suffix.lower() == ".pdf":
        print_written([write_proof(language, output, **options.given(printing))], "read it through.")
        return
    inputs = [output, Path(language)] if is_catalog(language) else [output]
    proof_path = None if proof is None else check_target(proof or output.with_suffix(".pdf"), ".pdf", inputs=inputs)
    result = write_translation(language, output)
    show(f"Wrote {result.path}: {result.translated} of {result.sentences} sentences are translated.")
    trial = Command("rules", "linko", "--lang", result.path, *flags(printing), "-o", "rules.pdf")
    next_step = f"translate or correct it, then try: {trial}"
    if proof_path:
        print_written([write_proof(str(result.path), proof_path, **options.given(printing))], next_step)
    else:
        show(f"Next: {next_step}")

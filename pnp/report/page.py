"""Reports as one HTML file each, with no scripts and nothing to fetch."""

from collections.abc import Sequence
from dataclasses import replace

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from pnp._commands import Command
from pnp._printable import printable_page
from pnp._resources import TEMPLATES
from pnp._version import __version__
from pnp.report.advice import next_steps, steps_in_a_kit
from pnp.report.check_summary import CheckSummary
from pnp.report.metrics import Series, reading_help
from pnp.report.plots import series_plots, sweep_plots
from pnp.report.sentences import NOT_FUN, players_named
from pnp.report.summaries import ComparisonSummary, SweepSummary
from pnp.report.topics import CHECKS, LABELS
from pnp.results.changes import RuleChange, part_value
from pnp.results.check import CheckResult
from pnp.results.comparison import ComparisonResult, SweepResult
from pnp.text.pages import speaking, with_words
from pnp.text.speaker import Speaker
from pnp.variant.model import Variant
from pnp_engine.core.messages import Message, spell


def check_page(
    variant: Variant,
    check: CheckResult | None,
    changes: Sequence[RuleChange] = (),
    in_kit: bool = False,
    speaker: Speaker | None = None,
) -> str:
    """Without a check, the page says that the variant is not validated. Without `changes`, it gives their keys."""
    summary = check and CheckSummary(check)
    plots = summary and series_plots(summary.metrics, summary.series)
    return _page(
        "check",
        speaker,
        variant=variant,
        changes=changes or [RuleChange((part,), "") for part in variant.rules.parts()],
        summary=summary,
        steps=summary and (steps_in_a_kit(summary) if in_kit else next_steps(summary)),
        plots=plots,
        help=summary and _help(summary.series),
    )


def comparison_page(
    comparison: ComparisonResult, changes: Sequence[Sequence[RuleChange]], speaker: Speaker | None = None
) -> str:
    summary = ComparisonSummary(comparison)
    return _page(
        "compare",
        speaker,
        comparison=summary,
        changes=changes,
        plots=series_plots(summary.metrics, summary.series),
        help=_help(summary.series),
    )


def sweep_page(sweep: SweepResult, changes: Sequence[RuleChange], speaker: Speaker | None = None) -> str:
    summary = SweepSummary(sweep)
    return _page(
        "sweep",
        speaker,
        summary=summary,
        variant=sweep.variant,
        changes=changes,
        plots=sweep_plots(summary),
        help=reading_help(summary.figures),
    )


def _help(compared: list[Series]) -> list[Message]:
    return reading_help([one for series in compared for one in series.figures])


def _page(kind: str, speaker: Speaker | None, **context: object) -> str:
    speaker = replace(speaker or Speaker(), isolates=True)
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(spell=spell, players_named=players_named, portable=Command.portable)
    environment.globals.update(
        version=__version__, not_fun=NOT_FUN, checks=CHECKS, labels=LABELS, part_value=part_value
    )
    with speaking(speaker):
        page = with_words(environment).get_template(f"report-{kind}.html.j2").render(context)
    return printable_page(page, isolates=speaker.language.rtl)

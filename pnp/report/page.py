"""Reports as one HTML file each, with no scripts and nothing to fetch."""

from collections.abc import Sequence

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from pnp._commands import Command
from pnp._printable import printable_page
from pnp._resources import TEMPLATES
from pnp._version import __version__
from pnp.report.advice import next_steps, steps_in_a_kit
from pnp.report.check_summary import CheckSummary
from pnp.report.metrics import Series, reading_help
from pnp.report.plots import series_plots, sweep_plots
from pnp.report.sentences import NOT_FUN
from pnp.report.summaries import ComparisonSummary, SweepSummary
from pnp.report.topics import CHECKS, LABELS
from pnp.results.changes import RuleChange, part_value
from pnp.results.check import CheckResult
from pnp.results.comparison import ComparisonResult, SweepResult
from pnp.variant.model import Variant, player_range
from pnp_engine.core.messages import spell


def check_page(
    variant: Variant, check: CheckResult | None, changes: Sequence[RuleChange] = (), in_kit: bool = False
) -> str:
    """Without a check, the page says that the variant is not validated. Without `changes`, it gives their keys."""
    summary = check and CheckSummary(check)
    plots = summary and series_plots(summary.metrics, summary.series)
    return _page(
        "check",
        variant=variant,
        changes=changes or [RuleChange((part,), "") for part in variant.rules.parts()],
        summary=summary,
        steps=summary and (steps_in_a_kit(summary) if in_kit else next_steps(summary)),
        plots=plots,
        help=summary and _help(summary.series),
    )


def comparison_page(comparison: ComparisonResult, changes: Sequence[Sequence[RuleChange]]) -> str:
    summary = ComparisonSummary(comparison)
    return _page(
        "compare",
        comparison=summary,
        changes=changes,
        plots=series_plots(summary.metrics, summary.series),
        help=_help(summary.series),
    )


def sweep_page(sweep: SweepResult, changes: Sequence[RuleChange]) -> str:
    summary = SweepSummary(sweep)
    return _page(
        "sweep",
        summary=summary,
        variant=sweep.variant,
        changes=changes,
        plots=sweep_plots(summary),
        help=reading_help(summary.figures),
    )


def _help(compared: list[Series]) -> list[str]:
    return reading_help([one for series in compared for one in series.figures])


def _page(kind: str, **context: object) -> str:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(spell=spell, player_range=player_range, portable=Command.portable)
    environment.globals.update(
        version=__version__, not_fun=NOT_FUN, checks=CHECKS, labels=LABELS, part_value=part_value
    )
    return printable_page(environment.get_template(f"report-{kind}.html.j2").render(context))

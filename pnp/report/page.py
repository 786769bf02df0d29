"""Reports as one HTML file each, with no scripts and nothing to fetch."""

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from pnp._resources import TEMPLATES
from pnp._version import __version__
from pnp.jobs.checking import Check
from pnp.report.accounts import ComparisonAccount, SweepAccount
from pnp.report.plots import side_plots, sweep_plots
from pnp.report.results import Comparison, Sweep
from pnp.report.sentences import NOT_FUN
from pnp.report.story import CHECKS, LABELS, Story
from pnp.variant.model import Variant, player_range
from pnp_engine.options import spell


def check_page(variant: Variant, check: Check | None) -> str:
    """Without a check, the page says that the variant is not validated."""
    story = check and Story(check)
    return _page("check", variant=variant, story=story, plots=story and side_plots(story.metrics, story.sides))


def comparison_page(comparison: Comparison) -> str:
    account = ComparisonAccount(comparison)
    return _page("compare", account=account, plots=side_plots(account.metrics, account.sides))


def sweep_page(sweep: Sweep) -> str:
    account = SweepAccount(sweep)
    return _page("sweep", account=account, variant=sweep.variant, plots=sweep_plots(account))


def _page(kind: str, **context: object) -> str:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(spell=spell, player_range=player_range)
    environment.globals.update(version=__version__, not_fun=NOT_FUN, checks=CHECKS, labels=LABELS)
    return environment.get_template(f"report-{kind}.html.j2").render(context)

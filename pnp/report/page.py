"""Reports as one HTML file each."""

from jinja2 import Environment, FileSystemLoader

from pnp._resources import TEMPLATES
from pnp._version import __version__
from pnp.jobs.checking import Check
from pnp.variant.model import Variant


def check_page(variant: Variant, check: Check | None) -> str:
    """Without a check, the page says that the variant is not validated."""
    template = Environment(loader=FileSystemLoader(TEMPLATES), autoescape=True).get_template("report-check.html.j2")
    return template.render(variant=variant, check=check, version=__version__)

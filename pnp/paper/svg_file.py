"""A drawing as an SVG file of its own."""

from pnp.paper.drawing import Drawing
from pnp.paper.svg import SvgPage

_NAMESPACE = '<svg xmlns="http://www.w3.org/2000/svg"'


def svg_file(drawing: Drawing) -> str:
    page = SvgPage()
    picture = page.picture(drawing, "").removeprefix("<svg").removesuffix("</svg>")
    return f"{_NAMESPACE}{picture}{page.defs()}</svg>"

"""What a game hands to its rulebook, and the rulebook's text."""

from collections.abc import Mapping
from dataclasses import dataclass

from pnp.paper.drawing import Drawing
from pnp.paper.press import Press

# Diagrams are drawn at most this wide, in mm: a column on A4.
FIGURE_WIDTH = 80.0


@dataclass(frozen=True)
class Material:
    # Plain data for the template, which may be a stranger's.
    facts: Mapping[str, object]
    figures: Mapping[str, Drawing]
    emblem: Drawing
    accent: str


@dataclass(frozen=True)
class Manuscript:
    """A rulebook in Markdown, whose images are `figure:NAME`."""

    markdown: str
    material: Material
    press: Press

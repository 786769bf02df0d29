"""What a game hands to its rulebook, and the rulebook's text."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from pnp.paper.drawing import Drawing
from pnp.paper.press import Press

if TYPE_CHECKING:
    # Cards are drawn without Jinja, which is slow to load.
    from pnp.rulebook.folder import TemplateFolder

# Diagrams are drawn at most this wide, in mm: a column on A4.
FIGURE_WIDTH = 80.0


@dataclass(frozen=True)
class Material:
    # Plain data for the template, which may be a stranger's.
    facts: Mapping[str, object]
    figures: Mapping[str, Drawing]
    emblem: Drawing
    accent: str
    # By rule.NAME or card.NAME: the words above its pictured example, whose figure `example_name` names.
    house_examples: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Manuscript:
    """A rulebook in Markdown, whose images are `figure:NAME`."""

    markdown: str
    material: Material
    press: Press
    # None if only bundled templates wrote it. Otherwise the work of reading and setting it is limited.
    templates: "TemplateFolder | None" = None
    # A short code of the rules, for the foot of each page.
    code: str = ""

    @property
    def foot(self) -> tuple[str, ...]:
        """What the footer adds to the title."""
        return (self.code,) if self.code else ()

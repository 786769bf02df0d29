"""What every printed page needs to know, whatever the game."""

from dataclasses import dataclass, field

from pnp.paper.drawing import Drawing
from pnp.paper.settings import PrintSettings
from pnp.text.language import Language, own_direction


@dataclass(frozen=True)
class Press:
    title: str
    settings: PrintSettings = field(default_factory=PrintSettings)
    language: Language = field(default_factory=Language)
    # False if the variant's check was skipped, which every page must then say.
    validated: bool = True
    # A few signs that tell these rules from others.
    code: str = ""

    @property
    def printed_title(self) -> str:
        return own_direction(self.language, self.title)

    @property
    def printed_code(self) -> str:
        return self.code and self.language.left_to_right(self.code)

    def footer(self, *parts: str) -> str:
        """A page's footer: the title, what the page adds, and the mark of an unchecked variant."""
        mark = [] if self.validated else [self.language.gettext("not validated")]
        return " · ".join([self.printed_title, *parts, *mark])


@dataclass(frozen=True)
class Face:
    """One distinct card. Its drawing has a name and the card's exact size, and paints all of its bleed."""

    # What `--only` calls it, and what its image file is named after.
    key: str
    drawing: Drawing
    copies: int
    # Other names that `--only` accepts.
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True)
class Deck:
    faces: tuple[Face, ...]
    back: Drawing

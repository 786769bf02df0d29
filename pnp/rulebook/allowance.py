"""Limits on reading and setting what a user's template wrote, which can be short and still take hours."""

from collections import Counter
from collections.abc import Sequence

from pnp.rulebook.folder import TemplateFolder
from pnp.text.fonts import REGULAR, fallback_chain
from pnp.text.language import Language
from pnp.text.shaping import Line, Span, StyledText
from pnp.text.wrapping import wrap
from pnp_engine.core.messages import Message

# Each is several times what a bundled rulebook needs. Work is counted in characters shaped.
MOST_CHARACTERS, MOST_PICTURES, MOST_PARTS = 100_000, 200, 50
_WORK = 3_000_000
_LINE = 10


class Allowance:
    """For one reading or one setting of a manuscript."""

    def __init__(self, templates: TemplateFolder) -> None:
        self._templates, self._left = templates, _WORK
        self._lacking: set[str] = set()

    @property
    def runs_low(self) -> bool:
        return self._left < 0.6 * _WORK

    def spend(self, work: int) -> None:
        self._left -= work
        if self._left < 0:
            raise self._templates.refusal(Message("the text is too long or too intricate to be set as a rulebook"))

    def try_out(self, language: Language, spans: Sequence[Span], ems: float, display: bool) -> None:
        """Wraps a paragraph and pays as it goes, since the work depends on how many letters fit a line."""
        letters = Counter("".join(span.text for span in spans))
        fonts = fallback_chain(language.code, REGULAR, language.fonts)
        lacking = {letter for letter in letters if not any(font.has(letter) for font in fonts)}
        self._lacking |= lacking
        # Each letter that no font has gets a notice, which is compared with those before it.
        notices = sum(letters[letter] for letter in lacking) * (20 + len(self._lacking))
        self.spend(10 * _LINE + 3 * letters.total() + letters.total() ** 2 // 2000 + notices)
        spend = self.spend

        class Counted(StyledText):
            def line(self, start: int = 0, end: int | None = None) -> Line:
                line = super().line(start, end)
                spend(len(line.text) + _LINE * len(line.runs))
                return line

        wrap(Counted(spans, language, display), language, ems)

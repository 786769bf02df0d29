"""The first page of a kit: what to print, and how."""

from collections.abc import Sequence

from pnp.paper.colour import BLACK
from pnp.paper.column import BODY, fitted_page, from_start, heading, prose, tones
from pnp.paper.drawing import Drawing, Figure, place, rectangle
from pnp.paper.guide_passages import ForMachine, passages
from pnp.paper.layout import stacked
from pnp.paper.lettering import paragraph
from pnp.paper.marks import GREY, lines
from pnp.paper.pdf import Document
from pnp.paper.press import Press

_HEADING = 4.6
_PADDING = 4.0


def print_guide(
    press: Press, contents: Sequence[tuple[str, str, int]], quickest: str, for_machine: ForMachine | None = None
) -> Document:
    """`contents` has each file's name, description and sheets (0 if not for printing). Texts come translated."""
    _, advice = press.language.gettext, passages(press, for_machine or {})

    def build(width: float) -> Drawing:
        blocks: list[Drawing | float] = [heading(press, _("What to print, and how"), width, 8), 4]
        blocks += [_panel(press, _("The quickest way to a game tonight"), quickest, width), 4]
        blocks += [_file_row(press, *entry, width) for entry in contents]
        for title, paragraphs in advice:
            blocks += [4.5, heading(press, title, width, _HEADING)]
            for words in paragraphs:
                blocks += [1, prose(press, words, width)]
        return stacked(blocks, width)

    page = fitted_page(press, build)
    return Document((page,), press.title, press.language.code)


def _panel(press: Press, title: str, words: str, width: float) -> Drawing:
    inner = width - 2 * _PADDING
    text = stacked([heading(press, title, inner, _HEADING), 1, prose(press, words, inner)], inner)
    accent, tint = tones(press)
    height = text.height + 1.5 * _PADDING
    frame = Figure(rectangle(0.2, 0, width - 0.4, height, 2.5), tint, accent, 0.3)
    return Drawing(width, height, (frame, place(text, _PADDING, 0.75 * _PADDING)))


def _file_row(press: Press, name: str, description: str, sheets: int, width: float) -> Drawing:
    language = press.language
    count = language.ngettext("{count} sheet", "{count} sheets", sheets) if sheets else ""
    cells = {
        0.0: paragraph(language, language.left_to_right(name), 0.26 * width, BODY, colour=BLACK, bold=True),
        0.27: prose(press, description, 0.56 * width),
        0.84: paragraph(language, count, 0.16 * width, BODY, align="end", colour=BLACK),
    }
    height = max(cell.height for cell in cells.values()) + 2
    shapes = [place(cell, from_start(press, share * width, cell.width, width), 1) for share, cell in cells.items()]
    return Drawing(width, height, (*shapes, lines([((0.1, height), (width - 0.1, height))], GREY, 0.15)))

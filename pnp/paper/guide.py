"""The first page of a kit: what to print, and how."""

from collections.abc import Sequence

from pnp._commands import Command
from pnp.paper.calibration import two_sided_advice
from pnp.paper.colour import BLACK
from pnp.paper.column import BODY, fitted_page, from_start, heading, prose, tones
from pnp.paper.drawing import Drawing, Figure, place, rectangle
from pnp.paper.layout import stacked
from pnp.paper.lettering import paragraph
from pnp.paper.marks import GREY, lines
from pnp.paper.pdf import Document
from pnp.paper.press import Press

_HEADING = 4.6
_PADDING = 4.0


def print_guide(press: Press, contents: Sequence[tuple[str, str, int]], quickest: str) -> Document:
    """`contents` has each file's name, description and sheets (0 if not for printing). Texts come translated."""
    _ = press.language.gettext

    def build(width: float) -> Drawing:
        blocks: list[Drawing | float] = [heading(press, _("What to print, and how"), width, 8), 4]
        blocks += [_panel(press, _("The quickest way to a game tonight"), quickest, width), 4]
        blocks += [_file_row(press, *entry, width) for entry in contents]
        for title, paragraphs in _advice(press):
            blocks += [4.5, heading(press, title, width, _HEADING)]
            for words in paragraphs:
                blocks += [1, prose(press, words, width)]
        return stacked(blocks, width)

    page = fitted_page(press, build)
    return Document((page,), press.title, press.language.code)


def _advice(press: Press) -> list[tuple[str, list[str]]]:
    _, settings, whole = press.language.gettext, press.settings, press.language.left_to_right
    card = whole(f"{settings.size.width:g} × {settings.size.height:g} mm")
    scale = _(
        "Use {paper} paper and choose “Actual size” or 100%, never “Fit to page”. "
        "Print one sheet first and measure its ruler.",
        paper=whole(settings.paper.shown),
    )
    weight = _("Card of 250 to 300 g/m² shuffles best, if your printer takes it.")
    if settings.layout == "fold":
        weight = _("Paper of 120 to 160 g/m² is enough, since each card has two layers.")
    show_through = _("Hold a sheet up to a lamp: if the faces show through, use sleeves with opaque backs.")
    sleeves = _(
        "Plain paper works too: put each card in a sleeve for {size} cards, in front of a spare card.", size=card
    )
    cutting = _(
        "Use a craft knife and a steel ruler. Lay it on the marks or, once those are cut off, on the corner crosses."
    )
    return [
        (_("Printing the cards"), [scale, *_layout_advice(press)]),
        (_("Paper and sleeves"), [weight, show_through, sleeves]),
        (_("Cutting out"), [cutting]),
    ]


def _layout_advice(press: Press) -> list[str]:
    _ = press.language.gettext
    if press.settings.layout == "fronts":
        return [_("The cards have no backs, so print on one side only.")]
    if press.settings.layout == "fold":
        return [_("Print on one side only. Fold each sheet on the dashed line, glue it and let it dry flat. Then cut.")]
    command = press.language.left_to_right(Command("calibrate").portable())
    return [two_sided_advice(press), _("If the backs miss the fronts, run “{command}”.", command=command)]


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

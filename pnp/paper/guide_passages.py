"""What the print guide advises: only that which applies to the options chosen."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import TypeAlias

from pnp._commands import Command
from pnp.paper.area import Area
from pnp.paper.box import SLEEVE
from pnp.paper.calibration import two_sided_advice
from pnp.paper.cricut import CricutSheet
from pnp.paper.cut_lines import named_cuts
from pnp.paper.images import shop_pixels
from pnp.paper.margins import Margins
from pnp.paper.press import Press
from pnp.paper.registration import THICKNESS
from pnp.paper.sheets import MachineSheets, art_bleed
from pnp.paper.sizes import MM_PER_INCH

# A heading and its paragraphs.
Passage: TypeAlias = tuple[str, list[str]]
# By the name of their file.
ForMachine: TypeAlias = Mapping[str, MachineSheets | CricutSheet]

CARDS, BACKS = "cards.pdf", "backs.pdf"


def passages(press: Press, for_machine: ForMachine) -> list[Passage]:
    _, settings = press.language.gettext, press.settings
    at_home = settings.format != "pages"
    found = [
        (_("At a card maker"), [*_shop(press)]),
        (_("At a copy shop"), [*_copy_shop(press)]),
        (_("Cutting with a Cricut"), [*_cricut(press, for_machine)]),
        (_("Printing the cards") if at_home else _("Printing the rest"), [*_printing(press, at_home)]),
        (_("Paper and sleeves"), [*_paper(press, at_home)]),
        (_("Cutting with a Silhouette"), [*_silhouette(press, for_machine)]),
        (_("Cutting out"), [_cutting(press)]),
        (_("Trying out rules"), [*_trying_out(press)]),
    ]
    return [(title, paragraphs) for title, paragraphs in found if paragraphs]


def _lengths(press: Press, *lengths: float) -> str:
    """In both units, since a program shows only one."""
    mm = " × ".join(f"{round(length, 2):g}" for length in lengths)
    inches = " × ".join(f"{round(length / MM_PER_INCH, 3):g}" for length in lengths)
    return _unbroken(press, f"{mm} mm ({inches} in)")


def _unbroken(press: Press, figures: str) -> str:
    return press.language.left_to_right(figures.replace(" ", "\u00a0"))


def _by_hand_instead(press: Press) -> str:
    whole = press.language.left_to_right
    return press.language.gettext("To print and cut the cards by hand instead, use {file}.", file=whole(CARDS))


def _shop(press: Press) -> Iterator[str]:
    _, settings, whole = press.language.gettext, press.settings, press.language.left_to_right
    if settings.format != "shop":
        return
    yield _(
        "Order cards of {size}, and upload the faces and the back from the folder {file}.",
        size=_unbroken(press, settings.size.measured),
        file=whole("shop"),
    )
    yield _("{file} says how many you need of each.", file=whole("quantities.csv"))
    across, down = shop_pixels(settings)
    pixels = _unbroken(press, f"{across} × {down} px ({settings.dpi} dpi)")
    yield _("Each image has {size}, with the card in its middle. Do not let the shop resize it.", size=pixels)
    yield _by_hand_instead(press)


def _copy_shop(press: Press) -> Iterator[str]:
    _, settings = press.language.gettext, press.settings
    if settings.format != "pages":
        return
    yield _(
        "{file} has one card on each page, with a bleed of {length} mm. Ask for it at actual size, trimmed to {size}.",
        file=press.language.left_to_right(CARDS),
        length=format(art_bleed(settings), "g"),
        size=_unbroken(press, settings.size.measured),
    )
    if settings.layout == "duplex":
        yield _("Each card's back is on the page after it.")
    elif settings.layout == "backs":
        yield _("The backs are in {file}.", file=press.language.left_to_right(BACKS))


def _cricut(press: Press, for_machine: ForMachine) -> Iterator[str]:
    _, whole = press.language.gettext, press.language.left_to_right
    sizes = {name: sheet.inches for name, sheet in for_machine.items() if isinstance(sheet, CricutSheet)}
    if not sizes:
        return
    yield _(
        "In Design Space, upload each image in the folder {file} for Print Then Cut, and type in its size. "
        "Print it from there on {paper} paper, with the bleed on.",
        file=whole("cricut"),
        paper=whole(press.settings.paper.shown),
    )
    for (_part, size), run in groupby(sizes, lambda name: (name.rpartition("-")[0], sizes[name])):
        first, *others = run
        files = f"{first} … {others[-1]}" if others else first
        yield whole(f"{files}: {_lengths(press, *(side * MM_PER_INCH for side in size))}")
    yield _by_hand_instead(press)


def _silhouette(press: Press, for_machine: ForMachine) -> Iterator[str]:
    _, whole = press.language.gettext, press.language.left_to_right
    documents = {name: sheets for name, sheets in for_machine.items() if isinstance(sheets, MachineSheets)}
    if not documents:
        return
    yield _(
        "Print the PDF, and open the DXF file of the same name in Silhouette Studio. "
        "A last sheet with fewer cards has a file of its own. Other programs can use the SVG files."
    )
    yield _(
        "Set the page to {paper}, and the registration marks to Type 1 with these values:",
        paper=whole(press.settings.paper.shown),
    )
    for marks in dict.fromkeys(sheets.registration for sheets in documents.values()):
        files = press.language.join(whole(name) for name in documents if documents[name].registration == marks)
        # Translators: a setting of the registration marks in Silhouette Studio.
        length = _("Length"), marks.length
        # Translators: a setting of the registration marks in Silhouette Studio.
        thickness = _("Thickness"), THICKNESS
        # Translators: a setting of the registration marks in Silhouette Studio: their distance from the paper's edge.
        inset = _("Inset"), marks.inset
        values = " · ".join(f"{name} {_lengths(press, value)}" for name, value in (length, thickness, inset))
        yield f"{files}: {values}"
    yield _("Select all the cut lines, and type in their size and the place of their top left corner:")
    for name, sheets in documents.items():
        for stem, cards in named_cuts(name.removesuffix(".pdf"), sheets).items():
            block = Area.around(cards)
            size, x, y = _lengths(press, block.width, block.height), *(_lengths(press, edge) for edge in block[:2])
            yield whole(f"{stem}.dxf: {size} · X {x} · Y {y}")


def _printing(press: Press, at_home: bool) -> Iterator[str]:
    _, settings, whole = press.language.gettext, press.settings, press.language.left_to_right
    yield _(
        "Use {paper} paper and choose “Actual size” or 100%, never “Fit to page”. "
        "Print one sheet first and measure its ruler.",
        paper=whole(settings.paper.shown),
    )
    if isinstance(settings.margin, Margins):
        margins = _unbroken(press, " / ".join(f"{side:g}" for side in settings.margin) + " mm")
        yield _("The pages keep margins of {size} at the top, right, bottom and left.", size=margins)
    if at_home:
        yield from _layout(press)


def _layout(press: Press) -> Iterator[str]:
    _, settings, whole = press.language.gettext, press.settings, press.language.left_to_right
    if settings.layout == "fronts":
        yield _("The cards have no backs, so print on one side only.")
        return
    if settings.layout == "fold":
        yield _("Print on one side only. Fold each sheet on the dashed line, glue it and let it dry flat. Then cut.")
        return
    if settings.layout == "duplex":
        yield two_sided_advice(press)
    else:
        yield _("First print {file} on one side.", file=whole(CARDS))
        if settings.flip == "long":
            yield _("Turn the sheets over on their long edge, and print {file} on them.", file=whole(BACKS))
        else:
            yield _("Turn the sheets over on their short edge, and print {file} on them.", file=whole(BACKS))
        yield _("Try one sheet first. Each sheet must get the same number on both sides.")
    yield _("If the backs miss the fronts, run “{command}”.", command=whole(Command("calibrate").portable()))


def _paper(press: Press, at_home: bool) -> Iterator[str]:
    _, settings = press.language.gettext, press.settings
    if at_home:
        if settings.layout == "fold":
            yield _("Paper of 120 to 160 g/m² is enough, since each card has two layers.")
        else:
            yield _("Card of 250 to 300 g/m² shuffles best, if your printer takes it.")
        yield _("Hold a sheet up to a lamp: if the faces show through, use sleeves with opaque backs.")
        yield _(
            "Plain paper works too: put each card in a sleeve for {size} cards, in front of a spare card.",
            size=press.language.left_to_right(settings.size.measured),
        )
    if settings.sleeves:
        sleeve = _lengths(press, settings.size.width + SLEEVE.width, settings.size.height + SLEEVE.height)
        yield _("The box has room for the cards in sleeves of up to {size}.", size=sleeve)


def _cutting(press: Press) -> str:
    _ = press.language.gettext
    if press.settings.marks == "lines":
        return _(
            "With a guillotine, first cut along each line that runs down the sheet, from left to right. "
            "Then cut each strip along the lines across it, from top to bottom."
        )
    if press.settings.marks == "none":
        return _(
            "The cards have no marks to cut along. Each measures {size}.",
            size=_lengths(press, *press.settings.size[1:]),
        )
    if press.settings.cutter == "silhouette":
        return _("Cut the other parts by hand, with a craft knife and a steel ruler.")
    return _(
        "Use a craft knife and a steel ruler. Lay it on the marks or, once those are cut off, on the corner crosses."
    )


def _trying_out(press: Press) -> Iterator[str]:
    language = press.language
    if blanks := press.settings.blanks:
        yield language.ngettext(
            "{count} blank card comes with the deck, to write on. Leave it out until you need it.",
            "{count} blank cards come with the deck, to write on. Leave them out until you need them.",
            blanks,
        )
    if press.code:
        words = language.gettext("The sheets, the rulebook and the reference cards carry a code made from the rules:")
        yield f"{words} {press.printed_code}"

"""A kit made to be looked at and printed from a screen: its files in a tray, each with what it is and its pages."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from pnp._notices import collecting
from pnp.games import edition
from pnp.jobs.arguments import Progress
from pnp.jobs.files import check_folder
from pnp.jobs.kit import write_kit
from pnp.jobs.library import Library
from pnp.jobs.print_job import PrintJob, print_settings
from pnp.jobs.print_tray import Tray
from pnp.jobs.printing import announced
from pnp.jobs.rendering import GUIDE, RenderedFile, render_kit, render_rules
from pnp.paper.calibration import calibration_sheet
from pnp.paper.guide_passages import BACKS, CARDS
from pnp.paper.pdf import Document, pdf_bytes
from pnp.paper.pdf_pages import joined, page_sizes
from pnp.paper.press import Press
from pnp.paper.settings import PrintSettings
from pnp.text.catalog import load_language
from pnp.text.tags import LANGUAGES, bundled_tag
from pnp.variant.model import Variant
from pnp_engine.core.messages import Message
from pnp_engine.judge.verdict import Remedy

# All that a game needs, as one PDF. No kit holds it.
WHOLE_GAME = "game.pdf"
# The folder of a Cricut's images, which are shown as if they were pages.
_CRICUT = "cricut"
_RULEBOOK = re.compile(r"rules\.(.+)\.pdf")
_ABOUT = {
    GUIDE: Message("What to print, and how"),
    CARDS: Message("The cards"),
    BACKS: Message("The backs of the cards"),
    "reference-cards.pdf": Message("A reference card for each player"),
    "poker.pdf": Message("How to play with ordinary cards"),
    "box.pdf": Message("A box for the cards"),
    _CRICUT: Message("Sheets for a Cricut"),
    WHOLE_GAME: Message("The whole game"),
}


@dataclass(frozen=True)
class Printable:
    """A PDF in the tray."""

    ticket: str
    name: str
    about: Message
    # The width and height of each.
    pages: tuple[tuple[float, float], ...]
    # None for what a press prints on its own paper.
    sheets: int | None
    paper: str | None


@dataclass(frozen=True)
class Preview:
    variant: Variant
    settings: PrintSettings
    # Of the kit's files.
    ticket: str
    # What the person came for is first.
    printables: tuple[Printable, ...]
    # The names of the kit's other files.
    others: tuple[str, ...]
    notices: tuple[Message, ...]
    # Where a virtual table's kit was written.
    folder: Path | None = None
    # What was put on top of a variant that fails its check.
    remedy: Remedy | None = None


def first_look(variant: Variant, options: Mapping[str, object], tray: Tray, *, rulebook: bool = False) -> Printable:
    """Pages to look at while the check runs. It needs no engine, and refuses what does not fit on the paper."""
    settings = print_settings(variant, options)
    settings = replace(settings, lang=settings.lang[:1])
    with collecting():
        if rulebook or settings.poker:
            ((name, file),) = render_rules(variant, settings, "pdf", check=False).files.items()
        elif settings.cutter == "cricut":
            return _for_a_cricut(variant, settings, tray)
        else:
            sheets = PrintJob(variant, settings, True, None).sheets(first_pass=settings.layout == "backs")
            name, file = CARDS, RenderedFile(pdf_bytes(sheets))
    return _printable(tray.put({name: file.data}), name, file, {})


def preview_kit(
    variant: Variant,
    options: Mapping[str, object],
    library: Library,
    name: str,
    *,
    language: str = "en",
    rulebook: bool = False,
    checked: bool = True,
    progress: Progress | None = None,
) -> Preview:
    """The kit that `export_kit` writes. A virtual table's names its own paths, so it is also written, under `name`.

    `language` is the reader's, and `rulebook` whether they came for that alone.
    """
    settings, tray = print_settings(variant, options), Tray.usual(library.folder)
    target = library.output_folder(name) if settings.format == "tts" else None
    with collecting() as notices:
        if target:
            files = write_kit(variant, check_folder(target), settings, checked, progress)
        else:
            files = announced(render_kit(variant, settings, library.folder, check=checked, progress=progress))
    ticket = tray.put({name: file.data for name, file in files.items()})
    extras = _extras(variant, settings, language)
    pdfs = {name: _printable(ticket, name, file, extras) for name, file in files.items() if _is_printed(name)}
    rules = next(filter(_RULEBOOK.fullmatch, pdfs))
    if rulebook or settings.poker:
        first = pdfs.pop(rules)
    elif settings.cutter == "cricut":
        first = _for_a_cricut(variant, settings, tray)
    elif _prints_in_one_go(settings):
        first = _as_one([files[name] for name in (CARDS, *extras, rules)], tray)
    else:
        first = pdfs.pop(CARDS)
    others = tuple(name for name in files if not _is_printed(name))
    return Preview(variant, settings, ticket, (first, *pdfs.values()), others, tuple(notices), target)


def guided_calibration(language: str, paper: str, flip: str) -> bytes:
    """The calibration sheet for someone who gives their numbers to a form, and so without its command-line options."""
    settings = PrintSettings.of({"lang": bundled_tag(language), "paper": paper, "flip": flip})
    press = Press("Pressplay", settings, load_language(settings.lang[0]))
    return pdf_bytes(calibration_sheet(press, with_options=False))


def _is_printed(name: str) -> bool:
    return name.endswith(".pdf") and "/" not in name


def _prints_in_one_go(settings: PrintSettings) -> bool:
    """Whether every page goes through the printer once, and is cut by hand."""
    by_hand = settings.format == "pdf" and settings.cutter == "none"
    return by_hand and settings.layout in ("fronts", "fold") and not settings.booklet and not settings.only


def _for_a_cricut(variant: Variant, settings: PrintSettings, tray: Tray) -> Printable:
    with collecting():
        sheets = PrintJob(variant, settings, True, None).cricut_sheets({})
        data = pdf_bytes(Document(tuple(sheet.drawing() for sheet in sheets.values()), ""))
    return _printable(tray.put({_CRICUT: data}), _CRICUT, RenderedFile(data, len(sheets)), {})


def _as_one(parts: list[RenderedFile], tray: Tray) -> Printable:
    data = joined([part.data for part in parts])
    file = RenderedFile(data, sum(part.sheets or 0 for part in parts), parts[0].paper)
    return _printable(tray.put({WHOLE_GAME: data}), WHOLE_GAME, file, {})


def _extras(variant: Variant, settings: PrintSettings, language: str) -> dict[str, Message]:
    """What the game's own files are, in the reader's language, which need not be the kit's."""
    with collecting():
        extras = edition(variant.game).extras(variant, Press("", settings, load_language(language)))
    return {name: Message("{text}", text=words) for name, (_, words) in extras.items()}


def _printable(ticket: str, name: str, file: RenderedFile, extras: Mapping[str, Message]) -> Printable:
    about = extras.get(name) or _ABOUT.get(name) or Message("{name}", name=name)
    if rulebook := _RULEBOOK.fullmatch(name):
        about = Message("The rulebook ({language})", language=LANGUAGES.get(rulebook[1], rulebook[1]))
    return Printable(ticket, name, about, tuple(page_sizes(file.data)), file.sheets, file.paper)

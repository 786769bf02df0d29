"""Printing one thing: cards, a rulebook, a poker chart or a calibration sheet."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from pnp._notices import notify
from pnp.games import edition
from pnp.jobs import checking
from pnp.jobs.checking import Check, Progress, gate
from pnp.jobs.files import Written, check_folder, check_target, write_file, write_folder
from pnp.jobs.kit_folder import point_out_older
from pnp.paper.pdf import Document, pdf_bytes
from pnp.paper.press import Deck, Press
from pnp.paper.selection import select
from pnp.paper.settings import PRINT_OPTIONS, PrintSettings
from pnp.paper.sheets import art_bleed, card_sheets
from pnp.poker.names import JOKERS_PER_DECK
from pnp.text.catalog import load_language
from pnp.variant.model import Variant
from pnp_engine.errors import BadInput

if TYPE_CHECKING:
    from pnp.poker.mapping import PokerMapping
    from pnp.rulebook.material import Manuscript

# With more of the pack missing than this, what the decks hold is another game.
_MOST_MISSING = 0.1


def print_settings(variant: Variant | None, options: Mapping[str, object]) -> PrintSettings:
    """The options given count most, then the variant's [print] table, then the environment."""
    stated = {**(variant.printing if variant else {}), **options}
    inherited = {}
    for key in PRINT_OPTIONS:
        if key not in stated and (typed := os.environ.get(name := f"PNP_{key.upper()}")):
            try:
                PrintSettings.of({key: typed})
            except BadInput as error:
                raise BadInput(f"{name} in the environment: {error}") from None
            inherited[key] = typed
    return PrintSettings.of(inherited | stated)


@dataclass
class PrintJob:
    """A variant on its way to paper. Its check runs when first needed, so that bad options are refused before that."""

    variant: Variant
    settings: PrintSettings
    validated: bool
    progress: Progress | None
    # The file beside the pages that holds their variant.
    variant_file: str | None = None
    _check: Check | None = None

    @cached_property
    def presses(self) -> list[Press]:
        languages = [load_language(typed, self.settings.font) for typed in self.settings.lang]
        title = self.variant.title
        return [Press(title(one.code), self.settings, one, self.validated, self.variant_file) for one in languages]

    def pass_gate(self) -> Check | None:
        """None if the check is skipped."""
        if self.validated and not self._check:
            self._check = gate(self.variant, self.progress)
        return self._check

    @property
    def press(self) -> Press:
        """In the first language."""
        return self.presses[0]

    @cached_property
    def deck(self) -> Deck:
        return self.deck_for(self.settings)

    def deck_for(self, settings: PrintSettings) -> Deck:
        return edition(self.variant.game).deck(
            self.variant, replace(self.press, settings=settings), art_bleed(settings)
        )

    def sheets(self) -> Document:
        settings = replace(self.settings, format="pdf")
        if any(settings.offset) and settings.layout != "duplex":
            notify("--offset moves the backs of two-sided sheets, so it does nothing without --layout duplex.")
        deck = self.deck if settings == self.settings else self.deck_for(settings)
        return card_sheets(select(deck, settings.only), replace(self.press, settings=settings))

    def images(self, folder: Path) -> dict[str, bytes]:
        from pnp.paper.images import shop_files, tts_files

        deck = select(self.deck, self.settings.only)
        files = shop_files(deck, self.press) if self.settings.format == "shop" else tts_files(deck, self.press, folder)
        mark = {} if self.validated else {"not-validated.txt": f"{self.press.footer()}\n".encode()}
        return files | mark

    @cached_property
    def poker(self) -> "PokerMapping":
        variant, game, decks = self.variant, edition(self.variant.game), self.settings.decks
        jokers = JOKERS_PER_DECK * decks if self.settings.jokers is None else self.settings.jokers
        mapping = game.poker_mapping(variant.rules, decks, jokers)
        short = game.without_missing(variant.rules, mapping) if self.pass_gate() else None
        if short is None or sum(mapping.missing.values()) > _MOST_MISSING * variant.game.printed_cards(variant.rules):
            return mapping
        players = tuple(count for count in variant.players if not variant.game.problem(short, count))
        shorter = replace(variant, rules=short, players=players)
        passes = bool(players) and checking.check(shorter, progress=self.progress).verdict != "fail"
        return replace(mapping, short_play_checked=passes)

    def poker_document(self) -> Document:
        from pnp.poker.document import poker_document

        variant, press, game = self.variant, self.press, edition(self.variant.game)
        return poker_document(
            press,
            lambda width: game.poker_chart(variant, press, self.poker, width),
            game.poker_reference(variant, press, self.poker),
            max(variant.players),
        )

    def manuscript(self, press: Press) -> "Manuscript":
        from pnp.rulebook.writing import write_manuscript

        minutes = None
        if check := self.pass_gate():
            estimates = [figures.measures["minutes"].value for figures in check.detail.figures]
            mean = sum(estimates) / len(estimates)
            minutes = 5 * round(mean / 5) if mean > 10 else max(round(mean), 1)
        return write_manuscript(self.variant, press, minutes, self.poker if self.settings.poker else None)


def _single_language_job(
    variant: Variant, check: bool, progress: Progress | None, options: Mapping[str, object]
) -> PrintJob:
    settings = print_settings(variant, options)
    if len(settings.lang) > 1:
        notify(f"One file has one language, so this is in {settings.lang[0]}. Choose another with --lang.")
    return PrintJob(variant, replace(settings, lang=settings.lang[:1]), check, progress)


def written(path: Path, document: Document, settings: PrintSettings) -> Written:
    return Written(path, document.sheets, settings.paper.shown)


def _write_pdf(path: Path, document: Document, settings: PrintSettings) -> Written:
    write_file(path, pdf_bytes(document))
    return written(path, document, settings)


def write_cards(
    variant: Variant, path: str | Path, *, check: bool = True, progress: Progress | None = None, **options: object
) -> list[Written]:
    """Card sheets as a PDF, or with `format="shop"` or `"tts"`, images in a folder."""
    job = _single_language_job(variant, check, progress, options)
    if job.settings.format == "pdf":
        target, sheets = check_target(path, ".pdf"), job.sheets()
        job.pass_gate()
        return [_write_pdf(target, sheets, job.settings)]
    if Path(path).suffix.lower() == ".pdf":
        raise BadInput(f"--format {job.settings.format} writes images into a folder. Name one, or use --format pdf.")
    folder = check_folder(path)
    files = job.images(folder.absolute())
    job.pass_gate()
    write_folder(folder, files)
    older = (path.name for pattern in ("card-*.png", "faces-*.png") for path in sorted(folder.glob(pattern)))
    point_out_older(folder, [name for name in older if name not in files])
    return [Written(folder / name) for name in files]


def write_rules(
    variant: Variant, path: str | Path, *, check: bool = True, progress: Progress | None = None, **options: object
) -> Written:
    """The rulebook, as PDF, HTML or Markdown, by the file's ending."""
    target = check_target(path, ".pdf", ".html", ".md", ".htm")
    job = _single_language_job(variant, check, progress, options)
    manuscript = job.manuscript(job.press)
    if target.suffix.lower() == ".pdf":
        from pnp.rulebook.pages import rulebook_document

        return _write_pdf(target, rulebook_document(manuscript), job.settings)
    from pnp.rulebook.screen import html_text, markdown_text

    if options.get("booklet") and job.settings.booklet:
        notify("Only a PDF can be a booklet, so --booklet does nothing here.")
    return write_file(target, (markdown_text if target.suffix.lower() == ".md" else html_text)(manuscript).encode())


def map_poker(
    variant: Variant, *, check: bool = True, progress: Progress | None = None, **options: object
) -> "PokerMapping":
    """Which poker cards stand for which of the variant's, given `decks` and `jokers`."""
    return PrintJob(variant, print_settings(variant, options), check, progress).poker


def write_poker(
    variant: Variant, path: str | Path, *, check: bool = True, progress: Progress | None = None, **options: object
) -> Written:
    """The poker chart, with a reference card for each player."""
    target, job = check_target(path, ".pdf"), _single_language_job(variant, check, progress, options)
    return _write_pdf(target, job.poker_document(), job.settings)


def write_calibration(path: str | Path, **options: object) -> Written:
    """One two-sided sheet that measures a printer's scale and its front-to-back offset."""
    from pnp.paper.calibration import calibration_sheet

    target, settings = check_target(path, ".pdf"), print_settings(None, options)
    press = Press("Pressplay", settings, load_language(settings.lang[0], settings.font))
    return _write_pdf(target, calibration_sheet(press), settings)

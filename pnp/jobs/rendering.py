"""Kits, cards, rulebooks, poker charts and calibration sheets as bytes, by file name. Nothing is written here."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import wraps
from pathlib import Path
from typing import Literal, ParamSpec

from pnp._notices import collecting, notify
from pnp.games import edition
from pnp.jobs.arguments import Progress
from pnp.jobs.kit_sources import name_outside_files, used_templates, without_unused
from pnp.jobs.poker_route import poker_start
from pnp.jobs.print_job import PrintJob
from pnp.paper.conflicts import point_out_oddities, refuse_conflicts
from pnp.paper.pdf import Document, pdf_bytes
from pnp.paper.press import Face, Press
from pnp.paper.settings import PrintSettings
from pnp.paper.sheets import MachineSheets, fronts_only
from pnp.text.catalog import load_language
from pnp.text.tags import LANGUAGES
from pnp.variant.model import Variant, player_range
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message

GUIDE = "print-guide.pdf"
VARIANT_FILE = "variant.toml"

RulebookKind = Literal["pdf", "html", "md"]
# What a machine can cut besides the cards, by the name of its document without the ending.
Cutouts = Mapping[str, Sequence[Face]]
_Arguments = ParamSpec("_Arguments")


@dataclass(frozen=True)
class RenderedFile:
    data: bytes
    # The sheets of paper that it takes, and which paper. None for what is not printed.
    sheets: int | None = None
    paper: str | None = None


@dataclass(frozen=True)
class Rendering:
    # By name, with / between folders.
    files: Mapping[str, RenderedFile]
    notices: tuple[Message, ...] = ()


def _with_notices(render: Callable[_Arguments, dict[str, RenderedFile]]) -> Callable[_Arguments, Rendering]:
    """Returns the notices with the files. A rendering that fails returns nothing, so it passes them on instead."""

    @wraps(render)
    def rendering(*arguments: _Arguments.args, **keywords: _Arguments.kwargs) -> Rendering:
        try:
            with collecting() as notices:
                files = render(*arguments, **keywords)
        except BaseException:
            for notice in notices:
                notify(notice)
            raise
        return Rendering(files, tuple(notices))

    return rendering


@_with_notices
def render_kit(
    variant: Variant, settings: PrintSettings, folder: Path, *, check: bool = True, progress: Progress | None = None
) -> dict[str, RenderedFile]:
    """`folder` is where the kit will lie, which a virtual table's files must name."""
    from pnp.jobs.rule_changes import rule_changes
    from pnp.report.page import check_page
    from pnp.variant.assets import kit_files

    refuse_conflicts(settings)
    point_out_oddities(settings)
    job = PrintJob(variant, settings, check, progress)
    codes = [press.language.code for press in job.presses]
    if twice := [code for code in codes if codes.count(code) > 1]:
        raise BadInput(
            Message(
                "Two of the languages are {language}, and a kit has one rulebook for each. Leave one out.",
                language=twice[0],
            ).at(key="print.lang")
        )
    documents, cutouts = _guided_documents(job)
    # Drawn again from what the kit will hold, so that it remakes itself to the same bytes.
    while leaner := without_unused(job, documents.values()):
        job, (documents, cutouts) = leaner, _guided_documents(leaner)
    name_outside_files(job)
    own_files = kit_files(job.variant, job.settings, used_templates(job))
    printed = {name: file for each in documents.items() for name, file in _with_cut_lines(*each, settings).items()}
    report = check_page(variant, job.pass_gate(), rule_changes(variant), in_kit=True)
    others = {"report.html": report.encode(), **own_files}
    if kind := settings.image_folder:
        others |= {f"{kind}/{name}": data for name, data in job.images((folder / kind).absolute(), cutouts).items()}
    return printed | {name: RenderedFile(data) for name, data in others.items()}


def _guided_documents(job: PrintJob) -> tuple[dict[str, Document], Cutouts]:
    from pnp.paper.guide import print_guide

    parts, cutouts = _kit_documents(job)
    documents, _ = {name: part[0] for name, part in parts.items()}, job.press.language.gettext
    contents = [(name, words, 0 if one.trim_box else one.sheets) for name, (one, words) in parts.items()]
    folders = {"shop": _("The cards, as images for a card maker"), "cricut": _("Sheets for a Cricut")}
    contents[:0] = [(f"{kind}/", words, 0) for kind, words in folders.items() if kind == job.settings.image_folder]
    quickest = edition(job.variant.game).quickest_start(job.variant, job.press, job.poker)
    if job.settings.poker:
        quickest = poker_start(job.held, job.press.language) or quickest
    marked = {name: one for name, one in documents.items() if isinstance(one, MachineSheets)}
    for_machine = job.cricut_sheets(cutouts) if job.settings.cutter == "cricut" else marked
    # A rulebook that is cut down to poker decks has another code than the cards.
    press = replace(job.press, code="") if job.settings.poker and job.held.mapping.full_game else job.press
    return {GUIDE: print_guide(press, contents, quickest, for_machine)} | documents, cutouts


def _kit_documents(job: PrintJob) -> tuple[dict[str, tuple[Document, str]], Cutouts]:
    """Each by its file name, and with a description for the guide."""
    from pnp.paper.box import tuck_box
    from pnp.paper.guide_passages import BACKS, CARDS
    from pnp.rulebook.pages import rulebook_document
    from pnp.rulebook.reference import summary_cards

    variant, press = job.variant, job.press
    _, two_passes = press.language.gettext, job.settings.layout == "backs"
    parts = {CARDS: (job.sheets(first_pass=two_passes), _("The cards"))}
    if two_passes:
        parts[BACKS] = job.sheets(), _("The backs of the cards")
    manuscripts = [job.manuscript(one) for one in job.presses]
    for manuscript in manuscripts:
        code = manuscript.press.language.code
        words = _("The rulebook ({language})", language=LANGUAGES.get(code, code))
        if job.settings.booklet:
            words = _(
                "The rulebook ({language}): print on both sides, flipping on the short edge, and fold",
                language=LANGUAGES.get(code, code),
            )
        parts[f"rules.{code}.pdf"] = rulebook_document(manuscript), words
    parts |= edition(variant.game).extras(variant, press)
    cutouts = {} if job.settings.cutter == "none" else {**edition(variant.game).machine_parts(variant, press)}
    if cards := summary_cards(manuscripts[0], several=variant.rules.format > 1 or bool(variant.notes)):
        cutouts["reference-cards"] = faces = [Face(str(card.name), card, max(variant.players)) for card in cards]
        parts["reference-cards.pdf"] = fronts_only(faces, manuscripts[0].press), _("A reference card for each player")
    if job.settings.cutter == "silhouette":
        for stem, cutout in cutouts.items():
            parts[f"{stem}.pdf"] = fronts_only(cutout, press, by_machine=True), parts[f"{stem}.pdf"][1]
    parts["poker.pdf"] = job.poker_document(), _("How to play with ordinary cards")
    plain = replace(job.settings, format="pdf")
    box = tuck_box(job.deck if plain == job.settings else job.deck_for(plain), press, player_range(variant.players))
    parts["box.pdf"] = box, _("A box for the cards")
    return parts, cutouts


@_with_notices
def render_cards(
    variant: Variant,
    settings: PrintSettings,
    folder: Path,
    *,
    check: bool = True,
    progress: Progress | None = None,
    name: str = "cards.pdf",
) -> dict[str, RenderedFile]:
    """A PDF of this name with any cut lines, or images. A virtual table's files must name the `folder` of those."""
    refuse_conflicts(settings)
    point_out_oddities(settings)
    job = _single_language_job(variant, settings, check, progress)
    if not settings.image_folder:
        sheets = job.sheets()
        job.pass_gate()
        return _with_cut_lines(name, sheets, settings)
    images = job.images(folder.absolute(), {})
    job.pass_gate()
    return {name: RenderedFile(data) for name, data in images.items()}


@_with_notices
def render_rules(
    variant: Variant,
    settings: PrintSettings,
    kind: RulebookKind,
    *,
    check: bool = True,
    progress: Progress | None = None,
) -> dict[str, RenderedFile]:
    job = _single_language_job(variant, settings, check, progress)
    manuscript, name = job.manuscript(job.press), f"rules.{job.press.language.code}.{kind}"
    if kind == "pdf":
        from pnp.rulebook.pages import rulebook_document

        return {name: _pdf(rulebook_document(manuscript), settings)}
    from pnp.rulebook.screen import html_text, markdown_text

    if kind == "md":
        # Markdown has no footer, so the code is its last line.
        manuscript = replace(manuscript, markdown=f"{manuscript.markdown}\n\n\\{job.press.code}")
    return {name: RenderedFile((markdown_text if kind == "md" else html_text)(manuscript).encode())}


@_with_notices
def render_poker(
    variant: Variant, settings: PrintSettings, *, check: bool = True, progress: Progress | None = None
) -> dict[str, RenderedFile]:
    return {"poker.pdf": _pdf(_single_language_job(variant, settings, check, progress).poker_document(), settings)}


@_with_notices
def render_calibration(settings: PrintSettings) -> dict[str, RenderedFile]:
    from pnp.paper.calibration import calibration_sheet

    press = Press("Pressplay", settings, load_language(settings.lang[0], settings.font))
    return {"calibration.pdf": _pdf(calibration_sheet(press), settings)}


def _single_language_job(variant: Variant, settings: PrintSettings, check: bool, progress: Progress | None) -> PrintJob:
    if len(settings.lang) > 1:
        notify(
            Message(
                "One file has one language, so this is in {language}. Choose another with --lang.",
                language=settings.lang[0],
            ).at(key="print.lang")
        )
    return PrintJob(variant, replace(settings, lang=settings.lang[:1]), check, progress)


def _with_cut_lines(name: str, document: Document, settings: PrintSettings) -> dict[str, RenderedFile]:
    files = {name: _pdf(document, settings)}
    if isinstance(document, MachineSheets):
        from pnp.paper.cut_lines import cut_files

        files |= {beside: RenderedFile(data) for beside, data in cut_files(Path(name).stem, document).items()}
    return files


def _pdf(document: Document, settings: PrintSettings) -> RenderedFile:
    if document.trim_box:
        # A press chooses its own paper.
        return RenderedFile(pdf_bytes(document))
    return RenderedFile(pdf_bytes(document), document.sheets, settings.paper.shown)

"""The whole kit."""

from dataclasses import replace
from pathlib import Path

from pnp.games import edition
from pnp.jobs.checking import Progress
from pnp.jobs.files import Written, check_folder
from pnp.jobs.kit_folder import VARIANT_FILE, protect_variant_file, write_kit
from pnp.jobs.printing import PrintJob, print_settings, written
from pnp.paper.box import tuck_box
from pnp.paper.guide import print_guide
from pnp.paper.pdf import Document, pdf_bytes
from pnp.paper.press import Face
from pnp.paper.sheets import fronts_only
from pnp.report.page import check_page
from pnp.rulebook.pages import rulebook_document
from pnp.rulebook.reference import summary_card
from pnp.text.tags import LANGUAGES
from pnp.variant.model import Variant, player_range
from pnp.variant.writing import kit_files
from pnp_engine.errors import BadInput

GUIDE = "print-guide.pdf"


def export_kit(
    variant: Variant, folder: str | Path, *, check: bool = True, progress: Progress | None = None, **options: object
) -> list[Written]:
    """Check a variant, then write its whole kit: all of it, or nothing."""
    target = check_folder(folder)
    job = PrintJob(variant, print_settings(variant, options), check, progress, VARIANT_FILE)
    codes = [press.language.code for press in job.presses]
    if twice := [code for code in codes if codes.count(code) > 1]:
        raise BadInput(f"Two of the languages are {twice[0]}, and a kit has one rulebook for each. Leave one out.")
    protect_variant_file(target)
    parts = _documents(job)
    contents = [(name, description, document.sheets) for name, (document, description) in parts.items()]
    quickest = edition(variant.game).quickest_start(variant, job.press, job.poker)
    documents = {GUIDE: print_guide(job.press, contents, quickest)} | {name: part[0] for name, part in parts.items()}
    files = {name: pdf_bytes(document) for name, document in documents.items()}
    files["report.html"] = check_page(variant, job.pass_gate()).encode()
    files |= kit_files(variant, job.settings)
    if (kind := job.settings.format) != "pdf":
        files |= {f"{kind}/{name}": data for name, data in job.images((target / kind).absolute()).items()}
    write_kit(target, files)
    return [
        written(target / name, documents[name], job.settings) if name in documents else Written(target / name)
        for name in files
    ]


def _documents(job: PrintJob) -> dict[str, tuple[Document, str]]:
    variant, press = job.variant, job.press
    _ = press.language.gettext
    parts = {"cards.pdf": (job.sheets(), _("The cards"))}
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
    if card := summary_card(manuscripts[0]):
        sheets = fronts_only([Face("reference", card, max(variant.players))], press)
        parts["reference-cards.pdf"] = sheets, _("A reference card for each player")
    parts["poker.pdf"] = job.poker_document(), _("How to play with ordinary cards")
    plain = replace(job.settings, format="pdf")
    box = tuck_box(job.deck if plain == job.settings else job.deck_for(plain), press, player_range(variant.players))
    parts["box.pdf"] = box, _("A box for the cards")
    return parts

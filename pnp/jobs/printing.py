"""Printing one thing: cards, a rulebook, a poker chart or a calibration sheet."""

from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pnp._inputs import noting_inputs, protect_inputs
from pnp._notices import collecting, notify
from pnp._plain import (
    AnyPath,
    Flag,
    as_path,
)
from pnp.jobs.arguments import AnyVariant, Progress, printing_arguments
from pnp.jobs.files import Written, check_folder, check_target, write_file
from pnp.jobs.kit_folder import foresee, older_cut_lines, point_out_older, write_folder
from pnp.jobs.print_job import PrintJob, print_settings
from pnp.jobs.rendering import (
    RenderedFile,
    Rendering,
    RulebookKind,
    render_calibration,
    render_cards,
    render_poker,
    render_rules,
)
from pnp.jobs.sources import settings_files, variant_files
from pnp.paper.conflicts import refuse_conflicts
from pnp.paper.pdf import Document
from pnp.paper.settings import PrintSettings
from pnp.variant.model import Variant
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message

if TYPE_CHECKING:
    from pnp.poker.mapping import PokerMapping

_RULEBOOK_KINDS: dict[str, RulebookKind] = {".pdf": "pdf", ".html": "html", ".md": "md", ".htm": "html"}
_IMAGE_PATTERNS = {
    "shop": ("back.png", "quantities.csv", "card-*.png"),
    "tts": ("back.png", "deck.json", "faces-*.png"),
    "cricut": ("sizes.csv", "cards-*.png", "reference-cards-*.png", "tokens-*.png"),
}


def announced(rendering: Rendering) -> Mapping[str, RenderedFile]:
    """Its files, once its notices have been passed on."""
    for notice in rendering.notices:
        notify(notice)
    return rendering.files


def written(path: Path, document: Document, settings: PrintSettings) -> Written:
    return Written(path, document.sheets, settings.paper.shown)


def image_patterns(settings: PrintSettings) -> tuple[str, ...]:
    """The names in a folder of images."""
    return _IMAGE_PATTERNS.get(settings.image_folder or "", ())


def template_files(variant: Variant, settings: PrintSettings, kind: RulebookKind) -> list[Path]:
    """What a user's templates read, found before the check by a rehearsal. Its errors will come again."""
    if not settings.templates:
        return []
    with noting_inputs() as noted, collecting(), suppress(BadInput):
        render_rules(variant, settings, kind, check=False)
    return noted


def _write_one(path: Path, rendering: Rendering, noted: Iterable[Path] = ()) -> Written:
    (file,) = announced(rendering).values()
    protect_inputs(path, noted)
    write_file(path, file.data)
    return Written(path, file.sheets, file.paper)


def _write_sheets(path: Path, files: Mapping[str, RenderedFile], inputs: Collection[Path]) -> list[Written]:
    """The user named the PDF alone, so a file of theirs in the way of the cut lines is kept."""
    folder, sheets = path.parent, files[path.name]
    if beside := {name: file.data for name, file in files.items() if name != path.name}:
        write_folder(folder, beside, inputs, "pnp cards")
    write_file(path, sheets.data)
    point_out_older(folder, older_cut_lines(folder, files) if beside else ())
    return [Written(path, sheets.sheets, sheets.paper), *(Written(folder / name) for name in beside)]


def write_cards(
    variant: AnyVariant, path: AnyPath, *, check: Flag = True, progress: Progress | None = None, **options: object
) -> list[Written]:
    """Card sheets as a PDF, with a Silhouette's cut lines beside it. For a shop, `tts` or a Cricut, a folder."""
    variant, check = printing_arguments(variant, check, progress)
    settings = print_settings(variant, options)
    inputs = [*variant_files(variant), *settings_files(settings)]
    refuse_conflicts(settings)
    if not settings.image_folder:
        target = check_target(path, ".pdf", inputs=inputs)
        rendering = render_cards(variant, settings, target.parent, check=check, progress=progress, name=target.name)
        return _write_sheets(target, announced(rendering), inputs)
    if as_path("path", path, is_folder=True).suffix.lower() == ".pdf":
        if settings.cutter == "cricut":
            refusal = Message("--cutter cricut writes images into a folder. Name one, or use --cutter none.")
            raise BadInput(refusal.at(key="print.cutter"))
        raise BadInput(
            Message(
                "--format {format} writes images into a folder. Name one, or use --format pdf.", format=settings.format
            ).at(key="print.format")
        )
    folder = check_folder(path)
    render = partial(render_cards, variant, settings, folder.resolve())
    foresee(folder, image_patterns(settings), inputs, partial(render, check=False) if check else None)
    files = announced(render(check=check, progress=progress))
    write_folder(folder, {name: file.data for name, file in files.items()}, inputs, "pnp cards")
    patterns = (pattern for kind in _IMAGE_PATTERNS.values() for pattern in kind if "*" in pattern)
    older = (path.name for pattern in patterns for path in sorted(folder.glob(pattern)))
    point_out_older(folder, [name for name in older if name not in files])
    return [Written(folder / name) for name in files]


def write_rules(
    variant: AnyVariant, path: AnyPath, *, check: Flag = True, progress: Progress | None = None, **options: object
) -> Written:
    """The rulebook, as PDF, HTML or Markdown, by the file's ending."""
    variant, check = printing_arguments(variant, check, progress)
    target, settings = check_target(path, *_RULEBOOK_KINDS), print_settings(variant, options)
    kind = _RULEBOOK_KINDS[target.suffix.lower()]
    protect_inputs(target, [*variant_files(variant), *settings_files(settings)])
    if check and target.exists():
        protect_inputs(target, template_files(variant, settings, kind))
    if kind != "pdf" and options.get("booklet") is not None and settings.booklet:
        notify(Message("Only a PDF can be a booklet, so --booklet does nothing here.").at(key="print.booklet"))
    with noting_inputs() as noted:
        rendering = render_rules(variant, settings, kind, check=check, progress=progress)
    return _write_one(target, rendering, noted)


def map_poker(
    variant: AnyVariant, *, check: Flag = True, progress: Progress | None = None, **options: object
) -> "PokerMapping":
    """Which poker cards stand for which of the variant's, given `decks` and `jokers`."""
    variant, check = printing_arguments(variant, check, progress)
    return PrintJob(variant, print_settings(variant, options), check, progress).poker


def write_poker(
    variant: AnyVariant, path: AnyPath, *, check: Flag = True, progress: Progress | None = None, **options: object
) -> Written:
    """The poker chart, with a reference card for each player."""
    variant, check = printing_arguments(variant, check, progress)
    target, settings = check_target(path, ".pdf"), print_settings(variant, options)
    protect_inputs(target, [*variant_files(variant), *settings_files(settings)])
    return _write_one(target, render_poker(variant, settings, check=check, progress=progress))


def write_calibration(path: AnyPath, **options: object) -> Written:
    """One two-sided sheet that measures a printer's scale and its front-to-back offset."""
    target, settings = check_target(path, ".pdf"), print_settings(None, options)
    protect_inputs(target, settings_files(settings))
    return _write_one(target, render_calibration(settings))

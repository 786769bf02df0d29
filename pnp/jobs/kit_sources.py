"""Which of a user's files a kit is made from. Kits are passed on, so they hold only what their pages show."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from pnp._notices import notify
from pnp._paths import path_from_text
from pnp._resources import VARIANTS
from pnp.jobs.print_job import PrintJob
from pnp.paper.drawing import Drawing, Group, Picture, Shape, Text
from pnp.paper.pdf import Document
from pnp.text.tags import is_catalog
from pnp.variant.house_keys import is_look
from pnp_engine.core.messages import Message


def without_unused(job: PrintJob, documents: Iterable[Document]) -> PrintJob | None:
    """The job without the pictures and fonts that these pages do not show; None if they show them all."""
    variant, settings = job.variant, job.settings
    pictures = {key: look for key, look in variant.theme.items() if isinstance(look, Path)}
    if not pictures and not settings.font:
        return None
    # Card images are the faces of the sheets, and the back.
    images = [] if settings.format == "pdf" else [job.deck.back]
    shown = list(_contents([*images, *(page for document in documents for page in document.pages)], set()))
    fonts = {run.font.path for one in shown if isinstance(one, Text) for run in one.line.runs if run.glyphs}
    printed = {one.source for one in shown if isinstance(one, Picture)}
    seen = {key for key, path in pictures.items() if path in printed}
    unused = {key if is_look(key) else f"theme.{key}": path for key, path in pictures.items() if key not in seen}
    unused_fonts = [("print.font", font) for font in settings.font if font not in fonts]
    if not unused and not unused_fonts:
        return None
    for key, path in (*unused.items(), *unused_fonts):
        notify(Message("{key} names {path}, which no page shows, so the kit leaves it out.", key=key, path=path))
    theme = {key: look for key, look in variant.theme.items() if key in seen or key not in pictures}
    kept = tuple(font for font in settings.font if font in fonts)
    return replace(job, variant=replace(variant, theme=theme), settings=replace(settings, font=kept))


def _contents(shapes: Iterable[Shape], visited: set[int]) -> Iterator[Text | Picture]:
    for shape in shapes:
        if isinstance(shape, Text | Picture):
            yield shape
        elif isinstance(shape, Group | Drawing) and id(shape) not in visited:
            visited.add(id(shape))
            yield from _contents(shape.shapes, visited)


def used_templates(job: PrintJob) -> dict[str, bytes]:
    """By their names in the kit."""
    if not job.templates:
        return {}
    from pnp.rulebook.folder import is_template

    files = {job.templates.name_in_kit(name): data for name, data in job.templates.used.items()}
    for name in files:
        if not is_template(name.split("/")):
            notify(
                Message(
                    "The templates include {name}, which a variant's own may not. To make this kit again, "
                    "name its folder assets/templates with --templates.",
                    name=name,
                )
            )
    return files


def name_outside_files(job: PrintJob) -> None:
    """A notice for each file in the kit that lies outside the variant's folder, or that a link leads out to."""
    variant, settings, templates = job.variant, job.settings, job.templates
    paths = [
        *(path for path in variant.sources if path.parent != VARIANTS),
        *(look for look in variant.theme.values() if isinstance(look, Path)),
        *settings.font,
        *(path_from_text(one) for one in settings.lang if is_catalog(one)),
        *(templates.file(name.split("/")) for name in (templates.used if templates else ()) if templates),
    ]
    for path in map(Path.resolve, paths):
        if not (variant.folder and path.is_relative_to(variant.folder)):
            notify(Message("{path} goes into the kit, from outside the variant's folder.", path=path))

"""The whole kit."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from pnp._inputs import noting_inputs
from pnp._plain import (
    AnyPath,
    Flag,
)
from pnp.jobs.arguments import AnyVariant, Progress, printing_arguments
from pnp.jobs.files import Written, check_folder
from pnp.jobs.kit_folder import (
    foresee,
    older_cut_lines,
    older_documents,
    point_out_older,
    protect_variant_file,
    write_folder,
)
from pnp.jobs.print_job import print_settings
from pnp.jobs.printing import announced, image_patterns, template_files
from pnp.jobs.rendering import RenderedFile, render_kit
from pnp.jobs.sources import settings_files, variant_files
from pnp.paper.settings import PrintSettings
from pnp.variant.model import Variant


def export_kit(
    variant: AnyVariant, folder: AnyPath, *, check: Flag = True, progress: Progress | None = None, **options: object
) -> list[Written]:
    """Check a variant, then write its whole kit: all of it, or nothing."""
    variant, check = printing_arguments(variant, check, progress)
    target = check_folder(folder)
    files = write_kit(variant, target, print_settings(variant, options), check, progress)
    return [Written(target / name, file.sheets, file.paper) for name, file in files.items()]


def write_kit(
    variant: Variant, target: Path, settings: PrintSettings, check: bool, progress: Progress | None
) -> Mapping[str, RenderedFile]:
    protect_variant_file(target)
    render = partial(render_kit, variant, settings, target.resolve())
    inputs = [*variant_files(variant), *settings_files(settings)]
    if check and target.exists():
        inputs += template_files(variant, settings, "md")
    image_names = [f"{settings.image_folder}/{one}" for one in image_patterns(settings)]
    patterns = ["*.pdf", "*.svg", "*.dxf", "report.html", "assets/**/*", *image_names]
    foresee(target, patterns, inputs, partial(render, check=False) if check else None)
    with noting_inputs() as noted:
        files = announced(render(check=check, progress=progress))
    write_folder(target, {name: file.data for name, file in files.items()}, [*inputs, *noted])
    images = (path.relative_to(target).as_posix() for pattern in image_names for path in sorted(target.glob(pattern)))
    older_images = [name for name in images if name not in files]
    point_out_older(target, [*older_documents(target, files), *older_cut_lines(target, files), *older_images])
    return files

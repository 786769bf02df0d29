"""The files that a variant or print settings are made from."""

from pathlib import Path

from pnp.paper.settings import PrintSettings
from pnp.text.tags import is_catalog
from pnp.variant.model import Variant


def variant_files(*variants: Variant) -> list[Path]:
    """Their own files, all that those extend, and their pictures, fonts and catalogs."""
    files: list[Path] = []
    for variant in variants:
        files += variant.sources
        files += (look for look in variant.theme.values() if isinstance(look, Path))
        files += settings_files(PrintSettings.of(variant.printing))
    return files


def settings_files(settings: PrintSettings) -> list[Path]:
    """Which templates are read shows only as they are rendered."""
    return [*(Path(typed) for typed in settings.lang if is_catalog(typed)), *settings.font]

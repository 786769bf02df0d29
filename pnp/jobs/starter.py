"""Where a user starts: the bundled variants, and a new variant file."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pnp._paths import shown_path, text_from_path
from pnp._plain import (
    AnyPath,
    as_path,
)
from pnp.jobs.arguments import AnyVariant
from pnp.jobs.files import Written, check_target, write_file
from pnp.variant.house_writing import face_looks, house_tables
from pnp.variant.loading import bundled_names, load_variant, name_or_path
from pnp.variant.model import Variant
from pnp_engine.core.errors import BadInput
from pnp_engine.core.house.reading import is_house_key
from pnp_engine.core.messages import Message


def list_variants() -> list[dict[str, Any]]:
    """What `pnp list --json` prints."""
    return [
        {"name": one.name, "game": one.game.name, "title": one.title(), "players": list(one.players)}
        for one in map(load_variant, bundled_names())
    ]


def write_starter(
    path: AnyPath, source: AnyVariant | None = "linko", changes: Mapping[str, object] | None = None
) -> Written:
    """A variant file that extends `source`, with every option explained. Never overwrites.

    A source that is no file cannot be extended, so the new file says all that sets it apart from its standard game.
    """
    from pnp._resources import VARIANTS
    from pnp.variant.finding import find_variant
    from pnp.variant.writing import starter_text

    target = check_target(path)
    if os.path.lexists(target):
        raise BadInput(
            Message(
                "{path} exists already, and pnp new never overwrites. Choose another name.",
                path=shown_path(as_path("path", path)),
            )
        )
    if isinstance(source, Variant):
        source = _as_table(source)
    variant = load_variant(source := "linko" if source is None else source, changes)
    named = variant.game.name if isinstance(source, Mapping) else name_or_path(source)
    base, parent = load_variant(named), find_variant(named, Path())
    extends = parent.stem if parent.parent == VARIANTS else text_from_path(_from(target.parent, parent))
    return write_file(target, starter_text(variant, base, extends).encode())


def _as_table(variant: Variant) -> dict[str, object]:
    """As a file would hold it."""
    tables = {
        "title": variant.titles,
        "notes": variant.notes,
        "aim": {"minutes": variant.aim_minutes} if variant.aim_minutes else {},
        "print": variant.printing,
        "theme": face_looks(variant.theme),
    }
    top = {"format": variant.format, "extends": variant.game.name, "players": variant.players}
    options = {key: value for key, value in variant.changes.items() if not is_house_key(key)}
    return {**top, **options, **house_tables(variant), **{name: table for name, table in tables.items() if table}}


def _from(folder: Path, file: Path) -> str:
    try:
        return Path(os.path.relpath(file.resolve(), folder.resolve())).as_posix()
    except ValueError:
        # On Windows, no relative path leads to another drive.
        return file.resolve().as_posix()

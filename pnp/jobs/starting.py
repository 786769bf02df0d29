"""Where a user starts: the bundled variants, and a new variant file."""

import os
from pathlib import Path
from typing import Any

from pnp.jobs.files import Written, check_target, write_file
from pnp.variant.loading import bundled_names, load_variant
from pnp_engine.errors import BadInput


def list_variants() -> list[dict[str, Any]]:
    """What `pnp list --json` prints."""
    return [
        {"name": one.name, "game": one.game.name, "title": one.title(), "players": list(one.players)}
        for one in map(load_variant, bundled_names())
    ]


def write_starter(path: str | Path, source: str | Path = "linko", changes: dict[str, object] | None = None) -> Written:
    """A variant file that extends `source`, with every option explained. Never overwrites."""
    from pnp._resources import VARIANTS
    from pnp.variant.finding import find_variant
    from pnp.variant.writing import starter_text

    target = check_target(path)
    if os.path.lexists(target):
        raise BadInput(f"{path} exists already, and pnp new never overwrites. Choose another name.")
    base, parent = load_variant(source), find_variant(source, Path())
    extends = parent.stem if parent.parent == VARIANTS else _from(target.parent, parent)
    return write_file(target, starter_text(load_variant(source, changes), base, extends).encode())


def _from(folder: Path, file: Path) -> str:
    try:
        return Path(os.path.relpath(file.resolve(), folder.resolve())).as_posix()
    except ValueError:
        # On Windows, no relative path leads to another drive.
        return file.resolve().as_posix()

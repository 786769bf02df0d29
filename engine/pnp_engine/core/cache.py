"""Where compiled engines and verdicts are kept, and what they are keyed by."""

import hashlib
import os
from functools import cache
from pathlib import Path
from typing import IO

# The logger that follows the compiling of an engine. A record's arguments are how much is done, and of how much.
PROGRESS_LOG = "pnp_engine.compiling"
_SOURCE = Path(__file__).parent.parent


def cache_path(part: str) -> Path:
    if chosen := os.environ.get("PNP_CACHE_DIR"):
        return Path(chosen) / part
    import platformdirs

    return platformdirs.user_cache_path("pressplay", appauthor=False) / part


def scratch_file(folder: Path) -> IO[bytes]:
    """A file that is gone once it is closed. In a read-only folder on Windows, `tempfile` would retry for hours."""
    path = folder / f".pressplay-{os.urandom(8).hex()}.tmp"
    # Windows cannot delete an open file, but can be asked to when it is closed.
    on_close = getattr(os, "O_TEMPORARY", 0)
    flags = os.O_RDWR | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0) | on_close
    file = os.fdopen(os.open(path, flags, 0o600), "w+b")
    if not on_close:
        path.unlink()
    return file


def can_write(folder: Path) -> bool:
    """Makes the folder if it can. Without a home folder, `~` stays in the path, and nothing is made."""
    if folder.parts[:1] == ("~",):
        return False
    try:
        folder.mkdir(parents=True, exist_ok=True)
        scratch_file(folder).close()
    except OSError:
        return False
    return True


@cache
def source_hash(engine_module: str) -> str:
    """Of the shared code and one game's folder: all that a verdict on that game depends on."""
    own = _SOURCE.joinpath(*engine_module.split(".")[1:-1])
    shared = [file for layer in ("core", "compiled", "judge") for file in sorted((_SOURCE / layer).rglob("*.py"))]
    digest = hashlib.sha256()
    for file in [*shared, *sorted(own.rglob("*.py")), *sorted(own.rglob("*.json"))]:
        digest.update(file.read_bytes())
    return digest.hexdigest()[:16]

"""Where compiled engines and verdicts are kept, and what they are keyed by."""

import hashlib
import os
import tempfile
from functools import cache
from pathlib import Path

_SOURCE = Path(__file__).parent


def cache_path(part: str) -> Path:
    if chosen := os.environ.get("PNP_CACHE_DIR"):
        return Path(chosen) / part
    import platformdirs

    return platformdirs.user_cache_path("pressplay", appauthor=False) / part


def can_write(folder: Path) -> bool:
    """Makes the folder if it can. Without a home folder, `~` stays in the path, and nothing is made."""
    if folder.parts[:1] == ("~",):
        return False
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return False
    return True


@cache
def source_hash(engine_module: str) -> str:
    """Of the shared code and one game's folder: all that a verdict on that game depends on."""
    own = _SOURCE / engine_module.split(".")[1]
    digest = hashlib.sha256()
    for file in [*sorted(_SOURCE.glob("*.py")), *sorted(own.rglob("*.py")), *sorted(own.rglob("*.json"))]:
        digest.update(file.read_bytes())
    return digest.hexdigest()[:16]

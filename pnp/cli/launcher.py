"""`pressplay`: the studio without a console. Started again while it runs, it opens the page once more."""

import os
import sys
import webbrowser
from contextlib import ExitStack, suppress
from pathlib import Path


def main() -> None:
    with ExitStack() as held:
        for name in ("stdout", "stderr"):
            if getattr(sys, name) is None:
                setattr(sys, name, held.enter_context(Path(os.devnull).open("w", encoding="utf-8")))
        if sys.argv[1:] or not _reopened(held):
            from pnp.cli import main as pnp

            pnp(["studio", *sys.argv[1:]], prog_name="pnp")


def _reopened(held: ExitStack) -> bool:
    """If no studio runs yet, this one takes the lock that says so."""
    from filelock import FileLock, Timeout

    from pnp.studio.server import last_keys, studio_folder
    from pnp_engine.core.cache import cache_path, can_write
    from pnp_engine.core.errors import BadInput

    with suppress(OSError, BadInput):
        try:
            if can_write(home := cache_path("studios")):
                held.enter_context(FileLock(home / "launcher.lock", timeout=0))
        except Timeout:
            if keys := last_keys(studio_folder(None)):
                webbrowser.open(keys.address)
                return True
    return False

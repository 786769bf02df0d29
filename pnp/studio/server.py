"""Starting the studio on this computer, and keeping it running until it is stopped."""

import hashlib
import json
import os
import socket
import sys
import threading
import time
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import uvicorn

from pnp._paths import from_home
from pnp.jobs.library import Library
from pnp.jobs.replacing import explained
from pnp.studio.app import create_app
from pnp.studio.guard import LOOPBACK, Keys
from pnp.studio.web import Studio
from pnp.studio.worker import Worker
from pnp_engine.core.cache import cache_path, can_write
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message

# For so long after a studio last ran, a page that was left open can go on with the next one.
_SESSION_SECONDS = 24 * 3600
_GOODBYE_SECONDS = 2


class Server(uvicorn.Server):
    def __init__(self, studio: Studio, keys: Keys) -> None:
        self._studio = studio
        config = uvicorn.Config(
            create_app(studio, keys),
            loop="asyncio",
            http="h11",
            ws="none",
            lifespan="off",
            log_config=None,
            log_level="error",
            access_log=False,
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=_GOODBYE_SECONDS,
        )
        super().__init__(config)

    async def on_tick(self, counter: int) -> bool:
        if await super().on_tick(counter):
            self._studio.stopping.set()
        if self._studio.stopping.is_set():
            # Jobs end with it, and so do the replies that wait for them.
            self._studio.worker.close()
        return self._studio.stopping.is_set()


def listen(port: int) -> socket.socket:
    """On loopback only. Port 0 is any that is free."""
    listener = socket.create_server((LOOPBACK, port))
    # asyncio does this only for sockets of its own making. Without it, a small reply can wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def studio_folder(chosen: Path | None) -> Path:
    import platformdirs

    folder = from_home(chosen).absolute() if chosen else platformdirs.user_documents_path() / "Pressplay"
    with explained(folder):
        if folder.exists() and not folder.is_dir():
            raise BadInput(Message("{path} is a file, so it cannot hold other files. Name a folder.", path=folder))
        folder.mkdir(parents=True, exist_ok=True)
    return folder.resolve()


def _note_path(folder: Path) -> Path:
    return cache_path("studios") / f"{hashlib.sha256(os.fsencode(folder)).hexdigest()[:24]}.json"


def last_keys(folder: Path) -> Keys | None:
    """Those of the studio that last ran on this folder."""
    path = _note_path(folder)
    with suppress(OSError, ValueError, TypeError):
        keys = Keys(**json.loads(path.read_bytes()))
        is_sound = keys.port in range(1, 2**16) and all(
            isinstance(one, str) and one for one in (keys.token, keys.session)
        )
        if is_sound and time.time() - path.stat().st_mtime < _SESSION_SECONDS:
            return keys
    return None


def _note(folder: Path, keys: Keys) -> None:
    path = _note_path(folder)
    if can_write(path.parent):
        with suppress(OSError), open(path, "w", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            json.dump(vars(keys), file)


def _socket(port: int | None, last: Keys | None) -> socket.socket:
    if port is None and last:
        with suppress(OSError):
            return listen(last.port)
    try:
        return listen(port or 0)
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno and sys.platform != "win32" else error.strerror
        refusal = Message(
            "Port {port} cannot be used: {reason}. Leave out --port, or choose another.", port=str(port), reason=reason
        )
        raise BadInput(refusal) from None


def open_browser(address: str) -> None:
    # Some browsers do not return until they are closed.
    threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()


def serve(folder: Path, port: int | None, announce: Callable[[str], None]) -> None:
    """`announce` is given the address as soon as it can be visited."""
    last = last_keys(folder)
    with _socket(port, last) as listener:
        keys = Keys(listener.getsockname()[1])
        if last and last.port == keys.port:
            keys = replace(keys, session=last.session)
        _note(folder, keys)
        studio = Studio(Library(folder), Worker())
        server = Server(studio, keys)
        announce(keys.address)
        try:
            studio.worker.start()
            server.run([listener])
        finally:
            studio.worker.close()
            _note(folder, keys)

"""Where the latest kits lie while someone looks at them: in the cache, so that any process can read them."""

import json
import os
import re
import shutil
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from pnp.jobs.archives import zipped
from pnp.jobs.replacing import explained
from pnp_engine.core.cache import cache_path, can_write
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message

_KEPT = 24
_NAMES = "names.json"


@dataclass(frozen=True)
class Tray:
    """Each set of files goes by a ticket that is made from its bytes, so a ticket never means anything else."""

    path: Path

    @classmethod
    def usual(cls, folder: Path) -> "Tray":
        """In this folder only if the cache cannot be written to."""
        return cls(path if can_write(path := cache_path("tray")) else folder / ".tray")

    def put(self, files: Mapping[str, bytes]) -> str:
        digest = sha256(json.dumps([(name, sha256(data).hexdigest()) for name, data in files.items()]).encode())
        ticket = digest.hexdigest()[:24]
        part = self.path / f"part-{os.urandom(8).hex()}"
        with explained(self.path):
            if (self.path / ticket / _NAMES).is_file():
                os.utime(self.path / ticket)
                return ticket
            part.mkdir(parents=True)
            # By number, since a name comes from a variant and may hold anything.
            for number, data in enumerate(files.values()):
                (part / str(number)).write_bytes(data)
            (part / _NAMES).write_text(json.dumps(list(files)))
            shutil.rmtree(self.path / ticket, ignore_errors=True)
            part.rename(self.path / ticket)
        with suppress(OSError):
            for old in sorted(self.path.iterdir(), key=lambda one: one.stat().st_mtime_ns)[:-_KEPT]:
                shutil.rmtree(old, ignore_errors=True)
        return ticket

    def names(self, ticket: str) -> list[str]:
        with suppress(OSError, ValueError):
            if re.fullmatch("[0-9a-f]{24}", ticket):
                return list(json.loads((self.path / ticket / _NAMES).read_bytes()))
        raise _gone()

    def read(self, ticket: str, name: str) -> bytes:
        with suppress(OSError, ValueError):
            number = self.names(ticket).index(name)
            return (self.path / ticket / str(number)).read_bytes()
        raise _gone()

    def zipped(self, ticket: str) -> bytes:
        return zipped({name: self.read(ticket, name) for name in self.names(ticket)})


def _gone() -> BadInput:
    return BadInput(Message("These files are no longer here. Reload the page to make them again."))

"""A person's folder of variants. Each is named as on the command line there: a bundled name, or a relative path."""

import hashlib
import json
import os
import re
import secrets
import tempfile
import threading
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from pnp._notices import collecting
from pnp._paths import path_from_text, shown_path
from pnp._resources import VARIANTS
from pnp.jobs.replacing import explained, replacing
from pnp.text.figures import system_reason
from pnp.variant.decoding import MAX_BYTES, decode
from pnp.variant.finding import bundled_names
from pnp.variant.loading import load_variant
from pnp.variant.model import Variant
from pnp_engine.core.cache import cache_path, can_write
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message, spell

RECEIVED = "received"
_KITS, _PICTURES, _TRASH, _SETTINGS = "kits", "pictures", ".trash", ".settings.json"
_LONGEST_STEM = 40
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)
_NOT_IN_REF = re.compile(r"[\\:\x00-\x1f]")
_remembering = threading.Lock()


class Missing(BadInput):
    """No such variant is in the folder."""


class Conflict(BadInput):
    """The file is no longer the one that was read."""


class Stored(NamedTuple):
    text: str
    version: str


class Entry(NamedTuple):
    ref: str
    # None if the file has mistakes.
    variant: Variant | None
    errors: tuple[Message, ...]
    own: bool


def plain_stem(name: str) -> str:
    """A name that every system takes for a file."""
    stem = re.sub(r"[\W_]+", "-", name)[:_LONGEST_STEM].strip("-") or "variant"
    return f"{stem}-1" if _WINDOWS_DEVICE.fullmatch(stem) else stem


def numbered(stem: str) -> Iterator[str]:
    yield stem
    yield from (f"{stem}-{number}" for number in count(2))


@dataclass(frozen=True)
class Library:
    folder: Path

    def is_own(self, ref: str) -> bool:
        return ref not in bundled_names()

    def path(self, ref: str) -> Path:
        """Where it is or would be. No name leads out of the folder."""
        if not self.is_own(ref):
            return VARIANTS / f"{ref}.toml"
        hidden = any(not part or part.startswith(".") for part in ref.split("/"))
        if hidden or _NOT_IN_REF.search(ref) or not ref.lower().endswith(".toml"):
            raise _missing(ref)
        return self.folder / path_from_text(ref)

    def own_refs(self) -> list[str]:
        """The last one changed comes first."""
        changed = {}
        for pattern in ("*", "*/*", f"{RECEIVED}/**/*"):
            for path in self.folder.glob(f"{pattern}.[tT][oO][mM][lL]"):
                ref = shown_path(path.relative_to(self.folder).as_posix())
                with suppress(OSError, Missing, UnicodeError):
                    if ref.encode() and not ref.startswith(f"{_KITS}/") and self.path(ref).is_file():
                        changed[ref] = path.stat().st_mtime_ns
        return sorted(changed, key=lambda ref: (-changed[ref], ref))

    def mark(self) -> str:
        """Changes whenever a variant's file does."""
        return _version_of(repr([(ref, _stamp(self.path(ref))) for ref in self.own_refs()]).encode())

    def entry(self, ref: str) -> Entry:
        try:
            with collecting():
                return Entry(ref, self.load(ref), (), self.is_own(ref))
        except BadInput as error:
            return Entry(ref, None, tuple(map(self.from_here, error.messages)), self.is_own(ref))

    def from_here(self, message: Message) -> Message:
        """With its paths shortened to start from the folder."""
        return renamed(message, f"{self.folder}{os.sep}", "")

    def load(self, ref: str, changes: Mapping[str, object] | None = None, players: object = None) -> Variant:
        path = self.existing(ref)
        return load_variant(path, changes, players, folder=path.parent if self.is_own(ref) else self.folder)

    def read(self, ref: str) -> Stored:
        data = _contents(self.existing(ref))
        return Stored(decode(data, ref), _version_of(data))

    def version(self, ref: str) -> str:
        """Empty if the file is gone."""
        path = self.path(ref)
        return _version_of(_contents(path)) if os.path.isfile(path) else ""  # noqa: PTH113

    def save(self, ref: str, text: str, version: str) -> str:
        """Replaces the file if it is still at `version`, and returns its new version."""
        path, data = self._writable(ref), _encoded(text, ref)
        with explained(path), replacing(path.parent, undoable=False) as replacement:
            replacement.put(path, data, path.parent, existing=path.exists())
            # As late as can be, since an editor heeds no lock.
            if self.version(ref) not in (version, _version_of(data)):
                raise Conflict(Message("{name} was changed elsewhere, so this change was not saved.", name=ref))
        return _version_of(data)

    def create(self, name: str, text: str) -> str:
        return self._add(self.folder, plain_stem(name.removesuffix(".toml")), _encoded(text, name))

    def create_beside(self, ref: str, text: str) -> str:
        """A new file, so near to this one that it can name the same files."""
        path = self.path(ref)
        return self._add(path.parent, plain_stem(path.stem), _encoded(text, ref))

    def copy(self, ref: str) -> str:
        """A bundled variant's copy extends it. Any other lies beside its original, so that it names the same files."""
        if self.is_own(ref):
            path = self.existing(ref)
            data = _contents(path)
            decode(data, ref)
            return self._add(path.parent, plain_stem(path.stem), data)
        return self.create(f"my-{ref}", f"format = {self.load(ref).format}\nextends = {spell(ref)}\n")

    def add_picture(self, ref: str, filename: str, data: bytes) -> str:
        """Stores it beside the variant, without its metadata, and returns its path from there."""
        folder = self.inside(self._writable(ref).parent / _PICTURES)
        name = PurePosixPath(filename.replace("\\", "/"))
        data, suffix = _checked_picture(plain_stem(name.stem), name.suffix, data, self.scratch())
        target = folder / path_from_text(f"{plain_stem(name.stem)}-{_version_of(data)[:8]}{suffix}")
        self._put(target, data)
        return f"{_PICTURES}/{shown_path(target.name)}"

    def trash(self, ref: str) -> str:
        """Returns the ticket that brings it back."""
        self._refuse_bundled(ref)
        path, ticket = self.existing(ref), secrets.token_hex(8)
        self.inside(path.parent)
        target = self.inside(self.folder / _TRASH / ticket) / path.relative_to(self.folder)
        with explained(path):
            target.parent.mkdir(parents=True)
            path.rename(target)
        return ticket

    def trashed(self) -> dict[str, str]:
        """By ticket, the name that each had. The last one deleted comes first."""
        found = {}
        with suppress(OSError):
            for home in sorted((self.folder / _TRASH).iterdir(), key=lambda one: -one.stat().st_mtime_ns):
                for path in home.rglob("*.[tT][oO][mM][lL]"):
                    found[home.name] = shown_path(path.relative_to(home).as_posix())
        return found

    def restore(self, ticket: str) -> str:
        """Under another name, if its own has been taken since."""
        if (ref := self.trashed().get(ticket)) is None:
            raise Missing(Message("That variant is no longer in the trash."))
        home, former = self.folder / _TRASH / ticket, self.path(ref)
        source = home / path_from_text(ref)
        with explained(former), replacing(self.inside(former.parent)):
            target = source.rename(_free(former.parent, former.stem))
        with suppress(OSError):
            os.removedirs(source.parent)
        return self.ref_of(target)

    def setting(self, key: str, default: Any = None) -> Any:
        return self._settings().get(key, default)

    def remember(self, key: str, value: object) -> None:
        with _remembering:
            self._put(self.folder / _SETTINGS, json.dumps(self._settings() | {key: value}, indent=2).encode())

    def output_folder(self, name: str) -> Path:
        return self.inside(self.folder / _KITS / path_from_text(plain_stem(name)))

    def scratch(self) -> Path:
        """Where passing files go."""
        return home if can_write(home := cache_path("uploads")) else self.folder

    def _settings(self) -> dict[str, Any]:
        with suppress(OSError, ValueError, RecursionError):
            if isinstance(settings := json.loads((self.folder / _SETTINGS).read_bytes()), dict):
                return settings
        return {}

    def existing(self, ref: str) -> Path:
        if not os.path.isfile(path := self.path(ref)):  # noqa: PTH113 (Path.is_file raises for a name that is too long)
            raise _missing(ref)
        return path

    def _refuse_bundled(self, ref: str) -> None:
        if not self.is_own(ref):
            raise BadInput(Message("{name} comes with Pressplay and stays as it is. Make a copy of it.", name=ref))

    def _writable(self, ref: str) -> Path:
        self._refuse_bundled(ref)
        path = self.inside(self.path(ref))
        if os.path.exists(path) and not os.access(path, os.W_OK):  # noqa: PTH110
            raise BadInput(Message("{path} is read-only. Allow writing to it, or choose another name.", path=ref))
        return Path(os.path.realpath(path))

    def inside(self, path: Path) -> Path:
        """Refuses a path that a link would take out of the folder."""
        if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(self.folder)):
            raise BadInput(Message("{path} is a link that leads out of your folder, so it is not changed.", path=path))
        return path

    def _put(self, path: Path, data: bytes) -> None:
        with explained(path), replacing(path.parent, undoable=False) as replacement:
            replacement.put(path, data, path.parent, existing=False)

    def _add(self, folder: Path, stem: str, data: bytes) -> str:
        with explained(folder), replacing(self.inside(folder), undoable=False) as replacement:
            replacement.put(target := _free(folder, stem), data, folder, existing=False)
        return self.ref_of(target)

    def ref_of(self, path: Path) -> str:
        return shown_path(path.relative_to(self.folder).as_posix())


def _missing(ref: str) -> Missing:
    return Missing(Message("There is no variant {name}. It may have been renamed or deleted.", name=ref[:200]))


def _free(folder: Path, stem: str) -> Path:
    paths = (folder / path_from_text(f"{name}.toml") for name in numbered(stem))
    return next(path for path in paths if not os.path.lexists(path))


def _stamp(path: Path) -> object:
    with suppress(OSError):
        return path.stat().st_mtime_ns, path.stat().st_size
    return None


def _contents(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        unread = Message("It cannot be read ({reason}). Check its name and permissions.", reason=system_reason(error))
        raise BadInput(unread) from None


def _version_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:20]


def _encoded(text: str, name: str) -> bytes:
    """What could not be read again is not written."""
    decode(data := text.encode(errors="surrogatepass"), name)
    return data


def _checked_picture(stem: str, suffix: str, data: bytes, home: Path) -> tuple[bytes, str]:
    from pnp.paper.picture_files import without_metadata

    name = stem + (suffix.lower() if re.fullmatch(r"\.[A-Za-z0-9]{1,5}", suffix) else ".img")
    with explained(home), tempfile.TemporaryDirectory(prefix=".", dir=home) as scratch:
        (path := Path(scratch) / path_from_text(name)).write_bytes(data)
        try:
            return without_metadata(path)
        except BadInput as error:
            raise BadInput(*(renamed(one, path, name) for one in error.messages)) from None


def renamed(message: Message, passing: Path | str, name: str) -> Message:
    """The same, with a path that was only passed through replaced by the name that the person knows."""
    figures = {
        key: shown_path(value).replace(shown_path(passing), name)
        for key, value in message.figures.items()
        if isinstance(value, str | Path) and shown_path(passing) in shown_path(value)
    }
    place = message.place and message.place._replace(source=message.place.source.replace(shown_path(passing), name))
    first = message.alone().with_figures(figures).at(place)
    return sum((renamed(one, passing, name) for one in message.further), start=first)

"""Copies of the files that a variant names, so that its kit stands alone."""

import re
from collections.abc import Container, Iterable, Mapping
from itertools import count
from pathlib import Path

from pnp._paths import path_from_text, shown_path
from pnp.paper.settings import PRINT_OPTIONS, PrintSettings, without_newer_defaults
from pnp.text.figures import system_reason
from pnp.text.po import read_catalog
from pnp.text.tags import is_catalog
from pnp.variant.model import Variant
from pnp.variant.places import UNPRINTABLE
from pnp.variant.writing import kit_text
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message

_FOLDER = "assets"
_TEMPLATES = f"{_FOLDER}/templates"
# A kit made on one system is opened on another.
_NOT_PORTABLE = re.compile(r'[<>:"\\|?*\t\n]|^\s|[\s.]$')


def kit_files(
    variant: Variant,
    settings: PrintSettings,
    templates: Mapping[str, bytes] | None = None,
    keys: Container[str] = PRINT_OPTIONS,
) -> dict[str, bytes]:
    """A complete variant.toml and a copy of all that it names, by path within the kit.

    `templates` are those that were used, by path within their folder. No other is copied.
    `keys` are the print options that it states.
    """
    assets = _Assets()
    printing = without_newer_defaults(settings.table()) | {
        "lang": _distinct(assets.add_catalog(path_from_text(one)) if is_catalog(one) else one for one in settings.lang),
        "font": _distinct(assets.add("fonts", font.name, _read(font)) for font in settings.font),
        "templates": _TEMPLATES if templates else None,
    }
    printing = {key: value for key, value in printing.items() if key in keys}
    theme = {face: assets.add_picture(look) if isinstance(look, Path) else look for face, look in variant.theme.items()}
    files = assets.files | {f"{_TEMPLATES}/{name}": data for name, data in (templates or {}).items()}
    return {"variant.toml": kit_text(variant, printing, theme).encode(), **dict(sorted(files.items()))}


def _distinct(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(names))


class _Assets:
    """Files keep their names, so that a kit made from a kit names them as before."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self._pictures: dict[Path, str] = {}

    def add(self, kind: str, name: str, data: bytes) -> str:
        """Keep a file, and return its path in the kit. Different files of one name get a folder each."""
        name = _NOT_PORTABLE.sub("_", UNPRINTABLE.sub("_", shown_path(name)))
        taken = {target.casefold() for target in self.files}
        targets = (f"{_FOLDER}/{kind}{f'-{number}' if number > 1 else ''}/{name}" for number in count(1))
        target = next(one for one in targets if self.files.get(one) == data or one.casefold() not in taken)
        self.files[target] = data
        return target

    def add_picture(self, path: Path) -> str:
        from pnp.paper.picture_files import without_metadata

        if path not in self._pictures:
            data, suffix = without_metadata(path)
            self._pictures[path] = self.add("pictures", path.stem + suffix, data)
        return self._pictures[path]

    def add_catalog(self, path: Path) -> str:
        catalog = read_catalog(path)
        # Any file of comments reads as a catalog, of which only the name is used.
        return self.add("languages", path.name, _read(path) if catalog.headers or catalog.entries else b"")


def _read(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise BadInput(Message("There is no file {path} to copy into the kit. Check its name.", path=path))
        return path.read_bytes()
    except OSError as error:
        raise BadInput(
            Message(
                "{path} cannot be copied into the kit ({reason}). Check its permissions.",
                path=path,
                reason=system_reason(error),
            )
        ) from None

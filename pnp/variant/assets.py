"""Copies of the files that a variant names, so that its kit stands alone."""

import os
import re
from itertools import count
from pathlib import Path

from pnp._resources import TEMPLATES
from pnp.variant.places import UNPRINTABLE
from pnp_engine.errors import BadInput

_FOLDER = "assets"
_MAX_TEMPLATES = 200
# A kit made on one system is opened on another.
_NOT_PORTABLE = re.compile(r'[<>:"\\|?*\t\n]|^\s|[\s.]$')


class Assets:
    """Files keep their names, so that a kit made from a kit names them as before."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def add(self, kind: str, path: Path) -> str:
        """Copy a file, and return its path in the kit. Different files of one name get a folder each."""
        data = _read(path)
        name = _NOT_PORTABLE.sub("_", UNPRINTABLE.sub("_", path.name))
        taken = {target.casefold() for target in self.files}
        targets = (f"{_FOLDER}/{kind}{f'-{number}' if number > 1 else ''}/{name}" for number in count(1))
        target = next(one for one in targets if self.files.get(one) == data or one.casefold() not in taken)
        self.files[target] = data
        return target

    def add_templates(self, folder: Path) -> str | None:
        """Copy a folder's templates, and return its path in the kit; None if it holds none."""
        if not folder.is_dir():
            raise BadInput(f"There is no folder of templates {folder}. Check its name.")
        target = f"{_FOLDER}/templates"
        templates = _templates_in(folder)
        for path in templates:
            self.files[f"{target}/{path.relative_to(folder).as_posix()}"] = _read(path)
        return target if templates else None


def _templates_in(folder: Path) -> list[Path]:
    """Kits get passed on, so the folder's other files stay out, and so do kits that were written into it."""
    endings = {".j2", ".jinja", *(path.suffix for path in TEMPLATES.rglob("?*.*"))}
    found: list[Path] = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name[0] != "." and not Path(parent, name, "variant.toml").exists()]
        found += [path for name in names if (path := Path(parent, name)).suffix in endings and name[0] != "."]
        if len(found) > _MAX_TEMPLATES:
            raise BadInput(
                f"{folder} is past the limit of {_MAX_TEMPLATES} templates. Give them a folder of their own."
            )
    return found


def _read(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise BadInput(f"There is no file {path} to copy into the kit. Check its name.")
        return path.read_bytes()
    except OSError as error:
        raise BadInput(f"{path} cannot be copied into the kit ({error.strerror}). Check its permissions.") from None

"""A user's folder of templates: which of its files a template may read, and which ones were read."""

import posixpath
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from jinja2 import BaseLoader, Environment, TemplateNotFound
from jinja2.loaders import split_template_path

from pnp._inputs import note_input
from pnp._paths import path_from_text
from pnp.rulebook.budget import Excess
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message, Place

_ENDINGS = (".j2", ".jinja", ".jinja2")
_KEY = "print.templates"
_MOST_BYTES = 2_000_000


def is_template(pieces: Sequence[str]) -> bool:
    """By the parts of its path within the folder."""
    return bool(pieces) and pieces[-1].lower().endswith(_ENDINGS) and not any(one.startswith(".") for one in pieces)


@dataclass
class TemplateFolder(BaseLoader):
    path: Path
    # Named by a variant, which may be a stranger's, and not by the user.
    brought: bool
    # The bytes of each file that was read, by its path within the folder.
    used: dict[str, bytes] = field(default_factory=dict)

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Callable[[], bool] | None]:
        pieces = split_template_path(template)
        # A kit holds an included `intro.txt` as `intro.txt.j2`, so that its variant may include it too.
        renamed = split_template_path(template + _ENDINGS[0])
        if not is_template(pieces) and (self.brought or not self.file(pieces).is_file()):
            pieces = renamed if self.file(renamed).is_file() else pieces
        file = self.file(pieces)
        if self.brought:
            self._check(template, pieces, file)
        if not file.is_file():
            raise TemplateNotFound(template)
        note_input(file)
        if (name := "/".join(pieces)) not in self.used:
            note_input(file)
            with file.open("rb") as stream:
                data = stream.read(_MOST_BYTES + 1)
            if len(data) > _MOST_BYTES:
                raise Excess(Message("{name} is too large for a template", name=name))
            self.used[name] = data
        return self.used[name].decode("utf-8-sig"), str(file), None

    def file(self, pieces: Sequence[str]) -> Path:
        # Path would start afresh at a piece such as C: on Windows.
        return path_from_text(posixpath.join(self.path.as_posix(), *pieces))

    def _check(self, template: str, pieces: Sequence[str], file: Path) -> None:
        remedy = Message(
            "If you trust these templates, name their folder yourself, with --templates {folder}", folder=self.path
        )
        target, root = file.resolve(), self.path.resolve()
        if not target.is_relative_to(root):
            link = Message(
                "{file} is a link that leads out of the folder of templates that the variant brings.", file=file
            )
            raise BadInput((link + remedy).at(key=_KEY))
        if not (is_template(pieces) and is_template(target.relative_to(root).parts)):
            other = Message(
                "The templates that a variant brings can include only templates: files that end in {endings:or}, "
                "and are not hidden. {name:typed} is none.",
                endings=_ENDINGS,
                name=template,
            )
            raise BadInput((other + remedy).at(key=_KEY))

    def refusal(self, reason: Message, place: Place | None = None) -> BadInput:
        if self.brought:
            message = Message("{reason}. Mend the template, or take {key} out of the variant.", reason=reason, key=_KEY)
        else:
            message = Message("{reason}. Mend the template, or leave out --templates.", reason=reason)
        return BadInput(message.at(place or Place(str(self.path))))

    def name_in_kit(self, name: str) -> str:
        """A used file that is no template is named as one, where that is possible."""
        renamed = name + _ENDINGS[0]
        fits = is_template(renamed.split("/")) and renamed.casefold() not in map(str.casefold, self.used)
        return renamed if fits and not is_template(name.split("/")) else name

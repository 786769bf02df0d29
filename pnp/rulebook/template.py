"""Rendering a rulebook's templates, in Jinja's sandbox. Every value is escaped, so it stays text."""

import re
import traceback
from collections.abc import Mapping
from copy import deepcopy
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import BaseLoader, ChoiceLoader, FileSystemLoader, StrictUndefined, TemplateSyntaxError
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup

from pnp._notices import notify
from pnp._resources import TEMPLATES
from pnp.paper.press import Press
from pnp.rulebook.blocks import CHANGED
from pnp.rulebook.budget import Budget, Excess, weight
from pnp.rulebook.folder import TemplateFolder, is_template
from pnp.rulebook.sandbox import Sandbox
from pnp.text.language import Language, fill
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message, Place

HTML_PAGE = "rulebook.html.j2"
_SIGNS = re.compile(r"[\\`*_\[\]#|~$]|^[-+=](?!\d)|(?<=\d)[.)](?=\s|$)")
_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;"}
_LIST_START = re.compile(r"\s*\d+")
# What a user's template may spend and hold, beyond a share for what it is given. See `budget`.
_WORK, _LARGEST = 30_000_000, 1_000_000
_LONGEST_REASON = 300


def escaped(value: object) -> Markup:
    if isinstance(value, Markup):
        return value
    text = re.sub("[&<>]", lambda found: _ENTITIES[found[0]], re.sub("[\n\r\t]", " ", str(value)))
    number = _LIST_START.match(text)

    def guarded(found: re.Match[str]) -> str:
        # A full stop only starts a list after a number that stands first.
        harmless = found[0] in ".)" and not (number and number.end() == found.start())
        return found[0] if harmless else f"\\{found[0]}"

    return Markup(re.sub(f"^{CHANGED}", f"&#{ord(CHANGED)};", _SIGNS.sub(guarded, text)))


def _sentence(pattern: str, values: Mapping[str, object]) -> Markup:
    """A catalog's sentence, in which only ** is markup."""
    parts = re.split(r"(\{\w+\}|\*\*)", pattern.strip())
    safe = {name: escaped(value) for name, value in values.items()}
    return Markup("".join(fill(part, safe) if at % 2 else str(escaped(part)) for at, part in enumerate(parts)))


def _options(markdown: bool, *loaders: BaseLoader) -> dict[str, Any]:
    return {
        "loader": ChoiceLoader([*loaders, FileSystemLoader(TEMPLATES, encoding="utf-8-sig")]),
        "extensions": ["jinja2.ext.i18n", "jinja2.ext.do"],
        "undefined": StrictUndefined,
        "autoescape": True,
        "finalize": escaped if markdown else None,
        "trim_blocks": True,
        "lstrip_blocks": True,
        "keep_trailing_newline": True,
    }


# A kit renders the same template once for each language. A user's templates may change between calls.
@cache
def _bundled_environment(markdown: bool) -> SandboxedEnvironment:
    return SandboxedEnvironment(**_options(markdown))


def _helpers(language: Language) -> dict[str, object]:
    def gettext(sentence: str, /, **values: object) -> Markup:
        return _sentence(language.pattern(sentence), values)

    def ngettext(singular: str, plural: str, count: int, /, **values: object) -> Markup:
        return _sentence(language.plural_pattern(singular, plural, count), {"count": count, **values})

    gap = Markup(language.sentence_gap)
    return {
        "gettext": gettext,
        "ngettext": ngettext,
        "signed": lambda number: language.signed(number),
        "left_to_right": lambda text: language.left_to_right(text),
        "listed": lambda items, either=False: language.join(items, either),
        "sentences": lambda *texts: gap.join(escaped(text) for text in texts if text),
        "mark": Markup(CHANGED),
    }


def render(name: str, press: Press, context: Mapping[str, object], own: TemplateFolder | None) -> str:
    markdown, helpers = name.endswith(".md.j2"), _helpers(press.language)
    if own is None:
        return _bundled_environment(markdown).get_template(name).render({**helpers, **context})
    _announce(own, name, markdown)
    given = weight(context)
    sandbox = Sandbox(Budget(_WORK + 20 * given, _LARGEST + 2 * given), **_options(markdown, own))
    try:
        # A template can change a list that it is given, and the next language must not see that.
        text = sandbox.get_template(name).render({**sandbox.functions(helpers), **deepcopy(context)})
        # Half a character, which a template can spell, cannot be written to a file.
        text.encode()
    except BadInput:
        raise
    except Exception as error:
        # A user's template can raise anything.
        raise own.refusal(_reason(error), _where(error) or Place(str(own.path / name))) from None
    return text


def _announce(own: TemplateFolder, name: str, markdown: bool) -> None:
    folder = own.path
    if not folder.is_dir():
        raise BadInput(Message("There is no folder of templates {folder}. Check its name.", folder=folder))
    if markdown and not any((folder / one).is_file() for one in (name, "rulebook.md.j2", HTML_PAGE)):
        notify(
            Message(
                "{folder} holds no {name}, so the bundled template is used. To start your own, copy {bundled}.",
                folder=folder,
                name=name,
                bundled=TEMPLATES / name,
            )
        )
    elif own.brought and markdown:
        notify(
            Message(
                "This variant brings its own templates, from {folder}, so its rulebook may not say what was tested.",
                folder=folder,
            ).at(key="print.templates")
        )


def _reason(error: Exception) -> Message:
    if isinstance(error, Excess):
        return error.message
    return Message("{words}", words=str(error)[:_LONGEST_REASON] or type(error).__name__)


def _where(error: Exception) -> Place | None:
    if isinstance(error, TemplateSyntaxError):
        return Place(str(error.filename), error.lineno)
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if is_template([Path(frame.filename).name])]
    return Place(frames[-1].filename, frames[-1].lineno) if frames else None

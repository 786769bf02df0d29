"""Rendering a rulebook's templates, in Jinja's sandbox. Every value is escaped, so it stays text."""

import re
import traceback
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import FileSystemLoader, StrictUndefined, TemplateSyntaxError
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup

from pnp._notices import notify
from pnp._resources import TEMPLATES
from pnp.paper.press import Press
from pnp.rulebook.blocks import CHANGED
from pnp.text.language import Language, fill
from pnp_engine.errors import BadInput

HTML_PAGE = "rulebook.html.j2"
_SIGNS = re.compile(r"[\\`*_\[\]#|~$]|^[-+=](?!\d)|(?<=\d)[.)](?=\s|$)")
_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;"}
_LIST_START = re.compile(r"\s*\d+")
_LONGEST_REPEAT = 100_000


def escaped(value: object) -> Markup:
    if isinstance(value, Markup):
        return value
    text = re.sub("[&<>]", lambda found: _ENTITIES[found[0]], re.sub("[\n\r\t]", " ", str(value)))

    def guarded(found: re.Match[str]) -> str:
        # A full stop only starts a list after a number that stands first.
        harmless = found[0] in ".)" and not _LIST_START.fullmatch(text, 0, found.start())
        return found[0] if harmless else f"\\{found[0]}"

    return Markup(re.sub(f"^{CHANGED}", f"&#{ord(CHANGED)};", _SIGNS.sub(guarded, text)))


def _sentence(pattern: str, values: Mapping[str, object]) -> Markup:
    """A catalog's sentence, in which only ** is markup."""
    parts = re.split(r"(\{\w+\}|\*\*)", pattern.strip())
    safe = {name: escaped(value) for name, value in values.items()}
    return Markup("".join(fill(part, safe) if at % 2 else str(escaped(part)) for at, part in enumerate(parts)))


class _Sandbox(SandboxedEnvironment):
    intercepted_binops = frozenset({"*", "**"})

    def call_binop(self, context: Any, operator: str, left: Any, right: Any) -> Any:
        if operator == "**" or any(isinstance(side, int) and abs(side) > _LONGEST_REPEAT for side in (left, right)):
            raise OverflowError("that number is too large for a rulebook")
        return super().call_binop(context, operator, left, right)


def _environment(markdown: bool, *folders: Path) -> SandboxedEnvironment:
    return _Sandbox(
        loader=FileSystemLoader([*folders, TEMPLATES], encoding="utf-8-sig"),
        extensions=["jinja2.ext.i18n", "jinja2.ext.do"],
        undefined=StrictUndefined,
        autoescape=True,
        finalize=escaped if markdown else None,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )


# A kit renders the same template once for each language. A user's templates may change between calls.
_bundled_environment = cache(_environment)


def _helpers(language: Language) -> dict[str, object]:
    def gettext(sentence: str, /, **values: object) -> Markup:
        return _sentence(language.pattern(sentence), values)

    def ngettext(singular: str, plural: str, count: int, /, **values: object) -> Markup:
        return _sentence(language.plural_pattern(singular, plural, count), {"count": count, **values})

    # Chinese and Japanese put no space between sentences.
    gap = Markup("" if language.code.partition("-")[0] in ("zh", "ja") else " ")
    return {
        "gettext": gettext,
        "ngettext": ngettext,
        "signed": lambda number: language.signed(number),
        "left_to_right": lambda text: language.left_to_right(text),
        "listed": lambda items, either=False: language.join(items, either),
        "sentences": lambda *texts: gap.join(escaped(text) for text in texts if text),
        "mark": Markup(CHANGED),
    }


def render(name: str, press: Press, context: Mapping[str, object]) -> str:
    own, markdown = press.settings.templates, name.endswith(".md.j2")
    if own and not own.is_dir():
        raise BadInput(f"There is no folder of templates {own}. Check its name.")
    if own and markdown and not any((own / one).is_file() for one in (name, "rulebook.md.j2", HTML_PAGE)):
        notify(f"{own} holds no {name}, so the bundled template is used. To start your own, copy {TEMPLATES / name}.")
    try:
        environment = _environment(markdown, own) if own else _bundled_environment(markdown)
        return environment.get_template(name).render({**_helpers(press.language), **context})
    except BadInput:
        raise
    except Exception as error:
        # A user's template can raise anything.
        if not own:
            raise
        raise BadInput(
            f"{_where(error) or own / name}: {error}. Mend the template, or leave out --templates."
        ) from None


def _where(error: Exception) -> str | None:
    if isinstance(error, TemplateSyntaxError):
        return f"{error.filename}, line {error.lineno}"
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename.endswith(".j2")]
    return f"{frames[-1].filename}, line {frames[-1].lineno}" if frames else None

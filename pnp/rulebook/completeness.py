"""Making sure that a user's template, which may be older than a variant's rules, left none of them out."""

from collections.abc import Iterator, Mapping
from typing import Any

from pnp._resources import TEMPLATES
from pnp.rulebook.folder import TemplateFolder
from pnp.rulebook.template import escaped
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message
from pnp_engine.core.options import Rules


class Completeness:
    """For one rendering.

    A house rule or a special card is there if its sentences are. A template words an option as it likes, so it must
    say itself that it explains those of a newer format.
    """

    def __init__(self, rules: Rules, house: Any) -> None:
        self._rules = rules
        self._parts: list[Mapping[str, Any]] = [*house["rules"], *house["cards"]]
        self._format = 1

    def explains_format(self, number: int) -> None:
        self._format = max(self._format, number)

    def check(self, markdown: str, templates: TemplateFolder, name: str) -> None:
        """`name` is the game's template."""
        parts, options = list(self._missing_parts(markdown)), list(self._newer_options())
        if not parts and not options:
            return
        reason = Message("these templates cannot show {keys:and}, and the rulebook needs that", keys=[*parts, *options])
        (refusal,) = templates.refusal(reason).messages
        refusal += Message("The bundled {file} can, so start from a new copy of it.", file=TEMPLATES / name)
        if options:
            declaration = f"{{% do explains_format({self._rules.format}) %}}"
            refusal += Message("A template that does explain these options says so with {line}.", line=declaration)
        raise BadInput(refusal)

    def _missing_parts(self, markdown: str) -> Iterator[str]:
        written = _comparable(markdown)
        for part in self._parts:
            if not all(_comparable(escaped(text)) in written for text in part["sentences"]):
                yield part["key"]

    def _newer_options(self) -> Iterator[str]:
        rules = self._rules
        return (option.key for option in rules.options if option.format_for(rules[option.key]) > self._format)


def _comparable(markdown: str) -> str:
    return markdown.replace("\\", "").casefold()

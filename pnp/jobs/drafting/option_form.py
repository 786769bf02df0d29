"""A game's options as the fields of a form."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pnp.games import edition
from pnp.jobs.drafting import rows
from pnp.jobs.drafting.naming import value_words
from pnp.text.patterns import declared
from pnp.variant.draft import Outline
from pnp.variant.keys import fold
from pnp_engine.core.messages import Message
from pnp_engine.core.options import Kind, Option


class OptionField(NamedTuple):
    option: Option
    help: Message | None
    # As typed, if it is refused.
    value: object
    # The inherited value in words, if this one differs.
    was: Message | None
    # Why it does nothing under these rules.
    idle: Message | None
    choices: Sequence[tuple[str, Message]]
    # For a list with a box for each entry: its label and its value.
    entries: Sequence[tuple[str | Message, object]]

    @property
    def text(self) -> str:
        if not isinstance(self.value, list | tuple):
            return str(self.value)
        return ("\n" if self.option.kind is Kind.TEXTS else ", ").join(map(str, self.value))


class Section(NamedTuple):
    # Its first table.
    name: str
    title: Message
    fields: list[OptionField]


def sections(outline: Outline, seats: int, names: Mapping[str, str | Message]) -> list[Section]:
    """A table that the game gives no heading comes last, under its own name."""
    words, found = edition(outline.game).FORM, dict[str, Section]()
    idle = words.idle(outline.options)
    for table in dict.fromkeys([*words.sections, *(option.key.partition(".")[0] for option in outline.game.options)]):
        title = words.sections.get(table) or declared(table.capitalize())
        found.setdefault(title.pattern, Section(table, title, [])).fields.extend(
            _field(outline, option, idle.get(option.key), seats, names)
            for option in outline.game.options
            if option.key.startswith(f"{table}.")
        )
    return list(found.values())


def _field(
    outline: Outline, option: Option, idle: Message | None, seats: int, names: Mapping[str, str | Message]
) -> OptionField:
    game, key, words = outline.game, option.key, edition(outline.game).FORM
    inherited = outline.inherited[key]
    value = outline.own.options.get(key, outline.typed.get(fold(key), inherited))
    listed = rows.listed(value)
    labels = [names[word] for word in words.entries.get(key, ())]
    if option.handicap:
        count = min(max(seats, len(listed)), option.longest)
        labels = [Message("Player {number}", number=seat + 1) for seat in range(count)]
    return OptionField(
        option,
        words.helps[key] if key in words.helps else declared(option.help),
        value,
        None if value == inherited else value_words(game, option, inherited),
        idle,
        [(word, value_words(game, option, word)) for word in option.choices],
        list(zip(labels, [*listed, *[0] * len(labels)], strict=False)),
    )

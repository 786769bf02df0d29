"""A remedy's changes in the words of the form."""

from dataclasses import replace
from typing import NamedTuple

from pnp.games import edition
from pnp.jobs.drafting.naming import value_words
from pnp.text.language import Language
from pnp.text.patterns import declared
from pnp.variant.model import Variant
from pnp_engine.core.house.parts import SpecialCard
from pnp_engine.core.house.reading import part_of
from pnp_engine.core.messages import Message
from pnp_engine.judge.verdict import Remedy


class RemedyLine(NamedTuple):
    label: str | Message
    # What it would be.
    sentences: tuple[str | Message, ...]


def remedy_lines(variant: Variant, remedy: Remedy, language: Language) -> list[RemedyLine]:
    game, mended = variant.game, replace(variant, rules=variant.rules.replace(remedy.changes))
    lines = []
    for option in (option for option in game.options if option.key in remedy.changes):
        new_value, old_value = (value_words(game, option, one.rules[option.key]) for one in (mended, variant))
        # Translators: the new value of an option, and the one that it has now.
        change = Message("{new} (now: {old})", new=new_value, old=old_value)
        lines.append(RemedyLine(declared(option.label), (change,)))
    touched, after = set(map(part_of, remedy.changes)), {part.key: part for part in mended.rules.house.parts}
    for part in (part for part in variant.rules.house.parts if part.key in touched):
        sentences: tuple[str | Message, ...] = (Message("Off", sense="a switch"),)
        if new := after.get(part.key):
            sentences = edition(game).tell(mended, new, language).sentences
        if isinstance(new, SpecialCard) and f"{part.key}.copies" in remedy.changes:
            sentences = (*sentences, Message("{count} card", "{count} cards", count=new.copies))
        lines.append(RemedyLine(variant.title_of(part, language.code), sentences))
    return lines

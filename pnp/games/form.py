"""How a game's options read in a form. Whatever a game leaves out here still appears, in its declared words."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from pnp.text.language import Language
from pnp.variant.model import Variant
from pnp_engine.core.messages import Message
from pnp_engine.core.options import Rules


class FaceKind(NamedTuple):
    """What one key of [theme] colours."""

    name: str
    colour: str


class AttackField(NamedTuple):
    """One of the vocabulary's `attack_keys`."""

    label: Message
    help: Message
    # What a new attack starts with.
    start: int | tuple[int, ...]


@dataclass(frozen=True)
class FormWords:
    # By table, in the rulebook's order and under its headings. Tables with one heading are shown together.
    sections: Mapping[str, Message]
    # By an option's key, and then by keyword.
    choices: Mapping[str, Mapping[str, Message]]
    # In place of declared ones that speak of TOML. None where the label and the choices say it all.
    helps: Mapping[str, Message | None]
    # Why options do nothing under these rules, by key.
    idle: Callable[[Rules], Mapping[str, Message]]
    # By key of [theme], all but the back's name. Special cards have theirs in their own tables.
    faces: Callable[[Variant, Language], Mapping[str, FaceKind]]
    # What the keywords of conditions and steps are called. Under a verb stands its step without an ending.
    names: Callable[[Variant, Language], Mapping[str, str | Message]]
    # For lists with one entry for each of some keywords.
    entries: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    attack_fields: Mapping[str, AttackField] = field(default_factory=dict)
    # The keys that a new rule starts with, where the vocabulary's first words would make a poor one.
    new_rule: Mapping[str, object] = field(default_factory=dict)

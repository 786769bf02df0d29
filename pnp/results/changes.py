"""A variant's changes as people read them. A house rule or a card is one change, however many keys it has."""

from typing import NamedTuple

from pnp_engine.core.house.reading import is_house_key
from pnp_engine.core.messages import Message, spell
from pnp_engine.core.options import Rules, Value


class RuleChange(NamedTuple):
    """What the rulebook says is different."""

    # The options, rules and cards behind it.
    parts: tuple[str, ...]
    # Empty if players need not know, as with an assumption about melting.
    text: str

    def told(self, rules: Rules) -> Message:
        """With the keys that a person would type to change it again."""
        keys = [part_setting(rules, part) for part in self.parts]
        if self.text and keys:
            return Message("{lead} ({notes:list})", lead=self.text, notes=keys)
        return Message("{words:list}", words=keys or [self.text])


def part_keys(rules: Rules, part: str) -> dict[str, Value]:
    """What stands under [rule.NAME] or [card.NAME]."""
    keys = {key.removeprefix(f"{part}."): value for key, value in rules.parts()[part].items()}
    steps = keys.get("do")
    return keys | {"do": steps[0]} if isinstance(steps, tuple) and len(steps) == 1 else keys


def part_value(rules: Rules, part: str) -> str:
    """An option's value, or a rule or a card as a table, as a person would type it in TOML."""
    if not is_house_key(part):
        return spell(rules[part])
    return "{ " + ", ".join(f"{key} = {spell(value)}" for key, value in part_keys(rules, part).items()) + " }"


def part_setting(rules: Rules, part: str) -> str:
    """An option with its value. A rule or a card has too many keys for that, and is only named."""
    return part if is_house_key(part) else f"{part} = {part_value(rules, part)}"


def changes_told(rules: Rules) -> Message | None:
    """None for the standard rules."""
    texts = {rule.key for rule in rules.house.rules if not rule.steps}
    told = [
        Message("{part} (only a text)", part=part) if part in texts else f"{part} = {part_value(rules, part)}"
        for part in rules.parts()
    ]
    return Message("{changes:list}", changes=told) if told else None

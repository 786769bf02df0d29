"""A variant's changes as people read them. A house rule or a card is one change, however many keys it has."""

from pnp_engine.core.house.reading import is_house_key
from pnp_engine.core.messages import spell
from pnp_engine.core.options import Rules, Value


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


def changes_line(rules: Rules) -> str:
    """Empty for the standard rules."""
    texts = {rule.key for rule in rules.house.rules if not rule.steps}
    return ", ".join(
        f"{part} (only a text)" if part in texts else f"{part} = {part_value(rules, part)}" for part in rules.parts()
    )

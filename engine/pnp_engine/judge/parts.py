"""A variant's changes as parts that can be taken away one at a time: an option, a rule.NAME or a card.NAME."""

from pnp_engine.core.errors import BadInput
from pnp_engine.core.house.reading import part_of
from pnp_engine.core.options import Rules


def played_parts(rules: Rules) -> list[str]:
    """A rule without steps is only a text, which no engine plays."""
    texts = {rule.key for rule in rules.house.rules if not rule.steps}
    return [part for part in rules.parts() if part not in texts]


def without(rules: Rules, *parts: str) -> Rules:
    """Also without the rules and cards that name one of these, and so cannot stay."""
    try:
        return rules.undo(*parts)
    except BadInput as error:
        if not (dependants := {part_of(message.key) for message in error.messages if message.key} - set(parts)):
            raise
        return without(rules, *parts, *dependants)


def alone(rules: Rules, part: str, baseline: Rules) -> Rules | None:
    """The baseline with this one change, unless it names another."""
    try:
        return baseline.replace(rules.parts()[part])
    except BadInput:
        return None


def unasked(rules: Rules, part: str) -> Rules:
    """With its steps carried out without `may`, since to be asked is no effect."""
    key = f"{part}.do"
    return rules.replace({key: [step.removeprefix("may ") for step in rules.texts(key)]}) if key in rules else rules


def disarmed(rules: Rules, part: str) -> Rules:
    """Without its effect. A card with steps stays in the pack as a blank, since another pack is another deal."""
    if part.startswith("card.") and f"{part}.do" in rules:
        return Rules(rules.options, {key: rules[key] for key in rules if key != f"{part}.do"}, rules.vocabulary)
    return without(rules, part)

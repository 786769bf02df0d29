"""A variant's keys and changes in plain words, for someone who has never seen its file."""

from collections.abc import Mapping

from pnp.jobs.drafting.naming import value_words
from pnp.text.patterns import declared
from pnp.variant.model import Variant
from pnp_engine.core.house.reading import is_house_key, part_of
from pnp_engine.core.messages import Message
from pnp_engine.core.options import Kind, Value


def option_labels(variant: Variant, language: str) -> dict[str, Message]:
    """By an option's key, by rule.NAME and card.NAME, and by card.NAME.copies."""
    labels = {option.key: declared(option.label) for option in variant.game.options}
    for part in variant.rules.house.parts:
        labels[part.key] = Message("{name}", name=variant.title_of(part, language))
    for card in variant.rules.house.cards:
        labels[f"{card.key}.copies"] = Message("Copies of {card}", card=labels[card.key])
    return labels


def told_value(variant: Variant, key: str, value: Value) -> Message:
    if option := next((option for option in variant.game.options if option.key == key), None):
        return value_words(variant.game, option, value)
    return Message("{words:list}", words=value if isinstance(value, tuple) else [value])


def told_changes(variant: Variant, changes: Mapping[str, Value], language: str) -> list[Message]:
    """One line for each, with the variant's own value if it has another."""
    labels = option_labels(variant, language)
    # Such as a track's spaces, which would say nothing to a reader.
    in_notation = {option.key for option in variant.game.options if option.kind is Kind.TEXTS}

    def told(key: str, value: Value) -> Message:
        # A rule that is off is no longer among the variant's.
        label = labels.get(key) or labels.get(part_of(key)) or key.split(".")[1].replace("-", " ").capitalize()
        if is_house_key(key) and key.endswith(".off") and value:
            return Message("Without {name}", name=label)
        if key in in_notation:
            return labels[key]
        now, own = told_value(variant, key, value), variant.rules.get(key, value)
        if own == value:
            return Message("{lead}: {sentence}", lead=label, sentence=now)
        # Translators: an option's name, its new value and its old one.
        return Message("{label}: {value} (was {old})", label=label, value=now, old=told_value(variant, key, own))

    return [told(*change) for change in changes.items()]


def told_variant(variant: Variant, language: str) -> list[Message]:
    """How it differs from the standard game. A house rule or a card goes by its title."""
    options = {key: value for key, value in variant.changes.items() if not is_house_key(key)}
    labels = option_labels(variant, language)
    return [*told_changes(variant, options, language), *(labels[part.key] for part in variant.rules.house.parts)]

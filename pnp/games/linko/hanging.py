"""Which house rules hang on which of Linko's cards."""

from pnp_engine.core.house.parts import Condition, HouseRule, Span
from pnp_engine.core.options import Rules
from pnp_engine.games.linko.rules import Card, copies
from pnp_engine.games.linko.vocabulary import JOKER_NAME


def hanging_rules(rules: Rules) -> dict[Card, list[HouseRule]]:
    """By value, or JOKER_NAME. A rule for most of the values hangs on none of them."""
    values = list(copies(rules))
    found: dict[Card, list[HouseRule]] = {}
    for rule in rules.house.rules:
        named = (card for condition in rule.conditions for card in _named(condition, values))
        for card in dict.fromkeys(named):
            found.setdefault(card, []).append(rule)
    return found


def _named(condition: Condition, values: list[int]) -> list[Card]:
    spans = [span for span in condition.values if isinstance(span, Span)]
    if condition.word == "jokers":
        return [JOKER_NAME] if all(span.low for span in spans) else []
    if condition.word != "value":
        return []
    covered = [value for value in values if any(low <= value <= (high or value) for low, high in spans)]
    few = covered if len(covered) <= max(len(values) / 2, 1) else []
    return [*few, *[JOKER_NAME] * (JOKER_NAME in condition.values)]

"""Linko's special cards in place of a value, for poker decks that have no cards to spare."""

from pnp.games.linko.hanging import hanging_rules
from pnp.games.linko.poker_mapping import poker_mapping
from pnp.poker.mapping import PokerMapping, Replacement
from pnp.poker.names import SUITS
from pnp_engine.core.options import Rules, Value
from pnp_engine.games.linko.rules import copies, special_copies
from pnp_engine.games.linko.vocabulary import JOKER_NAME


def replacement(rules: Rules, mapping: PokerMapping) -> Replacement | None:
    """One value goes, or two if one is too little for a card of each kind. None if that is not needed, or no help."""
    specials = special_copies(rules)
    if not specials or set(mapping.missing) <= {JOKER_NAME}:
        return None
    plain = poker_mapping(rules.replace({f"card.{name}.copies": 0 for name in specials}), mapping.decks, mapping.jokers)
    if set(plain.missing) - {JOKER_NAME}:
        return None
    jokers = len(plain.cards.get(JOKER_NAME, ()))
    spare = _spare_values(rules)
    for count in range(1, min(len(spare), len(copies(rules)) - 1, 2) + 1):
        if found := _in_place_of(sorted(spare[:count]), rules, jokers, mapping):
            return found
    return None


def _spare_values(rules: Rules) -> list[int]:
    """Those on which no rule hangs. The highest and the lowest come first, since they leave no gap in a run."""
    held, needed = copies(rules), set(hanging_rules(rules))
    if rules["snatch.ones_beat_top"]:
        needed |= {1, rules.number("deck.values")}
    return sorted(set(held) - needed, key=lambda value: (min(held) < value < max(held), -value))


def _in_place_of(values: list[int], rules: Rules, jokers: int, mapping: PokerMapping) -> Replacement | None:
    """The most numerous kind loses a copy for as long as the decks are short. None if a kind would lose its last."""
    held = copies(rules)
    left = tuple(0 if value in values else held.get(value, 0) for value in range(1, rules.number("deck.values") + 1))
    wanted: dict[str, Value] = {"deck.copies": left, "deck.jokers": jokers}
    room = len(SUITS) * mapping.decks * len(values) + len(mapping.unused)
    counts = {f"card.{name}.copies": min(count, room) for name, count in special_copies(rules).items()}
    while all(counts.values()):
        found = poker_mapping(rules.replace(wanted | counts), mapping.decks, mapping.jokers)
        if not found.missing:
            before = {**rules, **{f"card.{name}.copies": count for name, count in special_copies(rules).items()}}
            changes = {key: value for key, value in (wanted | counts).items() if value != before[key]}
            return Replacement(tuple(values), changes, found)
        counts[max(counts, key=counts.__getitem__)] -= 1
    return None

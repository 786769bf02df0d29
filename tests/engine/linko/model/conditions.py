"""Whether a rule fires."""

from dataclasses import dataclass

from .cards import JOKER, is_run, value_of


@dataclass
class Scene:
    """An event as its player sees it."""

    seat: int
    cards: list | None = None  # Your set.
    rival: int | None = None
    rival_cards: list | None = None
    blocked: bool = False


def matches(wanted, found):
    """`wanted` is 7, "2-4", "5+", "X" or a list of these."""
    if isinstance(wanted, list):
        return any(matches(one, found) for one in wanted)
    if JOKER in (wanted, found):
        return wanted == found
    text = str(wanted)
    if text.endswith("+"):
        return found >= int(text[:-1])
    low, _, high = text.partition("-")
    return int(low) <= found <= int(high or low)


def _measure(table, what, seat):
    return {
        "hand": len(table.hands[seat]),
        "stack": sum(map(len, table.stacks[seat])) + len(table.banked[seat]),
        "snatches": table.snatches_by[seat],
        "set": max(map(len, table.stacks[seat]), default=0),
        "seat": seat + 1,
        "round": table.rounds[seat],
    }[what]


def _holds(table, key, wanted, seat, cards, shift):
    if key == "value":
        return not is_run(cards) and matches(wanted, value_of(cards))
    if key == "size":
        return matches(wanted, len(cards))
    if key == "jokers":
        return matches(wanted, cards.count(JOKER))
    if key == "run":
        return is_run(cards) == wanted
    if key in ("most", "fewest"):
        mine = _measure(table, wanted, seat)
        others = [_measure(table, wanted, other) for other in range(table.players) if other != seat]
        return mine > max(others) if key == "most" else mine < min(others)
    return matches(wanted, _measure(table, key, seat) + shift.get(key, 0))


def all_hold(table, rule, scene, **shift):
    """`shift` is added to `hand` and `stack`, to read them as they would be after a play."""
    return all(
        _holds(table, key.removeprefix("rival."), wanted, scene.rival, scene.rival_cards, {})
        if key.startswith("rival.")
        else _holds(table, key, wanted, scene.seat, scene.cards, shift)
        for key, wanted in rule.conditions.items()
    )


def use_of(rule, seat):
    """What is noted down when a rule with `once` is used up."""
    return rule.name, seat if rule.once == "player" else "anyone"


def holding(table, event, scene, used):
    """The rules that fire, in their order."""
    return [
        rule
        for rule in table.house_rules
        if rule.when == event
        and not rule.forbids
        and not (rule.once and use_of(rule, scene.seat) in used)
        and all_hold(table, rule, scene)
    ]

"""What a player may do on their turn, and which set beats which."""

from collections import Counter

from .cards import JOKER, distinct, is_number, is_run, is_special, value_of
from .conditions import Scene, all_hold, holding


def sets(table, seat):
    """The sets that the hand holds, before any rule forbids one."""
    rules, hand = table.rules, table.hands[seat]
    held, jokers = Counter(filter(is_number, hand)), hand.count(JOKER)
    found = [
        [value] * numbers + [JOKER] * wild
        for value in sorted(held)
        for numbers in range(1, held[value] + 1)
        for wild in range(jokers + 1)
    ]
    if rules["turn.jokers_alone"] or not held:
        found += [[JOKER] * wild for wild in range(1, jokers + 1)]
    if rules["turn.runs"]:
        spans = [list(range(low, high + 1)) for low in sorted(held) for high in sorted(held)]
        found += [span for span in spans if len(span) >= rules["turn.runs"] and all(value in held for value in span)]
    return [cards for cards in found if not 0 < rules["turn.max_set"] < len(cards)]


def _forbidden(table, seat, cards, with_card):
    after = {"hand": -len(cards) - with_card, "stack": len(cards)}
    return any(rule.forbids and all_hold(table, rule, Scene(seat, cards), **after) for rule in table.house_rules)


def options(table, seat):
    """Every distinct way to take the turn."""
    hand = table.hands[seat]
    specials = {name: table.special_cards[name].when for name in distinct(filter(is_special, hand))}
    found = []
    for cards in sets(table, seat):
        if _forbidden(table, seat, cards, with_card=False):
            table.note("step forbid")
        else:
            found.append({"play": cards})
        if "play" in specials.values() and not _forbidden(table, seat, cards, with_card=True):
            table.note("set allowed only with a card", {"play": cards} not in found[-1:])
            found += [{"play": cards, "card": name} for name, when in specials.items() if when == "play"]
    only_specials = all(map(is_special, hand))
    found += [{"play": [], "card": name} for name, when in specials.items() if when == "instead" or only_specials]
    found += [{"instead": rule.name} for rule in holding(table, "instead", Scene(seat), table.used)]
    if table.rules["turn.may_pass"] or not found:
        table.note("forced pass", not table.rules["turn.may_pass"])
        found.append({"play": []})
    return [{"seat": seat, **option} for option in found]


def beats(table, mine, theirs):
    rules = table.rules
    if len(mine) < len(theirs) or (len(mine) > len(theirs) and rules["snatch.count"] == "same"):
        return False
    if is_run(mine) != is_run(theirs):
        return False
    attack, defence = value_of(mine), value_of(theirs)
    if rules["snatch.ones_beat_top"] and attack == 1 and defence in (JOKER, rules["deck.values"]):
        return True
    if attack == defence:
        return rules["snatch.value"] == "higher-or-equal"
    if JOKER in (attack, defence):
        return attack == JOKER
    lower_wins = (rules["snatch.value"] == "lower") != table.inverted
    return attack < defence if lower_wins else attack > defence

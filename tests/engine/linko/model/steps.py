"""Carries out the steps of rules and cards."""

from .cards import JOKER, distinct
from .conditions import use_of
from .table import GameOver


def points(step, cards):
    """What a `score` step gives. Without a set there is nothing to count."""
    cards = cards or []
    return step.count * {None: 1, "card": len(cards), "joker": cards.count(JOKER)}[step.per]


def carry_out(table, steps, scene, rule=None, going_out=False):
    for step in steps:
        if going_out and step.verb not in ("score", "protect"):
            table.note("going out leaves out a step")
            continue
        if step.may and not (yield from table.ask(scene.seat, "may", [True, False])):
            table.note("may declined")
            table.note("declining keeps a once", rule and rule.once and use_of(rule, scene.seat) not in table.used)
            continue
        if rule and rule.once:
            table.used.add(use_of(rule, scene.seat))
        table.note(f"step {step.verb}")
        table.note(f"who {step.who}")
        table.note(f"per {step.per}", step.per)
        table.note(f"from {step.source}", step.source)
        table.note("may accepted", step.may)
        table.note(f"{step.verb} while going out", going_out)
        table.note("step after a block", scene.blocked)
        table.note(f"{step.verb} in the last turns", table.first_out is not None and step.verb in _ORDER_OF_PLAY)
        for seat in (yield from _seats(table, step.who, scene)):
            # Only the steps that can stop for an entry are generators.
            yield from _VERBS[step.verb](table, step, scene, seat) or ()


def _seats(table, who, scene):
    you = scene.seat
    if who == "anyone":
        return [(yield from table.ask(you, "choose", sorted(table.opponents(you))))]
    return {
        "you": [you],
        "next": [table.next(you)],
        "rival": [scene.rival],
        "others": table.opponents(you),
        "all": table.round_from(you),
    }[who]


def _spare_cards(table, step, seat):
    """How many cards the step takes out of a hand: only playing empties one."""
    count = max(0, min(step.count, len(table.hands[seat]) - 1))
    table.note(f"{step.verb} stops at the last card", count < step.count)
    return count


def pick(table, seat, question):
    """The player chooses a card, and takes it out of their hand."""
    card = yield from table.ask(seat, question, distinct(table.hands[seat]))
    table.hands[seat].remove(card)
    return card


# Each step, for one `seat` that its WHO or WHOM names.


def _draw(table, step, scene, seat):
    yield from table.draw(seat, step.count, only=step.source)


def _discard(table, step, scene, seat):
    for _ in range(_spare_cards(table, step, seat)):
        card = yield from pick(table, seat, "discard")
        yield from table.discard([card])


def _score(table, step, scene, seat):
    table.note("count without a set", step.per and not scene.cards)
    table.points[seat] += points(step, scene.cards)


def _skip(table, step, scene, seat):
    table.note("two skips waiting", seat in table.skips)
    table.skips.add(seat)


def _drop(table, step, scene, seat):
    if table.top_is_protected(seat):
        table.note("drop meets protection")
    elif table.stacks[seat]:
        table.note("set dropped")
        yield from table.discard(table.stacks[seat].pop())


def _give(table, step, scene, seat):
    for _ in range(_spare_cards(table, step, scene.seat)):
        card = yield from pick(table, scene.seat, "give")
        table.hands[seat].append(card)


def _take(table, step, scene, seat):
    for _ in range(_spare_cards(table, step, seat)):
        table.taken_from = seat
        entry = yield []
        table.taken_from = None
        table.hands[seat].remove(entry["taken"])
        table.hands[scene.seat].append(entry["taken"])


def _swap(table, step, scene, seat):
    hands, you = table.hands, scene.seat
    if hands[you] and hands[seat]:
        hands[you], hands[seat] = hands[seat], hands[you]
    else:
        table.note("swap meets an empty hand")


def _rotate(table, step, scene, seat):
    if all(table.hands):
        table.note("rotate anticlockwise", table.direction < 0 and table.players > 2)
        for giver, hand in enumerate(list(table.hands)):
            table.hands[table.next(giver)] = hand
    else:
        table.note("rotate meets an empty hand")


def _exchange(table, step, scene, seat):
    if not table.hands[seat] or not table.row:
        table.note("exchange with no row" if table.hands[seat] else "exchange with no hand")
        return
    table.note("exchange of the last card", len(table.hands[seat]) == 1)
    card = yield from pick(table, seat, "give")
    table.aside[seat] = [card]
    place = yield from table.ask(seat, "draw", table.places())
    table.note("exchange for a pair", len(place) == 2)
    table.hands[seat] += place
    table.row[table.row.index(place)] = [card]
    table.aside[seat] = []


def _again(table, step, scene, seat):
    table.note("two agains in a turn", table.again)
    table.again = True


def _reverse(table, step, scene, seat):
    table.direction = -table.direction


def _invert(table, step, scene, seat):
    table.inverted = not table.inverted


def _refresh(table, step, scene, seat):
    cards, table.row = [card for place in table.row for card in place], []
    yield from table.discard(cards)
    yield from table.refill_row()
    table.note("refresh empties the supply", not table.deck and not table.row)
    table.stop_if_supply_is_empty()


def _protect(table, step, scene, seat):
    # No step can take your own top set away, so it is still the one that you laid.
    if scene.cards:
        table.protected[seat].add(len(table.stacks[seat]))
    else:
        table.note("protect without a set")


def _block(table, step, scene, seat):
    scene.blocked = True


def _end(table, step, scene, seat):
    table.note("rule ends the game before a player is out", table.first_out is None and not all(table.hands))
    raise GameOver("rule")


_ORDER_OF_PLAY = ("skip", "again", "reverse")
_VERBS = {
    "draw": _draw,
    "discard": _discard,
    "score": _score,
    "skip": _skip,
    "drop": _drop,
    "give": _give,
    "take": _take,
    "swap": _swap,
    "rotate": _rotate,
    "exchange": _exchange,
    "again": _again,
    "reverse": _reverse,
    "invert": _invert,
    "refresh": _refresh,
    "protect": _protect,
    "block": _block,
    "end": _end,
}

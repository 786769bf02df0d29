"""The notation of the table positions in `house_positions`, and how one is played out on any implementation.

Cards are written as in "5 5 X thief". `|` parts the seats, and a comma the sets of a stack or the places of the row.
A decision is "SEAT QUESTION ANSWER", as in "0 play 5 5 + thief", "0 play + bomb", "0 play pass" or "1 draw deck".
Chance is "taken 7" or "shuffle 4", and no position leaves it more than one outcome.
"""

import json
from collections import Counter
from dataclasses import dataclass

from tests.engine.linko.model import rising, rule_order


def card(word):
    return int(word) if word.isdigit() else word


def cards(text):
    return [card(word) for word in text.split()]


def piles(text):
    return [cards(part) for part in text.split(",") if part.strip()]


def entry(text):
    """A record's entry."""
    first, _, rest = text.strip().partition(" ")
    if first in ("taken", "shuffle"):
        return {first: card(rest) if first == "taken" else cards(rest)}
    question, _, answer = rest.partition(" ")
    answer, move = answer.strip(), {"seat": int(first)}
    if question == "play" and answer.startswith("instead "):
        return move | {"instead": answer.removeprefix("instead ")}
    if question == "play":
        laid, _, special = answer.removeprefix("pass").partition("+")
        return move | {"play": cards(laid)} | ({"card": special.strip()} if special else {})
    if question == "draw" and answer not in ("deck", "none"):
        return move | {"draw": cards(answer)}
    return move | {question: {"yes": True, "no": False}.get(answer, card(answer))}


def rule(do, name="r", **keys):
    """The keys of one rule. `rival.value` is written `rival_value`."""
    return {f"rule.{name}.{key.replace('_', '.')}": value for key, value in (keys | {"do": do}).items()}


def special(name, do, **keys):
    return {f"card.{name}.{key}": value for key, value in (keys | {"do": do}).items()}


@dataclass
class HousePosition:
    name: str
    rules: dict  # A key that is absent has its default.
    order: list
    players: int
    deck: list
    script: tuple


def position(name, hands, rules, *script, row="1 2", deck="3 4 5 6 7 8"):
    """The pack is just the cards named. In `script`, a text is entries parted by `;` and a dict is what must hold."""
    hands = [cards(hand) for hand in hands.split("|")]
    pack = [card for hand in hands for card in hand] + cards(row) + cards(deck)
    held, smallest = Counter(pack), min(map(len, hands))
    sizes = {
        "deck.copies": [held[value] for value in range(1, 14)],
        "deck.jokers": held["X"],
        "setup.hand": smallest,
        "setup.row": len(cards(row)),
    }
    if any(len(hand) > smallest for hand in hands):
        sizes["setup.seat_cards"] = [len(hand) - smallest for hand in hands]
    sizes |= {f"card.{name}.copies": held[name] for name in held if f"card.{name}.do" in rules}
    return HousePosition(name, sizes | rules, rule_order(rules), len(hands), pack, script)


def _unordered(things):
    return sorted(json.dumps(thing, sort_keys=True) for thing in things)


def _check_question(legal, expected):
    """`expected` is "1 draw", or with all the choices "1 draw: 1, 2, deck"."""
    asked, _, choices = expected.partition(":")
    seat, question = asked.split()
    assert {move["seat"] for move in legal} == {int(seat)}
    assert all(question in move or (question == "play" and "instead" in move) for move in legal), legal
    if choices:
        assert _unordered(legal) == _unordered(entry(f"{asked} {choice}") for choice in choices.split(","))


# For each thing that can be expected, how to read its text and how to tidy what was found. The others are plain values.
_READERS = {
    "hands": (lambda text: [cards(hand) for hand in text.split("|")], lambda hands: list(map(rising, hands))),
    "banked": (lambda text: [cards(pile) for pile in text.split("|")], lambda piles: list(map(rising, piles))),
    "stacks": (lambda text: [piles(stack) for stack in text.split("|")], list),
    "row": (piles, _unordered),
    "ghost": (cards, rising),
    "discards": (cards, rising),
}


def play_out(position, adapter):
    """`adapter(position)` has `apply(entry)`, and `read(what)` for `legal` and each thing that a position expects."""
    table = adapter(position)
    assert isinstance(position.script[-1], dict), "a position ends with what must hold"
    for part in position.script:
        if isinstance(part, str):
            for text in part.split(";"):
                table.apply(entry(text))
            continue
        for what, expected in part.items():
            if what == "asks":
                _check_question(table.read("legal"), expected)
            elif what in _READERS:
                read, tidy = _READERS[what]
                assert tidy(table.read(what)) == tidy(read(expected)), what
            else:
                assert table.read(what) == expected, what

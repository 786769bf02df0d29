"""Between the kernels' numbers and the record's JSON."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from pnp_engine.compiled.jit import in_python
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message
from pnp_engine.core.options import Rules
from pnp_engine.core.table import Move
from pnp_engine.games.cool_runnings.melting import LEAST_FORCE, MOST_FORCE, MOST_TRIES
from pnp_engine.games.cool_runnings.moves import (
    ATTACK,
    COUNTER,
    DISCARD,
    GIVE,
    INSTEAD,
    MAY,
    MOVE,
    PASS,
    REPLY,
    SPECIAL,
    TAKE,
    card_of,
    kind_of,
    target_of,
)
from pnp_engine.games.cool_runnings.options import MAX_MOVE
from pnp_engine.games.cool_runnings.rules import Card, attacks, special_cards
from pnp_engine.games.cool_runnings.state import GUESS, MAX_SHUFFLES, NO_CARD, Hand, Luck, Pile, Roll, code_of, kinds

# The most entries of chance that one call of a kernel can use.
MOST_CHANCE = MAX_SHUFFLES + 1

_AIMED = {MOVE: "move", ATTACK: "attack", COUNTER: "counter"}
_BARE = {TAKE: "take", PASS: "pass"}
_WITH_A_CARD = {SPECIAL: "card", REPLY: "answer", DISCARD: "discard", GIVE: "give"}


class Notation:
    """For one set of rules, on which the numbers of new cards and of rules depend."""

    def __init__(self, rules: Rules) -> None:
        moves, kind = [move for move in range(-MAX_MOVE, MAX_MOVE + 1) if move], kinds(rules)
        every_card = [*(Card(attack, move) for attack in attacks(rules) for move in moves), *special_cards(rules)]
        self.card_by_code = {code_of(card, kind[card.attack]): card for card in every_card}
        self.card_by_name = {str(card): card for card in every_card}
        self._code_by_name = {str(card): code for code, card in self.card_by_code.items()}
        self.attacks, self.rule_names = attacks(rules), [rule.name for rule in rules.house.rules]

    def __deepcopy__(self, _memo: object) -> "Notation":
        return self

    def written_move(self, seat: int, move: int) -> Move:
        kind, card, target = (in_python(part)(move) for part in (kind_of, card_of, target_of))
        if kind in _AIMED:
            return {"seat": seat, "card": str(self.card_by_code[card]), _AIMED[kind]: target}
        if kind in _BARE:
            return {"seat": seat, _BARE[kind]: True}
        if kind in _WITH_A_CARD:
            return {"seat": seat, _WITH_A_CARD[kind]: str(self.card_by_code[card])}
        if kind == INSTEAD:
            return {"seat": seat, "instead": self.rule_names[card]}
        return {"seat": seat, "may": bool(card)} if kind == MAY else {"seat": seat, "choose": target}

    def held_cards(self, pile: Pile | Hand) -> list[Card]:
        """Of a hand, or of a pile from the bottom up."""
        return [self.card_by_code[code] for code in pile.cards[: pile.size].tolist()]

    def written_pile(self, pile: Pile) -> list[str]:
        """Top card first."""
        return [str(card) for card in reversed(self.held_cards(pile))]

    def stack(self, pile: Pile | Hand, names: object, what: Message) -> None:
        """Fills a pile from a written one."""
        if not isinstance(names, list | tuple) or len(names) > len(pile.cards):
            raise BadInput(Message("{pile} must be a list of the pack's cards.", pile=what))
        for name in names:
            if not isinstance(name, str) or name not in self._code_by_name:
                raise BadInput(
                    Message(
                        '{pile} holds {card:typed}, which is no card. A card is written like "salt+3".',
                        pile=what,
                        card=name,
                    )
                )
        pile.size, pile.cards[: len(names)] = len(names), [self._code_by_name[name] for name in names[::-1]]

    def load_script(self, script: Luck, coming: Sequence[Move]) -> None:
        """Sets out the next chance entries of a record."""
        for pile, names in zip(script.shuffles, _values(coming, "shuffle"), strict=False):
            self.stack(pile, names, Message("A shuffle"))
        taken = next(iter(_values(coming, "taken")), None)
        script.taken = self._code_by_name.get(taken, NO_CARD) if isinstance(taken, str) else NO_CARD
        roll = next((entry for entry in coming if "melt" in entry), {"melt": LEAST_FORCE})
        script.roll.force, script.roll.tries = (
            _rolled(roll, "melt", LEAST_FORCE, MOST_FORCE),
            _rolled(roll, "tries", 1, MOST_TRIES),
        )


notation_of = lru_cache(maxsize=64)(Notation)


def written_roll(attack: int, roll: Roll) -> Move:
    force, tries = int(roll.force), int(roll.tries)
    return {"melt": force, "tries": tries} if attack == GUESS else {"melt": force}


def _rolled(roll: Move, key: str, low: int, high: int) -> int:
    value = roll.get(key, low)
    if type(value) is not int or not low <= value <= high:
        raise BadInput(
            Message(
                'The record\'s {entry:typed} is damaged: "{key}" is a whole number from {low} to {high}.',
                entry=roll,
                key=key,
                low=low,
                high=high,
            )
        )
    return value


def _values(entries: Iterable[Move], key: str) -> list[object]:
    return [entry[key] for entry in entries if key in entry]


def as_recorded(happened: Sequence[Move], coming: Sequence[Move]) -> list[Move]:
    """The record's entries for these chance events. A shuffle's order is the record's, but not its cards."""
    for at, event in enumerate(happened):
        entry = coming[at] if at < len(coming) else {}
        if "taken" in event:
            if entry != event:
                raise BadInput(
                    Message("A card is taken at random here, but the record names none that the hand holds.")
                )
        elif "shuffle" not in event:
            if entry != event:
                raise BadInput(Message("An attack hits here, but the record has no melting roll that fits it."))
        elif entry.keys() != event.keys() or sorted(entry["shuffle"]) != sorted(event["shuffle"]):
            raise BadInput(
                Message("The discards are shuffled here, but the record has no shuffle of just those cards.")
            )
    return list(coming[: len(happened)])

"""Between the kernels' numbers and the record's JSON."""

from collections.abc import Iterable

import numpy as np

from pnp_engine.compiled.jit import in_python
from pnp_engine.core.options import Rules
from pnp_engine.core.table import Move
from pnp_engine.games.linko import moves, state
from pnp_engine.games.linko.rules import Card
from pnp_engine.games.linko.state import JOKER, RUN, SLOTS, SPECIAL, Pile, Set
from pnp_engine.games.linko.vocabulary import JOKER_NAME

_YES_OR_NO = {state.KEEP: "keep", state.TAKE_BACK: "take_back", state.MAY: "may", state.SNATCH: "snatch"}
_NUMBERS = {state.GHOST: "ghost", state.CHOOSE: "choose"}
_CARDS = {state.DISCARD: "discard", state.GIVE: "give", state.ANSWER: "answer"}
_PARTS = tuple(map(in_python, (moves.rank_of, moves.size_of, moves.jokers_of, moves.card_of, moves.rule_of)))


class Notation:
    """For one variant, whose special cards and rules have names."""

    def __init__(self, rules: Rules) -> None:
        self._house, self._top_value = rules.house, rules.number("deck.values")
        self._names: list[Card] = [*range(JOKER), JOKER_NAME, *(card.name for card in rules.house.cards)]

    def card(self, value: int) -> Card:
        return self._names[value]

    def cards(self, values: Iterable[int]) -> list[Card]:
        return [self._names[value] for value in values]

    def value(self, card: Card) -> int:
        return self._names.index(card)

    def pile(self, pile: Pile) -> list[Card]:
        return self.cards(np.repeat(np.arange(SLOTS), pile.count).tolist())

    def set(self, cards: Set) -> list[Card]:
        return self._set(int(cards.value) + RUN * bool(cards.run), int(cards.size), int(cards.jokers))

    def _set(self, rank: int, size: int, jokers: int) -> list[Card]:
        if rank > RUN:
            return list(range(rank - RUN - size + 1, rank - RUN + 1))
        return self.cards([rank] * (size - jokers) + [JOKER] * jokers)

    def place(self, kind: int, value: int) -> list[Card]:
        return self.cards([value, *((), (self._top_value,), (JOKER,))[kind]])

    def move(self, phase: int, seat: int, move: int) -> Move:
        if phase == state.PLAY:
            rank, size, jokers, card, rule = (part(move) for part in _PARTS)
            if rule >= 0:
                return {"seat": seat, "instead": self._house.rules[rule].name}
            play = {"seat": seat, "play": self._set(rank, size, jokers)}
            return play | {"card": self.card(SPECIAL + card)} if card >= 0 else play
        if phase in _YES_OR_NO:
            return {"seat": seat, _YES_OR_NO[phase]: bool(move)}
        if phase in _NUMBERS:
            return {"seat": seat, _NUMBERS[phase]: move}
        if phase in _CARDS:
            return {"seat": seat, _CARDS[phase]: self.card(move) or "none"}
        if move in (moves.FROM_DECK, moves.NO_DRAW):
            return {"seat": seat, "draw": "deck" if move == moves.FROM_DECK else "none"}
        return {"seat": seat, "draw": self.place(move >> moves.RANK_BITS, move & moves.RANK_MASK)}

"""Between the kernels' numbers and the record's JSON."""

from collections.abc import Iterable
from typing import TypeAlias

from pnp_engine.game import Move
from pnp_engine.linko.moves import FROM_DECK, NO_DRAW, PASS, SIZE_BITS, SIZE_MASK, VALUE_BITS, VALUE_MASK
from pnp_engine.linko.rules import JOKER_NAME
from pnp_engine.linko.state import GHOST, JOKER, KEEP, PLAY, TAKE_BACK

# A value, or JOKER_NAME.
Card: TypeAlias = int | str


def cards_of(values: Iterable[int]) -> list[Card]:
    return [JOKER_NAME if value == JOKER else value for value in values]


def values_of(cards: Iterable[Card]) -> list[int]:
    return [JOKER if card == JOKER_NAME else int(card) for card in cards]


def set_cards(value: int, size: int, jokers: int) -> list[Card]:
    return cards_of([value] * (size - jokers) + [JOKER] * jokers)


def place_cards(kind: int, value: int, top_value: int) -> list[Card]:
    return cards_of([value, *((), (top_value,), (JOKER,))[kind]])


def written_move(phase: int, seat: int, move: int, top_value: int) -> Move:
    if phase == PLAY:
        parts = move & VALUE_MASK, move >> VALUE_BITS & SIZE_MASK, move >> (VALUE_BITS + SIZE_BITS)
        return {"seat": seat, "play": [] if move == PASS else set_cards(*parts)}
    if phase == GHOST:
        return {"seat": seat, "ghost": move}
    if phase in (KEEP, TAKE_BACK):
        return {"seat": seat, "keep" if phase == KEEP else "take_back": bool(move)}
    if move in (FROM_DECK, NO_DRAW):
        return {"seat": seat, "draw": "deck" if move == FROM_DECK else "none"}
    return {"seat": seat, "draw": place_cards(move >> VALUE_BITS, move & VALUE_MASK, top_value)}

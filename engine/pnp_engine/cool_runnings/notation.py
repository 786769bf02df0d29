"""Between the kernels' numbers and the record's JSON."""

from collections.abc import Iterable, Sequence
from typing import Any

from pnp_engine.cool_runnings.melting import LEAST_FORCE, MOST_FORCE, MOST_TRIES
from pnp_engine.cool_runnings.moves import ATTACK, COUNTER, MOVE, PASS, TAKE, card_of, kind_of, target_of
from pnp_engine.cool_runnings.rules import ATTACKS, MAX_MOVE, Card
from pnp_engine.cool_runnings.state import GUESS, MAX_SHUFFLES, code_of
from pnp_engine.errors import BadInput
from pnp_engine.game import Move
from pnp_engine.jit import in_python
from pnp_engine.options import spell

_EVERY_CARD = [Card(attack, move) for attack in ATTACKS for move in range(-MAX_MOVE, MAX_MOVE + 1) if move]
CARD_BY_CODE = {code_of(card): card for card in _EVERY_CARD}
CARD_BY_NAME = {str(card): card for card in _EVERY_CARD}
_VERBS = {MOVE: "move", ATTACK: "attack", COUNTER: "counter", TAKE: "take", PASS: "pass"}


def written_move(seat: int, move: int) -> Move:
    kind, card, target = (in_python(part)(move) for part in (kind_of, card_of, target_of))
    if kind in (TAKE, PASS):
        return {"seat": seat, _VERBS[kind]: True}
    return {"seat": seat, "card": str(CARD_BY_CODE[card]), _VERBS[kind]: target}


def written_roll(attack: int, roll: Any) -> Move:
    force, tries = roll.item()
    return {"melt": force, "tries": tries} if attack == GUESS else {"melt": force}


def held_cards(pile: Any) -> list[Card]:
    """Of a hand, or of a pile from the bottom up."""
    return [CARD_BY_CODE[code] for code in pile["cards"][: pile["size"]].tolist()]


def written_pile(pile: Any) -> list[str]:
    """Top card first."""
    return [str(card) for card in reversed(held_cards(pile))]


def stack(pile: Any, names: object, what: str) -> None:
    """Fills a pile from a written one."""
    if not isinstance(names, list | tuple) or len(names) > len(pile["cards"]):
        raise BadInput(f"{what} must be a list of the pack's cards.")
    for name in names:
        if not isinstance(name, str) or name not in CARD_BY_NAME:
            raise BadInput(f'{what} holds {spell(name)}, which is no card. A card is written like "salt+3".')
    pile["size"], pile["cards"][: len(names)] = len(names), [code_of(CARD_BY_NAME[name]) for name in names[::-1]]


def load_script(script: Any, coming: Sequence[Move]) -> None:
    """Sets out the next chance entries of a record: as many as one decision could use."""
    coming = coming[: MAX_SHUFFLES + 1]
    for pile, names in zip(script["shuffles"], _values(coming, "shuffle"), strict=False):
        stack(pile, names, "A shuffle")
    roll = next((entry for entry in coming if "melt" in entry), {"melt": LEAST_FORCE})
    for field, key, low, high in (("force", "melt", LEAST_FORCE, MOST_FORCE), ("tries", "tries", 1, MOST_TRIES)):
        value = roll.get(key, low)
        if type(value) is not int or not low <= value <= high:
            raise BadInput(f'The record\'s {spell(roll)} is damaged: "{key}" is a whole number from {low} to {high}.')
        script["roll"][field] = value


def _values(entries: Iterable[Move], key: str) -> list[object]:
    return [entry[key] for entry in entries if key in entry]


def as_recorded(happened: Sequence[Move], coming: Sequence[Move]) -> list[Move]:
    """The record's entries for these chance events. A shuffle's order is the record's, but not its cards."""
    for at, event in enumerate(happened):
        entry = coming[at] if at < len(coming) else {}
        if "shuffle" not in event:
            if entry != event:
                raise BadInput("An attack hits here, but the record has no melting roll that fits it.")
        elif entry.keys() != event.keys() or sorted(entry["shuffle"]) != sorted(event["shuffle"]):
            raise BadInput("The discards are shuffled here, but the record has no shuffle of just those cards.")
    return list(coming[: len(happened)])

"""How each kind of special card is known at a glance, in any game and language."""

import zlib
from collections.abc import Sequence
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

from pnp.paper.pictograms import ATTACK, BACKWARDS, TEXT
from pnp.paper.theme import Theme
from pnp.text.language import Language
from pnp_engine.core.house.parts import House, HouseRule, SpecialCard


class Look(NamedTuple):
    pictogram: str
    # What tells it from the other kinds with this pictogram. Empty if there are none.
    letter: str
    colour: str
    picture: Path | None
    # The number in its first step, as it is printed. It may be empty.
    amount: str


def pictogram_of(part: HouseRule | SpecialCard) -> str:
    """That of its first step."""
    if not part.steps:
        return ATTACK if isinstance(part, SpecialCard) and part.attack else TEXT
    first = part.steps[0]
    return BACKWARDS if first.verb == "move" and first.amount < 0 else first.verb


def looks(house: House, theme: Theme, palette: Sequence[str]) -> dict[str, Look]:
    """By name. The name picks the colour, so that a card mostly keeps it when others join the pack."""
    found: dict[str, Look] = {}
    taken = {theme.get(f"{card.key}.colour") for card in house.cards}
    for card in house.cards:
        colour, picture = theme.get(f"{card.key}.colour"), theme.get(f"{card.key}.picture")
        if not isinstance(colour, str):
            start = zlib.crc32(card.name.encode()) % len(palette)
            colour = min((*palette[start:], *palette[:start]), key=taken.__contains__)
            taken.add(colour)
        twins = [other.name for other in house.cards if pictogram_of(other) == pictogram_of(card)]
        letter = ascii_uppercase[twins.index(card.name)] if len(twins) > 1 else ""
        found[card.name] = Look(
            pictogram_of(card), letter, colour, picture if isinstance(picture, Path) else None, _amount(card)
        )
    return found


def _amount(card: SpecialCard) -> str:
    # An ending, such as "per card", would make the bare number misleading.
    if not card.steps or not (first := card.steps[0]).amount or first.ending:
        return ""
    return Language().signed(first.amount) if first.verb in ("score", "move") else str(first.amount)

"""Card and paper sizes, in mm."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from pnp_engine.core.errors import BadInput, suggestion
from pnp_engine.core.messages import Message
from pnp_engine.core.spelling import tidy

MM_PER_INCH = 25.4
CARD_SIZES = {
    "poker": (63.5, 88.9),
    "standard": (63.0, 88.0),
    "bridge": (57.15, 88.9),
    "usa": (56.0, 87.0),
    "euro": (59.0, 92.0),
    "skat": (59.0, 91.0),
    "mini": (44.45, 63.5),
    "tarot": (69.85, 120.65),
}
PAPER_SIZES = {
    "a4": (210.0, 297.0),
    "letter": (215.9, 279.4),
    "legal": (215.9, 355.6),
    "a3": (297.0, 420.0),
    "a5": (148.0, 210.0),
    "tabloid": (279.4, 431.8),
}
# The least and the most that a side may measure.
CARD_SIDES, PAPER_SIDES = (20, 400), (90, 1200)
_SIDE = r"(\d+(?:[.,]\d+)?)\s*(?:mm)?"


class Size(NamedTuple):
    # A name from the tables, or WxH.
    name: str
    width: float
    height: float

    @property
    def shown(self) -> str:
        """As people write it: A4, Letter, 100 × 150 mm."""
        return self.name.title() if self.name[0].isalpha() else f"{self.width:g} × {self.height:g} mm"


def read_size(key: str, typed: object, known: Mapping[str, tuple[float, float]], low: float, high: float) -> Size:
    name = tidy(typed).lower()
    if name in known:
        return Size(name, *known[name])
    sides = re.fullmatch(rf"{_SIDE}\s*[x×*]\s*{_SIDE}", name)
    if not sides:
        refusal = Message(
            '{key} must be one of {choices:list}, or WxH in mm, not "{value}".',
            key=key,
            choices=tuple(known),
            value=str(typed),
        )
        raise BadInput(refusal + suggestion(name, known))
    width, height = (float(side.replace(",", ".")) for side in sides.groups())
    if not low <= min(width, height) <= max(width, height) <= high:
        raise BadInput(
            Message(
                "Each side of {key} must be from {low:g} to {high:g} mm, not {width:g} × {height:g} mm.",
                key=key,
                low=low,
                high=high,
                width=width,
                height=height,
            )
        )
    return Size(f"{width:g}x{height:g}", width, height)

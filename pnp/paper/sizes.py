"""Card and paper sizes in mm, and the units in which people type lengths."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from pnp_engine.core.errors import BadInput, suggestion
from pnp_engine.core.messages import Message
from pnp_engine.core.spelling import tidy

MM_PER_INCH = 25.4
_MM_PER_UNIT = {"mm": 1, "cm": 10, **dict.fromkeys(("in", "inch", "inches", '"', "”", "′′"), MM_PER_INCH)}
_UNIT = "|".join(sorted(_MM_PER_UNIT, key=len, reverse=True))
_FRACTION = re.compile(r"(?:(\d{1,4})\s+)?(\d{1,4})/([1-9]\d{0,3})")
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
_SIDE = rf"((?:\d*\.\d+|\d+(?:,\d+)?|(?:\d+ )?\d+/\d+))\s*({_UNIT})?"


class Size(NamedTuple):
    # A name from the tables, or WxH, which ends in "in" if it is in inches.
    name: str
    width: float
    height: float

    @property
    def shown(self) -> str:
        """As people write it: A4, Letter, 100 × 150 mm, 12 × 18 in."""
        return self.name.title() if self.name[0].isalpha() else self.measured

    @property
    def measured(self) -> str:
        """Its sides, in the unit in which they were given."""
        if self.name.endswith("in"):
            return f"{self.name.removesuffix('in').replace('x', ' × ')} in"
        return f"{self.width:g} × {self.height:g} mm"


def _is_inch(unit: str) -> bool:
    return _MM_PER_UNIT.get(unit) == MM_PER_INCH


def number_and_unit(text: str) -> tuple[float, str]:
    """From such as 6,35, 0.125in or 1/8 in. The unit may be empty. Raises ValueError for anything else."""
    unit = found[0] if (found := re.search(f"(?:{_UNIT})$", text)) else ""
    figure = text.removesuffix(unit).strip()
    if unit and (fraction := _FRACTION.fullmatch(figure)):
        whole, above, below = map(int, fraction.groups("0"))
        return whole + above / below, unit
    return float(figure.replace(",", ".")), unit


def in_mm(number: float, unit: str) -> float:
    """A bare number is in mm already."""
    return number if unit in ("", "mm") else round(number * _MM_PER_UNIT[unit], 6)


def read_size(key: str, typed: object, known: Mapping[str, tuple[float, float]], low: float, high: float) -> Size:
    name = tidy(typed).lower()
    if name in known:
        return Size(name, *known[name])
    try:
        (across, across_unit), (down, down_unit) = _sides(name)
    except ValueError:
        refusal = Message(
            '{key} must be one of {choices:list}, or WxH in mm or as in 2.5x3.5in, not "{value}".',
            key=key,
            choices=tuple(known),
            value=str(typed),
        )
        raise BadInput(refusal + suggestion(name, known)) from None
    width, height = in_mm(across, across_unit), in_mm(down, down_unit)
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
    inches = _is_inch(across_unit) and _is_inch(down_unit)
    return Size(f"{across:g}x{down:g}in" if inches else f"{width:g}x{height:g}", width, height)


def _sides(text: str) -> tuple[tuple[float, str], tuple[float, str]]:
    """Each with its unit. One at the end serves both."""
    if not (found := re.fullmatch(rf"{_SIDE}\s*[x×*]\s*{_SIDE}", text)):
        raise ValueError(text)
    across, across_unit, down, down_unit = found.groups("")
    return number_and_unit(across + (across_unit or down_unit)), number_and_unit(down + down_unit)

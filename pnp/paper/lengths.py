"""Lengths as people type them, and the margins of a printer."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

MM_PER_INCH = 25.4
_MM_PER_UNIT = {"mm": 1, "cm": 10, **dict.fromkeys(("in", "inch", "inches", '"', "”", "′′"), MM_PER_INCH)}
UNIT = "|".join(sorted(_MM_PER_UNIT, key=len, reverse=True))
_FRACTION = re.compile(r"(?:(\d{1,4})\s+)?(\d{1,4})/([1-9]\d{0,3})")


def is_inch(unit: str) -> bool:
    return _MM_PER_UNIT.get(unit) == MM_PER_INCH


def number_and_unit(text: str) -> tuple[float, str]:
    """From such as 6,35, 0.125in or 1/8 in. The unit may be empty. Raises ValueError for anything else."""
    unit = found[0] if (found := re.search(f"(?:{UNIT})$", text)) else ""
    figure = text.removesuffix(unit).strip()
    if unit and (fraction := _FRACTION.fullmatch(figure)):
        whole, above, below = map(int, fraction.groups("0"))
        return whole + above / below, unit
    return float(figure.replace(",", ".")), unit


def in_mm(number: float, unit: str) -> float:
    """A bare number is in mm already."""
    return number if unit in ("", "mm") else round(number * _MM_PER_UNIT[unit], 6)


@dataclass(frozen=True)
class Margins:
    """In mm, on a page as a viewer shows it."""

    top: float
    right: float
    bottom: float
    left: float

    @classmethod
    def of(cls, margin: "float | Margins") -> "Margins":
        return margin if isinstance(margin, Margins) else cls(margin, margin, margin, margin)

    def __iter__(self) -> Iterator[float]:
        return iter((self.top, self.right, self.bottom, self.left))

    def __add__(self, more: float) -> "Margins":
        return Margins(*(side + more for side in self))

    def __str__(self) -> str:
        """As --margin takes them."""
        return f"{self.top:g}" if len(set(self)) == 1 else ",".join(f"{side:g}" for side in self)

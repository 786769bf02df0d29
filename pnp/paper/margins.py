"""The edges of the paper that a printer leaves blank."""

from collections.abc import Iterator
from dataclasses import dataclass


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

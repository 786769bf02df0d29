"""What a game must provide to be told and played in the terminal. All text here is plain English, with no markup."""

from collections.abc import Sequence
from typing import Any, Protocol

from pnp_engine.game import Move


class Narrator(Protocol):
    """A game's `narrator` module. `table` is that game's own `Table`.

    `names` are by seat, such as "Player 2", and sentences use the third person. `viewer` is the seat whose secrets
    may be shown, or None to show everyone's.
    """

    def show(self, table: Any, names: Sequence[str], viewer: int | None) -> list[str]:
        """The table as it stands, in lines of at most 80 characters where it can."""

    def tell(self, table: Any, move: Move, names: Sequence[str], viewer: int | None) -> list[str]:
        """Apply the move, and say what it did, with all that followed from it."""

    def question(self, table: Any, names: Sequence[str]) -> str:
        """What the deciding player must decide, and how to type it. It may have several lines."""

    def read(self, table: Any, typed: str) -> Move:
        """The legal move that a person means. If there is none, `BadInput` says why."""

    def spell(self, table: Any, move: Move) -> str:
        """A legal move as a person would type it now."""

    def verdict(self, table: Any, names: Sequence[str]) -> list[str]:
        """How the finished game ended, and who won."""

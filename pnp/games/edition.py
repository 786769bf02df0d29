"""What a game must provide to be printed."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Protocol

from pnp_engine.options import Rules

if TYPE_CHECKING:
    from pnp.paper.drawing import Drawing
    from pnp.paper.pdf import Document
    from pnp.paper.press import Deck, Press
    from pnp.poker.mapping import PokerMapping
    from pnp.variant.model import Variant


class Edition(Protocol):
    """A game's `edition` module. It imports what it draws with inside each function, so that it loads at once."""

    def theme_keys(self, rules: Rules) -> tuple[str, ...]:
        """What a [theme] table may name, "back" included."""

    def deck(self, variant: "Variant", press: "Press", bleed: float) -> "Deck":
        """The cards, at the press's size and ink. Faces and back paint this much bleed."""

    def reference_card(self, variant: "Variant", press: "Press") -> "Drawing":
        """A reminder of the turn, of which each player gets one."""

    def extras(self, variant: "Variant", press: "Press") -> "Mapping[str, Document]":
        """What else this game needs in its kit, by file name."""

    def poker_mapping(self, rules: Rules, decks: int, jokers: int) -> "PokerMapping": ...

    def poker_chart(self, variant: "Variant", press: "Press", mapping: "PokerMapping", width: float) -> "Drawing":
        """The pictured chart with its instructions, as high as it needs."""

    def poker_reference(self, variant: "Variant", press: "Press", mapping: "PokerMapping") -> "Drawing":
        """The chart in short, at card size."""

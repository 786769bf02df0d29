"""What a game must provide to be printed."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Protocol

from pnp_engine.options import Rules

if TYPE_CHECKING:
    from pnp.paper.drawing import Drawing
    from pnp.paper.pdf import Document
    from pnp.paper.press import Deck, Press
    from pnp.poker.mapping import PokerMapping
    from pnp.rulebook.material import Material
    from pnp.variant.model import Variant


class Edition(Protocol):
    """A game's `edition` module. Importing it must not load the compiled engine."""

    def theme_keys(self, rules: Rules) -> tuple[str, ...]:
        """What a [theme] table may name, "back" included."""

    def deck(self, variant: "Variant", press: "Press", bleed: float) -> "Deck":
        """The cards, at the press's size and ink. Faces and back paint this much bleed."""

    def rulebook_material(self, variant: "Variant", press: "Press", poker: "PokerMapping | None") -> "Material":
        """The facts and pictures for its template. With a mapping, the pictures show poker cards."""

    def extras(self, variant: "Variant", press: "Press") -> "Mapping[str, tuple[Document, str]]":
        """What else this game needs in its kit, by file name, each with a translated description."""

    def quickest_start(self, variant: "Variant", press: "Press", poker: "PokerMapping") -> str:
        """The quickest way to a game tonight, translated."""

    def poker_mapping(self, rules: Rules, decks: int, jokers: int) -> "PokerMapping": ...

    def without_missing(self, rules: Rules, mapping: "PokerMapping") -> Rules | None:
        """The game that the poker decks do hold, if cards are missing and that makes sense."""

    def poker_chart(self, variant: "Variant", press: "Press", mapping: "PokerMapping", width: float) -> "Drawing":
        """The pictured chart with its instructions, as high as it needs."""

    def poker_reference(self, variant: "Variant", press: "Press", mapping: "PokerMapping") -> "Drawing":
        """The chart in short, at card size."""

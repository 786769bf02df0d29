"""What a game must provide to be printed, told and played. Importing this loads none of it."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Protocol, TypeVar

from pnp.games.commentary import Line, Names
from pnp_engine.core.house.parts import HouseRule, SpecialCard
from pnp_engine.core.messages import English
from pnp_engine.core.options import Rules
from pnp_engine.core.table import Event, Move, View

if TYPE_CHECKING:
    from pnp.games.form import FormWords
    from pnp.games.scene import Scene
    from pnp.paper.drawing import Drawing
    from pnp.paper.pdf import Document
    from pnp.paper.press import Deck, Face, Press
    from pnp.poker.mapping import PokerMapping, Replacement
    from pnp.poker.special_cards import OwnCard
    from pnp.rulebook.house import Told
    from pnp.rulebook.material import Material
    from pnp.text.language import Language
    from pnp.variant.model import Variant

_View = TypeVar("_View", bound=View, contravariant=True)


class Edition(Protocol):
    """A game's `edition` module. Importing it must not load the compiled engine."""

    @property
    def FORM(self) -> "FormWords":
        """How its options read in a form."""

    def deck(self, variant: "Variant", press: "Press", bleed: float) -> "Deck":
        """The cards, at the press's size and ink. Faces and back paint this much bleed."""

    def blank_card(self, variant: "Variant", press: "Press", bleed: float) -> "Drawing":
        """A face like the deck's, to write on."""

    def machine_parts(self, variant: "Variant", press: "Press") -> "Mapping[str, Sequence[Face]]":
        """Those of the `extras` that a cutting machine can cut like cards, by file name without its ending."""

    def rulebook_material(self, variant: "Variant", press: "Press", poker: "PokerMapping | None") -> "Material":
        """The facts and pictures for its template. With a mapping, the pictures show poker cards."""

    def tell(self, variant: "Variant", part: HouseRule | SpecialCard, language: "Language") -> "Told":
        """One of the variant's house rules or special cards in words."""

    def extras(self, variant: "Variant", press: "Press") -> "Mapping[str, tuple[Document, str]]":
        """What else this game needs in its kit, by file name, each with a translated description."""

    def quickest_start(self, variant: "Variant", press: "Press", poker: "PokerMapping") -> str:
        """The quickest way to a game tonight, translated."""

    def poker_mapping(self, rules: Rules, decks: int, jokers: int) -> "PokerMapping": ...

    def without_missing(self, rules: Rules, mapping: "PokerMapping") -> Rules | None:
        """The game that the poker decks do hold, if cards are missing and that makes sense."""

    def replacement(self, rules: Rules, mapping: "PokerMapping") -> "Replacement | None":
        """A game in which the special cards replace others, if the decks have no room for them."""

    def own_cards(self, variant: "Variant", press: "Press") -> "Sequence[OwnCard]":
        """The kinds of card that the variant adds to the pack, for a poker chart to explain."""

    def poker_chart(self, variant: "Variant", press: "Press", mapping: "PokerMapping", width: float) -> "Drawing":
        """The pictured chart with its instructions, as high as it needs."""

    def poker_reference(self, variant: "Variant", press: "Press", mapping: "PokerMapping") -> "Drawing":
        """The chart in short, at card size."""

    def scene(self, view: View, names: Names) -> "Scene":
        """A single game's table on a screen, with an offer for each legal move."""

    def table_pictures(self, variant: "Variant", press: "Press", players: int) -> "Mapping[str, Drawing]":
        """All that a scene shows besides the cards, by key: each seat's `seat_picture`, and any tiles."""


class Narrator(Protocol[_View]):
    """A game's `narrator` module. It is handed one seat's view and events, so it cannot give a secret away.

    All that it says is a `Message`, in the third person. A figure is a number, a name, a message or a `Term`.
    """

    def show(self, view: _View, names: Names, wording: English) -> list[str]:
        """The table as it stands, laid out for a terminal in lines of at most 80 characters where it can."""

    def tell(self, view: _View, events: Sequence[Event], names: Names) -> list[Line]:
        """What one decision led to. `view` is the table after it."""

    def question(self, view: _View, names: Names) -> list[Line]:
        """What the viewer must decide, and how to type it."""

    def read(self, view: _View, typed: str) -> Move:
        """The legal move that a person means. If there is none, `BadInput` says why."""

    def spell(self, view: _View, move: Move) -> str:
        """A legal move as a person would type it now."""

    def verdict(self, view: _View, names: Names) -> list[Line]:
        """How the finished game ended, and who won."""

"""The game's colours, and a brush that paints them in each ink."""

from dataclasses import dataclass

from pnp.paper.colour import inked, legible
from pnp.paper.drawing import WHITE, Figure, Outline, Shape, outline
from pnp.paper.looks import Look, looks
from pnp.paper.settings import Ink
from pnp.paper.theme import Theme
from pnp_engine.core.options import Rules

BACK = "back"
NAVY, FROST, ICE, DEEP_ICE, WATER = "#16264a", "#e9f7fd", "#c4ebfb", "#86cdf0", "#45b4ec"
FORWARD, BACKWARD = "#1560c8", "#d0232e"
SUN, FLAME, BLUSH = "#ffd23c", "#f2641e", "#ff9db0"
# No attack is blue or red, since those are the moves' colours.
_COLOURS = {
    "rub": "#fb8c26",
    "squeeze": "#8a52d6",
    "breathe": "#f97fb8",
    "shower": "#14b0aa",
    "guess": "#74bf2e",
    "salt": "#fac818",
    "bath": "#a5643a",
    BACK: "#17508f",
}
# For a variant's own cards, between those.
_OWN_COLOURS = (
    *("#c2258a", "#12784a", "#f9826c", "#4f2a8f", "#5fd6b8", "#7d1f3f", "#b79cf5", "#b5cc18", "#087487", "#a030c0"),
)


def own_looks(rules: Rules, theme: Theme) -> dict[str, Look]:
    """Those of the special cards and the new attacks, by name."""
    return looks(rules.house, theme, _OWN_COLOURS)


def colour_of(key: str, theme: Theme, rules: Rules | None = None) -> str:
    """A card with a picture keeps its own colour, for its corners. A variant's own cards need the rules."""
    if rules and key not in _COLOURS:
        return own_looks(rules, theme)[key].colour
    entry = theme.get(key)
    return entry if isinstance(entry, str) else _COLOURS[key]


def move_colour(move: int) -> str:
    return BACKWARD if move < 0 else FORWARD


def _outline(shape: Outline | str) -> Outline:
    return outline(shape) if isinstance(shape, str) else shape


@dataclass(frozen=True)
class Brush:
    """With low ink, areas stay white and their outlines take their colour. A shape may be given as path data."""

    ink: Ink
    weight: float = 2.0

    @property
    def spare(self) -> bool:
        return self.ink == "low"

    @property
    def width(self) -> float:
        return self.weight * (0.48 if self.spare else 1)

    def tone(self, colour: str) -> str:
        return inked(colour, self.ink)

    def ground(self, colour: str) -> str:
        return WHITE if self.spare else self.tone(colour)

    def edge(self, colour: str) -> str:
        return legible(colour, WHITE, 3.5) if self.spare and colour != WHITE else self.tone(NAVY)

    def wash(self, shape: Outline | str, colour: str) -> list[Shape]:
        """A tint that the picture can do without."""
        return [] if self.spare else [self.solid(shape, colour)]

    def solid(self, shape: Outline | str, colour: str = NAVY) -> Figure:
        """A small area that every ink fills."""
        return Figure(_outline(shape), self.tone(colour))

    def line(self, shape: Outline | str, colour: str = NAVY, weight: float = 1) -> Figure:
        return Figure(_outline(shape), None, self.tone(colour), self.width * weight)

    def body(self, shape: Outline | str, colour: str) -> Figure:
        return Figure(_outline(shape), self.ground(colour), self.edge(colour), self.width)

    def tube(self, shape: Outline | str, colour: str, thickness: float) -> list[Shape]:
        """A thick line with an outline, such as a finger or a pipe."""
        return [
            Figure(_outline(shape), None, self.edge(colour), thickness + self.width),
            Figure(_outline(shape), None, self.ground(colour), thickness - self.width),
        ]

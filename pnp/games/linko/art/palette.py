"""Each card's colour, and the tones that are mixed from it for each ink."""

from pathlib import Path
from typing import NamedTuple

from pnp.paper.colour import BLACK, LEGIBLE, inked, is_dark, legible, luminance, mix, toned
from pnp.paper.drawing import WHITE
from pnp.paper.settings import Ink
from pnp.paper.theme import Theme
from pnp_engine.games.linko.vocabulary import JOKER_NAME

BACK, MARKER = "back", "marker"
# The lynx in its own coat.
TAWNY = "#f5a54a"
# Odd values are dark and even ones light, so neighbours differ in grey and under every colour blindness.
_VALUES = (
    *("#1769c4", "#fcc82b", "#d22c32", "#5fd6b8", "#6b3cb8", "#fb9433", "#12784a", "#fba3c4", "#844620", "#6cc8f7"),
    *("#b81d7d", "#b2d936", "#1e2f78", "#d9b887", "#08707f", "#c5aef7", "#781a35", "#fa8c78", "#5e6b14", "#a9bccf"),
    *("#4a48d6", "#f3ea7e", "#b8480c", "#6fd16a", "#4f2160", "#ec94f0", "#4a5d73", "#b0ecec", "#16452f", "#cfa616"),
)
COLOURS = {
    **{str(value): colour for value, colour in enumerate(_VALUES, 1)},
    JOKER_NAME: "#221d2e",
    MARKER: TAWNY,
    BACK: "#143f52",
}
# For special cards: each lies between the colours of the first 13 values.
SPECIAL_COLOURS = (
    *("#087f8c", "#c9440a", "#9c1446", "#4c4fe0", "#3f8412", "#f7709f", "#a030c0", "#b197fc", "#f0b000", "#38c97a"),
)
_NIGHT, _CREAM, _AMBER, _ROSE = "#14101f", "#fffaf0", "#ffc933", "#f2788a"


class Tones(NamedTuple):
    """A card's colours, by what they are for. With low ink, all that is an area is white."""

    ground: str
    # The rays on a face, and the stronger figures on a back.
    pattern: str
    motif: str
    # Values and ornaments on the ground.
    corner: str
    # The large value, on `pale`.
    number: str
    line: str
    fur: str
    shade: str
    pale: str
    iris: str
    tongue: str
    # Whether to save ink, with thin lines and fewer details.
    spare: bool = False


def theme_entry(key: str, theme: Theme) -> str | Path | None:
    return theme.get("joker" if key == JOKER_NAME else key)


def colour_of(key: str, theme: Theme) -> str:
    """A card with a picture keeps its own colour, for its corners."""
    entry = theme_entry(key, theme)
    return entry if isinstance(entry, str) else COLOURS[key]


def motley(ink: Ink) -> tuple[str, ...]:
    """The joker's diamonds: it can stand for any value, so it wears their colours."""
    return tuple(inked(COLOURS[key], ink) for key in ("2", "3", "4", "11", "6", "10", "8"))


def tones_of(colour: str, ink: Ink) -> Tones:
    dark = is_dark(colour)
    if ink == "low":
        line = legible(colour, WHITE, 7 if dark else LEGIBLE)
        return Tones(WHITE, WHITE, WHITE, line, line, line, WHITE, WHITE, WHITE, WHITE, WHITE, spare=True)
    line = legible(mix(toned(colour, -0.5), _NIGHT, 0.75), WHITE, 13)
    fur = legible(mix(colour, _CREAM, 0.1), BLACK, 9) if dark else legible(legible(colour, BLACK, 8), WHITE, 1.6)
    tones = (
        colour,
        # Away from the corner values' tone, so that they are legible on the rays too. Near black there is no room.
        toned(colour, 0.3 if not dark else 0.08 if luminance(colour) < 0.06 else -0.14),
        legible(colour, colour, 1.9),
        WHITE if dark else legible(line, colour),
        legible(colour, _CREAM, 5) if dark else legible(mix(toned(colour, -0.5), _NIGHT, 0.35), _CREAM, 7),
        line,
        fur,
        mix(toned(fur, -0.1), line, 0.08),
        _CREAM,
        _AMBER,
        _ROSE,
    )
    return Tones._make([*(inked(tone, ink) for tone in tones), False])

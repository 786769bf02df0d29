"""Plain signs in one colour, each about 10 units across and centred on (0, 0)."""

from pnp.paper.drawing import Figure, Group, Outline, Shape, outline, place, polygon
from pnp.paper.lettering import numeral
from pnp.text.language import Language

# For each attack: what is filled, what is stroked, and what is then scratched out again.
_EMBLEMS = {
    "rub": (
        "M-2.3 4.8 L-2.3 -2 C-2.3 -5.6 2.3 -5.6 2.3 -2 L2.3 4.8 Z",
        "M-3.8 -3 Q-5 -1 -3.8 1 M3.8 -3 Q5 -1 3.8 1",
        "M-1.1 -0.6 L-1.1 -2 C-1.1 -3.8 1.1 -3.8 1.1 -2 L1.1 -0.6 Z M-1 1.7 L1 1.7 M-1 2.9 L1 2.9",
    ),
    "squeeze": (
        "M-4.4 -2.6 Q-4.4 -4.2 -2.3 -3.7 Q-1.2 -5.2 0 -4 Q1.2 -5.2 2.3 -3.7 Q4.4 -4.2 4.4 -2.6 L4.4 0.8 "
        "Q4.4 2.6 2.4 3.2 L2.4 4.8 L-2.4 4.8 L-2.4 3.2 Q-4.4 2.6 -4.4 0.8 Z",
        "",
        "M-2.2 -3.6 L-2.2 -1 M0 -3.8 L0 -1 M2.2 -3.6 L2.2 -1 M4.4 -0.8 L0 -0.8 C-1.4 -0.8 -1.4 1.3 0 1.3 L2 1.3",
    ),
    "breathe": (
        "",
        "M-4.4 -1.6 L0 -1.6 C2.4 -1.6 1.8 -5 -0.2 -4 M-4.4 0.4 L3 0.4 C5 0.4 4.8 -2.2 3.4 -2.1 "
        "M-4.4 2.4 L1 2.4 C3 2.4 2.6 5.2 0.8 4.5",
        "",
    ),
    "shower": (
        "M0 -5 C1.4 -2.6 3.5 -0.8 3.5 1.4 C3.5 6 -3.5 6 -3.5 1.4 C-3.5 -0.8 -1.4 -2.6 0 -5 Z",
        "",
        "M-2 1.4 Q-1.9 3 -0.4 3.4",
    ),
    "salt": (
        "M-2 -2 L2 -2 L3.2 3.8 Q3.3 4.8 2.3 4.8 L-2.3 4.8 Q-3.3 4.8 -3.2 3.8 Z "
        "M-2.2 -2.6 C-2.4 -5.7 2.4 -5.7 2.2 -2.6 Z",
        "",
        "M-1 -3.6 L-0.9 -3.6 M0.9 -3.6 L1 -3.6 M0 0.4 L0 0.5 M-1.1 2.6 L-1.1 2.7 M1.1 2.6 L1.1 2.7",
    ),
    "bath": (
        "M-4.9 -0.6 L4.9 -0.6 Q4.6 2.6 2 3.4 L2 4.4 L-2 4.4 L-2 3.4 Q-4.6 2.6 -4.9 -0.6 Z",
        "M-3.8 -2.4 Q-2.5 -4.4 -1.3 -2.6 Q0 -4.6 1.3 -2.6 Q2.5 -4.4 3.8 -2.4",
        "",
    ),
}


def emblem(attack: str, colour: str, ground: str) -> list[Shape]:
    """An attack boiled down for a card's corner."""
    if attack == "guess":
        return [numeral("?", 0, 0, 9, colour)]
    filled, stroked, scratched = map(outline, _EMBLEMS[attack])
    parts = (Figure(filled, colour), Figure(stroked, None, colour, 1), Figure(scratched, None, ground, 0.6))
    return [part for part in parts if part.outline]


def signed(move: int) -> str:
    return Language().signed(move)


def arrow(length: float, height: float, way: int = 1) -> Outline:
    """A broad arrow with a notched tail. It points right, or for a `way` of -1 left."""
    tip, neck, shaft = length / 2, length / 2 - 0.55 * height, 0.34 * height
    half = [(-tip, shaft), (neck, shaft), (neck, height / 2)]
    points = [(0.16 * height - tip, 0), *half, (tip, 0), *((x, -y) for x, y in reversed(half))]
    return polygon(*((way * x, y) for x, y in points))


def snowflake(colour: str, x: float, y: float, scale: float, width: float = 0.8) -> Group:
    arm = Figure(outline("M0 -5 L0 5 M-1.5 -4 L0 -2.6 L1.5 -4 M-1.5 4 L0 2.6 L1.5 4"), None, colour, width)
    return place([place(arm, turn=turn) for turn in (0, 60, 120)], x, y, scale)

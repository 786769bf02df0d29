"""Poker cards, drawn small. The suits differ by shape, and without colour the red ones are hollow."""

from collections.abc import Iterable

from pnp.paper.colour import BLACK
from pnp.paper.drawing import WHITE, Drawing, Figure, Shape, circle, outline, place, polygon, rectangle
from pnp.paper.layout import beside
from pnp.paper.lettering import numeral, numeral_width
from pnp.paper.settings import Ink
from pnp.poker.names import JOKER, suits_by_rank

WIDTH, HEIGHT = 10.0, 14.0
BACK = "back"
_RED, _BLUE, _EDGE = "#c8202f", "#27508f", "#555555"
_RED_SUITS = "HD"
# Each is ten units high, about (0, 0).
_SUITS = {
    "S": outline(
        "M0 -5 C1.6 -2.6 4.5 -1.2 4.5 1.1 C4.5 3.5 1.7 4 0.5 2.3 Q0.7 4.1 1.8 5 L-1.8 5 Q-0.7 4.1 -0.5 2.3 "
        "C-1.7 4 -4.5 3.5 -4.5 1.1 C-4.5 -1.2 -1.6 -2.6 0 -5 Z"
    ),
    "H": outline(
        "M0 4.8 C-1.6 2.3 -4.7 0.4 -4.7 -2.1 C-4.7 -5.2 -0.9 -5.5 0 -2.5 C0.9 -5.5 4.7 -5.2 4.7 -2.1 "
        "C4.7 0.4 1.6 2.3 0 4.8 Z"
    ),
    "D": outline("M0 -5 Q1.7 -2.2 3.9 0 Q1.7 2.2 0 5 Q-1.7 2.2 -3.9 0 Q-1.7 -2.2 0 -5 Z"),
    "C": (
        *circle(0, -2.8, 2.2),
        *circle(-2.8, 1.2, 2.2),
        *circle(2.8, 1.2, 2.2),
        *circle(0, 0, 1.2),
        *outline("M0.4 0 Q0.4 3.9 1.7 5 L-1.7 5 Q-0.4 3.9 -0.4 0 Z"),
    ),
}
_CAP = outline(
    "M-3 3.4 Q-3 -0.4 -4.6 -0.8 Q-2.2 -2.4 -1.1 0.4 Q-1.2 -2.4 0 -4 Q1.2 -2.4 1.1 0.4 Q2.2 -2.4 4.6 -0.8 "
    "Q3 -0.4 3 3.4 Z"
)
_BELLS = (*circle(-4.6, 0.2, 0.8), *circle(0, -4.3, 0.8), *circle(4.6, 0.2, 0.8))
_BAND = rectangle(-3.4, 3.9, 6.8, 1.2, 0.6)
# By the number of suits on a card: their size, and their centres.
_PIPS: dict[int, tuple[float, tuple[tuple[float, float], ...]]] = {
    1: (5.4, ((5, 9.6),)),
    2: (4.0, ((2.9, 9.6), (7.1, 9.6))),
    3: (3.2, ((3.1, 7.8), (6.9, 7.8), (5, 11.4))),
    4: (3.2, ((3.1, 7.8), (6.9, 7.8), (3.1, 11.4), (6.9, 11.4))),
}


def _colour(suits: str, ink: Ink) -> str:
    return _RED if ink != "grey" and suits and set(suits) <= set(_RED_SUITS) else BLACK


def _suit(suit: str, x: float, y: float, size: float, ink: Ink) -> Shape:
    if ink == "grey" and suit in _RED_SUITS:
        return place(Figure(_SUITS[suit], WHITE, BLACK, 1.1), x, y, size / 11)
    return place(Figure(_SUITS[suit], _colour(suit, ink)), x, y, size / 10)


def _rank(rank: str, x: float, y: float, height: float, room: float, colour: str) -> Shape:
    return numeral(rank, x, y, height * min(1, room / numeral_width(rank, height)), colour)


def _cap(x: float, y: float, size: float, ink: Ink) -> Shape:
    """A jester's cap, for a joker."""
    cloth, bells = (BLACK, BLACK) if ink == "grey" else (_BLUE, _RED)
    return place([Figure(_CAP, cloth), Figure(_BELLS + _BAND, bells)], x, y, size / 11)


def _blank() -> Figure:
    return Figure(rectangle(0.15, 0.15, WIDTH - 0.3, HEIGHT - 0.3, 1.2), WHITE, _EDGE, 0.25)


def _back(ink: Ink) -> list[Shape]:
    colour = _EDGE if ink == "grey" else _BLUE
    spare = ink == "low"
    spots = [(2.8 + 2.2 * column, 3 + 2 * row) for row in range(5) for column in range(3) if (row + column) % 2 == 0]
    lozenges = [polygon((x, y - 1.3), (x + 1, y), (x, y + 1.3), (x - 1, y)) for x, y in spots]
    panel = Figure(rectangle(1, 1, WIDTH - 2, HEIGHT - 2, 0.6), None if spare else colour, colour, 0.15)
    return [panel, *(Figure(lozenge, None if spare else WHITE, colour, 0.15) for lozenge in lozenges)]


def small_poker_card(name: str, ink: Ink) -> Drawing:
    """A card for diagrams, 10 × 14 mm, whose left half is enough to tell it by. The name may be "back" too."""
    if name == BACK:
        shapes = _back(ink)
    elif name == JOKER:
        letters = (numeral(letter, 2.3, 2.4 + 2.3 * at, 1.8, BLACK) for at, letter in enumerate(JOKER))
        shapes = [*letters, _cap(7.2, 7, 4.4, ink)]
    else:
        rank, suit = name[:-1], name[-1]
        shapes = [
            _rank(rank, 2.7, 2.9, 3.4, 4.1, _colour(suit, ink)),
            _suit(suit, 2.7, 7, 3.2, ink),
            _suit(suit, 7.1, 10.8, 4.2, ink),
        ]
    return Drawing(WIDTH, HEIGHT, (_blank(), *shapes), f"poker-card-{name}")


def rank_card(rank: str, suits: str, ink: Ink) -> Drawing:
    """One card that pictures a rank in all of these suits, or a joker."""
    if rank == JOKER:
        shapes = [_rank(JOKER, WIDTH / 2, 3, 2, 8.2, BLACK), _cap(WIDTH / 2, 8.8, 7.6, ink)]
    else:
        size, centres = _PIPS[len(suits)]
        shapes = [_rank(rank, WIDTH / 2, 3.3, 3.8, 8, _colour(suits, ink))]
        shapes += [_suit(suit, x, y, size, ink) for suit, (x, y) in zip(suits, centres, strict=True)]
    return Drawing(WIDTH, HEIGHT, (_blank(), *shapes))


def rank_cards(names: Iterable[str], ink: Ink) -> Drawing:
    """All these cards, with one picture for each rank."""
    return beside([rank_card(rank, suits, ink) for rank, suits in suits_by_rank(names).items()], 0.5)


def rank_line(rank: str, suits: str, ink: Ink) -> Drawing:
    """What `rank_card` shows, as a line of type for tight places."""
    height = 4.0
    if rank == JOKER:
        return Drawing(5, height, (_cap(2.5, height / 2, 4.2, ink),))
    lead = numeral_width(rank, 3) + 0.2
    pips = [_suit(suit, lead + 1.5 + 3 * at, height / 2, 3, ink) for at, suit in enumerate(suits)]
    return Drawing(lead + 3 * len(suits), height, (numeral(rank, lead / 2, height / 2, 3, _colour(suits, ink)), *pips))

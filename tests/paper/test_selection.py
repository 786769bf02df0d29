import pytest

from pnp.paper.drawing import Drawing
from pnp.paper.press import Deck, Face
from pnp.paper.selection import select
from pnp_engine.core.errors import BadInput

BLANK = Drawing(10, 10, ())
VALUES = tuple(Face(str(value), BLANK, 8) for value in range(1, 14))
DECK = Deck((*VALUES, Face("X", BLANK, 5, aliases=("joker",)), Face("marker", BLANK, 1)), BLANK)


@pytest.mark.parametrize(
    ("only", "copies"),
    [
        (("7",), {"7": 8}),
        (("MARKER", "x"), {"X": 5, "marker": 1}),
        (("9-11", "10"), {"9": 8, "10": 8, "11": 8}),
        (("11–10x1",), {"10": 1, "11": 1}),
        (("7x2", "Xx1"), {"7": 2, "X": 1}),
        (("Joker × 2", "xX1"), {"X": 3}),
        (("7", "7x12"), {"7": 20}),
    ],
)
def test_only_picks_cards_in_the_deck_s_order(only, copies):
    assert [(face.key, face.copies) for face in select(DECK, only).faces] == list(copies.items())


def test_no_choice_is_the_whole_deck():
    assert select(DECK, ()) == DECK


@pytest.mark.parametrize(
    ("item", "message"),
    [
        ("14", r"1, 2, .*13, X, marker"),
        ("12-15", r'"14" \(from "12-15"\)'),
        ("jokre", "joker"),
        ("7x0", "1 or more"),
        ("1-13x999", "limit is 1,000"),
    ],
)
def test_a_bad_choice_is_explained(item, message):
    with pytest.raises(BadInput, match=message):
        select(DECK, (item,))

import random

import pytest

from pnp.games.linko import narrator
from pnp_engine.errors import BadInput
from pnp_engine.linko.rules import LINKO
from pnp_engine.linko.table import LinkoTable
from tests.engine.linko.position import Position, cards
from tests.engine.random_rules import random_rules

NAMES = ["Ann", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo"]
TWO = NAMES[:2]


@pytest.mark.parametrize("seed", range(40))
def test_whole_games_are_told_and_every_legal_move_can_be_typed(seed):
    rng = random.Random(seed)
    rules, players = random_rules(LINKO, rng)
    table, names, told = LinkoTable(rules, players, seed), NAMES[:players], []
    while not table.end:
        if len(table.moves) < 40:
            assert all(len(line) <= 80 for line in narrator.show(table, names, rng.choice([None, table.seat])))
            assert "type" in narrator.question(table, names).lower()
            for move in table.legal():
                assert narrator.read(table, narrator.spell(table, move)) == move
        name = names[table.seat]
        lines = narrator.tell(table, table.suggest("random"), names, None)
        assert name in lines[0]
        told += lines
    (outcome,) = LINKO.engine().play(rules, ["random"] * players, seed, 0, 1, False)
    assert sum(" snatches [" in line or "the ghost's" in line for line in told) == outcome["clashes"]
    assert sum("new deck" in line for line in told) == sum("shuffle" in move for move in table.moves)
    scores, winners = table.result()
    verdict = narrator.verdict(table, names)
    assert all(f"{name}: {score:,} point" in "".join(verdict) for name, score in zip(names, scores, strict=True))
    assert all(names[seat] in verdict[-1] for seat in winners)


def test_a_snatch_is_told_step_by_step():
    table = Position("5 X 10", "9 9 11")
    moves = [(0, "play", [5, "X"]), (1, "play", [9, 9]), (1, "keep", True), (0, "draw", "deck"), (0, "draw", [2])]
    told = [line for seat, key, what in moves for line in narrator.tell(table, {"seat": seat, key: what}, TWO, None)]
    assert told == [
        "Turn 1: Ann plays [5 X].",
        "Turn 2: Ben plays [9 9].",
        "  Ben snatches [5 X] from Ann.",
        "  Ben keeps [5 X].",
        "  Ann draws from the deck: 3.",
        "  Ann draws 2 from the row.",
    ]


def test_the_drawer_is_told_a_card_even_if_a_forced_snatch_follows():
    table = Position("6 1", "5 1", "9 1", snatch__keep="always").play("6", "5", "9")
    assert narrator.tell(table, {"seat": 0, "draw": "deck"}, NAMES[:3], 0)[0] == "  Ann draws from the deck: 3."


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("5 5", "5 5"), ("x 5", "5 X"), (" 5,5, J ", "5 5 X"), ("[5 joker]", "5 X"), ("play 12", "12"), ("P", "")],
)
def test_a_set_may_be_typed_loosely(typed, meant):
    table = Position("5 5 12 X", "1 1 1 1", turn__may_pass=True)
    assert narrator.read(table, typed) == {"seat": 0, "play": cards(meant)}


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("9", "none of 9"),
        ("7 7", "hold 1 of 7"),
        ("5 7", "one value only"),
        ("5 5 X", "at most 2 cards"),
        ("X", "need a number card"),
        ("pass", "cannot pass"),
        ("", "Type the cards"),
        ("five", "Type the cards"),
        ("-5", "Type the cards"),
        ("²", "Type the cards"),
        pytest.param("9" * 5000, "none of 9999", id="a key held down"),
    ],
)
def test_a_mistyped_set_gets_a_reason(typed, reason):
    table = Position("5 5 7 X", "1 1 1 1", turn__max_set=2, turn__jokers_alone=False)
    with pytest.raises(BadInput, match=reason):
        narrator.read(table, typed)


def test_a_mistyped_answer_gets_the_choices():
    table = Position("5 1", "9 1").play("5", "9")
    with pytest.raises(BadInput, match="yes, no"):
        narrator.read(table, "maybe")
    with pytest.raises(BadInput, match="1, 2, deck"):
        narrator.read(table.decide(keep=True), "none")


def all_that_ben_sees(anns_last_card, top_of_deck):
    table = Position(f"5 5 {anns_last_card}", "9 1 1", deck=f"{top_of_deck} 4 6")
    seen = []
    for typed in ["5", "9", "yes", "deck", "5", "1 1"]:
        seen += narrator.show(table, TWO, 1)
        seen += [narrator.question(table, TWO)] * (table.seat == 1)
        seen += narrator.tell(table, narrator.read(table, typed), TWO, 1)
    return seen


def test_a_viewer_sees_the_same_whatever_another_holds_or_draws():
    assert all_that_ben_sees(12, 13) == all_that_ben_sees(3, "X")
    assert "Hand   1 1 | 9" in all_that_ben_sees(12, 13)


def test_with_no_viewer_every_hand_is_shown():
    shown = "\n".join(narrator.show(Position("5 5 12", "9 X X"), TWO, None))
    assert "5 5 | 12" in shown
    assert "9 | X X" in shown

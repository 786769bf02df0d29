import random

import pytest

from pnp.games.linko import narrator
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import ENGLISH
from pnp_engine.games.linko.rules import LINKO
from pnp_engine.games.linko.table import LinkoTable
from tests.engine.linko.position import Position, cards
from tests.engine.open_table import opened, said, told_by
from tests.engine.random_rules import random_house_mix, random_rules

NAMES = ["Ann", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo"]
TWO = NAMES[:2]


def asked(view, names):
    return "\n".join(said(narrator.question(view, names)))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(40))
def test_whole_games_are_told_and_every_legal_move_can_be_typed(seed):
    rng = random.Random(seed)
    rules, players = random_rules(LINKO, rng)
    table, names, told = opened(LinkoTable(rules, players, seed)), NAMES[:players], []
    while not table.end:
        if len(table.moves) < 40:
            assert all(
                len(line) <= 80 for line in narrator.show(table.view(rng.choice([None, table.seat])), names, ENGLISH)
            )
            assert "type" in asked(table.view(table.seat), names).lower()
            for move in table.legal():
                assert narrator.read(table.view(table.seat), narrator.spell(table.view(table.seat), move)) == move
        name = names[table.seat]
        lines = told_by(narrator, table, table.suggest("random"), names, None)
        assert name in lines[0]
        told += lines
    (outcome,) = LINKO.engine().play(rules, ["random"] * players, seed, 0, 1, False)
    assert sum(" snatches [" in line or "the ghost's" in line for line in told) == outcome["clashes"]
    assert sum("new deck" in line for line in told) == sum("shuffle" in move for move in table.moves)
    scores, winners = table.result()
    verdict = said(narrator.verdict(table.view(table.seat), names))
    assert all(f"{name}: {score:,} point" in "".join(verdict) for name, score in zip(names, scores, strict=True))
    assert all(names[seat] in verdict[-1] for seat in winners)


def test_a_snatch_is_told_step_by_step():
    table = Position("5 X 10", "9 9 11")
    moves = [(0, "play", [5, "X"]), (1, "play", [9, 9]), (1, "keep", True), (0, "draw", "deck"), (0, "draw", [2])]
    told = [
        line for seat, key, what in moves for line in told_by(narrator, table, {"seat": seat, key: what}, TWO, None)
    ]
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
    assert told_by(narrator, table, {"seat": 0, "draw": "deck"}, NAMES[:3], 0)[0] == "  Ann draws from the deck: 3."


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("5 5", "5 5"), ("x 5", "5 X"), (" 5,5, J ", "5 5 X"), ("[5 joker]", "5 X"), ("play 12", "12"), ("P", "")],
)
def test_a_set_may_be_typed_loosely(typed, meant):
    table = Position("5 5 12 X", "1 1 1 1", turn__may_pass=True)
    assert narrator.read(table.view(table.seat), typed) == {"seat": 0, "play": cards(meant)}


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
        narrator.read(table.view(table.seat), typed)


def test_a_mistyped_answer_gets_the_choices():
    table = Position("5 1", "9 1").play("5", "9")
    with pytest.raises(BadInput, match="yes, no"):
        narrator.read(table.view(table.seat), "maybe")
    with pytest.raises(BadInput, match="1, 2, deck"):
        narrator.read(table.decide(keep=True).view(table.seat), "none")


def all_that_ben_sees(anns_last_card, top_of_deck):
    table = Position(f"5 5 {anns_last_card}", "9 1 1", deck=f"{top_of_deck} 4 6")
    seen = []
    for typed in ["5", "9", "yes", "deck", "5", "1 1"]:
        seen += narrator.show(table.view(1), TWO, ENGLISH)
        seen += [asked(table.view(table.seat), TWO)] * (table.seat == 1)
        seen += told_by(narrator, table, narrator.read(table.view(table.seat), typed), TWO, 1)
    return seen


def test_a_viewer_sees_the_same_whatever_another_holds_or_draws():
    assert all_that_ben_sees(12, 13) == all_that_ben_sees(3, "X")
    assert "Hand   1 1 | 9" in all_that_ben_sees(12, 13)


def test_with_no_viewer_every_hand_is_shown():
    shown = "\n".join(narrator.show(Position("5 5 12", "9 X X").view(None), TWO, ENGLISH))
    assert "5 5 | 12" in shown
    assert "9 | X X" in shown


@pytest.mark.parametrize("seed", range(30))
def test_house_rules_can_be_told_asked_and_typed(seed):
    rng = random.Random(seed)
    rules, players = random_house_mix(LINKO, rng)
    table, names = LinkoTable(rules, players, seed), [f"P{seat}" for seat in range(players)]
    narrator.tell(table.view(None), table.opening, names)
    while not table.end and len(table.moves) < 60:
        view = table.view(table.seat)
        assert narrator.show(view, names, ENGLISH) and "type" in asked(view, names).lower()
        for move in rng.sample(view.legal, min(len(view.legal), 8)):
            assert narrator.read(view, narrator.spell(view, move)) == move
        assert told_by(narrator, table, table.suggest("random"), names, rng.randrange(players))
    table.finish(["casual"] * players)
    assert len(said(narrator.verdict(table.view(0), names))) > players


def test_a_rule_says_why_it_fired_and_a_taken_card_stays_between_the_two():
    lucky = {"rule.lucky.value": 7, "rule.lucky.size": "2+", "rule.lucky.do": ["reverse", "take 1 from next"]}
    for viewer, card in ((0, "9"), (2, "9"), (1, "a card")):
        table = Position("7 7 1", "5 5 5", "9 9 9", **lucky)
        assert told_by(narrator, table, {"seat": 0, "play": [7, 7]}, ["Ann", "Bo", "Cy"], viewer) == [
            "Turn 1: Ann plays [7 7].",
            '  Rule lucky fires for Ann: "When you play a set of 7s: If the number of cards in your set is at least 2: '
            "The direction of play turns round. Take 1 random card from the next player's hand.\"",
            "  Play now goes anticlockwise.",
            f"  Ann takes {card} from Cy.",
        ]


def test_a_forbidden_set_is_refused_as_such():
    view = Position("7 7 1", "5 5 5", **{"rule.no.size": 2, "rule.no.do": "forbid"}).view(0)
    with pytest.raises(BadInput, match="house rule forbids"):
        narrator.read(view, "7 7")

import random

import pytest

from pnp.games import narrator as narrator_of
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import ENGLISH
from pnp_engine.games.cool_runnings import engine
from pnp_engine.games.cool_runnings.rules import COOL_RUNNINGS
from tests.engine.cool_runnings.random_house import random_house
from tests.engine.cool_runnings.tables import CARDS, RULES, STANDARD, play, table_with
from tests.engine.open_table import opened, said, told_by
from tests.engine.random_rules import random_rules

narrator = narrator_of(COOL_RUNNINGS)
NAMES = [f"Player {number}" for number in range(1, 7)]


def asked(view, names):
    return "\n".join(said(narrator.question(view, names)))


@pytest.mark.parametrize(
    ("changes", "players"), [({}, 2), ({"setup.hand": 10}, 6), ({"ice.dry": True, "setup.hand": 1}, 4)]
)
def test_whole_games_are_told_and_every_move_can_be_typed(changes, players):
    table, names = opened(engine.ENGINE.deal(STANDARD.replace(changes), players, 3, 0)), NAMES[:players]
    while not table.end:
        for move in table.legal()[::5]:
            assert narrator.read(table.view(table.seat), narrator.spell(table.view(table.seat), move)) == move
        lines = [
            *narrator.show(table.view(None), names, ENGLISH),
            *asked(table.view(table.seat), names).splitlines(),
        ]
        lines += told_by(narrator, table, table.suggest("casual"), names, None)
        assert all(len(line) <= 80 and line.isascii() for line in lines)
    assert names[table.winners()[0]] in said(narrator.verdict(table.view(table.seat), names))[-1]


def test_the_picture_puts_pieces_under_their_spaces_and_shows_one_hand():
    table = table_with("rub+1 salt-3", "bath+2", "", at=[0, 3, 1], ice=[10, 5, 1], track=". +2 ice lava")
    assert narrator.show(table.view(0), NAMES[:3], ENGLISH)[:8] == [
        "Start [1]",
        "  1:   .    +2  ice  lava END",
        "      [3]       [2]",
        "",
        "[1] Player 1  ########## 10 tokens, 5 to go, 2 cards",
        "    a) rub +1   b) salt -3",
        "[2] Player 2  #####----- 5 tokens, 2 to go, 2 cards, safe on ice",
        "[3] Player 3  #--------- 1 token, 4 to go, 2 cards",
    ]


def test_a_move_is_told_with_all_that_follows_but_not_the_card_drawn():
    table = table_with("rub+1", "", at=[0, 1], ice=[6, 6], top="salt+1 bath+1", track=". +1 lava .")
    assert told_by(narrator, table, {"seat": 0, "card": "rub+1", "move": 0}, NAMES, viewer=1) == [
        "Player 1 plays rub +1 to move their own piece.",
        "  Player 1 goes to space 2 (+1), skipping 1 piece.",
        "  The number takes Player 1 to space 3.",
        "  Lava! The top card is salt +1.",
        "  Player 1 is hit by salt and loses 6 tokens.",
        "  The cube of Player 1 has melted.",
    ]
    assert said(narrator.verdict(table.view(table.seat), NAMES))[-1] == "Player 2 has the last cube left, and wins."


@pytest.fixture
def table():
    return table_with("rub+2 salt-1", "salt+1 bath+1", "", "", at=[0, 0, 0, 1], track="ice . . .")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *((typed, {"card": "rub+2", "move": 0}) for typed in ("a", " MOVE  A ", "+2", "move me +2", "rub +2")),
        *((typed, {"card": "salt-1", "move": 2}) for typed in ("m b 3", "−1 p3", "move player 3 with salt")),
        *((typed, {"card": "salt-1", "attack": 1}) for typed in ("attack b 2", "salt 2", "x 2 b", "hit [2], sa")),
    ],
)
def test_moves_are_read_forgivingly(table, typed, meant):
    assert narrator.read(table.view(table.seat), typed) == {"seat": 0, **meant}


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("", "several moves"),
        ("a 2", '"move a 2" or "attack a 2"'),
        ("atack a 2", "Did you mean attack"),
        ("bath 2", "not one card of this hand"),
        ("attack a 4", "safe on ice"),
        ("attack a me", "someone else"),
        ("move a 9", r"no piece \[9\]"),
        ("take", "not open now"),
    ],
)
def test_what_cannot_be_read_is_explained(table, typed, words):
    with pytest.raises(BadInput, match=words):
        narrator.read(table.view(table.seat), typed)


def test_an_answer_needs_few_words(table):
    play(table, "salt-1", attack=1)
    assert narrator.read(table.view(table.seat), "no") == {"seat": 1, "take": True}
    assert (
        narrator.read(table.view(table.seat), "3")
        == narrator.read(table.view(table.seat), "salt 3")
        == {"seat": 1, "card": "salt+1", "counter": 2}
    )
    with pytest.raises(BadInput, match="Only a salt card"):
        narrator.read(table.view(table.seat), "counter b 3")


@pytest.mark.parametrize("seed", range(24))
def test_any_house_rules_are_told_and_every_decision_can_be_typed(seed):
    rng = random.Random(seed)
    rules, players = random_rules(COOL_RUNNINGS, rng)
    rules = rules.replace(random_house(rng, rules, players, rules=10))
    table, names = engine.ENGINE.deal(rules, players, seed, 0), NAMES[:players]
    while not table.end and len(table.moves) < 40:
        view = table.view(table.seat)
        for move in (*view.legal[::17], *view.legal[-2:]):
            assert narrator.read(view, narrator.spell(view, move)) == move
        assert narrator.show(view, names, ENGLISH) and names[view.seat] in asked(view, names)
        assert names[view.seat] in told_by(narrator, table, table.suggest("random"), names, 0)[0]
    assert all(names[seat] in said(narrator.verdict(table.view(0), names))[-1] for seat in table.winners())


def test_a_rule_is_told_with_why_it_fired():
    table = table_with("salt+1 rub+1", "", "", turn__counters=False, **RULES)
    assert told_by(narrator, table, {"seat": 0, "card": "salt+1", "attack": 1}, NAMES, viewer=2)[-1] == (
        '  Rule payback fires for Player 1: "After your attack has hit a rival: If the attack on the card is Salt or '
        'Bath: (If you wish: Give 1 card from your hand to your rival.) The direction of play turns round."'
    )
    view = table.view(0)
    assert asked(view, NAMES).startswith("Rule payback of Player 1: may give 1 to rival.")
    assert [narrator.read(view, typed)["may"] for typed in ("y", "NO")] == [True, False]
    table.apply({"seat": 0, "may": True})
    assert told_by(narrator, table, narrator.read(table.view(0), "rub"), NAMES, viewer=2)[:2] == [
        "Player 1 gives a card to Player 2.",
        "  The direction of play turns round.",
    ]


def test_what_happens_before_the_first_decision_is_told_without_secrets():
    table = table_with("", "", "", **{"rule.r.when": "start", "rule.r.seat": 1, "rule.r.do": "take 1 from next"})
    assert said(narrator.tell(table.view(2), [event.seen_by(2) for event in table.opening], NAMES)) == [
        'Rule r fires for Player 1: "Before the first turn, each player in turn follows this rule: If you are the '
        "starting player: Take 1 random card from the next player's hand.\"",
        "  Player 1 takes a card from Player 2.",
    ]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *((typed, {"card": "thief"}) for typed in ("b", "Thief", "play thief", "use th")),
        *((typed, {"instead": "catch-up"}) for typed in ("catch-up", "use catch-up", "USE catch−up")),
        ("fan 2", {"card": "fan+1", "attack": 1}),
    ],
)
def test_new_cards_and_rules_are_read_by_name(typed, meant):
    table = table_with("fan+1 thief", "", at=[0, 1], **CARDS, **RULES)
    assert narrator.read(table.view(0), typed) == {"seat": 0, **meant}

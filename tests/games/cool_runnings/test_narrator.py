import pytest

from pnp.games import narrator as narrator_of
from pnp_engine.cool_runnings import engine
from pnp_engine.cool_runnings.rules import COOL_RUNNINGS
from pnp_engine.errors import BadInput
from tests.engine.cool_runnings.tables import STANDARD, play, table_with

narrator = narrator_of(COOL_RUNNINGS)
NAMES = [f"Player {number}" for number in range(1, 7)]


@pytest.mark.parametrize(
    ("changes", "players"), [({}, 2), ({"setup.hand": 10}, 6), ({"ice.dry": True, "setup.hand": 1}, 4)]
)
def test_whole_games_are_told_and_every_move_can_be_typed(changes, players):
    table, names = engine.deal(STANDARD.replace(changes), players, 3, 0), NAMES[:players]
    while not table.end:
        for move in table.legal()[::5]:
            assert narrator.read(table, narrator.spell(table, move)) == move
        lines = [*narrator.show(table, names, None), *narrator.question(table, names).splitlines()]
        lines += narrator.tell(table, table.suggest("casual"), names, None)
        assert all(len(line) <= 80 and line.isascii() for line in lines)
    assert names[table.winners[0]] in narrator.verdict(table, names)[-1]


def test_the_picture_puts_pieces_under_their_spaces_and_shows_one_hand():
    table = table_with("rub+1 salt-3", "bath+2", "", at=[0, 3, 1], ice=[10, 5, 1], track=". +2 ice lava")
    assert narrator.show(table, NAMES[:3], viewer=0)[:8] == [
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
    assert narrator.tell(table, {"seat": 0, "card": "rub+1", "move": 0}, NAMES, viewer=1) == [
        "Player 1 plays rub +1 to move their own piece.",
        "  Player 1 goes to space 2 (+1), skipping 1 piece.",
        "  The number takes Player 1 to space 3.",
        "  Lava! The top card is salt +1.",
        "  Player 1 is hit by salt and loses 6 tokens.",
        "  The cube of Player 1 has melted.",
    ]
    assert narrator.verdict(table, NAMES)[-1] == "Player 2 has the last cube left, and wins."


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
    assert narrator.read(table, typed) == {"seat": 0, **meant}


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
        narrator.read(table, typed)


def test_an_answer_needs_few_words(table):
    play(table, "salt-1", attack=1)
    assert narrator.read(table, "no") == {"seat": 1, "take": True}
    assert narrator.read(table, "3") == narrator.read(table, "salt 3") == {"seat": 1, "card": "salt+1", "counter": 2}
    with pytest.raises(BadInput, match="Only a salt card"):
        narrator.read(table, "counter b 3")

import pytest

from pnp_engine.core.errors import BadInput
from pnp_engine.games.cool_runnings.events import Eruption, Hit, Slide
from pnp_engine.games.cool_runnings.rules import Card
from tests.engine.cool_runnings.tables import aims, play, table_with


def test_a_turn_plays_one_card_and_draws_one():
    table = table_with("rub+2 salt+1", "", top="bath+3")
    play(table, "rub+2", move=0)
    assert table.positions == [2, 0]
    assert table.discards == [Card("rub", 2)]
    assert table.hand(0) == [Card("salt", 1), Card("bath", 3)]
    assert table.seat == 1


@pytest.mark.parametrize(
    ("card", "at", "goal", "skipped"),
    [
        ("rub+2", [1, 2, 4], 5, (2, 4)),
        ("rub+1", [1, 3, 2], 4, (2, 3)),
        ("rub-3", [7, 6, 4], 2, (6, 4)),
        ("rub-3", [2, 0, 0], 0, ()),
        ("rub-1", [2, 1, 0], 0, (1,)),
        ("rub-1", [0, 1, 0], 0, ()),
    ],
)
def test_taken_spaces_are_not_counted_and_the_start_holds_everyone(card, at, goal, skipped):
    table = table_with(card, "", "", at=at)
    play(table, card, move=0)
    assert table.positions == [goal, *at[1:]]
    assert table.consequences[0] == Slide(0, at[0], goal, skipped)


def test_any_piece_may_be_moved_unless_the_rules_say_not():
    assert aims(table_with("", "", ""), "move") == [0, 1, 2]
    table = table_with("rub+1", "", turn__move_others=False)
    assert aims(table, "move") == [0]
    with pytest.raises(BadInput, match="not legal"):
        play(table, "rub+1", move=1)


@pytest.mark.parametrize(
    ("track", "at", "goal"),
    [
        (". +2 . . . .", [0, 0], 4),
        (". +2 . . . .", [0, 3], 5),
        (". -1 . . . .", [0, 0], 1),
        (". +2 . +2 . .", [0, 0], 4),
        (". . -2 . . .", [1, 0], 1),
    ],
)
def test_a_number_space_moves_a_piece_on_once(track, at, goal):
    table = table_with("rub+2", "", at=at, track=track)
    play(table, "rub+2", move=0)
    assert table.positions[0] == goal


def test_lava_hits_with_the_top_card_and_cannot_be_countered():
    table = table_with("rub+1", "salt+1", "", top="salt+2", track="lava . .")
    play(table, "rub+1", move=1)
    assert table.consequences[1:3] == [Eruption(1, Card("salt", 2)), Hit(1, "salt", attacker=2, loss=6, tries=1)]
    assert (table.ice, table.threat) == ([10, 4, 10], None)
    assert table.discards == [Card("rub", 1), Card("salt", 2)]


def test_lava_and_ice_count_after_a_number_space():
    table = table_with("rub+1", "rub+2", top="salt+2", track="+2 +2 lava ice .")
    play(table, "rub+1", move=0)
    assert table.ice == [4, 10]
    table.arrange(positions=[0, 0])
    play(table, "rub+2", move=1)
    assert table.shielded == [1]


def test_a_piece_on_ice_can_be_moved_but_not_attacked():
    table = table_with("rub+1", "", "", at=[0, 1, 0], track="ice . .")
    assert (aims(table, "attack"), aims(table, "move")) == ([2], [0, 1, 2])
    play(table, "rub+1", move=1)
    assert table.shielded == []


def test_with_every_rival_on_ice_only_moves_are_left():
    assert aims(table_with("", "", at=[0, 1], track="ice . ."), "attack") == []


@pytest.mark.parametrize(
    ("space", "off"),
    [("+1", {"spaces__numbers": False}), ("lava", {"spaces__lava": False}), ("ice", {"spaces__ice": "off"})],
)
def test_a_kind_of_space_that_is_off_is_plain(space, off):
    table = table_with("rub+1", "", track=f"{space} . .", **off)
    play(table, "rub+1", move=0)
    assert (table.positions, table.ice, table.shielded, table.track) == ([1, 0], [10, 10], [], [0, 0, 0])


def test_the_last_space_is_not_yet_the_finish():
    table = table_with("rub+3", "", track=". . .")
    play(table, "rub+3", move=0)
    assert table.end is None


@pytest.mark.parametrize(("track", "card"), [(". .", "rub+3"), ("+5 .", "rub+1")])
def test_crossing_the_line_wins_for_the_owner_whoever_moved(track, card):
    table = table_with(card, "", track=track)
    play(table, card, move=1)
    assert (table.end, table.winners(), table.legal()) == ("finish", [1], [])

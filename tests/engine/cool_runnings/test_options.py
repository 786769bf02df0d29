import itertools

import pytest

from pnp_engine.core.errors import BadInput
from pnp_engine.games.cool_runnings.examples import example
from pnp_engine.games.cool_runnings.rules import COOL_RUNNINGS, cards, pack_size, tiles
from tests.engine.cool_runnings.tables import STANDARD, rules_with


def test_layouts_are_read_as_people_type_them():
    assert tiles(rules_with("..＋2, −1 LAVA|Ice 3 _")) == ((0, 0, 2, -1, "lava", "ice", 3, 0),)


@pytest.mark.parametrize(
    ("changes", "key", "words"),
    [
        ({"track": ". larva"}, "track.layouts", 'Tile 1 .* "larva"'),
        ({"track": "+10"}, "track.layouts", "from -9 to \\+9"),
        ({"track": ""}, "track.layouts", "0 spaces"),
        ({"track": "." * 9}, "track.layouts", "9 spaces"),
        ({"track__tiles": 2}, "track.tiles", "lists 1"),
        ({"deck__salt": [1, 0]}, "deck.salt", "move of 0"),
        ({"dry__costs": [1]}, "dry.costs", "7 numbers, not 1"),
        ({"ice__attacks": []}, "ice.attacks", "7 numbers, not 0"),
    ],
)
def test_a_conflict_names_its_option(changes, key, words):
    rules = rules_with(**changes)
    assert COOL_RUNNINGS.conflict(rules).key == key
    with pytest.raises(BadInput, match=words):
        COOL_RUNNINGS.engine().deal(rules, 2, 0, 0)


def test_hands_that_the_pack_cannot_cover_are_refused_with_the_numbers():
    rules = STANDARD.replace({"setup.hand": 12})
    assert COOL_RUNNINGS.problem(rules, 5) is None
    assert "72 cards" in str(COOL_RUNNINGS.problem(rules, 6))


def test_the_standard_game_has_60_cards_and_five_tiles():
    assert pack_size(STANDARD) == 60
    assert len(tiles(STANDARD)) == 5


def test_only_wet_rules_are_tried_at_other_speeds_and_melting_is_no_lever():
    slower, faster = COOL_RUNNINGS.what_ifs(STANDARD).values()
    assert slower["ice.minutes"] > STANDARD["ice.minutes"] > faster["ice.minutes"]
    assert sum(slower["ice.attacks"]) < sum(STANDARD["ice.attacks"]) < sum(faster["ice.attacks"])
    assert not COOL_RUNNINGS.what_ifs(rules_with())
    levers = COOL_RUNNINGS.levers(STANDARD)
    for offered in (levers, COOL_RUNNINGS.levers(rules_with())):
        assert [key for key in offered if key.startswith("ice.")] == ["ice.dry"]
    for key, values in levers.items():
        assert not any(COOL_RUNNINGS.problem(STANDARD.replace({key: value}), 4) for value in values)


def test_no_order_of_tiles_holds_a_piece_back_from_a_move_of_two_or_more():
    moves = {card.move for card in cards(STANDARD) if card.move >= 2}
    for order in itertools.permutations(tiles(STANDARD)):
        numbers = [0, *(space if isinstance(space, int) else 0 for tile in order for space in tile), *[0] * 9]
        for position in range(len(numbers) - 9):
            gains = [move + numbers[position + move] for move in moves]
            assert min(gains) >= 0
            assert sum(gain > 0 for gain in gains) >= len(moves) - 1


@pytest.mark.parametrize(
    "setting", [{"positions": [3, 3]}, {"positions": [0, 99]}, {"positions": [-1, 0]}, {"top": ["rub+9"]}]
)
def test_an_impossible_example_is_refused(setting):
    with pytest.raises(BadInput):
        example(STANDARD, [[], []], **setting)

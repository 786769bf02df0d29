import pytest

from pnp_engine.games.cool_runnings.events import Hit
from pnp_engine.games.cool_runnings.options import ATTACKS
from pnp_engine.games.cool_runnings.rules import Card
from tests.engine.cool_runnings.tables import aims, play, table_with, take


@pytest.mark.parametrize(("cost", "attack"), list(enumerate(ATTACKS, 1)))
def test_an_attack_takes_its_cost_in_tokens(cost, attack):
    table = table_with(f"{attack}+1", "", turn__counters=False)
    play(table, f"{attack}+1", attack=1)
    assert table.ice == [10, 10 - cost]


def test_a_counter_chain_hits_the_first_who_does_not_counter():
    table = table_with("salt+1 salt+2", "salt+3 rub+1", "salt-1")
    play(table, "salt+1", attack=1)
    assert (table.seat, table.mover, table.threat) == (1, 0, ("salt", 0))
    assert {move.get("card") for move in table.legal()} == {"salt+3", None}
    assert aims(table, "counter") == [0, 2]
    play(table, "salt+3", counter=0)
    play(table, "salt+2", counter=2)
    take(table)
    assert table.consequences[0] == Hit(2, "salt", attacker=0, loss=6, tries=1)
    assert table.ice == [10, 10, 4]
    assert [len(table.hand(seat)) for seat in range(3)] == [2, 1, 2]
    assert (table.seat, table.turns) == (1, 1)


def test_whoever_played_the_last_card_carries_the_attack_out():
    table = table_with("salt+1", "salt+2")
    play(table, "salt+1", attack=1)
    play(table, "salt+2", counter=0)
    take(table)
    assert table.consequences[0] == Hit(0, "salt", attacker=1, loss=6, tries=1)


def test_a_target_is_asked_even_without_a_counter_so_that_asking_tells_nothing():
    table = table_with("salt+1", "rub+1 rub+2")
    play(table, "salt+1", attack=1)
    assert table.legal() == [{"seat": 1, "take": True}]


def test_an_attacker_on_ice_is_countered_towards_someone_else():
    table = table_with("salt+1", "salt+2", "", at=[1, 0, 0], track="ice .")
    play(table, "salt+1", attack=1)
    assert aims(table, "counter") == [2]


def test_a_counter_needs_a_target():
    table = table_with("salt+1", "salt+2", at=[1, 0], track="ice .")
    play(table, "salt+1", attack=1)
    assert (table.ice, table.threat) == ([10, 4], None)


@pytest.mark.parametrize(("at", "ice"), [([1, 0, 0], [10, 4, 10]), ([2, 0, 0], [10, 10, 10])])
def test_the_other_reading_of_ice_allows_no_counter(at, ice):
    table = table_with("salt+1", "salt+2", "", at=at, track="ice .", spaces__ice="uncounterable")
    play(table, "salt+1", attack=1)
    assert table.ice == ice


def test_a_player_with_no_cards_only_draws():
    table = table_with("salt+1", "salt+2", top="rub+1 rub+2", setup__hand=1)
    play(table, "salt+1", attack=1)
    play(table, "salt+2", counter=0)
    assert table.ice == [4, 10]
    assert table.legal() == [{"seat": 1, "pass": True}]
    table.apply(table.legal()[0])
    assert (table.hand(1), table.seat) == ([Card("rub", 2)], 0)

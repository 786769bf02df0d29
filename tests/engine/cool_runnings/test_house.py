"""A table position for each word of the house rules, and for each of their options."""

import re

import pytest

from pnp_engine.games.cool_runnings import events
from pnp_engine.games.cool_runnings.rules import COOL_RUNNINGS, Card, card_kinds, cards, pack_size
from pnp_engine.games.cool_runnings.vocabulary import VOCABULARY
from tests.engine.cool_runnings.tables import STANDARD, aims, play, rules_with, table_with, take

COVERED = set()


def covers(*words):
    COVERED.update(words)
    return lambda test: test


def test_every_word_and_new_option_has_a_position():
    words = {f"when {event.name}" for event in VOCABULARY.events} | {f"do {step.name}" for step in VOCABULARY.steps}
    words |= {f"if {fact}" for fact in VOCABULARY.facts} | {f"card {when}" for when in VOCABULARY.card_events}
    assert words | {option.key for option in COOL_RUNNINGS.options if option.since > 1} == COVERED


def rule(when, do, name="r", **conditions):
    return {f"rule.{name}.{key}": value for key, value in {"when": when, "do": do, **conditions}.items()}


def card(name, **fields):
    return {f"card.{name}.{key}": value for key, value in fields.items()}


def decide(table, **move):
    table.apply({"seat": table.seat, **move})


def fired(table):
    return [(event.seat, event.rival) for event in table.consequences if isinstance(event, events.Fired)]


def held(table, seat):
    return " ".join(map(str, table.hand(seat)))


def using(do, *hands, **changes):
    """Seat 0 has just used a rule with these steps as its turn."""
    table = table_with(*(hands or ["", "", ""]), **rule("instead", do), **changes)
    decide(table, instead="r")
    return table


def movers(table, count):
    """The next turns, each spent on a harmless rule."""
    seats = []
    for _ in range(count):
        seats.append(table.seat)
        decide(table, instead="wait")
    return seats


WAIT = rule("instead", "move 0", name="wait")


@covers("when start")
def test_start_fires_in_seat_order_before_the_first_turn():
    table = table_with("", "", "", **rule("start", "move 1"))
    assert (table.positions, table.seat, table.turns) == ([1, 2, 3], 0, 0)


@covers("when turn")
def test_turn_fires_before_the_card_is_played():
    table = table_with("rub+1", "", **rule("turn", "draw 1"))
    assert table.hand_sizes == [3, 2]
    play(table, "rub+1", move=0)
    assert table.hand_sizes == [2, 3]


@covers("when instead")
def test_an_instead_rule_is_the_turn_with_its_steady_loss():
    table = using("move 2", dry__loss=1)
    assert (table.positions, table.ice, table.hand_sizes, table.seat) == ([2, 0, 0], [9, 10, 10], [2, 2, 2], 1)


@covers("when move", "when land")
@pytest.mark.parametrize(
    ("piece", "firings", "ice"), [(1, [(1, None), (0, 1)], [10, 7]), (0, [(0, None)] * 2, [9, 10])]
)
def test_land_fires_for_the_owner_and_then_move_with_an_opponent_as_rival(piece, firings, ice):
    table = table_with("rub+1", "", **rule("move", "rival melts 2"), **rule("land", "melt 1", name="l"))
    play(table, "rub+1", move=piece)
    assert (fired(table), table.ice) == (firings, ice)


def test_a_piece_that_cannot_move_does_not_land_and_a_step_fires_nothing():
    table = table_with("rub-1", "", **rule("land", "melt 1"), **rule("move", "move 1", name="m"))
    play(table, "rub-1", move=0)
    assert (table.positions, table.ice) == ([1, 0], [10, 10])


@covers("when threat", "do block")
def test_a_blocked_attack_is_not_countered_and_does_not_hit():
    table = table_with("salt+1", "salt+2", **rule("threat", ["block", "rival melts 1"]))
    play(table, "salt+1", attack=1)
    assert (table.threat, table.ice, table.mover) == (None, [9, 10], 1)


@covers("when hit", "when counter")
def test_counter_fires_as_it_is_played_and_hit_for_the_last_card():
    table = table_with("rub+1", "rub+2", "", **rule("counter", "rival moves 1"), **rule("hit", "move 3", name="h"))
    play(table, "rub+1", attack=1)
    play(table, "rub+2", counter=2)
    assert (fired(table), table.positions) == ([(1, 0)], [1, 0, 0])
    take(table)
    assert (fired(table), table.positions) == ([(1, 2)], [1, 4, 0])


def test_lava_is_no_threat_and_no_hit():
    rules = rule("threat", "block") | rule("hit", "move 1", name="h")
    table = table_with("rub+1", "", top="salt+1", track="lava . .", **rules)
    play(table, "rub+1", move=0)
    assert (fired(table), table.ice) == ([], [4, 10])


# Seat 0 stands on lava, and moves seat 1 from the start to ice with rub+2. Seat 2 is ahead of both.
CONDITIONS = [
    ("attack", {"attack": ["rub", "salt"]}, {"attack": "salt"}),
    ("steps", {"steps": "2+"}, {"steps": "-9..1"}),
    ("space", {"space": "lava", "rival.space": "ice"}, {"space": ["start", "plain", "number", "ice"]}),
    ("hand", {"hand": 1, "rival.hand": 3}, {"hand": 2}),
    ("seat", {"seat": 1, "rival.seat": 2}, {"seat": "2+"}),
    ("round", {"round": 1, "rival.round": 0}, {"round": 2}),
    ("most hand", {"rival.most": "hand"}, {"most": "hand"}),
    ("fewest hand", {"fewest": "hand"}, {"rival.fewest": "hand"}),
    ("fewest progress", {"fewest": "progress"}, {"rival.fewest": "progress"}),
]


@covers(*(f"if {fact}" for fact, _, _ in CONDITIONS))
@pytest.mark.parametrize(("_fact", "holding", "failing"), CONDITIONS)
def test_a_rule_fires_only_if_its_conditions_hold(_fact, holding, failing):
    extra = rule("start", "draw 1", name="extra", seat=2)
    for conditions, firings in ((holding, [(0, 1)]), (failing, [])):
        table = table_with(
            "rub+2", "", "", at=[1, 0, 5], track="lava . ice . . .", **extra, **rule("move", "move 0", **conditions)
        )
        play(table, "rub+2", move=1)
        assert fired(table) == firings


@covers("if most progress")
@pytest.mark.parametrize(("at", "ice"), [([0, 0], [10, 10]), ([1, 2], [10, 9])])
def test_only_a_player_who_leads_alone_has_the_most(at, ice):
    assert table_with("", "", at=at, **rule("start", "melt 1", most="progress")).ice == ice


@pytest.mark.parametrize(("once", "ice"), [("player", [9, 9]), ("game", [10, 9])])
def test_once_is_not_used_up_by_declining(once, ice):
    table = table_with("", "", **rule("turn", "may melt 1", once=once), **WAIT)
    decide(table, may=False)
    for _ in range(8):
        decide(table, **({"may": True} if table.asking else {"instead": "wait"}))
    assert table.ice == ice


@covers("do draw")
def test_a_hand_keeps_extra_cards_and_a_draw_stops_when_none_are_left():
    assert using("others draw 2").hand_sizes == [2, 4, 4]
    assert using("all draw 30").hand_sizes == [31, 2, 2]


@covers("do discard")
def test_a_discard_is_chosen_and_may_empty_a_hand():
    table = using("next discards 3", "", "rub+1 salt+2")
    decide(table, discard="salt+2")
    decide(table, discard="rub+1")
    assert table.legal() == [{"seat": 1, "pass": True}, {"seat": 1, "instead": "r"}]


@covers("do give")
def test_a_given_card_is_seen_by_those_two_alone():
    table = using("may give 1 to anyone", "rub+1 salt+2", "", "bath+1 bath+2")
    decide(table, may=True)
    assert aims(table, "choose") == [1, 2]
    decide(table, choose=2)
    given, *_ = table.apply({"seat": 0, "give": "salt+2"})
    assert held(table, 2) == "salt+2 bath+1 bath+2"
    assert [given.seen_by(seat).card for seat in range(3)] == [Card("salt", 2), None, Card("salt", 2)]


@covers("do take")
def test_taken_cards_are_in_the_record():
    table = using("take 5 from next", "rub+1 rub+2", "salt+1 salt+2")
    assert held(table, 0) == "rub+1 rub+2 salt+1 salt+2"
    assert sorted(entry["taken"] for entry in table.moves[1:]) == ["salt+1", "salt+2"]


@covers("do swap", "do rotate")
@pytest.mark.parametrize(
    ("do", "attacks"),
    [("swap with next", "salt rub bath"), ("rotate", "bath rub salt"), ("reverse, rotate", "salt bath rub")],
)
def test_hands_change_owners(do, attacks):
    table = using(do, "rub+1 rub+2", "salt+1 salt+2", "bath+1 bath+2")
    assert [hand[0].attack for hand in table.hands] == attacks.split()


@covers("do skip", "do again", "do reverse")
@pytest.mark.parametrize(
    ("do", "seats"),
    [
        ("next skips, next skips", [2, 0, 1, 2]),
        ("all skip", [1, 2, 0, 1]),
        ("again, again, skip", [0, 1, 2, 1]),
        ("reverse", [2, 1, 0, 2]),
    ],
)
def test_the_order_of_turns(do, seats):
    assert movers(using(do, **WAIT), 4) == seats


def test_after_the_extra_turn_of_a_pieces_owner_play_goes_on_where_it_left_off():
    table = table_with("rub+1", "", "", **rule("land", "again"), **WAIT)
    play(table, "rub+1", move=2)
    assert movers(table, 3) == [2, 1, 2]


@covers("do move")
def test_a_move_step_sets_off_spaces_and_can_win():
    assert using("next moves 1", track="+2 . ice .").positions == [0, 3, 0]
    assert using("all move 2", at=[0, 8, 7]).winners() == [1]


@covers("do suffer")
def test_suffering_is_not_countered_nor_stopped_by_ice():
    table = using("next suffers salt", "", "salt+1", "", at=[0, 1, 0], track="ice .")
    assert events.Hit(1, "salt", 2, 6, 1) in table.consequences


@covers("do trade places", "do trade cubes")
def test_trades_set_off_no_space():
    table = using("trade places with next", at=[0, 1, 2], track="lava .")
    assert (table.positions, table.ice) == ([1, 0, 2], [10] * 3)
    assert using("trade cubes with next", ice=[2, 7, 5]).ice == [7, 2, 5]


@covers("do melt", "do freeze")
def test_tokens_melt_and_freeze_but_real_ice_does_not():
    assert using("all freeze 3", ice=[2, 9, 10]).ice == [5, 10, 10]
    assert using("others melt 4", ice=[2, 9, 4]).ice == [2, 5, 0]
    assert using("all melt 30, all freeze 1", ice__dry=False).ice == using("move 0", ice__dry=False).ice


def test_a_player_who_melts_loses_their_later_steps_and_is_passed_over():
    assert using("melt 10, next moves 1").positions == [0, 0, 0]
    assert using("next melts 10, next moves 1").positions == [0, 0, 1]


@covers("card instead")
def test_a_special_card_is_a_turn():
    table = table_with("dash rub+1", "", **card("dash", do="move 4"))
    decide(table, card="dash")
    assert (table.positions, table.discards, table.hand_sizes, table.seat) == ([4, 0], [Card("dash")], [2, 2], 1)


@covers("card threat")
def test_a_threat_card_answers_even_where_no_counter_can():
    table = table_with(
        "salt+1 shield", "salt+2 shield", turn__counters=False, **card("shield", when="threat", do="block")
    )
    assert {"seat": 0, "card": "shield"} not in table.legal()
    play(table, "salt+1", attack=1)
    assert table.legal() == [{"seat": 1, "take": True}, {"seat": 1, "answer": "shield"}]
    decide(table, answer="shield")
    assert (table.ice, table.mover) == ([10, 10], 1)


def test_a_threat_card_does_nothing_as_a_turn_or_on_lava():
    table = table_with("hop hop", "rub+1", top="rub+2 hop", track="lava .", **card("hop", when="threat", do="move 2"))
    decide(table, card="hop")
    play(table, "rub+1", move=1)
    assert (table.positions, table.ice, table.discards[-1]) == ([0, 1], [10, 10], Card("hop"))


def test_a_new_attack_is_countered_by_its_own_kind_alone():
    table = table_with("fan+1", "fan-2 rub+1", **card("fan", moves=[1, -2], cost=8))
    play(table, "fan+1", attack=1)
    assert [move.get("card") for move in table.legal()] == ["fan-2", None]
    take(table)
    assert table.ice == [10, 2]


def test_new_cards_are_in_the_pack_and_melt_faster_in_a_what_if():
    rules = STANDARD.replace(card("fan", moves=[2, 2], melts=30) | card("dash", do="move 1", copies=3))
    assert (pack_size(rules), card_kinds(rules)[-2:]) == (65, ("fan", "dash"))
    assert list(cards(rules).items())[-2:] == [(Card("fan", 2), 2), (Card("dash"), 3)]
    assert COOL_RUNNINGS.what_ifs(rules)["faster melting"]["card.fan.melts"] == 40


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        (card("fan", moves=[0]), "card.fan.moves lists a move of 0"),
        (card("a", do="rotate", copies=200) | card("b", do="rotate", copies=199), "limit is 400.*card.a.copies"),
        (card("rub-1", do="rotate"), "another card of the pack"),
    ],
)
def test_an_impossible_pack_is_refused(changes, words):
    assert re.search(words, str(COOL_RUNNINGS.problem(rules_with(**changes), 2)))


@covers("teams.count")
def test_partners_spare_each_other_and_win_together():
    table = table_with("rub+3", "", "", "", at=[0, 0, 7, 0], teams__count=2)
    assert (aims(table, "attack"), aims(table, "move")) == ([1, 3], [0, 1, 2, 3])
    play(table, "rub+3", move=2)
    assert table.winners() == [0, 2]
    table = using("melt 10", "", "", "", "", teams__count=2, **rule("turn", "others melt 10", name="t", seat=3), **WAIT)
    movers(table, 1)
    assert (table.end, table.racing, table.winners()) == ("melted", [2], [0, 2])


@covers("track.finish")
@pytest.mark.parametrize(("finish", "position"), [("cross", 9), ("exact", 8), ("bounce", 7)])
def test_a_move_past_the_finish(finish, position):
    table = table_with("rub+3", "", at=[8, 0], track__finish=finish)
    play(table, "rub+3", move=0)
    assert table.positions == [position, 0]


@covers("track.occupied")
@pytest.mark.parametrize(("occupied", "positions"), [("skip", [6, 1, 4]), ("bump", [4, 1, 0]), ("share", [4, 1, 4])])
def test_occupied_spaces(occupied, positions):
    table = table_with("rub+2", "", "", at=[0, 1, 4], track=". +2 +2 ice . .", track__occupied=occupied)
    play(table, "rub+2", move=0)
    assert table.positions == positions


@covers("ice.cubes")
def test_a_melted_player_starts_again_with_another_cube():
    table = using("next melts 10", at=[0, 5, 0], ice__cubes=2)
    assert (table.positions, table.ice, table.spare_cubes, table.hand_sizes) == ([0] * 3, [10] * 3, [1, 0, 1], [2] * 3)
    for _ in range(3):
        decide(table, instead="r")
    assert table.racing == [0, 2]


@covers("ice.seat_bonus")
@pytest.mark.parametrize(("dry", "ice"), [(True, [13, 1, 10]), (False, [125, 10, 100])])
def test_a_seat_bonus_changes_the_cube(dry, ice):
    assert table_with("", "", "", ice__dry=dry, ice__seat_bonus=[25, -90]).ice == ice

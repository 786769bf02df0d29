from dataclasses import replace

import pytest

from pnp.jobs.remembering import stored_study
from pnp_engine.games.registry import GAMES
from pnp_engine.judge import checks
from pnp_engine.judge.selfplay import Arena
from pnp_engine.judge.trial import Trial
from pnp_engine.judge.verdict import DEFAULT_SEED, JUDGES
from pnp_engine.search.appraisal import Depth, appraise
from pnp_engine.search.confirmation import search
from pnp_engine.search.goals import Goals
from pnp_engine.search.race import Budget
from pnp_engine.search.space import Space

LINKO, COOL_RUNNINGS = GAMES["linko"], GAMES["cool-runnings"]
SMALL = Budget(rounds=2, width=18, glance=200, finalists=3, check_games=150)
FRESH_SEED = 77


def with_levers(levers):
    return replace(LINKO, options=tuple(replace(one, tries=levers.get(one.key, ())) for one in LINKO.options))


def found_for(goals, game=LINKO, budget=SMALL, **how):
    return search(game, game.standard, goals, 1, budget, **{"store": stored_study} | how)


def fresh(game, rules, players, figure):
    with Arena(store=stored_study) as arena:
        return [figure(Trial.of(arena, game, rules, players, FRESH_SEED).studied(), bot).value for bot in JUDGES]


def minutes_of(trial, bot):
    return trial.minutes(2000, bot, 2)


@pytest.fixture(scope="module")
def small_pack():
    return found_for(Goals((3,), max_cards=45), jobs=2)


def test_every_proposal_meets_the_goals_and_no_two_are_alike(small_pack):
    assert len({one.rules for one in small_pack.best}) == len(small_pack.best) > 1
    for one in small_pack.best:
        assert LINKO.printed_cards(one.rules) <= 45
        assert LINKO.problem(one.rules, 3) is None
        assert one.verdict.verdict != "fail"


def test_those_with_no_warning_come_first_and_one_takes_the_fewest_changes_that_can_work(small_pack):
    warnings = [one.warns for one in small_pack.best]
    assert warnings == sorted(warnings) and not warnings[0]
    assert min(len(one.rules.changes()) for one in small_pack.best) == 2


def test_the_figures_are_those_of_the_check_before_printing(small_pack):
    best = small_pack.best[0]
    with Arena() as arena:
        assert best.verdict == checks.check(arena, LINKO, best.rules, (3,), DEFAULT_SEED, SMALL.check_games)


@pytest.mark.slow
def test_the_number_of_cores_makes_no_difference(small_pack):
    assert found_for(Goals((3,), max_cards=45), jobs=1, store=None) == small_pack


def test_the_race_never_plays_the_deals_that_confirm(monkeypatch):
    seeds = set()

    def watched(trials, *rest):
        seeds.update(trial.seed for trial in trials)
        return appraise(trials, *rest)

    monkeypatch.setattr("pnp_engine.search.race.appraise", watched)
    for seed in (0, DEFAULT_SEED):
        search(with_levers({}), LINKO.standard, Goals((2,)), seed, SMALL)
    assert len(seeds) == 2 * len(Depth)
    assert DEFAULT_SEED not in seeds


def test_fair_narrows_the_lead_without_handing_it_to_the_second_player():
    game = with_levers({"score.seat_bonus": [(0, points) for points in (1, 3, 12, 20)]})
    rules = found_for(Goals((2,), fair=True), game, replace(SMALL, glance=600)).best[0].rules
    before, after = (
        max(fresh(game, side, 2, lambda trial, bot: trial.seat_edge(10_000, bot, 2))) for side in (game.standard, rules)
    )
    assert after < before - 0.025


@pytest.mark.parametrize(("game", "minutes"), [(LINKO, 9), pytest.param(COOL_RUNNINGS, 10, marks=pytest.mark.slow)])
def test_minutes_hold_for_both_bots_on_fresh_deals_and_are_mostly_used(game, minutes):
    rules = found_for(Goals((2,), minutes=minutes), game).best[0].rules
    assert 0.7 * minutes < max(fresh(game, rules, 2, minutes_of)) <= minutes


@pytest.mark.slow
def test_a_very_short_race_keeps_its_attacks_and_both_its_endings():
    keys = ("track.tiles", "turn.move_others", "ice.dry", "dry.tokens")
    options = tuple(one if one.key in keys else replace(one, tries=()) for one in COOL_RUNNINGS.options)
    game = replace(COOL_RUNNINGS, options=options)
    rules = found_for(Goals((3,), minutes=10), game, replace(SMALL, rounds=3, width=40, glance=400)).best[0].rules
    with Arena() as arena:
        tally = Trial.of(arena, game, rules, 3, FRESH_SEED).studied().tally(1000, "expert")
    assert tally.measure("clashes").mean > 3
    assert min(tally.ends["finish"], tally.ends["melted"]) > 100


def test_a_race_that_is_short_only_without_attacks_is_not_offered():
    options = tuple(replace(one, tries=(3,) * (one.key == "track.tiles")) for one in COOL_RUNNINGS.options)
    found = found_for(Goals((2,), minutes=8), replace(COOL_RUNNINGS, options=options))
    assert (found.best, list(found.nearest.misses)) == ((), ["minutes"])
    assert max(fresh(COOL_RUNNINGS, COOL_RUNNINGS.standard.replace({"track.tiles": 3}), 2, minutes_of)) < 8


def test_a_smaller_pack_leaves_no_house_rule_idle():
    game = with_levers({"deck.values": (10,), "deck.copies": (4,)})
    plain = game.standard.replace({"deck.jokers": 0})
    start = plain.replace({"rule.big.size": "6+", "rule.big.do": "score 2"})
    offered = [
        {
            key
            for one in search(game, rules, Goals((2,), max_cards=90), 1, SMALL, store=stored_study).best
            for key in one.rules.changes()
        }
        for rules in (plain, start)
    ]
    # With four cards of a value and no jokers, there is no set of six.
    assert ["deck.copies" in keys for keys in offered] == [True, False] and "deck.values" in offered[1]


def test_an_option_that_needs_another_is_tried_only_with_it_and_not_if_that_is_locked():
    def tried(*locked):
        space = Space(COOL_RUNNINGS, COOL_RUNNINGS.standard, Goals((2,), locked=frozenset(locked)), 1, strict=True)
        near = [other for rules in space.openings() for other in (rules, *space.undoings(rules))]
        return {rules["ice.dry"] for rules in near if "dry.tokens" in rules.changes()}

    assert (tried(), tried("ice.dry")) == ({True}, set())


def test_a_start_that_meets_the_goals_stays_and_idle_changes_are_not_proposed():
    game = with_levers({"snatch.victims": ("all", "left"), "turn.max_set": (0, 40)})
    assert [one.rules for one in found_for(Goals((2,), minutes=13), game).best] == [game.standard]


def test_locked_options_stay_as_they_are():
    game = with_levers({"setup.hand": (9,), "deck.copies": (10,)})
    best = found_for(Goals((8,), locked=frozenset({"setup.hand"})), game, replace(SMALL, check_games=50)).best
    assert {(one.rules["setup.hand"], LINKO.problem(one.rules, 8)) for one in best} == {(13, None)}


@pytest.mark.slow
def test_an_impossible_pack_gives_the_nearest_that_passes():
    found = found_for(Goals((2,), max_cards=3))
    assert (found.best, list(found.nearest.misses)) == ((), ["max_cards"])
    assert found.nearest.verdict.verdict != "fail"
    assert LINKO.printed_cards(found.nearest.rules) < 30


def test_a_variant_that_fails_its_check_is_never_proposed():
    found = search(with_levers({}), LINKO.standard.replace({"setup.hand": 1}), Goals((2,)), 1, SMALL)
    assert (found.best, found.nearest.verdict.verdict) == ((), "fail")


def test_progress_only_rises_and_ends_complete():
    calls = []
    found_for(Goals((2,)), with_levers({}), progress=lambda done, total: calls.append(done / total))
    assert calls == sorted(calls)
    assert (calls[0], calls.count(1), calls[-1]) == (0, 1, 1)


def test_fewer_changes_cost_less_and_then_smaller_ones():
    space = Space(LINKO, LINKO.standard, Goals((2,)), 1, strict=True)
    rising = [{}, {"setup.hand": 12}, {"setup.hand": 4}, {"setup.hand": 12, "setup.row": 5}]
    costs = [space.cost(LINKO.standard.replace(changes)) for changes in rising]
    assert costs == sorted(set(costs))


def test_a_seat_bonus_lists_no_empty_seats():
    openings = Space(LINKO, LINKO.standard, Goals((2, 3)), 1, strict=True).openings()
    assert {len(rules["score.seat_bonus"]) for rules in openings} == {0, 3}

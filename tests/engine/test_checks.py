"""Verdicts on variants whose faults are known."""

import json

import pytest

from pnp_engine.core.game import UNFINISHED
from pnp_engine.games.linko.rules import LINKO
from pnp_engine.games.registry import GAMES
from pnp_engine.judge import measures
from pnp_engine.judge.checks import check
from pnp_engine.judge.readings import Reading, exact
from pnp_engine.judge.selfplay import Arena, Lineup
from pnp_engine.judge.stats import z_for
from pnp_engine.judge.topics import SEAT_BALANCE
from pnp_engine.judge.trial import Trial
from pnp_engine.judge.verdict import Verdict
from tests.engine.open_table import opened

GAMES_PLAYED = 1000
FIRST_SEAT_WINS = {"setup.hand": 1}
ENDLESS = {"snatch.value": "higher-or-equal", "snatch.keep": "never", "snatch.victim": "take-back", "turn.max_set": 1}
ALL_TIES = {"score.played": 0, "score.in_hand": 0}
HARMLESS = {"setup.row": 5}


@pytest.fixture(scope="module")
def arena():
    with Arena() as shared:
        yield shared


@pytest.fixture
def judge(arena):
    def judged(changes, players=(2,), seed=1, games=GAMES_PLAYED, game=LINKO):
        return check(arena, game, game.standard.replace(changes), players, seed, games)

    return judged


def found(verdict, name):
    return [finding for finding in verdict.findings if finding.check == name]


def levels(verdict, name):
    return {finding.bot: finding.verdict for finding in found(verdict, name)}


def example_game(changes, finding):
    rules, example, seed = LINKO.standard.replace(changes), finding.example, 1
    table = opened(LINKO.engine().deal(rules, finding.players, seed, example.number))
    table.finish(Lineup(LINKO, rules, example.bots, seed, example.rotate).seated(example.number))
    return table.record()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_standard_game_raises_no_alarm(judge, game):
    verdict = judge({}, players=(2, 3), game=game)
    assert verdict.verdict == "pass"
    assert {"ends", "seat-balance", "skill", "ties", "length", "one-note", "loop"} <= {
        f.check for f in verdict.findings
    }


def test_the_standard_games_own_edge_is_reported(judge):
    (quirk,) = judge({}, games=4000).quirks
    (table,) = quirk.figures["tables"]
    assert (quirk.what, table["players"]) == ("first-seat-ahead", 2)
    assert table["share"] > 0.53


def test_chance_is_one_in_the_number_of_sides(arena):
    trial = Trial.of(arena, LINKO, LINKO.standard.replace({"teams.count": 2}), 4, 1)
    paired, alone = (side.figures(200, "expert", 2) for side in (trial, trial.standard))
    assert (alone.chance, paired.chance) == (0.25, 0.5)
    assert paired.measures["seat_edge"].value == pytest.approx(max(paired.wins_by_seat).value - 0.5)
    wins = trial.tally(200, "expert", "casual").bot_wins(0).mean
    assert paired.measures["skill"].value == pytest.approx(wins - 0.5)
    seen = measures.skill(trial, "casual", 200, 2).seen.figures
    assert (seen["chance"], seen["share"]) == (0.5, pytest.approx(wins))


@pytest.mark.slow
def test_the_standard_game_in_other_words_raises_no_alarm(judge):
    verdict = judge({"deck.copies": [8] * 13}, players=(2, 3))
    assert {finding.check for finding in verdict.findings if finding.alarm} == {"dead-rule"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("broken", "name", "shows_it"),
    [
        (FIRST_SEAT_WINS, "seat-balance", lambda record: record["winners"] == [0]),
        (ENDLESS, "ends", lambda record: record["end"] == UNFINISHED),
        (ALL_TIES, "ties", lambda record: record["winners"] == [0, 1]),
    ],
)
def test_a_broken_variant_fails_with_its_cause_and_a_game_that_shows_it(judge, broken, name, shows_it):
    changes = broken | HARMLESS
    verdict = judge(changes, games=400)
    assert verdict.verdict == "fail"
    assert levels(verdict, name) == {"casual": "fail", "expert": "fail"}
    for finding in found(verdict, name):
        assert finding.cause in broken
        assert shows_it(example_game(changes, finding))


def reading(warn=-1, fail=-1, outer=-1):
    return Reading(exact(0), None, None, 1, exact(warn), exact(fail), exact(outer))


@pytest.mark.parametrize(
    ("casual", "expert", "trusted", "expected"),
    [
        (reading(1, 1), reading(), True, ["warn", "pass"]),
        (reading(1), reading(1, 1), True, ["warn", "warn"]),
        (reading(1, 1), reading(1, 1), True, ["fail", "fail"]),
        (reading(1, 1, 1), reading(), True, ["warn", "pass"]),
        (reading(), reading(1, 1, 1), True, ["pass", "fail"]),
        (reading(), reading(1, 1, 1), False, ["pass", "warn"]),
    ],
)
def test_one_bot_alone_only_warns_unless_a_trusted_expert_is_past_the_outer_limit(casual, expert, trusted, expected):
    assert list(SEAT_BALANCE.levels({"casual": casual, "expert": expert}, trusted).values()) == expected


@pytest.mark.parametrize(("bonus", "level"), [([8], "warn"), ([0, 100], "fail")])
def test_a_seat_bonus_may_tilt_a_game_and_may_not_decide_it(judge, bonus, level):
    verdict = judge({"score.seat_bonus": bonus}, games=400)
    assert {(f.verdict, f.cause) for f in found(verdict, "seat-balance")} == {(level, "score.seat_bonus")}
    assert verdict.verdict == level


@pytest.mark.slow
def test_a_seat_that_never_wins_fails_though_no_other_stands_out(judge):
    verdict = judge({"score.seat_bonus": [0, 0, -200]}, players=(5,), games=400)
    assert {(f.verdict, f.figures["seat"]) for f in found(verdict, "worst-seat")} == {("fail", 2)}
    assert "fail" not in levels(verdict, "seat-balance").values()


def test_a_seat_bonus_does_not_excuse_another_fault(judge):
    verdict = judge(FIRST_SEAT_WINS | {"score.seat_bonus": [0, 1]})
    assert {(f.verdict, f.cause) for f in found(verdict, "seat-balance")} == {("fail", "setup.hand")}


@pytest.mark.slow
def test_dead_rules_are_judged_option_by_option(judge):
    # A set that is always kept never reaches its owner's choice.
    verdict = judge(
        {"snatch.keep": "always", "snatch.victim": "redraw", "turn.max_set": 20, "score.going_out": 1}, games=400
    )
    dead = found(verdict, "dead-rule")
    assert {finding.cause for finding in dead if finding.alarm} == {"snatch.victim", "turn.max_set"}
    assert sorted(finding.verdict for finding in dead) == ["pass", "pass", "warn", "warn"]


def test_a_short_game_warns_about_its_length(judge):
    verdict = judge({"setup.hand": 5})
    assert levels(verdict, "length") == {"casual": "warn", "expert": "warn"}
    assert all(finding.interval[1] < 2 / 3 for finding in found(verdict, "length"))


def test_a_game_of_pure_luck_fails_on_skill(judge):
    lottery = {"setup.hand": 1, "end.final_round": True, "score.face_value": True}
    assert levels(judge(lottery, games=4000), "skill") == {"casual": "fail", "random": "fail"}


def test_a_trivial_plan_that_keeps_up_with_skill_fails(judge):
    ((plan, level),) = levels(judge({"turn.may_pass": True, "score.in_hand": 3}), "one-note").items()
    assert level == "fail" and "always-pass" in plan


def test_best_play_that_lays_no_sets_fails(judge):
    assert levels(judge({"score.going_out": -20}, games=400), "character") == {"expert": "fail"}


def test_attacks_without_effect_fail(judge):
    game = GAMES["cool-runnings"]
    harmless = {"ice.attacks": [0] * 7}
    assert levels(judge(harmless, games=400, game=game), "contact")["expert"] == "fail"


def test_a_length_that_was_aimed_at_raises_no_alarm(arena):
    rules = LINKO.standard.replace({"setup.hand": 5})
    minutes = Trial.of(arena, LINKO, rules, 2, 1).minutes(400, "casual", 0).value
    met, missed = (levels(check(arena, LINKO, rules, (2,), 1, 400, aim=aim), "length") for aim in (minutes, 60))
    assert (set(met.values()), set(missed.values())) == ({"pass"}, {"warn"})


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_minutes_come_from_one_pace(arena, game):
    counts = min(game.standard_players), 4
    few, four = (Trial.of(arena, game, game.standard, count, 1).minutes(400, "casual", 0).value for count in counts)
    assert few < four
    assert game is not LINKO or four == pytest.approx(25, rel=0.1)


def test_stalling_is_reported_with_a_game_that_shows_it(judge):
    verdict = judge({"snatch.value": "higher-or-equal"})
    (loop,) = found(verdict, "loop")
    assert (loop.verdict, loop.cause) == ("warn", "snatch.value")
    assert example_game({"snatch.value": "higher-or-equal"}, loop)["end"] == UNFINISHED


def test_a_close_call_is_played_again_and_then_called_unsure(judge):
    verdict = judge(HARMLESS, games=30)
    for finding in found(verdict, "seat-balance"):
        assert (finding.verdict, finding.games) == ("unsure", 8 * 30)
    assert verdict.verdict == "pass"


def test_a_clear_call_is_not_played_again(judge):
    assert {finding.games for finding in found(judge(HARMLESS), "skill")} == {GAMES_PLAYED}


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2, 3])
@pytest.mark.parametrize("changes", [{"score.played": 10, "score.in_hand": -10}, {"setup.row": 5}, {"setup.row": 7}])
def test_rescaled_scores_and_a_nudged_row_raise_no_alarm(judge, changes, seed):
    assert judge(changes, players=(2, 3), seed=seed).verdict == "pass"


@pytest.mark.slow
def test_a_count_that_the_standard_game_lacks_is_judged_against_the_nearest(judge):
    verdict = judge({"deck.copies": 12}, players=(7,), games=200)
    assert [figures.players for figures in (*verdict.figures, *verdict.standard)] == [7, 7, 5, 5]


def test_a_verdict_is_the_same_on_any_number_of_cores_and_survives_json(judge):
    with Arena(jobs=1) as alone:
        again = check(alone, LINKO, LINKO.standard.replace(FIRST_SEAT_WINS), (2,), 1, GAMES_PLAYED)
    assert again == judge(FIRST_SEAT_WINS) == Verdict.from_json(json.loads(json.dumps(again.as_json())))


def test_intervals_from_real_games_cover_a_long_runs_figure(arena):
    def first_seat(seed, games):
        return Trial.of(arena, LINKO, LINKO.standard, 2, seed).seat_shares(games, "casual", z_for(1))[0]

    truth = first_seat(0, 100_000).value
    covered = [low <= truth <= high for _, low, high in (first_seat(seed, 200) for seed in range(1, 401))]
    # Three standard errors of 400 tries.
    assert sum(covered) / 400 == pytest.approx(0.95, abs=0.033)

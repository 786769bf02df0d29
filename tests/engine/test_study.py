"""The studying expert, and the search for trivial plans."""

import pytest

from pnp import load_variant, simulate
from pnp.jobs import remembering
from pnp_engine.core.style import Style
from pnp_engine.games.linko.rules import LINKO
from pnp_engine.games.registry import GAMES
from pnp_engine.judge import study as studying
from pnp_engine.judge.selfplay import Arena
from pnp_engine.judge.study import study
from pnp_engine.judge.trial import Trial

TAKE_BACK = {"snatch.victim": "take-back"}
PASSING_PAYS = {"turn.may_pass": True, "score.in_hand": 3}


@pytest.fixture(scope="module")
def arena():
    with Arena() as shared:
        yield shared


def wins(trial, bot, against):
    return trial.tally(1000, bot, against).bot_wins(0).mean


def trial_of(arena, changes, players=2, game=LINKO):
    return Trial.of(arena, game, game.standard.replace(changes), players, 1)


@pytest.mark.parametrize(
    "name", ["casual", "expert", "lowest-single+never-keep", "expert+always-keep+bait=-8+keep=2.5"]
)
def test_a_style_is_spelt_by_its_name(name):
    assert Style.of(name).name == name


def test_a_habit_takes_the_place_of_another_for_the_same_decision():
    plan = Style.of("largest-set+never-keep").with_habit("play", "lowest-single", LINKO.habits)
    assert plan.name == "lowest-single+never-keep"


def test_it_learns_a_sound_game_that_it_used_to_lose(arena):
    trial = trial_of(arena, TAKE_BACK)
    assert wins(trial, "expert", "casual") < 0.5 < 0.7 < wins(trial.studied(), "expert", "casual")


def test_it_finds_an_exploit_and_the_plan_names_it(arena):
    trial = trial_of(arena, PASSING_PAYS)
    assert "always-pass" in Style.of(trial.best_plan).habits
    assert wins(trial, trial.studied().expert, "expert") > 0.9


@pytest.mark.slow
def test_it_learns_to_use_a_rule_that_its_rules_of_thumb_shun(arena):
    """Drawing looks like a loss, and only play shows that the largest hand wins."""
    hoard = {"rule.stock.when": "turn", "rule.stock.do": "may draw 4", "rule.rich.when": "scoring"}
    trial = trial_of(arena, hoard | {"rule.rich.most": "hand", "rule.rich.do": "score 200"})
    assert "always-rule.stock" in Style.of(trial.studied().expert).habits
    assert wins(trial, trial.studied().expert, "expert") > 0.8


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_standard_game_keeps_its_tuned_expert(arena, game):
    assert {trial_of(arena, {}, count, game).studied().expert for count in game.standard_players} == {"expert"}


def test_a_study_is_the_same_on_any_number_of_cores_and_in_a_match(arena):
    rules = LINKO.standard.replace(PASSING_PAYS)
    with Arena(jobs=1) as alone:
        assert study(alone, LINKO, rules.replace({"match.games": 2}), 2) == study(arena, LINKO, rules, 2)


def test_simulate_gets_the_checks_bot_and_studies_only_once(arena, tmp_path, monkeypatch):
    expected, studies, real = wins(trial_of(arena, PASSING_PAYS).studied(), "expert", "casual"), [], studying._study
    monkeypatch.setattr(remembering, "cache_path", lambda part: tmp_path / part)
    monkeypatch.setattr(studying, "_study", lambda heats: studies.append(heats) or real(heats))
    for _ in range(2):
        played = simulate(load_variant("linko", PASSING_PAYS), bots="expert,casual", rotate=True)
        assert (played["bots"], played["wins_by_bot"][0]) == (["expert", "casual"], expected)
    assert expected > 0.9 and len(studies) == 1


def test_a_plan_can_be_typed_as_a_bot(pnp):
    pnp("simulate linko --bots highest-single+always-keep,expert --games 5")
    assert "always-keep" in pnp("simulate linko --bots highest-single+always-kep --games 5", status=2).stderr
    assert "two habits" in pnp("simulate linko --bots highest-single+largest-set --games 5", status=2).stderr
    assert "no bot" in pnp("simulate linko --bots expert+keep=8 --games 5", status=2).stderr


def test_casual_gets_out_of_a_circle(arena):
    tally = trial_of(arena, {"snatch.ones_beat_top": True}, 3).tally(4000, "casual")
    assert tally.ends["unfinished"] == 0

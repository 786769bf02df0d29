"""The gate and its cache."""

import json
import pickle
import re
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from pnp import CheckFailed, check, compare, design, load_variant, sweep
from pnp._notices import collecting
from pnp.jobs import checking, remembering
from pnp_engine.judge import checks
from pnp_engine.search.race import Budget
from tests.paper.geometry import read_pages


@pytest.fixture
def plays(tmp_path, monkeypatch):
    """An empty verdict cache, and a list that grows whenever a check is really played."""
    calls, real, shared = [], checks.check, remembering.cache_path
    # Studies are dear, and stay where they are.
    monkeypatch.setattr(remembering, "cache_path", lambda at: shared(at) if at == "studies" else tmp_path / at)
    monkeypatch.setattr(checks, "check", lambda *arguments: calls.append(arguments) or real(*arguments))
    return calls


def duel(changes=None, players=2, games=50, seed=1):
    return check(load_variant("linko", changes, players), games=games, seed=seed)


def test_a_variant_is_checked_once_whatever_it_is_called(plays):
    assert duel().detail == duel({"title": "Other", "notes": "Text"}).detail
    assert len(plays) == 1


def test_the_cache_tells_rules_players_games_seed_and_engine_apart(plays, monkeypatch):
    for arguments in ({}, {"changes": {"setup.row": 5}}, {"players": 3}, {"games": 51}, {"seed": 2}):
        duel(**arguments)
    monkeypatch.setattr(remembering, "source_hash", lambda _: "another engine")
    duel()
    assert len(plays) == 6


@pytest.mark.parametrize("damage", [lambda _: b"", lambda data: data[:99], lambda data: data.replace(b"pass", b"fail")])
def test_a_damaged_verdict_is_played_again(plays, tmp_path, damage):
    first = duel()
    (file,) = (tmp_path / "verdicts").iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert duel().detail == first.detail and len(plays) == 2


def test_a_cache_that_cannot_be_written_only_costs_time(plays, tmp_path):
    (tmp_path / "verdicts").write_text("a file in the way")
    assert duel().detail == duel().detail and len(plays) == 2


def texts_in(value):
    if isinstance(value, dict):
        return texts_in([*value, *value.values()])
    if isinstance(value, list):
        return {text for item in value for text in texts_in(item)}
    return {value} if isinstance(value, str) else set()


def test_the_cache_holds_no_sentence(plays, tmp_path):
    duel({"setup.hand": 1, "turn.max_set": 20}, games=1000)
    duel({"snatch.value": "higher-or-equal", "snatch.keep": "never", "snatch.victim": "take-back"})
    check(load_variant("cool-runnings", {"track.tiles": 3}, 2), games=50)
    texts = texts_in([json.loads(file.read_text().partition("\n")[2]) for file in (tmp_path / "verdicts").iterdir()])
    assert {"all-end", "can-stall", "plan-wins", "rule-idle", "rule-matters", "first-seat-ahead", "what_if"} <= texts
    assert [text for text in texts if not re.fullmatch(r"[a-z]+([-_.][a-z]+)*", text)] == []


def four_jobs():
    variant = load_variant("linko", {"setup.hand": 9}, 2)
    tiny = Budget(rounds=1, width=6, glance=100, finalists=1, check_games=100)
    return [
        lambda: check(variant, games=100),
        lambda: compare([variant, load_variant("cool-runnings")], games=100),
        lambda: sweep(variant, {"setup.hand": [7, 60]}, games=100),
        lambda: design(variant, max_cards=90, budget=tiny),
    ]


@pytest.mark.slow
def test_threads_on_a_cold_cache_get_what_one_thread_gets(tmp_path, monkeypatch):
    monkeypatch.setattr(remembering, "cache_path", lambda part: tmp_path / "alone" / part)
    alone = [job().as_json() for job in four_jobs()]
    monkeypatch.setattr(remembering, "cache_path", lambda part: tmp_path / "together" / part)
    start = threading.Barrier(8)

    def run(job):
        start.wait()
        return job().as_json()

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(run, four_jobs() * 2)) == alone * 2
    one, many = ({at.name: at.read_bytes() for at in (tmp_path / name).glob("*/*")} for name in ("alone", "together"))
    assert one == many and len(list((tmp_path / "together" / "verdicts").iterdir())) == 2


def test_findings_can_be_pickled_and_kept_in_a_set():
    findings = duel({"setup.hand": 1}).findings
    again = pickle.loads(pickle.dumps(findings))
    assert [found.message for found in again] == [found.message for found in findings]
    assert set(again) == set(findings)


@pytest.mark.slow
@pytest.mark.parametrize("place", range(4), ids=["check", "compare", "sweep", "design"])
def test_a_result_can_be_pickled_and_still_be_written(place, tmp_path):
    result = four_jobs()[place]()
    again = pickle.loads(pickle.dumps(result))
    assert (again, again.as_json()) == (result, result.as_json())
    first, second = (
        one.write(tmp_path / f"{name}.toml") if hasattr(one, "write") else one.write_report(tmp_path / f"{name}.html")
        for name, one in (("first", result), ("second", again))
    )
    assert first.path.read_bytes() == second.path.read_bytes()


def test_a_failure_names_the_key_at_fault_and_can_be_pickled():
    with pytest.raises(CheckFailed) as caught:
        checking.gate(load_variant("linko", {"setup.hand": 1}, 2), None)
    again = pickle.loads(pickle.dumps(caught.value))
    assert {one.key for one in again.messages} == {"setup.hand", None}
    assert again.args == (str(caught.value),) and again.check.as_json() == caught.value.check.as_json()


@pytest.mark.slow
def test_the_gate_warns_of_a_length_only_if_no_bundled_variant_means_it():
    with collecting() as notices:
        assert checking.gate(load_variant("linko-kids"), None).verdict == "warn"
        assert not notices
        checking.gate(load_variant("linko-kids", {"setup.hand": 6}, 2), None)
    assert any("games last" in str(notice) for notice in notices)


def test_the_gates_notice_names_the_key_at_fault():
    with collecting() as notices:
        checking.gate(load_variant("linko", {"turn.max_set": 20}, 2), None)
    (notice,) = notices
    assert notice.key == "turn.max_set"
    assert str(notice).startswith("The check warns: turn.max_set = 20 made no difference")


@pytest.mark.parametrize(
    "command", ["export -o out", "cards -o out.pdf", "rules -o out.md", "poker -o out.pdf", "poker"]
)
def test_a_variant_that_fails_is_not_printed(pnp, folder, command):
    result = pnp(f"{command} linko --players 2 --set setup.hand=1 --set setup.row=5", status=1)
    assert "The first player wins 100%" in result.stderr and "Likely cause: setup.hand = 1" in result.stderr
    assert not result.stdout and not list(folder.iterdir())


def test_no_check_prints_anyway_and_marks_every_page(pnp, folder):
    pnp("export linko-mini --players 2 --set setup.hand=1 --no-check -o kit")
    pages = [page for file in (folder / "kit").glob("*.pdf") for page in read_pages(file)]
    assert len(pages) > 10 and all("not validated" in page.text for page in pages)
    assert "not validated" in (folder / "kit/report.html").read_text(encoding="utf-8").lower()

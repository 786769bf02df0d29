"""The gate and its cache."""

import pytest

from pnp import check, load_variant
from pnp.jobs import checking
from pnp_engine import checks
from tests.paper.geometry import read_pages


@pytest.fixture
def plays(tmp_path, monkeypatch):
    """An empty verdict cache, and a list that grows whenever a check is really played."""
    calls, real = [], checks.check
    monkeypatch.setattr(checking, "cache_path", lambda part: tmp_path / part)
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
    monkeypatch.setattr(checking, "source_hash", lambda _: "another engine")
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

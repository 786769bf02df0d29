"""No English gets round the catalogs."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from pnp.jobs.checking import Check
from pnp.jobs.designing import Design
from pnp.report.layout import Layout
from pnp.report.terminal import design_lines
from pnp.results.design import Request
from pnp.results.proposal import Proposal
from pnp.results.wording import sentence
from pnp.variant.loading import load_variant
from pnp_engine.core.messages import Message
from pnp_engine.judge.verdict import Observation
from tests.report.made_up import checked, finding, tables
from tests.results.test_wording import CASES, GAME
from tests.screen.pseudo import english_in, english_on, pseudo_speaker
from tests.screen.sentences import ROOT


@pytest.fixture
def run(pnp, monkeypatch):
    monkeypatch.setattr("pnp.text.speaker.speaker_for", lambda _typed: pseudo_speaker())
    return pnp


def test_a_leak_would_show():
    said = pseudo_speaker().say(Message("Did you mean {word}?", word="snatches") + Message("Never extracted."))
    assert english_in(said) == {"snatches", "never", "extracted"}


@pytest.mark.parametrize("teams", [0, 2])
def test_no_finding_has_english(teams):
    rules = GAME.standard.replace({"track.tiles": 3, "teams.count": teams})
    for what, figures, _ in CASES:
        words = sentence(Observation(what, {"players": 5} | figures), GAME, rules, "track.tiles")
        assert not english_in(pseudo_speaker().say(words)), words


def test_a_design_that_fails_says_why_without_english(run):
    said = run("design linko --players 10 --lock deck,setup --lang ru -o found.toml", 1).stderr
    assert "жжж" in said and not english_in(said, "deck", "setup")


def test_an_alarming_report_has_no_english():
    found = finding(verdict="fail", share=0.4), finding("ties", 3, "casual", "warn", 0.3), finding("ties", 3)
    result = checked(*found, ours=tables(unfinished=0.4, ties=0.3, minutes=50), **{"snatch.victims": "left"})
    check = Check(result.variant, result.detail)
    vars(check)["remedy"] = None
    assert not english_on(check.report(pseudo_speaker()), "all")


def test_a_design_has_no_english():
    ours = tables(minutes=10, skill=0.05, seat_edge=0.2, ties=0.2, clashes=2)
    result = checked(finding("ties", verdict="warn", share=0.2), ours=ours, **{"turn.free_draw": True})
    best = [replace(result, detail=replace(result.detail, findings=(finding(),))), result]
    request = Request((2, 3), 45, 20, 2, ("deck.values", "deck.copies"), True, 1)
    design = Design(request, tuple(Proposal(load_variant("linko"), one) for one in best))
    lines = design_lines(Layout(pseudo_speaker(), 1000), design.told_in(pseudo_speaker().language))
    assert len(lines) > 15 and not english_in("\n".join(lines))


@pytest.mark.parametrize(
    ("line", "typed"),
    [
        ("check linko --set setup.hand=9 --players 2 --details", ""),
        pytest.param("check cool-runnings-snowballs --players 2 --details", "snowballs", marks=pytest.mark.slow),
        pytest.param("compare linko linko-pairs --players 4 --set match.games=2", "pairs", marks=pytest.mark.slow),
        pytest.param("sweep linko setup.hand=7,13,90 --players 2", "", marks=pytest.mark.slow),
    ],
)
def test_a_command_and_its_report_have_no_english(run, line, typed):
    result = run(f"{line} --games 100 --lang ru --report report.html")
    assert not english_in(result.output, *typed.split())
    assert not english_on(Path("report.html").read_text(encoding="utf-8"), *typed.split())


@pytest.mark.parametrize(
    ("content", "typed"),
    [
        ("setup.hand = 90", ""),
        ("setup.hand = true", "true"),
        ("setup.hnad = 9", ""),
        ("deck.copies = [1, 2]", ""),
        ('players = "2-99"', "players"),
        ("[setup\nhand = 3", ""),
        ("setup.hand = “9”", ""),
        ('rule.mine.do = "draw 99"', "draw"),
        ("theme.7 = 3", ""),
    ],
)
def test_no_error_has_english(run, content, typed):
    Path("mine.toml").write_text(f'format = 2\nextends = "linko"\n{content}\n', encoding="utf-8")
    said = run("check mine.toml --lang ru", 2).stderr
    assert "жжж" in said and not english_in(said, *typed.split())


def test_the_studios_templates_have_no_words_of_their_own():
    sources = {path: path.read_text(encoding="utf-8") for path in (ROOT / "pnp/studio").rglob("*.html")}
    found = {}
    for path, source in sources.items():
        page = re.sub(r"\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}", "", source, flags=re.DOTALL)
        spoken = re.findall(r'\b(?:aria-label|title|placeholder|alt)="([^"]*)"', page)
        # Names of classes and attributes are left over too, but have no capitals.
        text = " ".join([re.sub("<[^>]*>", " ", page), *spoken])
        if words := set(re.findall(r"\b[A-Z][a-z]+", text)) - {"Pressplay"}:
            found[path.name] = words
    assert len(sources) > 10 and not found

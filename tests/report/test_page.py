import html
import re
from html.parser import HTMLParser

import pytest

from pnp.jobs.checking import check
from pnp.jobs.rule_changes import rule_changes
from pnp.report.page import check_page
from pnp.variant.loading import load_variant
from pnp_engine.games.registry import GAMES
from tests.report.made_up import checked, finding, tables


def page_of(result):
    return check_page(result.variant, result, rule_changes(result.variant))


def tags_of(page):
    tags = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    parser.feed(page)
    return tags


def test_the_verdict_comes_first_and_the_method_last():
    page = page_of(checked(finding(verdict="fail")))
    parts = [
        "does not work",
        "Next:",
        "deal each player 9 cards",
        "pnp replay",
        "Wins by seat",
        "All findings",
        "Seed 1",
    ]
    places = [page.index(part) for part in parts]
    assert places == sorted(places)
    assert "not fun" in page and "Cards in a starting hand" not in page


def test_it_needs_nothing_from_outside_and_a_title_stays_text():
    hostile = "<script>alert(1)</script> {{ 7 * 7 }} <img src=x>"
    page = page_of(checked(title=hostile, notes=hostile))
    assert html.unescape(page).count(hostile) == 3
    for tag, attributes in tags_of(page):
        assert tag not in ("script", "link", "img", "iframe")
        assert not {"src", "href"} & set(attributes)
    assert not re.search(r"url\(|@import|https?:", page)


def test_bars_are_drawn_to_scale_with_their_figures_as_text():
    plot = page_of(checked(ours=tables(minutes=50))).split("Length in minutes")[1].split("</figure>")[0]
    widths = [at["width"] for tag, at in tags_of(plot) if tag == "rect" and at["width"].endswith("%")]
    assert widths[:2] == ["99.0%", "49.5%"]
    assert "this game: </span>50 (50–50)" in plot
    assert "standard: </span>25 (" in plot


def test_a_kit_does_not_wait_for_a_remedy():
    result = checked(finding("ties", verdict="warn", share=0.3))
    page = check_page(result.variant, result, in_kit=True)
    assert "To look for a remedy" in page and "remedy" not in vars(result)


def test_without_a_check_it_says_so():
    page = check_page(load_variant("linko-duel"), None)
    assert "Not validated" in page
    assert "pnp check variant.toml" in page
    assert "setup.ghost = 13" in page


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_finding_and_ending_of_every_game_is_shown(game):
    result = check(load_variant(game.name, {"setup.hand": 5}, 2), games=100)
    page = html.unescape(page_of(result))
    assert page.count('<p class="finding ') == len(result.findings)
    assert all(found.message in page for found in result.findings)
    assert all(f"Ending: {words}" in page for words in game.ends.values())

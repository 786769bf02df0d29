"""The Find place: its jobs and its chart below the browser, and each of its three forms through one."""

import re
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from pnp import check, load_variant
from pnp.jobs.exploring import MOST_POINTS, Axis, axes
from pnp.report.plots import Bar, Panel, Row
from pnp.studio.line_chart import line_chart
from pnp_engine.core.errors import BadInput
from pnp_engine.judge.stats import Estimate
from tests.studio.helpers import events_of


def outcome_of(client, tool, **fields):
    name, data = events_of(client.post(f"/find/{tool}", json={"variant": "linko", **fields}))[-1]
    assert name == "done", data
    return data


@pytest.mark.parametrize("name", ["linko-action", "cool-runnings-snowballs"])
def test_every_axis_is_offered_with_a_range_that_the_variant_takes(client, name):
    variant = load_variant(name)
    found, options = axes(variant), {option.key: option for option in variant.game.options}
    assert {f"{card.key}.copies" for card in variant.rules.house.cards} < set(found)
    assert set(found) <= set(re.findall(r'<option value="([^"]+)"', client.get(f"/find?variant={name}").text))
    for key, axis in found.items():
        points = axis.points(*axis.usual_range)
        assert 2 <= len(points) <= MOST_POINTS
        assert key not in options or [options[key].checked(point) for point in points] == points


def test_a_long_range_is_tried_at_even_steps_from_end_to_end():
    axis = Axis("setup.hand", 13, low=-5, high=100)
    assert axis.points("3", "-1") == [-1, 0, 1, 2, 3]
    assert axis.points("1", "30") == [1, 4, 7, 10, 13, 16, 19, 22, 25, 28, 30]
    for ends, key in ((("x", "3"), "from"), (("1", "101"), "to"), (("2", "2"), "to")):
        with pytest.raises(BadInput) as refusal:
            axis.points(*ends)
        assert refusal.value.messages[0].key == key


def test_a_chart_starts_at_zero_and_breaks_its_line_where_nothing_is_dealt():
    rows = [Row("", [Bar(Estimate(at, at - 1, at + 1), "", 0)] if at else []) for at in (10, 15, 0, 5)]
    plot = SimpleNamespace(panels=[Panel("", rows)], scale=16, legend=["one"], bars=[])
    chart = line_chart(plot, [0, 1, 2, 4])
    assert [tick for _, tick in chart.up] == [0, 5, 10, 15, 20]
    assert [[dot[:4] for dot in run] for run in chart.lines[0]] == [
        [(4, 50, 55, 45), (27, 25, 30, 20)],
        [(96, 75, 80, 70)],
    ]


@pytest.mark.parametrize(
    ("tool", "fields", "key", "words"),
    [
        ("goals", {"players": []}, "players", "at least one"),
        ("goals", {"players": ["3"], "max_cards": "few"}, "max-cards", "“Cards, at most” must be"),
        ("goals", {"players": ["3"], "minutes": "0"}, "minutes", "“Minutes, at most” must be"),
        ("compare", {"with": ["linko"]}, "with", "from 2 to 12"),
        ("range", {"players": "3", "key": "setup.hand", "from": "1", "to": "5000"}, "to", "“To” must be"),
    ],
)
def test_a_bad_value_is_refused_at_its_field_and_by_its_label(client, tool, fields, key, words):
    (error,) = outcome_of(client, tool, **fields)["errors"]
    assert error["key"] == key and words in error["text"]
    assert f'data-error-for="{key}"' in client.get("/find").text


def test_goals_that_nothing_meets_name_the_field_in_the_way(client):
    html = outcome_of(client, "goals", players=["10"], lock=["deck", "setup"], quick=True)["html"]
    assert "“Players” is in the way" in html and "--" not in html and "written" not in html


def test_a_comparison_shows_the_checks_own_figures_and_keeps_a_title_as_text(client, library):
    ref = library.create("mine", 'extends = "linko-mini"\ntitle = "<i>Mine</i>"\nplayers = [2]\n')
    html = outcome_of(client, "compare", **{"with": [ref, "linko"], "players": "2"})["html"]
    assert "&lt;i&gt;Mine" in html and "<i>Mine" not in html
    for one in (library.load(ref), load_variant("linko", players=2)):
        for figures in check(one).detail.figures:
            assert re.search(f">{figures.measures['turns'].value:.0f}( \\(|</bdi>)", html)
    assert html.index('variant=linko"') < html.index("variant=mine.toml")
    assert not re.search(r">(\d+) \(\1–\1\)", html)


def test_a_start_that_is_known_to_fail_leads_to_design(client, library):
    ref = library.create("short", 'extends = "linko"\nplayers = [2]\n[setup]\nhand = 1\n')
    assert check(library.load(ref)).verdict == "fail"
    assert "Mend it in Design first" in client.get(f"/find?variant={ref}").text
    assert "Mend it in Design first" not in client.get("/find").text
    html = outcome_of(client, "goals", variant=ref, players=["2"], lock=list(library.load(ref).rules), quick=True)[
        "html"
    ]
    assert "Mend yours in Design" in html and f'href="/design?variant={ref}"' in html


@pytest.mark.slow
def test_a_find_meets_the_goals_and_opens_in_design(page, library, axe):
    page.goto("/find?variant=linko-mini")
    for seat in page.locator(".seats input").all():
        seat.set_checked(seat.get_attribute("value") == "2")
    page.get_by_label("Cards, at most").fill("40")
    page.get_by_label("Search quickly").check()
    page.get_by_role("button", name="Search", exact=True).click()
    page.locator("[data-cancel]:visible").click()
    expect(page.locator(".waiting:visible, .contender")).to_have_count(0)
    page.get_by_role("button", name="Search", exact=True).click()
    expect(page.locator(".contender").first).to_be_visible(timeout=300_000)
    axe(page)
    assert library.own_refs() == []

    page.reload()
    last = page.locator(".contender").last
    cards = int(re.search(r"(\d+) cards", last.locator("h3").inner_text())[1])
    last.get_by_role("button", name="Open in Design").click()
    page.wait_for_url("**/design?variant=*", wait_until="commit")
    found = library.load(*library.own_refs())
    assert "pnp design" not in library.read(*library.own_refs()).text
    assert found.players == (2,) and found.game.printed_cards(found.rules) == cards <= 40


@pytest.mark.slow
def test_one_option_is_plotted_over_its_range(open_page, axe):
    page = open_page(width=390, dark=True)
    page.goto("/find?variant=linko-mini")
    page.get_by_label("Try one option").first.check()
    page.locator("#range-key").select_option("setup.hand")
    page.locator("#range-from").fill("6")
    page.locator("#range-to").fill("7")
    page.locator("#range-players").select_option("2")
    page.get_by_role("button", name="Plot it").click()
    dots = page.locator(".chart").first.locator(".series-0 circle")
    expect(dots).to_have_count(2, timeout=180_000)
    shorter, longer = (float(dot.get_attribute("cy").rstrip("%")) for dot in dots.all())
    assert shorter > longer
    axe(page)
    page.locator("#range-to").fill("8")
    expect(page.locator(".outcome.stale:visible")).to_have_count(1)

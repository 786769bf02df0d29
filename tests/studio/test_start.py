"""The first page, and what surrounds every page."""

import json
import re
import xml.etree.ElementTree as ElementTree

import pytest
from markupsafe import escape
from playwright.sync_api import expect

from pnp.jobs.showcase import MINUTES
from pnp.variant.finding import bundled_names
from pnp.variant.loading import load_variant
from tests.variant.regenerate_minutes import measured

NASTY = '<img src=x onerror="alert(1)">'
PLACES = ("/", "/print", "/design", "/find", "/play", "/share")


def test_the_first_page_is_whole_in_its_html(client):
    html = client.get("/").text
    for name in bundled_names():
        assert str(escape(load_variant(name).title())) in html
        assert f'src="/art/fan.svg?variant={name}"' in html and f'href="/print?variant={name}"' in html
    assert len(re.findall(r"About \d+ minutes", html)) == html.count("Players: ") == len(bundled_names())
    assert all(job in html for job in ("Print a deck", "Get a rulebook", "Test a house rule", "Play with poker decks"))


@pytest.mark.slow
def test_its_minutes_are_those_of_the_checks():
    assert json.loads(MINUTES.read_bytes()) == measured(), "Run: python -m tests.variant.regenerate_minutes"


def test_a_persons_text_stays_text_and_a_broken_file_is_listed(client, library):
    library.create("nasty", f"extends = 'linko'\ntitle = '{NASTY}'")
    library.create("broken", f"extends = 'linko'\nsetup.hand = '{NASTY}'")
    for html in (client.get("/").text, client.get("/share").text, client.get("/variants").json()["html"]):
        assert NASTY[:10] not in html and str(escape(NASTY[:10])) in html
    assert "broken.toml, line 2" in client.get("/").text


def test_the_language_follows_the_browser_until_one_is_chosen(client):
    headers = {"accept-language": "sv, zh-HK;q=0.9, en;q=0.5"}
    assert '<html lang="zh-TW" dir="ltr"' in client.get("/", headers=headers).text
    assert client.post("/language", json={"language": "notes.po"}).status_code == 422
    client.post("/language", json={"language": "he"})
    assert '<html lang="he" dir="rtl"' in client.get("/", headers=headers).text


def test_a_cards_picture_follows_its_file(client, library):
    ref = library.create("teal", "extends = 'linko'\ntheme.7 = '#008080'")
    first = client.get(url := f"/art/card.svg?variant={ref}&face=7")
    assert ElementTree.fromstring(first.text).tag == "{http://www.w3.org/2000/svg}svg" and "#008080" in first.text
    known = {"if-none-match": first.headers["etag"]}
    assert client.get(url, headers=known).status_code == 304
    library.path(ref).write_text("extends = 'linko'\ntheme.7 = '#800000'")
    assert "#800000" in client.get(url, headers=known).text
    assert client.get(url + "7").status_code == 404


@pytest.mark.parametrize("place", PLACES[1:])
def test_a_variant_that_is_gone_gives_a_page_that_says_so(client, place):
    reply = client.get(f"{place}?variant=gone.toml", headers={"accept": "text/html"})
    assert reply.status_code == 404 and "There is no variant gone.toml" in reply.text
    assert 'href="/print"' in reply.text


def test_a_variant_is_copied_deleted_and_brought_back(page, library, axe):
    ref = library.create("club", text := "# Ours.\nextends = 'linko'")
    page.goto("/")
    page.get_by_role("button", name="Make a copy").click()
    expect(page.locator("#own .tile")).to_have_count(2)
    assert library.read("club-2.toml").text == text
    page.locator(f"[data-variant='{ref}']").get_by_role("button", name="Delete").click()
    expect(page.locator("#own .tile")).to_have_count(1)
    assert library.own_refs() == ["club-2.toml"]
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#own .tile")).to_have_count(2)
    assert library.read(ref).text == text

    library.create("from-an-editor", "extends = ")
    expect(page.get_by_role("link", name="Mend it")).to_be_visible()
    axe(page)


@pytest.mark.slow
def test_the_language_and_the_game_are_chosen_by_keyboard(page):
    page.goto("/share")
    page.locator(".picker").press("Enter")
    page.get_by_role("link", name="Linko! Kids").press("Enter")
    # A button does nothing until the new page has its scripts.
    page.wait_for_url("**/share?variant=linko-kids")
    expect(page.locator("#send")).to_have_attribute("href", "/share/zip?variant=linko-kids")
    page.get_by_role("button", name="Language").press("Enter")
    page.get_by_role("button", name="العربية").press("Enter")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    expect(page.locator(".picker")).to_contain_text("للأطفال")


@pytest.mark.slow
@pytest.mark.parametrize("look", [{"locale": "ar"}, {"dark": True, "locale": "de"}])
def test_every_place_is_accessible_and_fits_its_window(open_page, axe, look):
    page = open_page(width=390, **look)
    for path in (*PLACES, "/nothing"):
        page.goto(path)
        axe(page)
        assert page.evaluate("() => document.documentElement.scrollWidth <= innerWidth"), path

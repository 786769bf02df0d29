"""The Print place: the files that come out of it, first below the browser and then through one."""

import json
import re
from concurrent.futures import CancelledError

import pymupdf
import pytest
from playwright.sync_api import expect

from pnp.jobs.checking import known_check
from pnp.jobs.print_choices import remembered_printer
from pnp.jobs.print_job import PrintJob, print_settings
from pnp.jobs.print_order import Order, fulfil_order
from pnp.jobs.print_preview import first_look
from pnp.jobs.print_tray import Tray
from pnp.paper.settings import PRINT_OPTIONS
from tests.jobs.folders import files_in, unzipped
from tests.studio.helpers import events_of

# Few cards and one table, so that its check and its kit are quick.
SMALL = 'extends = "linko-mini"\nplayers = [2]\n'
BROKEN = 'extends = "linko"\nplayers = [2]\n[setup]\nhand = 1\n'


def order(client, variant, have="printer", **fields):
    events = events_of(client.post("/print/kit", json={"variant": variant, "have": have, **fields}))
    assert events[-1][0] == "done", events[-1]
    return events[-1][1], [data for name, data in events if name == "sent"]


def link(outcome, id):
    return re.search(f'id="{id}"[^>]* href="([^"]+)"', outcome["html"])[1]


def pages_of(data):
    with pymupdf.open(stream=data) as file:
        return [(page.get_text(), round(page.rect.width / 72 * 25.4)) for page in file]


def test_a_kit_is_the_same_bytes_as_the_commands(client, library, pnp, folder):
    ref = library.create("small", SMALL)
    options = {"lang": ["de"], "paper": "letter", "layout": "duplex", "offset": ["-1", "2,5"], "bleed": ""}
    unchecked = known_check(library.load(ref)) is None
    outcome, steps = order(client, ref, options=options, first_look=True)
    pnp(f"export '{library.path(ref)}' -o kit --lang de --paper letter --layout duplex --offset=-1,2.5")
    kit = files_in(folder / "kit")
    assert unzipped(client.get(link(outcome, "zip")).content) == kit
    opened = client.get(link(outcome, "print-first"))
    assert (opened.content, opened.headers["content-disposition"][:6]) == (kit["cards.pdf"], "inline")
    assert f"{len(pages_of(opened.content)) // 2} sheets" in outcome["html"]
    assert [step.get("stage", "pages") for step in steps] == ["pages", *["checking"] * unchecked, "drawing"]

    # What was shown during the check is these very cards, but could not be opened from the page.
    picture = re.search(r'src="(/print/page/(\w+)/cards.pdf/large/)1.png"', steps[0]["html"])
    assert "href" not in steps[0]["html"].replace('<use href="/static', "")
    assert client.get(f"/print/file/{picture[2]}/cards.pdf").content == kit["cards.pdf"]
    assert client.get(f"{picture[1]}2.png").content.startswith(b"\x89PNG")
    assert [client.get(f"{picture[1]}{number}.png").status_code for number in (0, 99, 10**30)] == [422] * 3
    report = client.get(link(outcome, "print-first").replace("cards.pdf", "report.html"))
    assert report.headers["content-disposition"].startswith("attachment")


def test_mistakes_come_in_the_forms_words_with_their_fixes(client):
    outcome, _ = order(client, "linko", options={"margin": "<wide>", "canvas": "no matter"})
    assert [(one["key"], one["text"]) for one in outcome["errors"]] == [
        ("print.margin", '“Margin” must be a number, in mm, not "<wide>".')
    ]
    assert "<wide>" not in outcome["html"] and set(outcome["idle"]) == {"canvas", "flip", "offset"}
    (error,) = order(client, "linko", "machine", options={"cutter": "cricut", "layout": "duplex"})[0]["errors"]
    assert error["fixes"] == [{"key": "layout", "value": "fronts", "label": "Card backs: No backs"}]
    (too_large,) = order(client, "linko", options={"size": "300x300"}, first_look=True)[0]["errors"]
    (unknown,) = order(client, "linko", options={"only": "99"}, first_look=True)[0]["errors"]
    assert (unknown["key"], unknown["text"][:24]) == ("print.only", "“Only these cards” names")
    assert "--" not in error["text"] + too_large["text"] and "“Card size”" in too_large["text"]


def test_a_cricuts_preview_is_its_own_sheets(library):
    variant, tray = library.load("linko"), Tray.usual(library.folder)
    options = {"cutter": "cricut", "only": "1"}
    sheets = PrintJob(variant, print_settings(variant, options), False, None).cricut_sheets({})
    shown = [side / 72 for page in first_look(variant, options, tray).pages for side in page]
    assert shown == pytest.approx([side for sheet in sheets.values() for side in sheet.inches], abs=0.01)


def test_a_shop_starts_with_backs_and_has_no_printer_to_measure(page):
    page.route("**/print/kit", lambda _route: None)
    page.goto("/print")
    for have, layout, measures in (
        ("A print shop", "duplex", 0),
        ("A virtual table", "fronts", 0),
        ("A printer", "fronts", 1),
    ):
        page.get_by_label(have).check()
        expect(page.locator("#option-layout")).to_have_value(layout)
        expect(page.get_by_role("button", name="Measure my printer")).to_have_count(measures)


def test_an_order_that_was_withdrawn_writes_nothing(library):
    def withdrawn():
        raise CancelledError

    with pytest.raises(CancelledError):
        fulfil_order(library, Order("linko", "table", {}, checked=False), print, end_if_withdrawn=withdrawn)
    assert not files_in(library.folder)


def test_every_print_option_is_on_the_page(client):
    page = client.get("/print?variant=cool-runnings").text
    # Having poker decks is what sets the last.
    assert set(PRINT_OPTIONS) - set(re.findall(r'name="(\w+)"', page)) == {"poker"}


@pytest.mark.parametrize("place", ["print", "find"])
def test_a_file_with_a_mistake_leads_to_design(client, library, place):
    ref = library.create("odd", 'extends = "linko"\nhand = [')
    page = client.get(f"/{place}?variant={ref}", headers={"accept": "text/html", "sec-fetch-dest": "document"})
    assert "line 2" in page.text and "/design?variant=odd.toml#file" in page.text


@pytest.mark.slow
def test_a_virtual_tables_files_lie_where_they_say(client, library):
    outcome, _ = order(client, library.create("small", SMALL), "table")
    where = library.output_folder("small")
    assert str(where / "tts") in outcome["html"]
    assert unzipped(client.get(link(outcome, "zip")).content) == files_in(where)
    (sheet,) = json.loads((where / "tts/deck.json").read_bytes())["ObjectStates"][0]["CustomDeck"].values()
    assert sheet["FaceURL"].endswith((where / "tts/faces-1.png").as_posix())
    assert library.own_refs() == ["small.toml"]


@pytest.mark.slow
def test_the_whole_of_a_game_with_a_track_is_one_file(client):
    outcome, _ = order(client, "cool-runnings-dry", anyway=True)
    kit, whole = unzipped(client.get(link(outcome, "zip")).content), client.get(link(outcome, "print-first")).content
    parts = "cards", "tiles", "pieces", "tokens", "rules.en"
    assert pages_of(whole) == [page for part in parts for page in pages_of(kit[f"{part}.pdf"])]
    with pymupdf.open(stream=whole) as file:
        assert file.xref_get_key(file.pdf_catalog(), "ViewerPreferences/PrintScaling") == ("name", "/None")


def settle(page):
    expect(page.locator("#waiting")).to_be_hidden(timeout=180_000)
    assert page.locator("#failure").is_hidden(), page.locator("#failure").inner_text()


def printed(page):
    """What the big button opens, once the kit is the current one."""
    settle(page)
    return pages_of(page.request.get(page.locator("#print-first").get_attribute("href")).body())


def downloaded_kit(page):
    with page.expect_download() as download:
        page.locator("#result:not(.stale) #zip").click()
    return unzipped(download.value.path().read_bytes())


def test_a_reader_of_traditional_chinese_has_a_game_to_print_in_two_clicks(open_page, axe):
    page = open_page(locale="zh-TW", width=390)
    page.goto("/")
    page.locator(".job").first.click()
    pages = printed(page)
    with page.context.expect_event("request", lambda request: request.url.endswith("/game.pdf")):
        page.locator("#print-first").click()
    assert {width for _, width in pages} == {210} and "林口" in pages[0][0] and "玩家" in pages[-2][0]
    expect(page.locator(".ready .count")).to_contain_text(str(len(pages)))
    page.locator(".viewer:visible [data-turn='1']").click()
    expect(page.locator(".viewer:visible .sheet")).to_have_attribute("src", re.compile("game.pdf/large/2.png"))
    page.locator("#more summary").click()
    axe(page)


@pytest.mark.slow
def test_choices_errors_and_calibration_reach_the_files(page, library, axe):
    page.goto(f"/print?variant={library.create('small', SMALL)}&job=poker")
    rulebook = printed(page)
    assert rulebook[0][1] == 216 and "poker" in rulebook[0][0].lower()

    page.get_by_label("A printer").check()
    page.locator("#more summary").click()
    expect(page.locator("#option-offset")).to_be_disabled()
    page.get_by_label("Blank cards").fill("many")
    expect(page.locator("[data-error-for='print.blanks']")).to_contain_text("must be a whole number")
    expect(page.locator("#print-first")).to_have_count(0)
    page.get_by_label("Blank cards").fill("2")
    page.get_by_label("Card backs").select_option("duplex")

    page.get_by_role("button", name="Measure my printer").click()
    sheet = pages_of(page.request.get(page.locator("#test-sheet").get_attribute("href")).body())
    assert [width for _, width in sheet] == [216, 216] and "scale X,Y" not in sheet[0][0]
    page.locator("#measure-scale").fill("150")
    page.get_by_role("button", name="Remember these numbers").click()
    expect(page.locator("#measuring [data-error-for='print.scale']")).to_contain_text("from 90 to 110")
    axe(page)
    page.locator("#measure-scale").fill("99,5")
    page.locator("#measure-offset").fill("-1")
    page.get_by_role("button", name="Remember these numbers").click()
    expect(page.locator("#measured")).to_be_visible()
    assert remembered_printer(library) == {"flip": "long", "scale": "99.5,100", "offset": "-1,0"}

    page.reload()
    settings = downloaded_kit(page)["variant.toml"].decode()
    for line in ('layout = "duplex"', "blanks = 2", "scale = [99.5, 100.0]", "offset = [-1.0, 0.0]", "poker = false"):
        assert line in settings
    page.goto("/print?variant=small.toml")
    expect(page.locator("#option-scale")).to_have_value("99.5")


@pytest.mark.slow
def test_a_failing_variant_is_printed_only_with_its_remedy_or_anyway(page, library, axe):
    page.goto(f"/print?variant={library.create('short', BROKEN)}&job=rulebook")
    settle(page)
    expect(page.get_by_role("heading", name="This variant fails its check")).to_be_visible()
    expect(page.locator("#result a[href*='/print/']")).to_have_count(0)
    axe(page)
    page.get_by_role("button", name="Print it anyway").click()
    assert all("not validated" in text for text, _ in printed(page))
    page.get_by_role("button", name="Check it again").click()
    page.get_by_role("button", name="Print it with this change").click()
    assert not any("not validated" in text for text, _ in printed(page))
    assert int(re.search(r"^hand = (\d+)", downloaded_kit(page)["variant.toml"].decode(), re.MULTILINE)[1]) > 1
    assert library.read("short.toml").text == BROKEN

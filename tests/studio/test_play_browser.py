"""The Play place in Chromium."""

import json

import pytest
from playwright.sync_api import expect

from pnp import load_variant, replay
from tests.studio.play_helpers import play_out, saved_games, seated, true_table

ASKED = ".question.asked, .result, #uncover"


def sit_down(page, key):
    page.goto(f"/play/{key}")
    page.locator("#pace").select_option("0")
    page.locator(ASKED).first.wait_for()


def decided(page, press):
    """Presses something, and waits for the next decision."""
    before = page.locator(".dock").element_handle()
    press()
    before.wait_for_element_state("hidden")
    page.locator(ASKED).first.wait_for()


def test_a_set_is_picked_from_the_hand_and_survives_a_reload_and_an_undo(page, library):
    key = seated(library, load_variant("linko"), ["person", "casual"])
    hand = true_table(library, key).view(0).hands[0]
    pair = next(card for card in hand if hand.count(card) > 1)
    other = next(card for card in hand if card not in (pair, "X"))
    sit_down(page, key)
    for card, nth in ((other, 0), (pair, 0), (pair, 1)):
        page.locator(f'.hand [data-card="{card}"]').nth(nth).click(position={"x": 8, "y": 40})
    expect(page.locator(".offers button:visible")).to_have_text([f"Play [{pair} {pair}]"])
    decided(page, page.locator(".offers button:visible").click)
    assert saved_games(library).read(key).decisions[0] == {"seat": 0, "play": [pair, pair]}
    page.reload()
    expect(page.locator(".log")).to_contain_text("Bot 2 plays")
    decided(page, page.locator("#undo").click)
    expect(page.locator(".hand button")).to_have_count(len(hand))
    assert saved_games(library).read(key).decisions == []


@pytest.mark.slow
def test_two_people_race_by_touch_on_a_phone_with_hidden_hands(open_page, library, axe):
    page = open_page(width=390, has_touch=True, dark=True)
    page.goto("/play?variant=cool-runnings")
    page.locator(".segments label", has_text="2").tap()
    page.get_by_label("Player 2", exact=True).select_option("person")
    page.get_by_label("Name of player 2").fill("Bo")
    axe(page)
    page.locator("#deal").tap()
    decided(page, page.locator("#uncover").tap)
    page.locator(".hand button").first.tap()
    axe(page)
    assert page.evaluate("() => document.documentElement.scrollWidth") <= 390
    decided(page, page.locator('.piece[data-piece="0"]').tap)
    expect(page.locator(".curtain")).to_contain_text("Hand the screen to Bo.")
    expect(page.locator(".hand")).to_have_count(0)
    ((_, game, _),) = saved_games(library).latest()
    assert game.decisions[0]["move"] == 0


@pytest.mark.slow
def test_a_whole_game_by_keyboard_gives_a_record_that_replays(page, library, axe, tmp_path):
    key = seated(library, load_variant("linko", {"setup.hand": 4}), ["person", "expert"])
    sit_down(page, key)
    axe(page)
    page.locator(".hand button").first.press("Space")
    page.keyboard.press("ArrowDown")
    expect(page.locator(".offers button:focus")).to_contain_text("Play [")
    page.keyboard.press("Escape")
    expect(page.locator(".offers button:visible")).to_have_count(0)
    while not page.locator(".result").count():
        page.locator("#hint").press("Enter")
        expect(page.locator(".hinted:focus")).to_have_count(1)
        decided(page, lambda: page.keyboard.press("Enter"))
    axe(page)
    with page.expect_download() as saving:
        page.get_by_role("link", name="Save the record").press("Enter")
    saving.value.save_as(path := tmp_path / "game.jsonl")
    assert json.loads(path.read_text()) == true_table(library, key).record() and replay(path)


@pytest.mark.slow
def test_a_record_is_dropped_in_and_watched_step_by_step(page, client, library, axe, tmp_path):
    key = seated(library, load_variant("linko", {"setup.hand": 3}), ["person", "casual"])
    length = play_out(client, key).json["length"]
    (tmp_path / "game.jsonl").write_bytes(client.get(f"/play/{key}/record").content)
    page.goto("/play")
    page.locator("#record").set_input_files(tmp_path / "game.jsonl")
    expect(page.locator("#position")).to_have_text(f"0 / {length}")
    page.locator("#later").click()
    expect(page.locator(".log")).to_contain_text("Turn 1: Player 1 plays")
    page.locator("#moment").press("End")
    expect(page.locator(".result")).to_contain_text("The game is over")
    axe(page)
    page.locator("#open-rules").click()
    expect(page.locator("#rulebook")).to_contain_text("snatch")


def test_design_opens_the_variant_that_is_being_played(page):
    page.goto("/play?variant=linko-kids")
    page.locator("#deal").click()
    page.locator(ASKED).first.wait_for()
    page.locator("a[data-place=design]").click()
    page.wait_for_url("**/design?variant=linko-kids")

"""Design in Chromium, judged by the files that come out."""

import base64
import io

import pytest
from PIL import Image
from playwright.sync_api import expect

import pnp

# Two players, so that the checks that these edits start are short.
FRIDAY = '# Our Friday game\nextends = "linko"\nplayers = 2\n\n[setup]\nhand = 9  # Grandma wants fewer\n'
_DROP = """(card, encoded) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(encoded), one => one.charCodeAt(0))], "cat.png"));
    card.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
}"""


@pytest.fixture
def file(library):
    (path := library.folder / "friday.toml").write_text(FRIDAY)
    return path


@pytest.fixture
def desk(page, file):
    page.goto("/design?variant=friday.toml")
    return page


def saved(page):
    expect(page.locator("#saved .when-saved")).to_be_visible()


def test_an_edit_is_saved_and_followed_and_can_be_undone(desk, file):
    desk.get_by_label("Top value", exact=True).fill("10")
    expect(desk.locator("#rulebook:not(.stale) aside").first).to_contain_text("10")
    expect(desk.locator("#face-11")).to_have_count(0)
    assert file.read_text() == f"{FRIDAY}\n[deck]\nvalues = 10\n"
    desk.locator("#undo").click()
    expect(desk.get_by_label("Top value", exact=True)).to_have_value("13")
    assert file.read_text() == FRIDAY
    desk.keyboard.press("Control+Shift+Z")
    expect(desk.get_by_role("button", name="Was: 13")).to_have_count(2)
    assert pnp.load_variant(file).rules["deck.values"] == 10


@pytest.mark.slow
def test_a_bundled_game_gets_a_rule_from_menus_and_a_card_with_a_picture(page, library, axe):
    page.goto("/design?variant=linko-duel#rules")
    page.get_by_role("button", name="New rule").click()
    page.get_by_role("group", name="If").get_by_label("Number", exact=True).fill("7")
    page.get_by_label("Step 1").select_option(label="The direction of play turns round.")
    expect(page.locator(".part .sentence")).to_have_text(
        "When you play a set of 7s: The direction of play turns round."
    )
    page.locator('[id="take-card.thief"]').click()
    Image.new("RGB", (300, 420), "teal").save(picture := io.BytesIO(), "PNG")
    page.locator("#face-thief").evaluate(_DROP, base64.b64encode(picture.getvalue()).decode())
    expect(page.locator('#pane-rules [id="card.thief.picture-reset"]')).to_be_visible()
    assert page.url.endswith("variant=my-linko-duel.toml#rules")
    variant = library.load("my-linko-duel.toml")
    assert (variant.rules["rule.my-rule.value"], variant.rules["rule.my-rule.do"]) == (7, ("reverse",))
    assert Image.open(variant.theme["card.thief.picture"]).getpixel((9, 9)) == (0, 128, 128)
    axe(page)


@pytest.mark.slow
def test_fifty_quick_edits_all_arrive(desk, file):
    more = desk.locator('[id="score.going_out-field"] [data-by="1"]')
    switch = desk.get_by_label("Free draw", exact=True)
    for _ in range(25):
        more.dispatch_event("click")
        switch.dispatch_event("click")
    assert desk.locator("#verdict").inner_text() == ""
    saved(desk)
    assert pnp.load_variant(file).changes == {"setup.hand": 9, "score.going_out": 25, "turn.free_draw": True}
    expect(desk.locator("#rulebook:not(.stale) aside").first).to_contain_text("25")
    assert "# Grandma wants fewer" in file.read_text()


@pytest.mark.slow
def test_a_mistake_stands_at_its_field_and_outlives_a_reload(desk, file, axe):
    desk.get_by_label("Top value", exact=True).fill("99")
    expect(desk.locator('[id="deck.values-errors"]')).to_contain_text("from 1 to 30")
    expect(desk.locator("#unsound")).to_be_visible()
    axe(desk)
    desk.on("dialog", lambda dialog: dialog.accept())
    desk.reload()
    expect(desk.get_by_label("Top value", exact=True)).to_have_value("99")
    assert file.read_text() == FRIDAY


@pytest.mark.slow
def test_an_editors_change_is_shown_and_never_overwritten(desk, file):
    expect(desk.locator(".rulebook")).to_be_visible()
    file.write_text(FRIDAY.replace("9", "8"))
    expect(desk.locator("#reloaded")).to_be_visible()
    expect(desk.get_by_label("Starting hand", exact=True)).to_have_value("8")
    desk.get_by_label("Top value", exact=True).fill("99")
    expect(desk.locator(".mistaken")).to_be_visible()
    file.write_text(theirs := FRIDAY.replace("9", "7"))
    expect(desk.locator("#conflict")).to_be_visible()
    desk.get_by_label("Top value", exact=True).fill("12")
    desk.get_by_role("button", name="Save mine as a copy").click()
    saved(desk)
    assert file.read_text() == theirs
    assert pnp.load_variant(file.with_stem("friday-2")).changes == {"deck.values": 12, "setup.hand": 8}


@pytest.mark.slow
def test_a_broken_file_is_mended_on_a_phone_from_right_to_left(open_page, file, axe):
    file.write_text(FRIDAY.replace("= 9", "9"))
    page = open_page(locale="ar", width=390, dark=True)
    page.goto("/design?variant=friday.toml")
    page.locator("[data-line='6']").click()
    page.keyboard.type("hand = 11")
    saved(page)
    assert pnp.load_variant(file).changes == {"setup.hand": 11}
    page.locator("#peek").click()
    expect(page.locator(".rulebook")).to_be_visible()
    assert page.evaluate("() => document.documentElement.scrollWidth <= innerWidth")
    axe(page)


@pytest.mark.slow
def test_the_remedy_is_a_button(page, file, axe):
    file.write_text(FRIDAY.replace("9", "3"))
    remedy = pnp.check(file).remedy
    page.goto("/design?variant=friday.toml")
    expect(page.get_by_role("link", name="Watch an example game").first).to_be_visible()
    expect(page.locator("#remedy")).to_be_visible()
    axe(page)
    page.locator("#remedy").click()
    expect(page.locator(f".verdict[data-level={remedy.verdict}]")).to_be_visible()
    assert remedy.changes.items() <= dict(pnp.load_variant(file).rules).items()

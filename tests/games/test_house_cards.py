"""Special cards, new attacks and reminders, in both decks."""

import csv
import io
import json
import warnings
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from pnp.games import edition
from pnp.games.cool_runnings.art.cutouts import token_sheets
from pnp.games.linko.art.cards import small_card
from pnp.games.linko.hanging import hanging_rules
from pnp.jobs.print_job import PrintJob
from pnp.paper.drawing import Drawing, Group, Picture, Text, place
from pnp.paper.images import shop_files, tts_files
from pnp.paper.pdf import Document
from pnp.paper.press import Press
from pnp.paper.raster import rasterise
from pnp.paper.selection import select
from pnp.paper.settings import PrintSettings
from pnp.text.language import Language
from pnp.variant.loading import load_variant
from pnp_engine.games.cool_runnings.options import ATTACKS
from tests.paper.geometry import reader

GAMES = ["linko", "cool-runnings"]
THIEF = {"card.thief.do": ["take 2 from anyone", "may discard 1"], "card.thief.copies": 3}
WORDY = {"card.thief.do": ["take 2 from anyone", "may discard 1", "others draw 2", "may swap with anyone"]}
DRYER = {"card.dryer.moves": [1, 1, -2], "ice.dry": True}


def variant_of(game, changes, theme=None, **texts):
    plain = load_variant(game)
    house_texts = {key.replace("_", "."): {"*": text} for key, text in texts.items()}
    return replace(plain, rules=plain.rules.replace(changes), theme=theme or {}, house_texts=house_texts)


def press_of(**settings):
    return Press("Cards", PrintSettings.of(settings))


def deck_of(variant, bleed=0, **settings):
    return edition(variant.game).deck(variant, press_of(**settings), bleed)


def faces_of(variant, **settings):
    return {face.key: face.drawing for face in deck_of(variant, **settings).faces}


def words_on(*pages):
    file = reader(Document(pages, "Cards"))
    return " ".join(" ".join(page.extract_text() for page in file.pages).split())


def pixels(drawing, per_mm=4):
    return np.asarray(rasterise(drawing, round(drawing.width * per_mm), round(drawing.height * per_mm)), int)


def leaves(shape, x=0, y=0, scale=1):
    """Each shape with the origin and the scale that it has on the card. Only upright ones are placed rightly."""
    if isinstance(shape, Group):
        x, y, scale = x + scale * shape.matrix[4], y + scale * shape.matrix[5], scale * shape.matrix[0]
    if isinstance(shape, Group | Drawing):
        for inner in shape.shapes:
            yield from leaves(inner, x, y, scale)
    else:
        yield shape, x, y, scale


@pytest.mark.parametrize("game", GAMES)
def test_a_special_card_says_all_that_the_rulebook_says_as_real_text(game):
    variant = variant_of(game, THIEF, card_thief_title="Robber <b>", card_thief_text="Shout {boo}!")
    told = edition(variant.game).tell(variant, variant.rules.house.cards[0], Language())
    assert len(told.sentences) == 4
    assert words_on(faces_of(variant)["thief"]) == " ".join(("Robber <b>", *told.sentences))


@pytest.mark.parametrize("game", GAMES)
def test_special_cards_join_the_deck_and_change_no_other_card(game):
    variant = variant_of(game, THIEF)
    plain, deck = deck_of(load_variant(game)), deck_of(variant)
    assert replace(deck, faces=tuple(face for face in deck.faces if face.key != "thief")) == plain
    assert sum(face.copies for face in deck.faces) == variant.game.printed_cards(variant.rules)


@pytest.mark.parametrize("game", GAMES)
def test_every_step_that_a_card_may_take_can_be_printed(game):
    forms = {step.name: step for step in load_variant(game).game.vocabulary.steps if not step.alone}
    fewer = {"deck.values": 1} if game == "linko" else {f"deck.{attack}": [] for attack in ATTACKS[1:]}
    seen = set()
    for name, step in forms.items():
        typed = step.form.replace("WHOM", "next").replace("WHO", "next").replace("WORD", "salt").replace("N", "2")
        when = {"card.one.when": "threat"} if name == "block" else {}
        card = faces_of(variant_of(game, {"card.one.do": typed, **when, **fewer}))["one"]
        seen.add(pixels(card, 2)[:30, :24].tobytes())
    assert len(seen) == len(forms)


@pytest.mark.parametrize("ink", ["colour", "grey", "low"])
@pytest.mark.parametrize(
    ("game", "field", "value", "move"),
    [("linko", "do", "draw 1", ""), ("cool-runnings", "do", "draw 1", ""), ("cool-runnings", "moves", [1], "+1")],
)
def test_two_kinds_with_one_step_and_one_colour_differ_in_a_fanned_hand(game, field, value, move, ink):
    theme = {"card.one.colour": "#336699", "card.two.colour": "#336699"}
    cards = faces_of(variant_of(game, {f"card.one.{field}": value, f"card.two.{field}": value}, theme), ink=ink)
    one, two = (pixels(cards[name + move])[:80, :52] for name in ("one", "two"))
    assert (np.abs(one - two).max(axis=2) > 60).sum() > 20
    assert ink != "grey" or not np.ptp(pixels(cards["one" + move]), axis=2).any()


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:To fit")
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("size", ["poker", "mini", "tarot", "90x50", "20x20"])
@pytest.mark.parametrize("text", ["Bow to the table. " * 5, "انحنِ للجميع " * 8, "โค้งคำนับทุกคน" * 6, "向大家鞠躬。" * 12])
def test_long_words_stay_on_the_card_and_off_each_other(game, size, text):
    card = faces_of(variant_of(game, WORDY, card_thief_title=text[:60], card_thief_text=text), size=size)["thief"]
    lines = [
        (x + scale * one.x, y + scale * one.y, scale * one.size, one.line.width)
        for one, x, y, scale in leaves(card)
        if isinstance(one, Text)
    ]
    assert len(lines) >= 7
    above = 0.15 * card.height
    for left, baseline, em, width in lines:
        assert 1 < left < left + em * width < card.width - 1
        assert above < baseline - em
        above = baseline
    assert above < card.height - 1


@pytest.mark.parametrize("game", GAMES)
def test_only_text_that_gets_too_small_brings_a_notice(game):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        deck_of(variant_of(game, WORDY, card_thief_text="Bow to the table."))
    with pytest.warns(Warning, match=r"set very small.*card\.thief"):
        deck_of(variant_of(game, WORDY, card_thief_text="Bow to the table. " * 60))


@pytest.mark.parametrize("game", GAMES)
def test_a_special_card_paints_its_bleed_white_like_the_others(game):
    card = next(face.drawing for face in deck_of(variant_of(game, THIEF), bleed=3).faces if face.key == "thief")
    image = pixels(Drawing(card.width + 6, card.height + 6, (place(card, 3, 3),)))
    image[21:-21, 21:-21] = 255
    assert card.bleed == 3
    assert image.min() == 255


@pytest.mark.parametrize(
    ("game", "changes", "key"),
    [("linko", THIEF, "thief"), ("cool-runnings", THIEF, "thief"), ("cool-runnings", DRYER, "dryer+1")],
)
def test_the_users_picture_and_colour_reach_the_card(game, changes, key, tmp_path):
    name = key.removesuffix("+1")
    Image.new("RGB", (500, 500), "#00ff00").save(tmp_path / "own.png")
    theme = {f"card.{name}.picture": tmp_path / "own.png", f"card.{name}.colour": "#123456"}
    card = faces_of(variant_of(game, changes, theme))[key]
    image = pixels(card)
    assert sum(isinstance(shape, Picture) for shape, *_ in leaves(card)) == 1
    assert tuple(image[100, 127]) == (0, 255, 0)
    assert (image == (0x12, 0x34, 0x56)).all(axis=2).sum() > 1000
    assert name.capitalize() in words_on(card)


def test_a_new_attack_shows_its_name_its_text_and_its_cost():
    cards = faces_of(variant_of("cool-runnings", DRYER, card_dryer_text="Blow on it."))
    assert words_on(cards["dryer-2"]) == "Dryer Blow on it."
    dearer = faces_of(variant_of("cool-runnings", DRYER | {"card.dryer.cost": 7}, card_dryer_text="Blow on it."))
    assert dearer["dryer-2"] != cards["dryer-2"]
    picked = select(deck_of(variant_of("cool-runnings", DRYER)), ("dryer",))
    assert {face.key: face.copies for face in picked.faces} == {"dryer-2": 1, "dryer+1": 2}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("name", ["thief", "box", "x-ray", "box2", "a-1", "小偷", "น้ำ", "straße"])
def test_only_prints_an_expansion_whatever_the_name(game, name):
    deck = deck_of(variant_of(game, {f"card.{name}.do": "reverse"}))
    for typed, copies in ((name, 4), (f"{name}x2", 2), (name.upper(), 4)):
        picked = select(deck, PrintSettings.of({"only": typed}).only)
        assert [(face.key, face.copies) for face in picked.faces] == [(name, copies)]
        assert picked.back == deck.back


def test_shop_and_tts_files_hold_a_card_with_a_long_name_in_another_script(tmp_path):
    name = "偷" * 40
    deck = select(deck_of(variant_of("linko", {f"card.{name}.do": "reverse"})), (name,))
    files = shop_files(deck, press_of())
    _, (file, quantity) = csv.reader(io.StringIO(files["quantities.csv"].decode()))
    assert (file in files, file.isascii(), len(file) < 200, quantity) == (True, True, True, "4")
    (pile,) = json.loads(tts_files(deck, press_of(), tmp_path)["deck.json"])["ObjectStates"]
    assert [card["Nickname"] for card in pile["ContainedObjects"]] == [name] * 4


def test_a_virtual_table_calls_a_variants_own_cards_by_their_titles(tmp_path):
    variant = variant_of("cool-runnings", {**DRYER, "card.mine.do": "reverse"}, card_mine_title="U-turn")
    job = PrintJob(variant, PrintSettings.of({"format": "tts", "only": "mine,dryer"}), True, None)
    (pile,) = json.loads(job.images(tmp_path, {})["deck.json"])["ObjectStates"]
    assert {card["Nickname"] for card in pile["ContainedObjects"]} == {"U-turn", "Dryer -2", "Dryer +1"}


@pytest.mark.parametrize(
    ("condition", "marked"),
    [
        ({"value": 7}, [7]),
        ({"value": [7, 11, "X"]}, [7, 11, "X"]),
        ({"value": "11+"}, [11, 12, 13]),
        ({"value": "3+"}, []),
        ({"jokers": "1+"}, ["X"]),
        ({"jokers": 0}, []),
        ({"size": 7}, []),
        ({"when": "snatch", "rival.value": 1}, [1]),
    ],
)
def test_the_cards_on_which_a_rule_hangs_carry_a_reminder(condition, marked):
    rule = {f"rule.lucky.{key}": value for key, value in {"do": "reverse", **condition}.items()}
    variant = variant_of("linko", rule)
    assert list(hanging_rules(variant.rules)) == marked
    plain, cards = faces_of(load_variant("linko")), faces_of(variant)
    assert [key for key in cards if cards[key] != plain[key]] == list(map(str, marked))
    assert all(words_on(cards[str(key)]) == "Lucky" for key in marked)


def test_a_reminder_leaves_out_a_title_that_has_no_room():
    rule = {"rule.lucky.value": 7, "rule.lucky.do": "reverse"}
    card = faces_of(variant_of("linko", rule, rule_lucky_title="The seven turns the whole table round again"))["7"]
    assert not words_on(card)
    assert card != faces_of(load_variant("linko"))["7"]


def test_small_special_cards_differ_in_their_left_half():
    rules = variant_of("linko", {"card.a.do": "draw 1", "card.b.do": "draw 1", "card.c.do": "again"}).rules
    theme = {f"card.{name}.colour": "#336699" for name in "abc"}
    assert len({pixels(small_card(name, theme, "grey", rules), 8)[:, :40].tobytes() for name in "abc"}) == 3


def test_the_tokens_suffice_for_each_seats_ice():
    rules = variant_of("cool-runnings", {"ice.dry": True, "dry.tokens": 20, "ice.seat_bonus": [0, 50, -10]}).rules
    sheets = token_sheets(rules, 3, press_of())
    placed = [shape.shapes[0] for page in sheets.pages for shape in page.shapes[0].shapes if isinstance(shape, Group)]
    names = [getattr(shape, "name", None) for shape in placed]
    assert 5 * names.count("token-5") + names.count("token-1") == 20 + 30 + 18
    assert "add up to 20, 30 and 18" in words_on(*sheets.pages)

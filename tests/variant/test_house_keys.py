"""Rules and cards work wherever a key does."""

import json
import pickle
from pathlib import Path

import pytest

from pnp._notices import Notice
from pnp.jobs.comparing import sweep
from pnp.results.check import rules_words
from pnp.variant.changing import changed_rules
from pnp.variant.loading import load_variant, parse_assignments
from tests.variant.files import BASE, LATER, load, refusal, write

pytestmark = pytest.mark.usefixtures("folder")

RULE = {"when": "threat", "rival.value": (7, "X"), "do": ("next draws 2", "block")}
THREE = BASE + "".join(f'[rule.{name}]\ndo = "reverse"\ntitle = "{name}!"\n' for name in "cab")


def names(rules):
    return "".join(rule.name for rule in rules.house.rules)


def with_set(source, *assignments):
    return load_variant(source, parse_assignments(assignments))


@pytest.mark.parametrize("name", ["a", "lucky-7", "幸運-七", "größe", "चोर", "ขโมย", "when", "title"])
@pytest.mark.parametrize(
    "text",
    [
        '[rule.NAME]\nwhen = "threat"\nrival.value = [7, "X"]\ndo = ["next draws 2", "block"]',
        '[rule."NAME"]\nDO = Next draw 2, blocks\nWhen = THREAT\n[rule.NAME.rival]\nvalue = "７, x"',
        "[rule]\nNAME.when = threat\nNAME.rival.value = [7, X]\nNAME.do = [next draws 2, block,]",
        'rule.NAME = { when = "threat", rival = { value = [7, "X"] }, do = ["next draws 2", "block"] }',
        'rule = { NAME = {\n when = "threat",\n rival.value = ["7", "X"],\n do = "next draws 2, block",\n} }',
    ],
)
def test_every_form_of_a_rule_reads_the_same(text, name):
    assert load(BASE + text.replace("NAME", name)).changes == {f"rule.{name}.{key}": one for key, one in RULE.items()}


def test_mappings_and_assignments_read_as_files_do():
    expected = {f"rule.a-b.{key}": value for key, value in RULE.items()}
    assert load_variant({"extends": "linko", "rule": {"a-b": RULE}}).changes == expected
    assert load_variant("linko", expected).changes == expected
    typed = ["Rule.A_B.when=threat", "rule.a-b.rival.value=7,X", "rule.a-b.do=[next draws 2,block]"]
    assert with_set("linko", *typed).changes == expected
    assert with_set("linko", "rule.a-b={when=threat,rival.value=[7,X],do=[next draws 2,block]}").changes == expected


def test_a_key_overrides_that_key_and_inherited_rules_keep_their_place():
    write(THREE, "base.toml")
    heir = load('extends = "base.toml"\n[rule.d]\ndo = "again"\n[rule.b]\nvalue = 2\n[rule.c]\ndo = "invert"')
    assert names(heir.rules) == "cabd"
    assert [heir.rules[f"rule.{name}.do"] for name in "cb"] == [("invert",), ("reverse",)]
    assert (heir.rules["rule.b.value"], heir.title_of(heir.rules.house.rules[0])) == (2, "c!")


def test_off_and_on_again():
    write(THREE, "base.toml")
    heir = load('extends = "base.toml"\nrule.a.off = true')
    assert (names(heir.rules), list(heir.house_texts)) == ("cb", ["rule.c.title", "rule.b.title"])
    assert with_set("mine.toml", "rule.a.off=no") == with_set("base.toml", "name=mine")
    without = with_set(LATER / "club.toml", "card.thief.off=true")
    assert ([card.name for card in without.rules.house.cards], without.theme) == (["盾"], {})


@pytest.mark.parametrize("text", ["7", "true", "a, b", "[1]", "{x}", "# 1", "<b>{{ 1 }}"])
def test_wording_stays_text(text):
    variant = with_set("linko", f"rule.a.text={text}", f"rule.a.title.de={text}")
    assert variant.house_texts == {"rule.a.title": {"de": text}, "rule.a.text": {"*": text}}


def test_a_change_to_one_language_leaves_the_others():
    variant = with_set(LATER / "club.toml", "card.thief.title.zh_cn=贼")
    assert variant.house_texts["card.thief.title"] == {"en": "Thief", "zh-TW": "小偷", "zh-CN": "贼"}


@pytest.mark.parametrize(
    "text", ['[card.a]\ndo = "again"\npicture = "art\\new.png"', 'card.a = {text = "A\\nB", picture = "art\\new.png"}']
)
def test_a_picture_is_found_from_its_file(text):
    picture = write(b"", "club/art/new.png").resolve()
    assert load_variant(write(BASE + text, "club/mine.toml")).theme == {"card.a.picture": picture}


def test_a_new_attacks_numbers_are_typed_as_an_options_are():
    variant = with_set("cool-runnings", "card.fan.moves=1,2,−1", 'card.fan.melts="5"')
    assert variant.changes == {"card.fan.moves": (1, 2, -1), "card.fan.melts": 5}


@pytest.mark.parametrize(("typed", "value"), [("Each", "each"), ('"each"', "each"), ("3", 3), ('"３"', 3)])
def test_a_number_or_a_word(typed, value):
    assert with_set("linko", f"match.games={typed}").rules["match.games"] == value


def test_inherited_counts_that_make_no_teams_are_dropped():
    with pytest.warns(Notice, match="Dropped 2, 3 and 5 players, so this is for 4."):
        assert load(BASE + "teams.count = 2").players == (4,)
    assert "5 players cannot make 2" in refusal(load, BASE + "players = '4-5'\nteams.count = 2")


def test_pickling_keeps_order_wording_and_what_is_off():
    variant = load_variant(LATER / "heir.toml")
    twin = pickle.loads(pickle.dumps(variant))
    assert twin == variant
    assert changed_rules(twin, {"rule.big-sets.off": False})[1].house.rules[1].name == "big-sets"


def test_changing_a_loaded_variant_is_as_loading_it_with_the_change():
    path = LATER / "heir.toml"
    for typed, spelt in [
        ({"Card.Thief.copies": "6", "snatch.draws": "ALL"}, {"card.thief.copies": 6, "snatch.draws": "all"}),
        ({"rule.lucky_seven.do": "next skip"}, {"rule.lucky-seven.do": "next skips"}),
        ({"rule.big-sets.off": "no"}, {"rule.big-sets.off": False}),
        ({"rule.shout.off": True}, {"rule.shout.off": True}),
        ({"rule.new.do": "again", "rule.new.value": "2 to 4"}, {"rule.new.do": "again", "rule.new.value": "2-4"}),
    ]:
        assert changed_rules(load_variant(path), typed) == (spelt, load_variant(path, typed).rules)


@pytest.mark.parametrize(
    ("key", "value", "told"),
    [
        ("rule.lucky-sevn.value", 3, "Did you mean rule.lucky-seven?"),
        ("rule.lucky-seven.when", "turn", "value has no meaning at turn"),
        ("card.thief.title", "A", "cannot be swept"),
        ("card.thief", 1, "cannot be swept"),
        ("card.thief.copies", Path(), "must be a whole number"),
    ],
)
def test_a_change_that_makes_no_rule_is_refused(key, value, told):
    assert told in refusal(changed_rules, load_variant(LATER / "club.toml"), {key: value})


@pytest.mark.slow
@pytest.mark.parametrize(
    ("typed", "values"),
    [
        ("--set card.thief.do=again card.thief.copies=1..3", [1, 2, 3]),
        ("--set rule.a.do=again rule.a.value=3,7,[3],5+", [3, 7, "5+"]),
        (
            "--set rule.a.value=7 rule.a.do=reverse,'next skip',[again,invert]",
            ["reverse", "next skips", ["again", "invert"]],
        ),
        ("match.games=1,each", [1, "each"]),
    ],
)
def test_sweeps(pnp, typed, values):
    result = pnp(f"sweep linko --players 3 --games 20 --json --report a.html {typed}")
    points = json.loads(result.stdout)["points"]
    assert [value for point in points for value in point["values"].values()] == values
    assert len({str(point["figures"]) for point in points}) == len(values)


def test_a_sweep_with_a_point_that_is_no_rule_plays_nothing():
    steps = []
    told = refusal(sweep, "linko", {"rule.a.do": ["again", "block"]}, progress=lambda *done: steps.append(done))
    assert ("block has no meaning at play" in told, steps) == (True, [])


@pytest.mark.parametrize("name", ["club", "glacier"])
def test_the_arguments_that_a_report_gives_make_the_same_rules(name):
    variant = load_variant(LATER / f"{name}.toml")
    game, *words = rules_words(variant)
    assert load_variant(game, parse_assignments(words[1::2]), variant.players).rules == variant.rules

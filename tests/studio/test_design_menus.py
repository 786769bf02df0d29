"""The menus of a house rule offer what the vocabulary allows, and each entry writes what it reads as."""

from dataclasses import replace
from pathlib import Path

import pytest

from pnp.games import edition
from pnp.jobs.drafting.edit import Edit
from pnp.jobs.drafting.editing import edited
from pnp.jobs.drafting.form import Form
from pnp.jobs.drafting.option_form import sections
from pnp.jobs.drafting.remedy_lines import remedy_lines
from pnp.text.speaker import Speaker, speaker_for
from pnp.variant.draft import Draft
from pnp.variant.shelf import shelf
from pnp_engine.core.options import Kind, Option
from pnp_engine.games.registry import GAMES
from pnp_engine.judge.verdict import Remedy

ENGLISH = Speaker()
RULE = "rule.my-rule"
each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def start(extends, more=""):
    return Draft(f'extends = "{extends}"\n{more}', Path("mine.toml"))


def after(draft, action, key, row=0, speaker=ENGLISH, **values):
    lists = {name: [value] if isinstance(value, str) else value for name, value in values.items()}
    return edited(draft, [Edit(action, key, lists, row)], speaker)


def form_of(draft):
    return Form(draft, draft.outline, ENGLISH)


def last_part(draft):
    return form_of(draft).parts[-1]


def chosen(menu):
    (entry,) = (entry for entry in menu if entry.chosen)
    return entry


def test_a_rule_is_built_from_menus_and_reads_as_its_sentence():
    draft = after(start("linko"), "add-part", "rule")
    draft = after(draft, "condition", RULE, ask="value", mode="exactly", first="7")
    draft = after(draft, "step", RULE, verb="draw", who="next", amount="2", ending="from deck", may="on")
    draft = after(after(draft, "add-step", RULE), "step", RULE, 1, verb="reverse", may="on")
    draft = after(after(draft, "raise-step", RULE, 1), "set", f"{RULE}.once", value="game")
    assert draft.text.endswith(
        '[rule.my-rule]\ntitle = "My rule"\nwhen = "play"\ndo = ["may reverse", "next draws 2 from deck"]\n'
        'value = 7\nonce = "game"\n'
    )
    assert last_part(draft).told.sentences[:2] == (
        "When you play a set of 7s:",
        "(If you wish: The direction of play turns round.)",
    )


def walk(game, kind, moments):
    built = after(start(game.name, "ice.dry = true" * ("ice.dry" in game.standard)), "add-part", kind)
    key, verbs, asks = last_part(built).key, set(), set()
    for moment in last_part(built).moments[moments]:
        draft = after(built, "moment", key, value=moment.value)
        row = last_part(draft).steps[0]
        for entry in (entry for entry in row.menu if entry.fits):
            # The page sends the row's other controls too.
            picked = after(draft, "step", key, verb=entry.value, who=row.step.who, amount=str(row.step.amount))
            assert picked.variant, picked.mistakes
            assert last_part(picked).told.steps == (entry.label,)
            verbs.add(entry.value)
        if kind == "rule":
            draft = after(draft, "add-condition", key)
            for entry in (
                entry for entry in last_part(draft).conditions[0].menu if entry.fits and entry.value not in asks
            ):
                picked = draft if entry.chosen else after(draft, "condition", key, ask=entry.value)
                assert picked.variant, picked.mistakes
                assert chosen(last_part(picked).conditions[0].menu).label == entry.label
                asks.add(entry.value)
    return verbs, {ask.partition("=")[0].removeprefix("rival.") for ask in asks}


@each_game
def test_every_entry_that_a_card_is_offered_works(game):
    assert len(walk(game, "card", slice(1))[0]) > 10


@pytest.mark.slow
@each_game
def test_every_word_of_the_vocabulary_is_offered_and_works(game):
    verbs, asks = walk(game, "rule", slice(None))
    assert verbs == {word.name for word in game.vocabulary.steps}
    assert asks == {word.name for word in game.vocabulary.conditions}


@pytest.mark.parametrize(
    ("game", "ask", "mode", "first", "last", "stored"),
    [
        ("linko", "size", "least", "5", "", "5+"),
        ("linko", "size", "most", "3", "", "0-3"),
        ("linko", "size", "between", "0", "3", "0-3"),
        ("linko", "size", "list", "2, 4-5", "", (2, "4-5")),
        ("linko", "value", "X", "", "", "X"),
        ("cool-runnings", "steps", "most", "-1", "", "-9..-1"),
        ("cool-runnings", "steps", "between", "-2", "3", "-2..3"),
    ],
)
def test_numbers_come_back_as_they_were_chosen(game, ask, mode, first, last, stored):
    draft = start(game, f'[{RULE}]\n{ask} = 2\ndo = "draw 1"')
    draft = after(draft, "condition", RULE, ask=ask, mode=mode, first=first, last=last)
    assert draft.variant.rules[f"{RULE}.{ask}"] == stored
    assert last_part(draft).conditions[0].numbers == (mode, first, last)


def test_what_a_new_moment_does_not_take_is_kept_and_marked():
    draft = after(start("linko", f'[{RULE}]\nvalue = 7\ndo = "protect"'), "moment", RULE, value="turn")
    part = last_part(draft)
    assert (part.conditions[0].fits, part.steps[0].fits) == (False, False)
    assert form_of(draft).mistakes_at(f"{RULE}.value")
    assert after(draft, "moment", RULE, value="play").variant.rules[f"{RULE}.do"] == ("protect",)


def test_the_condition_that_a_new_rule_begins_with_goes_if_its_moment_has_no_use_for_it():
    draft = after(start("linko"), "add-part", "rule")
    assert draft.variant.rules[f"{RULE}.value"] == 2
    assert f"{RULE}.value" not in after(draft, "moment", RULE, value="turn").variant.rules


def test_a_number_out_of_range_stays_in_its_box():
    draft = after(after(start("linko"), "add-part", "rule"), "step", RULE, verb="draw", amount="99")
    assert last_part(draft).steps[0].step.amount == 99
    assert "from 1 to 30" in form_of(draft).mistakes_at(f"{RULE}.do")[0]


def test_an_inherited_rule_can_lose_its_condition_and_be_switched_off():
    variant = after(start("linko-action"), "remove-condition", "rule.lucky-seven").variant
    (rule,) = variant.rules.house.rules
    assert (variant.title_of(rule), rule.conditions, rule.steps[0].verb) == ("Lucky seven", (), "reverse")
    off = after(start("linko-action"), "set", "card.thief.off")
    assert "card.thief.do" not in off.variant.rules
    assert after(off, "set", "card.thief.off", value="on").text == start("linko-action").text


@each_game
def test_the_shelf_adds_a_ready_one_whole(game):
    ready = shelf(game)[-1]
    variant = after(start(game.name), "add-ready", ready.part.key).variant
    assert (variant.rules, variant.house_texts) == (ready.variant.rules, ready.variant.house_texts)


def test_a_new_attack_can_be_named_in_a_rule():
    draft = after(start("cool-runnings"), "add-part", "attack")
    draft = after(after(draft, "set", "card.my-attack.moves", value="1, -2"), "add-part", "rule")
    draft = after(after(draft, "add-condition", RULE), "condition", RULE, ask="attack", words=["salt", "my-attack"])
    assert draft.variant.rules["card.my-attack.moves"] == (1, -2)
    assert last_part(draft).told.conditions == ("If the attack on the card is Salt or My attack:",)


def test_a_title_changes_in_ones_own_language_alone():
    draft = start("linko", '[title]\nen = "Friday"\nzh_Hant = "週五"')
    draft = after(draft, "set", "title", speaker=speaker_for("zh-TW"), value="星期五")
    draft = after(draft, "set", "title", speaker=speaker_for("de"), value="Freitag")
    assert draft.variant.titles == {"en": "Friday", "zh-TW": "星期五", "de": "Freitag"}


def test_lists_by_seat_and_keywords_beside_numbers():
    draft = after(start("linko"), "set", "score.seat_bonus", entries=["0", "2", "0", ""])
    draft = after(draft, "set", "match.games", word="each", value="1")
    assert draft.variant.changes == {"score.seat_bonus": (0, 2), "match.games": "each"}


@each_game
def test_every_keyword_has_plain_words_and_a_new_option_appears_by_itself(game):
    choices = {option.key: set(option.choices) for option in game.options if option.choices}
    assert {key: set(words) for key, words in edition(game).FORM.choices.items()} == choices
    new = Option("weather.wind", Kind.WORD, "calm", "Wind", "How it blows.", choices=("calm", "gale"))
    outline = replace(start(game.name).outline, game=replace(game, options=(*game.options, new)))
    title, (field,) = sections(outline, 4, form_of(start(game.name)).names)[-1][1:]
    assert (str(title), [str(label) for _, label in field.choices]) == ("Weather", ["calm", "gale"])


def test_a_remedy_reads_as_the_form_does():
    remedy = Remedy({"snatch.keep": "never", "rule.lucky-seven.do": ("again",), "card.bomb.off": True}, "pass")
    lines = remedy_lines(start("linko-action").variant, remedy, ENGLISH.language)
    assert [(str(label), str(sentences[-1])) for label, sentences in lines] == [
        ("Keeping a snatched set", "It is never kept (now: The snatcher decides)"),
        ("Lucky seven", "Take an extra turn after this one."),
        ("Bomb", "Off"),
    ]


def test_a_new_rule_of_cool_runnings_moves_a_piece():
    (rule,) = after(start("cool-runnings"), "add-part", "rule").variant.rules.house.rules
    assert [(step.verb, step.amount) for step in rule.steps] == [("move", 1)]

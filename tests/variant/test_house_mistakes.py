"""A mistake in a rule is told once, with its line and the words that would do."""

import random

import pytest

from pnp.variant.loading import assigned_changes, load_variant
from pnp.variant.places import UNPRINTABLE
from pnp.variant.writing import changes_text
from pnp_engine.core.errors import BadInput
from pnp_engine.games.registry import GAMES
from tests.variant.files import BASE, LATER, load, refusal, write
from tests.variant.test_mistakes import lines_and_keys, mistakes

pytestmark = [pytest.mark.usefixtures("folder"), pytest.mark.filterwarnings("ignore::pnp._notices.Notice")]

RULE, CARD = '[rule.a]\ndo = "again"\n', '[card.a]\ndo = "again"\n'
# The line at fault is marked with ! at its start.
FAULTS = [
    ('[rule.a]\n!do = "revrse"', "Did you mean reverse? The steps at play are: WHO draw N"),
    ('[rule.a]\n!do = "draw"', "written: WHO draw N"),
    ('[rule.a]\n!do = "block"', "It goes with when = threat"),
    ('[rule.a]\n!when = "thret"\ndo = "block"\nrival.value = 1', "Did you mean threat?"),
    ('[rule.a]\n!wen = "threat"\ndo = "block"', "Did you mean when?"),
    ('[rule.a]\n!when = “threat”\ndo = "block"', "curly"),
    ('[rule.a]\n!when threat\ndo = "block"', "key = value"),
    ('[rule.a]\n!= "threat"\ndo = "block"', "key = value"),
    ('[rule.a]\n!do = "again', "never closed"),
    ('[rule.a]\n!od = "again"', "Did you mean do?"),
    ('[rule.a]\n!effect = "again"', "takes when, do, once, value"),
    ("[rule.a]\n!do = 5", "steps in quotes"),
    ("[rule.a]\n!do = {}", "There is no table"),
    ("[rule.a]\n!do = []", "needs do"),
    ("![rule.a]", "[rule.a] needs do"),
    ("!rule.a = {}", "[rule.a] needs do"),
    ('![rule.a]\nvalue = 7\ntitle = "A"', "[rule.a] needs do"),
    ('![card.a]\ntext = " "', "[card.a] needs do"),
    ("![rule.a]\noff = true", "no [rule.a] to switch off"),
    ("[rule.a]\n!text = 5", "in quotes"),
    ("[rule.a]\n!text = Shout #1", "in quotes"),
    (f'[rule.a]\n!text = "{"a" * 501}"', "the limit is 500"),
    ('[rule.a]\n!text.jp = "A"', "rule.a.text.ja"),
    (RULE + '!title.english = "A"', "language codes"),
    (RULE + '!do = "invert"', "given twice, here and on line"),
    (RULE + '!value = "big"', '"2-4" or "5+"'),
    (RULE + "!value = 99", "from 1 to 30"),
    (RULE + "!rival.value = 1", "There is a rival at threat and snatch"),
    (RULE + 'when = "turn"\n!size = 2', "The conditions there are: hand"),
    (RULE + "!once = true", "player, game"),
    (RULE + "!off = 2", "true or false"),
    (RULE + '!colour = "red"', "There is no key rule.a.colour"),
    (RULE + "!players = 4", "Move players to the top"),
    (RULE + "!setup.hand = 4", "under [setup]"),
    (RULE + "![rule.a.if]\nvalue = 7", "There is no"),
    (CARD + "!value = 7", "takes when, do, copies"),
    (CARD + "!copies = -1", "from 0 to 200"),
    (CARD + '!color = "red"', "Did you mean colour?"),
    (CARD + '!colour = "redd"', "must be a colour"),
    (CARD + '!picture = "cat.png"', "there is no file"),
    ('[card.a]\n!do = "forbid"', "only a rule"),
    ('![card.joker]\ndo = "again"', "is taken"),
    ('![rule.7up]\ndo = "again"', "start with a letter"),
    ('![rule."a.b"]\ndo = "again"', "[rule.lucky-seven]"),
    ('![rules.a]\nvalue = 7\ndo = "again"', "[rule.lucky-seven]"),
    ('![house-rules]\ndo = "again"', "[rule.lucky-seven]"),
    ('![rule a]\ndo = "again"', "[rule.lucky-seven]"),
    ('![cards.a]\ncopies = 2\ndo = "again"', "[card.thief]"),
    ('![[rule]]\nname = "a"\ndo = "again"', "[rule.lucky-seven]"),
    ('![[card.a]]\ndo = "again"', "single brackets"),
    ('![rule.a\ndo = "again"', "never closed"),
    ('[rule]\n!value = 7\ndo = "again"', "[rule.lucky-seven]"),
    ('!rule.a = "again"', "[rule.lucky-seven]"),
    ('!rules.a.do = "again"', "[rule.lucky-seven]"),
    ('!card = "thief"', "[card.thief]"),
]


@pytest.mark.parametrize(("marked", "told"), FAULTS, ids=lambda text: repr(text[:40]))
def test_a_fault_is_one_mistake_between_two_others(marked, told):
    text = f"{BASE}print.ink = 5\n{marked}\n[rule.z]\n!do = 'fly'"
    lines = [2, *(number for number, line in enumerate(text.split("\n"), 1) if line.startswith("!"))]
    assert [line for line, _ in lines_and_keys(text.replace("\n!", "\n"))] == lines
    assert told in refusal(load_variant, "mine.toml").splitlines()[1]


def test_the_mistakes_of_one_rule_come_together():
    text = BASE + '[rule.a]\nwhen = "x"\nsize = "x"\ndo = ["fly", "draw 99"]\ntitle = 1\n[deck]\ncopies = [4]'
    assert [line for line, _ in lines_and_keys(text)] == [3, 4, 5, 5, 6, 8]


def test_a_mistake_is_placed_in_the_file_that_made_it():
    write(BASE + '[rule.a]\nvalue = 7\ndo = "again"\n[rule.b]\ndo = "fly"', "base.toml")
    write('extends = "base.toml"\n[rule.b]\nvalue = 2\n[rule.a]\nwhen = "turn"\nhand = 2')
    assert mistakes(load_variant, "mine.toml", {"rule.a.seat": 0}) == [
        ("base.toml", 6, "rule.b.do"),
        ("mine.toml", 5, "rule.a.when"),
        ("--set", None, "rule.a.seat"),
    ]


def test_a_rule_too_many_is_placed():
    assert lines_and_keys(BASE + "".join(f"rule.a{n}.do = 'again'\n" for n in range(25))) == [(26, "rule.a24.do")]


@pytest.mark.parametrize("typed", ["solo = true", "timer = 5", "[turn]\nsimultaneous = true", "[bidding]", "stars = 1"])
def test_a_key_that_we_lack_gets_a_pointer_and_no_guess(typed):
    told = refusal(load, BASE + typed)
    assert ("[rule.NAME]" in told, "notes" in told, "Did you mean" in told) == (True, True, False)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("palyers", "players"), ("setup.hnd", "setup.hand"), ("setup_hand", "setup.hand"), ("team.count", "teams.count")],
)
def test_a_plain_misspelling_gets_a_guess(typed, meant):
    assert f"Did you mean {meant}?" in refusal(load, f"{BASE}{typed} = 2")


def test_the_command_line_exits_with_2(pnp):
    write(BASE + '[rule.a]\ndo = "fly"')
    assert pnp("check mine.toml", 2).stderr.startswith('Error: mine.toml, line 3: rule.a.do has "fly"')


def random_line(chance, vocabulary):
    words = [word.name for word in (*vocabulary.events, *vocabulary.conditions, *vocabulary.steps)]
    scraps = [
        *words,
        *"[]{}=,.#\"'\\-+*7X七",
        "may",
        "next",
        "rival",
        "from",
        "1e9",
        "true",
        "[]",
        "{}",
        '""',
        "9" * 60,
    ]
    fields = ["when", "do", "once", "off", "copies", "title", "text", "text.de", "colour", "picture", "moves", "rival"]
    parts = [chance.choice(one) for one in (["rule", "card"], ["a", "thief", "shout", "", "x"], fields + words[7:14])]
    start = chance.choice([0, 0, 1, 2, 2])
    key = ".".join(parts[start : chance.choice([start + 1, 3, 3])])
    value = " ".join(chance.choices(scraps, k=chance.randint(1, 3)))
    return chance.choice([f"[{key}]", f"{key} = {value}", f'{key} = "{value}"', f"{key} = {{{parts[2]} = {value}}}"])


@pytest.mark.slow
@pytest.mark.parametrize(("game", "sample"), [("linko", "club.toml"), ("cool-runnings", "glacier.toml")])
def test_any_edit_gives_a_variant_that_can_be_written_or_a_refusal(game, sample):
    chance, loaded = random.Random(13), 0
    for _ in range(200):
        lines = (LATER / sample).read_text(encoding="utf-8").splitlines()
        typed = [random_line(chance, GAMES[game].vocabulary) for _ in range(chance.randint(0, 3))]
        assigned = typed[: chance.randrange(2)]
        for line in typed[len(assigned) :] or [""]:
            place = chance.randint(2, len(lines))
            lines[place : place + chance.randrange(2)] = [line]
        try:
            variant = load("\n".join(lines), changes=assigned_changes(assigned))
        except BadInput as error:
            assert all(one.place and (one.place.line or assigned) for one in error.messages)
            assert not UNPRINTABLE.search(str(error))
        else:
            assert load(changes_text(variant, "")) == variant
            loaded += 1
    assert 20 < loaded < 180


def test_no_refusal_offers_what_would_be_refused_too():
    assert "forbid" not in refusal(load, BASE + "card.a.do = 'fly'")
    assert "option of Linko! only" in refusal(load_variant, "cool-runnings", {"match.games": 3})

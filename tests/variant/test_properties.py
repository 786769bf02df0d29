"""The reader and the writers, on generated input."""

import tomllib
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from pnp.paper.settings import PRINT_OPTIONS, PrintSettings
from pnp.variant.assets import kit_files
from pnp.variant.loading import load_variant, parse_assignments
from pnp.variant.places import UNPRINTABLE
from pnp.variant.writing import changes_text
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import spell
from pnp_engine.core.options import Kind
from pnp_engine.games.registry import GAMES
from tests.variant.files import BASE, SAMPLES, load

pytestmark = [pytest.mark.usefixtures("folder"), pytest.mark.filterwarnings("ignore::pnp._notices.Notice")]
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100, suppress_health_check=HealthCheck)

FRIDAY = (SAMPLES / "friday.toml").read_bytes()
KEYS = st.sampled_from(
    [
        *("format", "name", "title", "title.de", "notes", "players", "theme.1", "theme", "setup", "a.b"),
        *(option.key for game in GAMES.values() for option in game.options),
        *(f"print.{key}" for key in PRINT_OPTIONS),
    ]
)
SCRAPS = st.lists(
    st.sampled_from(
        [*"[]{}=,.#\"'\\\n -~/“²\u00a0", '"""', "1", "1e999", "nan", "0x", "True", "red", "a.po", "\\u0000"]
    ),
    max_size=8,
).map("".join)
LETTERS = st.sampled_from("\"'\\\n\t#=[]“\u2028\ufeff") | st.characters(exclude_categories=["Cc", "Cs"])
TEXTS = st.text(LETTERS, min_size=1, max_size=20).filter(str.strip)
BY_LANGUAGE = st.dictionaries(st.sampled_from(["*", "en", "zh-TW", "sv"]), TEXTS, max_size=3)


@st.composite
def variants(draw):
    standard = load_variant(draw(st.sampled_from(list(GAMES))))
    game, changes = standard.game, {}
    for option in draw(st.lists(st.sampled_from(game.options), max_size=4)):
        if option.kind is Kind.FLAG:
            changes[option.key] = not option.default
        elif option.kind is Kind.WORD:
            changes[option.key] = draw(st.sampled_from(option.choices))
        elif option.kind is Kind.NUMBER:
            changes[option.key] = min(option.high, max(option.low, option.default + draw(st.integers(-3, 3))))
    rules = standard.rules.replace(changes)
    assume(not game.problem(rules, standard.players[0]))
    return replace(standard, name="mine", rules=rules, players=standard.players[:1])


def loads_or_refuses(function):
    try:
        variant = function()
    except BadInput as error:
        assert str(error).startswith(("mine.toml", "--set"))
        assert not UNPRINTABLE.search(str(error))
    else:
        assert variant.players
        assert not any(variant.game.problem(variant.rules, count) for count in variant.players)


@seeded
@given(st.binary(max_size=60), st.integers(0, len(FRIDAY)), st.integers(0, len(FRIDAY)))
def test_any_bytes_give_a_variant_or_a_refusal(data, start, end):
    loads_or_refuses(lambda: load(FRIDAY[:start] + data + FRIDAY[max(start, end) :]))


@seeded
@given(KEYS, SCRAPS)
def test_any_value_gives_a_variant_or_a_refusal(key, typed):
    for text in (f"{key} = {typed}", f"{key} = {spell(typed)}", f"{typed} = 1", f"[{typed}]"):
        loads_or_refuses(lambda text=text: load(BASE + text))
    loads_or_refuses(lambda: load_variant("linko", parse_assignments([f"{key}={typed}"])))


@seeded
@given(st.sampled_from(['"', "'", '"""', "'''"]), SCRAPS)
def test_a_string_reads_as_toml_reads_it_but_for_line_ends(quote, inside):
    text = f"{BASE}notes = {quote}a{inside}{quote}"
    try:
        expected = tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        expected = {}
    assume(set(expected) == {"extends", "notes"} and "\0" not in expected["notes"])
    assert load(text).note() == expected["notes"].replace("\r\n", "\n").replace("\r", "\n")


@seeded
@given(variants(), st.randoms(use_true_random=False))
def test_a_respelled_file_reads_the_same(variant, random):
    def respell(word):
        return random.choice([str.upper, str.title, str])(word.translate(random.choice([{45: "_"}, {95: "-"}])))

    lines = [f"{respell('extends')} = '{respell(variant.game.name)}'", f"players = '{variant.players[0]}'"]
    for key, value in variant.changes.items():
        if isinstance(value, bool):
            value = random.choice(["yes", "true"] if value else ["no", "false"])
        quote, space = random.choice(["", "'", '"']), random.choice(["", " ", "\t", "\u00a0"])
        lines.append(
            f"{respell(key)}{space}={space}{quote}{respell(value) if isinstance(value, str) else value}{quote}"
        )
    random.shuffle(lines)
    text = random.choice(["\n", "\r\n", "\r", " # A remark.\n"]).join(lines)
    assert load(text.encode(random.choice(["utf-8", "utf-8-sig", "utf-16", "utf-16-be"]))) == variant


@pytest.mark.slow
@seeded
@given(variants(), BY_LANGUAGE, BY_LANGUAGE, st.text(max_size=20))
def test_written_files_read_back_and_are_plain_toml(variant, titles, notes, comment):
    variant = replace(variant, titles=titles, notes=notes)
    short = changes_text(variant, comment)
    assert load(short) == variant
    kit = kit_files(variant, PrintSettings())
    assert kit_files(load(kit["variant.toml"]), PrintSettings()) == kit
    assert (
        tomllib.loads(short)["format"] == tomllib.loads(kit["variant.toml"].decode())["format"] == variant.rules.format
    )

"""What people type and save is read as if clean."""

import pytest

from pnp.variant.loading import load_variant, parse_assignments, read_option, read_players
from pnp_engine.games.linko.rules import LINKO
from tests.variant.files import BASE, SAMPLES, load, refusal, write

pytestmark = pytest.mark.usefixtures("folder")


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n", "\x85", "\u2028"])
def test_encodings_and_line_ends(mark, encoding, line_end):
    text = (SAMPLES / "friday.toml").read_text(encoding="utf-8")
    assert load((mark + text.replace("\n", line_end)).encode(encoding)) == load(text)


@pytest.mark.parametrize(
    ("typed", "key", "value"),
    [
        ("[SETUP]\nHand = 9", "setup.hand", 9),
        ('[setup]\nhand = " 9 "', "setup.hand", 9),
        ("[setup]\nhand = 09 # nine", "setup.hand", 9),
        ("[setup]\nhand = ９", "setup.hand", 9),
        ("\u00a0[ setup ]\u3000\n\thand\u00a0=\u00a09\u200b", "setup.hand", 9),
        ("setup.hand = 9\x1a", "setup.hand", 9),
        ('"setup.hand" = 9', "setup.hand", 9),
        ("setup = {Hand = 9}", "setup.hand", 9),
        ("[setup]\n[deck]\n[setup]\nhand = 9", "setup.hand", 9),
        ("[snatch]\nones-beat-top = True", "snatch.ones_beat_top", True),
        ("[snatch]\nones beat top = yes", "snatch.ones_beat_top", True),
        ('[turn]\njokers_alone = "No"', "turn.jokers_alone", False),
        ("[turn]\njokers_alone = FALSE", "turn.jokers_alone", False),
        ('[snatch]\nvictim = "Take_Back"', "snatch.victim", "take-back"),
        ("[snatch]\nkeep = never", "snatch.keep", "never"),
        ("[score]\nin_hand = −2", "score.in_hand", -2),
        ('[score]\nseat_bonus = [\n 0, # first\n "1",\n]', "score.seat_bonus", (0, 1)),
        ("[score]\nseat_bonus = 0, 1, -2", "score.seat_bonus", (0, 1, -2)),
    ],
)
def test_spellings_of_options(typed, key, value):
    assert load(BASE + typed).changes == {key: value}


@pytest.mark.parametrize(
    ("typed", "counts"),
    [
        (4, (4,)),
        ("4", (4,)),
        ("2-5", (2, 3, 4, 5)),
        ("2 – 4", (2, 3, 4)),
        ("2 to 4", (2, 3, 4)),
        ("２～３", (2, 3)),
        ("2,4", (2, 4)),
        ("2 or 4", (2, 4)),
        ("[2, 5]", (2, 5)),
        ([3, "2", 3], (2, 3)),
        (["2-3", 10], (2, 3, 10)),
        (range(2, 4), (2, 3)),
    ],
)
def test_player_counts(typed, counts):
    assert read_players(typed) == counts


@pytest.mark.parametrize("typed", [1, 11, -2, True, 2.5, "", [], "5-2", "2-", "2+", "four", "2-999999999", {"a": 2}])
def test_what_is_no_player_count(typed):
    assert "from 2 to 10" in refusal(read_players, typed)


def test_language_tags_are_tidied():
    variant = load(BASE + '[title]\nzh_tw = "甲"\nDE-at = "B"\nsv = "C"\n[print]\nlang = "zh-Hant, EN"')
    assert variant.titles == {"zh-TW": "甲", "de": "B", "sv": "C"}
    assert variant.printing == {"lang": ["zh-TW", "en"]}


@pytest.mark.parametrize(
    ("key", "typed", "plain"),
    [
        ("ink", "Ｇｒａｙ", "grey"),
        ("paper", "Ａ５\u200b", "a5"),
        ("size", "６０ｘ９０", "60x90"),
        ("offset", "–１，２．５", "-1,2.5"),
        ("booklet", "Ｙｅｓ", "true"),
        ("decks", "\u200e３", "3"),
        ("lang", "ｊａ，zh‑TW", "ja,zh-TW"),
        ("only", "７–９，Ｘ", "7-9,X"),
    ],
)
def test_print_options_typed_on_other_keyboards(key, typed, plain):
    assert load(f'{BASE}print.{key} = "{typed}"').printing == load(f'{BASE}print.{key} = "{plain}"').printing


def test_a_catalog_in_a_list_of_languages_keeps_its_name():
    catalog = write(b"", "sv–１.po")
    assert load(f'{BASE}print.lang = "sv–１.po, de"').printing == {"lang": [catalog.resolve().as_posix(), "de"]}


def test_curly_quotes_and_syntax_within_a_string_or_comment_are_text():
    variant = load(BASE + "# Bob’s “best\ntitle = \"“A” = [b] # {c}\u00a0it's\"\nnotes = '''\n[x]\nTrue\\n'''")
    assert variant.title() == "“A” = [b] # {c}\u00a0it's"
    assert variant.note() == "[x]\nTrue\\n"


@pytest.mark.parametrize("typed", [r'"rules\base.toml"', r'"rules\\base.toml"', r"'rules\base.toml'"])
def test_windows_paths(typed):
    write(BASE + "setup.hand = 9", "rules/base.toml")
    picture = write(b"picture", "Users/new.png")
    variant = load(f"extends = {typed}\n" + r'theme.back = ".\Users\new.png"')
    assert variant.changes == {"setup.hand": 9}
    assert variant.theme == {"back": picture.resolve()}


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("setup.hand=9", 9),
        ("Setup.Hand = 9", 9),
        ("snatch.keep=never", "never"),
        ("snatch.keep='never'", "never"),
        ("turn.may-pass=True", True),
        ("score.seat_bonus=[0, 1]", [0, 1]),
        ("theme.1=#f00", "#f00"),
        ("title=2024", "2024"),
        ("title=A=B #2", "A=B #2"),
        ("title=[b]x[/b]", "[b]x[/b]"),
        ("title={{7*7}}", "{{7*7}}"),
        ('title="Ours" # 2', '"Ours" # 2'),
        ('notes="a\\nb"', "a\nb"),
        ('title={de = "A"}', {"de": "A"}),
        ("notes=", ""),
    ],
)
def test_assignments(typed, value):
    assert list(parse_assignments([typed]).values()) == [value]


def test_changes_are_read_like_a_file():
    typed = ["Setup.Hand='9'", "players=2-3", "title=Ours", "print.Paper=Letter", "theme.Joker=Light Blue"]
    variant = load_variant("linko", parse_assignments(typed))
    assert (variant.changes, variant.players, variant.title("de")) == ({"setup.hand": 9}, (2, 3), "Ours")
    assert (variant.printing, variant.theme) == ({"paper": "letter"}, {"joker": "#add8e6"})


def test_one_option_alone():
    assert read_option(LINKO, "Snatch.Ones-Beat-Top", "on") == ("snatch.ones_beat_top", True)
    assert read_option(LINKO, "deck.copies", "4") == ("deck.copies", 4)
    assert read_option(LINKO, "deck.copies", "[4, 0]") == ("deck.copies", (4, 0))
    assert "setup.hand" in refusal(read_option, LINKO, "hand", 9)

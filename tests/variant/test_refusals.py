"""Each refusal names the file, the line, the cause and the remedy."""

import os
from pathlib import Path

import pytest

from pnp.variant.loading import load_variant, parse_assignments
from tests.variant.files import BASE, load, refusal, write

pytestmark = pytest.mark.usefixtures("folder")

# What follows `extends`, with the fault on its last line, and words that the message holds.
FAULTS = [
    ("[setup]\nhnad = 9", "Did you mean setup.hand?"),
    ("[setup]\nhand_size = 9", "The keys there are setup.hand, setup.row"),
    ("[stup]", "Did you mean setup?"),
    ("zzz = 1", "pnp new"),
    ("手牌 = 9", "no key 手牌"),
    ("hand = 9", "Move hand under [setup]"),
    ("[deck]\nhand = 9", "Move hand under [setup]"),
    ("[setup]\nplayers = 4", "above the first [table]"),
    ('[title]\nen = "A"\nnotes = "B"', "above the first [table]"),
    ("[theme]\nplayers = 4", "above the first [table]"),
    ("[print]\nformat = 1", "above the first [table]"),
    ('[title]\nrow = "4"', "Move row under [setup]"),
    ("[setup]\nsetup.hand = 9", "write hand alone"),
    ("```", "Markdown fence"),
    ("setup = 9", "is a table"),
    ("[[setup]]", "single brackets"),
    ('[setup]\nhand = "nine"', "whole number"),
    ("[setup]\nhand = true", "whole number"),
    ("[score]\nplayed = 1.000", "whole number"),
    ("[score]\nseat_bonus = [1,000]", "whole number"),
    ("[setup]\nhand = 2024-01-01", "whole number"),
    ("[setup]\nhand = 0", "from 1 to 1,000"),
    ("[setup]\nhand = " + "9" * 5000, "whole number"),
    ("[setup]\nhand = 0x" + "f" * 5000, "whole number"),
    ("[deck]\nvalues = 31", "from 1 to 30"),
    ("[deck]\ncopies = 100", "limit is 1,000"),
    ("[deck]\ncopies = [4, 4]", "one count for each value"),
    ("[deck]\ncopies = [" + "1," * 50_000 + "]", "limit"),
    ("[score]\nplayed = 1001", "-1,000 to 1,000"),
    ("[turn]\nmay_pass = maybe", "true or false"),
    ('[snatch]\nkeep = "nevr"', "Did you mean never?"),
    ("players = 11", "from 2 to 10"),
    ("players = 8", "8 players need 111 cards"),
    ("[setup]\nhand = 60", "2 players need 127 cards"),
    ("[setup]\nhand = 9\nhand = 9", "twice, here and on line 3"),
    ("turn.may_pass = true\n[Turn]\nMay-Pass = false", "twice, here and on line 2"),
    ("setup = {hand = 9, hand = 8}", "twice"),
    ("setup = {hand = 9, HAND = 8}", "twice"),
    ('[title]\nzh_tw = "A"\nzh-Hant = "B"', "twice"),
    ('[theme]\n1 = "red"\n01 = "blue"', "twice"),
    ('Extends = "linko"', "twice"),
    ('game = "linko"', "Both extends and game"),
    ("title = “Bob's rules”", "curly quotes"),
    ('title = "Friday”', "curly quotes"),
    ("[snatch]\nkeep = ‘never’", "curly quotes"),
    ('title = "Friday', "never closed"),
    ("title = Friday #2", "in quotes"),
    ('title = "The "best" rules"', "a quote within it"),
    ("title = 5", "in quotes"),
    ("title.de = 5", "in quotes"),
    ('title.german = "A"', "language codes"),
    ('title.jp = "A"', "title.ja"),
    (f'title = "{"a" * 101}"', "limit is 100"),
    (f'notes.de = "{"a" * 5001}"', "limit is 5,000"),
    (r'title = "\u001b[31m"', "control character"),
    (r'notes = "Hooray \o/"', "Double it"),
    ('title = "a\0b"', "U+0000"),
    ('name = "../x"', "without /"),
    ("[setup]\nhand: 9", "key = value"),
    ("[setup]\nhand =", "no value"),
    ("[setup]\nhand = 9 row = 4", "one key = value a line"),
    ("players = [2, 3", "missing ]"),
    ("players = " + "[" * 5000, "nested"),
    ("a." * 5000 + "a = 1", "nested"),
    ('[print]\npaper = "a9"', "must be one of"),
    ('[print]\npapr = "a4"', "Did you mean print.paper?"),
    ('[print]\nlang = "mine.po"', "no file mine.po"),
    ('[print]\nfont = "a.ttf"', "no file a.ttf"),
    ('[print]\ntemplates = "looks"', "no folder looks"),
    ('[print]\ntemplates = "looks\\"', "backslash"),
    ("[theme]\n1 = #ff0000", "in quotes"),
    ('[theme]\n1 = "#ff00"', "a colour or a picture"),
    ('[theme]\nback = "cat.png"', "no file cat.png"),
    ('[theme]\n14 = "red"', "no key theme.14"),
    ('[theme]\njokr = "red"', "Did you mean joker?"),
    ('format = "pdf"', "under [print]"),
    ("format = 0", "must be 1"),
]


@pytest.mark.parametrize(("typed", "words"), FAULTS, ids=[repr(typed[:40]) for typed, _ in FAULTS])
def test_faults(typed, words):
    message = refusal(load, BASE + typed + "\n# The end.\n")
    assert message.startswith(f"mine.toml, line {len((BASE + typed).splitlines())}: ")
    assert words in message
    assert len(message) < 1000
    assert message.isprintable()


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        ("", 1, 'extends = "linko"'),
        ('extend = "linko"', 1, "Did you mean extends?"),
        ('[setup]\nextends = "linko"', 2, "top of the file"),
        ("extends = 4", 1, "one name"),
        ('extends = ""', 1, "not the name of a file"),
        ('extends = "linko-dual"', 1, "Did you mean linko-duel?"),
        ('game = "chess"', 1, "one of linko"),
        ('extends = "./mine.toml"', 1, "extends itself"),
        ('novel = 1\nformat = 3\nextends = "later"\n???', 2, "newer"),
        (BASE + 'notes = """\n\n"""\nplayers = [2,\n[setup]\nhand = 9', 5, "never closed"),
        ((BASE + 'title = "Grüße"').encode("cp1252"), 2, "Save it as UTF-8"),
        ((BASE + 'title = "林口"').encode("big5"), 2, "Save it as UTF-8"),
        (BASE.encode("utf-16")[:-1], 1, "encoding"),
        pytest.param(BASE + "[setup]\n" * 2000, 1001, "limit of 1,000 keys", id="many keys"),
    ],
)
def test_faults_of_the_whole_file(content, line, words):
    message = refusal(load, content)
    assert message.startswith(f"mine.toml, line {line}: ")
    assert words in message


def test_the_size_limit():
    assert load((BASE + "#").ljust(2**20)).changes == {}
    assert "1 MB" in refusal(load, (BASE + "#").ljust(2**20 + 1))


def test_the_limit_of_levels():
    write('extends = "linko-duel"', "1.toml")
    for level in range(2, 22):
        write(f'extends = "{level - 1}.toml"', f"{level}.toml")
    assert load_variant("20.toml").players == (2,)
    assert "limit of 20 levels" in refusal(load_variant, "21.toml")


def test_a_circle_is_shown():
    write('extends = "mine.toml"', "other.toml")
    assert "mine.toml extends other.toml extends mine.toml" in refusal(load, 'extends = "other.toml"')


def test_a_fault_in_an_extended_file_names_that_file():
    write(BASE + 'theme.99 = "red"', "base.toml")
    assert refusal(load, 'extends = "base.toml"').startswith("base.toml, line 2: ")


def test_what_is_no_variant_file():
    Path("kit").mkdir()
    write(BASE, "friday.toml")
    assert "is a folder" in refusal(load_variant, "kit")
    assert "Did you mean friday.toml?" in refusal(load_variant, "friday")
    assert "Did you mean linko?" in refusal(load_variant, "linco")
    assert "pnp list" in refusal(load_variant, "x" * 5000)
    assert "not the name of a file" in refusal(load_variant, "a\0b")
    assert "plain text" in refusal(load, b"{\\rtf1\\ansi extends")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_not_waited_for():
    os.mkfifo("pipe.toml")
    assert "ordinary file" in refusal(load_variant, "pipe.toml")


def test_an_unreadable_file(monkeypatch):
    def deny(*_):
        raise PermissionError(13, "Permission denied")

    path = write(BASE)
    monkeypatch.setattr(Path, "open", deny)
    assert "mine.toml: It cannot be read (Permission denied)" in refusal(load_variant, path)


@pytest.mark.parametrize(
    ("texts", "words"),
    [
        (["setup.hand"], "KEY=VALUE"),
        (["=9"], "KEY=VALUE"),
        (["hand=9"], "Did you mean setup.hand?"),
        (["setup.hand=9", "Setup.Hand=8"], "twice"),
        (["setup.hand=[9"], "never closed"),
        (["setup.hand='9'\nsetup.row=2"], "more than one value"),
        (["extends=linko-duel"], "only stand in a file"),
        (["title=\udcff"], "terminal's encoding"),
        (["deck.copies=1"], "2 players need 33 cards"),
    ],
)
def test_faults_on_the_command_line(texts, words):
    message = refusal(lambda: load_variant("linko", parse_assignments(texts)))
    assert message.startswith("--set")
    assert words in message


def test_a_number_too_long_to_show():
    assert "digits" in refusal(load_variant, "linko", {"setup.hand": 10**5000})

"""A suggested command can be pasted, and does what it says."""

import ast
import pickle
import re
import shlex
import shutil
import sys
from pathlib import Path, PureWindowsPath

import pytest

from pnp._commands import Command, users_shell, variant_words
from pnp.cli import _expanded
from pnp_engine.core.messages import Message, harmless
from tests.cli.shells import in_cmd, in_posix_shell, in_powershell

ROOT = Path(__file__).parents[2]
SHARED = [
    "a b",
    "it's",
    "k=[0,1]",
    "50%",
    "hi!",
    "a&b|c>d^e",
    "",
    "=x",
    "@x",
    "*",
    "~",
    "#",
    "{a,b}",
    "é 字",
    "2,",
    "-a.b",
]
SHARED += ["C:\\My games\\x.toml", "art\\x.png", 'k=["a b","c&d"]']
AWKWARD = ["my $(id) sv.po", "`id`", "$HOME", "%PATH%", "a %OS% b%", "“x”", "it's !! $x"]
UNSEEN = ["a\nb", "\x1b]0;x\x07", "it's\t\\7!", "\u202egnp.toml"]
CATALOG = "my $(id) sv.po"
needs_bash = pytest.mark.skipif(sys.platform == "win32" or not shutil.which("bash"), reason="needs bash")


@pytest.fixture
def windows(monkeypatch):
    """Only the spelling sees Windows, since Python's own modules would look for its libraries."""
    monkeypatch.setattr("pnp._commands.sys", type("sys", (), {"platform": "win32"}))
    for name in ("MSYSTEM", "PROMPT", "PSMODULEPATH", "USERPROFILE"):
        monkeypatch.delenv(name, raising=False)
    return monkeypatch


@pytest.mark.parametrize("shell", ["bash", "zsh"])
def test_a_posix_shell_gets_every_word_back(shell, folder):
    if sys.platform == "win32" or not shutil.which(shell):
        pytest.skip(f"needs {shell}")
    words = [*SHARED, *AWKWARD, *UNSEEN, "caf\udce9", "end\\"]
    line = Command(*words).spelt("posix")
    assert harmless(line) == line and in_posix_shell(line, shell) == words
    assert in_posix_shell(Command(*words).portable(), shell) == words


def test_zsh_finds_no_pattern_and_no_program():
    assert Command("k=[0,1]", "=x").spelt("posix") == "pnp 'k=[0,1]' '=x'"


def test_one_spelling_serves_both_windows_shells_wherever_it_can():
    line = Command(*SHARED).spelt("cmd")
    assert line == Command(*SHARED).spelt("powershell")
    assert in_cmd(line) == in_powershell(line) == SHARED


def test_each_windows_shell_gets_the_other_words_back():
    words = [*AWKWARD, "My kit\\", 'a\\"b']
    assert in_cmd(Command(*words).spelt("cmd")) == words
    assert in_powershell(Command(*AWKWARD, *UNSEEN).spelt("powershell")) == [*AWKWARD, *UNSEEN]


@pytest.mark.parametrize(
    ("variables", "shell"),
    [
        ({}, "cmd"),
        ({"PROMPT": "$P$G", "PSMODULEPATH": "C:\\Windows", "USERPROFILE": "C:\\Users\\a"}, "cmd"),
        ({"PSMODULEPATH": "C:\\Windows"}, "powershell"),
        ({"PROMPT": "$P$G", "PSMODULEPATH": "C:\\Users\\a\\Modules", "USERPROFILE": "C:\\Users\\a"}, "powershell"),
        ({"MSYSTEM": "MINGW64", "SHELL": "bash", "PSMODULEPATH": "C:\\Windows"}, "posix"),
    ],
)
def test_the_shell_on_windows_is_told_by_its_variables(windows, variables, shell):
    for name, value in variables.items():
        windows.setenv(name, value)
    assert users_shell() == shell


def test_a_file_gets_the_same_command_on_every_system(request):
    command = Command("design", PureWindowsPath("My games\\it's.toml"), "--set", "score.seat_bonus=[0,1]")
    here = command.portable()
    request.getfixturevalue("windows")
    assert here == command.portable() == """pnp design "My games/it's.toml" --set "score.seat_bonus=[0,1]\""""


def test_a_message_holds_a_command_and_spells_it_when_shown(windows):
    message = pickle.loads(pickle.dumps(Message("Run: {command}", command=Command("replay", PureWindowsPath("a/b c")))))
    assert str(message) == 'Run: pnp replay "a\\b c"'


def test_a_file_is_never_taken_for_a_flag_or_a_bundled_variant():
    sources = ["linko", "-x.toml", Path("linko"), Path("-x.toml")]
    lines = [Command(*variant_words(source)).spelt("posix") for source in sources]
    assert lines == ["pnp linko", "pnp ./-x.toml", "pnp ./linko", "pnp ./-x.toml"]


def test_windows_expands_wildcards_but_not_a_files_own_name(folder):
    for name in ("a[1].toml", "a1.toml", "5$$.toml"):
        Path(name).touch()
    assert [_expanded(word) for word in ("a[1].toml", "5$$.toml", "title=$PATH")] == [
        ["a[1].toml"],
        ["5$$.toml"],
        ["title=$PATH"],
    ]
    assert sorted(_expanded("a*.toml")) == ["a1.toml", "a[1].toml"]


def suggested(text, name):
    return re.search(rf"pnp {name} .*", text)[0]


@pytest.fixture(params=[pytest.param("bash", marks=needs_bash), "cmd", "powershell"])
def paste(request, pnp):
    """Runs the command that a text suggests, as that shell would."""
    if request.param != "bash":
        request.getfixturevalue("windows").setenv("PSMODULEPATH", "x" * (request.param == "powershell"))
    read = {"bash": in_posix_shell, "cmd": in_cmd, "powershell": in_powershell}[request.param]
    return lambda text, name, more="", status=0: pnp(f"{shlex.join(read(suggested(text, name)))} {more}", status)


@pytest.mark.parametrize("name", ["-x.toml", "linko", "it's 100% $x!.toml"])
def test_a_new_file_is_the_one_that_gets_checked(pnp, paste, name):
    made = pnp(f"new --set setup.hand=9 --players 2 -- {shlex.quote(name)}")
    assert '"setup.hand": 9' in paste(made.stdout, "check", "--games 20 --json").stdout


@pytest.mark.parametrize("name", ["-g.jsonl", "my (games) & more"])
def test_a_record_is_replayed(pnp, paste, name):
    made = pnp(f"simulate linko --games 1 --record={shlex.quote(name)}")
    assert "for 2 players" in paste(made.stderr, "replay").stdout


def test_a_comparison_suggests_a_check_of_the_same_rules_and_deals(pnp, paste):
    line = "compare linko linko-2022 --set 'score.seat_bonus=[0, 1]' --players 2 --games 20 --seed 7 "
    checked = paste(pnp(line).stdout, "check", "--json").stdout
    assert re.search(r'"games": 20,\s+"seed": 7', checked) and "score.seat_bonus" in checked


@pytest.mark.slow
def test_a_catalog_and_the_print_options_are_kept(pnp, paste):
    paste(pnp(f"translate sv -o '{CATALOG}' --ink grey").stdout, "rules", "--no-check -o rules.md")
    options = f"--lang '{CATALOG}' --decks 1 --jokers 0 --paper letter --players 3 --no-check"
    chart = pnp(f"poker linko --set setup.hand=9 {options} -o chart.pdf")
    assert "0 of" in paste(chart.stderr, "translate").stdout
    for name in ("cards", "rules"):
        done = paste(chart.stdout, name)
        assert CATALOG in done.stderr and "of Letter" in done.stdout
    wanted = Path("rules.pdf").read_bytes()
    pnp(f"rules linko --set setup.hand=9 {options} --poker -o wanted.pdf")
    assert Path("wanted.pdf").read_bytes() == wanted


def spelt_by_hand(source):
    for node in ast.walk(ast.parse(source)):
        names = [alias.name for alias in node.names] if isinstance(node, ast.Import | ast.ImportFrom) else []
        if {"shlex", "list2cmdline"} & {*names, getattr(node, "module", None), getattr(node, "attr", None)}:
            yield node.lineno
        is_format = isinstance(node, ast.Attribute) and node.attr == "format"
        pieces = node.values if isinstance(node, ast.JoinedStr) else [node.value] if is_format else []
        pieces = [node.left] if isinstance(node, ast.BinOp) else pieces
        pieces = node.args if getattr(getattr(node, "func", None), "id", "") == "Message" else pieces
        texts = [piece.value for piece in pieces if isinstance(piece, ast.Constant) and isinstance(piece.value, str)]
        # A command's name, and then nothing but words and flags up to something that varies.
        if any(re.search(r"\bpnp( [a-z]+( [\w./-]+){0,3})? (\{|%s|$)", text) for text in texts):
            yield node.lineno
        if isinstance(node, ast.List | ast.Tuple) and node.elts and getattr(node.elts[0], "value", None) == "pnp":
            yield node.lineno


@pytest.mark.slow
def test_no_other_module_spells_a_command():
    sources = {*ROOT.glob("pnp/**/*.py"), *ROOT.glob("engine/**/*.py")} - {ROOT / "pnp/_commands.py"}
    found = [(path.name, line) for path in sources for line in spelt_by_hand(path.read_text(encoding="utf-8"))]
    assert len(sources) > 100 and not found


@pytest.mark.parametrize(
    "source",
    [
        "import shlex",
        "from shlex import quote",
        "subprocess.list2cmdline(words)",
        "f'run: pnp check {name}'",
        "f'pnp translate LANG -o {path}'",
        "'pnp replay ' + name",
        "'pnp replay {}'.format(name)",
        "Message('Run pnp check {name}', name=name)",
        "' '.join(['pnp', 'check', name])",
    ],
)
def test_that_guard_finds_each_way(source):
    assert list(spelt_by_hand(source))

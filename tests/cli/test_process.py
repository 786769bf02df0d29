"""What only a real process shows: signals, pipes, encodings, limits and imports."""

import os
import signal
import subprocess
import sys

import pytest

from pnp_engine.games.registry import GAMES

resource = pytest.importorskip("resource", reason="needs POSIX limits and signals")

PNP = [sys.executable, "-m", "pnp"]


@pytest.fixture(autouse=True, scope="module")
def compiled():
    GAMES["linko"].engine()


def run(*words, env=None, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
    result = subprocess.run([*PNP, *words], env={**os.environ, **(env or {})}, check=False, **options)
    assert b"Traceback" not in result.stderr
    return result


def limited(kind, size):
    def limit():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(kind, (size, size))

    return limit


def imported(*words):
    log = run(*words, env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr.decode()
    return {line.rpartition("|")[2].strip() for line in log.splitlines()}


def test_help_and_a_cached_deck_load_nothing_heavy(pnp):
    assert not imported("--help") & {"numpy", "numba", "reportlab", "jinja2", "rich", "babel", "uharfbuzz"}
    pnp("cards linko-duel -o c.pdf")
    loaded = imported("cards", "linko-duel", "-o", "c.pdf")
    assert "reportlab" in loaded and not loaded & {"numpy", "numba", "jinja2", "babel"}


@pytest.mark.slow
def test_two_processes_write_the_same_bytes(folder):
    for seed in "12":
        assert not run("export", "linko-duel", "-o", seed, "--lang", "ar", env={"PYTHONHASHSEED": seed}).returncode
    first, second = ({path.name: path.read_bytes() for path in (folder / seed).iterdir()} for seed in "12")
    assert first == second and "cards.pdf" in first


def test_a_terminal_that_is_not_utf_8(folder):
    result = run("list", "--languages", env={"PYTHONIOENCODING": "ascii"})
    assert not result.returncode and b"Francais" in result.stdout
    assert b"\\u65e5\\u672c\\u8a9e" in run("list", "--languages", "--json", env={"PYTHONIOENCODING": "cp1252"}).stdout


def test_a_closed_pipe_is_no_error_message():
    reading, writing = os.pipe()
    os.close(reading)
    result = run("list", stdout=writing)
    os.close(writing)
    assert (result.returncode, result.stderr) == (141, b"")


def test_a_full_standard_output_is_one_message(folder):
    with (folder / "out").open("wb") as output:
        result = run("--help", stdout=output, preexec_fn=limited(resource.RLIMIT_FSIZE, 0))
    assert result.returncode == 2 and result.stderr.startswith(b"Error: ")


def test_a_write_that_fails_half_way_leaves_the_old_file(folder):
    (folder / "c.pdf").write_bytes(b"old")
    result = run("cards", "linko", "--no-check", "-o", "c.pdf", preexec_fn=limited(resource.RLIMIT_FSIZE, 9999))
    assert result.returncode == 2 and b"Cannot write c.pdf" in result.stderr
    assert [(path.name, path.read_bytes()) for path in folder.iterdir()] == [("c.pdf", b"old")]


@pytest.mark.parametrize(("stop", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -9)])
def test_stopping_a_long_run_is_prompt_and_leaves_nothing(folder, stop, status):
    words = [*PNP, "simulate", "linko", "--games", "1000000000", "--record", "g.jsonl"]
    hears_ctrl_c = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
    with subprocess.Popen(words, stderr=subprocess.PIPE, preexec_fn=hears_ctrl_c) as process:
        assert b"Playing" in process.stderr.readline()
        process.send_signal(stop)
        assert process.wait() == status and b"Traceback" not in process.stderr.read()
    assert not list(folder.iterdir())


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("pnp exp", "export"),
        ("pnp export linko-du", "linko-duel"),
        ("pnp rules linko --lang zh-T", "zh-TW"),
        ("pnp check linko --set setup.h", "setup.hand="),
        ("pnp check linko --set card.thief.cop", "card.thief.copies="),
    ],
)
def test_shell_completion(words, expected):
    asked = {"_PNP_COMPLETE": "bash_complete", "COMP_WORDS": words, "COMP_CWORD": str(len(words.split()) - 1)}
    assert run(env=asked).stdout.decode().split() == [f"plain,{expected}"]

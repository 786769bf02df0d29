"""The compile cache, tried on a tiny engine in processes of its own."""

import os
import re
import signal
import subprocess
import sys

import pytest

from tests.engine.interrupting import PATIENCE, is_alive, needs_signals, running, wait_until

HELPER = """
from pnp_engine.compiled.jit import kernel

@kernel
def scaled(number: int) -> int:
    return number * {factor}
"""
KERNELS = """
from pnp_engine.compiled.builds import Build, load
from pnp_engine.compiled.jit import entry
from scaling import scaled

@entry
def answer(number: int) -> int:
    return scaled(number)

load("tiny", Build(answer))
"""
MAIN = """
import logging

logging.basicConfig(level=logging.INFO)
from kernels import answer

print(answer(21), "loaded" if answer.stats.cache_hits else "compiled here")
"""
# numba evaluates this while it compiles. Like LLVM it is deaf to Ctrl-C, but it never ends.
ENDLESS_HELPER = """
import os
import signal
import time
from pathlib import Path

from numba.extending import overload

def scaled(number): ...

@overload(scaled)
def _(number):
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Path("pid").write_text(str(os.getpid()))
    os.rename("pid", "compiling")
    time.sleep(3600)
"""
SIDE_BY_SIDE = """
import importlib
from concurrent.futures import ThreadPoolExecutor

with ThreadPoolExecutor(4) as pool:
    print(*pool.map(lambda name: importlib.import_module(name).answer(21), ["kernels", "twin"] * 2))
"""
TWO_BUILDS = """
from pnp_engine.compiled.builds import Build, load
from pnp_engine.compiled.jit import entry, extra, kernel
from scaling import scaled

@extra
@kernel
def seldom(number: int) -> int:
    return -number

@kernel
def shared(number: int) -> int:
    return scaled(number) if number > 0 else seldom(number)

@entry
def plainly(number: int) -> int:
    return shared(number)

@entry
def answer(number: int) -> int:
    return shared(number)

load("tiny", Build(plainly, plain=True), Build(answer))
"""
BOTH = """
from kernels import answer, plainly

print(plainly(21), answer(21), answer(-5))
try:
    plainly(-5)
except NotImplementedError:
    print("left out")
"""
SLOW_TO_COMPILE = """
import time
from numba.extending import overload

def slow(number): ...

@overload(slow)
def _(number):
    time.sleep(0.5)
    return lambda number: number

"""
ON_A_TERMINAL = """
import sys
from pnp.cli.console import progress_bar, reported

sys.stderr.isatty = lambda: True
with reported(), progress_bar("Playing") as report:
    report(1, 4)
    import kernels
    report(4, 4)
"""
ON_A_WORKER = """
import importlib
from pnp_engine.compiled.stopping import Workers, awaited

with Workers(1) as workers:
    awaited(workers.submit(importlib.import_module, "kernels"))
"""


class TinyEngine:
    def __init__(self, root):
        self.source, self.cache = root / "engine" / "tiny", root / "cache"
        self.source.mkdir(parents=True)
        (self.source / "kernels.py").write_text(KERNELS)
        self.scale_by(2)

    def scale_by(self, factor):
        (self.source / "scaling.py").write_text(HELPER.format(factor=factor))

    def start(self, code=MAIN, **settings):
        environment = {**os.environ, "PNP_CACHE_DIR": str(self.cache), **settings}
        return running(["-B", "-c", code], cwd=self.source, env=environment)

    def run(self, code=MAIN, **settings):
        with self.start(code, **settings) as process:
            shown, self.said = process.communicate(timeout=PATIENCE)
        assert process.returncode == 0, self.said
        return shown.strip()

    def builds(self):
        return sorted(folder.name for folder in (self.cache / "engines").iterdir())


@pytest.fixture
def tiny(tmp_path):
    return TinyEngine(tmp_path)


@pytest.mark.slow
def test_a_build_is_kept_until_it_is_damaged_or_a_called_file_changes(tiny):
    assert tiny.run() == "42 loaded"
    assert "Compiling the tiny engine" in tiny.said

    (code,) = tiny.cache.rglob("*.nbc")
    code.write_bytes(code.read_bytes()[:-100])
    assert tiny.run() == "42 loaded"
    assert "Compiling the tiny engine" in tiny.said
    assert (tiny.run(), tiny.said) == ("42 loaded", "")

    tiny.scale_by(3)
    assert tiny.run() == "63 loaded"
    assert not list(tiny.cache.rglob("building-*"))


@pytest.mark.slow
def test_an_unwritable_cache_only_costs_time(tiny, tmp_path):
    # A file where the folder should be stops root as well.
    tiny.cache.touch()
    (passing := tmp_path / "passing").mkdir()
    assert tiny.run(TMPDIR=str(passing)) == "42 loaded"
    assert "Set PNP_CACHE_DIR" in tiny.said
    assert not [*tiny.source.rglob("*.nb[ic]"), *passing.iterdir()]


def test_it_compiles_with_nowhere_to_write_at_all(tiny):
    tiny.cache.touch()
    assert tiny.run(f"import tempfile; tempfile.tempdir = {str(tiny.cache)!r}" + MAIN) == "42 compiled here"


@pytest.mark.slow
def test_a_program_that_cannot_start_python_compiles_by_itself_and_keeps_the_build(tiny):
    assert tiny.run("import sys; sys.executable = None" + MAIN) == "42 compiled here"
    assert (tiny.run(), tiny.said) == ("42 loaded", "")


@pytest.mark.slow
def test_numbas_settings_neither_move_nor_spoil_the_usual_build(tiny):
    assert tiny.run(NUMBA_CACHE_LOCATOR_CLASSES="InTreeCacheLocator", NUMBA_CACHE_DIR="elsewhere") == "42 loaded"
    assert not list(tiny.source.rglob("*.nb[ic]"))
    assert tiny.run(NUMBA_CPU_NAME="generic", NUMBA_BOUNDSCHECK="1") == "42 loaded"
    assert len(tiny.builds()) == 2
    assert (tiny.run(), tiny.said) == ("42 loaded", "")


@pytest.mark.slow
def test_threads_may_need_uncompiled_engines_at_once(tiny):
    (tiny.source / "twin.py").write_text(KERNELS.replace("scaled(number)", "scaled(number) + 1"))
    assert tiny.run(SIDE_BY_SIDE) == "42 43 42 43"
    assert len(tiny.builds()) == 2


@pytest.mark.slow
def test_a_plain_build_leaves_out_the_extras_and_the_whole_one_beside_it_has_them(tiny):
    (tiny.source / "kernels.py").write_text(TWO_BUILDS)
    assert tiny.run(BOTH) == "42 42 5\nleft out"
    assert len(tiny.builds()) == 2


@pytest.mark.slow
def test_a_terminal_shows_how_far_compiling_has_come_beside_another_bar(tiny):
    # The entry waits, so that the share of the kernel before it is on show for a while.
    (tiny.source / "kernels.py").write_text(
        KERNELS.replace("@entry", SLOW_TO_COMPILE + "@entry").replace("scaled(number)", "scaled(slow(number))")
    )
    tiny.run(ON_A_TERMINAL, FORCE_COLOR="1", TERM="xterm")
    shown = re.sub(r"\x1b\[[\d;?]*\w", "", tiny.said)
    assert {int(share) for share in re.findall(r"Compiling [^\w%]* (\d+)%", shown)} - {0, 99, 100}
    assert re.search(r"Playing .* 25%.*\nCompiling ", shown)


@pytest.mark.slow
@needs_signals
@pytest.mark.parametrize(
    ("code", "ending"),
    [(MAIN, signal.SIGINT), (MAIN, signal.SIGTERM), (ON_A_WORKER, signal.SIGINT)],
    ids=["Ctrl-C", "killed", "Ctrl-C on a worker"],
)
def test_compiling_ends_with_the_run(tiny, code, ending):
    (tiny.source / "scaling.py").write_text(ENDLESS_HELPER)
    with tiny.start(code) as process:
        wait_until((tiny.source / "compiling").exists)
        process.send_signal(ending)
        process.communicate(timeout=PATIENCE)
    assert process.returncode == -ending
    compiler = (tiny.source / "compiling").read_text()
    wait_until(lambda: not is_alive(compiler))
    if ending == signal.SIGINT:
        assert tiny.builds() == []


def test_without_the_compiler_a_command_says_why_it_cannot_play(folder):
    command = [sys.executable, "-m", "pnp", "simulate", "linko", "--games", "1"]
    environment = {**os.environ, "NUMBA_DISABLE_JIT": "1"}
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith("Error: NUMBA_DISABLE_JIT is set") and "Traceback" not in done.stderr

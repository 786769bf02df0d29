import gc
import os
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from pnp_engine.games.registry import GAMES

# Shared by all test processes and kept between runs, so that the engine compiles once.
CACHE = Path(__file__).parent.parent / ".pnp_cache"


def pytest_configure(config):
    for name in [name for name in os.environ if name.startswith("PNP_")]:
        del os.environ[name]
    os.environ["PNP_CACHE_DIR"] = str(CACHE)
    # A shell's background job ignores Ctrl-C, and so would all that the tests start.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # Many tests start Python anew, which would otherwise parse all the source each time.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # Before the workers start, or each of them would compile every engine. Side by side, it takes the time of one.
    if config.getoption("numprocesses", 0) and not hasattr(config, "workerinput"):
        imports = (f"from {game.engine_module} import kernels; kernels.load_whole()" for game in GAMES.values())
        for process in [subprocess.Popen([sys.executable, "-c", code]) for code in imports]:
            process.wait()


def pytest_collection_finish():
    # The garbage collector need not go through thousands of tests, and all of numba, again and again.
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty working folder."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def pnp(folder):
    """Runs a command line in an empty folder. It must end with `status`, and never with a traceback."""
    from click.testing import CliRunner

    from pnp.cli import main

    def run(line, status=0, typed=None):
        result = CliRunner().invoke(main, shlex.split(line), input=typed, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return run

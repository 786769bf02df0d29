import os
import shlex
from pathlib import Path

import pytest

# Shared by all test processes and kept between runs, so that the engine compiles once.
CACHE = Path(__file__).parent.parent / ".pnp_cache"


def pytest_configure():
    for name in [name for name in os.environ if name.startswith("PNP_")]:
        del os.environ[name]
    os.environ["PNP_CACHE_DIR"] = str(CACHE)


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

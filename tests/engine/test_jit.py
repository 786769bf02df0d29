"""The compile cache, tried on a tiny engine in processes of its own."""

import os
import subprocess
import sys

import pytest

HELPER = """
from pnp_engine.jit import kernel

@kernel
def scaled(number: int) -> int:
    return number * {factor}
"""
KERNELS = """
import logging

from pnp_engine.jit import entry, load
from scaling import scaled

@entry
def answer(number: int) -> int:
    return scaled(number)

logging.basicConfig(level=logging.INFO)
load("tiny", answer)
print(answer(21), "loaded" if answer.stats.cache_hits else "compiled")
"""


class TinyEngine:
    def __init__(self, root):
        self.source, self.cache = root / "engine" / "tiny", root / "cache"
        self.source.mkdir(parents=True)
        for shared in ("game.py", "options.py"):
            (self.source.parent / shared).touch()
        (self.source / "kernels.py").write_text(KERNELS)
        self.scale_by(2)

    def scale_by(self, factor):
        (self.source / "scaling.py").write_text(HELPER.format(factor=factor))

    def run(self):
        environment = {**os.environ, "PNP_CACHE_DIR": str(self.cache)}
        command = [sys.executable, "-B", self.source / "kernels.py"]
        done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stderr
        self.said = done.stderr
        return done.stdout.strip()


@pytest.fixture
def tiny(tmp_path):
    return TinyEngine(tmp_path)


def test_a_build_is_kept_until_it_is_damaged_or_a_called_file_changes(tiny):
    assert tiny.run() == "42 compiled"
    assert "Compiling the tiny engine" in tiny.said

    (code,) = tiny.cache.rglob("*.nbc")
    code.write_bytes(code.read_bytes()[:-100])
    assert tiny.run() == "42 compiled"
    assert (tiny.run(), tiny.said) == ("42 loaded", "")

    tiny.scale_by(3)
    assert tiny.run() == "63 compiled"
    assert not list(tiny.cache.rglob("building-*"))


def test_an_unwritable_cache_only_costs_time(tiny):
    # A file where the folder should be stops root as well.
    tiny.cache.touch()
    assert tiny.run() == "42 compiled"
    assert "Set PNP_CACHE_DIR" in tiny.said
    assert not list(tiny.source.rglob("*.nb[ic]"))

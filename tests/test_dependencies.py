"""What is imported is declared, so that nothing works only because another package happens to bring it."""

import ast
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
REQUIRED = [Requirement(line) for line in PROJECT["dependencies"]]


def imported():
    for file in [*(ROOT / "pnp").rglob("*.py"), *(ROOT / "engine").rglob("*.py")]:
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module


def test_every_imported_package_is_declared():
    foreign = {name.partition(".")[0] for name in imported()} - {*sys.stdlib_module_names, "pnp", "pnp_engine"}
    declared, providers = {canonicalize_name(one.name) for one in REQUIRED}, packages_distributions()
    assert "llvmlite" in foreign
    assert [name for name in foreign if declared.isdisjoint(map(canonicalize_name, providers.get(name, [name])))] == []


@pytest.mark.parametrize(
    ("system", "machine"),
    [("linux", "x86_64"), ("linux", "aarch64"), ("darwin", "x86_64"), ("darwin", "arm64"), ("win32", "AMD64")],
)
def test_each_system_gets_one_bounded_numba(system, machine):
    place = {"sys_platform": system, "platform_machine": machine}
    (numba,) = (one.specifier for one in REQUIRED if one.name == "numba" and one.marker.evaluate(place))
    assert "<" in {bound.operator for bound in numba}
    assert ("0.62.1" in numba) == ((system, machine) == ("darwin", "x86_64"))

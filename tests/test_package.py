"""What the package promises as a whole."""

import re
from pathlib import Path

import pytest

import pnp

ROOT = Path(__file__).parent.parent


def test_every_public_name_loads_and_is_in_the_manual():
    manual = (ROOT / "docs/api.md").read_text(encoding="utf-8")
    for name in set(pnp.__all__) - {"__version__"}:
        assert getattr(pnp, name).__name__ == name
        assert f"`{name}" in manual


@pytest.mark.parametrize("page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda page: page.name)
def test_the_manuals_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\(([\w./-]+)(?:#([\w-]+))?\)", page.read_text(encoding="utf-8")):
        assert (page.parent / target).is_file()
        if anchor:
            assert f"# {anchor.replace('-', ' ')}\n" in (page.parent / target).read_text(encoding="utf-8").lower()


def test_shared_code_branches_on_no_games_name():
    shared = [*ROOT.glob("pnp/**/*.py"), *ROOT.glob("engine/pnp_engine/**/*.py")]
    shared = [
        path for path in shared if not {"linko", "cool_runnings"} & set(path.parts) and path.name != "registry.py"
    ]
    pattern = re.compile(
        r"""(==|!=| in) \(?["'](linko|cool-runnings)|^\s*(from|import) \S*(linko|cool_runnings)""", re.M
    )
    assert len(shared) > 50 and not [path for path in shared if pattern.search(path.read_text(encoding="utf-8"))]

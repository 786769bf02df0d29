import os
import shutil
from importlib.resources import files

import pytest

from pnp.jobs.library import Library
from pnp.studio.app import create_app
from pnp.studio.guard import Keys
from pnp.studio.web import Studio
from pnp.studio.worker import Worker
from tests.studio.helpers import chromium, chromium_path, new_page, serving

# The browser logs every refusal, and tests provoke those on purpose.
_REFUSED = ("status of 4", "status of 503", "net::ERR_")


@pytest.fixture(scope="session")
def worker():
    """Started by the first job, and shared, since loading the engines takes a while."""
    made = Worker(load_engines=False)
    yield made
    made.close()


@pytest.fixture(scope="session")
def studio(tmp_path_factory, worker):
    return Studio(Library(tmp_path_factory.mktemp("studio").resolve()), worker)


@pytest.fixture
def library(studio):
    """The shared studio's folder, emptied."""
    shutil.rmtree(studio.library.folder)
    studio.library.folder.mkdir()
    return studio.library


@pytest.fixture
def client(studio, library):
    """Signed in. It calls the application directly, with no socket."""
    from starlette.testclient import TestClient

    keys = Keys(8000)
    with TestClient(create_app(studio, keys), base_url=keys.origin) as made:
        made.keys = keys
        made.cookies.set(keys.cookie, keys.session)
        yield made


@pytest.fixture(scope="session")
def server(studio):
    with serving(studio) as keys:
        yield keys


@pytest.fixture(scope="session")
def browser():
    if not chromium_path():
        (pytest.fail if os.environ.get("REQUIRE_CHROMIUM") else pytest.skip)("Chromium is not installed.")
    with chromium() as launched:
        yield launched


@pytest.fixture
def open_page(browser, server, library):
    """Takes `locale`, `width`, `dark` and any option of a Playwright context. An error in a page fails the test."""
    pages, errors = [], []

    def note(message):
        if message.type == "error" and not any(part in message.text for part in _REFUSED):
            errors.append(message.text)

    def opened(**options):
        pages.append(page := new_page(browser, server, **options))
        page.context.on("console", note)
        page.context.on("weberror", lambda raised: errors.append(str(raised.error)))
        return page

    from playwright.sync_api import expect

    expect.set_options(timeout=30_000)
    yield opened
    for page in pages:
        page.context.close()
    assert not errors


@pytest.fixture
def page(open_page):
    return open_page()


@pytest.fixture(scope="session")
def axe():
    """Asserts that axe-core finds no serious or critical fault in a page as it stands."""
    script = (files("axe_playwright_python") / "axe.min.js").read_text(encoding="utf-8")

    def audit(page):
        if not page.evaluate("() => 'axe' in window"):
            page.evaluate(script)
        found = page.evaluate(
            "() => axe.run({resultTypes: ['violations'], preload: false}).then(all => all.violations)"
        )
        faults = [
            (fault["id"], node["target"], node["failureSummary"])
            for fault in found
            if fault["impact"] in ("serious", "critical")
            for node in fault["nodes"]
        ]
        assert not faults, "\n".join(map(str, faults))

    return audit

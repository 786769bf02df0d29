"""A browser has six connections to the studio, however many tabs it has."""

import asyncio

from playwright.sync_api import expect

from pnp.studio.tasks import Progressed
from tests.studio.helpers import eventually


def test_design_still_saves_while_jobs_wait_in_many_tabs(page, library, worker, monkeypatch):
    waiting = []

    async def never_ready(*_order):
        """As while the engines compile."""
        waiting.append(over := asyncio.Event())
        yield Progressed(0, 1)
        await over.wait()

    monkeypatch.setattr(worker, "run", never_ready)
    tabs = [page.context.new_page() for _ in range(6)]
    for tab in tabs:
        tab.goto("/play/example")
    eventually(lambda: len(waiting) == 4)
    page.goto("/design")
    page.locator("#title").fill("Friday")
    page.locator("#title").press("Tab")
    expect(page.locator("#saved .when-saved")).to_be_visible()
    assert library.load("my-linko.toml").title("en") == "Friday"
    assert len(waiting) == 4

    for tab in tabs:
        tab.close()
    expect(page.locator("#progress")).to_be_visible()

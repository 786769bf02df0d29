"""How quick and how large the studio is, in Chromium. It is the part `studio` of run.py.

Alone, it may find its verdicts in the cache: python -m tests.benchmarks.studio [EDITS]
"""

import statistics
import sys
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from pnp_engine.games.registry import GAMES
from tests.studio.helpers import chromium, studio_command

# For each game, an option that every edit gives a value which has not been checked before.
EDITS = {"linko": ("deck.copies", range(9, 33)), "cool-runnings": ("ice.minutes", range(91, 115))}
_LONGEST_MS = 600_000
# Times are taken inside the page. Until the verdict, it also asks for a small file, and notes late frames.
_EDIT = """async ([id, value]) => {
    const input = document.getElementById(id), began = performance.now(), seen = {}, replies = [];
    const frame = () => new Promise(requestAnimationFrame);
    const fresh = (selector) => document.querySelector(`${selector}:not(.stale)`);
    const loaded = (part) => part && [...part.querySelectorAll("img")].every((image) => image.complete);
    const parts = {
        cards: () => loaded(fresh("[data-part=cards]")),
        rulebook: () => fresh("#rulebook"),
        figures: () => fresh("#figures"),
        verdict: () => document.querySelector("#checking").hidden,
    };
    input.value = value;
    input.dispatchEvent(new Event("input", {bubbles: true}));
    const asking = (async () => {
        while (!seen.verdict) {
            const asked = performance.now();
            await (await fetch("/variants/version?variant=linko")).json();
            replies.push(performance.now() - asked);
            await new Promise((resolve) => setTimeout(resolve, 200));
        }
    })();
    let stall = 0;
    for (let last = began; !seen.verdict; last = performance.now()) {
        await frame();
        if (seen.figures) stall = Math.max(stall, performance.now() - last);
        for (const [name, isShown] of Object.entries(parts)) if (isShown()) seen[name] ??= performance.now() - began;
    }
    await asking;
    const failed = document.querySelector("#failed:not([hidden]), #unsound:not([hidden])");
    if (failed) throw new Error(failed.textContent);
    return {...seen, "slowest reply meanwhile": Math.max(...replies), "longest frame meanwhile": stall};
}"""
_BOT_MOVES = """async (variant) => {
    const {job} = await import("/static/shared/events.js"), {get, post} = await import("/static/shared/requests.js");
    const {address} = await job("/play/new", {variant, kinds: ["person", "expert", "expert"]}), times = [];
    let frame = await get(`${address}/table`);
    while (times.length < 30 && (frame.waitsForBot || frame.html.includes("data-offer"))) {
        const began = performance.now(), deed = frame.waitsForBot ? "bot" : "move";
        frame = await post(`${address}/table`, {deed, version: frame.version, offer: 0});
        if (deed === "bot") times.push(performance.now() - began);
    }
    return times;
}"""


def show(name, milliseconds):
    middle, worst = statistics.median(milliseconds) / 1000, max(milliseconds) / 1000
    print(f"{name}: median {middle:.2f} s, worst {worst:.2f} s of {len(milliseconds)}", flush=True)


@contextmanager
def peak_memory(pid):
    """Of a process and all below it together, in MB. Pages that they share count for each."""
    peak, ended = [0], threading.Event()

    def watch():
        while not ended.wait(0.25):
            with suppress(psutil.Error):
                family = [server := psutil.Process(pid), *server.children(recursive=True)]
                peak[0] = max(peak[0], sum(one.memory_info().rss for one in family) / 2**20)

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield peak
    finally:
        ended.set()


def first_page(browser, folder):
    """From starting the command to the page's first paint with its words."""
    with browser.new_context() as context:
        page, began = context.new_page(), time.time()
        with studio_command(folder) as (_, address):
            page.goto(address, wait_until="commit")
            painted = """() => new Promise((resolve) => new PerformanceObserver((list) => {
                const [paint] = list.getEntriesByName("first-contentful-paint");
                if (paint) resolve(performance.timeOrigin + paint.startTime);
            }).observe({type: "paint", buffered: true}))"""
            return page.evaluate(painted) - began * 1000


def work(page, folder, game, count):
    key, values = EDITS[game]
    Path(folder, name := f"timed-{game}.toml").write_text(f'extends = "{game}"\n', encoding="utf-8")
    page.goto(f"/design?variant={name}")
    page.locator("#verdict [data-level-label]").wait_for(timeout=_LONGEST_MS)
    edits = [page.evaluate(_EDIT, [key, value]) for value in values[:count]]
    for part in edits[0]:
        show(f"{game}, after an edit, {part}", [edit[part] for edit in edits])
    page.goto("/play")
    show(f"{game}, a bot's move", page.evaluate(_BOT_MOVES, game))


def main(count=5):
    for game in GAMES.values():
        game.engine()
        sys.modules[game.engine_module].kernels.load_whole()
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        show("the first page", [first_page(browser, folder) for _ in range(count)])
        with studio_command(folder) as (process, address), peak_memory(process.pid) as peak:
            page = browser.new_page(base_url=address.partition("/?")[0], viewport={"width": 1280, "height": 844})
            page.goto(address)
            for game in EDITS:
                work(page, folder, game, count)
            page.goto("/print")
            page.locator("#waiting").wait_for(state="hidden", timeout=_LONGEST_MS)
        print(f"peak memory of the server and its worker: {peak[0]:.0f} MB")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

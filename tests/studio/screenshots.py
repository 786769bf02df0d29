"""Pictures of the studio's pages, to judge their look. Run: python -m tests.studio.screenshots OUT /print ..."""

import argparse
import re
import tempfile
from pathlib import Path

from pnp.jobs.library import Library
from pnp.studio.web import Studio
from pnp.studio.worker import Worker
from tests.studio.helpers import chromium, new_page, serving

LOOKS = {
    "wide": {},
    "phone": {"width": 390},
    "dark": {"dark": True},
    "rtl": {"locale": "ar"},
    "phone-dark-rtl": {"width": 390, "dark": True, "locale": "he"},
    "chinese": {"locale": "zh-TW"},
    "phone-german": {"width": 390, "locale": "de"},
}
_ALL_LOADED = """() => Promise.allSettled([
    document.fonts.ready, ...[...document.images].map(image => (image.loading = "eager", image.decode()))
]).then(() => null)"""


def settle(page):
    page.evaluate(_ALL_LOADED)
    page.wait_for_timeout(300)


def shoot(page, path, options):
    page.on("console", lambda message: message.type == "error" and print("console:", message.text))
    page.on("pageerror", lambda error: print("error:", error))
    page.goto(path)
    for selector in options.click:
        page.locator(selector).first.click()
    if options.wait:
        page.locator(options.wait).first.wait_for(timeout=180_000)
    settle(page)
    if page.evaluate("() => document.documentElement.scrollWidth > innerWidth"):
        print("wider than the window:", path)
    return page.screenshot(full_page=not options.window)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("paths", nargs="+")
    parser.add_argument("--looks", default="wide,phone,dark,rtl", help=", ".join(LOOKS))
    parser.add_argument("--folder", type=Path, help="the variants; by default none")
    parser.add_argument("--click", action="append", default=[], help="a selector to click first")
    parser.add_argument("--wait", help="a selector to wait for")
    parser.add_argument("--window", action="store_true", help="only what the window shows")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as empty, chromium() as browser:
        library = Library((options.folder or Path(empty)).resolve())
        with serving(Studio(library, Worker(load_engines=False))) as keys:
            for path in options.paths:
                for look in options.looks.split(","):
                    page, name = new_page(browser, keys, **LOOKS[look]), re.sub(r"\W+", "-", path).strip("-")
                    (file := options.out / f"{name or 'start'}-{look}.png").write_bytes(shoot(page, path, options))
                    page.context.close()
                    print(file)


if __name__ == "__main__":
    main()

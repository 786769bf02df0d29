"""What the studio's tests, its screenshots and its benchmark share."""

import io
import json
import os
import shutil
import subprocess
import sys
import threading
import time
from contextlib import contextmanager

from PIL import ExifTags, Image

from pnp.studio.guard import Keys
from pnp.studio.server import Server, listen

_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


def chromium_path():
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=_QUIET)
        try:
            yield browser
        finally:
            browser.close()


@contextmanager
def serving(studio):
    """A studio on a thread of this process. Gives its keys."""
    with listen(0) as listener:
        keys = Keys(listener.getsockname()[1])
        thread = threading.Thread(target=Server(studio, keys).run, args=([listener],), daemon=True)
        thread.start()
        try:
            yield keys
        finally:
            studio.stopping.set()
            thread.join()


@contextmanager
def studio_command(folder, *options, env=None):
    """`pnp studio` as a person starts it. Gives the process and its address."""
    command = [sys.executable, "-m", "pnp", "studio", str(folder), "--no-browser", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as process:
        try:
            yield process, process.stdout.readline().strip()
        finally:
            process.terminate()


def new_page(browser, keys, locale="en-US", width=1280, dark=False, **options):
    """Signed in, in a browser profile of its own."""
    context = browser.new_context(
        base_url=keys.origin,
        locale=locale,
        viewport={"width": width, "height": 844},
        color_scheme="dark" if dark else "light",
        **{"reduced_motion": "reduce", **options},
    )
    cookie = {"name": keys.cookie, "value": keys.session, "url": keys.origin, "httpOnly": True, "sameSite": "Strict"}
    context.add_cookies([cookie])
    return context.new_page()


def events_of(response):
    """A reply's server-sent events, each as its name and its data."""
    assert response.status_code == 200, response.text
    blocks = (block.split("\n") for block in response.text.split("\n\n") if block)
    return [(name.removeprefix("event: "), json.loads(data.removeprefix("data: "))) for name, data in blocks]


def photo():
    """A JPEG file that tells who took it."""
    (exif := Image.Exif())[ExifTags.Base.Artist] = "A parent"
    Image.new("RGB", (400, 560), "teal").save(file := io.BytesIO(), "JPEG", exif=exif)
    return file.getvalue()


def eventually(condition, seconds=60):
    """The limit only keeps a failure from hanging."""
    end = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < end, "It never came true."
        time.sleep(0.02)
    return result

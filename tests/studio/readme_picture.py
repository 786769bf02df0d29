"""Takes the README's screenshot of a real studio. Run: python -m tests.studio.readme_picture"""

import io
import tempfile
from pathlib import Path

from PIL import Image

from tests.studio.helpers import chromium, studio_command
from tests.studio.screenshots import settle

PICTURE = Path(__file__).parent.parent.parent / "docs/studio.png"
VARIANT = """extends = "linko"
title = "Friday night"
players = [3, 4]

[rule.lucky-seven]
value = 7
do = "reverse"

[card.thief]
copies = 3
do = "take 2 from anyone"
"""


def main():
    with tempfile.TemporaryDirectory() as folder, chromium() as browser, studio_command(folder) as (_, address):
        Path(folder, "friday.toml").write_text(VARIANT, encoding="utf-8")
        page = browser.new_page(viewport={"width": 1400, "height": 900}, locale="en-GB", reduced_motion="reduce")
        page.goto(address.replace("/?", "/design?variant=friday.toml&") + "#rules")
        page.locator("details.part > summary").first.click()
        page.locator("#verdict [data-level-label]").wait_for(timeout=600_000)
        for waiting in ("#progress", "#frame-engines"):
            page.locator(waiting).wait_for(state="hidden", timeout=600_000)
        page.evaluate("() => scrollTo(0, 0)")
        page.mouse.move(0, 0)
        settle(page)
        Image.open(io.BytesIO(page.screenshot())).convert("RGB").save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()

"""Follows the manual as a newcomer would: a fresh clone, an empty cache, and every example in turn."""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

ROOT = Path(__file__).parent.parent.absolute()


def examples(page):
    return re.findall(r"^```(sh|python)\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)


def visit_studio(command, clone, env):
    """The README's first command runs until its page stops it."""
    browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())
    with subprocess.Popen(["bash", "-ec", command], cwd=clone, env=env, stdout=subprocess.PIPE, text=True) as studio:
        address = studio.stdout.readline().strip()
        if not address.startswith("http://127.0.0.1:"):
            sys.exit("The README's first command printed no address.")
        try:
            page = browser.open(address).read().decode()
        finally:
            browser.open(urljoin(address, "/stop"), b"{}")
    if studio.returncode or "Print a deck" not in page:
        sys.exit("The README's first command did not open the studio.")


def main():
    (_, install), (_, test), *readme = examples(ROOT / "README.md")
    if test.strip() not in (ROOT / ".ci/run").read_text(encoding="utf-8"):
        sys.exit(".ci/run does not call the README's test command.")
    pages = {"README": readme} | {page.stem: examples(page) for page in sorted(ROOT.glob("docs/*.md"))}
    with tempfile.TemporaryDirectory() as temporary:
        clone = Path(temporary, "clone")
        path = f"{clone / '.venv/bin'}{os.pathsep}{os.environ['PATH']}"
        env = os.environ | {"PNP_CACHE_DIR": f"{temporary}/cache", "PATH": path}
        subprocess.run(["git", "clone", "-q", ROOT, clone], check=True)
        # Neither a real browser nor the real documents folder is touched.
        Path(temporary, "user-dirs.dirs").write_text(f'XDG_DOCUMENTS_DIR="{temporary}"\n', encoding="utf-8")
        visit_studio(install, clone, env | {"BROWSER": "true", "XDG_CONFIG_HOME": temporary})
        for name, blocks in pages.items():
            (folder := Path(temporary, name)).mkdir()
            for kind, code in blocks:
                runner = ["bash", "-ec"] if kind == "sh" else ["python", "-c"]
                subprocess.run([*runner, code], cwd=folder, env=env, check=True, stdout=subprocess.DEVNULL)
            print(f"{name}: {len(blocks)} examples ran", flush=True)


if __name__ == "__main__":
    main()

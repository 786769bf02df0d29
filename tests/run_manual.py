"""Follows the manual as a newcomer would: a fresh clone, an empty cache, and every example in turn."""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parent.parent.absolute()


def examples(page):
    return re.findall(r"^```(sh|python)\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)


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
        subprocess.run(["bash", "-ec", install], cwd=clone, env=env, check=True)
        for name, blocks in pages.items():
            (folder := Path(temporary, name)).mkdir()
            for kind, code in blocks:
                runner = ["bash", "-ec"] if kind == "sh" else ["python", "-c"]
                subprocess.run([*runner, code], cwd=folder, env=env, check=True, stdout=subprocess.DEVNULL)
            print(f"{name}: {len(blocks)} examples ran", flush=True)


if __name__ == "__main__":
    main()

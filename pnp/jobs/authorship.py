"""Which files in a folder are still as Pressplay wrote them. In doubt, a file is the user's.

A stamp settles it. Files from version 0.1.0 have none, and nor have copies whose dates were lost. Such a file is ours
if it has our form, its run's own index names it, and it is dated with the rest of that run.
"""

import re
import stat
from collections.abc import Collection, Iterable
from itertools import pairwise
from pathlib import Path, PurePosixPath

from pnp._paths import shown_path
from pnp.jobs.forms import has_our_form
from pnp.jobs.rendering import GUIDE, VARIANT_FILE
from pnp.jobs.stamps import is_stamped
from pnp.variant.seal import has_seal
from pnp_engine.core.messages import spell

ASSETS = "assets"
_TEMPLATES = f"{ASSETS}/templates"
_IMAGE_INDEXES = ("quantities.csv", "deck.json")
_IMAGE_NAME = re.compile(rb"(?:card|faces)-[\w%.~-]+\.png")
_LARGEST_READ = 2**27
# In nanoseconds. A run, or a copy of it, dates one file after another without such a pause.
_SECOND = 10**9
_PAUSE = _SECOND // 40


def content(path: Path) -> bytes:
    """Nothing for what is no ordinary file, cannot be read, or is too large to be ours."""
    try:
        found = path.lstat()
        return path.read_bytes() if stat.S_ISREG(found.st_mode) and found.st_size <= _LARGEST_READ else b""
    except OSError:
        return b""


def untouched(folder: Path, names: Collection[str]) -> set[str]:
    """Those of these files, by their paths within the folder, that may be replaced."""
    ours = {name for name in names if is_stamped(folder / name)}
    if doubtful := [name for name in names if name not in ours]:
        known = _of_kit(folder, doubtful)
        for parent in {PurePosixPath(name).parent for name in doubtful}:
            for index in _IMAGE_INDEXES:
                known |= {str(parent / name) for name in _of_images(folder / parent, index)}
        ours |= known.intersection(doubtful)
    return ours


def _of_kit(folder: Path, names: Collection[str]) -> set[str]:
    # The form of a PDF and the seal of a variant file are proof enough.
    documents = {GUIDE, "box.pdf", VARIANT_FILE, *(name for name in names if "/" not in name and name.endswith(".pdf"))}
    proven = _dates(folder, _formed(folder, documents))
    if stamped := [
        date for name, date in proven.items() if name in (GUIDE, VARIANT_FILE) and is_stamped(folder / name)
    ]:
        # The dates were kept, so what is later than the last export has been saved since.
        return {name for name, date in proven.items() if date <= max(stamped) or name == VARIANT_FILE}
    others = _dates(folder, [*_formed(folder, ["report.html"]), *_assets(folder)])
    return set(proven).union(*(run for run in _runs(proven | others) if not run.isdisjoint(proven)))


def _assets(folder: Path) -> list[str]:
    """Those that the kit's variant file names."""
    text = content(folder / VARIANT_FILE).decode(errors="replace")
    if not has_seal(text):
        return []
    names = (path.relative_to(folder).as_posix() for path in (folder / ASSETS).rglob("*"))
    return [
        name
        for name in names
        if spell(_TEMPLATES if name.startswith(f"{_TEMPLATES}/") else shown_path(name)) in text
        and (folder / name).is_file()
    ]


def _of_images(folder: Path, index: str) -> set[str]:
    images = {name.decode() for name in _IMAGE_NAME.findall(content(folder / index))}
    names = _formed(folder, {index, *images, "back.png", "not-validated.txt"}) if images else []
    if any(is_stamped(folder / name) for name in names):
        return set()
    # Edits come later, and a file that was moved here is dated alone.
    return next((run for run in _runs(_dates(folder, names)) if len(run) > 1), set())


def _formed(folder: Path, names: Iterable[str]) -> list[str]:
    return [name for name in names if has_our_form(name, content(folder / name))]


def _dates(folder: Path, names: Iterable[str]) -> dict[str, int]:
    return {name: (folder / name).lstat().st_mtime_ns for name in names}


def _runs(dates: dict[str, int]) -> list[set[str]]:
    """The files that are dated together, earliest first."""
    order = sorted(dates, key=dates.__getitem__)
    gaps = [dates[later] - dates[earlier] for earlier, later in pairwise(order)]
    if all(date % _SECOND == 0 for date in dates.values()):
        # Archives and memory sticks keep even seconds only.
        pause = 2 * _SECOND
    else:
        # A slow disk takes longer over every file.
        usual = sorted(gaps)[(len(gaps) - 1) // 2] if len(gaps) > 2 else 0
        pause = min(max(_PAUSE, 5 * usual), 2 * _SECOND)
    runs: list[set[str]] = []
    for name, gap in zip(order, [pause + 1, *gaps], strict=False):
        if gap > pause:
            runs.append(set())
        runs[-1].add(name)
    return runs

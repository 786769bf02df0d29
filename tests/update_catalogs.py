"""Brings every bundled catalog up to date with the source: python tests/update_catalogs.py [--screen] [--prune]"""

import argparse
import sys
from pathlib import Path

from pnp.jobs.files import write_file
from pnp.jobs.translating import render_catalog
from pnp.text.catalog import bundled_path
from pnp.text.former import former_wordings
from pnp.text.po import catalog_bytes, read_catalog
from pnp.text.speaker import screen_path
from pnp.text.tags import LANGUAGES


def is_stray(entry):
    """No longer printed, and not kept for old templates either."""
    kept = (former.was for former in former_wordings() if not former.reversible)
    return entry.obsolete and not any(wording.matches(entry) for wording in kept)


def update_paper(tag, prune):
    catalog = render_catalog(tag, bundled_path(tag))
    if prune:
        catalog.entries = [entry for entry in catalog.entries if not is_stray(entry)]
    write_file(bundled_path(tag), catalog_bytes(catalog))
    print(f"{tag}: {gaps(catalog)} to translate, {sum(map(is_stray, catalog.entries))} to list in former.toml or prune")


def update_screen(tag, prune):
    from tests.screen.catalogs import updated
    from tests.screen.sentences import screen_entries

    catalog = updated(read_catalog(screen_path(tag)), screen_entries(), prune)
    write_file(screen_path(tag), catalog_bytes(catalog))
    print(f"screen/{tag}: {gaps(catalog)} to translate, {sum(entry.obsolete for entry in catalog.entries)} to prune")


def gaps(catalog):
    return sum(not (entry.usable or entry.obsolete) for entry in catalog.entries)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--screen", action="store_true", help="leave the catalogs for paper alone")
    parser.add_argument("--prune", action="store_true", help="drop the translations of sentences that nothing needs")
    asked = parser.parse_args()
    for update in [update_screen] if asked.screen else [update_paper, update_screen]:
        for tag in [tag for tag in LANGUAGES if tag != "en"]:
            update(tag, asked.prune)


if __name__ == "__main__":
    # Run as a file, it would not find the other modules of the tests.
    sys.path.insert(0, str(Path(__file__).parent.parent))
    main()

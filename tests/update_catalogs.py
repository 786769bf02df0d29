"""Brings every bundled catalog up to date with the source: python tests/update_catalogs.py [--prune]"""

import argparse

from pnp.jobs.files import write_file
from pnp.jobs.translating import render_catalog
from pnp.text.catalog import bundled_path
from pnp.text.former import former_wordings
from pnp.text.po import catalog_bytes
from pnp.text.tags import LANGUAGES


def is_stray(entry):
    """No longer printed, and not kept for old templates either."""
    kept = (former.was for former in former_wordings() if not former.reversible)
    return entry.obsolete and not any(wording.matches(entry) for wording in kept)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--prune", action="store_true", help="drop the translations of sentences that nothing needs")
    prune = parser.parse_args().prune
    for tag in [tag for tag in LANGUAGES if tag != "en"]:
        catalog = render_catalog(tag, bundled_path(tag))
        if prune:
            catalog.entries = [entry for entry in catalog.entries if not is_stray(entry)]
        write_file(bundled_path(tag), catalog_bytes(catalog))
        gaps = sum(not (entry.usable or entry.obsolete) for entry in catalog.entries)
        print(f"{tag}: {gaps} to translate, {sum(map(is_stray, catalog.entries))} to list in former.toml or prune")


if __name__ == "__main__":
    main()

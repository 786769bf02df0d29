"""Brings the generated parts of the manual up to date: python -m tests.variant.regenerate_docs"""

import json
import re
from pathlib import Path

from pnp.paper.settings import PRINT_OPTIONS, PrintSettings
from pnp.variant.finding import description
from pnp.variant.loading import bundled_names, load_variant
from pnp.variant.schema import json_schema
from pnp.variant.writing import allowed_values
from pnp_engine.options import spell
from pnp_engine.registry import GAMES

DOCS = Path(__file__).parents[2] / "docs"
GENERATED = re.compile(r"(<!-- generated: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def table(header, rows):
    lines = [header, ["---"] * len(header), *rows]
    return "".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |\n" for line in lines)


def bundled_row(name):
    variant = load_variant(name)
    changes = ", ".join(f"`{key} = {spell(value)}`" for key, value in variant.changes.items())
    return [f"`{name}`", ", ".join(map(str, variant.players)), description(name), changes or "none"]


def option_table(game):
    rows = [[f"`{one.key}`", f"`{spell(one.default)}`", allowed_values(one), one.help] for one in game.options]
    return f"## Options: {game.title}\n\n" + table(["key", "default", "values", "meaning"], rows)


def print_table():
    defaults = {key: f"`{spell(value)}`" for key, value in PrintSettings().table().items()}
    rows = [
        [f"`{key}`", defaults.get(key, "none"), option["metavar"].replace("|", ", ") or "true or false", option["help"]]
        for key, option in PRINT_OPTIONS.items()
    ]
    return table(["key", "default", "values", "meaning"], rows)


def fresh_docs():
    """What each file should hold, by path."""
    parts = {
        "bundled": table(["name", "players", "what it is", "changes"], map(bundled_row, bundled_names())),
        "options": "\n".join(map(option_table, GAMES.values())),
        "print": print_table(),
    }
    page = DOCS / "variants.md"
    return {
        page: GENERATED.sub(lambda found: found[1] + parts[found[2]] + found[3], page.read_text(encoding="utf-8")),
        DOCS / "variant.schema.json": json.dumps(json_schema(), indent=2, ensure_ascii=False) + "\n",
    }


if __name__ == "__main__":
    for path, text in fresh_docs().items():
        path.write_text(text, encoding="utf-8", newline="\n")

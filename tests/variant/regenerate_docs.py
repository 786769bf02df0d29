"""Brings the generated parts of the manual up to date: python -m tests.variant.regenerate_docs"""

import json
import re
from pathlib import Path

from pnp.paper.settings import PRINT_OPTIONS, PrintSettings
from pnp.variant.finding import description
from pnp.variant.loading import bundled_names, load_variant
from pnp.variant.schema import json_schema
from pnp.variant.shelf import shelf
from pnp.variant.writing import allowed_values
from pnp_engine.core.messages import spell
from pnp_engine.games.registry import GAMES

DOCS = Path(__file__).parents[2] / "docs"
GENERATED = re.compile(r"(<!-- generated: ([\w-]+) -->\n).*?(<!-- end -->)", re.DOTALL)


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


def code(words):
    return ", ".join(f"`{word}`" for word in words)


def word_tables(game):
    words = game.vocabulary

    def only_at(events):
        return f" Only at {code(events)}." if events else ""

    def event_row(event):
        notes = " The default." * (event.name == words.default_event)
        return [code([event.name]), event.help + notes + (f" Only {code(event.only)}, for you." if event.only else "")]

    def condition_row(word):
        kinds = {"numbers": ["numbers"], "flag": ["`true`, `false`"]}.get(word.kind, [])
        return [
            code([word.name]),
            ", ".join(filter(None, [*kinds, code(word.words)])),
            word.help + only_at(word.events),
        ]

    def step_row(word):
        lead = "`WORD` is one of" if "WORD" in word.form else "It may end in"
        endings = f" {lead} {code(word.endings)}." if word.endings else ""
        return [code([word.form]), word.help + endings + only_at(word.events), "yes" if word.optional else "no"]

    cards = [
        [code([name]), how + " The default." * (not number)]
        for number, (name, how) in enumerate(words.card_events.items())
    ]
    return "\n".join(
        [
            table(["a rule's `when`", "moment"], map(event_row, words.events)),
            table(["condition", "values", "meaning"], map(condition_row, words.conditions)),
            table(["step", "meaning", "with `may`"], map(step_row, words.steps)),
            table(["a card's `when`", "how it is played"], cards),
        ]
    )


def shelf_line(ready):
    return f"{ready.part.key} = {{ {', '.join(f'{key} = {spell(value)}' for key, value in ready.played.items())} }}"


def shelf_table(game):
    rows = [[ready.title(), ready.purpose, code([shelf_line(ready)])] for ready in shelf(game)]
    return table([game.title, "what it is for", "line"], rows)


def fresh_docs():
    """What each file should hold, by path."""
    parts = {
        "bundled": table(["name", "players", "what it is", "changes"], map(bundled_row, bundled_names())),
        "options": "\n".join(map(option_table, GAMES.values())),
        "print": print_table(),
        "shelf": "\n".join(map(shelf_table, GAMES.values())),
        **{name: word_tables(game) for name, game in GAMES.items()},
    }
    return {
        **{
            page: GENERATED.sub(lambda found: found[1] + parts[found[2]] + found[3], page.read_text(encoding="utf-8"))
            for page in (DOCS / "variants.md", DOCS / "house-rules.md")
        },
        DOCS / "variant.schema.json": json.dumps(json_schema(), indent=2, ensure_ascii=False) + "\n",
    }


if __name__ == "__main__":
    for path, text in fresh_docs().items():
        path.write_text(text, encoding="utf-8", newline="\n")

"""The JSON Schema with which editors complete and check variant files. It describes their plain spelling."""

from pnp.paper.settings import PRINT_OPTIONS, PrintSettings
from pnp.variant.aim import AIM_HELP, MAX_AIM
from pnp.variant.finding import bundled_names
from pnp.variant.house_schema import TEXT, Schema, by_language, closed, house_tables, steps
from pnp.variant.keys import FORMAT, TEXT_LIMITS
from pnp.variant.layer import MAX_NAME
from pnp_engine.core.options import Kind, Option
from pnp_engine.games.registry import GAMES


def json_schema() -> Schema:
    counts = [count for game in GAMES.values() for count in game.player_limits]
    count = {"type": "integer", "minimum": min(counts), "maximum": max(counts)}
    keys: Schema = {
        "format": {"description": "The version of the file format.", "enum": list(range(1, FORMAT + 1))},
        "extends": {
            "description": "A bundled variant, or a path relative to this file.",
            **TEXT,
            "examples": bundled_names(),
        },
        "game": {"description": "In place of extends: start from a game's standard rules.", "enum": list(GAMES)},
        "name": {"description": "What to call it in place of the file's name.", **TEXT, "maxLength": MAX_NAME},
        "title": by_language("The printed title", TEXT_LIMITS["title"]),
        "players": {
            "description": 'Player counts: 4, "2-5" or [2, 4].',
            "anyOf": [count, TEXT, {"type": "array", "items": {"anyOf": [count, TEXT]}, "minItems": 1}],
        },
        "notes": by_language("Free text for the rulebook", TEXT_LIMITS["notes"]),
        "aim": closed(
            {"minutes": {"description": AIM_HELP, "type": "number", "exclusiveMinimum": 0, "maximum": MAX_AIM}}
        ),
        **_option_tables(),
        **house_tables(),
        "print": closed({key: _print_option(key) for key in PRINT_OPTIONS}),
        "theme": {
            "description": "A colour or a picture for any card, and for the back.",
            "type": "object",
            "properties": {"back": TEXT},
            "additionalProperties": TEXT,
        },
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Pressplay variant",
        **closed(keys),
        "oneOf": [{"required": ["extends"]}, {"required": ["game"]}],
        "definitions": {"steps": steps()},
    }


def _option_tables() -> Schema:
    """A file's game may lie several files away, so every game's options are offered."""
    tables: dict[str, Schema] = {}
    for game in GAMES.values():
        for option in game.options:
            table, _, name = option.key.rpartition(".")
            keys = tables.setdefault(table, {})
            schema = {
                "description": f"{game.title}: {option.help}",
                **_option_type(option),
                "default": list(option.default) if isinstance(option.default, tuple) else option.default,
            }
            keys[name] = {"anyOf": [keys[name], schema]} if name in keys else schema
    return {table: closed(keys) for table, keys in tables.items()}


def _option_type(option: Option) -> Schema:
    number = {"type": "integer", "minimum": option.low, "maximum": option.high}
    numbers = {"type": "array", "items": number, "maxItems": option.longest}
    types: dict[Kind, Schema] = {
        Kind.NUMBER: number,
        Kind.FLAG: {"type": "boolean"},
        Kind.WORD: {"enum": list(option.choices)},
        Kind.NUMBERS: numbers,
        Kind.NUMBER_OR_NUMBERS: {"anyOf": [number, numbers]},
        Kind.NUMBER_OR_WORD: {"anyOf": [number, {"enum": list(option.choices)}]},
        Kind.TEXTS: {**numbers, "items": TEXT},
    }
    return types[option.kind]


def _print_option(key: str) -> Schema:
    metavar = PRINT_OPTIONS[key]["metavar"]
    default = PrintSettings().table().get(key)
    schema: Schema = {"description": PRINT_OPTIONS[key]["help"]}
    if "|" in metavar:
        schema["enum"] = metavar.split("|")
    elif metavar == "MM":
        schema["type"] = ["number", "string", *["array"] * (key == "margin")]
    elif isinstance(default, list):
        schema["type"] = ["array", "string"]
    else:
        schema["type"] = {"": "boolean", "N": "integer"}.get(metavar, "string")
    return schema if default is None else {**schema, "default": default}

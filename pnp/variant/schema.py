"""The JSON Schema with which editors complete and check variant files. It describes their plain spelling."""

from typing import Any

from pnp.paper.settings import PRINT_OPTIONS, PrintSettings
from pnp.variant.finding import bundled_names
from pnp.variant.keys import FORMAT, TEXT_LIMITS
from pnp.variant.layer import MAX_NAME
from pnp_engine.options import Kind, Option
from pnp_engine.registry import GAMES

Schema = dict[str, Any]

_TEXT: Schema = {"type": "string"}


def json_schema() -> Schema:
    counts = [count for game in GAMES.values() for count in game.player_limits]
    count = {"type": "integer", "minimum": min(counts), "maximum": max(counts)}
    keys: Schema = {
        "format": {"description": "The version of the file format.", "enum": [FORMAT]},
        "extends": {
            "description": "A bundled variant, or a path relative to this file.",
            **_TEXT,
            "examples": bundled_names(),
        },
        "game": {"description": "In place of extends: start from a game's standard rules.", "enum": list(GAMES)},
        "name": {"description": "What to call it in place of the file's name.", **_TEXT, "maxLength": MAX_NAME},
        "title": _by_language("title", "The printed title"),
        "players": {
            "description": 'Player counts: 4, "2-5" or [2, 4].',
            "anyOf": [count, _TEXT, {"type": "array", "items": {"anyOf": [count, _TEXT]}, "minItems": 1}],
        },
        "notes": _by_language("notes", "Free text for the rulebook"),
        **_option_tables(),
        "print": _closed({key: _print_option(key) for key in PRINT_OPTIONS}),
        "theme": {
            "description": "A colour or a picture for any card, and for the back.",
            "type": "object",
            "properties": {"back": _TEXT},
            "additionalProperties": _TEXT,
        },
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Pressplay variant",
        **_closed(keys),
        "oneOf": [{"required": ["extends"]}, {"required": ["game"]}],
    }


def _closed(properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _by_language(key: str, description: str) -> Schema:
    text = {**_TEXT, "maxLength": TEXT_LIMITS[key]}
    return {
        "description": f"{description}, or a table of them by language.",
        "anyOf": [text, {"type": "object", "additionalProperties": text}],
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
    return {table: _closed(keys) for table, keys in tables.items()}


def _option_type(option: Option) -> Schema:
    number = {"type": "integer", "minimum": option.low, "maximum": option.high}
    numbers = {"type": "array", "items": number, "maxItems": option.longest}
    types: dict[Kind, Schema] = {
        Kind.NUMBER: number,
        Kind.FLAG: {"type": "boolean"},
        Kind.WORD: {"enum": list(option.choices)},
        Kind.NUMBERS: numbers,
        Kind.NUMBER_OR_NUMBERS: {"anyOf": [number, numbers]},
        Kind.TEXTS: {**numbers, "items": _TEXT},
    }
    return types[option.kind]


def _print_option(key: str) -> Schema:
    metavar = PRINT_OPTIONS[key]["metavar"]
    default = PrintSettings().table().get(key)
    schema: Schema = {"description": PRINT_OPTIONS[key]["help"]}
    if "|" in metavar:
        schema["enum"] = metavar.split("|")
    elif isinstance(default, list):
        schema["type"] = ["array", "string"]
    else:
        schema["type"] = {"": "boolean", "MM": "number", "N": "integer"}.get(metavar, "string")
    return schema if default is None else {**schema, "default": default}

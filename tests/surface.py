"""What programs can rely on, read off an installed Pressplay, and how a later surface breaks an earlier one.

Run as a script by the Python of a release, in an empty folder, it prints that release's surface.
samples/released.json is that of commit 0a87699. Never make it anew from other code.
"""

import inspect
import json
import re
import shlex
from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path
from unittest import mock

import click
from click.testing import CliRunner

import pnp
from pnp.cli import main
from pnp.jobs import designing
from pnp_engine.search.race import Budget

TINY = Budget(rounds=1, width=6, glance=100, finalists=1, check_games=100)
# Between them they fill every list, and show each field that can be null both ways.
JSON_COMMANDS = {
    "list": ["list"],
    "list --languages": ["list --languages"],
    "check linko": ["check linko --set setup.hand=1 --players 2 --games 50", "check linko --players 2 --games 2000"],
    "check cool-runnings": ["check cool-runnings --set track.tiles=3 --players 2 --games 50"],
    "compare linko": ["compare linko linko-2022 --set setup.hand=1 --players 2 --games 50"],
    "compare cool-runnings": ["compare cool-runnings cool-runnings-dry --set track.tiles=3 --players 2 --games 50"],
    "sweep linko": ["sweep linko setup.hand=9,60 --set setup.row=5 --players 2 --games 20"],
    "sweep cool-runnings": ["sweep cool-runnings track.tiles=3,4 --players 2 --games 20"],
    "simulate linko": ["simulate linko --games 20"],
    "simulate cool-runnings": ["simulate cool-runnings --games 20"],
    "poker linko": ["poker linko --no-check", "poker linko --decks 1 --no-check", "poker linko-poker --no-check"],
    "poker cool-runnings": ["poker cool-runnings --no-check", "poker cool-runnings --decks 1 --no-check"],
    "design linko": [
        "design linko --players 2 --max-cards 45 --lock score -o found.toml",
        "design linko --players 2 --minutes 30 --poker-decks 3 --lock deck,setup,turn,snatch,end,score -o found.toml",
    ],
    "design cool-runnings": ["design cool-runnings --set track.tiles=3 --players 2 -o found.toml"],
}
RECORDED = {
    "linko": [
        "linko --players 3",
        "linko-duel",
        "linko --players 3 --set deck.reshuffle=true --set turn.may_pass=true --set turn.free_draw=true",
    ],
    "cool-runnings": ["cool-runnings --players 3", "cool-runnings-dry --players 3 --set setup.hand=1"],
}
# Its keys are whatever options the search happens to change.
_FREE_KEYS = ".best[].changes"
_JSON_TYPES = {dict: "object", list: "list", str: "text", bool: "flag", int: "whole", float: "real", type(None): "null"}
_PYTHON_TYPES = (str, bool, int, float, tuple, list, dict, Mapping, Iterable, Path, type(None))
_RELAXED = (("required", False), ("repeatable", True))
_FINDING = "check players bot verdict value interval standard message games cause"


def read_commands():
    group = click.Context(main, **main.context_settings)
    commands = {f"pnp {name}": main.get_command(group, name) for name in main.list_commands(group)}
    return {name: _parameters(command, group) for name, command in {"pnp": main, **commands}.items()}


def _parameters(command, group):
    """Flags by each of their names, and arguments by their place."""
    found, places = {}, iter(range(1, 100))
    for parameter in command.get_params(click.Context(command, group)):
        info = parameter.to_info_dict()
        # A print option's default comes after the variant's own table, so only its help tells it.
        in_help = re.search(r"\[default: (.*)\]", info.get("help") or "")
        facts = {
            "takes a value": not info.get("is_flag"),
            "repeatable": info["multiple"] or info["nargs"] == -1,
            "default": in_help[1] if in_help else info["default"],
            "required": info["required"],
        }
        is_argument = isinstance(parameter, click.Argument)
        names = [f"argument {next(places)}"] if is_argument else [*info["opts"], *info["secondary_opts"]]
        found |= dict.fromkeys(names, facts)
    return found


def _run(line):
    result = CliRunner().invoke(main, shlex.split(line), catch_exceptions=False)
    assert result.exit_code in (0, 1) and result.stdout, f"{line}: {result.output}"
    return result.stdout


def read_json():
    """Writes in the working folder."""
    with mock.patch.object(designing, "design", partial(designing.design, budget=TINY)):
        answers = {name: [_run(f"{line} --json") for line in lines] for name, lines in JSON_COMMANDS.items()}
    for game, variants in RECORDED.items():
        records = answers[f"record of {game}"] = []
        for variant in variants:
            _run(f"simulate {variant} --bots random --games 20 --record games.jsonl")
            records += Path("games.jsonl").read_text(encoding="utf-8").splitlines()
    return {name: fields(map(json.loads, texts)) for name, texts in answers.items()}


def fields(values):
    """The types seen at each path, such as $.findings[].cause."""
    found = {}

    def visit(value, path):
        found.setdefault(path, set()).add(_JSON_TYPES[type(value)])
        if isinstance(value, list):
            for item in value:
                visit(item, f"{path}[]")
        elif isinstance(value, dict) and not path.endswith(_FREE_KEYS):
            for key, item in value.items():
                visit(item, f"{path}.{key}")

    for value in values:
        visit(value, "$")
    return {path: sorted(types) for path, types in found.items()}


def read_python():
    """The public names, and what docs/api.md lists of the results. Writes in the working folder."""
    variant = pnp.load_variant("linko", {"setup.hand": 1}, [2])
    check = pnp.check(variant, games=50)
    tables = "deck,setup,turn,snatch,end,score"
    results = {
        "load_variant()": (variant, "name players rules changes title note"),
        "list_variants()": (pnp.list_variants(), ""),
        "write_starter()": (pnp.write_starter("mine.toml", "linko"), "path sheets paper"),
        "write_calibration()": (pnp.write_calibration("calibration.pdf"), "path sheets paper"),
        "check()": (check, "variant verdict findings as_json write_report"),
        "check().findings[]": (next(found for found in check.findings if found.check == "seat-balance"), _FINDING),
        "compare()": (pnp.compare([variant, variant], games=50), "as_json write_report"),
        "sweep()": (pnp.sweep(variant, {"setup.row": [5]}, games=20), "as_json write_report"),
        "design()": (
            pnp.design(pnp.load_variant("linko"), players=2, lock=tables, budget=TINY),
            "variant as_json write",
        ),
        "simulate()": (pnp.simulate(variant, games=1, record="one.jsonl"), ""),
        "replay()": (pnp.replay("one.jsonl", 1), ""),
        "map_poker()": (pnp.map_poker(variant, check=False), "as_json"),
        "write_translation()": (pnp.write_translation("de", "de.po"), "path language translated sentences"),
    }
    found = {f"pnp.{name}": described(getattr(pnp, name)) for name in pnp.__all__}
    for name, (result, attributes) in results.items():
        found[name] = described(result)
        found |= {
            f"{name}.{one}": described(getattr(result, one)) for one in attributes.split() if hasattr(result, one)
        }
    return found


def described(thing):
    """The public and built-in classes that it is or derives from, and how it is called."""
    public = [one for name in pnp.__all__ if inspect.isclass(one := getattr(pnp, name))]
    if inspect.isclass(thing):
        kinds = [one for one in thing.__mro__[:-1] if one in public or one.__module__ == "builtins"]
    else:
        kinds = [one for one in (*public, *_PYTHON_TYPES) if isinstance(thing, one)]
    return {"is": sorted(kind.__name__ for kind in kinds), "parameters": _signature(thing)}


def _signature(thing):
    try:
        parameters = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):
        return None
    return [[one.name, one.kind.name, None if one.default is one.empty else repr(one.default)] for one in parameters]


def command_breaks(released, now):
    for command, parameters in released.items():
        if command not in now:
            yield f"{command} is gone"
            continue
        for name, facts in parameters.items():
            if name not in now[command]:
                yield f"{command}: {name} is gone"
                continue
            for fact, was in facts.items():
                if (new := now[command][name][fact]) != was and (fact, new) not in _RELAXED:
                    yield f"{command}: {name} has changed: {fact}"
        for name, facts in now[command].items():
            if facts["required"] and name not in parameters:
                yield f"{command}: {name} is new and required"


def json_breaks(released, now):
    for output, paths in released.items():
        for path, types in paths.items():
            if path not in now.get(output, {}):
                yield f"{output}: {path} is gone"
            elif new := set(now[output][path]) - {*types, *["whole"] * ("real" in types)}:
                yield f"{output}: {path} can now be {' or '.join(sorted(new))}"


def python_breaks(released, now):
    for name, was in released.items():
        if name not in now:
            yield f"{name} is gone"
            continue
        yield from (f"{name} has lost the type {kind}" for kind in was["is"] if kind not in now[name]["is"])
        if was["parameters"] is None:
            continue
        if now[name]["parameters"] is None:
            yield f"{name} can no longer be called"
        else:
            yield from (f"{name}: {fault}" for fault in _signature_breaks(was["parameters"], now[name]["parameters"]))


def _signature_breaks(released, now):
    places = {name: place for place, (name, _, _) in enumerate(now)}
    for place, (name, kind, default) in enumerate(released):
        if kind.startswith("VAR_"):
            if kind not in (other for _, other, _ in now):
                yield f"{name} is gone"
        elif name not in places:
            yield f"{name} is gone"
        else:
            _, new_kind, new_default = now[places[name]]
            if new_kind not in (kind, "POSITIONAL_OR_KEYWORD") or (kind != "KEYWORD_ONLY" and places[name] != place):
                yield f"{name} has moved"
            if default is not None and new_default != default:
                yield f"{name} is now required" if new_default is None else f"{name} has another default"
    known = {name for name, _, _ in released}
    for name, kind, default in now:
        if name not in known and default is None and not kind.startswith("VAR_"):
            yield f"{name} is new and required"


def _as_lines(part):
    """JSON with one flag, field or name to a line."""
    if not isinstance(part, dict) or "is" in part or "required" in part:
        return json.dumps(part)
    return "{\n" + ",\n".join(f"{json.dumps(key)}: {_as_lines(inner)}" for key, inner in part.items()) + "\n}"


if __name__ == "__main__":
    print(_as_lines({"commands": read_commands(), "json": read_json(), "python": read_python()}))

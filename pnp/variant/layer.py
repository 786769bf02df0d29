"""What one file, or the command line, says: checked, but not yet merged with what it extends."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from pnp.paper.settings import PRINT_OPTIONS, PrintSettings
from pnp.text.tags import is_catalog, tidy_tag
from pnp.variant.finding import find_file
from pnp.variant.keys import FILE_KEYS, TEXT_LIMITS, TOP_KEYS, homes, match, unknown_key
from pnp.variant.model import ANY_LANGUAGE
from pnp.variant.places import COMMAND_LINE, Place
from pnp.variant.syntax import Entry
from pnp.variant.values import check_size, read_colour, read_option, read_players, read_text
from pnp_engine.errors import BadInput, did_you_mean
from pnp_engine.game import Game
from pnp_engine.options import Value, spell

MAX_NAME = 255
NOT_IN_NAME = re.compile(r"[/\\\n\t]")
# Countries that people take for languages.
_MISTAKEN_TAGS = {"jp": "ja", "cn": "zh-CN", "tw": "zh-TW", "kr": "ko"}


@dataclass
class Layer:
    game: Game
    # Where its relative paths start.
    folder: Path
    name: str | None = None
    players: tuple[int, ...] = ()
    options: dict[str, Value] = field(default_factory=dict)
    # "title" and "notes", each by language.
    texts: dict[str, dict[str, str]] = field(default_factory=dict)
    printing: dict[str, object] = field(default_factory=dict)
    theme: dict[str, str | Path] = field(default_factory=dict)
    # Where each key was given, by its dotted name.
    places: dict[str, Place] = field(default_factory=dict)


def read_layer(entries: Iterable[Entry], game: Game, folder: Path) -> Layer:
    layer = Layer(game, folder)
    options = [option.key for option in game.options]
    known = [*TOP_KEYS, *options, *(f"print.{key}" for key in PRINT_OPTIONS)]
    tables = list(dict.fromkeys([*(key.rpartition(".")[0] for key in known if "." in key), "theme", *TEXT_LIMITS]))
    for entry in entries:
        with entry.place.blamed():
            check_size(entry.key, entry.value)
            if entry.value == {} and not match(entry.key, options):
                _check_table(entry.key, tables)
                continue
            key = _store(layer, entry, known, tables)
            if key in layer.places:
                first = layer.places[key].line
                raise BadInput(f"{key} is given twice{f', here and on line {first}' if first else ''}. Remove one.")
            layer.places[key] = entry.place
    return layer


def _check_table(key: str, tables: list[str]) -> None:
    if not match(key, tables):
        raise BadInput(
            f"There is no table [{key}].{did_you_mean(key[:100], tables)} The tables are {', '.join(tables)}."
        )


def _store(layer: Layer, entry: Entry, known: list[str], tables: list[str]) -> str:
    """Put a value in its place, and return its key in the one spelling that shows up a repeat."""
    table, _, inner = entry.key.partition(".")
    typed, in_file = entry.value, entry.place != COMMAND_LINE
    key = match(entry.key, known)
    if table in TEXT_LIMITS and (tag := _language(table, inner, known)):
        key = table if tag == ANY_LANGUAGE else f"{table}.{tag}"
        layer.texts.setdefault(table, {})[tag] = read_text(key, typed, TEXT_LIMITS[table])
    elif table == "theme" and inner and inner not in TOP_KEYS and "." not in inner:
        face = inner.lstrip("0") or "0"
        key = f"theme.{face}"
        layer.theme[face] = _colour_or_picture(key, typed, layer.folder)
    elif key is None or (key == "print.format" and isinstance(typed, int) and in_file):
        raise _unknown(entry.key, known, tables, in_file)
    elif key in FILE_KEYS:
        if not in_file:
            raise BadInput(f"{key} can only stand in a file. Name another variant instead.")
    elif key == "name":
        layer.name = _name(typed)
    elif key == "players":
        layer.players = read_players(typed, layer.game)
    elif table == "print":
        layer.printing[inner] = _print_value(inner, typed, layer.folder)
    else:
        layer.options[key] = read_option(layer.game, key, typed)[1]
    return key


def _unknown(key: str, known: list[str], tables: list[str], in_file: bool) -> BadInput:
    table, _, inner = key.partition(".")
    if key in tables:
        example = next((other for other in known if other.startswith(f"{key}.")), "theme.back")
        return BadInput(f"{key} is a table, and takes no value itself. Name a key within it, such as {example}.")
    if table in TEXT_LIMITS and not homes(key, known):
        return BadInput(f"The keys of {table} are language codes, such as en, de or zh-TW, and {inner} is none.")
    return unknown_key(key, known, in_file)


def _language(table: str, typed_tag: str, known: list[str]) -> str | None:
    if typed_tag in ("", ANY_LANGUAGE):
        return ANY_LANGUAGE
    if typed_tag in _MISTAKEN_TAGS:
        raise BadInput(f"{typed_tag} is a country's code. For its language, write {table}.{_MISTAKEN_TAGS[typed_tag]}.")
    # A short key that strayed under [title], such as row, looks like a language.
    return None if "." in typed_tag or homes(typed_tag, known) else tidy_tag(typed_tag)


def _name(typed: object) -> str:
    name = read_text("name", typed, MAX_NAME)
    if not name.strip(". ") or NOT_IN_NAME.search(name):
        raise BadInput(f'name must be fit for a file, without / or \\, such as "friday", not {spell(name)}.')
    return name


def _colour_or_picture(key: str, typed: object, folder: Path) -> str | Path:
    if isinstance(typed, str) and (colour := read_colour(typed)):
        return colour
    if isinstance(typed, Path) or (isinstance(typed, str) and re.search(r"[./\\]", typed)):
        return find_file(key, str(typed), folder)
    raise BadInput(f'{key} must be a colour or a picture, such as "#1f6feb", "teal" or "cat.jpg", not {spell(typed)}.')


def _print_value(key: str, typed: object, folder: Path) -> object:
    settings = PrintSettings.of({key: typed})
    dotted = f"print.{key}"
    if key == "lang":
        return [find_file(dotted, one, folder).as_posix() if is_catalog(one) else one for one in settings.lang]
    if key == "font":
        return [find_file(dotted, str(font), folder).as_posix() for font in settings.font]
    if key == "templates":
        return find_file(dotted, str(settings.templates), folder, is_folder=True).as_posix()
    return settings.table()[key]

"""What one file, or the command line, says: checked, but not yet merged with what it extends."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from pnp._notices import notify
from pnp.paper.settings import PRINT_OPTIONS
from pnp.text.tags import tidy_tag
from pnp.variant.aim import AIM_KEY, read_aim
from pnp.variant.appearance import read_card_look, read_face_look, read_print_value
from pnp.variant.confinement import enclosure, templates_unused
from pnp.variant.house_keys import (
    HOUSE_TEXT_LIMITS,
    field_of,
    how_to_start,
    is_house_table,
    is_house_text,
    is_look,
    lacks_name,
    meant_kind,
    pointer,
)
from pnp.variant.keys import FILE_KEYS, TEXT_LIMITS, TOP_KEYS, homes, match, meant_keys, stray_key, unknown_key
from pnp.variant.model import ANY_LANGUAGE
from pnp.variant.places import COMMAND_LINE, MAX_MISTAKES, Broken, Entry
from pnp.variant.syntax import as_path_or_escaped
from pnp.variant.values import check_size, read_house_value, read_option, read_players, read_text
from pnp_engine.core.errors import BadInput
from pnp_engine.core.game import Game
from pnp_engine.core.house.reading import UNREAD, is_house_key, part_of
from pnp_engine.core.messages import Message, Place
from pnp_engine.core.options import Value
from pnp_engine.core.spelling import misspelt

MAX_NAME = 255
NOT_IN_NAME = re.compile(r"[/\\\n\t]")
# Countries that people take for languages.
_MISTAKEN_TAGS = {"jp": "ja", "cn": "zh-CN", "tw": "zh-TW", "kr": "ko"}


@dataclass(eq=False)
class Layer:
    game: Game
    # Where its relative paths start.
    folder: Path
    name: str | None = None
    players: tuple[int, ...] = ()
    aim_minutes: float | None = None
    options: dict[str, Value] = field(default_factory=dict)
    # The keys of rules and cards. Only their wording is checked, since the rest depends on the other layers.
    house: dict[str, object] = field(default_factory=dict)
    # "title", "notes" and such as "rule.NAME.text", each by language.
    texts: dict[str, dict[str, str]] = field(default_factory=dict)
    printing: dict[str, object] = field(default_factory=dict)
    theme: dict[str, str | Path] = field(default_factory=dict)
    # Where each key was given, by its dotted name: the number of its entry, and its place.
    places: dict[str, tuple[int, Place]] = field(default_factory=dict)
    # The same for the keys of rules and cards that could not be read.
    unread: dict[str, tuple[int, Place]] = field(default_factory=dict)
    # Each with the number of its entry.
    mistakes: list[tuple[int, Message]] = field(default_factory=list)
    # The keys whose value is not known, since a mistake may have been meant to set them.
    doubts: set[str] = field(default_factory=set)

    @property
    def changes(self) -> list[str]:
        """The keys that change the game itself."""
        played = (key for key in self.house if field_of(key) and not is_house_text(key) and not is_look(key))
        return [*played, *self.options]

    def refuse(self, key: str, message: Message) -> None:
        """Record a mistake at a key that looked right by itself."""
        number, place = self.places.get(key) or self.unread[key]
        self.mistakes.append((number, message.at(place, key)))


def read_layer(entries: Iterable[Entry], game: Game, folder: Path) -> Layer:
    layer = Layer(game, folder)
    options = [option.key for option in game.options]
    known = [*TOP_KEYS, *options, AIM_KEY, *(f"print.{key}" for key in PRINT_OPTIONS)]
    tables = list(dict.fromkeys([*(key.rpartition(".")[0] for key in known if "." in key), "theme", *TEXT_LIMITS]))
    # The keys under a refused header are unknown only because of it.
    lost: tuple[str, ...] = ()
    # The rule or card that a line without a key may have been meant for.
    part = ""
    for number, entry in enumerate(entries):
        if len(layer.mistakes) > MAX_MISTAKES:
            break
        is_header = isinstance(entry.value, dict) and not entry.value
        part = (part_of(entry.key) if is_house_key(entry.key) else "") if entry.key else part
        if isinstance(entry.value, Broken):
            layer.mistakes.append((number, entry.value.message))
            is_header = entry.value.is_header
        elif entry.place.line is not None and entry.key.startswith(lost):
            if is_header and is_house_table(entry.key):
                lost = tuple(one for one in lost if not entry.key.startswith(one))
                _note_header(layer, number, entry)
                continue
        else:
            try:
                if is_header and is_house_table(entry.key):
                    _note_header(layer, number, entry)
                elif is_header and not match(entry.key, options):
                    _check_table(entry.key, tables)
                else:
                    _read_entry(layer, number, entry, known, tables)
                continue
            except BadInput as error:
                key = match(entry.key, known)
                layer.mistakes += [(number, one.at(entry.place, key or one.key or entry.key)) for one in error.messages]
        if "." in part and not entry.key.startswith(lost):
            _note_unread(layer, number, entry._replace(key=entry.key or part))
        if not is_header and lacks_name(entry.key, game.vocabulary):
            # So do the other keys under this bare [rule] or [card].
            lost += (f"{entry.key.partition('.')[0]}.",)
        elif not is_header:
            layer.doubts.update(() if is_house_key(entry.key) else meant_keys(entry.key, known))
        elif not match(entry.key, tables):
            lost += (f"{entry.key}.",)
    return layer


def _note_header(layer: Layer, number: int, entry: Entry) -> None:
    if "." in entry.key:
        layer.house.setdefault(part_of(entry.key), {})
        layer.places.setdefault(part_of(entry.key), (number, entry.place))


def _note_unread(layer: Layer, number: int, entry: Entry) -> None:
    """So that nothing is refused for want of this key."""
    if not field_of(entry.key):
        if lacks_name(entry.key, layer.game.vocabulary):
            return
        keys = [f"{entry.key}.when", f"{entry.key}.text"]
    else:
        keys = [entry.key]
    for key in keys:
        layer.house.setdefault(key, UNREAD)
        layer.unread.setdefault(key, (number, entry.place))


def _read_entry(layer: Layer, number: int, entry: Entry, known: list[str], tables: list[str]) -> None:
    check_size(entry.key, entry.value)
    key = _known_key(entry, known, tables)
    if key in layer.places:
        if line := layer.places[key][1].line:
            raise BadInput(Message("{key} is given twice, here and on line {line}. Remove one.", key=key, line=line))
        raise BadInput(Message("{key} is given twice. Remove one.", key=key))
    layer.places[key] = number, entry.place
    _store(layer, key, entry.value)


def _check_table(key: str, tables: list[str]) -> None:
    if not match(key, tables):
        refusal = Message("There is no table [{key}].", key=key)
        near = misspelt(key, tables)
        if not near and (kind := meant_kind(key)):
            raise BadInput(refusal + how_to_start(kind))
        raise BadInput(
            refusal
            + (Message("Did you mean {word}?", word=near) if near else pointer())
            + Message("The tables are {tables:list}.", tables=tables)
        )


def _known_key(entry: Entry, known: list[str], tables: list[str]) -> str:
    """The key in the one spelling that shows up a repeat."""
    table, _, inner = entry.key.partition(".")
    in_file = entry.place.line is not None
    if is_house_key(entry.key):
        return _house_key(entry.key, known, in_file)
    if table in TEXT_LIMITS and (tag := _language(table, inner, known)):
        return table if tag == ANY_LANGUAGE else f"{table}.{tag}"
    if table == "theme" and inner and inner not in TOP_KEYS and "." not in inner:
        return f"theme.{inner.lstrip('0') or '0'}"
    key = match(entry.key, known)
    if key is None or (key == "print.format" and isinstance(entry.value, int) and in_file):
        raise _unknown(entry.key, known, tables, in_file)
    if key in FILE_KEYS and entry.place == COMMAND_LINE:
        raise BadInput(Message("{key} can only stand in a file. Name another variant instead.", key=key))
    return key


def _house_key(key: str, known: list[str], in_file: bool) -> str:
    """Whether the game has such a key is for the merged rule to say."""
    name, _, inner = field_of(key).partition(".")
    if not name:
        no_value = Message("{key} is a table, and takes no value.", key=key)
        raise BadInput(no_value + how_to_start(key.partition(".")[0]))
    if is_house_text(key):
        table = f"{part_of(key)}.{name}"
        if not (tag := _language(table, inner, [])):
            raise _no_language(table, inner)
        return table if tag == ANY_LANGUAGE else f"{table}.{tag}"
    if in_file and name != "name" and field_of(key) in known:
        raise BadInput(Message("There is no key {key}.", key=key) + stray_key(key, field_of(key)))
    return key


def _store_house(layer: Layer, key: str, typed: object) -> None:
    name, _, tag = field_of(key).partition(".")
    if is_house_text(key):
        typed = read_text(key, typed, HOUSE_TEXT_LIMITS[name])
        layer.texts.setdefault(f"{part_of(key)}.{name}", {})[tag or ANY_LANGUAGE] = typed
    elif is_look(key):
        typed = as_path_or_escaped(lambda one: read_card_look(key, one, layer.folder), typed)
    layer.house[key] = read_house_value(layer.game, key, typed)


def _store(layer: Layer, key: str, typed: object) -> None:
    table, _, inner = key.partition(".")
    if is_house_key(key):
        _store_house(layer, key, typed)
    elif table in TEXT_LIMITS:
        layer.texts.setdefault(table, {})[inner or ANY_LANGUAGE] = read_text(key, typed, TEXT_LIMITS[table])
    elif table == "theme":
        layer.theme[inner] = as_path_or_escaped(lambda one: read_face_look(key, one, layer.folder), typed)
    elif key == "print.templates" and enclosure(layer.folder):
        notify(templates_unused())
    elif table == "print":
        layer.printing[inner] = as_path_or_escaped(lambda one: read_print_value(inner, one, layer.folder), typed)
    elif key == "name":
        layer.name = _name(typed)
    elif key == "players":
        layer.players = read_players(typed, layer.game)
    elif key == AIM_KEY:
        layer.aim_minutes = read_aim(typed)
    elif key not in FILE_KEYS:
        layer.options[key] = read_option(layer.game, key, typed)[1]


def _unknown(key: str, known: list[str], tables: list[str], in_file: bool) -> BadInput:
    table, _, inner = key.partition(".")
    if key in tables:
        example = next((other for other in known if other.startswith(f"{key}.")), "theme.back")
        return BadInput(
            Message(
                "{key} is a table, and takes no value itself. Name a key within it, such as {example}.",
                key=key,
                example=example,
            )
        )
    if table in TEXT_LIMITS and not homes(key, known):
        return _no_language(table, inner)
    return unknown_key(key, known, in_file)


def _no_language(table: str, tag: str) -> BadInput:
    return BadInput(
        Message(
            "The keys of {table} are language codes, such as en, de or zh-TW, and {tag} is none.", table=table, tag=tag
        )
    )


def _language(table: str, typed_tag: str, known: list[str]) -> str | None:
    if typed_tag in ("", ANY_LANGUAGE):
        return ANY_LANGUAGE
    if typed_tag in _MISTAKEN_TAGS:
        raise BadInput(
            Message(
                "{country} is a country's code. For its language, write {table}.{tag}.",
                country=typed_tag,
                table=table,
                tag=_MISTAKEN_TAGS[typed_tag],
            )
        )
    # A short key that strayed under [title], such as row, looks like a language.
    return None if "." in typed_tag or homes(typed_tag, known) else tidy_tag(typed_tag)


def _name(typed: object) -> str:
    name = read_text("name", typed, MAX_NAME)
    if not name.strip(". ") or NOT_IN_NAME.search(name):
        raise BadInput(
            Message(
                '{key} must be fit for a file, without / or \\, such as "friday", not {value:typed}.',
                key="name",
                value=name,
            )
        )
    return name

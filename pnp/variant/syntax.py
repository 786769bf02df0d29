"""From hand-typed TOML to its keys and values, each with its line.

`tomllib` tells no lines and forgives nothing. So the text is cut into statements, and each is tidied and parsed alone.
"""

import re
import tomllib
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from itertools import islice
from typing import Any, TypeVar

from pnp.variant.house_keys import field_of, how_to_start, meant_kind
from pnp.variant.keys import fold, is_table, is_text, may_be_path
from pnp.variant.places import MAX_MISTAKES, UNPRINTABLE, Broken, Entry
from pnp.variant.statements import MAX_DEPTH, Statement, Token, statements, too_deep
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message, Place, spell
from pnp_engine.core.spelling import tidy

_Read = TypeVar("_Read")

_MAX_KEYS = 1000
# The only escapes that a path is sure to be meant to hold.
_PATH_ESCAPES = re.compile(r'\\(?:[\\"]|u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8})')
_ESCAPE = re.compile(r"\\(?:x([0-9a-fA-F]{2})|.)", re.DOTALL)
_FENCE = "```"


def read_entries(text: str, source: str) -> list[Entry]:
    """In the order of their lines. What cannot be read has a `Broken` value."""
    entries = list(_entries(UNPRINTABLE.sub("", text), source))
    keys = {entry.place.line: entry.key for entry in entries}
    controls = ((line, found) for line, typed in enumerate(text.split("\n"), 1) if (found := UNPRINTABLE.search(typed)))
    refused = [
        Entry(keys.get(line, ""), None, Place(source, line)).refused(
            Message(
                "There is a control character here (U+{code:04X}). "
                "Remove it, and save the file as plain text, in UTF-8.",
                code=ord(found[0]),
            )
        )
        for line, found in islice(controls, MAX_MISTAKES + 1)
    ]
    return sorted([*refused, *entries], key=lambda entry: entry.place.line or 0)


def _entries(text: str, source: str) -> Iterator[Entry]:
    table, mistakes, in_fence = "", 0, False
    for count, statement in enumerate(statements(text)):
        tokens = statement.tokens
        place = Place(source, tokens[0].line)
        if count == _MAX_KEYS:
            too_many = Message(
                "The file is past the limit of {limit:,} keys. Check that it is a variant file.", limit=_MAX_KEYS
            )
            yield Entry("", None, place).refused(too_many)
        if count == _MAX_KEYS or mistakes > MAX_MISTAKES:
            return
        # A pair of fences is one mistake.
        if tokens[0].text.startswith(_FENCE) and not (in_fence := not in_fence):
            continue
        try:
            key, value = read_statement(statement, table, source)
            if tokens[0].text == "[":
                yield Entry(table := key, value, place)
            else:
                lines = _inner_lines(key, tokens)
                for entry in flatten(key, value, place):
                    yield entry._replace(place=Place(source, lines.get(entry.key, place.line)))
        except BadInput as error:
            mistakes += 1
            key, is_header = _meant_key(tokens)
            table = key if is_header else table
            key = fold(f"{table}.{key}") if table and key and not is_header else key
            yield Entry(key, None, place).refused(error.messages[0], is_header)


def read_statement(statement: Statement, table: str, source: str) -> tuple[str, object]:
    """Its whole key and its value, under the header `table`. A header's value is an empty dict."""
    _check(statement, source)
    tokens = statement.tokens
    return (_header(tokens), {}) if tokens[0].text == "[" else _assignment(tokens, table)


def _check(statement: Statement, source: str) -> None:
    if statement.problem:
        message, line = statement.problem
        raise BadInput(message.at(Place(source, line)))


def _meant_key(tokens: list[Token]) -> tuple[str, bool]:
    """The key that a broken statement seems to have, and whether it was meant as a header."""
    typed = tidy("".join(token.text for token in tokens[:20] if token.line == tokens[0].line))[:200]
    found = re.match(r"""[\[【("'“‘\s]*+(?:(\w[\w. -]*+)["'”’\s]*[=:\]]|(\w[\w.-]*))""", typed)
    key = fold(found[1] or found[2]) if found else ""
    return key, typed.startswith("[") or (is_table(key) and not re.search(r"[=:]\s*\S", typed))


def _inner_lines(key: str, tokens: list[Token]) -> dict[str, int]:
    """The line of each key in an inline table, which may run over several."""
    return {inner: token.line for inner, token in _with_keys(key, tokens) if token.text == "=" and inner != key}


def _with_keys(key: str, tokens: list[Token]) -> Iterator[tuple[str, Token]]:
    """Each token with the key that was named last."""
    tables: list[str] = []
    start = 0
    for index, token in enumerate(tokens):
        if token.text == "{":
            tables.append(key)
        elif token.text == "}" and tables:
            tables.pop()
        elif token.text == "=" and tables:
            # A key that cannot be read is refused along with its value.
            with suppress(BadInput):
                key = fold(f"{tables[-1]}.{_key(tokens[start:index])}")
        start = index + 1 if token.kind == "mark" else start
        yield key, token


def read_value(key: str, text: str) -> object:
    """A value alone, as `--set` gives it."""
    first, *others = islice(statements(f"value = {text}"), 2)
    _check(first, "")
    if others:
        raise BadInput(Message("There is more than one value. Put text of several lines in quotes."))
    return _value(key, first.tokens[2:])


def mapping_entries(values: Mapping[str, object], place: Place) -> list[Entry]:
    """From nested tables, dotted keys, or both."""
    return [entry for key, typed in values.items() for entry in flatten(fold(str(key)), typed, place)]


def flatten(key: str, value: object, place: Place) -> Iterator[Entry]:
    if key.count(".") > MAX_DEPTH and not isinstance(value, Broken):
        yield Entry(key, None, place).refused(too_deep())
    elif isinstance(value, Mapping) and value:
        for inner_key, inner in value.items():
            yield from flatten(fold(f"{key}.{inner_key}"), inner, place)
    else:
        yield Entry(key, value, place)


def as_path_or_escaped(read: Callable[[object], _Read], typed: object) -> _Read:
    r"""In "art\x10.png", \x10 is part of a Windows path. Only where that reading fails is it TOML's escape."""
    try:
        return read(typed)
    except BadInput:
        if (escaped := _with_hex_escapes(typed)) != typed:
            with suppress(BadInput):
                return read(escaped)
        raise


def _with_hex_escapes(typed: object) -> object:
    if isinstance(typed, list):
        return [_with_hex_escapes(entry) for entry in typed]
    if isinstance(typed, str):
        return _ESCAPE.sub(lambda found: chr(int(found[1], 16)) if found[1] else found[0], typed)
    return typed


def bare_value(word: str) -> object:
    """A number or a truth value if TOML reads it as one, else the text as it stands."""
    tidied = tidy(word).lower()
    if re.fullmatch(r"true|false|[-+]?\d[\w.+-]{0,40}", tidied):
        try:
            value = tomllib.loads(f"value = {tidied}")["value"]
        except tomllib.TOMLDecodeError:
            return word
        if isinstance(value, int) or (isinstance(value, float) and abs(value) < 1e40):
            return value
    return word


def _header(tokens: list[Token]) -> str:
    if len(tokens) < 3 or tokens[-1].text != "]" or any(token.kind == "mark" for token in tokens[1:-1]):
        refusal = Message("A table's header is its name in single brackets, alone on its line, such as [print].")
        kind = meant_kind(_meant_key(tokens)[0])
        raise BadInput(refusal + (how_to_start(kind) if kind else None))
    return _key(tokens[1:-1])


def _assignment(tokens: list[Token], table: str) -> tuple[str, object]:
    if tokens[0].text.startswith(_FENCE):
        raise BadInput(
            Message("This line is a Markdown fence, copied along with the TOML. Remove it, and the closing one.")
        )
    sign = next((index for index, token in enumerate(tokens) if token.kind == "mark"), 0)
    if not sign or tokens[sign].text != "=":
        raise BadInput(
            Message("This line is not of the form key = value. Use a plain = sign, or start a comment with #.")
        )
    key = _key(tokens[:sign])
    key = fold(f"{table}.{key}") if table else key
    return key, _value(key, tokens[sign + 1 :])


def _key(tokens: list[Token]) -> str:
    nested: Any = _parse(f"{''.join(map(_key_text, tokens))} = 0", tokens)
    parts = []
    while isinstance(nested, dict):
        ((part, nested),) = nested.items()
        parts.append(part)
    return fold(".".join(parts))


def _key_text(token: Token) -> str:
    """Bare parts are quoted, so that a key with a space or in any script gets as far as being looked up."""
    if token.kind != "word":
        return _in_old_escapes(token.text)
    return ".".join(spell(part.strip()) if part.strip() else "" for part in tidy(token.text).split("."))


def _value(key: str, tokens: list[Token]) -> object:
    if not tokens:
        raise BadInput(
            Message(
                '{key} has no value. Give one after the = sign, and put it in quotes if it starts with "#".', key=key
            )
        )
    top = (field_of(key) or key).partition(".")[0]
    if all(token.kind == "word" or token.text == "," for token in tokens):
        tokens = [Token("word", "".join(token.text for token in tokens), False, tokens[0].line)]
    parts: list[str] = []
    for inner_key, token in _with_keys(key, tokens):
        # TOML 1.1 allows a comma after a table's last value, and tomllib may not.
        if token.text == "}" and parts[-1:] == [","] and parts[-2:] != ["{", ","]:
            parts.pop()
        if token.in_key:
            parts.append(_key_text(token))
        elif token.kind == "word":
            # Unquoted, a text would silently lose whatever follows a #.
            if is_text(key):
                raise BadInput(
                    Message(
                        '{key} must be a text in quotes, with \\" for a quote within it. '
                        'For example: {top} = "My rules"',
                        key=key,
                        top=top,
                    )
                )
            parts.append(spell(bare_value(token.text.strip())))
        else:
            parts.append(_in_old_escapes(_path_text(token.text) if may_be_path(inner_key) else token.text))
    return _parse(f"value = {' '.join(parts)}", tokens)["value"]


def _in_old_escapes(string: str) -> str:
    r"""TOML 1.1's \e and \xHH, as any tomllib reads them."""
    if not string.startswith('"'):
        return string
    return _ESCAPE.sub(lambda found: rf"\u00{found[1] or '1b'}" if found[1] or found[0] == r"\e" else found[0], string)


def _path_text(string: str) -> str:
    r"""In "art\new.png", \n is no line break."""
    if string.startswith('"') and "\n" not in string and "\\" in _PATH_ESCAPES.sub("", string):
        return spell(string.strip('"'))
    return string


def _parse(toml: str, tokens: list[Token]) -> dict[str, Any]:
    # tomllib's time grows with the square of a dotted key's length.
    if sum(tidy(token.text).count(".") for token in tokens if token.in_key and token.kind == "word") > 25 * MAX_DEPTH:
        raise BadInput(too_deep())
    try:
        return tomllib.loads(toml)
    except tomllib.TOMLDecodeError as error:
        cause = str(error).rpartition(" (at ")[0]
    if re.search("Unescaped|hex value|Escaped", cause):
        raise BadInput(
            Message("A backslash in double quotes starts an escape. Double it (\\\\), or use single quotes.")
        )
    if re.search("Duplicate|overwrite|mutate", cause):
        raise BadInput(Message("A key is given twice between the {{ }}. Remove one."))
    raise BadInput(
        Message(
            "This is not valid TOML ({cause}). "
            "Give one key = value a line, with quotes round each text and commas within a list.",
            cause=cause,
        )
    )

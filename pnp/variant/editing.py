"""Changing one key in the text of a variant file, and leaving every other byte and every comment as it was.

tomlkit refuses much that our reader forgives. So our reader finds the statement, and tomlkit rewrites that alone.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import takewhile
from typing import Any, NamedTuple

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import Array, InlineTable

from pnp.variant.keys import TEXT_LIMITS, fold
from pnp.variant.places import NOWHERE
from pnp.variant.statements import comments, statements
from pnp.variant.syntax import flatten, read_statement
from pnp_engine.core.house.reading import is_house_key, part_of

_REST_OF_LINE = re.compile("[^\n\u2028\u2029]*[\n\u2028\u2029]?")
# Their keys stand dotted at the top of a file.
_WITHOUT_HEADER = ("aim", *TEXT_LIMITS)


class _Line(NamedTuple):
    """A statement, which may run over several lines."""

    key: str
    value: object
    # The header that it stands under, or that it is.
    table: str
    start: int
    # None for a header.
    value_start: int | None
    value_end: int
    # Past its comment and its line end.
    end: int


def with_value(text: str, key: str, value: object) -> str:
    """`BadInput` if the text has a statement that cannot be read."""
    lines, folded = list(_lines(text)), fold(key)
    for line in lines:
        if line.value_start is not None and line.key == folded:
            return _rewritten(text, line, _spelt(value, text[line.value_start : line.value_end]))
        if _is_inline(line) and _within(folded, line.key):
            return _rewritten(text, line, _inline(_inner(line) | {folded: value}, line.key))
    return _added(text, lines, key, value)


def without_key(text: str, key: str) -> str:
    """Without the key and all that lies within it. Their comments stay."""
    folded = fold(key)
    for line in reversed(list(_lines(text))):
        if _within(line.key, folded):
            text = _removed(text, line)
        elif _is_inline(line) and any(_within(inner, folded) for inner in _inner(line)):
            kept = {inner: value for inner, value in _inner(line).items() if not _within(inner, folded)}
            text = _rewritten(text, line, _inline(kept, line.key)) if kept else _removed(text, line)
    lines = list(_lines(text))
    for line, end in reversed(list(zip(lines, [*(line.start for line in lines[1:]), len(text)], strict=False))):
        is_bare = not text[line.value_end : end].strip() and (end == len(text) or text[end:].lstrip().startswith("["))
        if line.value_start is None and _within(folded, line.key) and is_bare:
            text = _removed(text, line)
    return text


def in_place_of(text: str, old: str, key: str, value: object) -> str:
    """Another key where the old one stood, if it can stand there."""
    for line in _lines(text):
        if line.value_start is not None and line.key == fold(old) and _within(fold(key), line.table):
            assignment = f"{_key(key.split('.')[_depth(line.table) :])} = {_spelt(value)}"
            return _rewritten(text, line._replace(value_start=line.start), assignment)
        if _is_inline(line) and fold(old) in _inner(line) and _within(fold(key), line.key):
            pairs = ((fold(key), value) if pair[0] == fold(old) else pair for pair in _inner(line).items())
            return _rewritten(text, line, _inline(dict(pairs), line.key))
    return without_key(with_value(text, key, value), old)


def _lines(text: str) -> Iterator[_Line]:
    table = ""
    for statement in statements(text):
        key, value = read_statement(statement, table, "")
        tokens, value_start = statement.tokens, None
        if tokens[0].text == "[":
            table = key
        else:
            first = tokens[[token.text for token in tokens].index("=") + 1]
            value_start = first.start + len(first.text) - len(first.text.lstrip())
        value_end = tokens[-1].start + len(tokens[-1].text.rstrip())
        start = max(text.rfind(end, 0, tokens[0].start) for end in "\n\u2028\u2029") + 1
        yield _Line(key, value, table, start, value_start, value_end, _line_end(text, value_end))


def _line_end(text: str, start: int) -> int:
    found = _REST_OF_LINE.match(text, start)
    assert found
    return found.end()


def _within(key: str, table: str) -> bool:
    return not table or f"{key}.".startswith(f"{table}.")


def _is_inline(line: _Line) -> bool:
    return line.value_start is not None and isinstance(line.value, Mapping)


def _inner(line: _Line) -> dict[str, object]:
    return {entry.key: entry.value for entry in flatten(line.key, line.value, NOWHERE) if entry.key != line.key}


def _inline(values: Mapping[str, object], table: str) -> str:
    root = tomlkit.inline_table()
    for key, value in values.items():
        *path, name = key.removeprefix(f"{table}.").split(".")
        inner: InlineTable = root
        for part in path:
            # A text for every language may stand beside those for single ones.
            if part in inner and not isinstance(inner[part], InlineTable):
                inner[part] = tomlkit.value(f'{{"*" = {inner[part].as_string()}}}')
            inner = inner.setdefault(part, tomlkit.inline_table())
        inner[name] = _plain(value)
    return f"{{ {root.as_string()[1:-1].strip()} }}"


def _plain(value: object) -> Any:
    return list(value) if isinstance(value, tuple) else value


def _spelt(value: object, old: str = "") -> str:
    """A list over several lines keeps its layout, and each entry its comment."""
    if isinstance(value, list | tuple) and "\n" in old:
        with suppress(TOMLKitError):
            if isinstance(array := tomlkit.value(old), Array):
                for at, entry in enumerate(value[: len(array)]):
                    if array[at] != entry:
                        array[at] = entry
                array.extend(value[len(array) :])
                del array[len(value) :]
                return array.as_string()
    if isinstance(value, str):
        # TOML drops a line end that follows the opening quotes.
        return tomlkit.string(value, multiline="\n" in value and not value.startswith("\n")).as_string()
    return str(tomlkit.item(_plain(value)).as_string())


def _rewritten(text: str, line: _Line, spelt: str) -> str:
    """Comments that the new value has no place for go above it."""
    lost = Counter(comments(text[line.value_start : line.value_end])) - Counter(comments(spelt))
    above = _as_lines(lost.elements())
    return text[: line.start] + above + text[line.start : line.value_start] + spelt + text[line.value_end :]


def _removed(text: str, line: _Line) -> str:
    before, kept, after = text[: line.start], _as_lines(comments(text[line.start : line.end])), text[line.end :]
    # The blank line that set a table off goes with it.
    if line.value_start is None and not kept and before.endswith("\n\n") and after[:1] in ("", "\n"):
        before = before[:-1]
    return before + kept + after


def _as_lines(texts: Iterable[str]) -> str:
    return "".join(f"{one}\n" for one in texts)


def _added(text: str, lines: list[_Line], key: str, value: object) -> str:
    """Beside its nearest kin, or else under a new header at the end."""
    folded, parts = fold(key), key.split(".")
    home = part_of(key) if is_house_key(key) else "" if parts[0] in _WITHOUT_HEADER else ".".join(parts[:-1])

    def kinship(line: _Line) -> int:
        pairs = zip(line.key.split("."), folded.split(".")[:-1], strict=False)
        return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))

    def assignment(table: str) -> str:
        return f"{_key(parts[_depth(table) :])} = {_spelt(value)}\n"

    text += "\n" * (text[-1:] not in ("", "\n"))
    fitting = [line for line in lines if _within(folded.rpartition(".")[0], line.table)]
    kin = max(reversed(fitting), key=kinship, default=None)
    if home and not (kin and kinship(kin) >= _depth(home)):
        return f"{text}\n[{_key(home.split('.'))}]\n{assignment(home)}"
    if kin is None:
        return assignment("") + text
    section_end = next((line.start for line in lines if line.start > kin.start and line.value_start is None), len(text))
    section_start = next(line.start for line in lines if line.table == kin.table)
    # `pnp new` explains each option above its line, which is commented out.
    explained = re.compile(rf"^# ?{re.escape(_key(parts[_depth(kin.table) :]))} *=", re.MULTILINE)
    spare = (
        found.start()
        for found in explained.finditer(text, section_start, section_end)
        if not any(line.start <= found.start() < line.end for line in lines)
    )
    at = _line_end(text, next(spare, kin.value_end))
    return text[:at] + assignment(kin.table) + text[at:]


def _depth(table: str) -> int:
    return len(table.split(".")) if table else 0


def _key(parts: list[str]) -> str:
    return ".".join(tomlkit.key(part).as_string() for part in parts)

"""From hand-typed TOML to its keys and values, each with its line.

`tomllib` tells no lines and forgives nothing. So the text is cut into statements, and each is tidied and parsed alone.
"""

import re
import tomllib
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from pnp._typed import tidy
from pnp.variant.keys import PATH_KEYS, TEXT_LIMITS, fold
from pnp.variant.places import Place
from pnp_engine.errors import BadInput
from pnp_engine.options import spell

MAX_DEPTH = 8
_MAX_KEYS = 1000
_MAX_TOKENS = 10_000
_TOKEN = re.compile(
    r"""(?P<string>\"\"\"(?:[^"\\]++|\\.|"(?!""))*+"{3,5} | '''(?:[^']++|'(?!''))*+'{3,5}
        | "(?!"")(?:[^"\\\n]++|\\[^\n])*+" | '(?!'')[^'\n]*+')
    | (?P<unclosed>["'][^\n]*)
    | (?P<comment>\#[^\n\u2028\u2029]*)
    | (?P<end>[\n\u2028\u2029]\s*)
    | (?P<mark>[][{},=])
    | (?P<word>[^][{},="'\#\n\u2028\u2029]+)""",
    re.VERBOSE | re.DOTALL,
)
_CURLY = re.compile("[“”„‟‘’‚‛«»‹›″＂＇「」『』]")
_CURLY_MESSAGE = 'TOML cannot read curly quotes such as {}. Type straight ones ("), in a plain-text editor.'
# The only escapes that a path could be meant to hold.
_PATH_ESCAPES = re.compile(r'\\(?:[\\"]|u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8})')


class Entry(NamedTuple):
    # Dotted and folded.
    key: str
    # A header, or a table with nothing in it, is an empty dict.
    value: object
    place: Place


class _Token(NamedTuple):
    kind: str
    text: str
    # Part of a key, as against a value.
    in_key: bool


def read_entries(text: str, source: str) -> Iterator[Entry]:
    table = ""
    for count, (place, tokens) in enumerate(_statements(text, source)):
        with place.blamed():
            if count == _MAX_KEYS:
                raise BadInput(f"The file is past the limit of {_MAX_KEYS:,} keys. Check that it is a variant file.")
            if tokens[0].text == "[":
                table = _header(tokens)
                entries = [Entry(table, {}, place)]
            else:
                key, value = _assignment(tokens, table)
                entries = list(flatten(key, value, place))
        yield from entries


def read_value(key: str, text: str) -> object:
    """A value alone, as `--set` gives it."""
    statements = [tokens for _, tokens in _statements(f"value = {text}", "")]
    if len(statements) != 1:
        raise BadInput("There is more than one value. Put text of several lines in quotes.")
    return _value(key, statements[0][2:])


def flatten(key: str, value: object, place: Place) -> Iterator[Entry]:
    if key.count(".") > MAX_DEPTH:
        raise _too_deep()
    if isinstance(value, Mapping) and value:
        for inner_key, inner in value.items():
            yield from flatten(f"{key}.{fold(str(inner_key))}", inner, place)
    else:
        yield Entry(key, value, place)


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


def _statements(text: str, source: str) -> Iterator[tuple[Place, list[_Token]]]:
    tokens: list[_Token] = []
    brackets: list[str] = []
    line = first_line = 1
    in_key = True
    for found in _TOKEN.finditer(f"{text}\n"):
        kind, typed = str(found.lastgroup), found[0]
        if kind == "end" and tokens and not brackets:
            yield Place(source, first_line), tokens
            tokens, in_key = [], True
        elif kind not in ("end", "comment") and (kind != "word" or tidy(typed)):
            first_line = first_line if tokens else line
            if typed == "=" and brackets[-1:] == ["["]:
                break
            if problem := _token_problem(kind, typed, len(tokens)):
                raise Place(source, line).refusal(problem)
            if typed in ("[", "{"):
                brackets.append(typed)
            elif typed in ("]", "}") and brackets:
                brackets.pop()
            if len(brackets) > MAX_DEPTH:
                raise Place(source, line).refusal(str(_too_deep()))
            if typed in ("=", "}") or (typed in ("{", ",") and brackets[-1:] == ["{"]):
                in_key = typed in ("{", ",")
            tokens.append(_Token(kind, typed, in_key))
        line += typed.count("\n")
    if brackets:
        closing = "]" if brackets[-1] == "[" else "}"
        raise Place(source, first_line).refusal(f"A {brackets[-1]} is never closed. Add the missing {closing}.")


def _token_problem(kind: str, typed: str, tokens_before: int) -> str | None:
    if kind in ("word", "unclosed") and (curly := _CURLY.search(typed)):
        return _CURLY_MESSAGE.format(curly[0])
    if kind == "unclosed":
        if typed.rstrip().endswith('\\"'):
            return "A backslash hides the closing quote. Remove it."
        return 'A quote is never closed. Put text between two " on one line, or between two """ for several lines.'
    if tokens_before > _MAX_TOKENS:
        return "This list is far past the limit of any key. Shorten it."
    return None


def _header(tokens: list[_Token]) -> str:
    if len(tokens) < 3 or tokens[-1].text != "]" or any(token.kind == "mark" for token in tokens[1:-1]):
        raise BadInput("A table's header is its name in single brackets, alone on its line, such as [print].")
    return _key(tokens[1:-1])


def _assignment(tokens: list[_Token], table: str) -> tuple[str, object]:
    if tokens[0].text.startswith("```"):
        raise BadInput("This line is a Markdown fence, copied along with the TOML. Remove it, and the closing one.")
    sign = next((index for index, token in enumerate(tokens) if token.kind == "mark"), 0)
    if not sign or tokens[sign].text != "=":
        raise BadInput("This line is not of the form key = value. Use a plain = sign, or start a comment with #.")
    key = _key(tokens[:sign])
    key = f"{table}.{key}" if table else key
    return key, _value(key, tokens[sign + 1 :])


def _key(tokens: list[_Token]) -> str:
    nested: Any = _parse(f"{''.join(map(_key_text, tokens))} = 0", tokens)
    parts = []
    while isinstance(nested, dict):
        ((part, nested),) = nested.items()
        parts.append(part)
    return fold(".".join(parts))


def _key_text(token: _Token) -> str:
    """Bare parts are quoted, so that a key with a space or in any script gets as far as being looked up."""
    if token.kind != "word":
        return token.text
    return ".".join(spell(part.strip()) if part.strip() else "" for part in tidy(token.text).split("."))


def _value(key: str, tokens: list[_Token]) -> object:
    if not tokens:
        raise BadInput(f'{key} has no value. Give one after the = sign, and put it in quotes if it starts with "#".')
    top = key.partition(".")[0]
    if all(token.kind == "word" or token.text == "," for token in tokens):
        tokens = [_Token("word", "".join(token.text for token in tokens), False)]
    parts = []
    for token in tokens:
        if token.in_key:
            parts.append(_key_text(token))
        elif token.kind == "word":
            # Unquoted, a text would silently lose whatever follows a #.
            if top in TEXT_LIMITS:
                raise BadInput(
                    f'{key} must be a text in quotes, with \\" for a quote within it. For example: {top} = "My rules"'
                )
            parts.append(spell(bare_value(token.text.strip())))
        else:
            parts.append(_path_text(token.text) if top in PATH_KEYS else token.text)
    return _parse(f"value = {' '.join(parts)}", tokens)["value"]


def _path_text(string: str) -> str:
    r"""In "art\new.png", \n is no line break."""
    if string.startswith('"') and "\n" not in string and "\\" in _PATH_ESCAPES.sub("", string):
        return spell(string.strip('"'))
    return string


def _parse(toml: str, tokens: list[_Token]) -> dict[str, Any]:
    # tomllib's time grows with the square of a dotted key's length.
    if sum(tidy(token.text).count(".") for token in tokens if token.in_key and token.kind == "word") > 25 * MAX_DEPTH:
        raise _too_deep()
    try:
        return tomllib.loads(toml)
    except tomllib.TOMLDecodeError as error:
        cause = str(error).rpartition(" (at ")[0]
    if re.search("Unescaped|hex value|Escaped", cause):
        raise BadInput("A backslash in double quotes starts an escape. Double it (\\\\), or use single quotes.")
    if re.search("Duplicate|overwrite|mutate", cause):
        raise BadInput("A key is given twice between the { }. Remove one.")
    raise BadInput(
        f"This is not valid TOML ({cause}). "
        "Give one key = value a line, with quotes round each text and commas within a list."
    )


def _too_deep() -> BadInput:
    return BadInput(f"Lists or tables are nested past the limit of {MAX_DEPTH} levels. No key needs more than one.")

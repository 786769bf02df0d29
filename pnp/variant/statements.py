"""Cutting hand-typed TOML into statements, and finding the next one after a broken one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from pnp_engine.core.messages import Message
from pnp_engine.core.spelling import tidy

MAX_DEPTH = 8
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
# The line break before a key or a header.
_NEXT_STATEMENT = re.compile(r"""\n(?=[^\S\n]*+(?:(?:[\w. \t-]|"[\w.-]++")++=|\[[\w. -]++\][^\S\n]*+[#\n]))""")
# A line that closes a quote which it did not open.
_CLOSING_LINE = re.compile(r"""^[^"“\n]*["”'’]$""", re.MULTILINE)
# The lines of an inline table: each but the last ends in a brace or a comma.
_TABLE_LINES = re.compile(r"(?:[^\n#]*[{,][^\S\n]*+(?:#[^\n]*+)?\n(?!\s*+\[))*+[^\n]*+")


class Token(NamedTuple):
    kind: str
    text: str
    # Part of a key, as against a value.
    in_key: bool
    line: int
    # Its offset in the text.
    start: int = 0


@dataclass
class Statement:
    tokens: list[Token] = field(default_factory=list)
    # The first thing that is wrong with it, and on which line.
    problem: tuple[Message, int] | None = None


def statements(text: str) -> Iterator[Statement]:
    text = f"{text}\n"
    start, line = 0, 1
    while start < len(text):
        statement, end = _statement(text, start, line)
        if statement.tokens:
            yield statement
        start, line = end, line + text.count("\n", start, end)


def comments(text: str) -> list[str]:
    return [found[0] for found in _TOKEN.finditer(text) if found.lastgroup == "comment"]


def too_deep() -> Message:
    return Message(
        "Lists or tables are nested past the limit of {limit} levels. No key needs more than one.", limit=MAX_DEPTH
    )


def _statement(text: str, start: int, line: int) -> tuple[Statement, int]:
    """The statement from `start` on, and where to look for the next."""
    statement = Statement()
    tokens = statement.tokens
    brackets: list[str] = []
    in_key = True
    first_line = line
    begin = start
    for found in _TOKEN.finditer(text, start):
        kind, typed = str(found.lastgroup), found[0]
        if kind == "end" and tokens and not brackets:
            return statement, _after_quote(text, found.start(), tokens) if statement.problem else found.end()
        if kind not in ("end", "comment") and (kind != "word" or tidy(typed)):
            if typed == "=" and brackets[-1:] == ["["]:
                break
            begin = begin if tokens else found.start()
            if typed in ("[", "{"):
                brackets.append(typed)
            elif typed in ("]", "}") and brackets:
                brackets.pop()
            if typed in ("=", "}") or (typed in ("{", ",") and brackets[-1:] == ["{"]):
                in_key = typed in ("{", ",")
            if not statement.problem and (problem := _token_problem(kind, typed, len(tokens), len(brackets))):
                statement.problem = problem, line
            tokens.append(Token(kind, typed, in_key, line, found.start()))
            if statement.problem and len(tokens) > _MAX_TOKENS and brackets:
                break
        line += typed.count("\n")
    if not brackets:
        return statement, len(text)
    end = _after_bracket(text, begin, brackets[0])
    # What lies past the end belongs to other statements.
    if not statement.problem or statement.problem[1] > first_line + text.count("\n", start, end):
        closing = "]" if brackets[-1] == "[" else "}"
        unclosed = Message(
            "A {opening} is never closed. Add the missing {closing}.", opening=brackets[-1], closing=closing
        )
        statement.problem = unclosed, tokens[0].line
    return statement, end


def _token_problem(kind: str, typed: str, tokens_before: int, depth: int) -> Message | None:
    if kind in ("word", "unclosed") and (curly := _CURLY.search(typed)):
        return Message(
            'TOML cannot read curly quotes such as {quote}. Type straight ones ("), in a plain-text editor.',
            quote=curly[0],
        )
    if kind == "unclosed":
        if typed.rstrip().endswith('\\"'):
            return Message("A backslash hides the closing quote. Remove it.")
        return Message(
            'A quote is never closed. Put text between two " on one line, or between two """ for several lines.'
        )
    if tokens_before > _MAX_TOKENS:
        return Message("This list is far past the limit of any key. Shorten it.")
    return too_deep() if depth > MAX_DEPTH else None


def _next_statement(text: str, start: int) -> int:
    found = _NEXT_STATEMENT.search(text, start)
    return found.start() if found else len(text)


def _after_quote(text: str, line_end: int, tokens: list[Token]) -> int:
    """A text that was meant to run over several lines is one mistake, not one for each line."""
    following = _next_statement(text, line_end)
    if tokens[-1].text.startswith(('"""', "'''")):
        return following
    closing = _CLOSING_LINE.search(text, line_end, following)
    return closing.end() if closing else line_end


def _after_bracket(text: str, begin: int, bracket: str) -> int:
    if bracket == "{" and (lines := _TABLE_LINES.match(text, begin)):
        begin = lines.end()
    return _next_statement(text, begin)

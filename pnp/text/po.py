"""Reading and writing gettext catalogs. Babel's reader would silently drop what a missing quote breaks."""

import codecs
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from pnp._commands import Command
from pnp.text.headers import parse_headers
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message, Place

MAX_BYTES = 2**20
_KEYWORD = re.compile(r"(msgctxt|msgid_plural|msgid|msgstr(?:\s*\[\s*(\d)\s*\])?)\s*(.*)")
_STRING = re.compile(r'"((?:[^"\\]|\\.)*)"\s*')
_STRINGS = re.compile(f"(?:{_STRING.pattern})+")
_ESCAPE = re.compile(r"\\(?:([0-3][0-7]{2}|[0-7]{1,2})|x([0-9a-fA-F]{1,2})|u([0-9a-fA-F]{4})|U([0-9a-fA-F]{8})|(.))")
_WRITTEN_ESCAPES = dict(zip('abfnrtv"\\', '\a\b\f\n\r\t\v"\\', strict=True))
_ESCAPES = _WRITTEN_ESCAPES | {"'": "'", "?": "?"}
_QUOTING = str.maketrans({character: f"\\{letter}" for letter, character in _WRITTEN_ESCAPES.items()})
# An escaped byte waits as a lone surrogate until its text is whole, since a line may end within a character.
_WAITING_BYTE = re.compile("[\udc80-\udcff]")


@dataclass
class Entry:
    source: str = ""
    plural: str | None = None
    translations: list[str] = field(default_factory=list)
    # Notes from us, and the translator's own.
    notes: list[str] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)
    fuzzy: bool = False
    # A sentence that Pressplay no longer prints. Its translation is kept, commented out.
    obsolete: bool = False
    line: int = 0
    context: str | None = None
    # The lines in which msgmerge says what English a fuzzy translation was made for.
    previous: list[str] = field(default_factory=list)

    @property
    def finished(self) -> bool:
        return bool(self.translations) and all(map(str.strip, self.translations)) and not self.fuzzy

    @property
    def usable(self) -> bool:
        return self.finished and not self.obsolete


@dataclass
class Catalog:
    headers: dict[str, str]
    entries: list[Entry]
    comments: list[str] = field(default_factory=list)
    closing_comments: list[str] = field(default_factory=list)


def read_catalog(path: Path) -> Catalog:
    data = _read_bytes(path)
    unwrapped = re.sub(rb'"\s+"', b"", data)
    named = re.search(rb"text/plain;\s*charset=([\w-]+)", unwrapped) or re.search(rb"charset=([\w-]+)", unwrapped)
    charset = named[1].decode() if named else "utf-8"
    return _Parser(path, charset).parse(_decoded(data, charset, path))


def _read_bytes(path: Path) -> bytes:
    try:
        if not path.is_file():
            command = Command("translate", "LANG", "-o", path)
            raise BadInput(
                Message("There is no catalog {path}. To start one, run: {command}", path=path, command=command)
            )
        if path.stat().st_size > MAX_BYTES:
            raise BadInput(Message("{path} is over the limit of 1 MB. Check that it is a catalog.", path=path))
        return path.read_bytes()
    except OSError as error:
        raise BadInput(
            Message("{path} cannot be read ({reason}). Check its permissions.", path=path, reason=error.strerror)
        ) from None


def _decoded(data: bytes, charset: str, path: Path) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in data[:2]:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    else:
        # Editors re-save as UTF-8 and leave the header alone, so the header comes second.
        encodings = ["utf-8-sig", charset]
    for encoding in encodings:
        try:
            return data.decode(encoding)
        except (UnicodeError, LookupError):
            continue
    raise BadInput(Message("its encoding cannot be told for sure. Save it as UTF-8.").at(Place(str(path))))


class _Parser:
    def __init__(self, path: Path, charset: str) -> None:
        self._path, self._charset = path, charset
        self._catalog = Catalog({}, [])
        self._has_header = False
        self._entry = Entry()
        # The quoted strings of the entry being read, by keyword, in order.
        self._strings: dict[str, list[str]] = {}

    def parse(self, text: str) -> Catalog:
        for number, line in enumerate(re.split("\r*\n|\r", text), 1):
            self._read_line(line.strip(" \t\xa0\u3000\ufeff\x1a"), number)
        if self._strings:
            self._close_entry()
        self._catalog.closing_comments = self._entry.comments
        return self._catalog

    def _refusal(self, line: int, problem: Message) -> BadInput:
        return BadInput(problem.at(Place(str(self._path), line)))

    def _read_line(self, line: str, number: int) -> None:
        if obsolete := line.startswith("#~"):
            line = f"#{line[2:]}" if line.startswith("#~|") else line[2:].strip()
        keyword = _KEYWORD.fullmatch(line)
        starts_entry = line.startswith("#") or (keyword and keyword[1] in ("msgctxt", "msgid"))
        if starts_entry and any(key.startswith("msgstr") for key in self._strings):
            self._close_entry()
        if line.startswith("#"):
            self._read_comment(line)
        elif keyword:
            key = f"msgstr[{keyword[2]}]" if keyword[2] else keyword[1]
            if key in self._strings:
                twice = Message("{keyword} is given twice in one entry. Each msgid needs its own msgstr.", keyword=key)
                raise self._refusal(number, twice)
            self._entry.line, self._entry.obsolete = self._entry.line or number, obsolete
            self._strings[key] = self._unquoted(keyword[3], number)
        elif line and self._strings:
            self._strings[next(reversed(self._strings))] += self._unquoted(line, number)
        elif line:
            command = Command("translate", "LANG", "-o", "FILE.po")
            raise self._refusal(
                number, Message("This is not a gettext catalog. To start one, run: {command}", command=command)
            )

    def _read_comment(self, line: str) -> None:
        if line.startswith("#,"):
            self._entry.fuzzy |= "fuzzy" in line
        elif line.startswith("#|"):
            self._entry.previous.append(line[2:].strip())
        elif line[1:2] not in (".", ":", "~"):
            self._entry.comments.append(line[1:].strip())

    def _unquoted(self, line: str, number: int) -> list[str]:
        def meant(escape: re.Match[str]) -> str:
            octal, hexadecimal, short, long, letter = escape.groups()
            if letter in _ESCAPES:
                return _ESCAPES[letter]
            if octal or hexadecimal:
                return bytes([int(octal, 8) if octal else int(hexadecimal, 16)]).decode("ascii", "surrogateescape")
            if not letter and ((code := int(short or long, 16)) < 0xD800 or 0xE000 <= code <= 0x10FFFF):
                return chr(code)
            raise self._refusal(
                number, Message("{escape} means nothing here. For a backslash, write two.", escape=escape[0])
            )

        if not _STRINGS.fullmatch(line):
            raise self._refusal(
                number, Message('Put the text between two straight quotes ("), and write \\" for one inside it.')
            )
        return [_ESCAPE.sub(meant, string) for string in _STRING.findall(line)]

    def _whole(self, text: str) -> str:
        if not _WAITING_BYTE.search(text):
            return text
        for encoding in (self._charset, "utf-8"):
            try:
                return text.encode(encoding, "surrogateescape").decode(encoding)
            except (UnicodeError, LookupError):
                continue
        raise self._refusal(
            self._entry.line,
            Message("The escapes in this entry spell no text in the catalog's encoding. Type the letters themselves."),
        )

    def _close_entry(self) -> None:
        entry, strings = self._entry, self._strings
        forms = [keyword for keyword in strings if keyword.startswith("msgstr")]
        expected = [f"msgstr[{at}]" for at in range(len(forms))] if "msgid_plural" in strings else ["msgstr"]
        if "msgid" not in strings or not forms or sorted(forms) != expected:
            raise self._refusal(
                entry.line,
                Message("This entry needs a msgid, followed by msgstr[0], msgstr[1] and so on.")
                if "msgid_plural" in strings
                else Message("This entry needs a msgid, followed by one msgstr."),
            )
        texts = {keyword: self._whole("".join(parts)) for keyword, parts in strings.items()}
        entry.context, entry.source, entry.plural = texts.get("msgctxt"), texts["msgid"], texts.get("msgid_plural")
        entry.translations = [texts[keyword] for keyword in expected]
        if entry.source or entry.context is not None or self._has_header:
            self._catalog.entries.append(entry)
        else:
            self._has_header, self._catalog.comments = True, entry.comments
            self._catalog.headers = parse_headers(self._whole(_header_text(strings[expected[0]])))
        self._entry, self._strings = Entry(), {}


def _header_text(strings: list[str]) -> str:
    """With the line end that a person forgot. Tools wrap a long header only after a space or a hyphen."""
    text = ""
    for string in strings:
        forgotten = not text.endswith((" ", "-")) and re.match(r"[A-Za-z][\w-]*: ", string)
        text += f"\n{string}" if forgotten else string
    return text


def catalog_bytes(catalog: Catalog) -> bytes:
    headers = (_quoted(f"{name}: {value}\n") for name, value in catalog.headers.items())
    blocks = [[*_comments("#", catalog.comments), 'msgid ""', 'msgstr ""', *headers]]
    blocks += map(_entry_lines, catalog.entries)
    blocks.append(_comments("#", catalog.closing_comments))
    return ("\n\n".join("\n".join(block) for block in blocks if block) + "\n").encode()


def _entry_lines(entry: Entry) -> list[str]:
    lines = [] if entry.context is None else [f"msgctxt {_quoted(entry.context)}"]
    lines.append(f"msgid {_quoted(entry.source)}")
    if entry.plural is None:
        lines.append(f"msgstr {_quoted(entry.translations[0])}")
    else:
        lines.append(f"msgid_plural {_quoted(entry.plural)}")
        lines += [f"msgstr[{at}] {_quoted(form)}" for at, form in enumerate(entry.translations)]
    return [
        *_comments("#", entry.comments),
        *_comments("#.", entry.notes),
        *["#, fuzzy"] * entry.fuzzy,
        *_comments("#~|" if entry.obsolete else "#|", entry.previous),
        *(_comments("#~", lines) if entry.obsolete else lines),
    ]


def _comments(sign: str, lines: Iterable[str]) -> list[str]:
    # gettext joins a line that ends in a backslash to the next, even in a comment.
    return [f"{sign} {line}".rstrip() + " " * line.endswith("\\") for line in lines]


def _quoted(text: str) -> str:
    return f'"{text.translate(_QUOTING)}"'

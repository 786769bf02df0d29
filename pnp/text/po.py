"""Reading and writing gettext catalogs. Babel's reader would silently drop what a missing quote breaks."""

import codecs
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from pnp_engine.errors import BadInput

MAX_BYTES = 2**20
_KEYWORD = re.compile(r"(msgctxt|msgid_plural|msgid|msgstr(?:\s*\[\s*(\d)\s*\])?)\s*(.*)")
_STRING = re.compile(r'"((?:[^"\\]|\\.)*)"')
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", '"': '"', "\\": "\\", "'": "'"}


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

    @property
    def usable(self) -> bool:
        return bool(self.translations) and all(map(str.strip, self.translations)) and not (self.fuzzy or self.obsolete)


@dataclass
class Catalog:
    headers: dict[str, str]
    entries: list[Entry]
    comments: list[str] = field(default_factory=list)


def read_catalog(path: Path) -> Catalog:
    entries = _parse(_read_text(path), path)
    header = next((entry for entry in entries if not entry.source), Entry(translations=[""]))
    fields = (line.partition(":") for line in header.translations[0].split("\n"))
    headers = {name.strip().title(): value.strip() for name, colon, value in fields if colon}
    return Catalog(headers, [entry for entry in entries if entry.source], header.comments)


def _read_text(path: Path) -> str:
    try:
        if not path.is_file():
            raise BadInput(f"There is no catalog {path}. To start one, run: pnp translate LANG -o {path}")
        if path.stat().st_size > MAX_BYTES:
            raise BadInput(f"{path} is over the limit of 1 MB. Check that it is a catalog.")
        data = path.read_bytes()
    except OSError as error:
        raise BadInput(f"{path} cannot be read ({error.strerror}). Check its permissions.") from None
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in data[:2]:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    else:
        # Editors re-save as UTF-8 and leave the header alone, so the header comes second.
        encodings = ["utf-8-sig", *(name.decode() for name in re.findall(rb"charset=([\w-]+)", data)[:1])]
    for encoding in encodings:
        try:
            return data.decode(encoding)
        except (UnicodeError, LookupError):
            continue
    raise BadInput(f"{path}: its encoding cannot be told for sure. Save it as UTF-8.")


def _parse(text: str, path: Path) -> list[Entry]:
    entries: list[Entry] = []
    entry = Entry()
    # The texts of the entry being read, by keyword, in order.
    texts: dict[str, str] = {}

    def refusal(line: int, problem: str) -> BadInput:
        return BadInput(f"{path}, line {line}: {problem}")

    def close() -> None:
        nonlocal entry
        forms = [keyword for keyword in texts if keyword.startswith("msgstr")]
        expected = [f"msgstr[{at}]" for at in range(len(forms))] if "msgid_plural" in texts else ["msgstr"]
        if "msgid" not in texts or not forms or sorted(forms) != expected:
            wanted = "msgstr[0], msgstr[1] and so on" if "msgid_plural" in texts else "one msgstr"
            raise refusal(entry.line, f"This entry needs a msgid, followed by {wanted}.")
        entry.source, entry.plural = texts["msgid"], texts.get("msgid_plural")
        entry.translations = [texts[keyword] for keyword in expected]
        entries.append(entry)
        entry = Entry()
        texts.clear()

    for number, whole in enumerate(re.split("\r*\n|\r", text), 1):
        line = whole.strip(" \t\xa0\u3000\ufeff\x1a")
        if obsolete := line.startswith("#~") and not line.startswith("#~|"):
            line = line[2:].strip()
        keyword = _KEYWORD.fullmatch(line)
        starts_entry = line.startswith("#") or (keyword and keyword[1] in ("msgctxt", "msgid"))
        if starts_entry and any(key.startswith("msgstr") for key in texts):
            close()
        if line.startswith("#,"):
            entry.fuzzy |= "fuzzy" in line
        elif line.startswith("#") and line[1:2] not in (".", ":", "|", "~"):
            entry.comments.append(line[1:].strip())
        if not line or line.startswith("#"):
            continue
        if keyword:
            key, line = f"msgstr[{keyword[2]}]" if keyword[2] else keyword[1], keyword[3]
            if key in texts:
                raise refusal(number, f"{key} is given twice in one entry. Each msgid needs its own msgstr.")
            texts[key], entry.line, entry.obsolete = "", entry.line or number, obsolete
        elif not texts:
            raise refusal(number, "This is not a gettext catalog. To start one, run: pnp translate LANG -o FILE.po")
        if not (string := _STRING.fullmatch(line)):
            raise refusal(number, 'Put the text between two straight quotes ("), and write \\" for one inside it.')
        if unknown := set(re.findall(r"\\(.)", string[1])) - set(_ESCAPES):
            raise refusal(number, f"\\{min(unknown)} means nothing here. For a backslash, write two.")
        texts[next(reversed(texts))] += re.sub(r"\\(.)", lambda found: _ESCAPES[found[1]], string[1])
    if texts:
        close()
    return entries


def catalog_text(catalog: Catalog) -> str:
    headers = (_quoted(f"{name}: {value}\n") for name, value in catalog.headers.items())
    blocks = [[*_comments("#", catalog.comments), 'msgid ""', 'msgstr ""', *headers]]
    for entry in catalog.entries:
        lines = [f"msgid {_quoted(entry.source)}"]
        if entry.plural is None:
            lines.append(f"msgstr {_quoted(entry.translations[0])}")
        else:
            lines.append(f"msgid_plural {_quoted(entry.plural)}")
            lines += [f"msgstr[{at}] {_quoted(form)}" for at, form in enumerate(entry.translations)]
        remarks = [*_comments("#", entry.comments), *_comments("#.", entry.notes), *["#, fuzzy"] * entry.fuzzy]
        blocks.append([*remarks, *(_comments("#~", lines) if entry.obsolete else lines)])
    return "\n\n".join("\n".join(block) for block in blocks) + "\n"


def _comments(sign: str, lines: Iterable[str]) -> list[str]:
    return [f"{sign} {line}".rstrip() for line in lines]


def _quoted(text: str) -> str:
    signs = {character: f"\\{letter}" for letter, character in _ESCAPES.items() if character != "'"}
    return f'"{"".join(signs.get(character, character) for character in text)}"'

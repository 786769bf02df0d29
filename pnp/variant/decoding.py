"""From a file on any system to its text."""

import codecs
import re
import stat
from pathlib import Path

from pnp._paths import shown_path
from pnp.text.figures import system_reason
from pnp.variant.places import blamed
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message, Place

MAX_BYTES = 2**20
# UTF-32's little-endian mark starts like UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_DOCUMENTS = (b"{\\rtf", b"PK\x03\x04", b"%PDF", b"\xd0\xcf\x11\xe0")
_LINE_END = re.compile("\r\r\n|\r\n?")
_END_OF_FILE = "\x1a"


def read_text(path: Path) -> str:
    source = shown_path(path)
    with blamed(Place(source)):
        data = _read_bytes(path)
    return decode(data, source)


def _read_bytes(path: Path) -> bytes:
    try:
        mode = path.stat().st_mode
        if stat.S_ISDIR(mode):
            example = shown_path(path / "variant.toml")
            raise BadInput(Message("This is a folder. Name a variant file, such as {path}.", path=example))
        # Opening a pipe or a device could wait for ever.
        if not stat.S_ISREG(mode):
            raise BadInput(Message("This is a pipe or a device. Save the variant in an ordinary file."))
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadInput(
            Message("It cannot be read ({reason}). Check its name and permissions.", reason=system_reason(error))
        ) from None


def decode(data: bytes, source: str) -> str:
    """The text, with line feeds for line ends."""
    with blamed(Place(source)):
        if len(data) > MAX_BYTES:
            raise BadInput(
                Message("The file is over the limit of 1 MB. Shorten it, or check that it is a variant file.")
            )
        if data.startswith(_DOCUMENTS):
            raise BadInput(Message("This is a formatted document or an archive. Save it as plain text, in UTF-8."))
    encoding = _encoding(data)
    try:
        text = _LINE_END.sub("\n", data.decode(encoding))
    except UnicodeDecodeError as error:
        line = _LINE_END.sub("\n", data[: error.start].decode(encoding)).count("\n") + 1
        unsure = Message(
            "The file's encoding cannot be told for sure: it is neither UTF-8 nor UTF-16. Save it as UTF-8."
        )
        raise BadInput(unsure.at(Place(source, line))) from None
    text = text.lstrip("\ufeff").removesuffix(_END_OF_FILE).replace("\x85", "\n")
    return text if "\n" in text else re.sub("[\u2028\u2029]", "\n", text)


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if b"\0" in data:
        # Without a mark, the key that every variant has tells the encoding for sure.
        for _, encoding in _MARKS:
            if re.search("extends|game", data.decode(encoding, "replace"), re.IGNORECASE) and _starts_well(
                data, encoding
            ):
                return encoding
    return "utf-8"


def _starts_well(data: bytes, encoding: str) -> bool:
    """Read one byte out of step, the other byte order also shows the key, but it garbles the first character."""
    return data[:4].decode(encoding, "replace")[:1].isascii()

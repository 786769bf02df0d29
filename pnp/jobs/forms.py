"""The exact form in which Pressplay writes each kind of file. Another program that saves one leaves its own."""

import json
import re
import struct
from collections.abc import Callable
from pathlib import PurePath

from pnp.variant.seal import is_untouched

PDF_MARK = b"/Creator (Pressplay "
_PDF_END = re.compile(
    rb"xref\n0 \d+\n0{10} 65535 f \n((?:\d{10} 00000 n \n)+)trailer\n<<\n"
    # Version 0.1.0 kept reportlab's own /ID, and its comment.
    rb"/ID (?:\[<\w+><\w+>\]|\n\[<\w+><\w+>\]\n% ReportLab[^\n]*)\n\n"
    rb"/Info \d+ 0 R\n/Root \d+ 0 R\n/Size \d+\n>>\nstartxref\n(\d{1,10})\n%%EOF\n"
)
_PNG_START = b"\x89PNG\r\n\x1a\n"
_PNG_RGB = bytes([8, 2, 0, 0, 0])


def has_our_form(name: str, data: bytes) -> bool:
    test = _FORMS.get(PurePath(name).suffix)
    return bool(test and test(data))


def _is_pdf(data: bytes) -> bool:
    """A viewer saves notes by appending to the file, or by writing it anew."""
    start = data.rfind(b"\nxref\n") + 1
    end = _PDF_END.fullmatch(data, start)
    if not end or int(end[2]) != start or PDF_MARK not in data:
        return False
    offsets = (int(line[:10]) for line in end[1].splitlines())
    return all(data.startswith(b"%d 0 obj\n" % number, at) for number, at in enumerate(offsets, 1))


def _is_png(data: bytes) -> bool:
    kinds, at = b"", len(_PNG_START)
    while at + 8 <= len(data) and len(kinds) < 2**16:
        length, kind = struct.unpack_from(">I4s", data, at)
        kinds, at = kinds + kind, at + length + 12
    whole = data.startswith(_PNG_START) and at == len(data) and data[24:29] == _PNG_RGB
    return whole and bool(re.fullmatch(rb"IHDRpHYs(IDAT)+IEND", kinds))


def _is_page(data: bytes) -> bool:
    marked = b'\n<meta name="generator" content="Pressplay">\n' in data
    return marked and data.startswith(b"<!doctype html>\n") and data.endswith(b"</footer>\n</body>\n</html>\n")


def _is_saved_object(data: bytes) -> bool:
    try:
        saved = json.loads(data)
        ours = list(saved) == ["SaveName", "ObjectStates"] and data == f"{json.dumps(saved, indent=2)}\n".encode()
    except (ValueError, TypeError, RecursionError):
        return False
    # People replace the addresses with those of uploaded copies.
    return ours and not re.search(rb'URL": "(?!file:///)', data)


_FORMS: dict[str, Callable[[bytes], object]] = {
    ".pdf": _is_pdf,
    ".png": _is_png,
    ".html": _is_page,
    ".json": _is_saved_object,
    ".csv": re.compile(rb"file,quantity\n(card-[\w%.~-]+\.png,[1-9]\d*\n)+").fullmatch,
    ".txt": re.compile(rb"[^\r\n]+ \xc2\xb7 [^\r\n]+\n").fullmatch,
    ".toml": lambda data: is_untouched(data.decode(errors="replace")),
}

"""A catalog's headers, and what tools and people leave in them."""

import re

FORMAT, MODEL_MADE, DIRECTION, UNBROKEN = "X-Pressplay-Format", "X-Model-Made", "X-Direction", "X-Unbroken-Words"
_KNOWN = (
    "Project-Id-Version",
    "Report-Msgid-Bugs-To",
    "POT-Creation-Date",
    "PO-Revision-Date",
    "Last-Translator",
    "Language-Team",
    "Language",
    "MIME-Version",
    "Content-Type",
    "Content-Transfer-Encoding",
    "Plural-Forms",
    "Generated-By",
    FORMAT,
    MODEL_MADE,
    DIRECTION,
    UNBROKEN,
)
_SPELLINGS = {name.lower(): name for name in _KNOWN}
_NEXT_HEADER = re.compile(rf"(?:(?i:{'|'.join(_KNOWN)})|X-[A-Z][\w-]{{0,60}}):")
# How a value starts in gettext's empty template. Such a header says nothing.
_UNFILLED = {
    "Project-Id-Version": "PACKAGE VERSION",
    "PO-Revision-Date": "YEAR-MO-DA",
    "Last-Translator": "FULL NAME",
    "Language-Team": "LANGUAGE",
    "Plural-Forms": "nplurals=INTEGER",
}
_LONGEST_CREDIT = 1000
_NOBODY = re.compile(
    r"automatically generated|auto-?generated|(full|your|first|translator) ?name|first author|name|translator"
    r"|unknown|none|nobody|anonymous|n/a|todo|e-?mail|[\W\d]*",
    re.IGNORECASE,
)
_WORD = r"[^\s<>()\[\],;]+"
_ADDRESS = re.compile(
    rf"<[^<>]*(?:@|\sat\s|\.\w)[^<>]*>|<(?:e-?mail)?>|(?:https?://|www\.){_WORD}"
    rf"|(?:e-?mail:\s*)?{_WORD}(?:[@＠]|\s@\s|\s?[(\[]at[)\]]\s?){_WORD}|{_WORD} at {_WORD}(?: dot {_WORD})+",
    re.IGNORECASE,
)


def parse_headers(text: str) -> dict[str, str]:
    """By their usual spelling. Headers that run into each other are taken apart."""
    headers = {}
    for line in text.split("\n"):
        # msgcat marks with #-#-#-#-# where the headers of two files meet.
        while ":" in line and not line.startswith("#-#"):
            name, _, rest = line.partition(":")
            end = following.start() if (following := _NEXT_HEADER.search(rest)) else len(rest)
            name, value, line = _SPELLINGS.get(name.strip().lower(), name.strip()), rest[:end].strip(), rest[end:]
            headers[name] = "" if name in _UNFILLED and value.startswith(_UNFILLED[name]) else value
    return headers


def credited_name(last_translator: str) -> str:
    """Without any address. Empty if a tool's stand-in for a name is all that is left."""
    name, addresses = _ADDRESS.subn("", last_translator[:_LONGEST_CREDIT])
    if addresses:
        # What stood around an address goes with it, and so do the years that some tools add.
        name = re.sub(r"[(\[<]\s*[)\]>]|(?:,\s*\d{4}(?:-\d{4})?)+\.?\s*$", "", name)
        name = re.sub(r" (?=[,;])", "", " ".join(name.split())).strip(" ,;:-–/|<>")
    return "" if _NOBODY.fullmatch(name.strip("\"'<>[]")) else name

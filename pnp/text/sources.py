"""Every sentence that Pressplay prints, collected from its own source and templates."""

import io
from functools import cache
from pathlib import Path
from typing import Any

from babel.messages.extract import extract

from pnp._resources import TEMPLATES
from pnp.text.language import PLACEHOLDER
from pnp.text.placeholders import NOTES
from pnp.text.po import Entry

_PACKAGE = Path(__file__).parent.parent
_TAG = "Translators:"
_KEYWORDS: Any = {"_": None, "gettext": None, "ngettext": (1, 2)}
_JINJA = {"extensions": "jinja2.ext.do", "silent": "false"}


@cache
def source_entries() -> tuple[Entry, ...]:
    """Untranslated, in reading order: the rulebooks first."""
    files = [(path, "jinja2.ext:babel_extract") for path in sorted(TEMPLATES.glob("*.md.j2"), reverse=True)]
    files += [(path, "python") for path in sorted(_PACKAGE.rglob("*.py"))]
    entries: dict[str, Entry] = {}
    for path, method in files:
        data = path.read_bytes()
        if method == "python" and b"gettext" not in data:
            continue
        place = path.relative_to(_PACKAGE).as_posix() if method == "python" else path.name
        for _, message, comments, _ in extract(method, io.BytesIO(data), _KEYWORDS, [_TAG], _JINJA, True):
            source, plural = (message, None) if isinstance(message, str) else message[:2]
            entry = entries.setdefault(source, Entry(source, plural, notes=[f"From {place}"]))
            entry.notes += [comment.strip() for comment in comments if comment.strip() not in entry.notes]
    for entry in entries.values():
        names = dict.fromkeys(PLACEHOLDER.findall(entry.source + (entry.plural or "")))
        entry.notes += [f"{{{name}}}: {NOTES[name]}" for name in names]
        if "**" in entry.source:
            entry.notes.append("Words between ** and ** are set in bold type.")
    return tuple(entries.values())

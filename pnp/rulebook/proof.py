"""A translator's proof: every sentence set in type, below its English."""

from collections.abc import Sequence

from pnp.paper.colour import inked
from pnp.paper.column import body_area
from pnp.paper.drawing import INK, MUTED
from pnp.paper.lettering import paragraph
from pnp.paper.pdf import Document
from pnp.paper.press import Press
from pnp.rulebook.pages import fill_columns, numbered_pages
from pnp.rulebook.typesetting import BODY, Slab, stack
from pnp.text.language import PLACEHOLDER, Language
from pnp.text.po import Entry
from pnp.text.shaping import Span

_MISSING = "#c22b2b"


def proof_document(press: Press, entries: Sequence[Entry]) -> Document:
    area, language, english = body_area(press), press.language, Language()
    muted, plain, missing = (inked(colour, press.settings.ink) for colour in (MUTED, INK, _MISSING))
    slabs = []
    for entry in entries:
        slabs.append(Slab(paragraph(english, entry.plural or entry.source, area.width, 2.7, colour=muted), 3, True))
        for form in language.messages.get(entry.source, ()) if language.catalog else (entry.source,):
            whole = PLACEHOLDER.sub(lambda found: language.left_to_right(found[0]), form)
            spans = [Span(part, bool(at % 2)) for at, part in enumerate(whole.split("**"))]
            slabs.append(Slab(paragraph(language, spans, area.width, BODY * 1.1, colour=plain), 0.3))
        if language.catalog and entry.source not in language.messages:
            slabs.append(Slab(paragraph(english, "(not translated)", area.width, BODY, colour=missing), 0.3))
    pages = []
    while slabs:
        (column,), slabs = fill_columns(slabs, 1, area.height)
        pages.append(stack(column, area.width))
    return Document(tuple(numbered_pages(pages, press)), press.title, language.code)

"""A rulebook's pages: the cover, columns of text, the one-page parts, and their order in a booklet."""

from collections.abc import Sequence
from dataclasses import replace

from pnp.paper.area import Area
from pnp.paper.bookmarks import bookmarks
from pnp.paper.column import body_area, fitted, footed_page, from_start, scale_of, warn_if_tiny
from pnp.paper.drawing import WHITE, Drawing, Figure, Shape, place, rectangle
from pnp.paper.lettering import label
from pnp.paper.pdf import Document
from pnp.paper.press import Press
from pnp.paper.sizes import Size
from pnp.rulebook.blocks import Block, Book, Heading, Illustration, Paragraph, read_book
from pnp.rulebook.material import Manuscript
from pnp.rulebook.typesetting import Slab, Typesetter, stack

_GUTTER = 8.0
_NARROWEST_COLUMN = 76.0
_MOST_PAGES = 6
# Two sheets, folded.
_MOST_BOOKLET_PAGES = 8
# Type is set at the first of these sizes that fits the pages.
_SCALES = (1.0, 0.92, 0.85, 0.78, 0.72, 0.66)
# A last page emptier than this is worth slightly smaller type.
_NEARLY_EMPTY = 0.3
_SUMMARY_ENLARGEMENT = 1.4
_LEAST_SHRUNK, _LONGEST_TITLE = 0.6, 100


def rulebook_document(manuscript: Manuscript) -> Document:
    press, paper = manuscript.press, manuscript.press.settings.paper
    book = Document((), press.title, press.language.code, rtl=press.language.rtl)
    if not press.settings.booklet:
        pages = _pages(manuscript, _MOST_PAGES)
        return replace(book, pages=tuple(pages), bookmarks=tuple(bookmarks(pages)))
    half = Size(paper.name, max(paper.width, paper.height) / 2, min(paper.width, paper.height))
    small = replace(manuscript, press=replace(press, settings=replace(press.settings, paper=half)))
    pages = _pages(small, _MOST_BOOKLET_PAGES)
    sides = _folded(pages, press)
    on_sides = {id(mark.heading): mark for mark in bookmarks(sides)}
    in_order = tuple(on_sides[id(mark.heading)] for mark in bookmarks(pages))
    return replace(book, pages=sides, flip="short", bookmarks=in_order)


def _pages(manuscript: Manuscript, most: int) -> list[Drawing]:
    book, setter, press = read_book(manuscript), Typesetter.of(manuscript), manuscript.press
    area = body_area(press)
    cover = _cover(book, manuscript, setter, area)
    tries = []
    for scale in _SCALES:
        bodies, last_fill = _body_pages(book.body, setter, area, cover, scale)
        tries.append(bodies)
        sparse = len(tries) < 3 and len(bodies) > 1 and last_fill < _NEARLY_EMPTY
        if len(bodies) + len(book.single_pages) <= most and not sparse:
            break
        # A very long text gets more pages, rather than a refusal.
        if setter.allowance and setter.allowance.runs_low:
            break
    contents = [*min(tries, key=len), *(_single_page(part, setter, area) for part in book.single_pages)]
    return numbered_pages(contents, press, *manuscript.foot)


def numbered_pages(contents: Sequence[Drawing], press: Press, *foot: str) -> list[Drawing]:
    area = body_area(press)
    return [footed_page(press, [place(one, area.left, area.top)], *foot, str(at)) for at, one in enumerate(contents, 1)]


def _cover(book: Book, manuscript: Manuscript, setter: Typesetter, area: Area) -> Drawing:
    """The band across the top of the first page."""
    if not book.cover:
        return Drawing(area.width, 0, ())
    press, emblem = manuscript.press, manuscript.material.emblem
    accent = setter.inked(setter.accent)
    filled = press.settings.ink == "colour"
    height = min(0.3 * area.width, 0.25 * area.height)
    padding = 0.1 * height
    scale = (height - padding) / emblem.height
    room = area.width - emblem.width * scale - 4 * padding

    def words(width: float) -> Drawing:
        slabs = []
        for block in book.cover:
            if isinstance(block, Heading | Paragraph):
                title = isinstance(block, Heading)
                size = (17 if len(press.title) < 14 else 12) if title else 4.4
                colour = WHITE if filled else accent
                size = _unbroken(block, press, width, size) if title else size
                slabs.append(Slab(setter.text(block.spans, width, size, colour, display=title), 1))
        return stack(slabs, width)

    text = fitted(words, room, height - padding)
    band = Figure(rectangle(0.3, 0.3, area.width - 0.6, height - 0.6, 4), accent if filled else None, accent, 0.6)
    emblem_x = from_start(press, area.width - emblem.width * scale - padding, emblem.width * scale, area.width)
    text_x = from_start(press, 1.6 * padding, room, area.width)
    shapes = (band, place(emblem, emblem_x, padding / 2, scale), place(text, text_x, (height - text.height) / 2))
    return Drawing(area.width, height + 5, shapes)


def _unbroken(title: Heading | Paragraph, press: Press, width: float, size: float) -> float:
    """The size at which a title is not split within a word, if that is not much smaller."""
    text = "".join(span.text for span in title.spans)
    if len(text) > _LONGEST_TITLE:
        return size
    # In scripts without spaces a line may end anywhere, so there the whole title counts as one word.
    words = text.split() if press.language.sentence_gap else [text]
    ems = max((label(press.language, word, 0, 0, 1, display=True).line.width for word in words), default=0)
    fitting = 0.98 * width / ems if ems else size
    return min(size, fitting) if fitting >= _LEAST_SHRUNK * size else size


def _body_pages(
    blocks: Sequence[Block], setter: Typesetter, area: Area, cover: Drawing, scale: float
) -> tuple[list[Drawing], float]:
    """The pages, and how full the last one is."""
    across = max(1, min(3, int((area.width + _GUTTER) // (_NARROWEST_COLUMN + _GUTTER))))
    column_width = (area.width - _GUTTER * (across - 1)) / across
    scale *= min(1, column_width / _NARROWEST_COLUMN, area.height / 150)
    width = column_width / scale
    waiting = setter.slabs(blocks, width)
    pages: list[Drawing] = []
    while waiting or not pages:
        top = 0 if pages else cover.height
        height = (area.height - top) / scale
        columns, rest = fill_columns(waiting, across, height)
        if not rest:
            columns = _balanced(waiting, across, height)
        shapes: list[Shape] = [] if pages else [cover]
        drawings = [stack(column, width) for column in columns]
        for at, drawing in enumerate(drawings):
            x = from_start(setter.press, at * (column_width + _GUTTER), column_width, area.width)
            shapes.append(place(drawing, x, top, scale * min(1, height / max(drawing.height, 1))))
        pages.append(Drawing(area.width, area.height, tuple(shapes)))
        waiting = rest
    return pages, max(drawing.height for drawing in drawings) / height


def fill_columns(slabs: list[Slab], columns: int, height: float) -> tuple[list[list[Slab]], list[Slab]]:
    """This many columns of at most this height, and the slabs that are left."""
    filled = []
    for _ in range(columns):
        used, fitting, whole = -slabs[0].gap if slabs else 0.0, 0, 0
        for slab in slabs:
            used += slab.gap + slab.drawing.height
            if used > height:
                break
            fitting += 1
            whole = whole if slab.keeps_with_next and fitting < len(slabs) else fitting
        taken = whole or fitting or 1
        filled.append(slabs[:taken])
        slabs = slabs[taken:]
    return filled, slabs


def _balanced(slabs: list[Slab], columns: int, height: float) -> list[list[Slab]]:
    even = max(stack(slabs, 0).height / columns, max((slab.drawing.height for slab in slabs), default=0) + 20)
    while even < height and fill_columns(slabs, columns, even)[1]:
        even += 2
    return fill_columns(slabs, columns, min(even, height))[0]


def _single_page(blocks: Sequence[Block], setter: Typesetter, area: Area) -> Drawing:
    """In type as large as the page allows."""
    widest = max((block.drawing.width for block in blocks if isinstance(block, Illustration)), default=1)
    enlargement = min(_SUMMARY_ENLARGEMENT, area.width / widest)
    text = fitted(
        lambda width: stack(setter.slabs(blocks, width), width), area.width / enlargement, area.height / enlargement
    )
    warn_if_tiny(scale_of(text) * enlargement)
    return Drawing(area.width, area.height, (place(text, scale=enlargement),))


def _folded(pages: list[Drawing], press: Press) -> tuple[Drawing, ...]:
    """Two pages to a side, in the order that reads right once the sheets are nested and folded."""
    width, height = pages[0].width, pages[0].height
    # Blank pages go before the last, so that the summary is the back cover.
    padded = [*pages[:-1], *[Drawing(width, height, ())] * (-len(pages) % 4), pages[-1]]
    sides = []
    for at in range(len(padded) // 2):
        outer, inner = padded[-1 - at], padded[at]
        left, right = (outer, inner) if (at % 2 == 0) != press.language.rtl else (inner, outer)
        sides.append(Drawing(2 * width, height, (place(left), place(right, width))))
    return tuple(sides)

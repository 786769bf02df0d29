"""The headings of a document, as the outline that a PDF reader shows beside it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary

from pnp.paper.drawing import IDENTITY, Drawing, Group, Matrix, Shape
from pnp.paper.lettering import POINT


@dataclass(frozen=True, kw_only=True)
class Titled(Drawing):
    """A heading that gets a bookmark, below the last one of a lower level."""

    title: str
    level: int


class Bookmark(NamedTuple):
    heading: Titled
    page: int
    # Its top left corner, in mm from the page's.
    x: float
    y: float


def bookmarks(pages: Sequence[Drawing]) -> list[Bookmark]:
    return [Bookmark(one, at, x, y) for at, page in enumerate(pages) for one, x, y in _titled(page.shapes, IDENTITY)]


def _titled(shapes: Iterable[Shape], matrix: Matrix) -> Iterator[tuple[Titled, float, float]]:
    a, b, c, d, x, y = matrix
    for shape in shapes:
        match shape:
            case Titled():
                yield shape, x, y
            case Drawing(name=None):
                yield from _titled(shape.shapes, matrix)
            case Group(inner, (e, f, g, h, dx, dy)):
                turned = (a * e + c * f, b * e + d * f, a * g + c * h, b * g + d * h)
                yield from _titled(inner, (*turned, a * dx + c * dy + x, b * dx + d * dy + y))


@dataclass
class _Entry:
    level: int
    fields: Any
    children: list["_Entry"] = field(default_factory=list)


def outline_object(file: Any, marks: Iterable[Bookmark], pages: Sequence[Any]) -> Any:
    """`pages` are the file's page objects."""
    path = [_Entry(0, PDFDictionary({"Type": "/Outlines"}))]
    for heading, at, x, y in marks:
        top = pages[at].MediaBox.sequence[3] - y / POINT
        target = PDFArray([file.Reference(pages[at]), "/XYZ", round(x / POINT), round(top), "null"])
        title = f"<FEFF{heading.title.encode('utf-16-be').hex()}>"
        path = [entry for entry in path if entry.level < heading.level]
        path[-1].children.append(entry := _Entry(heading.level, PDFDictionary({"Title": title, "Dest": target})))
        path.append(entry)
    _link(file, path[0])
    return path[0].fields


def _link(file: Any, parent: _Entry) -> int:
    """Joins up all that lies below an entry, and counts it."""
    children = [file.Reference(child.fields) for child in parent.children]
    if not children:
        return 0
    for at, child in enumerate(parent.children):
        child.fields["Parent"] = file.Reference(parent.fields)
        if at:
            child.fields["Prev"], parent.children[at - 1].fields["Next"] = children[at - 1], children[at]
    count = sum(1 + _link(file, child) for child in parent.children)
    parent.fields["First"], parent.fields["Last"], parent.fields["Count"] = children[0], children[-1], count
    return count

"""What is on the pages of a PDF, read back with pypdf. Lengths are in mm from the page's top left corner."""

import io
import math
from dataclasses import dataclass, field
from typing import NamedTuple

from pypdf import PdfReader
from pypdf.generic import ContentStream

from pnp.paper.area import Area
from pnp.paper.pdf import Document, pdf_bytes

MM = 25.4 / 72


def transform(matrix, x, y):
    a, b, c, d, e, f = matrix
    return a * x + c * y + e, b * x + d * y + f


def bounds(points):
    xs, ys = zip(*points, strict=True)
    return Area(min(xs), min(ys), max(xs), max(ys))


def inside(inner, outer, tolerance=0.01):
    return inner.within(outer.grown(tolerance)) == inner


def overlap(one, other, tolerance=0.01):
    common = one.within(other)
    return common.width > tolerance and common.height > tolerance


class Placement(NamedTuple):
    """A form XObject on a page."""

    name: str
    # Top left, top right, bottom right and bottom left of the drawing itself, without its bleed.
    corners: tuple
    # What its own box and the clips let it paint.
    painted: Area

    @property
    def area(self):
        return bounds(self.corners)

    @property
    def size(self):
        return math.dist(*self.corners[:2]), math.dist(*self.corners[1:3])


class Stroke(NamedTuple):
    """One straight piece of a stroked path."""

    start: tuple
    end: tuple
    width: float
    colour: tuple
    dashed: bool

    @property
    def area(self):
        return bounds([self.start, self.end])


@dataclass
class Page:
    area: Area
    source: object
    placements: list = field(default_factory=list)
    strokes: list = field(default_factory=list)
    # The corners of each filled outline.
    fills: list = field(default_factory=list)
    # Where each line of text starts.
    text_starts: list = field(default_factory=list)
    colours: set = field(default_factory=set)

    @property
    def text(self):
        return " ".join(self.source.extract_text().split())

    def placed(self, prefix):
        return [placement for placement in self.placements if placement.name.startswith(prefix)]


def reader(document):
    """Takes a Document, a PDF's bytes or its path."""
    data = pdf_bytes(document) if isinstance(document, Document) else document
    return PdfReader(io.BytesIO(data) if isinstance(data, bytes) else data)


def read_pages(document):
    """What the pages themselves draw. Forms are listed, not entered."""
    file = reader(document)
    return [_read_page(page, file) for page in file.pages]


def text_of(document):
    return " ".join(page.text for page in read_pages(document))


def _then(first, second):
    a, b, c, d, e, f = first
    linear = (*second[:4], 0, 0)
    return (*transform(linear, a, b), *transform(linear, c, d), *transform(second, e, f))


def _read_page(source, file):
    width, height = float(source.mediabox.width) * MM, float(source.mediabox.height) * MM
    page = Page(Area(0, 0, width, height), source)
    state = {"matrix": (MM, 0, 0, -MM, 0, height), "clip": page.area, "w": [1], "RG": [0, 0, 0], "dashed": False}
    saved, path = [], []
    for operands, operator in ContentStream(source.get_contents(), file).operations:
        match name := operator.decode():
            case "q":
                saved.append(dict(state))
            case "Q":
                state = saved.pop()
            case "cm":
                state["matrix"] = _then([float(number) for number in operands], state["matrix"])
            case "w" | "RG" | "rg":
                state[name] = tuple(float(number) for number in operands)
                page.colours |= set() if name == "w" else {state[name]}
            case "d":
                state["dashed"] = bool(operands[0])
            case "m" | "l" | "c":
                path.append((name, transform(state["matrix"], *map(float, operands[-2:]))))
            case "h":
                path.append(("l", next(point for kind, point in reversed(path) if kind == "m")))
            case "W":
                state["clip"] = state["clip"].within(bounds(point for _, point in path))
            case "S" | "B" | "f" | "n":
                page.strokes += _strokes(path, state) if name in "SB" else []
                page.fills += [[point for _, point in path]] if name in "Bf" else []
                path = []
            case "Tm":
                page.text_starts.append(transform(state["matrix"], *map(float, operands[-2:])))
            case "Do":
                form = source["/Resources"]["/XObject"][operands[0]]
                page.placements += [_placement(operands[0][1:], form, state)] if "/BBox" in form else []
    return page


def _strokes(path, state):
    width = state["w"][0] * math.hypot(*state["matrix"][:2])
    return [
        Stroke(path[at - 1][1], end, width, tuple(state["RG"]), state["dashed"])
        for at, (kind, end) in enumerate(path)
        if kind == "l"
    ]


def _placement(name, form, state):
    left, top, right, bottom = map(float, form["/BBox"])
    # A drawing starts at (0, 0), and its bleed is the same all round.
    width, height = right + left, bottom + top
    corners = tuple(transform(state["matrix"], *point) for point in ((0, 0), (width, 0), (width, height), (0, height)))
    box = bounds(transform(state["matrix"], x, y) for x in (left, right) for y in (top, bottom))
    return Placement(name, corners, box.within(state["clip"]))


def through_the_sheet(point, paper, flip):
    """Where a point on one side of a two-sided sheet lies on the other."""
    x, y = point
    edges = {"long": max, "short": min}
    turns_on_its_side = edges[flip](paper.width, paper.height) == paper.height
    return (paper.width - x, y) if turns_on_its_side else (x, paper.height - y)


def embedded_fonts(document):
    """Whether each font, on a page or in a form, is embedded, by its name."""
    found = {}
    holders = list(reader(document).pages)
    while holders:
        resources = holders.pop().get("/Resources", {})
        holders += [form.get_object() for form in resources.get("/XObject", {}).values()]
        for font in (font.get_object() for font in resources.get("/Font", {}).values()):
            descriptor = font.get("/DescendantFonts", [font])[0].get_object().get("/FontDescriptor")
            keys = descriptor.get_object() if descriptor else ()
            found[font["/BaseFont"]] = any(key.startswith("/FontFile") for key in keys)
    return found

"""Drawings into a PDF, the same bytes every time."""

import hashlib
import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from types import SimpleNamespace
from typing import Any, Literal

from reportlab.pdfbase import pdfdoc
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFStream

from pnp._version import __version__
from pnp.paper.area import Area
from pnp.paper.bookmarks import Bookmark, outline_object
from pnp.paper.drawing import IDENTITY, Drawing, Figure, Group, Outline, Picture, Shape, Text
from pnp.paper.lettering import POINT, glyph_outline
from pnp.paper.pdf_fonts import EmbeddedFont, stream
from pnp.paper.pdf_text import copyable
from pnp.text.fonts import Font

_SEGMENTS = {"M": "%.3f;" * 2 + "m", "L": "%.3f;" * 2 + "l", "C": "%.3f;" * 6 + "c", "Z": " h"}
_DUPLEX = {None: "/Simplex", "long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge"}


@dataclass(frozen=True)
class Document:
    pages: tuple[Drawing, ...]
    title: str
    language: str = "en"
    # The edge on which a two-sided document turns over.
    flip: Literal["long", "short"] | None = None
    # Cut-outs must not be printed on both sides; a rulebook may be.
    single_sided: bool = False
    # For a press: where each page is cut, and how far its art reaches.
    trim_box: Area | None = None
    bleed_box: Area | None = None
    bookmarks: tuple[Bookmark, ...] = ()
    # Whether a reader lays facing pages out from right to left.
    rtl: bool = False

    @property
    def sheets(self) -> int:
        return -(-len(self.pages) // 2) if self.flip else len(self.pages)


def pdf_bytes(document: Document) -> bytes:
    """Written with reportlab's document objects: its canvas brings in a default font that is not embedded."""
    file = pdfdoc.PDFDocument(invariant=1, pdfVersion=(1, 7), lang=document.language)
    file.setTitle(document.title)
    file.setCreator(f"Pressplay {__version__}")
    file.setAuthor("")
    file.setSubject("")
    preferences = {"PrintScaling": "/None"}
    if document.flip or document.single_sided:
        preferences["Duplex"] = _DUPLEX[document.flip]
    if document.rtl:
        preferences["Direction"] = "/R2L"
    file.Catalog.ViewerPreferences = PDFDictionary(preferences)
    painter = _Painter(file)
    pages = [painter.page(drawing) for drawing in document.pages]
    for page, drawing in zip(pages, document.pages, strict=True):
        page.TrimBox, page.BleedBox = (_box(area, drawing) for area in (document.trim_box, document.bleed_box))
        file.addPage(page)
    painter.embed_fonts()
    if document.bookmarks:
        file.Catalog.Outlines = outline_object(file, document.bookmarks, pages)
        # reportlab's own outline needs a canvas, and takes ours away if it is empty.
        file.Outlines = SimpleNamespace(prepare=lambda *_: None, ready=1)
    return _identified(bytes(file.GetPDFData(None)), bytes(file.ID()))


def _identified(data: bytes, usual_id: bytes) -> bytes:
    """Readers remember files by their /ID, and reportlab's is the same for all. It stands in the trailer."""
    own = hashlib.sha256(data).hexdigest()[:32]
    body, _, rest = data.rpartition(usual_id)
    return body + f"[<{own}><{own}>]\n".encode() + rest


def _box(area: Area | None, page: Drawing) -> Any:
    if area is None:
        return None
    edges = (area.left, page.height - area.bottom, area.right, page.height - area.top)
    return PDFArray([edge * (1 / POINT) for edge in edges])


def _numbers(*numbers: float, places: int = 3) -> str:
    return " ".join(f"{number:.{places}f}".rstrip("0").rstrip(".") or "0" for number in numbers)


@cache
def _rgb(colour: str) -> str:
    return _numbers(*(part / 255 for part in bytes.fromhex(colour[1:])))


def _path(outline: Outline) -> str:
    """Formatted in one go, since a deck has some 60,000 numbers. Each ends in ; until its zeros are gone."""
    pattern = " ".join([_SEGMENTS[command] for command, _ in outline])
    text = pattern % tuple([number for _, points in outline for number in points])
    return text.replace(".000;", " ").replace("00;", " ").replace("0;", " ").replace(";", " ")


@cache
def _glyph_path(font: Font, number: int) -> str:
    return _path(glyph_outline(font, number))


class _Content:
    """The operators of one page or form, and the objects that they name."""

    def __init__(self) -> None:
        self.operators: list[str] = ["1 J 1 j"]
        self.objects: dict[str, Any] = {}
        self.fonts: dict[str, Any] = {}

    def resources(self) -> Any:
        return PDFDictionary({"XObject": PDFDictionary(self.objects), "Font": PDFDictionary(self.fonts)})


class _Painter:
    def __init__(self, file: Any) -> None:
        self._file = file
        self._fonts: dict[Font, EmbeddedFont] = {}
        self._forms: dict[str, list[tuple[Drawing, str]]] = {}
        self._pictures: dict[bytes, str] = {}

    def page(self, drawing: Drawing) -> Any:
        content = _Content()
        scale = 1 / POINT
        content.operators.append(f"{_numbers(scale, 0, 0, -scale, 0, drawing.height * scale, places=6)} cm")
        self._paint(drawing.shapes, content)
        page = pdfdoc.PDFPage()
        page.MediaBox = PDFArray([0, 0, drawing.width * scale, drawing.height * scale])
        page.Contents = stream("\n".join(content.operators))
        page.Resources = content.resources()
        return page

    def embed_fonts(self) -> None:
        for font in self._fonts.values():
            font.embed(self._file)

    def _paint(self, shapes: Iterable[Shape], content: _Content) -> None:
        add = content.operators.append
        for shape in shapes:
            match shape:
                case Figure():
                    add(_figure(shape))
                case Text():
                    content.operators.extend(self._text(shape, content))
                case Picture(data, x, y, width, height):
                    add(f"q {_numbers(width, 0, 0, -height, x, y + height)} cm {_use(self._picture(data), content)} Q")
                case Group(inner, matrix, clip):
                    add("q" if matrix == IDENTITY else f"q {_numbers(*matrix, places=5)} cm")
                    if clip:
                        add(f"{_path(clip)} W n")
                    self._paint(inner, content)
                    add("Q")
                case Drawing(name=str(name)):
                    add(_use(self._form(shape, name), content))
                case Drawing():
                    self._paint(shape.shapes, content)

    def _form(self, drawing: Drawing, name: str) -> str:
        name = re.sub(r"[^A-Za-z0-9-]", "_", name)
        namesakes = self._forms.setdefault(name, [])
        for other, key in namesakes:
            if other is drawing or other == drawing:
                return key
        key = f"{name}.{len(namesakes)}" if namesakes else name
        namesakes.append((drawing, key))
        content = _Content()
        self._paint(drawing.shapes, content)
        bleed = drawing.bleed
        box = PDFArray([-bleed, -bleed, drawing.width + bleed, drawing.height + bleed])
        operators = "\n".join(content.operators)
        form = stream(operators, Type="/XObject", Subtype="/Form", BBox=box, Resources=content.resources())
        self._file.Reference(form, key)
        return key

    def _picture(self, data: bytes) -> str:
        if data not in self._pictures:
            self._pictures[data] = f"Picture.{len(self._pictures)}"
            self._file.Reference(_image(data), self._pictures[data])
        return self._pictures[data]

    def _text(self, text: Text, content: _Content) -> Iterator[str]:
        size, x = text.size, text.x
        for run in text.line.runs:
            if run.glyphs:
                if run.font not in self._fonts:
                    self._fonts[run.font] = EmbeddedFont(run.font, f"Font.{len(self._fonts)}")
                letters, ornaments = copyable(run)
                matrix = _numbers(size, 0, 0, -size, x, text.y, places=4)
                yield f"{_rgb(run.colour or text.colour)} rg BT {matrix} Tm"
                for key, shown in self._fonts[run.font].show(letters):
                    content.fonts[key] = pdfdoc.PDFObjectReference(key)
                    yield f"/{key} 1 Tf {shown}"
                yield "ET"
                for number, dx, dy in ornaments:
                    matrix = _numbers(size / 1000, 0, 0, size / 1000, x + dx * size, text.y - dy * size, places=5)
                    yield f"q {matrix} cm {_glyph_path(run.font, number)} f Q"
            x += run.width * size


def _use(key: str, content: _Content) -> str:
    content.objects[key] = pdfdoc.PDFObjectReference(key)
    return f"/{key} Do"


def _figure(figure: Figure) -> str:
    style = f"{_rgb(figure.fill)} rg " if figure.fill else ""
    if figure.stroke:
        style += f"{_rgb(figure.stroke)} RG {_numbers(figure.width)} w [{_numbers(*figure.dash)}] 0 d "
    paint = ("B" if figure.fill else "S") if figure.stroke else ("f" if figure.fill else "n")
    return f"{style}{_path(figure.outline)} {paint}"


def _image(data: bytes) -> Any:
    from PIL import Image

    with Image.open(io.BytesIO(data)) as image:
        entries = {
            "Type": "/XObject",
            "Subtype": "/Image",
            "Width": image.width,
            "Height": image.height,
            "BitsPerComponent": 8,
            "ColorSpace": "/DeviceGray" if image.mode == "L" else "/DeviceRGB",
        }
        if image.format == "JPEG" and image.mode in ("L", "RGB"):
            return PDFStream(PDFDictionary({**entries, "Filter": "/DCTDecode"}), data, filters=[])
        return stream((image if image.mode == "L" else image.convert("RGB")).tobytes(), **entries)

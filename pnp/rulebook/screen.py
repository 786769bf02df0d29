"""A rulebook for the screen: one HTML file or one Markdown file, with its pictures inside."""

import base64
import io
import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby

from markupsafe import Markup, escape

from pnp.paper.svg import SvgPage
from pnp.rulebook.blocks import CHANGED, Block, Box, Heading, Illustration, Paragraph, read_book
from pnp.rulebook.material import Manuscript
from pnp.rulebook.template import HTML_PAGE, render
from pnp.rulebook.typesetting import Typesetter
from pnp.text.shaping import Span

_PIXELS_PER_MM = 6


def html_text(manuscript: Manuscript) -> str:
    book, svg, press = read_book(manuscript), SvgPage(), manuscript.press
    context = {
        "lang": press.language.code,
        "dir": "rtl" if press.language.rtl else "ltr",
        "title": press.title,
        "footer": press.footer(*manuscript.foot),
        "accent": Typesetter.of(manuscript).inked(manuscript.material.accent),
        "emblem": Markup(svg.picture(manuscript.material.emblem, "")),
        "cover": _html(book.cover, svg),
        "parts": [_html(part, svg) for part in (book.body, *book.single_pages)],
        "definitions": Markup(svg.definitions()),
    }
    return render(HTML_PAGE, press, context, manuscript.templates)


def html_fragment(manuscript: Manuscript) -> Markup:
    """For a page that brings its own style sheet."""
    book, svg = read_book(manuscript), SvgPage()
    header = Markup("<header><div>{}</div>{}</header>").format(
        _html(book.cover, svg), Markup(svg.picture(manuscript.material.emblem, ""))
    )
    parts = [Markup("<section>{}</section>").format(_html(part, svg)) for part in (book.body, *book.single_pages)]
    shared = Markup('<svg class="definitions" aria-hidden="true">{}</svg>').format(Markup(svg.defs()))
    return Markup().join([header, *parts, shared])


def _html(blocks: Sequence[Block], svg: SvgPage) -> Markup:
    def list_tag(block: Block) -> str | None:
        return ("ol" if block.item else "ul") if isinstance(block, Paragraph) and block.item is not None else None

    def parts() -> Iterator[str]:
        for tag, run in groupby(blocks, list_tag):
            inner = "\n".join(_element(block, svg) for block in run)
            yield f"<{tag}>\n{inner}\n</{tag}>" if tag else inner

    return Markup("\n".join(parts()))


def _element(block: Block, svg: SvgPage) -> str:
    match block:
        case Heading(level, spans):
            return f"<h{level}>{_inline(spans)}</h{level}>"
        case Paragraph(spans, changed, item, icon):
            tag = "p" if item is None else "li"
            classes = " ".join(name for name, wanted in (("changed", changed), ("icon", icon)) if wanted)
            attributes = (f' class="{classes}"' if classes else "") + (f' value="{item}"' if item else "")
            text = (f"{CHANGED} " if changed else "") + _inline(spans)
            return f"<{tag}{attributes}>{f'{svg.picture(icon, str())}<span>{text}</span>' if icon else text}</{tag}>"
        case Illustration(drawing, description):
            return f"<figure>{svg.picture(drawing, description)}</figure>"
        case Box(blocks):
            return f"<aside>\n{_html(blocks, svg)}\n</aside>"


def _inline(spans: Sequence[Span]) -> str:
    return "".join(f"<strong>{escape(span.text)}</strong>" if span.bold else str(escape(span.text)) for span in spans)


def markdown_text(manuscript: Manuscript) -> str:
    """The pictures come last, as references, so that the source stays readable."""
    from pnp.paper.raster import rasterise

    # Reading it refuses pictures that do not exist.
    read_book(manuscript)
    used: dict[str, None] = {}

    def reference(found: re.Match[str]) -> str:
        if found[1] not in manuscript.material.figures:
            return found[0]
        used[found[1]] = None
        return f"][{found[1]}]"

    text = re.sub(r"(?<!\\)\]\(figure:([\w-]+)\)", reference, manuscript.markdown)
    text = re.sub(r"\\.|\*\*((?:\\.|[^\\\n])+?)\*\*", _portable_bold, text)
    lines = [re.sub(r"\n{3,}", "\n\n", text).strip(), ""]
    for name in used:
        drawing, file = manuscript.material.figures[name], io.BytesIO()
        image = rasterise(drawing, round(drawing.width * _PIXELS_PER_MM), round(drawing.height * _PIXELS_PER_MM))
        image.quantize(96).save(file, "PNG", optimize=True)
        lines.append(f"[{name}]: data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}")
    return "\n".join(lines) + "\n"


def _portable_bold(found: re.Match[str]) -> str:
    """Other Markdown readers miss ** between punctuation and a letter."""
    if found[1] is None:
        return found[0]
    before, after = found.string[found.start() - 1 : found.start()], found.string[found.end() : found.end() + 1]
    edges = ((found[1][0], before), (found[1][-1], after))
    if any(
        inside.isspace() or (unicodedata.category(inside)[0] in "PS" and outside.isalnum()) for inside, outside in edges
    ):
        return f"<strong>{found[1]}</strong>"
    return found[0]

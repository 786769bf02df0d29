"""Drawings as SVG, for one HTML page. Text becomes outlines, so the page needs no font."""

import base64
from collections.abc import Iterable
from functools import lru_cache
from html import escape

from pnp.paper.drawing import Drawing, Figure, Group, Outline, Picture, Shape, Text
from pnp.paper.lettering import glyph_outline

# Glyphs and most art are the same outlines time and again. By identity, since 0.0 equals -0.0 and is spelt otherwise.
_paths: dict[int, tuple[Outline, str]] = {}
_MOST_PATHS = 4096


@lru_cache(maxsize=16384)
def _number(number: float) -> str:
    return f"{round(number, 3):g}"


def _numbers(*numbers: float) -> str:
    # A cache cannot tell 0.0 from -0.0.
    return " ".join([_number(number) if number else f"{number:g}" for number in numbers])


def path_data(outline: Outline) -> str:
    if not (known := _paths.get(id(outline))):
        if len(_paths) >= _MOST_PATHS:
            _paths.clear()
        known = _paths[id(outline)] = outline, "".join(command + _numbers(*points) for command, points in outline)
    return known[1]


class SvgPage:
    """Named drawings, glyphs and clips are defined once for all of a page's pictures."""

    def __init__(self) -> None:
        self._ids: dict[tuple[str, str], str] = {}
        # By identity. Each is held, so that no other takes its place in memory.
        self._uses: dict[int, tuple[Drawing, str]] = {}

    def picture(self, drawing: Drawing, description: str) -> str:
        role = f'role="img" aria-label="{escape(description)}"' if description else 'aria-hidden="true"'
        box = _numbers(0, 0, drawing.width, drawing.height)
        size = f'width="{round(drawing.width * 5)}" height="{round(drawing.height * 5)}"'
        return f'<svg viewBox="{box}" {size} {role}>{self._shapes(drawing.shapes)}</svg>'

    def definitions(self) -> str:
        """To be put in the page once, after its last picture is made."""
        return f'<svg width="0" height="0" aria-hidden="true" style="position:absolute">{self.defs()}</svg>'

    def defs(self) -> str:
        parts = "".join(f'<{tag} id="{name}">{inner}</{tag}>' for (tag, inner), name in self._ids.items())
        return f"<defs>{parts}</defs>"

    def _defined(self, tag: str, inner: str) -> str:
        return self._ids.setdefault((tag, inner), f"d{len(self._ids)}")

    def _shapes(self, shapes: Iterable[Shape]) -> str:
        return "".join(map(self._shape, shapes))

    def _shape(self, shape: Shape) -> str:
        match shape:
            case Figure(outline, fill, stroke, width, dash):
                line = f' stroke="{stroke}" stroke-width="{_numbers(width)}"' if stroke else ""
                dashes = f' stroke-dasharray="{_numbers(*dash)}"' if dash else ""
                return f'<path d="{path_data(outline)}" fill="{fill or "none"}"{line}{dashes}/>'
            case Text():
                return self._text(shape)
            case Picture(data, x, y, width, height):
                source = (
                    f"data:image/{'png' if data[1:4] == b'PNG' else 'jpeg'};base64,{base64.b64encode(data).decode()}"
                )
                return f'<image x="{x}" y="{y}" width="{width}" height="{height}" href="{source}"/>'
            case Group(shapes, matrix, clip):
                clip_id = clip and self._defined("clipPath", f'<path d="{path_data(clip)}"/>')
                clipped = f' clip-path="url(#{clip_id})"' if clip_id else ""
                return f'<g transform="matrix({_numbers(*matrix)})"{clipped}>{self._shapes(shapes)}</g>'
            case Drawing():
                return self._use(shape) if shape.name else self._shapes(shape.shapes)

    def _use(self, drawing: Drawing) -> str:
        if id(drawing) not in self._uses:
            self._uses[id(drawing)] = drawing, f'<use href="#{self._defined("g", self._shapes(drawing.shapes))}"/>'
        return self._uses[id(drawing)][1]

    def _text(self, text: Text) -> str:
        uses, at = [], 0.0
        for run in text.line.runs:
            for glyph in run.glyphs:
                name = self._defined("g", f'<path d="{path_data(glyph_outline(run.font, glyph.number))}"/>')
                x, y = round((at + glyph.dx) * 1000), round(-glyph.dy * 1000)
                uses.append(f'<use href="#{name}" x="{x}" y="{y}" fill="{run.colour or text.colour}"/>')
                at += glyph.advance
        return f'<g transform="translate({_numbers(text.x, text.y)})scale({text.size / 1000:g})">{"".join(uses)}</g>'

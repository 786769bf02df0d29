"""Text as shapes. A `str` is always literal: styles come as spans, never as markup. Sizes are the em, in mm."""

from collections.abc import Sequence
from functools import cache
from typing import Literal, TypeAlias

from pnp.paper.drawing import INK, Drawing, Figure, Group, Outline, Text, outline, place
from pnp.paper.sizes import MM_PER_INCH
from pnp.text.fonts import SEMIBOLD, Font, bundled
from pnp.text.language import Language
from pnp.text.shaping import Span, StyledText
from pnp.text.wrapping import wrap

# Start and end follow the language's direction.
Align: TypeAlias = Literal["start", "centre", "end", "left", "right"]
Words: TypeAlias = str | Sequence[Span]

POINT = MM_PER_INCH / 72
_LEADING = 1.38
# Scripts with tall stacks of marks, or with dense square letters, need more room between lines.
_WIDE_LEADING = {"ar": 1.6, "hi": 1.55, "th": 1.6, "ja": 1.55, "ko": 1.5, "zh-TW": 1.55, "zh-CN": 1.55}


def _share_left(align: Align, language: Language) -> float:
    start = float(language.rtl)
    return {"left": 0, "centre": 0.5, "right": 1, "start": start, "end": 1 - start}[align]


def _styled(words: Words, language: Language, bold: bool, display: bool) -> StyledText:
    spans = [Span(words)] if isinstance(words, str) else words
    return StyledText([span._replace(bold=span.bold or bold) for span in spans], language, display)


def label(
    language: Language,
    words: Words,
    x: float,
    y: float,
    size: float,
    *,
    align: Align = "left",
    room: float | None = None,
    colour: str = INK,
    bold: bool = False,
    display: bool = False,
) -> Text:
    """One line on the baseline y, anchored at x. It shrinks to fit `room`."""
    line = _styled(words, language, bold, display).line()
    if room is not None and line.width * size > room:
        size = room / line.width
    return Text(line, x - line.width * size * _share_left(align, language), y, size, colour)


def paragraph(
    language: Language,
    words: Words,
    width: float,
    size: float,
    *,
    align: Align = "start",
    colour: str = INK,
    bold: bool = False,
    display: bool = False,
) -> Drawing:
    """Wrapped text: a drawing of this width, as high as it needs, with one `Text` a line."""
    lines = wrap(_styled(words, language, bold, display), language, width / size)
    step = size * _WIDE_LEADING.get(language.code, _LEADING)
    share = _share_left(align, language)
    shapes = tuple(
        Text(line, (width - line.width * size) * share, (at + 0.5) * step + 0.35 * size, size, colour)
        for at, line in enumerate(lines)
    )
    return Drawing(width, step * len(lines), shapes)


class _Pen:
    """Collects a glyph's outline as SVG path data, with y turned down. The names are those of fontTools' pens."""

    def __init__(self, scale: float) -> None:
        self.path, self.scale, self.shift = "", scale, 0.0

    def _add(self, command: str, *points: tuple[float, float]) -> None:
        self.path += command + " ".join(f"{(x + self.shift) * self.scale:f} {-y * self.scale:f}" for x, y in points)

    def moveTo(self, point: tuple[float, float]) -> None:
        self._add("M", point)

    def lineTo(self, point: tuple[float, float]) -> None:
        self._add("L", point)

    def qCurveTo(self, *points: tuple[float, float]) -> None:
        self._add("Q", *points)

    def curveTo(self, *points: tuple[float, float]) -> None:
        self._add("C", *points)

    def closePath(self) -> None:
        self._add("Z")


@cache
def glyph_outline(font: Font, number: int) -> Outline:
    """On an em of 1,000, for formats that embed no fonts."""
    pen = _Pen(1000 / font.units)
    font.shaper.draw_glyph_with_pen(number, pen)
    return outline(pen.path)


@cache
def _numeral_outline(text: str) -> tuple[Outline, float]:
    """Ten units high from the baseline, with its width."""
    shaper = bundled("display", SEMIBOLD).shaper
    pen = _Pen(10 / shaper.get_glyph_extents(shaper.get_nominal_glyph(ord("X"))).y_bearing)
    for character in text:
        glyph = shaper.get_nominal_glyph(ord(character))
        shaper.draw_glyph_with_pen(glyph, pen)
        pen.shift += shaper.get_glyph_h_advance(glyph)
    return outline(pen.path), pen.shift * pen.scale


def numeral_width(text: str, height: float) -> float:
    return _numeral_outline(text)[1] * height / 10


def numeral(text: str, x: float, y: float, height: float, colour: str = INK) -> Group:
    """Digits, capitals or signs as outlines in the display face, centred on (x, y). They are art, and need no font."""
    figure = Figure(_numeral_outline(text)[0], colour)
    return place(figure, x - numeral_width(text, height) / 2, y + height / 2, height / 10)

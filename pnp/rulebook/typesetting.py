"""Blocks as drawings of one width, ready to be shared out over columns."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pnp.paper.bookmarks import Titled
from pnp.paper.colour import inked, mix
from pnp.paper.column import from_start
from pnp.paper.drawing import INK, MUTED, WHITE, Drawing, Figure, Shape, circle, place, polyline, rectangle
from pnp.paper.lettering import numeral, paragraph
from pnp.paper.outlines import moved, star
from pnp.paper.press import Press
from pnp.rulebook.allowance import Allowance
from pnp.rulebook.blocks import Block, Box, Heading, Illustration, Paragraph
from pnp.rulebook.material import Manuscript
from pnp.text.shaping import Span

BODY = 3.45
_HEADINGS = {1: 11.0, 2: 5.8, 3: 4.2}
_SMALL_PRINT = 2.6
_CHANGE, _CHANGE_GROUND = "#b3400a", "#fff1d6"
_PADDING = 3.0
_ICON = 12.0
_BLOCK_WORK = 50
# A longer paragraph, or a taller box, may be split over columns.
_LINES_TOGETHER, _TALLEST_BOX = 12, 110.0


class Slab(NamedTuple):
    """What stays in one piece. The gap above it goes at the top of a column."""

    drawing: Drawing
    gap: float
    keeps_with_next: bool = False


def stack(slabs: Sequence[Slab], width: float) -> Drawing:
    shapes, y = [], -slabs[0].gap if slabs else 0.0
    for slab in slabs:
        shapes.append(place(slab.drawing, 0, y + slab.gap))
        y += slab.gap + slab.drawing.height
    return Drawing(width, y, tuple(shapes))


@dataclass(frozen=True)
class Typesetter:
    press: Press
    accent: str
    allowance: Allowance | None = None

    @classmethod
    def of(cls, manuscript: Manuscript) -> "Typesetter":
        own = manuscript.templates
        return cls(manuscript.press, manuscript.material.accent, Allowance(own) if own else None)

    def text(self, spans: Sequence[Span], width: float, size: float, colour: str, display: bool = False) -> Drawing:
        if self.allowance:
            self.allowance.try_out(self.press.language, spans, width / size, display)
        return paragraph(self.press.language, spans, width, size, colour=colour, display=display)

    def _spend(self, work: int) -> None:
        if self.allowance:
            self.allowance.spend(work)

    def inked(self, colour: str) -> str:
        return inked(colour, self.press.settings.ink)

    def ground(self, colour: str) -> str | None:
        return None if self.press.settings.ink == "low" else self.inked(colour)

    def slabs(self, blocks: Sequence[Block], width: float) -> list[Slab]:
        """What follows a heading of level 4 or below is small print."""
        slabs: list[Slab] = []
        size = BODY
        for block, following in zip(blocks, [*blocks[1:], None], strict=False):
            self._spend(_BLOCK_WORK)
            match block:
                case Heading():
                    size = BODY if block.level in _HEADINGS else _SMALL_PRINT
                    slabs.append(self._heading(block, width))
                case Paragraph():
                    lines = list(self._paragraph(block, width, size))
                    # A house rule stands apart from what is above it, and stays with its example.
                    is_house_rule = block.changed and block.icon is not None and block.item is None
                    slabs += [lines[0]._replace(gap=_PADDING + 1), *lines[1:]] if is_house_rule else lines
                    second_item = block.item == 1 and isinstance(following, Paragraph) and following.item == 2
                    if second_item or isinstance(following, Box | Illustration if is_house_rule else Illustration):
                        slabs[-1] = slabs[-1]._replace(keeps_with_next=True)
                case Illustration(drawing):
                    scale = min(1, width / drawing.width)
                    centred = place(drawing, (width - drawing.width * scale) / 2, 0, scale)
                    slabs.append(Slab(Drawing(width, drawing.height * scale + 1, (centred,)), 2))
                case Box():
                    slabs += self._box(block, width)
        return slabs

    def _heading(self, block: Heading, width: float) -> Slab:
        size, colour = _HEADINGS.get(block.level, 3.0), self.inked(self.accent)
        text = self.text(block.spans, width, size, colour, display=True)
        title = "".join(span.text for span in block.spans).replace("\u200e", "")
        # Small print is a section of its own.
        level = block.level if block.level in _HEADINGS else 2
        if block.level != 2:
            return Slab(Titled(width, text.height, text.shapes, title=title, level=level), 3.2, True)
        rule = Figure(polyline((0.2, text.height), (width - 0.2, text.height)), None, colour, 0.35)
        return Slab(Titled(width, text.height + 0.6, (text, rule), title=title, level=level), 5, True)

    def _paragraph(self, block: Paragraph, width: float, size: float) -> Iterator[Slab]:
        indent = _ICON + 2 if block.icon else 0 if block.item is None else 6 if block.item else 4
        star_room = 5 * block.changed
        colour = INK if size == BODY else MUTED
        text = self.text(block.spans, width - indent - star_room, size, self.inked(colour))
        line = text.height / len(text.shapes)
        for first in range(0, len(text.shapes), _LINES_TOGETHER):
            lines = text.shapes[first : first + _LINES_TOGETHER]
            height = max(line * len(lines), _ICON if block.icon else 0)
            top = (height - line * len(lines)) / 2 - first * line
            shapes: list[Shape] = [place(lines, from_start(self.press, indent, text.width, width), top)]
            if block.changed:
                ground = Figure(rectangle(-0.8, -0.3, width + 1.6, height + 0.6, 1), self.ground(_CHANGE_GROUND))
                shapes = [ground, *shapes, self._star(from_start(self.press, width - 2.2, 0, width), line / 2)]
            if not first:
                shapes += self._bullet(block, width, line / 2)
            yield Slab(Drawing(width, height, tuple(shapes)), 0 if first else 1.3 if size == BODY else 0.6)

    def _star(self, x: float, y: float) -> Shape:
        return Figure(moved(star(5, 1.9, 0.8), x, y), self.inked(_CHANGE))

    def _bullet(self, block: Paragraph, width: float, y: float) -> list[Shape]:
        accent = self.inked(self.accent)
        if block.icon:
            scale = _ICON / max(block.icon.width, block.icon.height)
            return [place(block.icon, from_start(self.press, 0, block.icon.width * scale, width), 0, scale)]
        if block.item:
            x = from_start(self.press, 2.2, 0, width)
            return [Figure(circle(x, y, 2.1), accent), numeral(str(block.item), x, y, 2.3, WHITE)]
        return [] if block.item is None else [Figure(circle(from_start(self.press, 1.2, 0, width), y, 0.65), accent)]

    def _box(self, block: Box, width: float) -> Iterator[Slab]:
        inner = width - 2 * _PADDING
        parts: list[list[Slab]] = [[]]
        slabs = self.slabs(block.blocks, inner)
        for slab in slabs:
            self._spend(_BLOCK_WORK + 2 * len(parts[-1]))
            if (
                parts[-1]
                and stack([*parts[-1], slab], inner).height > _TALLEST_BOX
                and not parts[-1][-1].keeps_with_next
                # A closing line does not get a box to itself.
                and not (slab is slabs[-1] and slab.drawing.height < _ICON)
            ):
                parts.append([])
            parts[-1].append(slab)
        for part in parts:
            text = stack(part, inner)
            height = text.height + 1.6 * _PADDING
            edge = rectangle(0.2, 0.2, width - 0.4, height - 0.4, 2.5)
            frame = Figure(edge, self.ground(mix(self.accent, WHITE, 0.94)), self.inked(self.accent), 0.35)
            yield Slab(Drawing(width, height, (frame, place(text, _PADDING, 0.8 * _PADDING))), 3)

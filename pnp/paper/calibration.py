"""A sheet from which a person reads the `--scale` and `--offset` that their printer needs."""

from collections.abc import Sequence

from pnp.paper.area import Area, whole_paper
from pnp.paper.colour import BLACK
from pnp.paper.column import body_area, fitted, footed_page, heading, prose
from pnp.paper.drawing import Drawing, Shape, place
from pnp.paper.layout import stacked
from pnp.paper.lettering import label
from pnp.paper.marks import lines
from pnp.paper.pdf import Document
from pnp.paper.press import Press

_CROSS_ARM = 24.0
_MOST_OFFSET = 10
_MOST_STRETCH = 10
# From the centre to each offset scale: beyond the reach of the other line of the cross.
_SCALE_DISTANCE = 16.0
# What a scale takes up on each side of its line.
_SCALE_REACH = 7.0
_LEAST_SIDE = 76.0


def calibration_sheet(press: Press, with_options: bool = True) -> Document:
    """Drawn without the present `scale` and `offset`, so that what is read replaces them."""
    area = body_area(press, _LEAST_SIDE)
    pages = _front(press, area, "--scale X,Y" * with_options), _back(press, area, "--offset X,Y" * with_options)
    return Document(pages, press.title, press.language.code, press.settings.flip)


def _front(press: Press, area: Area, option: str) -> Drawing:
    _ = press.language.gettext
    room = min(area.width, area.height - 2 * _SCALE_REACH) - 6
    length = next(length for length in (200, 150, 100, 50, 30) if length * (1 + _MOST_STRETCH / 100) <= room)
    per_percent = length / 100
    percents = range(100 - _MOST_STRETCH, 100 + _MOST_STRETCH + 1)
    x, y = whole_paper(press.settings).centre
    cross = lines([((x - _CROSS_ARM, y), (x + _CROSS_ARM, y)), ((x, y - _CROSS_ARM), (x, y + _CROSS_ARM))], width=0.4)
    steps = [
        two_sided_advice(press),
        _(
            "Lay a real ruler along line X, with 0 on 0, and read the number at the ruler's {length} mm mark. "
            "Do the same for line Y.",
            length=length,
        ),
    ]
    words = area._replace(left=area.left + 2 * _SCALE_REACH + 2, bottom=y - _CROSS_ARM - 2)
    shapes = [
        cross,
        _scale(press, "X", (area.left + 2, area.bottom - _SCALE_REACH), percents, per_percent, from_zero=True),
        _scale(press, "Y", (area.left + _SCALE_REACH, area.top + 2), percents, per_percent, from_zero=True),
        _instructions(press, words, _("Is your printer true to size?"), steps, option),
    ]
    return footed_page(press, shapes)


def _back(press: Press, area: Area, option: str) -> Drawing:
    _ = press.language.gettext
    x, y = whole_paper(press.settings).centre
    offsets = range(-_MOST_OFFSET, _MOST_OFFSET + 1)
    step = _(
        "Hold the sheet up to a light, with this side facing you. "
        "Read where the cross on the other side passes through scale X and scale Y."
    )
    words = area._replace(bottom=y - _CROSS_ARM - 2)
    shapes = [
        _scale(press, "X", (x, y + _SCALE_DISTANCE), offsets, 1),
        _scale(press, "Y", (x - _SCALE_DISTANCE, y), offsets, 1),
        _instructions(press, words, _("Do the backs meet the fronts?"), [step], option),
    ]
    return footed_page(press, shapes)


def two_sided_advice(press: Press) -> str:
    if press.settings.flip == "long":
        return press.language.gettext("Print on both sides at 100%, flipping on the long edge.")
    return press.language.gettext("Print on both sides at 100%, flipping on the short edge.")


def _instructions(press: Press, area: Area, title: str, steps: Sequence[str], option: str) -> Shape:
    language = press.language
    # Translators: {option} is a command-line option, such as --scale X,Y.
    last = language.gettext("When you make the cards, give your two numbers as {option}.", option=_kept(press, option))

    def build(width: float) -> Drawing:
        paragraphs: list[Drawing | float] = [heading(press, title, width, 7)]
        for step in (*steps, last) if option else steps:
            paragraphs += [2.5, prose(press, step, width, 3.8)]
        return stacked(paragraphs, width)

    return place(fitted(build, area.width, area.height), area.left, area.top)


def _kept(press: Press, option: str) -> str:
    """On one line: word joiners stop a break after a hyphen."""
    return press.language.left_to_right(option.replace(" ", "\u00a0").replace("-", "-\u2060"))


def _scale(
    press: Press, axis: str, zero: tuple[float, float], values: range, unit: float, from_zero: bool = False
) -> Shape:
    """A line across (X) or down (Y) on which each value lies value × unit from `zero`."""

    def point(along: float, aside: float) -> tuple[float, float]:
        return (along, aside) if axis == "X" else (aside, along)

    def word(text: str, along: float, aside: float, size: float) -> Shape:
        x, y = point(along, aside)
        return label(press.language, text, x, y + 0.36 * size, size, align="centre", colour=BLACK, bold=size > 3)

    start, end = 0 if from_zero else values[0] * unit, values[-1] * unit
    # Numbers alternate between the two sides, so that they have room.
    numbered = values[:: 2 if unit >= 0.5 * len(str(values[-1])) else 5]
    ticks = [(value * unit, -1.2, 1.2) for value in values]
    ticks += [((value + 0.5) * unit, -0.6, 0.6) for value in values[:-1] if unit >= 1]
    words = [word(axis, (start + values[0] * unit) / 2, -3.5, 4) if from_zero else word(axis, end + 4, 0, 4)]
    for at, value in enumerate(numbered):
        side = 1 if at % 2 else -1
        ticks.append((value * unit, 0, 2.4 * side))
        text = press.language.left_to_right(str(value).replace("-", "−"))
        words.append(word(text, value * unit, (4 if axis == "X" else 4.7) * side, 2.1))
    if from_zero:
        ticks.append((0, -2.4, 2.4))
        words.append(word("0", 0, -4.5, 2.8))
    segments = [(point(start, 0), point(end, 0)), *((point(at, low), point(at, high)) for at, low, high in ticks)]
    return place([lines(segments, width=0.15), *words], *zero)

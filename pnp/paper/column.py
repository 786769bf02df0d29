"""Single pages of text and tables, which shrink to fit whatever paper they are given."""

import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

from pnp._notices import notify
from pnp.paper.area import ROUNDING, Area, whole_paper
from pnp.paper.colour import BLACK
from pnp.paper.drawing import Drawing, Group, Shape, place
from pnp.paper.lettering import POINT, label, paragraph
from pnp.paper.marks import GREY
from pnp.paper.press import Press
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message

BODY = 3.5
# Letters and strokes reach a little beyond where they are set.
OVERHANG = 0.5
_SMALLEST_TYPE = 4.5 * POINT
_FOOTER_ROOM = 6.0
_LEAST_SIDE = 20.0
# The narrowest measure at which text is set. A narrower column gets smaller text instead.
_LEAST_MEASURE = 110.0


class Tones(NamedTuple):
    accent: str
    # A pale ground, or none where ink is to be saved.
    tint: str | None


def tones(press: Press) -> Tones:
    by_ink = {"colour": Tones("#17565e", "#e6f1f0"), "low": Tones("#17565e", None), "grey": Tones(BLACK, "#eeeeee")}
    return by_ink[press.settings.ink]


def require_room(press: Press, least: float) -> None:
    """Refuse a margin that leaves less than this of the paper's short side."""
    paper, margin = whole_paper(press.settings), max(press.settings.margins)
    side = min(paper.width, paper.height)
    if side - 2 * margin < least - ROUNDING:
        raise BadInput(
            Message(
                "A margin of {margin:g} mm leaves too little of {paper} for this page. "
                "Use larger paper, or --margin {widest:g} or less.",
                margin=margin,
                paper=press.settings.paper.shown,
                widest=math.floor((side - least) / 2 * 100 + ROUNDING) / 100,
                key="print.margin",
            )
        )


def body_area(press: Press, least: float = _LEAST_SIDE) -> Area:
    """Inside the printer's widest margin and above the footer, with more white where the paper can spare it."""
    require_room(press, least)
    paper = whole_paper(press.settings)
    white = min(0.07 * min(paper.width, paper.height), 16)
    area = paper.grown(-max(*(press.settings.margins + OVERHANG), white))
    return area._replace(bottom=area.bottom - _FOOTER_ROOM)


def footed_page(press: Press, shapes: Iterable[Shape], *parts: str) -> Drawing:
    area, paper = body_area(press), press.settings.paper
    x, y = area.centre[0], area.bottom + _FOOTER_ROOM - 1
    footer = label(press.language, press.footer(*parts), x, y, 2.6, align="centre", room=area.width, colour=GREY)
    return Drawing(paper.width, paper.height, (*shapes, footer))


def fitted(build: Callable[[float], Drawing], width: float, height: float) -> Drawing:
    """What `build` makes for a given width, set smaller and so wider until it is no higher than this."""
    scale = min(1, width / _LEAST_MEASURE)
    while (block := build(width / scale)).height * scale > height:
        scale *= 0.95
    return Drawing(width, block.height * scale, (place(block, scale=scale),))


def fitted_page(press: Press, build: Callable[[float], Drawing]) -> Drawing:
    """A page with its footer, on which what `build` makes is fitted to the body."""
    area = body_area(press)
    body = fitted(build, area.width, area.height)
    warn_if_tiny(scale_of(body))
    return footed_page(press, [place(body, area.left, area.top)])


def scale_of(block: Drawing) -> float:
    """How far `fitted` has shrunk it."""
    (group,) = block.shapes
    assert isinstance(group, Group)
    return group.matrix[0]


def warn_if_tiny(scale: float, *, on_cards: bool = False) -> None:
    if scale * BODY >= _SMALLEST_TYPE:
        return
    notice = Message("To fit, some text is set very small.")
    if on_cards:
        notify(notice + Message("It would be easier to read with a larger --size for the reference cards."))
    else:
        notify(notice + Message("It would be easier to read with a larger --paper, or a smaller --margin."))


def warn_if_tiny_on(key: str, size: float) -> None:
    """For text of this size in mm on one of the variant's own cards."""
    if size < _SMALLEST_TYPE:
        advice = Message("It would be easier to read with a larger --size, or with fewer words in {key}.", key=key)
        notify(Message("To fit, some text is set very small.") + advice)


def heading(press: Press, words: str, width: float, size: float) -> Drawing:
    return paragraph(press.language, words, width, size, colour=tones(press).accent, bold=True, display=True)


def prose(press: Press, words: str, width: float, size: float = BODY) -> Drawing:
    return paragraph(press.language, words, width, size, colour=BLACK)


def from_start(press: Press, x: float, width: float, whole: float) -> float:
    """The left edge of something this wide that lies x from where lines start."""
    return whole - x - width if press.language.rtl else x

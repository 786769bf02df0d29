"""What a number card or a joker shows of the house rules that hang on it."""

from collections.abc import Sequence
from typing import NamedTuple

from pnp.games.linko.art.frame import Frame
from pnp.games.linko.art.house_cards import badge
from pnp.games.linko.art.palette import Tones
from pnp.paper.drawing import Drawing, Figure, Shape, place, rectangle
from pnp.paper.layout import beside
from pnp.paper.lettering import label
from pnp.paper.pictograms import ACROSS, pictogram
from pnp.paper.press import Press

_WIDTH, _HEIGHT, _PICTOGRAM, _TITLE = 36.0, 7.4, 6.2, 3.8
# In mm as printed. A title that would be smaller is left out.
_SMALLEST = 1.9
_MOST_ON_TOP, _MOST_AT_SIDES = 5, 3


class Reminder(NamedTuple):
    pictogram: str
    title: str


def reminding(reminders: Sequence[Reminder], colour: str, tones: Tones, press: Press, frame: Frame) -> list[Shape]:
    """A label above the lynx, and signs under the upper corners, where a fanned hand shows them."""
    names, scale = list(dict.fromkeys(one.pictogram for one in reminders)), frame.corner_scale
    half = _PICTOGRAM / 2
    pictures = (pictogram(name, colour, tones.line, press.settings.ink) for name in names[:_MOST_ON_TOP])
    parts = [Drawing(_PICTOGRAM, _PICTOGRAM, (place(one, half, half, _PICTOGRAM / ACROSS),)) for one in pictures]
    room = _WIDTH - _PICTOGRAM - 4.4
    title = label(
        press.language, reminders[0].title, 0, 0, _TITLE, room=room, colour=tones.line, bold=True, display=True
    )
    if len(reminders) == 1 and title.size * frame.scale >= _SMALLEST:
        parts.append(Drawing(title.line.width * title.size + 1, 0, (place(title, 0.5, 0.34 * title.size),)))
    row = beside(parts, 0.4, rtl=press.language.rtl)
    width = row.width + 3
    top: list[Shape] = [
        Figure(rectangle(-width / 2, 0, width, _HEIGHT, _HEIGHT / 2), tones.pale, tones.line, 0.3),
        place(row, -row.width / 2, (_HEIGHT - row.height) / 2),
    ]
    signs = [place(badge(name, 3.2, tones), 0, 19.4 + 7 * at) for at, name in enumerate(names[:_MOST_AT_SIDES])]
    side = frame.inset + 3.4 * scale
    return [
        place(top, frame.width / 2, frame.inset + 0.15, frame.scale),
        *(place(signs, x, frame.inset, scale) for x in (side, frame.width - side)),
    ]

"""A small sign for each value, so that colour never stands alone. Each is about 10 units wide, centred on (0, 0)."""

from pnp.paper.drawing import Outline, circle, ellipse, outline, rectangle
from pnp.paper.outlines import backwards, moved, pair, rosette, star, whole

PAW = (
    whole("M0 -0.6 C2 -0.6 2.2 1 3.2 2 C4.6 3.6 3 5.2 1.6 4.7 Q0.8 4.4 0 4.4")
    + moved(ellipse(0, 0, 1.25, 1.75), -1.55, -3.2, turn=-8)
    + moved(ellipse(0, 0, 1.25, 1.75), 1.55, -3.2, turn=8)
    + moved(ellipse(0, 0, 1.1, 1.55), -4.1, -0.7, turn=-22)
    + moved(ellipse(0, 0, 1.1, 1.55), 4.1, -0.7, turn=22)
)
SPARKLE = whole("M0 -5.4 Q0.9 -0.9 5.4 0 Q0.9 0.9 0 5.4")
MASK = whole("M0 -1.8 Q3 -3.8 6.4 -2.8 Q6.2 3 2.8 3 Q1.4 3 0 1.4") + tuple(
    step for side in (-1, 1) for step in backwards(moved(ellipse(0, 0, 1.6, 1), 2.9 * side, turn=-15 * side))
)
_WAVE = outline("M-5 -1 Q-2.5 -3.6 0 -1.2 Q2.5 1.2 5 -1.4 L5 1 Q2.5 3.6 0 1.2 Q-2.5 -1.2 -5 1.4 Z")
_CHEVRON = whole("M0 -3 L4.6 0.4 L4.6 3 L0 -0.4")

_BY_NAME = {
    "drop": whole("M0 -5.2 Q3.7 -0.8 3.7 1.4 C3.7 3.6 2 5 0 5"),
    "sun": circle(0, 0, 2.6) + rosette(outline("M-1.1 -3.3 L0 -5.5 L1.1 -3.3 Z"), 8),
    "heart": whole("M0 -2.3 C1.2 -5.6 5 -4.6 5 -1.5 C5 1 2 2.8 0 4.8"),
    "fish": moved(
        whole("M0 -5.4 C3.8 -3 3.4 0.4 0.9 2.6 L2.9 5.4 L0 4.6") + backwards(circle(-0.5, -2.5, 0.7)), turn=90
    ),
    "moon": outline("M1 -5 C-6.6 -4.6 -6 5 0.4 5 Q3.4 5 4.9 2.2 C-0.6 3.6 -3 -2 1 -5 Z"),
    "flame": whole("M0 -5.4 Q2.2 -3.4 2 -0.8 L4 -3 C6 1.6 4 4.6 1.4 5 Q2.8 2.6 0 0.4"),
    "fir": whole("M0 -5.4 L3.2 -1 L1.7 -1 L4.6 3.2 L0.9 3.2 L0.9 5.2 L0 5.2"),
    "flower": rosette(outline("M-0.5 -1.3 C-5 -6.4 5 -6.4 0.5 -1.3 Z"), 5),
    "acorn": whole("M0 -5.4 L0.6 -5.4 L0.6 -4 Q4.3 -3.8 4.3 -0.7 L0 -0.7") + whole("M0 0.1 L3.3 0.1 Q3.3 4 0 5.4"),
    "cloud": outline("M-3 3.4 C-6.2 3.4 -6.2 -0.8 -3.2 -0.9 C-3.2 -5 2.6 -5 2.8 -1.2 C6.2 -1.2 6.2 3.4 3 3.4 Z"),
    "bolt": outline("M2.2 -5.5 L-4 1 L-0.7 1 L-2.2 5.5 L4 -1.4 L0.7 -1.4 Z"),
    "leaf": outline("M4.6 -4.6 Q5 4.8 -2.8 3.8 L-4 5 L-4.8 4.2 L1 -1.4 L-3.9 2 Q-4.2 -4.8 4.6 -4.6 Z"),
    "crown": whole("M0 -4.6 L2.3 -0.2 L5.2 -3 L4 4 L0 4"),
    "star": moved(star(5, 5.4, 2.4), y=0.4),
    "diamond": whole("M0 -5.4 L4 0 L0 5.4"),
    "ring": circle(0, 0, 4.6) + backwards(circle(0, 0, 2.4)),
    "mountain": outline("M-5.4 4 L-1.2 -4.4 L1.6 0.6 L2.8 -1.2 L5.4 4 Z"),
    "waves": moved(_WAVE, y=-2) + moved(_WAVE, y=2),
    "mushroom": whole("M0 -4.8 Q5 -4.6 5 0.6 L1.3 0.6 L1.9 4.8 L0 4.8"),
    "butterfly": pair("M0.3 -0.6 C2 -6.4 8 -4.6 3.2 0.4 C6.6 4 1.6 6.4 0.3 1.6 Z"),
    "cross": rosette(rectangle(-1.5, -4.8, 3, 9.6), 4),
    "bell": whole("M0 -5 C4.4 -4.6 2 0.6 4.8 2.8 L0 2.8") + circle(0, 4.2, 1.1),
    "clover": rosette(circle(0, -2.6, 2.3), 3) + whole("M0 -1 L1.1 5.2 L0 5.2"),
    "hourglass": whole("M0 -4.8 L3.9 -4.8 L0.7 0 L3.9 4.8 L0 4.8"),
    "key": circle(0, -2.4, 2.9)
    + backwards(circle(0, -2.4, 1.2))
    + outline("M-0.9 0 L0.9 0 L0.9 2.4 L3 2.4 L3 5.2 L-0.9 5.2 Z"),
    "pinwheel": rosette(outline("M0 0 L0 -5.4 L3 -2.6 Z"), 4),
    "chevrons": moved(_CHEVRON, y=-2) + moved(_CHEVRON, y=2),
    "tiles": rosette(rectangle(0.6, 0.6, 3.7, 3.7), 4),
    "bird": whole("M0 0 Q2 -4.6 5.6 -3 Q2.2 -1.2 1.2 2 L2 4.2 L0 3.4"),
    "eye": whole("M0 -3.4 Q3.4 -3.4 5.5 0 Q3.4 3.4 0 3.4") + backwards(ellipse(0, 0, 1.1, 2.5)),
}
ORNAMENTS: dict[int, Outline] = dict(enumerate(_BY_NAME.values(), 1))

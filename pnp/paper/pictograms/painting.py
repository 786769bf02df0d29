"""A pictogram in full, and as a sign in one colour."""

from pnp.paper.colour import contrast, inked, legible
from pnp.paper.drawing import WHITE, Figure, Shape
from pnp.paper.pictograms.parts import Part
from pnp.paper.pictograms.scenes import SCENES
from pnp.paper.settings import Ink

_GOLD, _CORAL, _ICE = "#ffcf3a", "#f2641e", "#aee2fa"
_EDGE, _THIN_EDGE, _GAP = 2.6, 1.5, 3.6


def pictogram(name: str, colour: str, edge: str, ink: Ink) -> list[Shape]:
    """For a pale ground, with edges of this dark colour. With low ink, only they are printed."""
    main = legible(legible(colour, edge, 2.8), WHITE, 1.5)
    accent = _GOLD if contrast(main, _GOLD) > 1.35 else _CORAL
    fills = {
        "main": main,
        "accent": accent,
        "ice": _ICE,
        "paper": WHITE,
        "shine": WHITE,
    }
    shapes: list[Shape] = []
    for part in SCENES[name]():
        if part.role in ("main", "accent", "ice", "paper"):
            shapes += _painted(part, inked(edge, ink), _THIN_EDGE if ink == "low" else _EDGE)
            shapes += _painted(part, WHITE if ink == "low" else inked(fills[part.role], ink))
        elif ink == "low":
            shapes += _painted(part._replace(thickness=0.6 * part.thickness), edge)
        else:
            shapes += _painted(part, inked(fills.get(part.role, edge), ink))
    return shapes


def sign(name: str, mark: str, ground: str) -> list[Shape]:
    """For a card's corner: solid parts with gaps between them, and no flourishes."""
    shapes: list[Shape] = []
    hollow = False
    for part in SCENES[name]():
        if part.role in ("main", "accent", "ice"):
            shapes += [*_painted(part, ground, _GAP + 1), *_painted(part, mark, 1)]
            hollow = False
        elif part.role == "paper":
            # An arrow is too thin to be hollow.
            hollow = not part.line
            shapes += [*_painted(part, mark, _GAP if hollow else 1), *_painted(part, ground if hollow else mark)]
        elif part.role != "flourish":
            shapes += _painted(part, mark if hollow else ground)
    return shapes


def _painted(part: Part, colour: str, grown: float = 0) -> list[Figure]:
    figures = (
        Figure(part.area, colour, colour if grown else None, 2 * grown),
        Figure(part.line, None, colour, part.thickness + 2 * grown),
    )
    return [figure for figure in figures if figure.outline]

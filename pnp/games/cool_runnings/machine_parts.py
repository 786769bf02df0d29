"""What a cutting machine can cut besides the cards."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from pnp.games.cool_runnings.art.cutouts import token_sheets
from pnp.paper.drawing import Drawing, Group, Shape
from pnp.paper.press import Face, Press
from pnp.variant.model import Variant


def machine_parts(variant: Variant, press: Press) -> Mapping[str, Sequence[Face]]:
    """The tokens of the sheets that are cut by hand, without the line for the knife, which is their last shape."""
    if not variant.rules["ice.dry"]:
        return {}
    tokens = Counter(_tokens(token_sheets(variant.rules, max(variant.players), press).pages))
    return {"tokens": [Face(str(one.name), replace(one, shapes=one.shapes[:-1]), n) for one, n in tokens.items()]}


def _tokens(shapes: Iterable[Shape]) -> Iterator[Drawing]:
    for shape in shapes:
        if isinstance(shape, Drawing) and str(shape.name).startswith("token-"):
            yield shape
        elif isinstance(shape, Drawing | Group):
            yield from _tokens(shape.shapes)

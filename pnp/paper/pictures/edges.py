"""A picture's edges: carried outwards as a bleed, and into corners that were left transparent."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

# Resampling leaves solid pixels a little short of 255.
_SOLID = 250
# As shares of the shorter side: the most that a rounded corner takes, and the soft rim that an export may leave.
_WIDEST_CORNER, _WIDEST_RIM = 0.2, 0.004

_Levels = NDArray[np.uint8]


def extended(image: Image.Image, left: int, top: int, right: int, bottom: int) -> Image.Image:
    """Its outermost pixels are repeated. A mirror would bring what lies inside a border out beyond it."""
    levels = np.asarray(image)
    return Image.fromarray(np.pad(levels, [(top, bottom), (left, right), (0, 0)][: levels.ndim], "edge"))


def opaque(image: Image.Image) -> Image.Image:
    """In RGB. Rounded corners take the colours beside them, and all else that is transparent lies on white."""
    if image.mode == "RGB":
        return image
    levels = np.array(image)
    for turn in range(4):
        _fill_rim(np.rot90(levels, turn))
    for turn in range(4):
        _fill_corner(np.rot90(levels, turn))
    return laid_on(Image.new("RGB", image.size, "white"), Image.fromarray(levels))


def laid_on(ground: Image.Image, image: Image.Image) -> Image.Image:
    ground.paste(image, mask=image)
    return ground


def _fill_rim(levels: _Levels) -> None:
    """Along the top, if the picture is solid just below."""
    side = min(levels.shape[:2])
    corner, deepest = int(_WIDEST_CORNER * side), 1 + int(_WIDEST_RIM * side)
    solid = (levels[: deepest + 1, corner : levels.shape[1] - corner, 3] >= _SOLID).all(axis=1)
    first = int(solid.argmax())
    levels[:first] = levels[first]


def _fill_corner(levels: _Levels) -> None:
    """The top left one, if both its edges soon turn solid. Each pixel looks towards the centre of the rounding."""
    reach = int(_WIDEST_CORNER * min(levels.shape[:2])) + 1
    solid = levels[:reach, :reach, 3] >= _SOLID
    centre = np.array([solid[:, 0].argmax(), solid[0].argmax()])
    if not centre.all():
        return
    # What lies behind a solid pixel of its row is a hole in the picture.
    gaps = np.argwhere(~np.logical_or.accumulate(solid[: centre[0], : centre[1]], axis=1))
    steps = int(centre.max())
    for step in range(1, steps + 1):
        seen = np.rint(gaps + (centre - gaps) * step / steps).astype(int)
        found = solid[tuple(seen.T)]
        levels[tuple(gaps[found].T)] = levels[tuple(seen[found].T)]
        gaps = gaps[~found]

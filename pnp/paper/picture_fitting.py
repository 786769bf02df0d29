"""A picture's pixels, cut to a card, a window or a thumbnail. Lengths are in mm."""

import io
import math
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageOps

from pnp.paper.area import Area
from pnp.paper.drawing import Picture
from pnp.paper.imposition import STANDARD_BLEED
from pnp.paper.picture_files import Pixels, read_picture
from pnp.paper.pictures.edges import extended, laid_on, opaque
from pnp.paper.sizes import MM_PER_INCH

_JPEG_QUALITY, _JPEG_BLOCK = 90, 8
# Card makers' templates for one card differ by about this share in their proportions.
_TOLERANCE = 0.004
# A JPEG decoded smaller than this may have lost its exact proportions.
_LEAST_DECODED = 1000
# PDFium rounds a picture's edges outwards, and the least overshoot would blur one whose pixels match a card image's.
_HAIR = 0.002


class Quality(NamedTuple):
    dpi: int
    grey: bool


class Fitted(NamedTuple):
    picture: Picture
    # What the file's own pixels cover, and how densely.
    covered: Area
    dpi: float


def on_card(path: Path, quality: Quality, card: Area, bleed: float) -> Fitted:
    """The trimmed card has the same pixels whatever the bleed, and up to the standard one the same bytes."""
    image, is_photo = _read(path, card.grown(STANDARD_BLEED), quality)
    covered = card.grown(STANDARD_BLEED) if _has_bleed(image, card) else card
    dpi = _density(image, covered)
    image = _cropped(image, covered, quality)
    image = _inked(opaque(image) if covered == card else _opaque_with_bleed(image, card, covered), quality)
    lacking = max(bleed, STANDARD_BLEED) + covered.left
    wide, high = covered.width / image.width, covered.height / image.height
    # Whole blocks, so that a JPEG is cut into the same ones.
    across, down = (_JPEG_BLOCK * math.ceil(lacking / pixel / _JPEG_BLOCK) for pixel in (wide, high))
    data = _encoded(extended(image, across, down, across, down), not is_photo and _suits_png(image))
    x, y = covered.left - across * wide + _HAIR, covered.top - down * high + _HAIR
    return Fitted(Picture(data, x, y, card.width - 2 * x, card.height - 2 * y, path), covered, dpi)


def in_window(path: Path, quality: Quality, window: Area) -> Fitted:
    return _filling(path, _read(path, window, quality), window, quality)


def in_small(path: Path, quality: Quality, card: Area, side: float) -> Fitted:
    """As much as the card or a square would show, so that it serves for both. Its longer side is `side`."""
    image, is_photo = _read(path, Area(0, 0, side, side), quality)
    if _has_bleed(image, card):
        image = image.crop(_trim_box(image, card, card.grown(STANDARD_BLEED)))
    _, shape, _ = sorted((card.width / card.height, image.width / image.height, 1))
    area = Area(0, 0, side * min(shape, 1), side / max(shape, 1))
    return _filling(path, Pixels(image, is_photo), area, quality)


def _filling(path: Path, pixels: Pixels, area: Area, quality: Quality) -> Fitted:
    image = _inked(opaque(_cropped(pixels.image, area, quality)), quality)
    data = _encoded(image, not pixels.is_jpeg and _suits_png(image))
    return Fitted(Picture(data, 0, 0, area.width, area.height, path), area, _density(pixels.image, area))


def _read(path: Path, area: Area, quality: Quality) -> Pixels:
    return read_picture(path, max(*_pixels(area, quality.dpi), _LEAST_DECODED))


def _has_bleed(image: Image.Image, card: Area) -> bool:
    """Never for a card that is square, or nearly: a bleed does not change its proportions."""
    whole = card.grown(STANDARD_BLEED)
    own, trimmed, bled = (math.log(one.width / one.height) for one in (image, card, whole))
    return abs(own - bled) <= _TOLERANCE < abs(trimmed - bled) and abs(own - bled) < abs(own - trimmed)


def _density(image: Image.Image, area: Area) -> float:
    return min(image.width / area.width, image.height / area.height) * MM_PER_INCH


def _pixels(area: Area, dpi: float) -> tuple[int, int]:
    return max(1, round(area.width * dpi / MM_PER_INCH)), max(1, round(area.height * dpi / MM_PER_INCH))


def _cropped(image: Image.Image, area: Area, quality: Quality) -> Image.Image:
    """About its centre, and never enlarged."""
    return ImageOps.fit(image, _pixels(area, min(_density(image, area), quality.dpi)), Image.Resampling.LANCZOS)


def _trim_box(image: Image.Image, card: Area, whole: Area) -> tuple[int, int, int, int]:
    """The pixels that lie wholly on the card, and at least one."""
    shares = (image.width, card.width / whole.width), (image.height, card.height / whole.height)
    left, top = (min(math.ceil(side * (1 - share) / 2), (side - 1) // 2) for side, share in shares)
    return left, top, image.width - left, image.height - top


def _opaque_with_bleed(image: Image.Image, card: Area, whole: Area) -> Image.Image:
    """Where the picture's own bleed is transparent, one made from the card's edges shows through."""
    if image.mode == "RGB":
        return image
    left, top, _, _ = box = _trim_box(image, card, whole)
    trimmed = opaque(image.crop(box))
    result = laid_on(extended(trimmed, left, top, left, top), image)
    result.paste(trimmed, box)
    return result


def _inked(image: Image.Image, quality: Quality) -> Image.Image:
    return image.convert("L") if quality.grey else image


def _suits_png(image: Image.Image) -> bool:
    """Drawn art keeps its crisp edges, unless that costs twice the bytes."""
    return len(_encoded(image, True)) <= 2 * len(_encoded(image, False))


def _encoded(image: Image.Image, as_png: bool) -> bytes:
    image.info.clear()
    file = io.BytesIO()
    if as_png:
        image.save(file, "PNG")
    else:
        image.save(file, "JPEG", quality=_JPEG_QUALITY, subsampling=0)
    return file.getvalue()

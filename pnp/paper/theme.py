"""A user's own pictures, made ready to fill a card."""

import io
import math
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from pnp._notices import notify
from pnp.paper.drawing import Picture
from pnp.paper.settings import Ink
from pnp.paper.sizes import MM_PER_INCH
from pnp_engine.core.messages import Message

if TYPE_CHECKING:
    from PIL.Image import Image

# By face key, or "back": a colour as #rrggbb, or a picture.
Theme: TypeAlias = Mapping[str, str | Path]

_PRINT_DPI, _SHARP_DPI = 300, 150
_JPEG_QUALITY = 90


class Pictures:
    """Pictures for cards of one size. A file is read once, and its equal bytes are then embedded once."""

    def __init__(self, width: float, height: float, bleed: float, ink: Ink) -> None:
        self._bleed, self._ink = bleed, ink
        self._width, self._height = width + 2 * bleed, height + 2 * bleed
        self._ready: dict[Path, Picture] = {}

    def filling(self, path: Path) -> Picture:
        """The picture, upright and cropped about its centre to cover the card and its bleed."""
        if path not in self._ready:
            self._ready[path] = Picture(self._prepare(path), -self._bleed, -self._bleed, self._width, self._height)
        return self._ready[path]

    def _prepare(self, path: Path) -> bytes:
        from PIL import Image, ImageOps

        from pnp.paper.picture_files import read_picture

        image, is_photo = read_picture(path, max(self._pixels(_PRINT_DPI)))
        dpi = min(image.width / self._width, image.height / self._height) * MM_PER_INCH
        if round(dpi) < _SHARP_DPI:
            wide, high = (self._sharp_pixels(side) for side in (self._width, self._height))
            notify(
                Message(
                    "The picture {path} has only {dpi:.0f} dpi on these cards, and may look blurred. "
                    "Use one of at least {wide} × {high} pixels.",
                    path=path,
                    dpi=dpi,
                    wide=wide,
                    high=high,
                )
            )
        if self._ink == "low":
            notify(Message("The theme's pictures are printed in full, so their cards use more ink than the others."))
        image = ImageOps.fit(_on_white(image), self._pixels(min(dpi, _PRINT_DPI)), Image.Resampling.LANCZOS)
        return _encoded(image.convert("L") if self._ink == "grey" else image, is_photo)

    def _pixels(self, dpi: float) -> tuple[int, int]:
        return max(1, round(self._width * dpi / MM_PER_INCH)), max(1, round(self._height * dpi / MM_PER_INCH))

    @staticmethod
    def _sharp_pixels(side: float) -> int:
        """Enough to escape the notice, which rounding alone can miss on a very small card."""
        inches = side / MM_PER_INCH
        return max(round(inches * _SHARP_DPI), math.ceil(inches * (_SHARP_DPI - 0.49)))


def _on_white(image: "Image") -> "Image":
    from PIL import Image

    if image.mode == "RGB":
        return image
    paper = Image.new("RGB", image.size, "white")
    paper.paste(image, mask=image)
    return paper


def _encoded(image: "Image", is_photo: bool) -> bytes:
    """Drawn art keeps its crisp edges, unless that costs twice the bytes."""
    image.info.clear()
    jpeg, png = io.BytesIO(), io.BytesIO()
    image.save(jpeg, "JPEG", quality=_JPEG_QUALITY, subsampling=0)
    if is_photo:
        return jpeg.getvalue()
    image.save(png, "PNG")
    return (png if png.tell() <= 2 * jpeg.tell() else jpeg).getvalue()

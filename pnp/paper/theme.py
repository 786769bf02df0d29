"""A user's own pictures, made ready to fill a card."""

import io
import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from pnp._notices import notify
from pnp.paper.drawing import Picture
from pnp.paper.settings import Ink
from pnp.paper.sizes import MM_PER_INCH
from pnp_engine.errors import BadInput

if TYPE_CHECKING:
    from PIL.Image import Image

# By face key, or "back": a colour as #rrggbb, or a picture.
Theme: TypeAlias = Mapping[str, str | Path]

_PRINT_DPI, _SHARP_DPI = 300, 150
_MAX_PIXELS = 100_000_000
_JPEG_QUALITY = 90
_ORIENTATION_TAG = 0x0112
# What undoes each EXIF orientation.
_TURNS = {
    2: "FLIP_LEFT_RIGHT",
    3: "ROTATE_180",
    4: "FLIP_TOP_BOTTOM",
    5: "TRANSPOSE",
    6: "ROTATE_270",
    7: "TRANSVERSE",
    8: "ROTATE_90",
}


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

        image, is_photo = _read(path, max(self._pixels(_PRINT_DPI)))
        dpi = min(image.width / self._width, image.height / self._height) * MM_PER_INCH
        if round(dpi) < _SHARP_DPI:
            wide, high = self._pixels(_SHARP_DPI)
            notify(
                f"The picture {path} has only {dpi:.0f} dpi on these cards, and may look blurred. "
                f"Use one of at least {wide} × {high} pixels."
            )
        if self._ink == "low":
            notify("The theme's pictures are printed in full, so their cards use more ink than the others.")
        image = ImageOps.fit(image, self._pixels(min(dpi, _PRINT_DPI)), Image.Resampling.LANCZOS)
        return _encoded(image.convert("L") if self._ink == "grey" else image, is_photo)

    def _pixels(self, dpi: float) -> tuple[int, int]:
        return max(1, round(self._width * dpi / MM_PER_INCH)), max(1, round(self._height * dpi / MM_PER_INCH))


def _read(path: Path, enough: int) -> tuple["Image", bool]:
    """The upright picture in RGB, and whether it was a JPEG. Those are decoded no larger than `enough` needs."""
    from PIL import Image, UnidentifiedImageError

    too_large = f"The picture {path} has over {_MAX_PIXELS // 10**6} megapixels. Save a smaller copy, and use that."
    try:
        # Pillow warns of sizes that are allowed here, and of odd EXIF data that does no harm.
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=("PNG", "JPEG")) as image:
            if image.width * image.height > _MAX_PIXELS:
                raise Image.DecompressionBombError
            image.draft(None, (enough, enough))
            image.load()
            return _upright(_on_white(_in_srgb(image)), image.getexif().get(_ORIENTATION_TAG)), image.format != "PNG"
    except Image.DecompressionBombError:
        raise BadInput(too_large) from None
    except FileNotFoundError:
        raise BadInput(f"The picture {path} does not exist. Check its name in [theme].") from None
    except UnidentifiedImageError:
        raise BadInput(f"The picture {path} is not a PNG or JPEG file, or is damaged. Save it again as one.") from None
    except (OSError, SyntaxError, ValueError) as error:
        if reason := getattr(error, "strerror", None):
            raise BadInput(f"The picture {path} cannot be read: {reason}. Name a PNG or JPEG file.") from None
        raise BadInput(f"The picture {path} is damaged. Save it again as a PNG or JPEG file.") from None


def _upright(image: "Image", orientation: int | None) -> "Image":
    """Pillow's own `exif_transpose` also rewrites the EXIF data, and fails on some cameras' tags."""
    from PIL.Image import Transpose

    return image.transpose(Transpose[_TURNS[orientation]]) if orientation in _TURNS else image


def _in_srgb(image: "Image") -> "Image":
    """Phones and print workflows save colours that look wrong without their profile."""
    from PIL import ImageCms

    profile = image.info.get("icc_profile")
    if not profile or image.mode not in ("RGB", "CMYK") or image.has_transparency_data:
        return image
    try:
        srgb = ImageCms.createProfile("sRGB")
        return ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode="RGB") or image
    except ImageCms.PyCMSError:
        # A damaged profile leaves a usable picture.
        return image


def _on_white(image: "Image") -> "Image":
    from PIL import Image

    if image.mode.startswith("I"):
        # Pillow clips 16-bit greys to 8 bits; it does not scale them.
        return image.point(lambda level: level / 257).convert("L").convert("RGB")
    if not image.has_transparency_data:
        return image.convert("RGB")
    paper, layer = Image.new("RGB", image.size, "white"), image.convert("RGBA")
    paper.paste(layer, mask=layer)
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

"""Reads a user's picture, for a card or for a kit. It loads Pillow, so import it when a picture is at hand."""

import io
import stat
import struct
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from pnp.paper.pictures.decoding import MAX_PIXELS, decoded
from pnp.paper.pictures.formats import READABLE, Unsupported, format_of
from pnp.text.figures import system_reason
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message

_MAX_BYTES = 10**9
# What decoders raise for bytes that make no sense.
_DAMAGE = (
    OSError,
    SyntaxError,
    ValueError,
    EOFError,
    RuntimeError,
    LookupError,
    TypeError,
    ArithmeticError,
    struct.error,
)


class PictureFile(NamedTuple):
    data: bytes
    # The file's own ending, or ".png" if it had to become one.
    suffix: str


class Pixels(NamedTuple):
    # Upright and in sRGB, as RGB or RGBA.
    image: Image.Image
    is_jpeg: bool


def read_picture(path: Path, enough: int) -> Pixels:
    """A JPEG is decoded no larger than it takes to have `enough` pixels each way."""
    return _read(path, enough)[0]


def without_metadata(path: Path) -> PictureFile:
    """The picture with nothing but its pixels, its colours and its orientation. Doing it again changes nothing."""
    pixels, stripped = _read(path, 1)
    if stripped is not None:
        return PictureFile(stripped, path.suffix)
    file = io.BytesIO()
    pixels.image.save(file, "PNG")
    return PictureFile(file.getvalue(), ".png")


def _read(path: Path, enough: int) -> tuple[Pixels, bytes | None]:
    """The pixels come from the stripped file where there is one. So a kit's copy gives the very same cards."""
    data = _contents(path)
    again = Message("Save it again as a PNG or JPEG file.")
    try:
        if format := format_of(data):
            stripped = format.strip(data)
            if stripped is not None and format.name in ("HEIC", "AVIF"):
                # These formats grow new parts, and the picture may depend on one that was left out.
                with suppress(*_DAMAGE):
                    return Pixels(decoded(format.name, stripped), False), stripped
                stripped = None
            return Pixels(decoded(format.name, stripped or data, enough), format.name == "JPEG"), stripped
        refusal = Message("The picture {path} is not a {formats:or} file, or is damaged.", path=path, formats=READABLE)
    except Unsupported as error:
        if error.args == ("RAW",):
            refusal = Message("The picture {path} is a camera's raw file, which cannot be read.", path=path)
        else:
            refusal = Message(
                "The picture {path} is in the format {name}, which cannot be read.", path=path, name=error.args[0]
            )
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        refusal = Message("The picture {path} has over {limit} megapixels.", path=path, limit=MAX_PIXELS // 10**6)
        again = Message("Save a smaller copy, and use that.")
    except NotImplementedError:
        refusal = Message("The picture {path} stores its pixels in a rare way, which cannot be read.", path=path)
    except _DAMAGE:
        refusal = Message("The picture {path} is damaged.", path=path)
    raise BadInput(refusal + again)


def _contents(path: Path) -> bytes:
    try:
        status = path.stat()
        if status.st_size > _MAX_BYTES:
            refusal = Message("The picture {path} has over {limit:,} MB.", path=path, limit=_MAX_BYTES // 10**6)
            raise BadInput(refusal + Message("Save a smaller copy, and use that."))
        # A pipe or a device may never end.
        return path.read_bytes() if stat.S_ISREG(status.st_mode) or stat.S_ISDIR(status.st_mode) else b""
    except FileNotFoundError:
        raise BadInput(Message("The picture {path} does not exist. Check its name in [theme].", path=path)) from None
    except OSError as error:
        raise BadInput(
            Message(
                "The picture {path} cannot be read: {reason}. Name a PNG or JPEG file.",
                path=path,
                reason=system_reason(error),
            )
        ) from None

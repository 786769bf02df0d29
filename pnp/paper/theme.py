"""A user's own pictures, made ready for a card. Pillow is loaded only when there is one."""

import math
from collections.abc import Callable, Hashable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from pnp._notices import notify
from pnp.paper.area import Area
from pnp.paper.drawing import Picture
from pnp.paper.settings import PrintSettings
from pnp.paper.sizes import MM_PER_INCH
from pnp_engine.core.messages import Message

if TYPE_CHECKING:
    from pnp.paper.picture_fitting import Fitted

# By face key, or "back": a colour as #rrggbb, or a picture.
Theme: TypeAlias = Mapping[str, str | Path]

_SHARP_DPI = 150


def card_picture(path: Path, settings: PrintSettings, bleed: float) -> Picture:
    """Fitted to the trimmed card, which is the same whatever the bleed. It reaches at least that far beyond."""
    from pnp.paper.picture_fitting import on_card

    card = _card(settings)
    fitted = _fitted(on_card, path, settings, card, bleed)
    if fitted.covered != card:
        notify(
            Message(
                "The picture {path} has the proportions of a card with a {bleed:g} mm bleed, so its edges are used as "
                "the bleed and cut off. To keep them on the card, crop it to the proportions {width:g} × {height:g}.",
                path=path,
                bleed=-fitted.covered.left,
                width=card.width,
                height=card.height,
            )
        )
    _advise(path, fitted, settings)
    return fitted.picture


def window_picture(path: Path, settings: PrintSettings, width: float, height: float) -> Picture:
    """Cropped about its centre to fill a part of a card, from (0, 0)."""
    from pnp.paper.picture_fitting import in_window

    fitted = _fitted(in_window, path, settings, Area(0, 0, width, height))
    _advise(path, fitted, settings)
    return fitted.picture


def small_picture(path: Path, settings: PrintSettings, side: float) -> Picture:
    """What a trimmed card or a square shows of it, with no more pixels than this longer side needs."""
    from pnp.paper.picture_fitting import in_small

    return _fitted(in_small, path, settings, _card(settings), side).picture


def _card(settings: PrintSettings) -> Area:
    return Area(0, 0, settings.size.width, settings.size.height)


def _fitted(fit: Callable[..., "Fitted"], path: Path, settings: PrintSettings, *lengths: Area | float) -> "Fitted":
    from pnp.paper.picture_fitting import Quality

    return _remembered(fit, path, _version(path), Quality(settings.dpi, settings.ink == "grey"), *lengths)


# A kit asks for each picture many times, and a photo is slow to decode.
@lru_cache(maxsize=128)
def _remembered(fit: Callable[..., "Fitted"], path: Path, _version: Hashable, *arguments: Hashable) -> "Fitted":
    return fit(path, *arguments)


def _version(path: Path) -> Hashable:
    try:
        status = path.stat()
    except OSError:
        # Reading it will say what is wrong.
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def _advise(path: Path, fitted: "Fitted", settings: PrintSettings) -> None:
    if round(fitted.dpi) < _SHARP_DPI:
        notify(
            Message(
                "The picture {path} has only {dpi:.0f} dpi on these cards, and may look blurred. "
                "Use one of at least {wide} × {high} pixels.",
                path=path,
                dpi=fitted.dpi,
                wide=_sharp_pixels(fitted.covered.width),
                high=_sharp_pixels(fitted.covered.height),
            )
        )
    if settings.ink == "low":
        notify(Message("The theme's pictures are printed in full, so their cards use more ink than the others."))


def _sharp_pixels(side: float) -> int:
    """Enough to escape the notice, which rounding alone can miss on a very small card."""
    inches = side / MM_PER_INCH
    return max(round(inches * _SHARP_DPI), math.ceil(inches * (_SHARP_DPI - 0.49)))

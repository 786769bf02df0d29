"""Arithmetic on #rrggbb colours. Luminance and contrast are those of WCAG 2."""

import colorsys
from bisect import bisect_left
from functools import lru_cache

from pnp.paper.drawing import WHITE
from pnp.paper.settings import Ink

BLACK = "#000000"
# The contrast that WCAG asks of small text.
LEGIBLE = 4.5
_STEPS = 40


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


def mix(colour: str, other: str, share: float) -> str:
    """The colour, moved this share of the way to the other."""
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return "#" + bytes(round(start + (end - start) * share) for start, end in pairs).hex()


def luminance(colour: str) -> float:
    """From 0 for black to 1 for white."""
    parts = (part / 255 for part in _channels(colour))
    red, green, blue = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(colour: str, other: str) -> float:
    """From 1 for equally light colours to 21 for black and white."""
    low, high = sorted((luminance(colour), luminance(other)))
    return (high + 0.05) / (low + 0.05)


def grey(colour: str) -> str:
    """The grey that is as light, so that contrasts are kept."""
    light = luminance(colour)
    level = light * 12.92 if light <= 0.0031308 else 1.055 * light ** (1 / 2.4) - 0.055
    return "#" + f"{round(level * 255):02x}" * 3


def inked(colour: str, ink: Ink) -> str:
    """The colour as this ink prints it."""
    return grey(colour) if ink == "grey" else colour


def is_dark(colour: str) -> bool:
    """Whether white shows better on it than black."""
    return contrast(colour, WHITE) >= contrast(colour, BLACK)


def toned(colour: str, share: float) -> str:
    """Lighter by this share of the way to white, or if negative darker. Unlike a mix with either, it stays vivid."""
    hue, light, saturation = colorsys.rgb_to_hls(*(part / 255 for part in _channels(colour)))
    light += share * (1 - light if share > 0 else light)
    return "#" + bytes(round(part * 255) for part in colorsys.hls_to_rgb(hue, light, saturation)).hex()


@lru_cache(maxsize=1024)
def legible(colour: str, ground: str = WHITE, ratio: float = LEGIBLE) -> str:
    """The colour, darkened on a light ground or lightened on a dark one, as far as this contrast needs."""
    way = 1 if is_dark(ground) else -1

    def enough(step: int) -> bool:
        shade = toned(colour, way * step / _STEPS)
        return contrast(shade, ground) >= ratio and way * luminance(shade) >= way * luminance(ground)

    return toned(colour, way * bisect_left(range(_STEPS), True, key=enough) / _STEPS)

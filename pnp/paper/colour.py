"""Arithmetic on #rrggbb colours. Luminance and contrast are those of WCAG 2."""

from pnp.paper.drawing import WHITE

BLACK = "#000000"
# The contrast that WCAG asks of small text.
LEGIBLE = 4.5
_STEPS = 20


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


def is_dark(colour: str) -> bool:
    """Whether white shows better on it than black."""
    return contrast(colour, WHITE) >= contrast(colour, BLACK)


def legible(colour: str, ground: str = WHITE, ratio: float = LEGIBLE) -> str:
    """The colour, darkened or lightened just enough to have this contrast with the ground, or as near as can be."""
    limit = WHITE if is_dark(ground) else BLACK
    shades = (mix(colour, limit, step / _STEPS) for step in range(_STEPS))
    return next((shade for shade in shades if contrast(shade, ground) >= ratio), limit)

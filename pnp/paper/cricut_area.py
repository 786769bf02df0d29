"""The part of a sheet in which a Cricut prints and cuts."""

from pnp.paper.area import Area, true_area
from pnp.paper.settings import PrintSettings
from pnp.paper.sizes import MM_PER_INCH, PAPER_SIZES, Size

# Between cards, in mm. Design Space adds a bleed of its own there.
GAP = 3.175
# In inches, by paper.
_LARGEST = {"letter": (7.44, 9.94), "a4": (7.2, 10.62)}
# Kept free, since each card and gap is rounded to whole pixels.
_SPARE = 1.0


def largest(paper: Size) -> tuple[float, float] | None:
    """In mm. None for paper that is neither Letter nor A4, by whatever name."""
    for name, (across, down) in _LARGEST.items():
        if all(abs(side - known) < 0.5 for side, known in zip(sorted(paper[1:]), PAPER_SIZES[name], strict=True)):
            return across * MM_PER_INCH, down * MM_PER_INCH
    return None


def room(settings: PrintSettings) -> Area:
    """For cards with half a gap round each. Design Space places them, so only its size counts."""
    printable = true_area(settings, settings.margin)
    limits = zip(largest(settings.paper) or (0, 0), sorted((printable.width, printable.height)), strict=True)
    return Area(0, 0, *(min(limit) - _SPARE + GAP for limit in limits))

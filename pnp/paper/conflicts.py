"""Options for cards that cannot go together, each refused with the changes that would do."""

import math
from collections.abc import Iterator

from pnp._notices import notify
from pnp.paper import cricut_area
from pnp.paper.area import ROUNDING
from pnp.paper.readers import LARGEST_CANVAS, NO_CANVAS
from pnp.paper.settings import PrintSettings
from pnp.paper.sheets import art_bleed, canvas_bleeds
from pnp.paper.sizes import MM_PER_INCH
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message

# Of one shop image.
_MOST_PIXELS = 100_000_000
# No card maker asks for more, in mm.
_USUAL_BLEED = 10


def refuse_conflicts(settings: PrintSettings) -> None:
    if found := [*_with_a_cutter(settings), *_with_pages(settings), *_with_shop_images(settings)]:
        raise BadInput(*found)


def point_out_oddities(settings: PrintSettings) -> None:
    if settings.canvas != NO_CANVAS and (widest := max(canvas_bleeds(settings))) > _USUAL_BLEED:
        notice = Message("The canvas reaches {widest:.0f} mm beyond the card. Check --size and --dpi.", widest=widest)
        notify(notice.at(key="print.canvas"))
    if settings.cutter == "cricut" or settings.format == "pages":
        moves_backs = any(settings.offset) and settings.format == "pages"
        for key in ["scale"] * (settings.scale != (100, 100)) + ["offset"] * moves_backs:
            notice = Message("--{option} corrects sheets to cut, so it does nothing to these cards.", option=key)
            notify(notice.at(key=f"print.{key}"))


def _advised(cause: Message, key: str, *changes: str) -> Message:
    return (cause + Message("Use {changes:or}.", changes=changes)).at(key=f"print.{key}")


def _with_a_cutter(settings: PrintSettings) -> Iterator[Message]:
    if settings.cutter == "none":
        return

    def refusal(cause: Message, change: str) -> Message:
        return _advised(cause, "cutter", change, "--cutter none")

    if settings.format != "pdf":
        cause = Message("A cutting machine needs sheets, which --format {format} is not.", format=settings.format)
        yield refusal(cause, "--format pdf")
    if settings.marks == "lines":
        yield refusal(Message("Lines across the sheet would mislead a cutting machine."), "--marks none")
    if settings.cutter == "silhouette":
        if settings.layout == "fold":
            yield refusal(Message("A Silhouette cannot find its marks on a folded sheet."), "--layout duplex")
        if settings.bleed == 0:
            yield refusal(Message("A Silhouette needs a bleed, to keep its cuts apart."), "--bleed 1")
        return
    if settings.layout != "fronts":
        cause = Message("A Cricut's software places the cards itself, so backs cannot be made to meet them.")
        yield refusal(cause, "--layout fronts")
    if settings.bleed:
        yield refusal(Message("A Cricut would cut round the bleed. Its software adds one itself."), "--bleed 0")
    if not cricut_area.largest(settings.paper):
        cause = Message("A Cricut's area is known for A4 and Letter, not {paper}.", paper=settings.paper.shown)
        yield _advised(cause, "paper", "--paper a4", "--paper letter")


def _with_pages(settings: PrintSettings) -> Iterator[Message]:
    if settings.format != "pages":
        return
    if settings.layout == "fold":
        yield _advised(Message("A page with one card is not folded."), "layout", "--layout duplex", "--format pdf")
    if settings.marks == "lines":
        cause = Message("A page with one card has no lines across it.")
        yield _advised(cause, "marks", "--marks crosses", "--format pdf")


def _with_shop_images(settings: PrintSettings) -> Iterator[Message]:
    card, canvas = settings.size, settings.canvas
    if settings.format != "shop":
        if canvas != NO_CANVAS:
            shop = ["--format shop"] * (settings.cutter == "none")
            yield _advised(Message("Only a shop's images have a canvas."), "canvas", *shop, "--canvas none")
    elif canvas == NO_CANVAS:
        square_inches = math.prod((side + 2 * art_bleed(settings)) / MM_PER_INCH for side in card[1:])
        if settings.dpi > (most := int(math.sqrt(_MOST_PIXELS / square_inches))):
            yield Message(
                "At {dpi} dpi, images of these cards would be too large. Use --dpi {most} or less.",
                dpi=settings.dpi,
                most=most,
            ).at(key="print.dpi")
    # A shop's own figures are rounded to the pixel.
    elif min(canvas_bleeds(settings)) < (bleed := settings.bleed or 0) - MM_PER_INCH / settings.dpi / 4:
        across, down = (math.ceil((side + 2 * bleed) * settings.dpi / MM_PER_INCH - ROUNDING) for side in card[1:])
        cause = Message(
            "At {dpi} dpi, a card of {card} and its bleed take {across} × {down} pixels, "
            "which the canvas of {canvas} cannot hold.",
            dpi=settings.dpi,
            card=card.measured,
            across=across,
            down=down,
            canvas=canvas.name,
        )
        larger = [f"--canvas {across}x{down}"] * (max(across, down) <= LARGEST_CANVAS)
        yield _advised(cause, "canvas", *larger, "--canvas none")

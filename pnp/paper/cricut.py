"""Sheets for a Cricut's Print Then Cut: its software adds the marks and the bleed, and cuts round what is opaque."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from PIL import Image

from pnp.paper.area import Area, centred
from pnp.paper.colour import BLACK
from pnp.paper.cricut_area import GAP
from pnp.paper.cut_lines import rounded
from pnp.paper.drawing import Drawing, Figure, Group, place
from pnp.paper.images import csv_bytes, png_bytes
from pnp.paper.imposition import Grid, impose
from pnp.paper.press import Face
from pnp.paper.raster import rasterise
from pnp.paper.settings import PrintSettings
from pnp.paper.sheets import each_copy
from pnp.paper.sizes import MM_PER_INCH

SIZES = "sizes.csv"
# With fewer dots a card would miss its size by more than 0.05 mm, and with more a sheet would fill the memory.
_LEAST_DPI, _MOST_DPI = 300, 600


@dataclass(frozen=True)
class CricutSheet:
    """Cut down to its cards, as Design Space would do, so that the size to type in is that of the image."""

    cards: Sequence[Drawing]
    grid: Grid
    dpi: int

    @property
    def card_pixels(self) -> tuple[int, int]:
        return self._dots(self.grid.card(0).width), self._dots(self.grid.card(0).height)

    @property
    def pixels(self) -> tuple[int, int]:
        right = self.corner(min(len(self.cards), self.grid.columns) - 1)[0] + self.card_pixels[0]
        return right, self.corner(len(self.cards) - 1)[1] + self.card_pixels[1]

    @property
    def inches(self) -> tuple[float, float]:
        return round(self.pixels[0] / self.dpi, 3), round(self.pixels[1] / self.dpi, 3)

    def corner(self, slot: int) -> tuple[int, int]:
        row, column = divmod(slot, self.grid.columns)
        gap = int(GAP * self.dpi / MM_PER_INCH)
        return column * (self.card_pixels[0] + gap), row * (self.card_pixels[1] + gap)

    def drawing(self) -> Drawing:
        """What its image shows, to be looked at without the wait for its pixels."""
        box, dot = Area(0, 0, self.grid.card(0).width, self.grid.card(0).height), MM_PER_INCH / self.dpi
        shapes = []
        for slot, card in enumerate(self.cards):
            x, y = self.corner(slot)
            shapes.append(place(Group((centred(card, box, self.grid.turn),), clip=rounded(box)), x * dot, y * dot))
        return Drawing(self.pixels[0] * dot, self.pixels[1] * dot, tuple(shapes))

    def _dots(self, length: float) -> int:
        return round(length * self.dpi / MM_PER_INCH)


def cricut_sheets(parts: Mapping[str, Sequence[Face]], settings: PrintSettings) -> dict[str, CricutSheet]:
    """By file name, which starts with the name of its part, such as cards."""
    sheets, dpi = {}, min(max(settings.dpi, _LEAST_DPI), _MOST_DPI)
    for name, faces in parts.items():
        cards = each_copy(faces)
        grid = impose(cards[0].width, cards[0].height, settings)
        for number, batch in enumerate(grid.batches(cards), 1):
            sheets[f"{name}-{number:02}.png"] = CricutSheet(batch, grid, dpi)
    return sheets


def cricut_files(sheets: Mapping[str, CricutSheet]) -> dict[str, bytes]:
    """The images, and a table of the size to type in for each."""
    files, rows = {}, [("file", "width_in", "height_in", "width_cm", "height_cm")]
    for name, sheet in sheets.items():
        files[name] = png_bytes(_image(sheet), sheet.dpi)
        width, height = (side / sheet.dpi for side in sheet.pixels)
        rows.append((name, f"{width:.3f}", f"{height:.3f}", f"{width * 2.54:.3f}", f"{height * 2.54:.3f}"))
    return {**files, SIZES: csv_bytes(rows)}


def _image(sheet: CricutSheet) -> Image.Image:
    box = Area(0, 0, sheet.grid.card(0).width, sheet.grid.card(0).height)
    shape = rasterise(Drawing(box.width, box.height, (Figure(rounded(box), BLACK),)), *sheet.card_pixels)
    # A half-clear pixel would leave the cut in doubt.
    mask = shape.convert("L").point(lambda grey: 255 * (grey < 128))

    @cache
    def pixels(first_slot: int) -> Image.Image:
        turned = centred(sheet.cards[first_slot], box, sheet.grid.turn)
        return rasterise(Drawing(box.width, box.height, (turned,)), *sheet.card_pixels)

    image = Image.new("RGBA", sheet.pixels, (255, 255, 255, 0))
    for slot, card in enumerate(sheet.cards):
        image.paste(pixels(sheet.cards.index(card)), sheet.corner(slot), mask)
    return image

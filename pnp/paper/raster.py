"""Drawings into pixels, by way of the same PDF that a printer gets."""

import pypdfium2 as pdfium
from PIL import Image

from pnp.paper.drawing import Drawing
from pnp.paper.pdf import Document, pdf_bytes


def rasterise(drawing: Drawing, width_px: int, height_px: int) -> Image.Image:
    """The drawing's box, without its bleed, on white: an RGB image of exactly this size."""
    page = Drawing(drawing.width, drawing.height, (drawing,))
    with pdfium.PdfDocument(pdf_bytes(Document((page,), ""))) as file:
        # pypdfium2's own `render` takes one scale and rounds the size up.
        bitmap = pdfium.PdfBitmap.new_native(width_px, height_px, pdfium.raw.FPDFBitmap_BGRx)
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, width_px, height_px)
        pdfium.raw.FPDF_RenderPageBitmap(bitmap, file[0], 0, 0, width_px, height_px, 0, 0)
        image: Image.Image = bitmap.to_pil().convert("RGB")
        return image

"""Drawings into pixels, by way of the same PDF that a printer gets."""

import threading
from contextlib import closing

import pypdfium2 as pdfium
from PIL import Image

from pnp.paper.drawing import Drawing
from pnp.paper.pdf import Document, pdf_bytes

# PDFium allows one call at a time in a process, even for different documents.
PDFIUM = threading.Lock()


def rasterise(drawing: Drawing, width_px: int, height_px: int) -> Image.Image:
    """The drawing's box, without its bleed, on white: an RGB image of exactly this size."""
    data = pdf_bytes(Document((Drawing(drawing.width, drawing.height, (drawing,)),), ""))
    # Each object is closed under the lock: the garbage collector would close it from any thread, at any time.
    with (
        PDFIUM,
        pdfium.PdfDocument(data) as file,
        closing(file[0]) as page,
        # pypdfium2's own `render` takes one scale and rounds the size up.
        closing(pdfium.PdfBitmap.new_native(width_px, height_px, pdfium.raw.FPDFBitmap_BGRx)) as bitmap,
    ):
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, width_px, height_px)
        pdfium.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width_px, height_px, 0, 0)
        image: Image.Image = bitmap.to_pil().convert("RGB")
        return image

"""Finished PDFs: their pages as pictures, and several as one."""

import io
from collections.abc import Sequence
from contextlib import ExitStack, closing

import pypdfium2 as pdfium

from pnp.paper.raster import PDFIUM
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message


def page_sizes(data: bytes) -> list[tuple[float, float]]:
    """In points."""
    with PDFIUM, pdfium.PdfDocument(data) as file:
        return [file.get_page_size(page) for page in range(len(file))]


def page_picture(data: bytes, number: int, longer_side: int) -> bytes:
    """A page, counted from 1, as a PNG with about this many pixels along its longer side."""
    try:
        with (
            PDFIUM,
            pdfium.PdfDocument(data) as file,
            closing(file[number - 1]) as page,
            closing(page.render(scale=longer_side / max(page.get_size()))) as bitmap,
        ):
            image = bitmap.to_pil().convert("RGB")
    except (pdfium.PdfiumError, IndexError, OverflowError):
        raise BadInput(Message("This file has no page {number}.", number=number)) from None
    picture = io.BytesIO()
    image.save(picture, "PNG", compress_level=1)
    return picture.getvalue()


def joined(documents: Sequence[bytes]) -> bytes:
    """It asks for the print settings of the first, such as actual size."""
    whole = io.BytesIO()
    with PDFIUM, ExitStack() as opened:
        file = opened.enter_context(pdfium.PdfDocument.new())
        parts = [opened.enter_context(pdfium.PdfDocument(data)) for data in documents]
        for part in parts:
            file.import_pages(part)
        pdfium.raw.FPDF_CopyViewerPreferences(file, parts[0])
        file.save(whole)
    return whole.getvalue()

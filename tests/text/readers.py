"""One PDF in several readers. A test is skipped for a reader that is not installed."""

import io
import shutil
import subprocess

import pypdfium2
import pytest
from PIL import Image

DPI = 144


def _run(program, *arguments, data):
    if not shutil.which(program):
        pytest.skip(f"{program} is not installed")
    return subprocess.run([program, *arguments], input=data, capture_output=True, check=True).stdout


def _mupdf(data):
    return pytest.importorskip("pymupdf").open(stream=data)


def copied(reader, data):
    if reader == "poppler":
        return _run("pdftotext", "-enc", "UTF-8", "-", "-", data=data).decode()
    if reader == "mupdf":
        return "\n".join(page.get_text() for page in _mupdf(data))
    return "\n".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(data))


def printed(reader, data):
    """The first page, in grey."""
    if reader == "pdfium":
        return pypdfium2.PdfDocument(data)[0].render(scale=DPI / 72).to_pil().convert("L")
    if reader == "mupdf":
        png = _mupdf(data)[0].get_pixmap(dpi=DPI).tobytes("png")
    elif reader == "poppler":
        png = _run("pdftoppm", "-png", "-singlefile", "-r", str(DPI), "-", data=data)
    else:
        png = _run("gs", "-q", "-sDEVICE=pnggray", f"-r{DPI}", "-o", "-", "-", data=data)
    return Image.open(io.BytesIO(png)).convert("L")

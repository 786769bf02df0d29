"""Tells a picture's format by its first bytes, whatever the file is called."""

import re
from collections.abc import Callable
from typing import NamedTuple

from pnp.paper.pictures import boxes, segments, tiff


class Format(NamedTuple):
    name: str
    # Leaves what shows: pixels, colours and orientation. It gives None for a form that it cannot take apart.
    strip: Callable[[bytes], bytes | None]


class Unsupported(Exception):
    """Its argument is the name of a format that is not read here."""


# The first that matches counts. A name that `_STRIPPERS` lacks is refused.
_SIGNATURES = {
    "PNG": rb"\x89PNG\r\n\x1a\n",
    "JPEG": rb"\xff\xd8\xff",
    "WebP": rb"RIFF....WEBP",
    "GIF": rb"GIF8[79]a",
    "BMP": rb"BM.{12}[\x0c\x28\x34\x38\x40\x6c\x7c]\0\0\0",
    "RAW": rb"II\*\0....CR|IIR[OS]|MMOR|IIU\0|FUJIFILMCCD-RAW|FOVb|\0MRM|II....HEAPCCDR|....ftypcrx ",
    "TIFF": rb"II[*+]\0|MM\0[*+]",
    # The general brands leave the codec to the list that follows.
    "AVIF": rb"....ftyp(avi[fs]|(mif[12]|msf1|miaf)(....){1,10}avi[fs])",
    "HEIC": rb"....ftyp(he[iv][cxms]|mif[12]|msf1|miaf)",
    "QuickTime": rb"....ftypqt  ",
    "MP4": rb"....ftyp",
    "WebM": rb"\x1a\x45\xdf\xa3",
    "JPEG XL": rb"\xff\x0a|\0\0\0\x0cJXL ",
    "JPEG 2000": rb"\xff\x4f\xff\x51|\0\0\0\x0cjP  ",
    "JPEG XR": rb"II\xbc",
    "PDF": rb"%PDF-",
    "PostScript": rb"%!PS|\xc5\xd0\xd3\xc6",
    "PSD": rb"8BPS",
    "XCF": rb"gimp xcf",
    "SVG": rb"(\xef\xbb\xbf)?\s*(?!(?i:<!doctype html|<html))(<.*)?<svg[\s>:]",
    "HTML": rb"(\xef\xbb\xbf)?\s*(?i:<!doctype html|<html)",
    "ICO": rb"\0\0\x01\0[^\0]\0",
    "ICNS": rb"icns",
    "OpenEXR": rb"v/1\x01",
    "Radiance HDR": rb"#\?R(ADIANCE|GBE)",
    "DDS": rb"DDS \x7c",
    "QOI": rb"qoif",
    "Netpbm": rb"P[1-7]\s+[#\dW]",
    "PCX": rb"\x0a[\0\x02-\x05]\x01[\x01\x02\x04\x08]",
    "WMF": rb"\xd7\xcd\xc6\x9a",
    "EMF": rb"\x01\0\0\0.{36} EMF",
    "ZIP": rb"PK\x03\x04",
    "gzip": rb"\x1f\x8b",
}
_STRIPPERS: dict[str, Callable[[bytes], bytes | None]] = {
    "PNG": segments.stripped_png,
    "JPEG": segments.stripped_jpeg,
    "WebP": segments.stripped_webp,
    "GIF": segments.stripped_gif,
    "BMP": segments.stripped_bmp,
    "TIFF": tiff.stripped,
    "AVIF": boxes.stripped,
    "HEIC": boxes.stripped,
}
READABLE = tuple(_STRIPPERS)
_HEAD = 4096


def format_of(data: bytes) -> Format | None:
    """None for what is not known at all."""
    name = next((name for name, signature in _SIGNATURES.items() if re.match(signature, data[:_HEAD], re.S)), None)
    if name == "TIFF" and tiff.is_camera_raw(data):
        name = "RAW"
    if name and name not in _STRIPPERS:
        raise Unsupported(name)
    return Format(name, _STRIPPERS[name]) if name else None

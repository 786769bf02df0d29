"""Colour profiles: phones and print workflows save colours that look wrong without theirs."""

import io
import math
import struct

from PIL import Image, ImageChops, ImageCms

_MODES = {"RGB ": "RGB", "GRAY": "L", "CMYK": "CMYK"}
_D50 = (0.9642, 1.0, 0.8249)
# Red, green and blue as XYZ under D50, by their number in ITU-T H.273: sRGB, BT.2020 and Display P3.
_PRIMARIES = {
    1: ((0.4361, 0.2225, 0.0139), (0.3851, 0.7169, 0.0971), (0.1430, 0.0606, 0.7139)),
    9: ((0.6735, 0.2790, -0.0019), (0.1657, 0.6754, 0.0300), (0.1250, 0.0456, 0.7968)),
    12: ((0.5151, 0.2412, -0.0011), (0.2920, 0.6922, 0.0419), (0.1571, 0.0666, 0.7841)),
}
_SRGB = 1
# Tone curves, numbered likewise. Screens show all others much as they show sRGB's.
_LINEAR, _PQ, _HLG = 8, 16, 18


def _mode_for(profile: bytes) -> str | None:
    try:
        return _MODES.get(ImageCms.ImageCmsProfile(io.BytesIO(profile)).profile.xcolor_space)
    except (OSError, ValueError):
        return None


def is_profile(data: bytes) -> bool:
    return _mode_for(data) is not None


def in_srgb(image: Image.Image, profile: bytes) -> Image.Image:
    """From L, RGB or CMYK to RGB. A profile that is damaged, or is for other colours, is passed over."""
    mode = _mode_for(profile)
    if mode == image.mode or (mode, image.mode) == ("RGB", "L") or (mode == "L" and _is_grey(image)):
        try:
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image.convert(mode), io.BytesIO(profile), srgb, outputMode="RGB") or image
        except ImageCms.PyCMSError:
            return image.convert("RGB")
    return image.convert("RGB")


def _is_grey(image: Image.Image) -> bool:
    """Decoders give some grey pictures as RGB."""
    return image.mode == "RGB" and not ImageChops.difference(image, image.convert("L").convert("RGB")).getbbox()


def _light(curve: int, level: float) -> float:
    """From 0 to 1, which is paper's white. What a high dynamic range has beyond that is white too."""
    if curve == _PQ:
        root = level ** (32 / 2523)
        return float(min(1, (max(root - 107 / 128, 0) / (2413 / 128 - 299 / 16 * root)) ** (8192 / 1305) * 10000 / 203))
    if curve == _HLG:
        scene = level**2 / 3 if level <= 0.5 else (math.exp((level - 0.55991073) / 0.17883277) + 0.28466892) / 12
        return min(1, scene / 0.265)
    if curve == _LINEAR:
        return level
    return level / 12.92 if level <= 0.04045 else float(((level + 0.055) / 1.055) ** 2.4)


def profile_of(primaries: int, curve: int) -> bytes:
    """The ICC profile that these two numbers stand for; none where they mean sRGB, or are not known here."""
    primaries = primaries if primaries in _PRIMARIES else _SRGB
    if primaries == _SRGB and curve not in (_LINEAR, _PQ, _HLG):
        return b""

    def fixed(xyz: tuple[float, float, float]) -> bytes:
        return struct.pack(">3i", *(round(part * 65536) for part in xyz))

    tones = struct.pack(
        ">4s4xI256H", b"curv", 256, *(round(65535 * _light(curve, level / 255)) for level in range(256))
    )
    points = zip((b"wtpt", b"rXYZ", b"gXYZ", b"bXYZ"), (_D50, *_PRIMARIES[primaries]), strict=True)
    tags = {name: b"XYZ \0\0\0\0" + fixed(xyz) for name, xyz in points}
    tags |= dict.fromkeys((b"rTRC", b"gTRC", b"bTRC"), tones)
    table, at = len(tags).to_bytes(4), 132 + 12 * len(tags)
    for name, body in tags.items():
        table += struct.pack(">4sII", name, at, len(body))
        at += len(body)
    header = struct.pack(">I4xI12s12x4s28x12s48x", at, 0x02100000, b"mntrRGB XYZ ", b"acsp", fixed(_D50))
    return header + table + b"".join(tags.values())

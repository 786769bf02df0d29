"""The fonts, which all come from dependencies or from the user, never from the system."""

import importlib.util
import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from pnp._notices import notify
from pnp.text.cff import glyph_cids
from pnp.text.figures import system_reason
from pnp.text.own_fonts import FontFile, best_first, notices
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message

_CJK, _RTL = "justmytype_intl_cjk", "justmytype_intl_rtl"
# In fallback order.
_FAMILIES = {
    "sans": ("fontpkg_noto_sans", "files/NotoSans[wdth,wght].ttf"),
    "arabic": (_RTL, "fonts/ofl/notosansarabic/NotoSansArabic[wdth,wght].ttf"),
    "hebrew": (_RTL, "fonts/ofl/notosanshebrew/NotoSansHebrew[wdth,wght].ttf"),
    "devanagari": ("fontpkg_noto_sans_devanagari", "files/NotoSansDevanagari[wdth,wght].ttf"),
    "thai": ("fontpkg_noto_sans_thai", "files/NotoSansThai[wdth,wght].ttf"),
    "tc": (_CJK, "fonts/ofl/notosanstc/NotoSansTC[wght].ttf"),
    "sc": (_CJK, "fonts/ofl/notosanssc/NotoSansSC[wght].ttf"),
    "jp": (_CJK, "fonts/ofl/notosansjp/NotoSansJP[wght].ttf"),
    "kr": (_CJK, "fonts/ofl/notosanskr/NotoSansKR[wght].ttf"),
    "display": ("fontpkg_fredoka", "files/Fredoka[wdth,wght].ttf"),
}
_OWN_FAMILY = {
    "ar": "arabic",
    "he": "hebrew",
    "hi": "devanagari",
    "th": "thai",
    "zh-TW": "tc",
    "zh-CN": "sc",
    "ja": "jp",
    "ko": "kr",
}
REGULAR, SEMIBOLD, BOLD = 400, 600, 700
_KEY = "print.font"


@dataclass(frozen=True)
class Font:
    """One weight of one font file. The file is opened on first use.

    Threads share it: HarfBuzz allows that for a font that is no longer changed, so `shaper` is set up at once.
    """

    path: Path
    weight: int
    # Of a user's file, so that no cache answers for a font that has been replaced since.
    version: tuple[int, ...] = ()

    @cached_property
    def shaper(self) -> Any:
        font = hb.Font(_face(self.path, self.version))
        font.set_variations({"wght": self.weight})
        return font

    @cached_property
    def units(self) -> int:
        """Font units to the em."""
        return int(self.shaper.face.upem)

    @property
    def name(self) -> str:
        """A PostScript name, different for each weight."""
        return f"{re.sub('[^A-Za-z0-9]', '', self.path.stem.partition('[')[0]) or 'Font'}-{self.weight}"

    @cached_property
    def cids(self) -> tuple[int, ...] | None:
        """Each glyph's CID, if it is a CID-keyed font."""
        return _cids(self.shaper.face)

    @property
    def blank(self) -> int:
        """The number of a glyph that prints nothing."""
        return int(self.shaper.get_nominal_glyph(ord(" ")) or 0)

    def has(self, character: str) -> bool:
        return bool(self.shaper.get_nominal_glyph(ord(character)))

    def subset(self, glyphs: Iterable[int], keep_numbers: bool) -> tuple[bytes, dict[int, int]]:
        """A static font of this weight with these glyphs alone, and each glyph's number in it."""
        face = self.shaper.face
        request = hb.SubsetInput()
        request.glyph_set.update(set(glyphs))
        request.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NO_LAYOUT_CLOSURE
        if keep_numbers:
            request.flags |= hb.SubsetFlags.RETAIN_GIDS
        # The text is shaped already.
        request.drop_table_tag_set.update({int.from_bytes(tag) for tag in (b"GSUB", b"GPOS", b"GDEF", b"BASE")})
        if face.has_var_data:
            request.pin_all_axes_to_default(face)
            request.pin_axis_location(face, "wght", self.weight)
        plan = hb.SubsetPlan(face, request)
        return bytes(plan.execute().blob.data), dict(plan.old_to_new_glyph_mapping.items())


@lru_cache(maxsize=32)
def _face(path: Path, version: tuple[int, ...]) -> Any:
    # A file that is mapped into memory must not change, and a user's may.
    return hb.Face(hb.Blob(path.read_bytes()) if version else hb.Blob.from_file_path(str(path)))


def _cids(face: Any) -> tuple[int, ...] | None:
    is_cff = "CFF " in face.table_tags and "glyf" not in face.table_tags
    return glyph_cids(bytes(face.reference_table("CFF ").data), face.glyph_count) if is_cff else None


def cff_table(program: bytes) -> bytes:
    return bytes(hb.Face(hb.Blob(program)).reference_table("CFF ").data)


@cache
def bundled(family: str, weight: int) -> Font:
    package, file = _FAMILIES[family]
    # Found, not imported: importing a font package starts its loader, which is slow.
    spec = importlib.util.find_spec(package)
    if spec is None or spec.origin is None:
        raise BadInput(
            Message("The font package {package} is missing. Install Pressplay again to get it.", package=package)
        )
    return Font(Path(spec.origin).parent / file, weight)


def fallback_chain(language: str, weight: int, own_fonts: tuple[Path, ...] = ()) -> tuple[Font, ...]:
    """The fonts to try for each character, best first."""
    return (*users_fonts(own_fonts, weight), *_bundled_chain(language, weight))


def users_fonts(paths: tuple[Path, ...], weight: int) -> tuple[Font, ...]:
    """Best first."""
    return _users_chain(tuple((path, _version(path)) for path in paths), weight)


def point_out_flaws(paths: tuple[Path, ...]) -> None:
    for notice in notices([_users_file(path, _version(path)) for path in paths]):
        notify(notice.at(key=_KEY))


@lru_cache(maxsize=64)
def _users_chain(versions: tuple[tuple[Path, tuple[int, ...]], ...], weight: int) -> tuple[Font, ...]:
    files = best_first([_users_file(*one) for one in versions], weight)
    return tuple(Font(file.path, file.nearest(weight), dict(versions)[file.path]) for file in files)


@cache
def _bundled_chain(language: str, weight: int) -> tuple[Font, ...]:
    return tuple(bundled(family, weight) for family in dict.fromkeys((_OWN_FAMILY.get(language, "sans"), *_FAMILIES)))


def _version(path: Path) -> tuple[int, ...]:
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises for a name that is too long)
        raise BadInput(
            Message("The font {path} does not exist. Give --font the path of a .ttf or .otf file.", path=path, key=_KEY)
        )
    status = path.stat()
    return status.st_ino, status.st_size, status.st_mtime_ns


@lru_cache(maxsize=64)
def _users_file(path: Path, version: tuple[int, ...]) -> FontFile:
    try:
        face = _face(path, version)
    except OSError as error:
        raise BadInput(
            Message("The font {path} cannot be read: {reason}.", path=path, reason=system_reason(error), key=_KEY)
        ) from None
    if not _can_embed(face):
        raise BadInput(
            Message("{path} is not a font that can be embedded. Give --font a .ttf or .otf file.", path=path, key=_KEY)
        )
    return FontFile.of(path, face)


def _can_embed(face: Any) -> bool:
    try:
        _cids(face)
    except ValueError:
        return False
    return bool({"glyf", "CFF "} & set(face.table_tags))

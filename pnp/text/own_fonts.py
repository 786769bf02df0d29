"""What a user's font files are: their families and weights, and what their licence bits allow."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from pnp_engine.core.messages import Message

_LEAST_BOLD, _BOLD = 600, 700
# Of the OS/2 table's fsType. Either of the two kinds of leave outweighs the ban.
_RESTRICTED, _LEAVE, _ONLY_WHOLE_OR_AS_BITMAPS = 0x2, 0xC, 0x300
# Of its fsSelection.
_IS_BOLD = 0x20


@dataclass(frozen=True)
class FontFile:
    path: Path
    family: str
    # A variable font has a range of weights.
    lightest: int
    heaviest: int
    is_italic: bool
    may_embed: bool

    @classmethod
    def of(cls, path: Path, face: Any) -> "FontFile":
        font, metrics = hb.Font(face), bytes(face.reference_table("OS/2").data)
        licence, style = int.from_bytes(metrics[8:10]), int.from_bytes(metrics[62:64])
        weight = round(font.get_style_value(hb.StyleTag.WEIGHT))
        if style & _IS_BOLD and weight < _LEAST_BOLD:
            weight = _BOLD
        ranges = [(round(axis.min_value), round(axis.max_value)) for axis in face.axis_infos if axis.tag == "wght"]
        names = hb.OTNameIdPredefined
        family = face.get_name(names.TYPOGRAPHIC_FAMILY) or face.get_name(names.FONT_FAMILY) or str(path)
        is_banned = licence & (_RESTRICTED | _LEAVE) == _RESTRICTED or licence & _ONLY_WHOLE_OR_AS_BITMAPS
        lightest, heaviest = ranges[0] if ranges else (weight, weight)
        return cls(path, family, lightest, heaviest, bool(font.get_style_value(hb.StyleTag.ITALIC)), not is_banned)

    def nearest(self, weight: int) -> int:
        return min(max(weight, self.lightest), self.heaviest)


def best_first(files: Sequence[FontFile], weight: int) -> list[FontFile]:
    """Families keep their order, and each offers its nearest weight first.

    A family with only bold files is the bold of all the others: it comes first for bold text, and last for the rest.
    """
    families, is_bold = [file.family for file in files], weight >= _LEAST_BOLD
    only_bold = _only_bold(files)

    def rank(file: FontFile) -> tuple[bool, int, bool, bool, int]:
        nearest = file.nearest(weight)
        kin = (file.family in only_bold) != is_bold, families.index(file.family)
        return *kin, file.is_italic, (nearest >= _LEAST_BOLD) != is_bold, abs(nearest - weight)

    return sorted(files, key=rank)


def _only_bold(files: Sequence[FontFile]) -> set[str]:
    return {file.family for file in files} - {file.family for file in files if file.lightest < _LEAST_BOLD}


def notices(files: Sequence[FontFile]) -> Iterator[Message]:
    with_bold = {file.family for file in files if file.heaviest >= _LEAST_BOLD}
    for file in files:
        if file.family not in with_bold and not _only_bold(files):
            yield Message(
                "The font {path} has no bold, so headings and bold words look like the rest. "
                "Add its bold file with another --font.",
                path=file.path,
            )
        if not file.may_embed:
            yield Message(
                "The licence bits of the font {path} forbid embedding it, or a part of it, in a PDF. "
                "Pressplay still does, so check its licence before you pass the pages on, or use another font.",
                path=file.path,
            )

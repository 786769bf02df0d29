"""Embeds shaped text's glyphs as composite fonts. reportlab's own fonts map characters, so they cannot hold them."""

import hashlib
import struct
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFStream, PDFString, PDFZCompress

from pnp.text.fonts import Font, cff_table
from pnp.text.shaping import Glyph

_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""
_ENTRIES_PER_BLOCK = 100


def stream(content: bytes | str, **entries: object) -> Any:
    return PDFStream(PDFDictionary(entries), content, filters=[PDFZCompress])


class EmbeddedFont:
    """The glyphs that one file uses of one font.

    Copying is exact only if a code stands for one text. TrueType glyphs get codes of our choice. The codes of a CFF
    font are fixed, so a glyph that stands for a second text is shown through a second PDF font, on the same glyphs.
    """

    def __init__(self, font: Font, key: str) -> None:
        self.font, self._key = font, key
        self._truetype = "glyf" in font.shaper.face.table_tags
        # By glyph number and text: the key of a PDF font, and the code in it.
        self._codes: dict[tuple[int, str], tuple[str, int]] = {}
        self._meanings: Counter[int] = Counter()

    def show(self, glyphs: Iterable[Glyph]) -> Iterator[tuple[str, str]]:
        """The key of a PDF font and the operators that set glyphs in it, for as often as the key changes."""
        for key, stretch in groupby(glyphs, lambda glyph: self._code(glyph)[0]):
            yield key, f"[{''.join(map(self._glyph, stretch))}] TJ".replace("[] TJ", "")

    def _glyph(self, glyph: Glyph) -> str:
        before = round(-glyph.dx * 1000)
        after = round(self._width(glyph.number, glyph.text) - (glyph.advance - glyph.dx) * 1000)
        shown = f"{before or ''}<{self._code(glyph)[1]:04X}>{after or ''} "
        return f"] TJ {glyph.dy:.3f} Ts [{shown}] TJ 0 Ts [" if glyph.dy else shown

    def _code(self, glyph: Glyph) -> tuple[str, int]:
        number, meaning = glyph.number, (glyph.number, glyph.text)
        if meaning not in self._codes:
            if self._truetype:
                self._codes[meaning] = self._key, len(self._codes) + 1
            else:
                cids = self.font.cids
                self._codes[meaning] = f"{self._key}.{self._meanings[number]}", cids[number] if cids else number
                self._meanings[number] += 1
        return self._codes[meaning]

    def _width(self, number: int, text: str) -> int:
        """In thousandths of an em."""
        if number == self.font.blank and not text.isspace():
            return 0
        return round(int(self.font.shaper.get_glyph_h_advance(number)) * 1000 / self.font.units)

    def embed(self, document: Any) -> None:
        if not self._codes:
            return
        numbers = [number for number, _ in self._codes]
        tag = "".join(chr(ord("A") + byte % 26) for byte in hashlib.sha256(repr(numbers).encode()).digest()[:6])
        name = PDFName(f"{tag}+{self.font.name}")
        descriptor = {
            "Type": "/FontDescriptor",
            "FontName": name,
            "Flags": 4,
            "FontBBox": PDFArray([-1000, -500, 2000, 1200]),
            "ItalicAngle": 0,
            "Ascent": 900,
            "Descent": -250,
            "CapHeight": 714,
            "StemV": self.font.weight // 5,
        }
        glyphs = {
            "Type": "/Font",
            "Subtype": "/CIDFontType2" if self._truetype else "/CIDFontType0",
            "BaseFont": name,
            "CIDSystemInfo": PDFDictionary(
                {"Registry": PDFString("Adobe"), "Ordering": PDFString("Identity"), "Supplement": 0}
            ),
        }
        program, renumbered = self.font.subset(numbers, keep_numbers=not (self._truetype or self.font.cids))
        if self._truetype:
            descriptor["FontFile2"] = document.Reference(stream(program, Length1=len(program)))
            glyph_map = struct.pack(f">{len(numbers) + 1}H", 0, *(renumbered[number] for number in numbers))
            glyphs["CIDToGIDMap"] = document.Reference(stream(glyph_map))
        elif self.font.cids:
            # Within an OpenType file, some readers take a code for a CID and others for a glyph's number.
            descriptor["FontFile3"] = document.Reference(stream(cff_table(program), Subtype="/CIDFontType0C"))
        else:
            descriptor["FontFile3"] = document.Reference(stream(program, Subtype="/OpenType"))
        glyphs["FontDescriptor"] = document.Reference(PDFDictionary(descriptor))
        for key in dict.fromkeys(key for key, _ in self._codes.values()):
            meanings = {code: meaning for meaning, (own, code) in self._codes.items() if own == key}
            widths = " ".join(f"{code} [{self._width(*meaning)}]" for code, meaning in meanings.items())
            texts = {code: text for code, (_, text) in meanings.items()}
            entries = {
                "Type": "/Font",
                "Subtype": "/Type0",
                "BaseFont": name,
                "Encoding": "/Identity-H",
                "DescendantFonts": PDFArray([document.Reference(PDFDictionary({**glyphs, "W": f"[{widths}]"}))]),
                "ToUnicode": document.Reference(stream(_to_unicode(texts))),
            }
            document.Reference(PDFDictionary(entries), key)


def _to_unicode(texts: Mapping[int, str]) -> str:
    pairs = [f"<{code:04X}> <{text.encode('utf-16-be').hex()}>" for code, text in texts.items()]
    blocks = [pairs[at : at + _ENTRIES_PER_BLOCK] for at in range(0, len(pairs), _ENTRIES_PER_BLOCK)]
    lines = [line for block in blocks for line in (f"{len(block)} beginbfchar", *block, "endbfchar")]
    return _TO_UNICODE.format("\n".join(lines))

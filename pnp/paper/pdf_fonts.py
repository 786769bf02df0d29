"""Embeds shaped text's glyphs as composite fonts. reportlab's own fonts map characters, so they cannot hold them."""

import hashlib
import struct
import unicodedata
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFStream, PDFString, PDFZCompress

from pnp.text.fonts import Font
from pnp.text.shaping import Glyph, Run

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
    """The glyphs that one file uses of one font."""

    def __init__(self, font: Font, key: str) -> None:
        self.font, self.key = font, key
        # TrueType glyphs get codes of our choice: one for each text that a glyph stands for, so that copying is exact.
        self._truetype = "glyf" in font.shaper.face.table_tags
        self._codes: dict[tuple[int, str], int] = {}

    def show(self, run: Run) -> tuple[str, list[tuple[int, float, float]]]:
        """The operators that set a run, and the glyphs to draw as outlines instead, each with its place in ems.

        Those are the separate dots of Arabic letters: as text, they make readers split and scramble the words.
        """
        clusters: list[list[Glyph]] = []
        for glyph in run.glyphs:
            if glyph.text or not clusters:
                clusters.append([])
            clusters[-1].append(glyph)
        parts, dots, at = [], [], 0.0
        for cluster in clusters:
            text, bodies = cluster[0].text, [glyph for glyph in cluster if glyph.advance]
            if len(cluster) == 1:
                parts.append(self._glyph(cluster[0]))
            elif len(bodies) == 1 and unicodedata.bidirectional(text[:1] or " ") == "AL":
                before = cluster.index(bodies[0])
                for nth, glyph in enumerate(cluster):
                    if nth != before:
                        dots.append((glyph.number, at + glyph.dx + (nth > before) * bodies[0].advance, glyph.dy))
                parts.append(self._glyph(bodies[0]._replace(text=text)))
            else:
                # Several glyphs for one syllable: readers need its real text to copy and search it.
                shown, actual = "".join(map(self._glyph, cluster)), text.encode("utf-16-be").hex()
                parts.append(f"] TJ /Span <</ActualText <FEFF{actual}>>> BDC [{shown}] TJ EMC [")
            at += sum(glyph.advance for glyph in bodies)
        return f"[{''.join(parts)}] TJ".replace("[] TJ", ""), dots

    def _glyph(self, glyph: Glyph) -> str:
        before = round(-glyph.dx * 1000)
        after = round(self._width(glyph.number) - (glyph.advance - glyph.dx) * 1000)
        shown = f"{before or ''}<{self._code(glyph):04X}>{after or ''} "
        return f"] TJ {glyph.dy:.3f} Ts [{shown}] TJ 0 Ts [" if glyph.dy else shown

    def _code(self, glyph: Glyph) -> int:
        fresh = len(self._codes) + 1 if self._truetype else glyph.number
        return self._codes.setdefault((glyph.number, glyph.text), fresh)

    def _width(self, number: int) -> int:
        """In thousandths of an em."""
        return round(int(self.font.shaper.get_glyph_h_advance(number)) * 1000 / self.font.units)

    def pdf_object(self, document: Any) -> Any:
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
        widths = {code: self._width(number) for (number, _), code in self._codes.items()}
        glyphs = {
            "Type": "/Font",
            "Subtype": "/CIDFontType2" if self._truetype else "/CIDFontType0",
            "BaseFont": name,
            "CIDSystemInfo": PDFDictionary(
                {"Registry": PDFString("Adobe"), "Ordering": PDFString("Identity"), "Supplement": 0}
            ),
            "W": f"[{' '.join(f'{code} [{width}]' for code, width in widths.items())}]",
        }
        program, renumbered = self.font.subset(numbers, keep_numbers=not self._truetype)
        if self._truetype:
            descriptor["FontFile2"] = document.Reference(stream(program, Length1=len(program)))
            glyph_map = struct.pack(f">{len(numbers) + 1}H", 0, *(renumbered[number] for number in numbers))
            glyphs["CIDToGIDMap"] = document.Reference(stream(glyph_map))
        else:
            descriptor["FontFile3"] = document.Reference(stream(program, Subtype="/OpenType"))
        glyphs["FontDescriptor"] = document.Reference(PDFDictionary(descriptor))
        return PDFDictionary(
            {
                "Type": "/Font",
                "Subtype": "/Type0",
                "BaseFont": name,
                "Encoding": "/Identity-H",
                "DescendantFonts": PDFArray([document.Reference(PDFDictionary(glyphs))]),
                "ToUnicode": document.Reference(stream(self._to_unicode())),
            }
        )

    def _to_unicode(self) -> str:
        texts = {code: text for (_, text), code in self._codes.items()}
        pairs = [f"<{code:04X}> <{text.encode('utf-16-be').hex()}>" for code, text in texts.items()]
        blocks = [pairs[at : at + _ENTRIES_PER_BLOCK] for at in range(0, len(pairs), _ENTRIES_PER_BLOCK)]
        lines = [line for block in blocks for line in (f"{len(block)} beginbfchar", *block, "endbfchar")]
        return _TO_UNICODE.format("\n".join(lines))

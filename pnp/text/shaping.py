"""Text into glyphs: font fallback, direction and shaping. Lengths are in ems."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

import uharfbuzz as hb

from pnp._notices import notify
from pnp.text import direction
from pnp.text.fonts import BOLD, REGULAR, SEMIBOLD, Font, bundled, fallback_chain, users_fonts
from pnp.text.language import Language
from pnp_engine.core.messages import Message

# They steer the direction of text or its line breaks, and are no part of what is copied.
_CONTROLS = re.compile("[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")


class Span(NamedTuple):
    """A stretch of literal text in one style."""

    text: str
    bold: bool = False
    colour: str | None = None


class Glyph(NamedTuple):
    number: int
    advance: float
    dx: float
    dy: float
    # The characters of its cluster, on the cluster's first glyph alone.
    text: str


@dataclass(frozen=True)
class Run:
    font: Font
    glyphs: tuple[Glyph, ...]
    width: float
    colour: str | None


@dataclass(frozen=True)
class Line:
    """Shaped runs from left to right, and the text in reading order."""

    runs: tuple[Run, ...]
    text: str

    @property
    def width(self) -> float:
        return sum(run.width for run in self.runs)


class _Style(NamedTuple):
    font: Font
    script: str
    level: int
    colour: str | None


class StyledText:
    """A paragraph with a font, script and direction settled for each character. Any slice can be shaped."""

    def __init__(self, spans: Sequence[Span], language: Language, display: bool = False) -> None:
        self._language = language.code
        characters: list[tuple[str, Font, str | None]] = []
        in_display = display and _suits_display_face("".join(span.text for span in spans), language)
        for span in spans:
            weight = SEMIBOLD if in_display else BOLD if span.bold or display else REGULAR
            chain = (
                (bundled("display", weight),) if in_display else fallback_chain(language.code, weight, language.fonts)
            )
            for character in unicodedata.normalize("NFC", span.text):
                character = " " if character in "\t\n\r" else character
                previous = characters[-1][1] if characters else None
                if font := _font_for(character, chain, weight, previous):
                    characters.append((character, font, span.colour))
        self.text = "".join(character for character, _, _ in characters)
        self._styles: list[_Style] = []
        script = next(filter(None, map(_script, self.text)), "")
        for (character, font, colour), level in zip(characters, direction.levels(self.text, language.rtl), strict=True):
            script = _script(character) or script
            self._styles.append(_Style(font, script, level, colour))

    def line(self, start: int = 0, end: int | None = None) -> Line:
        runs = []
        at = start
        for style, group in groupby(self._styles[start:end]):
            length = len(list(group))
            glyphs = _shape(self.text[at : at + length], style.font, bool(style.level % 2), self._language)
            runs.append((style.level, Run(style.font, glyphs, sum(glyph.advance for glyph in glyphs), style.colour)))
            at += length
        return Line(tuple(direction.visual_order(runs)), self.text[start:end])


def _suits_display_face(text: str, language: Language) -> bool:
    """A heading is all in the display face or not at all: mixed letters look broken. A user's fonts come first."""
    if any(font.has(letter) for font in users_fonts(language.fonts, BOLD) for letter in text if letter.isalpha()):
        return False
    return all(bundled("display", SEMIBOLD).has(letter) or unicodedata.category(letter) == "Cf" for letter in text)


def _font_for(character: str, chain: Sequence[Font], weight: int, previous: Font | None) -> Font | None:
    category = unicodedata.category(character)
    # Joiners, direction marks and variation selectors print nothing.
    if category == "Cf" or "\ufe00" <= character <= "\ufe0f":
        return previous or chain[0]
    if previous and category[0] == "M" and previous.has(character):
        return previous
    # Some scripts' fonts draw a minus as short as a hyphen, which is easy to miss in a score.
    if character == "−":
        return bundled("sans", weight)
    for font in chain:
        if category != "Cc" and font.has(character):
            return font
    if name := unicodedata.name(character, ""):
        notice = Message("No font has {name} (U+{code:04X}), so it is left out.", name=name, code=ord(character))
    else:
        notice = Message("No font has a character (U+{code:04X}), so it is left out.", code=ord(character))
    notify(notice + Message("Add a font that has it with --font."))
    return None


@cache
def _script(character: str) -> str:
    """Enough of a letter's script to keep two scripts out of one run; empty for what all scripts share."""
    return unicodedata.name(character, "").partition(" ")[0] if character.isalpha() else ""


@lru_cache(maxsize=8192)
def _shape(text: str, font: Font, rtl: bool, language: str) -> tuple[Glyph, ...]:
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(character) for character in text])
    buffer.direction = "rtl" if rtl else "ltr"
    buffer.language = language
    if rtl:
        # Readers reverse right-to-left text glyph by glyph, so a vowel mark must not share its letter's cluster.
        buffer.cluster_level = hb.BufferClusterLevel.MONOTONE_CHARACTERS
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.guess_segment_properties()
    # Without ligatures such as "fi", copied and searched Latin text is exact in every reader.
    hb.shape(font.shaper, buffer, {"liga": False})
    infos = buffer.glyph_infos
    starts = sorted({info.cluster for info in infos})
    clusters = {
        start: _CONTROLS.sub("", text[start:end]) for start, end in zip(starts, [*starts[1:], len(text)], strict=False)
    }
    em = font.units
    return tuple(
        Glyph(info.codepoint, at.x_advance / em, at.x_offset / em, at.y_offset / em, clusters.pop(info.cluster, ""))
        for info, at in zip(infos, buffer.glyph_positions or (), strict=True)
    )

"""Which glyphs of a run are set as text, and what each says when it is copied."""

import unicodedata
from collections.abc import Iterator
from itertools import pairwise, takewhile
from typing import NamedTuple

from pnp.text.shaping import Glyph, Run

_NON_JOINER = "\u200c"


class Ornament(NamedTuple):
    """A glyph to draw as an outline, with its place in the run, in ems."""

    number: int
    x: float
    y: float


def copyable(run: Run) -> tuple[list[Glyph], list[Ornament]]:
    """Glyphs that each stand for some text, and together for the run's, and the glyphs that are left over.

    The glyphs of a syllable that take up room share its text. Marks and dots are outlines, because readers split
    and scramble words at glyphs that stand above or below others. A mark's character rides on a blank of no width.
    """
    letters: list[Glyph] = []
    ornaments: list[Ornament] = []
    x = owed = 0.0
    blank = Glyph(run.font.blank, 0, 0, 0, "")
    for cluster in _clusters(run):
        text = cluster[0].text
        carriers = [at for at, glyph in enumerate(cluster) if glyph.advance] or [0]
        if text and unicodedata.bidirectional(text[0]) in ("R", "AL"):
            if not letters and _is_mark(text[-1]):
                # MuPDF hangs a mark that opens a run on whatever came before it, even on the line above.
                letters.append(blank._replace(text=_NON_JOINER))
            # Readers turn such text round, but do not agree on whether that goes for the text of one code too.
            letters += (blank._replace(text=character) for character in text[:0:-1])
            text = text[0]
        shares = dict(zip(carriers, _shares(text, len(carriers)), strict=False))
        for at, glyph in enumerate(cluster):
            share = shares.get(at, "")
            if own := "".join(takewhile(lambda character: not _is_mark(character), share)):
                letters.append(glyph._replace(text=own, advance=glyph.advance + owed, dx=glyph.dx + owed))
                owed = 0
            else:
                ornaments.append(Ornament(glyph.number, x + glyph.dx, glyph.dy))
                owed += glyph.advance
            if marks := share.removeprefix(own):
                letters.append(blank._replace(text=marks))
            x += glyph.advance
    return letters, ornaments


def _is_mark(character: str) -> bool:
    return unicodedata.category(character) == "Mn"


def _shares(text: str, most: int) -> list[str]:
    """The text in up to this many parts, cut before its last letters."""
    cuts = [at for at, character in enumerate(text) if at and not _is_mark(character)]
    return [text[start:end] for start, end in pairwise([0, *cuts[max(len(cuts) - most + 1, 0) :], len(text)])]


def _clusters(run: Run) -> Iterator[list[Glyph]]:
    cluster: list[Glyph] = []
    for glyph in run.glyphs:
        if glyph.text and cluster:
            yield cluster
            cluster = []
        cluster.append(glyph)
    if cluster:
        yield cluster

"""Line breaking, by ICU's rules for the language."""

import re
from collections.abc import Iterator
from itertools import accumulate

from pnp.text.language import Language
from pnp.text.shaping import Line, StyledText

_UNIT = re.compile(r"(?<=\d )(ml|mm|g/m²|мл|мм)(?![a-zа-я])")
_LONE_CHARACTER = re.compile("[\u3040-\u9fff][。！？]?$")


def wrap(styled: StyledText, language: Language, width: float) -> list[Line]:
    """Fill lines of at most `width` ems. A word that is too long for any line is split between its letters."""
    text = styled.text

    def line(start: int, end: int) -> Line:
        return styled.line(start, start + len(text[start:end].rstrip(" ")))

    whole = line(0, len(text))
    if whole.width <= width:
        return [whole]

    def breaks() -> Iterator[int]:
        word_start = 0
        for word_end in _word_ends(text, language):
            if line(word_start, word_end).width > width:
                yield from (word_start + end for end in _letter_ends(text[word_start:word_end].rstrip(" "))[:-1])
            yield word_end
            word_start = word_end

    lines = []
    start = fitting = 0
    for end in breaks():
        if fitting > start and line(start, end).width > width:
            lines.append(line(start, fitting))
            start = fitting
        fitting = end
    return [*lines, line(start, fitting)]


def _word_ends(text: str, language: Language) -> list[int]:
    from icu4py.breakers import LineBreaker

    # Strict rules keep small kana and the long-vowel mark from starting a Japanese line.
    ends = list(accumulate(map(len, LineBreaker(text, language.code.replace("-", "_") + "@lb=strict"))))
    if language.code == "ko":
        ends = [end for end in ends if end == len(text) or text[end - 1] == " "]
    for word in language.unbroken:
        for found in re.finditer(re.escape(word), text):
            ends = [end for end in ends if not found.start() < end < found.end()]
    # A number stays with its unit, and no line holds just one last character and a full stop.
    return [end for end in ends if not (_UNIT.match(text, end) or _LONE_CHARACTER.match(text, end))]


def _letter_ends(word: str) -> list[int]:
    from icu4py.breakers import CharacterBreaker

    return list(accumulate(map(len, CharacterBreaker(word, "en"))))

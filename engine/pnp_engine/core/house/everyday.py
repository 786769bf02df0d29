"""From steps as people say them to the words that a file takes. It only feeds a suggestion, so it may guess."""

import re

from pnp_engine.core.spelling import tidy

_LONGEST = 200
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_REWRITES = (
    (r"\b(?:play|go|move) again\b|\b(?:take |get |play )?(?:an extra|another|extra) turn\b", "again"),
    (r"\b(?:miss|skip|lose)(?:e?s)? (?:a|one|their|your)(?: next)? turn\b", "skip"),
    *((rf"\b{word}\b", str(number)) for number, word in enumerate(_NUMBERS, 1)),
    (r"\b(?:an?|another) (?=card|point|space|token)", "1 "),
    (
        r"\b(?:every(?:one|body) else|(?:each|every|all) (?:other player|opponent)s?|other players|opponents)\b",
        "others",
    ),
    (r"\b(?:every(?:one|body)|(?:each|every|all) players?)\b", "all"),
    (r"\b(?:some(?:one|body)|anybody|any player|an opponent)\b", "anyone"),
    (r"\b(?:the|your|their|player(?:'s)?|must|direction|of play)\b", ""),
    (r"\bsteals?\b", "take"),
    (r"\b(?:pick|take)s? up\b", "draw"),
    (r"\b(?:gain|get|win|earn)s? (\d+) (?=points?)", r"score \1 "),
    (r"\bloses? (\d+) (?=points?)", r"score -\1 "),
    (r"(?<=\d) +(?:cards?|points?|spaces?|tokens?)\b", ""),
    (r"\bback(?:wards?)? +(\d+)|(\d+) +back(?:wards?)?\b", r"-\1\2"),
    (r"\b(?:forwards?|ahead)\b", ""),
)


def in_step_words(typed: str) -> list[str]:
    """ "Everyone draws two cards and reverse" becomes "all draws 2" and "reverse"."""
    text = " ".join(tidy(typed)[:_LONGEST].lower().rstrip(".!").split())
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    return [part for part in map(str.strip, re.split(r"\band\b|\bthen\b|[;&]", text)) if part]
